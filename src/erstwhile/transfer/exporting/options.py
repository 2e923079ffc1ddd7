"""What can be asked of an export. The command line reads this too, so it imports little."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Self

from erstwhile.domain.errors import BadInput, quoted
from erstwhile.domain.time import WorldTime, parse_record_time, parse_world_time


class FileType(NamedTuple):
    suffix: str
    media_type: str


FORMATS = {
    "csv": FileType(".csv", "text/csv; charset=utf-8"),
    "jsonl": FileType(".jsonl", "application/x-ndjson"),
    "graphml": FileType(".graphml", "application/graphml+xml"),
    "gexf": FileType(".gexf", "application/gexf+xml"),
    "nquads": FileType(".nq", "application/n-quads"),
}
_PARAMETERS = ("format", "at", "as-of", "bom", "base")
_IRI = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:(?:[\w.~:/?#@!$&'()*+,;=-]|%[0-9A-Fa-f]{2})*[/:#]")


@dataclass(frozen=True, slots=True)
class ExportOptions:
    format: str
    at: WorldTime
    as_of: WorldTime
    bom: bool
    base: str | None

    @classmethod
    def from_query(cls, parameters: Iterable[tuple[str, str]]) -> Self:
        given = {"as-of" if name == "asOf" else name: value for name, value in parameters}
        if unknown := given.keys() - _PARAMETERS:
            raise BadInput(f"{quoted(min(unknown))} is not an option of an export. Use {', '.join(_PARAMETERS)}.")
        format, bom, base = given.get("format", "csv"), given.get("bom", "false"), given.get("base")
        if format not in FORMATS:
            raise BadInput(f"{quoted(format)} is not a format. Use one of {', '.join(FORMATS)}.")
        if bom not in ("true", "false"):
            raise BadInput(f"`bom` is true or false, not {quoted(bom)}.")
        if bom == "true" and format != "csv":
            raise BadInput("`bom` is only for the csv format.")
        if base is not None and format != "nquads":
            raise BadInput("`base` is only for the nquads format.")
        if base is not None and (not _IRI.fullmatch(base) or base.count("#") > 1):
            raise BadInput(f'`base` is an IRI that ends in /, # or :, like "https://example.org/", not {quoted(base)}.')
        at, as_of = parse_world_time(given.get("at", "any")), parse_record_time(given.get("as-of", "now"))
        return cls(format, at, as_of, bom == "true", base)
