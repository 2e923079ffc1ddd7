"""Reads a model from its SDL. One that it returns can be served: a bad one is refused, with its line and cause."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from graphql import (
    EnumTypeDefinitionNode,
    FieldDefinitionNode,
    GraphQLError,
    InterfaceTypeDefinitionNode,
    ListTypeNode,
    NamedTypeNode,
    Node,
    NonNullTypeNode,
    assert_name,
)

from erstwhile.domain import checks
from erstwhile.domain.errors import Refusal, quoted
from erstwhile.domain.restrictions import check_grant
from erstwhile.domain.typed import names
from erstwhile.domain.typed.declarations import named_fields, value_type
from erstwhile.domain.typed.model import EnumValue, Field, Kind, Model, ModelEnum, ModelType
from erstwhile.service.modelling.syntax import TypeNode, bad, definitions, deprecation, description, directive, line_of


@lru_cache(maxsize=32)
def read_model(sdl: str) -> Model:
    return _Reading(sdl).model()


class _Reading:
    def __init__(self, sdl: str) -> None:
        found = definitions(sdl)
        self._enums = {each.name.value: each for each in found if isinstance(each, EnumTypeDefinitionNode)}
        self._types = {each.name.value: each for each in found if isinstance(each, TypeNode)}
        self._nodes: dict[str, Any] = {**self._enums, **self._types}
        """Also each field's, by a name such as "Person.title"."""
        self._nodes |= {
            f"{name}.{field.name.value}": field for name, node in self._types.items() for field in node.fields or ()
        }
        self._interfaces = {name: self._interfaces_of(name) for name in self._types}
        self._implementers = {
            name: [other for other, interfaces in self._interfaces.items() if name in interfaces]
            for name in self._types
        }

    def model(self) -> Model:
        if not self._types:
            raise checks.invalid("Line 1: A model needs a type, such as `type Person { title: String }`.", "sdl")
        for node in self._nodes.values():
            _check_name(node.name.value, node)
        model = Model(
            {name: self._type(name) for name in self._types}, {name: _enum(node) for name, node in self._enums.items()}
        )
        if clash := names.first_clash(model):
            raise self._bad(".".join(clash.place), clash.message)
        for place, problem in _disagreements(model):
            raise self._bad(place, problem)
        return model

    def _bad(self, place: str, problem: str) -> Refusal:
        return bad(self._nodes[place].name, problem)

    def _is_interface(self, name: str) -> bool:
        return isinstance(self._types.get(name), InterfaceTypeDefinitionNode)

    def _interfaces_of(self, name: str) -> tuple[str, ...]:
        """With those that they implement in turn."""
        found = [name]
        for reached in found:
            for node in self._types[reached].interfaces or ():
                other = node.name.value
                if not self._is_interface(other):
                    raise bad(node, f"{reached} implements {other}, which is not an interface.")
                if other == name:
                    raise bad(node, f"The interface {name} would implement itself.")
                if other not in found:
                    found.append(other)
        return tuple(found[1:])

    def _type(self, name: str) -> ModelType:
        node = self._types[name]
        mapping = directive("entity", [node]) or {}
        plural = mapping.get("plural")
        plural = f"{names.singular(name)}s" if plural is None else _check_name(plural, node.name)
        is_interface = self._is_interface(name)
        if is_interface and "type" in mapping:
            raise self._bad(name, f"The interface {name} stands for its implementers, and takes no `type`.")
        members = [each for each in (name, *self._implementers[name]) if not self._is_interface(each)]
        if not members:
            raise self._bad(name, f"No type implements the interface {name}.")
        fields = {each.name.value: self._field(name, each) for each in node.fields or ()}
        entity_types = tuple(map(self._entity_type, members))
        return ModelType(name, plural, entity_types, fields, is_interface, self._interfaces[name], description(node))

    def _entity_type(self, name: str) -> str:
        return _mapped(directive("entity", [self._types[name]]), "type", self._types[name].name)

    def _namesakes(self, owner: str, name: str) -> list[FieldDefinitionNode]:
        """A field, and the others that must be the same fact. A directive on one of them is said of all."""
        owners = [owner]
        for reached in owners:
            relatives = (*self._interfaces[reached], *self._implementers[reached])
            owners += [each for each in relatives if each not in owners and f"{each}.{name}" in self._nodes]
        return [self._nodes[f"{each}.{name}"] for each in owners]

    def _field(self, owner: str, node: FieldDefinitionNode) -> Field:
        name, place = node.name.value, f"{owner}.{node.name.value}"
        if name in names.OWN_FIELDS:  # It is about to be refused for its name, whatever else is wrong with it.
            return Field(name, name, Kind.STRING)
        if node.arguments:
            raise self._bad(place, f"{place} has arguments. Leave them out: `at`, `asOf` and the rest are generated.")
        same = self._namesakes(owner, name)
        held, is_list = self._shape(place, node)
        kind = Kind.ENUM if held in self._enums else Kind.ENTITY if held in self._types else names.SCALARS.get(held)
        if kind is None:
            raise self._bad(place, f"{place} cannot be of the type {held}. Use String.")
        field = Field(
            *(name, _mapped(directive("fact", same), "predicate", node.name), kind),
            target=held if kind in (Kind.ENUM, Kind.ENTITY) else None,
            is_list=is_list,
            timeless=directive("timeless", same) is not None,
            description=description(node),
            deprecation=deprecation(node),
            restricted_to=self._grant(place, same),
            line=line_of(node.name),
        )
        inverse = directive("inverse", same)
        return self._inverse(owner, field, inverse["of"], same) if inverse else field

    def _grant(self, place: str, same: Sequence[FieldDefinitionNode]) -> str | None:
        grants = {given["to"] for node in same if (given := directive("restricted", [node]))}
        if len(grants) > 1:
            raise self._bad(place, f"{place} is @restricted to different grants in an interface and a type. Keep one.")
        try:
            check_grant(grant := next(iter(grants), None), "sdl")
        except Refusal as refusal:
            raise self._bad(place, refusal.message) from None
        return grant

    def _shape(self, place: str, node: FieldDefinitionNode) -> tuple[str, bool]:
        """The name of what it holds, and whether it holds a list of that."""
        outer = _nullable(node.type)
        held = _nullable(outer.type) if isinstance(outer, ListTypeNode) else outer
        if not isinstance(held, NamedTypeNode):
            raise self._bad(place, f"{place} is a list of lists. Use a plain list, or JSON.")
        if held is outer and outer is not node.type:
            raise self._bad(place, f"{place} must be nullable, since at some times no fact holds. Remove the `!`.")
        return held.name.value, held is not outer

    def _inverse(self, owner: str, field: Field, of: str, same: Sequence[FieldDefinitionNode]) -> Field:
        place, other = f"{owner}.{field.name}", f"{field.target}.{of}"
        if field.kind is not Kind.ENTITY or field.target is None:
            raise self._bad(place, f"{place} is an @inverse, so it must hold a type of the model.")
        if directive("fact", same) or field.timeless:
            raise self._bad(place, f"{place} is an @inverse: @fact and @timeless belong on {other}.")
        if field.restricted_to:
            raise self._bad(place, f"{place} is an @inverse: @restricted belongs on {other}, and hides both.")
        if other not in self._nodes:
            raise self._bad(place, f"{place} is the @inverse of {quoted(of)}, and {field.target} has no such field.")
        if directive("inverse", self._namesakes(field.target, of)):
            raise self._bad(place, f"{place} is the @inverse of {other}, which is an @inverse itself.")
        forward = self._field(field.target, self._nodes[other])
        if forward.target not in (owner, *self._interfaces[owner]):
            held = forward.target or forward.kind
            raise self._bad(place, f"{place} is the @inverse of {other}, which holds {held}, not {owner}.")
        return replace(field, predicate=forward.predicate, inverse_of=of)


def _disagreements(model: Model) -> Iterator[tuple[str, str]]:
    """Where two parts of a model cannot both be so: the place of the later one, and why."""
    for type_ in model.types.values():
        if not type_.is_interface and (first := model.type_of(type_.entity_types[0])) and first is not type_:
            yield type_.name, f"{first.name} and {type_.name} both stand for the entity type {type_.entity_types[0]}."
        for interface in type_.interfaces:
            for name, wanted in model.types[interface].fields.items():
                own = type_.fields.get(name)
                if own is None:
                    yield type_.name, f"{type_.name} implements {interface}, so it needs the field `{name}` too."
                elif replace(own, description=wanted.description, deprecation=wanted.deprecation) != wanted:
                    place = f"{type_.name}.{name}"
                    yield place, f"{place} must have the same type and directives as {interface}.{name}."
                elif own.deprecation and not wanted.deprecation:
                    yield f"{type_.name}.{name}", f"Deprecate {interface}.{name} too, or not {type_.name}.{name}."
    yield from _shared_predicates(model)


def _shared_predicates(model: Model) -> Iterator[tuple[str, str]]:
    """A declaration is of a predicate, whichever type its subjects have."""
    firsts: dict[tuple[str, bool], tuple[str, Field]] = {}
    for place, field in named_fields(model):
        if field.is_list and _is_also_single(field, model.types[place.partition(".")[0]]):
            field = replace(field, is_list=False)
        other, first = firsts.setdefault((field.predicate, field.inverse_of is None), (place, field))
        differences = {
            "one of them is a list": first.is_list != field.is_list,
            "they hold different kinds of value": value_type(first) != value_type(field),
            "only one is @timeless": first.timeless != field.timeless,
            "they are not @restricted alike": first.restricted_to != field.restricted_to,
        }
        for difference in (text for text, differs in differences.items() if differs):
            shared = f"{other} and {place} share the predicate {quoted(field.predicate)}"
            yield place, f"{shared}, but {difference}. Make them agree, or give one another predicate with @fact."


def _is_also_single(field: Field, owner: ModelType) -> bool:
    """Then its type has asked for one at a time, and the list is there for `during`."""
    alike = (each for each in owner.fields.values() if each.predicate == field.predicate)
    return any(not each.is_list and bool(each.inverse_of) == bool(field.inverse_of) for each in alike)


def _enum(node: EnumTypeDefinitionNode) -> ModelEnum:
    if not node.values:
        raise bad(node.name, f"The enum {node.name.value} has no values.")
    values = (
        EnumValue(_check_name(each.name.value, each.name), description(each), deprecation(each)) for each in node.values
    )
    return ModelEnum(node.name.value, tuple(values), description(node))


def _mapped(arguments: dict[str, Any] | None, argument: str, name: Any) -> str:
    """The entity type or predicate that a name stands for."""
    given = (arguments or {}).get(argument)
    key: str = name.value if given is None else given
    try:
        checks.check_key(key, argument)
    except Refusal as refusal:
        raise bad(name, refusal.message) from None
    return key


def _nullable(node: Any) -> Any:
    return node.type if isinstance(node, NonNullTypeNode) else node


def _check_name(name: str, node: Node) -> str:
    try:
        assert_name(name)
    except GraphQLError as error:
        raise bad(node, error.message) from None
    if name.startswith("__"):
        raise bad(node, f"{quoted(name)} begins with two underscores, which GraphQL keeps for itself.")
    return name
