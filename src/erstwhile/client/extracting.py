"""The typed calls about documents: storing one, reading it for its facts, and reviewing what was found."""

from collections.abc import Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import Any, TypedDict, Unpack
from urllib.parse import urlencode

from erstwhile.client import documents, writes
from erstwhile.client.documents import Field, document
from erstwhile.client.endpoint import Endpoint
from erstwhile.client.errors import BadInput, Refused
from erstwhile.client.importing import File, parameters
from erstwhile.client.listings import Connection, listing
from erstwhile.client.models import Instant, Model, TextSpan, UserError, WriteResult, selection
from erstwhile.client.reads import Time
from erstwhile.client.steps import Post, Steps, call

LARGEST_FILE = 2**30
"""A file is sent from memory, so that it can be sent again. The server's own limit is far lower."""


class IngestOptions(TypedDict, total=False):
    filename: str | None
    """Its ending gives the format. By default, the path's."""
    source: str | None
    title: str | None
    uri: str | None
    occurred_at: str | date | None
    encoding: str | None
    reason: str | None
    dry_run: bool
    propose: bool


class Ingested(Model):
    """`status` is "created", "updated", "unchanged" or "proposed"."""

    source: str
    status: str
    title: str | None = None
    occurred_at: Instant | None = None
    characters: int
    recorded_at: Instant | None = None
    proposal: str | None = None
    dry_run: bool
    notes: list[str]


class Brief(Model):
    """A passage, with what a reader should know, in words."""

    start: int
    end: int
    passage: str
    heading: str
    vocabulary: str
    on_record: str


class Doubt(Model):
    kind: str
    field: str
    message: str
    candidates: list[str]


class ProposedStatement(Model):
    number: int
    summary: str
    edit: dict[str, Any]
    source: str | None = None
    quote: str | None = None
    quote_span: TextSpan | None = None
    passage: str | None = None
    passage_span: TextSpan | None = None
    doubts: list[Doubt]


class Extraction(WriteResult):
    """`user_errors` are the findings that were refused. Of the `statement_count` others, some may be `doubtful`."""

    sources: list[str]
    applied: bool
    statement_count: int
    doubtful: list[ProposedStatement]


class Extracting:
    _endpoint: Endpoint

    @call
    def ingest(self, file: File, **options: Unpack[IngestOptions]) -> Steps[Ingested]:
        """Store a PDF, DOCX, HTML, Markdown, text or .eml file, given as its path or its bytes, as a source."""
        named = {} if isinstance(file, bytes) else {"filename": Path(file).name}
        query = parameters(named | {name: each for name, each in options.items() if each})
        post = Post(f"documents?{urlencode(query)}", _content(file), "application/octet-stream")
        answer = yield from self._endpoint.send(post, repeatable=True)
        if not answer.is_success:
            self._endpoint.read(answer, "documents").checked()
        return Ingested.model_validate_json(answer.content)

    @listing
    def briefs(self, source: str, *, max_chars: int | None = None, as_of: Time | None = None) -> Connection[Brief]:
        """A source's text for a reader, a passage at a time."""
        field = Field("briefs", {"source": source, "maxChars": max_chars, "asOf": as_of})
        return Connection(self._endpoint, (field,), Brief)

    @call
    def extract(
        self, findings: Mapping[str, Sequence[Any]], *, apply: bool = False, reason: str | None = None
    ) -> Steps[Extraction]:
        """Have all that was found in each source, by its key, checked against its text and proposed."""
        readings = [{"source": source, "findings": found} for source, found in findings.items()]
        selected = f"{documents.COMMIT_PAYLOAD} statementCount doubtful {{ {selection(ProposedStatement)} }}"
        field = Field("extract", {"readings": readings, "apply": apply, "reason": reason})
        payload = (yield from self._endpoint.exchange(*document("mutation", (field,), selected))).checked()["extract"]
        errors = [UserError.model_validate(each) for each in payload["userErrors"]]
        if stopped := [each for each in errors if "findings" not in (each.field or ())]:
            raise Refused(stopped)
        commit = writes.result_of(payload | {"userErrors": []}, {}).commit
        return Extraction.model_validate(payload | {"commit": commit, "sources": list(findings), "applied": apply})

    @listing
    def proposed_statements(self, key: str) -> Connection[ProposedStatement]:
        """What a proposal asserts, ends, corrects and retracts, each beside its passage."""
        return Connection(self._endpoint, (Field("proposal", {"key": key}), Field("statements", {})), ProposedStatement)


def _content(file: File) -> bytes:
    if isinstance(file, bytes):
        return file
    try:
        if (size := Path(file).stat().st_size) > LARGEST_FILE:
            raise BadInput(f"The file has {size:,} bytes, which is too many for a document.")
        return Path(file).read_bytes()
    except OSError as error:
        raise BadInput(f"The file cannot be read: {error.strerror}.") from None
