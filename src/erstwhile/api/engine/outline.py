"""An operation with its fragments expanded: measured against the limits, and then priced."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from graphql import (
    DocumentNode,
    FieldNode,
    FragmentDefinitionNode,
    FragmentSpreadNode,
    GraphQLField,
    GraphQLSchema,
    InlineFragmentNode,
    IntValueNode,
    OperationDefinitionNode,
    SelectionSetNode,
    VariableNode,
    get_named_type,
    get_nullable_type,
    is_list_type,
)

from erstwhile.api.engine.limits import Limits, Weight
from erstwhile.api.schema.wiring import RESOLVER

_SIZE_ARGUMENTS = ("first", "limit")
_USUAL_LIST_LENGTH = 10
_INTROSPECTION_LENGTHS = {"types": 150, "fields": 6, "inputFields": 2, "args": 3, "directives": 6}
_MAX_NAME_LENGTH = 256
_SPLIT = "Split it into several requests."


@dataclass(slots=True)
class Selected:
    """A field of the answer. The document may ask for it several times."""

    node: FieldNode
    definition: GraphQLField | None
    children: list["Selected"]


class Expander:
    """Expands a document that has not been validated, and gives up as soon as it passes a limit."""

    def __init__(self, schema: GraphQLSchema, document: DocumentNode, limits: Limits) -> None:
        self._schema, self._limits = schema, limits
        fragments = [each for each in document.definitions if isinstance(each, FragmentDefinitionNode)]
        if len(fragments) > limits.max_query_fragments:
            raise limits.exceeded("max_query_fragments", f"The document has {len(fragments):,} fragments", _SPLIT)
        self._fragments = {each.name.value: each for each in fragments}
        self._unused = {id(each): each for each in fragments}
        self._selections = self._aliases = 0

    def expand(self, operation: OperationDefinitionNode) -> list[Selected]:
        root = self._schema.get_root_type(operation.operation)
        return self._merged([(root, operation.selection_set)], 1)

    def measure_unused(self) -> None:
        """They are an error, but one that validation finds only after working through them."""
        while self._unused:
            self._merged([(None, self._unused.popitem()[1].selection_set)], 1)

    def _merged(self, sets: Sequence[tuple[Any, SelectionSetNode]], depth: int) -> list[Selected]:
        limits = self._limits
        if depth > limits.max_query_depth:
            raise limits.exceeded("max_query_depth", "The query is nested too deeply", _SPLIT)
        groups: dict[str, dict[Any, list[FieldNode]]] = {}
        for parent, node in self._fields(sets):
            name = (node.alias or node.name).value
            by_type = groups.setdefault(name, {})
            by_type.setdefault(parent, []).append(node)
            if sum(map(len, by_type.values())) > limits.max_query_repeats:
                problem = f"`{name:.80}` is asked for too many times in one place"
                raise limits.exceeded("max_query_repeats", problem, "Ask for it once.")
            self._aliases += node.alias is not None
            if self._aliases > limits.max_query_aliases:
                raise limits.exceeded("max_query_aliases", "The document has too many aliases", _SPLIT)
        return [
            self._selected(parent, nodes, depth) for by_type in groups.values() for parent, nodes in by_type.items()
        ]

    def _selected(self, parent: Any, nodes: list[FieldNode], depth: int) -> Selected:
        definition = self._schema.get_field(parent, nodes[0].name.value) if hasattr(parent, "fields") else None
        if not isinstance(definition, GraphQLField):
            definition = None
        type_ = definition and get_named_type(definition.type)
        sets = [(type_, node.selection_set) for node in nodes if node.selection_set]
        return Selected(nodes[0], definition, self._merged(sets, depth + 1) if sets else [])

    def _fields(self, sets: Sequence[tuple[Any, SelectionSetNode]]) -> Iterator[tuple[Any, FieldNode]]:
        pending, spread = list(sets), set()
        for parent, selection_set in pending:
            self._selections += len(selection_set.selections)
            if self._selections > self._limits.max_query_fields:
                problem = "The document has too many fields, with its fragments expanded"
                raise self._limits.exceeded("max_query_fields", problem, _SPLIT)
            for node in selection_set.selections:
                fragment: InlineFragmentNode | FragmentDefinitionNode | None = None
                if isinstance(node, FieldNode):
                    yield parent, node
                elif isinstance(node, InlineFragmentNode):
                    fragment = node
                elif isinstance(node, FragmentSpreadNode) and node.name.value not in spread:
                    spread.add(node.name.value)
                    fragment = self._fragments.get(node.name.value)
                    self._unused.pop(id(fragment), None)
                if fragment:
                    condition = fragment.type_condition
                    type_ = self._schema.get_type(condition.name.value) if condition else parent
                    pending.append((type_, fragment.selection_set))


@dataclass(slots=True)
class Outline:
    """A valid operation."""

    node: OperationDefinitionNode
    fields: list[Selected]
    weights: dict[int, Weight] = field(default_factory=dict)
    unread_values: int = 0
    """The values that come of no read, as those of introspection do."""
    has_long_texts: bool = False
    _size_variables: dict[str, int | None] = field(default_factory=dict)
    """The variables that size a page, with their defaults."""
    _priced: tuple[tuple[int | None, ...], int] | None = None

    def __post_init__(self) -> None:
        self.unread_values = self._weigh(self.fields)

    def cost(self, variables: Mapping[str, Any], max_page_size: int) -> int:
        """The values in the answer if every page is full."""
        given = (variables.get(name, default) for name, default in self._size_variables.items())
        sizes = tuple(int(size) if isinstance(size, int | float) and abs(size) < 2**31 else None for size in given)
        if self._priced is None or self._priced[0] != sizes:
            by_name = dict(zip(self._size_variables, sizes, strict=True))
            self._priced = sizes, _cost(self.fields, by_name, max_page_size, None)
        return self._priced[1]

    def _weigh(self, fields: list[Selected]) -> int:
        """Notes the weight of each field that reads, and returns the number of values down to those."""
        total = 0
        for each in fields:
            name, size = each.node.name.value, _size_argument(each)
            self.has_long_texts |= name == "text" or len((each.node.alias or each.node.name).value) > _MAX_NAME_LENGTH
            if isinstance(size, VariableNode):
                self._size_variables[size.name.value] = self._default_of(size.name.value)
            below = self._weigh(each.children)
            resolver = each.definition and each.definition.extensions.get(RESOLVER)
            if resolver and resolver.is_async:
                heaviest = max(below or 1, self.weights.get(id(resolver), Weight(0, False)).values)
                self.weights[id(resolver)] = Weight(heaviest, _holds_lists(each))
                total += 1
            else:
                total += 1 + below * (1 if resolver else _INTROSPECTION_LENGTHS.get(name, 1))
        return total

    def _default_of(self, variable: str) -> int | None:
        for definition in self.node.variable_definitions or ():
            if definition.variable.name.value == variable and isinstance(definition.default_value, IntValueNode):
                return int(definition.default_value.value)
        return None


def _cost(fields: list[Selected], sizes: Mapping[str, int | None], max_page_size: int, page: int | None) -> int:
    total = 0
    for each in fields:
        own_page = _page_size(each, sizes)
        if own_page is not None:  # One out of range is about to be refused, with a better message.
            own_page = own_page if 0 <= own_page <= max(max_page_size, 10_000) else 0
        length = 1
        if _is_list(each):
            introspection = each.definition and RESOLVER not in each.definition.extensions
            usual = _INTROSPECTION_LENGTHS.get(each.node.name.value, 1) if introspection else _USUAL_LIST_LENGTH
            length = next(size for size in (own_page, page, usual) if size is not None)
            own_page = None
        total += 1 + length * _cost(each.children, sizes, max_page_size, own_page)
    return total


def _page_size(selected: Selected, sizes: Mapping[str, int | None]) -> int | None:
    resolver = selected.definition and selected.definition.extensions.get(RESOLVER)
    default = next(
        (resolver.defaults[name] for name in _SIZE_ARGUMENTS if resolver and name in resolver.defaults), None
    )
    match _size_argument(selected):
        case IntValueNode(value=value):
            return int(value)
        case VariableNode(name=name) if sizes[name.value] is not None:
            return sizes[name.value]
    return default


def _size_argument(selected: Selected) -> object:
    return next((each.value for each in selected.node.arguments or () if each.name.value in _SIZE_ARGUMENTS), None)


def _is_list(selected: Selected) -> bool:
    return selected.definition is not None and is_list_type(get_nullable_type(selected.definition.type))


def _holds_lists(selected: Selected) -> bool:
    """Whether its objects are pages, or the like: they come with lists of objects that need no further read."""
    return any(
        each.children and _is_list(each) and not getattr(each.definition.extensions.get(RESOLVER), "is_async", True)
        for each in selected.children
        if each.definition
    )
