"""Gives the schema that Strawberry built the resolvers that the engine runs."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any

from graphql import (
    GraphQLField,
    GraphQLInputObjectType,
    GraphQLNonNull,
    GraphQLObjectType,
    GraphQLSchema,
    get_named_type,
    is_leaf_type,
    is_list_type,
)
from strawberry.schema.schema_converter import GraphQLCoreConverter

from erstwhile.api.engine.api import RESOLVER, Arguments, Resolver
from erstwhile.api.schema import parts
from erstwhile.api.schema.fields import Method
from erstwhile.api.schema.paging import Connection


def wired(schema: GraphQLSchema) -> GraphQLSchema:
    for type_ in schema.type_map.values():
        if isinstance(type_, GraphQLInputObjectType):
            _wire_input(type_)
        elif isinstance(type_, GraphQLObjectType) and not type_.name.startswith("__"):
            for field in type_.fields.values():
                field.extensions[RESOLVER] = Resolver(read=_events) if field.subscribe else _resolver(field)
                for argument in field.args.values():
                    argument.out_name = _definition(argument).python_name
    return schema


def _definition(element: Any) -> Any:
    return element.extensions[GraphQLCoreConverter.DEFINITION_BACKREF]


def _wire_input(type_: GraphQLInputObjectType) -> None:
    """An input arrives as whatever its class's `build` makes of the fields that were given."""
    for field in type_.fields.values():
        field.out_name = _definition(field).python_name
    build = _definition(type_).origin.build
    type_.out_type = lambda given: build(**given)  # type: ignore[method-assign,assignment]


def _resolver(field: GraphQLField) -> Resolver:
    definition = _definition(field)
    if definition.base_resolver:
        method: Method = definition.base_resolver.wrapped_func.method
    else:
        method = Method(attrgetter(definition.python_name), False, False, "inherits", {})
    if isinstance(field.type, GraphQLNonNull):
        method.absent = (lambda _: []) if is_list_type(field.type.of_type) else Connection.empty
    if method.view == "inherits" and not (method.is_async or is_leaf_type(get_named_type(field.type))):
        method.declare = parts.onward
    return method.resolver()


async def _events(changes: Sequence[Any], _: Arguments) -> Sequence[Any]:
    """Each event has its change as the root value."""
    return changes
