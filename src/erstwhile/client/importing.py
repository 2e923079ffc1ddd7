"""Importing a file: what is sent to `POST /import`, and what its answer means."""

from collections.abc import AsyncIterator, Mapping, Sequence
from datetime import date
from io import BytesIO
from os import PathLike
from pathlib import Path
from typing import IO, Any, Literal, TypeAlias, TypedDict

import anyio
import httpx
from pydantic import ValidationError

from erstwhile.client.endpoint import AWAY
from erstwhile.client.errors import Refused, RequestError, Unavailable
from erstwhile.client.models import Instant, Model, UserError

File: TypeAlias = str | PathLike[str] | bytes
"""A path, or the content."""

_CHUNK = 2**18


class ImportOptions(TypedDict, total=False):
    """The flags of `erstwhile import`."""

    source: str
    replace: bool
    missing: Literal["retract", "end"]
    occurred_at: str | date
    recorded_at: str | date
    reason: str
    dry_run: bool
    if_digest: str
    skip_bad: bool
    force: bool
    fresh: bool
    format: str
    filename: str
    encoding: str
    delimiter: str
    sheet: str
    columns: str
    map: Mapping[str, str]
    set: Mapping[str, str]
    prefix: Mapping[str, str]
    null: Sequence[str]
    ends: Literal["exclusive", "inclusive"]
    date_order: Literal["dmy", "mdy", "ymd"]
    first_year: int
    timezone: str
    decimal: Literal["point", "comma"]


class ImportProblem(Model):
    line: int | None = None
    column: str | None = None
    code: str
    message: str


class ImportSummary(Model):
    rows: int
    added: int
    corrected: int
    ended: int
    withdrawn: int
    unchanged: int
    refused: int
    entities_created: int
    entities_updated: int


class ImportResult(Model):
    ok: bool
    dry_run: bool
    recorded_at: Instant | None = None
    proposal: str | None = None
    digest: str | None = None
    source: str | None = None
    summary: ImportSummary
    notes: list[str]
    preview: list[str]
    errors: list[ImportProblem]
    """The rows that `skip_bad` left out."""


def parameters(options: Mapping[str, Any]) -> list[tuple[str, str]]:
    found = []
    for name, given in options.items():
        if isinstance(given, Mapping):
            given = [f"{left}={right}" for left, right in given.items()]
        for value in given if isinstance(given, list | tuple) else [given]:
            if value is not None and value is not False:
                found.append((name.replace("_", "-"), "true" if value is True else _text(value)))
    return found


def upload(file: File, options: Mapping[str, Any]) -> tuple[IO[bytes], dict[str, Any]]:
    """The open file, and the request's other arguments. An import takes as long as it takes."""
    named = {} if isinstance(file, bytes) else {"filename": Path(file).name}
    body = BytesIO(file) if isinstance(file, bytes) else Path(file).open("rb")  # noqa: SIM115 (the caller closes it)
    headers = {"Content-Type": "application/octet-stream"}
    return body, {"params": tuple(parameters(named | dict(options))), "headers": headers, "timeout": None}


async def chunks(body: IO[bytes]) -> AsyncIterator[bytes]:
    while chunk := await anyio.wrap_file(body).read(_CHUNK):
        yield chunk


def result(answer: httpx.Response) -> ImportResult:
    try:
        report = ImportResult.model_validate_json(answer.content)
    except ValidationError:
        report = None
    if report and report.ok:
        return report
    if report and answer.status_code in (413, 422):
        raise Refused([_located(problem) for problem in report.errors])
    try:
        reason = str(answer.json()["errors"][0]["message"])
    except (ValueError, LookupError, TypeError):
        reason = f"The server answered {answer.status_code} {answer.reason_phrase}."
    raise Unavailable(reason) if answer.status_code in AWAY else RequestError(reason, answer.status_code)


def unanswered(error: httpx.RequestError) -> Unavailable:
    return Unavailable(f"No answer came ({str(error) or type(error).__name__}). The import is either whole or absent.")


def _located(problem: ImportProblem) -> UserError:
    place = [str(part) for part in (problem.line, problem.column) if part is not None]
    message = f"Line {', column '.join(place)}: {problem.message}" if place else problem.message
    return UserError(code=problem.code, field=place, message=message)


def _text(value: object) -> str:
    return value.isoformat() if isinstance(value, date) else str(value)
