"""A source remembers how its file was read, so that the next one needs no flags."""

import shlex
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from erstwhile.domain.readings import UNREAD, FileReading
from erstwhile.transfer.importing.meaning.names import ERROR_COLUMN
from erstwhile.transfer.importing.options import ImportOptions

_REPLACING = {"replace", "missing"}
_OPENING = {"format", "encoding", "delimiter", "sheet", "columns"}
_NAMING = {"map", "set", "columns"}
_MEANING = {"map", "set", "prefix", "null", "ends", "date-order", "first-year", "timezone", "decimal"}


def applicable(given: ImportOptions, before: FileReading) -> FileReading:
    """An import that says what its columns mean takes no options, and what was found only if it says as before."""
    own = given.model_dump(include=_NAMING, exclude_defaults=True)
    if given.fresh or any(before.options.get(name) != said for name, said in own.items()):
        return UNREAD
    return before._replace(options={}) if own else before


def recalled(given: ImportOptions, before: FileReading, file: Path) -> dict[str, Any]:
    """The remembered options that an import is to add to its own."""
    own = given.model_dump(by_alias=True, exclude_unset=True).keys()
    names = _MEANING if _is_mended(file) else _MEANING | _OPENING | _REPLACING
    if given.occurred_at is None or own & _REPLACING:  # With no date, a file only adds to its source.
        names = names - _REPLACING
    return {name: value for name, value in before.options.items() if name in names - own}


def with_recalled(given: ImportOptions, more: Mapping[str, Any]) -> ImportOptions:
    return ImportOptions.model_validate({**more, **given.model_dump(by_alias=True, exclude_unset=True)})


def as_flags(options: Mapping[str, Any]) -> str:
    words = []
    for name, given in options.items():
        for value in given if isinstance(given, list) else [given]:
            words += [f"--{name}"] if value is True else [f"--{name}", str(value)]
    return shlex.join(words)


def to_remember(used: ImportOptions, found: Mapping[str, str], before: FileReading, file: Path) -> FileReading:
    """Rows that are added to a source between its exports leave the reading of those as it was."""
    said = used.model_dump(by_alias=True, exclude_defaults=True)
    options = {name: value for name, value in said.items() if name in _MEANING | _OPENING | _REPLACING}
    is_aside = before.options and not used.replaces and (not options or _REPLACING & before.options.keys())
    return (
        before if _is_mended(file) or (is_aside and not used.fresh) else FileReading(options, {**before.found, **found})
    )


def _is_mended(file: Path) -> bool:
    """Whether it is a file of refused rows, which has a form of its own and is never all that a source says."""
    with file.open("rb") as opened:
        return ERROR_COLUMN.encode() in opened.read(32)
