"""The tools with which an agent stores a document, reads it, and says what it found there."""

from base64 import b64decode
from typing import Annotated, Any

from pydantic import Field, WithJsonSchema

from erstwhile.client import AsyncClient, BadInput
from erstwhile.client.extraction_wording import describe_extraction, describe_ingested
from erstwhile.domain.extraction.briefs import fenced, paragraphs
from erstwhile.domain.extraction.findings import INSTRUCTIONS, SCHEMA
from erstwhile.mcp.tool import Answer, Tool

PASSAGE_LENGTH = 12_000


class Ingest(Tool):
    """Store a document or a conversation as a source, so that search finds it and quotes can be checked against it.
    To record the facts in it, go on to read_source."""

    tool_name = "ingest"
    writes = True

    source: str
    """A short key for it. Storing under the same key again makes a new version."""
    text: str | None = None
    """Its whole text, word for word."""
    file: str | None = None
    """In place of text: a PDF, DOCX, HTML, Markdown or .eml file, in base64."""
    filename: str | None = None
    """The file's name, for its format."""
    title: str | None = None
    occurred_at: str | None = None
    """When it was written or said: "2024-08-15", or an instant. It dates the facts that have no date. Never guess."""

    async def run(self, client: AsyncClient) -> Answer:
        if (self.text is None) == (self.file is None):
            raise BadInput("Give either text or file, and not both.")
        try:
            content = self.text.encode() if self.text else b64decode("".join((self.file or "").split()), validate=True)
        except ValueError:
            raise BadInput("text must be Unicode, and file base64.") from None
        stored = await client.ingest(
            content,
            filename=self.filename or ("text.txt" if self.text else self.source),
            encoding="utf-8" if self.text else None,
            **self.model_dump(include={"source", "title", "occurred_at"}),
        )
        return Answer([*describe_ingested(stored), "To record its facts, call read_source."], dict(stored))


class ReadSource(Tool):
    """Read a source's text, with the predicates, entities and facts on record that bear on it."""

    tool_name = "read_source"

    source: str
    """Its key."""
    after: str | None = None
    """The cursor printed at the end of the previous page."""

    async def run(self, client: AsyncClient) -> Answer:
        page = await client.briefs(self.source, max_chars=PASSAGE_LENGTH).page(1, after=self.after)
        if not page.items:
            raise BadInput("There is no more of this source.")
        [brief] = page.items
        opening = [] if self.after else [f"To record its facts:\n{INSTRUCTIONS}", brief.vocabulary]
        closing = (
            f'There is more: call read_source with after="{page.next_cursor}", and read it all before you extract.'
            if page.next_cursor
            else "That is all of it. To record its facts, call extract once, with all of them."
        )
        text = paragraphs(*opening, brief.on_record, brief.heading, fenced(brief.passage), closing)
        return Answer([text], {"start": brief.start, "end": brief.end, "next_cursor": page.next_cursor})


class Extract(Tool):
    """Propose all the facts that a stored source states, each with its quote. Call read_source first. This replaces
    what was extracted from the source before, so to mend one fact, send them all again."""

    tool_name = "extract"
    writes = True

    source: str
    """Its key."""
    facts: Annotated[list[Any], Field(max_length=10_000), WithJsonSchema({"type": "array", "items": SCHEMA})]
    apply: bool = False
    """Record them at once, with no review. Only if the user has asked for that."""
    reason: str | None = None
    """Why, in a few words."""

    async def run(self, client: AsyncClient) -> Answer:
        reason = self.reason or f"Extracted from {self.source}"
        result = await client.extract({self.source: self.facts}, apply=self.apply, reason=reason)
        lines = describe_extraction(result)
        if result.doubtful:
            lines.append("A doubt is no refusal: leave a fact that is right. If a listed entity is meant, use its key.")
        if result.user_errors or result.doubtful:
            lines.append("To mend any, call extract again with all the facts.")
        if result.proposal and not result.applied:
            lines.append("Until it is accepted, its facts are not on record for a later source to end or correct.")
        content = {
            "changed": result.commit is not None,
            "proposal": result.proposal and result.proposal.key,
            "passed": result.statement_count,
            "refused": len(result.user_errors),
        }
        return Answer(lines, content)
