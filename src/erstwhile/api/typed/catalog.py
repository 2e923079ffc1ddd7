"""The types of a schema in the making. They refer to each other as SDL does, in any order."""

from collections.abc import Callable, Mapping, Sequence
from types import SimpleNamespace
from typing import Any, NamedTuple

from graphql import (
    GraphQLArgument,
    GraphQLEnumType,
    GraphQLEnumValue,
    GraphQLField,
    GraphQLInputField,
    GraphQLInputObjectType,
    GraphQLInterfaceType,
    GraphQLList,
    GraphQLNamedType,
    GraphQLNonNull,
    GraphQLObjectType,
    GraphQLSchema,
    Undefined,
)
from strawberry.schema.schema_converter import GraphQLCoreConverter

from erstwhile.api.engine.api import RESOLVER, Resolver
from erstwhile.domain.typed.model import Model


class In(NamedTuple):
    """An argument, or a field of an input."""

    type: str
    description: str
    default: Any = Undefined
    deprecation: str | None = None


class Out(NamedTuple):
    type: str
    description: str
    resolver: Resolver | Callable[[Any], Any]
    """A function stands for a value that is at hand in the parent."""
    arguments: Mapping[str, In] = {}
    deprecation: str | None = None


class Catalog:
    def __init__(self, model: Model, given: Sequence[GraphQLNamedType]) -> None:
        self.model = model
        self._types = {each.name: each for each in given}

    def object(
        self,
        name: str,
        description: str,
        fields: Mapping[str, Out],
        interfaces: Sequence[str] = (),
        *,
        is_interface: bool = False,
    ) -> None:
        self._types[name] = (GraphQLInterfaceType if is_interface else GraphQLObjectType)(
            name,
            lambda: {name: self._field(field) for name, field in fields.items()},
            lambda: [self._type(each) for each in interfaces],
            description=description,
        )

    def input(self, name: str, description: str, fields: Mapping[str, In], *, one_of: bool = False) -> None:
        # Strawberry takes over the introspection of `isOneOf` for the whole process, and looks for it only here.
        told = {GraphQLCoreConverter.DEFINITION_BACKREF: SimpleNamespace(is_one_of=one_of)}
        self._types[name] = GraphQLInputObjectType(
            name, lambda: self._inputs(GraphQLInputField, fields), description, extensions=told, is_one_of=one_of
        )

    def enum(self, name: str, description: str, values: Mapping[str, GraphQLEnumValue]) -> None:
        self._types[name] = GraphQLEnumType(name, values, description=description)

    def schema(self) -> GraphQLSchema:
        """It has only the types that its roots reach."""
        mutation = self._type("Mutation") if "Mutation" in self._types else None
        return GraphQLSchema(self._type("Query"), mutation, assume_valid=True)

    def _field(self, field: Out) -> GraphQLField:
        resolver = field.resolver if isinstance(field.resolver, Resolver) else Resolver(field.resolver)
        return GraphQLField(
            self._type(field.type),
            self._inputs(GraphQLArgument, field.arguments),
            description=field.description,
            deprecation_reason=field.deprecation,
            extensions={RESOLVER: resolver},
        )

    def _inputs(self, kind: Callable[..., Any], fields: Mapping[str, In]) -> dict[str, Any]:
        return {
            name: kind(self._type(each.type), each.default, each.description, each.deprecation)
            for name, each in fields.items()
        }

    def _type(self, reference: str) -> Any:
        if reference.endswith("!"):
            return GraphQLNonNull(self._type(reference[:-1]))
        return GraphQLList(self._type(reference[1:-1])) if reference.startswith("[") else self._types[reference]
