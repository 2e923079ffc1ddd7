"""The text that a reader reads. A proposer's own document can be read while it still waits to be accepted."""

from collections.abc import Sequence
from typing import NamedTuple

from erstwhile.domain.edits import Edit, SourceRestate, SourceUpsert
from erstwhile.domain.errors import ErrorCode, Refusal, quoted
from erstwhile.domain.ids import stamp_of
from erstwhile.domain.sources import Source, upserted
from erstwhile.service.read.view import View
from erstwhile.store.read import catalog_reads, proposal_reads


class Waiting(NamedTuple):
    """A pending proposal of the caller's that only stores a document, or says what was read in some."""

    key: str
    proposed_at: int
    edits: Sequence[Edit]


class Text(NamedTuple):
    source: Source
    text: str
    upsert: SourceUpsert | None = None
    """What is yet to put it on record."""
    proposal: str | None = None


async def waiting(view: View, sources: Sequence[str]) -> list[Waiting]:
    found = []
    for proposal in await proposal_reads.of_sources(view, view.session.actor, sources):
        edits, id = (await proposal_reads.contents(view, proposal.id)).edits, proposal.id
        stores_a_text = len(edits) == 1 and isinstance(edits[0], SourceUpsert) and isinstance(edits[0].text, str)
        if stamp_of(id) <= view.as_of and (stores_a_text or any(isinstance(each, SourceRestate) for each in edits)):
            found.append(Waiting(proposal.key, stamp_of(id), edits))
    return found


async def text_of(view: View, key: str, pending: Sequence[Waiting]) -> Text:
    [source] = await catalog_reads.sources(view, [(key, view.stamp)])
    for proposal in reversed(pending):
        for edit in proposal.edits if not source or proposal.proposed_at > source.recorded_at else ():
            if isinstance(edit, SourceUpsert) and edit.key == key and isinstance(edit.text, str):
                return Text(upserted(source, edit), edit.text, edit, proposal.key)
    if source is None:
        raise Refusal(ErrorCode.NOT_FOUND, f"There is no source {quoted(key)}. Ingest it first.", "source")
    [text] = await catalog_reads.source_texts(view, [key])
    if not text and await catalog_reads.withheld(view, [key]):
        message = f"The source {quoted(key)} has stated something restricted. Reading it needs the grant."
        raise Refusal(ErrorCode.FORBIDDEN, message, "source")
    if not text:
        raise Refusal(ErrorCode.INVALID_INPUT, f"The source {quoted(key)} has no text to read.", "source")
    return Text(source, text)


def sources_in(edits: Sequence[Edit]) -> set[str]:
    return {each.key for each in edits if isinstance(each, SourceUpsert | SourceRestate)}
