"""What an import answers."""

from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel

from erstwhile.domain.errors import ErrorCode

Stage = Literal["reading", "checking", "writing"]


class _Model(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, populate_by_name=True)


class ImportProblem(_Model):
    line: int | None = Field(default=None, description="Where the row starts; null for a fault of the whole import.")
    column: str | None = Field(default=None, description="The column's name, as in the file.")
    code: ErrorCode
    message: str


class ImportSummary(_Model):
    rows: int = Field(default=0, description="Rows read, without the header and empty rows.")
    added: int = Field(default=0, description="New facts.")
    corrected: int = Field(default=0, description="Facts that got a new version, other than by ending.")
    ended: int = Field(default=0, description="Facts that gained an end.")
    withdrawn: int = Field(default=0, description="Facts that were retracted.")
    unchanged: int = Field(default=0, description="Assertions that their source had already made.")
    refused: int = Field(default=0, description="Bad rows.")
    entities_created: int = 0
    entities_updated: int = 0


class ImportReport(_Model):
    ok: bool = Field(description="False when the import was refused, and so wrote nothing.")
    dry_run: bool = False
    recorded_at: str | None = Field(default=None, description="The commit's stamp; null if nothing was written.")
    proposal: str | None = Field(default=None, description="The key of the proposal that a proposer's import became.")
    source: str | None = Field(default=None, description="The source of the rows that name none.")
    summary: ImportSummary = Field(default_factory=ImportSummary)
    notes: list[str] = Field(default=[], description="How the file was read.")
    preview: list[str] = Field(default=[], description="The first few changes to facts.")
    errors: list[ImportProblem] = Field(default=[], description="The first 10,000 faults, in the file's order.")

    @classmethod
    def refusal(cls, code: ErrorCode, message: str, *, line: int | None = None, dry_run: bool = False) -> Self:
        return cls(ok=False, dry_run=dry_run, errors=[ImportProblem(line=line, code=code, message=message)])


class ImportProgress(_Model):
    stage: Stage
    done: int
    total: int | None = None
