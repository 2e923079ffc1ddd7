"""An operation with its fragments, directives and constant arguments worked out."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import chain
from types import SimpleNamespace
from typing import Any

from graphql import (
    DocumentNode,
    FieldNode,
    FragmentDefinitionNode,
    GraphQLEnumType,
    GraphQLError,
    GraphQLField,
    GraphQLObjectType,
    GraphQLScalarType,
    GraphQLSchema,
    OperationDefinitionNode,
    VariableNode,
    Visitor,
    get_argument_values,
    get_named_type,
    get_nullable_type,
    is_list_type,
    is_non_null_type,
    is_specified_scalar_type,
    visit,
)
from graphql.execution.collect_fields import FieldDetails, FragmentDetails, collect_fields, collect_subfields
from graphql.execution.values import VariableValues

from erstwhile.api.engine.api import RESOLVER, Arguments, Resolver
from erstwhile.api.engine.errors import Code, InvalidDocument
from erstwhile.api.engine.limits import Limits

PLANS_PER_OPERATION = 16
# Under an interface, a field of the document is a step for each type.
_STEPS_PER_FIELD = 10


@dataclass(slots=True, eq=False)
class Step:
    """One field of the answer."""

    key: str
    place: str
    """Such as "Entity.facts"."""
    nodes: list[FieldNode]
    definition: GraphQLField
    resolver: Resolver
    constants: Arguments | None
    """Its arguments, unless they hold variables."""
    required: bool
    is_list: bool
    items_required: bool
    serialize: Callable[[Any], Any] | None = None
    children: dict[str, list["Step"]] = field(default_factory=dict)
    """The steps within it, for each type of object that it may be; none for a leaf."""
    get: Callable[[Any], Any] | None = None
    """For a field that is at hand in its parent, and takes no arguments here."""
    waits: bool = False
    """Whether it, or a step within it, may have to wait for the store."""

    def selected(self, levels: int = 2) -> Iterator[str]:
        for step in chain(*self.children.values()):
            yield (name := step.nodes[0].name.value)
            yield from (f"{name}.{each}" for each in (step.selected(levels - 1) if levels > 1 else ()))


class Planner:
    """Plans one operation, once for each way in which its @skip and @include come out."""

    def __init__(
        self, schema: GraphQLSchema, document: DocumentNode, operation: OperationDefinitionNode, limits: Limits
    ) -> None:
        self.schema, self.operation, self._limits = schema, operation, limits
        self._length, self._steps_made = document.loc.end if document.loc else 0, 0
        definitions = (each for each in document.definitions if isinstance(each, FragmentDefinitionNode))
        self._fragments = {each.name.value: FragmentDetails(each) for each in definitions}
        self._switches = (
            sorted(_Variables.within(document, directives_only=True)) if operation.variable_definitions else []
        )
        self._plans: dict[tuple[object, ...], list[Step]] = {}
        self._within: dict[tuple[object, ...], list[Step]] = {}
        """While a plan is made. Under an interface the same fields recur for each type, and at each depth."""

    def plan(self, variables: VariableValues) -> list[Step]:
        key = tuple(variables.coerced.get(name) for name in self._switches)
        if key in self._plans:
            return self._plans[key]
        steps = self._root_steps(variables)
        if len(self._plans) >= PLANS_PER_OPERATION:
            self._plans.clear()
        if self._steps_made <= self._length:  # The cache of documents counts only their text.
            self._plans[key] = steps
        return steps

    def _root_steps(self, variables: VariableValues) -> list[Step]:
        root, self._steps_made = self.schema.get_root_type(self.operation.operation), 0
        if root is None:
            error = GraphQLError(f"This schema has no {self.operation.operation.value}s.", self.operation)
            raise InvalidDocument([error], Code.GRAPHQL_VALIDATION_FAILED)
        try:
            fields = collect_fields(self.schema, self._fragments, variables, root, self.operation)
            return self._steps(root, fields.grouped_field_set, variables)
        except GraphQLError as error:  # Such as a null for @skip.
            raise InvalidDocument([error], Code.BAD_USER_INPUT) from None
        finally:
            self._within.clear()

    def _steps(
        self, parent: GraphQLObjectType, fields: Mapping[str, list[FieldDetails]], variables: VariableValues
    ) -> list[Step]:
        self._steps_made += len(fields) or 1
        if self._steps_made > _STEPS_PER_FIELD * self._limits.max_query_fields:
            problem = "The document has too many fields, with its interfaces expanded"
            raise self._limits.exceeded("max_query_fields", problem, "Split it into several requests.")
        return [self._step(parent, key, details, variables) for key, details in fields.items()]

    def _step(
        self, parent: GraphQLObjectType, key: str, details: list[FieldDetails], variables: VariableValues
    ) -> Step:
        node = details[0].node
        definition = self.schema.get_field(parent, node.name.value)
        assert definition is not None
        resolver = definition.extensions.get(RESOLVER) or _introspector(self.schema, parent, definition)
        varies = bool(self.operation.variable_definitions) and any(map(_Variables.within, node.arguments or ()))
        constants = None if varies else get_argument_values(definition, node)
        nullable: Any = get_nullable_type(definition.type)
        is_list = is_list_type(nullable)
        step = Step(
            key,
            f"{parent.name}.{node.name.value}",
            [each.node for each in details],
            definition,
            resolver,
            constants,
            required=is_non_null_type(definition.type),
            is_list=is_list,
            items_required=is_list and is_non_null_type(nullable.of_type),
            get=resolver.get if constants == {} or not resolver.read else None,
        )
        named: Any = get_named_type(definition.type)
        if isinstance(named, GraphQLEnumType):
            step.serialize = cache(named.coerce_output_value)
        elif isinstance(named, GraphQLScalarType):
            step.serialize = None if is_specified_scalar_type(named) else named.serialize
        else:
            for kind in [named] if isinstance(named, GraphQLObjectType) else self.schema.get_possible_types(named):
                step.children[kind.name] = self._steps_within(kind, details, variables)
        step.waits = step.get is None or any(each.waits for steps in step.children.values() for each in steps)
        return step

    def _steps_within(
        self, kind: GraphQLObjectType, details: list[FieldDetails], variables: VariableValues
    ) -> list[Step]:
        key = (kind, *(id(each.node) for each in details))
        if key not in self._within:
            fields = collect_subfields(self.schema, self._fragments, variables, self.operation, kind, details)
            self._within[key] = self._steps(kind, fields.grouped_field_set, variables)
        return self._within[key]


def _introspector(schema: GraphQLSchema, parent: GraphQLObjectType, definition: GraphQLField) -> Resolver:
    """The fields of introspection come with functions of graphql-core's."""
    resolve: Any = definition.resolve
    info = SimpleNamespace(schema=schema, parent_type=parent)

    async def read(parents: Sequence[Any], arguments: Arguments) -> list[Any]:
        return [resolve(each, info, **arguments) for each in parents]

    return Resolver(lambda each: resolve(each, info), read)


class _Variables(Visitor):
    def __init__(self, directives_only: bool) -> None:
        super().__init__()
        self.names: set[str] = set()
        self._directives_only = directives_only

    @classmethod
    def within(cls, node: Any, *, directives_only: bool = False) -> set[str]:
        visit(node, found := cls(directives_only))
        return found.names

    def enter_variable(self, node: VariableNode, _key: Any, _parent: Any, path: list[Any], _ancestors: Any) -> None:
        if not self._directives_only or "directives" in path:
            self.names.add(node.name.value)
