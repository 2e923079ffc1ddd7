"""What an import can be told. The names are those of the command's flags and of the route's query parameters."""

import codecs
from collections.abc import Iterable
from typing import Literal, Self
from zoneinfo import ZoneInfo

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator

from erstwhile.domain.checks import MAX_KEY_LENGTH, is_key
from erstwhile.domain.errors import BadInput, quoted
from erstwhile.domain.time import parse_instant
from erstwhile.transfer.importing.advice import Advised, said
from erstwhile.transfer.importing.cells.dates import DateOrder, DateStyle, read_instant
from erstwhile.transfer.importing.cells.numbers import DecimalMark

Format = Literal["csv", "tsv", "json", "jsonl", "xlsx", "ntriples", "nquads", "turtle"]
REPEATABLE = ("map", "set", "prefix", "null")


class ImportOptions(BaseModel):
    model_config = ConfigDict(alias_generator=lambda name: name.replace("_", "-"), extra="forbid", frozen=True)

    source: str | None = Field(None, description="The source's key. By default, the file's name.")
    replace: bool = Field(False, description="The file is all that the source says now.")
    missing: Literal["retract", "end"] | None = Field(
        None, description="Whether a row that has vanished was never so, or has ended. Implies `replace`."
    )
    occurred_at: str | None = Field(None, description="The day or instant at which the file was true.")
    recorded_at: str | None = Field(None, description="Backfill: the past instant at which to record the commit.")
    reason: str | None = Field(None, description="Why, kept with the commit.")
    dry_run: bool = Field(False, description="Say what would change, and write nothing.")
    skip_bad: bool = Field(False, description="Load the good rows, and keep the others in `rejections`.")
    force: bool = Field(False, description="Replace even if most of the source would go.")
    if_digest: str | None = Field(None, description="The `digest` of a dry run: make those very changes, or none.")
    fresh: bool = Field(False, description="Do not read the file as the source's last one was read.")

    format: Format | None = Field(None, description="By default, told from the content.")
    filename: str | None = Field(None, description="The file's name, which is the default source.")
    encoding: str | None = Field(None, description="The text encoding, such as `cp1251`.")
    delimiter: str | None = Field(None, description="The character between cells, or `tab`.")
    sheet: str | None = Field(None, description="The sheet of a workbook, or the path to a list in a JSON object.")
    columns: str | None = Field(None, description="Column names, comma-separated, for a file with no header.")
    map: list[str] = Field([], description="`COLUMN=TARGET`: what a column means.")
    set: list[str] = Field([], description="`FIELD=TEXT`: as if a column had that text in every row.")
    prefix: list[str] = Field([], description="`COLUMN=TEXT`: text to put before each key in a column.")
    null: list[str] = Field([], description="Text that stands for an empty cell.")
    ends: Literal["exclusive", "inclusive"] | None = Field(
        None, description="With `inclusive`, an end is the last year, month or day in which its row holds."
    )
    date_order: DateOrder | None = Field(None, description="How to read 03/04/2024.")
    first_year: int | None = Field(None, ge=1, le=9900, description="The earliest year that two digits can mean.")
    timezone: str | None = Field(None, description="The zone of times with no offset, such as `Europe/Paris`.")
    decimal: DecimalMark | None = Field(None, description="The decimal mark in numbers.")

    @classmethod
    def from_query(cls, parameters: Iterable[tuple[str, str]]) -> Self:
        given: dict[str, object] = {}
        lists: dict[str, list[str]] = {}
        for name, value in parameters:
            if name in REPEATABLE:
                lists.setdefault(name, []).append(value)
            elif name in given:
                raise BadInput(f"The option {quoted(name)} is given twice.")
            else:
                given[name] = value or (
                    "true" if name in ("replace", "dry-run", "skip-bad", "force", "fresh") else value
                )
        try:
            return cls.model_validate(given | lists)
        except ValidationError as error:
            reasons = list(_explained(error))
            raise BadInput(reasons[0] if len(reasons) == 1 else " ".join(reasons)) from None

    @field_validator("missing", "format", "ends", "date_order", "decimal", mode="before")
    @classmethod
    def _in_any_case(cls, word: object) -> object:
        return word.lower() if isinstance(word, str) else word

    @field_validator("source")
    @classmethod
    def _a_key(cls, key: str) -> str:
        if not is_key(key):
            raise ValueError(f"A key has 1 to {MAX_KEY_LENGTH} characters, and no control characters.")
        return key

    @field_validator("recorded_at")
    @classmethod
    def _an_instant(cls, text: str) -> str:
        parse_instant(text)
        return text

    @field_validator("encoding")
    @classmethod
    def _a_text_encoding(cls, name: str) -> str:
        try:
            "a".encode(name)
        except (LookupError, ValueError):
            raise ValueError(f"{quoted(name)} is not a text encoding. Try utf-8, cp1252 or shift_jis.") from None
        return codecs.lookup(name).name

    @field_validator("delimiter")
    @classmethod
    def _one_character(cls, text: str) -> str:
        text = "\t" if text.lower() in ("tab", "\\t") else text
        if len(text) != 1 or text in '"\r\n':
            raise ValueError('Give one character other than a quote, or "tab".')
        return text

    @field_validator("timezone")
    @classmethod
    def _a_zone(cls, name: str) -> str:
        try:
            ZoneInfo(name)
        except (KeyError, ValueError, OSError):
            raise ValueError(f"{quoted(name)} is not a time zone. Write one such as UTC or Europe/Paris.") from None
        return name

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.replaces and self.source is None:
            message = "--replace and --missing need --source, to name the source that the file replaces."
            raise ValueError(Advised.worded(message, "Name the source that the file replaces.", "source"))
        try:
            _ = self.occurred_instant
        except BadInput as error:
            raise ValueError(_of_option("occurred-at", said(error))) from None
        return self

    @property
    def replaces(self) -> bool:
        return self.replace or self.missing is not None

    @property
    def date_style(self) -> DateStyle:
        return DateStyle(self.date_order, self.first_year, self.timezone)

    @property
    def occurred_instant(self) -> int | None:
        return None if self.occurred_at is None else read_instant(self.occurred_at, self.date_style)


def _explained(error: ValidationError) -> Iterable[str]:
    for problem in error.errors():
        reason = problem["msg"].removeprefix("Value error, ").rstrip(".") + "."
        if problem["type"] == "extra_forbidden":
            known = ", ".join(str(field.alias) for field in ImportOptions.model_fields.values())
            yield f"There is no option {quoted(str(problem['loc'][0]))}. The options are: {known}."
        else:
            yield _of_option(str(problem["loc"][0]), reason) if problem["loc"] else said(problem["ctx"]["error"])


def _of_option(name: str, reason: str) -> str:
    cause, option = (reason.cause, reason.option) if isinstance(reason, Advised) else (reason, name)
    return Advised.worded(f"--{name}: {reason}", cause, option)
