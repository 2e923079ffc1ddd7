"""Connects the built schema to our resolvers, under the stock executor."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import attrgetter
from typing import Any

from graphql import (
    GraphQLField,
    GraphQLInputObjectType,
    GraphQLNonNull,
    GraphQLObjectType,
    GraphQLResolveInfo,
    GraphQLSchema,
    is_list_type,
)
from strawberry.dataloader import DataLoader
from strawberry.schema.schema_converter import GraphQLCoreConverter

from erstwhile.api.schema.fields import Resolver
from erstwhile.api.schema.paging import Connection
from erstwhile.service.read.view import View

RESOLVER = "erstwhile-resolver"
"""The extension of a GraphQLField that holds its Resolver."""


def wire(schema: GraphQLSchema) -> None:
    for type_ in schema.type_map.values():
        if isinstance(type_, GraphQLInputObjectType):
            _wire_input(type_)
        elif isinstance(type_, GraphQLObjectType) and not type_.name.startswith("__"):
            for field in type_.fields.values():
                if GraphQLCoreConverter.DEFINITION_BACKREF in field.extensions and field.subscribe is None:
                    _wire_field(field)
                for argument in field.args.values() if RESOLVER in field.extensions else ():
                    argument.out_name = _definition(argument).python_name


def python_type(type_: GraphQLObjectType) -> type:
    origin: type = _definition(type_).origin
    return origin


def _definition(element: Any) -> Any:
    return element.extensions[GraphQLCoreConverter.DEFINITION_BACKREF]


def _wire_input(type_: GraphQLInputObjectType) -> None:
    """An input arrives as whatever its class's `build` makes of the fields that were given."""
    for field in type_.fields.values():
        field.out_name = _definition(field).python_name
    build = _definition(type_).origin.build
    type_.out_type = lambda given: build(**given)  # type: ignore[method-assign,assignment]


def _wire_field(field: GraphQLField) -> None:
    definition = _definition(field)
    if definition.base_resolver:
        resolver: Resolver = definition.base_resolver.wrapped_func.resolver
    else:
        resolver = Resolver(attrgetter(definition.python_name), False, False, "inherits", {})
    if isinstance(field.type, GraphQLNonNull):
        resolver.absent = _empty_list if is_list_type(field.type.of_type) else Connection.empty
    field.extensions[RESOLVER] = resolver
    field.resolve = partial(_resolve, resolver)


def _empty_list(_: View) -> list[Any]:
    return []


def _resolve(resolver: Resolver, parent: Any, info: GraphQLResolveInfo[Any], /, **arguments: Any) -> Any:
    if resolver.is_plain(arguments):
        return (
            resolver.function(parent, **resolver.own_arguments(arguments)) if arguments else resolver.function(parent)
        )
    # The parents that reach one place in the query together are resolved together.
    loaders: dict[tuple[int, int], DataLoader[Any, Any]] = info.context.loaders
    place = id(resolver), id(info.field_nodes[0])
    if place not in loaders:
        loaders[place] = DataLoader(_batch(resolver, arguments), cache=False)
    return loaders[place].load(parent)


def _batch(resolver: Resolver, arguments: dict[str, Any]) -> Callable[[list[Any]], Any]:
    async def load(parents: list[Any]) -> Sequence[Any]:
        return await resolver.resolve(parents, arguments)

    return load
