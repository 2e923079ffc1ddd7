"""Holds a document, with its fragments expanded, to the limits on its shape."""

from collections.abc import Iterator, Sequence

from graphql import (
    DocumentNode,
    FieldNode,
    FragmentDefinitionNode,
    FragmentSpreadNode,
    InlineFragmentNode,
    OperationDefinitionNode,
    SelectionSetNode,
)

from erstwhile.api.engine.limits import Limits

_SPLIT = "Split it into several requests."


class Expander:
    """Expands a document that has not been validated, and gives up as soon as it passes a limit."""

    def __init__(self, document: DocumentNode, limits: Limits) -> None:
        self._document, self._limits = document, limits
        fragments = [each for each in document.definitions if isinstance(each, FragmentDefinitionNode)]
        if len(fragments) > limits.max_query_fragments:
            raise limits.exceeded("max_query_fragments", f"The document has {len(fragments):,} fragments", _SPLIT)
        self._fragments = {each.name.value: each for each in fragments}
        self._unused = {id(each): each for each in fragments}
        self._selections = self._aliases = 0

    def measure(self) -> None:
        for each in self._document.definitions:
            if isinstance(each, OperationDefinitionNode):
                self._measure([each.selection_set], 1)
        # An unused fragment is an error, but one that validation finds only after working through it.
        while self._unused:
            self._measure([self._unused.popitem()[1].selection_set], 1)

    def _measure(self, sets: Sequence[SelectionSetNode], depth: int) -> None:
        limits = self._limits
        if depth > limits.max_query_depth:
            raise limits.exceeded("max_query_depth", "The query is nested too deeply", _SPLIT)
        groups: dict[str, list[FieldNode]] = {}
        for node in self._fields(sets):
            name = (node.alias or node.name).value
            groups.setdefault(name, []).append(node)
            if len(groups[name]) > limits.max_query_repeats:
                problem = f"`{name:.80}` is asked for too many times in one place"
                raise limits.exceeded("max_query_repeats", problem, "Ask for it once.")
            self._aliases += node.alias is not None
            if self._aliases > limits.max_query_aliases:
                raise limits.exceeded("max_query_aliases", "The document has too many aliases", _SPLIT)
        for nodes in groups.values():
            if within := [node.selection_set for node in nodes if node.selection_set]:
                self._measure(within, depth + 1)

    def _fields(self, sets: Sequence[SelectionSetNode]) -> Iterator[FieldNode]:
        pending, spread = list(sets), set()
        for selection_set in pending:
            self._selections += len(selection_set.selections)
            if self._selections > self._limits.max_query_fields:
                problem = "The document has too many fields, with its fragments expanded"
                raise self._limits.exceeded("max_query_fields", problem, _SPLIT)
            for node in selection_set.selections:
                fragment: InlineFragmentNode | FragmentDefinitionNode | None = None
                if isinstance(node, FieldNode):
                    yield node
                elif isinstance(node, InlineFragmentNode):
                    fragment = node
                elif isinstance(node, FragmentSpreadNode) and node.name.value not in spread:
                    spread.add(node.name.value)
                    fragment = self._fragments.get(node.name.value)
                    self._unused.pop(id(fragment), None)
                if fragment:
                    pending.append(fragment.selection_set)
