"""What a model declares of its predicates."""

from collections.abc import Iterator
from dataclasses import replace

from erstwhile.domain.edits import PredicateDeclare
from erstwhile.domain.predicates import Predicate, declared
from erstwhile.domain.typed.model import Field, Kind, Model
from erstwhile.domain.values import ValueType

_VALUE_TYPES = {
    **dict.fromkeys((Kind.STRING, Kind.ENUM), ValueType.STRING),
    **dict.fromkeys((Kind.INT, Kind.FLOAT, Kind.DECIMAL), ValueType.NUMBER),
    Kind.BOOLEAN: ValueType.BOOLEAN,
    Kind.WORLD_TIME: ValueType.DATE,
    Kind.JSON: ValueType.JSON,
    Kind.ENTITY: ValueType.ENTITY,
}


def value_type(field: Field) -> ValueType:
    return _VALUE_TYPES[field.kind]


def declarations(model: Model) -> list[PredicateDeclare]:
    """One for each predicate. None clears anything: a model never withdraws a declaration."""
    found: dict[str, PredicateDeclare] = {}
    for _, field in named_fields(model):
        found[field.predicate] = _asked_by(field, found.get(field.predicate))
    return list(found.values())


def contradicted_field(model: Model, predicate: Predicate) -> str | None:
    """A field that needs a declaration which `predicate` lacks, such as "Person.salary"."""
    for name, field in named_fields(model):
        if field.predicate == predicate.key and declared(predicate, _asked_by(field)) != predicate:
            return name
    return None


def named_fields(model: Model) -> Iterator[tuple[str, Field]]:
    return ((f"{type_.name}.{name}", field) for type_ in model.types.values() for name, field in type_.fields.items())


def _asked_by(field: Field, already: PredicateDeclare | None = None) -> PredicateDeclare:
    edit = already or PredicateDeclare(field.predicate, value_type=value_type(field))
    if field.timeless:
        edit = replace(edit, timeless=True)
    if field.restricted_to:
        edit = replace(edit, restricted_to=field.restricted_to)
    if field.is_list:
        return edit
    return replace(edit, inverse_functional=True) if field.inverse_of else replace(edit, functional=True)
