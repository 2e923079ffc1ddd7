"""Parses, measures and validates a document, once."""

import asyncio
import re
from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import islice

from graphql import (
    DocumentNode,
    GraphQLError,
    GraphQLSchema,
    NoFragmentCyclesRule,
    OperationDefinitionNode,
    SelectionNode,
    validate,
)
from graphql.language.parser import Parser

from erstwhile.api.engine.errors import Code, InvalidDocument
from erstwhile.api.engine.limits import LimitExceeded, Limits
from erstwhile.api.engine.outline import Expander, Outline
from erstwhile.api.engine.plan import Planner
from erstwhile.domain.errors import quoted

# A parsed document takes up to a hundred times the room of its text.
CACHED_CHARACTERS = 1_000_000
LARGE_DOCUMENT = 50_000
_SMALL_DOCUMENT = 1_000
_LEAST_ROOM = 200
_TOKEN = re.compile(
    r'"""(?:[^"\\]++|\\"""|\\|"(?!""))*+(?:""")?|"(?:[^"\\\n]++|\\.)*+"?|#[^\n\r]*+|[\w+-][\w.+-]*+|\.\.\.|[^\s,]'
)


@dataclass(frozen=True, slots=True)
class Document:
    node: DocumentNode
    operations: dict[str | None, Outline]
    planners: dict[int, Planner]
    """By the id of each operation's node. They keep their plans for as long as the document is cached."""

    def operation(self, name: str | None) -> Outline:
        if name is None and len(self.operations) == 1:
            return next(iter(self.operations.values()))
        if name in self.operations:
            return self.operations[name]
        if name is None:
            message = "The document has several operations. Name one with `operationName`."
        else:
            message = f"The document has no operation {quoted(name)}."
        raise InvalidDocument([GraphQLError(message)], Code.GRAPHQL_VALIDATION_FAILED)


class _CountingParser(Parser):
    """Only a document's values may be many: one with too many fields is given up before it has all been parsed."""

    def __init__(self, text: str, limits: Limits) -> None:
        super().__init__(text)
        self._limits, self._selections = limits, 0

    def parse_selection(self) -> SelectionNode:
        self._selections += 1
        if self._selections > self._limits.max_query_fields:
            raise self._limits.exceeded("max_query_fields", "The document has too many fields", "Split it.")
        return super().parse_selection()


class Documents:
    def __init__(self, schema: GraphQLSchema, limits: Limits) -> None:
        self._schema, self._limits = schema, limits
        self._cache: OrderedDict[str, Document] = OrderedDict()
        self._room = CACHED_CHARACTERS
        # One at a time, so that their memory does not add up. A second thread would be no faster.
        self._for_large = ThreadPoolExecutor(1, "erstwhile-documents")

    async def get(self, text: str) -> Document:
        if len(text) > LARGE_DOCUMENT:
            await asyncio.to_thread(self._count_tokens, text)
            return await asyncio.get_running_loop().run_in_executor(self._for_large, self._read, text)
        if text in self._cache:
            self._cache.move_to_end(text)
            return self._cache[text]
        self._count_tokens(text)
        document = self._read(text) if len(text) <= _SMALL_DOCUMENT else await asyncio.to_thread(self._read, text)
        self._keep(text, document)
        return document

    def _keep(self, text: str, document: Document) -> None:
        if text not in self._cache:
            self._cache[text] = document
            self._room -= max(len(text), _LEAST_ROOM)
        while self._room < 0:
            self._room += max(len(self._cache.popitem(last=False)[0]), _LEAST_ROOM)

    def _count_tokens(self, text: str) -> None:
        """The parser can count them too, but takes twenty times as long to say so."""
        allowed = self._limits.max_query_tokens
        if len(text) > allowed and next(islice(_TOKEN.finditer(text), allowed, None), None):
            advice = "Split it, or send its rows as an import."
            raise self._limits.exceeded("max_query_tokens", "The document has too many tokens", advice)

    def _read(self, text: str) -> Document:
        try:
            node = _CountingParser(text, self._limits).parse_document()
        except GraphQLError as error:
            raise InvalidDocument([error], Code.GRAPHQL_PARSE_FAILED) from None
        except RecursionError:
            raise self._limits.exceeded("max_query_depth", "The document is nested too deeply", "Flatten it.") from None
        operations = [each for each in node.definitions if isinstance(each, OperationDefinitionNode)]
        expander = Expander(self._schema, node, self._limits)
        try:
            expanded = [expander.expand(each) for each in operations]
            expander.measure_unused()
        except LimitExceeded:
            # A fragment that holds itself passes every limit, but that is not what is wrong with it.
            if len(text) > LARGE_DOCUMENT or not (errors := validate(self._schema, node, [NoFragmentCyclesRule])):
                raise
        else:
            errors = validate(self._schema, node)
        if errors:
            raise InvalidDocument(errors, Code.GRAPHQL_VALIDATION_FAILED)
        outlines = map(Outline, operations, expanded)
        planners = {id(each): Planner(self._schema, node, each) for each in operations}
        return Document(node, {each.node.name.value if each.node.name else None: each for each in outlines}, planners)
