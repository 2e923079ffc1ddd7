"""The names that a model's schema is given, and which of them clash. Nothing is ever renamed to avoid one."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from erstwhile.domain.typed.model import Kind, Model, ModelType

SCALARS = {kind.value: kind for kind in Kind if kind not in (Kind.ENUM, Kind.ENTITY)}

# What is generated for each scalar or enum, and for each type or interface: its name, and one of these.
OF_A_VALUE = ("Filter", "ListFilter", "ListInput", "Fact", "FactEdge", "FactConnection")
OF_A_TYPE = (
    *("Connection", "Edge", "Field", "Group", "Values", "Numbers", "Where", "ListFilter", "Order"),
    *("History", "Fact", "FactEdge", "FactConnection", "Input", "Payload"),
)
FIXED_TYPES = (
    *("Query", "Mutation", "Subscription", "View", "Step", "Node", "PageInfo", "Issue", "IssueKind", "Span", "Sort"),
    *("Period", "Whenever", "EndKind", "UserError", "ErrorCode", "ID", "Instant", "RecordTime", *SCALARS),
    *(scalar + suffix for scalar in SCALARS for suffix in OF_A_VALUE),
)
FIXED_ROOTS = ("view", "series", "node", "at")
OWN_FIELDS = ("id", "key", "name", "history", "issues")
WHERE_FIELDS = ("has", "changed", "issue", "and", "or", "not")
ORDER_FIELDS = ("daysMatched",)

_LEADING_CAPITALS = re.compile(r"^[A-Z]+(?![a-z])|^[A-Z]")
_WORD_START = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")


def singular(type_name: str) -> str:
    """The root field that finds one: `person` for Person, `httpServer` for HTTPServer."""
    return _LEADING_CAPITALS.sub(lambda capitals: capitals[0].lower(), type_name)


def setter(type_name: str) -> str:
    return f"{singular(type_name)}Set"


def constant(field_name: str) -> str:
    """A field as a value of an enum: START_DATE for startDate."""
    return _WORD_START.sub("_", field_name).upper()


class Clash(NamedTuple):
    place: tuple[str, ...]
    """The type or enum at fault, and perhaps its field."""
    message: str


class _Use(NamedTuple):
    scope: str
    name: str
    by: str
    place: tuple[str, ...] = ()
    advice: str = ""


def first_clash(model: Model) -> Clash | None:
    taken: dict[tuple[str, str], _Use] = {}
    for use in _uses(model):
        first = taken.setdefault((use.scope, use.name), use)
        if first is not use:
            return Clash(use.place, f"`{use.name}` would name both {first.by} and {use.by}. {use.advice}")
    return None


def _uses(model: Model) -> Iterator[_Use]:
    """What the model names comes after what is generated, since it is the one to rename."""
    yield from (_Use("types", name, "a type that every typed schema has") for name in FIXED_TYPES)
    yield from (_Use("roots", name, "a root field that every typed schema has") for name in FIXED_ROOTS)
    owners = [("enum", name, OF_A_VALUE, "Rename the enum.") for name in model.enums] + [
        ("type", name, OF_A_TYPE, f'Rename the type, and map it with @entity(type: "{name}").') for name in model.types
    ]
    for noun, name, suffixes, advice in owners:
        for suffix in suffixes:
            yield _Use("types", name + suffix, f"a type generated for the {noun} {name}", (name,), advice)
    for noun, name, _, advice in owners:
        yield _Use("types", name, f"the model's {noun} {name}", (name,), advice)
    for type_ in model.types.values():
        yield _Use("roots", singular(type_.name), f"the root field of {type_.name}", (type_.name,), "Rename the type.")
    for type_ in model.types.values():
        advice = 'Give it another with @entity(plural: "…").'
        yield _Use("roots", type_.plural, f"the plural of {type_.name}", (type_.name,), advice)
        yield from _field_uses(type_)


def _field_uses(type_: ModelType) -> Iterator[_Use]:
    owner, fields, constants = type_.name, f"{type_.name}.", f"{type_.name}Field"
    for generated, names in ((owner, OWN_FIELDS), (f"{owner}Where", WHERE_FIELDS), (f"{owner}Order", ORDER_FIELDS)):
        yield from (_Use(fields, name, f"the generated {generated}.{name}") for name in names)
    yield _Use(constants, constant("name"), f"{owner}.name in {constants}")
    for name in type_.fields:
        advice = f'Leave it out; or for a predicate of that name, rename it and add @fact(predicate: "{name}").'
        yield _Use(fields, name, f"the model's {owner}.{name}", (owner, name), advice)
        yield _Use(constants, constant(name), f"{owner}.{name} in {constants}", (owner, name), "Rename the field.")
