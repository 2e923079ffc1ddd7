"""What an import answers."""

from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, computed_field
from pydantic.alias_generators import to_camel

from erstwhile.domain.errors import ErrorCode
from erstwhile.transfer.importing.advice import Advised

Stage = Literal["reading", "checking", "writing"]


class Answer(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, populate_by_name=True)


class ImportAdvice(Answer):
    cause: str = Field(description="The message without what it says of flags.")
    option: str = Field(description="The option that settles it.")
    choices: list[str] = Field(default=[], description="Values that the file or the workspace suggests for it.")

    @classmethod
    def within(cls, message: str) -> Self | None:
        if not isinstance(message, Advised):
            return None
        return cls(cause=message.cause, option=message.option, choices=message.choices)


class ImportProblem(Answer):
    line: int | None = Field(default=None, description="Where the row starts; null for a fault of the whole import.")
    column: str | None = Field(default=None, description="The column's name, as in the file.")
    code: ErrorCode
    message: str
    advice: ImportAdvice | None = Field(default=None, description="For a form; null if no option would help.")

    @classmethod
    def of(cls, code: ErrorCode, message: str, line: int | None = None, column: str | None = None) -> Self:
        return cls(line=line, column=column, code=code, message=message, advice=ImportAdvice.within(message))


class Noted(Answer):
    notes: list[str] = Field(default=[], description="How the file was read.")
    errors: list[ImportProblem] = Field(default=[], description="The first 10,000 faults, in the file's order.")

    @computed_field(description="For a form: the parts of each note that names a flag, under its text.")  # type: ignore[prop-decorator]
    @property
    def advice(self) -> dict[str, ImportAdvice]:
        return {note: parts for note in self.notes if (parts := ImportAdvice.within(note))}


class ImportSummary(Answer):
    rows: int = Field(default=0, description="Rows read, without the header and empty rows.")
    added: int = Field(default=0, description="New facts.")
    corrected: int = Field(default=0, description="Facts that got a new version, other than by ending.")
    ended: int = Field(default=0, description="Facts that gained an end.")
    withdrawn: int = Field(default=0, description="Facts that were retracted.")
    unchanged: int = Field(default=0, description="Assertions that their source had already made.")
    refused: int = Field(default=0, description="Bad rows.")
    entities_created: int = 0
    entities_updated: int = 0


class ImportChange(Answer):
    """A fact as in GraphQL, but with each entity as its name, or else its key."""

    outcome: str = Field(description="`added`, `corrected`, `ended` or `withdrawn`.")
    subject: str
    predicate: str
    object: str | None
    value: str | None = Field(description="JSON text; a long one is cut short.")
    qualifiers: str | None = Field(description="JSON text.")
    valid_from: str | None
    valid_until: str | None
    holds_from: str | None
    holds_until: str | None
    end_kind: str


class ImportReport(Noted):
    ok: bool = Field(description="False when the import was refused, and so wrote nothing.")
    dry_run: bool = False
    recorded_at: str | None = Field(default=None, description="The commit's stamp; null if nothing was written.")
    proposal: str | None = Field(default=None, description="The key of the proposal that a proposer's import became.")
    digest: str | None = Field(default=None, description="Of a dry run: stands for its changes. See `if-digest`.")
    source: str | None = Field(default=None, description="The source of the rows that name none.")
    summary: ImportSummary = Field(default_factory=ImportSummary)
    preview: list[str] = Field(default=[], description="The first few changes to facts.")
    changes: list[ImportChange] = Field(default=[], description="For a form: those of `preview`, in parts.")

    @classmethod
    def refusal(cls, code: ErrorCode, message: str, *, line: int | None = None, dry_run: bool = False) -> Self:
        return cls(ok=False, dry_run=dry_run, errors=[ImportProblem.of(code, message, line)])


class ImportProgress(Answer):
    stage: Stage
    done: int
    total: int | None = None
