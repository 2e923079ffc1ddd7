"""Parses, measures and validates a document, once."""

import asyncio
import re
from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import islice
from weakref import ref

from graphql import (
    GraphQLError,
    GraphQLSchema,
    NoFragmentCyclesRule,
    OperationDefinitionNode,
    SelectionNode,
    validate,
)
from graphql.language.parser import Parser

from erstwhile.api.engine.api import Api
from erstwhile.api.engine.errors import Code, InvalidDocument
from erstwhile.api.engine.limits import LimitExceeded, Limits
from erstwhile.api.engine.outline import Expander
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
    operations: dict[str | None, Planner]
    """They keep their plans for as long as the document is cached."""

    def operation(self, name: str | None) -> Planner:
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
    """Those of every schema share the room."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._cache: OrderedDict[tuple[ref[Api], str], Document] = OrderedDict()
        self._room = CACHED_CHARACTERS
        # One at a time, so that their memory does not add up. A second thread would be no faster.
        self._for_large = ThreadPoolExecutor(1, "erstwhile-documents")

    async def get(self, api: Api, text: str) -> Document:
        read, key = partial(self._read, api.schema, text), (ref(api), text)
        if len(text) > LARGE_DOCUMENT:
            await asyncio.to_thread(self._count_tokens, text)
            return await asyncio.get_running_loop().run_in_executor(self._for_large, read)
        if key in self._cache:
            self._cache.move_to_end(key)
            return self._cache[key]
        self._count_tokens(text)
        document = read() if len(text) <= _SMALL_DOCUMENT else await asyncio.to_thread(read)
        if key not in self._cache:
            self._cache[key] = document
            self._room -= max(len(text), _LEAST_ROOM)
            self._make_room()
        return document

    def _make_room(self) -> None:
        """The least recently used go, and those of a schema that is no longer served, which they would keep alive."""
        for api, text in list(self._cache):
            if self._room < 0 or api() is None:
                del self._cache[api, text]
                self._room += max(len(text), _LEAST_ROOM)

    def _count_tokens(self, text: str) -> None:
        """The parser can count them too, but takes twenty times as long to say so."""
        allowed = self._limits.max_query_tokens
        if len(text) > allowed and next(islice(_TOKEN.finditer(text), allowed, None), None):
            advice = "Split it, or send its rows as an import."
            raise self._limits.exceeded("max_query_tokens", "The document has too many tokens", advice)

    def _read(self, schema: GraphQLSchema, text: str) -> Document:
        try:
            node = _CountingParser(text, self._limits).parse_document()
        except GraphQLError as error:
            raise InvalidDocument([error], Code.GRAPHQL_PARSE_FAILED) from None
        except RecursionError:
            raise self._limits.exceeded("max_query_depth", "The document is nested too deeply", "Flatten it.") from None
        expander = Expander(node, self._limits)
        try:
            expander.measure()
        except LimitExceeded:
            # A fragment that holds itself passes every limit, but that is not what is wrong with it.
            if len(text) > LARGE_DOCUMENT or not (errors := validate(schema, node, [NoFragmentCyclesRule])):
                raise
        else:
            errors = validate(schema, node)
        if errors:
            raise InvalidDocument(errors, Code.GRAPHQL_VALIDATION_FAILED)
        operations = (each for each in node.definitions if isinstance(each, OperationDefinitionNode))
        named = {each.name.value if each.name else None: each for each in operations}
        return Document({name: Planner(schema, node, each, self._limits) for name, each in named.items()})
