"""An operation with its fragments, directives and constant arguments worked out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from operator import attrgetter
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

from erstwhile.api.schema.fields import Arguments, Resolver
from erstwhile.api.schema.wiring import RESOLVER, python_type

PLANS_PER_OPERATION = 16


class NotPlannable(Exception):
    """It asks for something that only the stock executor has: introspection."""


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
    is_text: bool = False
    """Whether its values are strings of any length."""
    children: dict[type, list["Step"]] = field(default_factory=dict)
    """The steps within it, for each class of object that it may be; none for a leaf."""
    get: Callable[[Any], Any] | None = None
    """For a field that is at hand in its parent, and takes no arguments here."""
    waits: bool = False
    """Whether it, or a step within it, may have to wait for the store."""


class Planner:
    """Plans one operation, once for each way in which its @skip and @include come out."""

    def __init__(self, schema: GraphQLSchema, document: DocumentNode, operation: OperationDefinitionNode) -> None:
        self.schema, self.operation = schema, operation
        definitions = (each for each in document.definitions if isinstance(each, FragmentDefinitionNode))
        self._fragments = {each.name.value: FragmentDetails(each) for each in definitions}
        self._switches = (
            sorted(_Variables.within(document, directives_only=True)) if operation.variable_definitions else []
        )
        self._plans: dict[tuple[object, ...], list[Step] | None] = {}

    def plan(self, variables: VariableValues) -> list[Step] | None:
        """None if the stock executor must run it."""
        key = tuple(variables.coerced.get(name) for name in self._switches)
        if key not in self._plans:
            if len(self._plans) >= PLANS_PER_OPERATION:
                self._plans.clear()
            root = self.schema.get_root_type(self.operation.operation)
            assert root is not None
            try:
                fields = collect_fields(self.schema, self._fragments, variables, root, self.operation)
                self._plans[key] = self._steps(root, fields.grouped_field_set, variables)
            except (NotPlannable, GraphQLError):
                self._plans[key] = None
        return self._plans[key]

    def _steps(
        self, parent: GraphQLObjectType, fields: Mapping[str, list[FieldDetails]], variables: VariableValues
    ) -> list[Step]:
        return [self._step(parent, key, details, variables) for key, details in fields.items()]

    def _step(
        self, parent: GraphQLObjectType, key: str, details: list[FieldDetails], variables: VariableValues
    ) -> Step:
        node = details[0].node
        definition = self.schema.get_field(parent, node.name.value)
        assert definition is not None
        resolver = definition.extensions.get(RESOLVER)
        if node.name.value == "__typename":
            resolver = Resolver(lambda _: parent.name, False, False, "inherits", {})
        if resolver is None:
            raise NotPlannable
        varies = bool(self.operation.variable_definitions) and any(map(_Variables.within, node.arguments or ()))
        constants = None if varies else get_argument_values(definition, node)
        nullable: Any = get_nullable_type(definition.type)
        is_list = is_list_type(nullable)
        step = Step(
            *(
                key,
                f"{parent.name}.{node.name.value}",
                [each.node for each in details],
                definition,
                resolver,
                constants,
            ),
            required=is_non_null_type(definition.type),
            is_list=is_list,
            items_required=is_list and is_non_null_type(nullable.of_type),
            get=resolver.function if constants == {} and not resolver.is_async else None,
        )
        named: Any = get_named_type(definition.type)
        if isinstance(named, GraphQLEnumType):
            step.serialize = attrgetter("_name_")
        elif isinstance(named, GraphQLScalarType):
            step.serialize = None if is_specified_scalar_type(named) else named.serialize
            step.is_text = named.name in ("String", "ID", "JSON")
        else:
            for kind in [named] if isinstance(named, GraphQLObjectType) else self.schema.get_possible_types(named):
                within = collect_subfields(self.schema, self._fragments, variables, self.operation, kind, details)
                step.children[python_type(kind)] = self._steps(kind, within.grouped_field_set, variables)
        step.waits = step.get is None or any(each.waits for steps in step.children.values() for each in steps)
        return step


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
