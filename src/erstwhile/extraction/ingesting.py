"""A document becomes a source."""

from collections.abc import Iterable
from pathlib import Path, PureWindowsPath
from typing import Literal, Self
from unicodedata import normalize

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic.alias_generators import to_camel

from erstwhile.domain import checks
from erstwhile.domain.changes import ChangeKind
from erstwhile.domain.edits import KEEP, SourceUpsert
from erstwhile.domain.errors import BadInput, Refusal, quoted
from erstwhile.domain.sources import upserted
from erstwhile.domain.time import format_instant, parse_day_or_instant
from erstwhile.extraction.files.confined import ConfinedReader
from erstwhile.extraction.files.document import format_of
from erstwhile.service.caller import Session
from erstwhile.service.extraction import texts
from erstwhile.service.requests import CommitRequest


class IngestOptions(BaseModel):
    model_config = ConfigDict(alias_generator=lambda name: name.replace("_", "-"), extra="forbid", frozen=True)

    filename: str = Field(description="The file's name. Its ending gives the format.")
    source: str | None = Field(None, description="The source's key. By default, the file's name.")
    title: str | None = Field(None, description="By default, the document's own.")
    uri: str | None = Field(None, description="Where to find it.")
    occurred_at: str | None = Field(None, description="The day or instant that it is of. By default, an email's Date.")
    encoding: str | None = Field(None, pattern=r"^[\w .:-]{1,40}$", description="That of a text, such as `cp1251`.")
    reason: str | None = Field(None, description="Why, kept with the commit.")
    dry_run: bool = Field(False, description="Say what would change, and write nothing.")
    propose: bool = Field(False, description="Keep it as a proposal, as a proposer's always is.")

    @classmethod
    def from_query(cls, parameters: Iterable[tuple[str, str]]) -> Self:
        flags = ("dry-run", "propose")
        try:
            options = cls.model_validate({name: given or name in flags or None for name, given in parameters})
        except ValidationError as error:
            problem, known = error.errors()[0], ", ".join(str(each.alias) for each in cls.model_fields.values())
            raise BadInput(f"{quoted(str(problem['loc'][0]))}: {problem['msg']}. The options are: {known}.") from None
        # These are found before the upload.
        format_of(options.filename)
        checks.check_key(options.key, "source")
        _ = options.occurred_instant
        return options

    @property
    def key(self) -> str:
        """macOS spells the accents of a file's name apart from their letters."""
        return self.source or normalize("NFC", PureWindowsPath(self.filename).name)

    @property
    def occurred_instant(self) -> int | None:
        return parse_day_or_instant(self.occurred_at) if self.occurred_at else None


class Ingested(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, populate_by_name=True)

    source: str = Field(description="The source's key.")
    status: Literal["created", "updated", "unchanged", "proposed"] = Field(description="What became of it.")
    title: str | None
    occurred_at: str | None
    characters: int = Field(description="The length of its text.")
    recorded_at: str | None = Field(default=None, description="The commit's stamp, if one was made.")
    proposal: str | None = Field(default=None, description="The key of the proposal that it waits in.")
    dry_run: bool
    notes: list[str] = Field(description="What was left out, or had to be assumed.")


async def ingest(session: Session, reader: ConfinedReader, file: Path, options: IngestOptions) -> Ingested:
    document = await reader.read(file, format_of(options.filename), options.encoding)
    view, key = await session.view(), options.key
    try:
        present = await texts.text_of(view, key, await texts.waiting(view, [key]))
    except Refusal:
        present = None
    # What the file says of itself must not undo a title or a date that was given with it before.
    if present and present.text == document.text:
        known = present.source
        own_date = document.occurred_at if known.occurred_at is None else known.occurred_at
        document = document._replace(title=known.title or document.title, occurred_at=own_date)
    occurred_at = next((each for each in (options.occurred_instant, document.occurred_at) if each is not None), KEEP)
    edit = SourceUpsert(key, options.title or document.title or KEEP, options.uri or KEEP, document.text, occurred_at)
    source = upserted(present.source if present else None, edit)
    answer = Ingested(
        source=key,
        status="proposed",
        title=source.title,
        occurred_at=None if source.occurred_at is None else format_instant(source.occurred_at),
        characters=len(document.text),
        dry_run=options.dry_run,
        notes=list(document.notes),
    )
    if present and present.upsert == edit and session.proposes(options.propose):
        return answer.model_copy(update={"proposal": present.proposal})
    request = CommitRequest([edit], options.reason, dry_run=options.dry_run, propose=options.propose)
    outcome, _ = await session.commit(request)
    await session.close()
    if outcome.errors:
        raise Refusal(outcome.errors[0].code, outcome.errors[0].message)
    if outcome.proposal:
        answer.proposal = outcome.proposal
    elif outcome.stamp is None:
        answer.status = "unchanged"
    else:
        answer.status = "created" if outcome.tally.changes[ChangeKind.SOURCE_CREATED] else "updated"
        answer.recorded_at = None if options.dry_run else format_instant(outcome.stamp)
    return answer
