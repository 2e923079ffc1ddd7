"""What every format says of a fact, under the same names."""

from collections.abc import Iterator
from typing import Any

from erstwhile.domain.facts import Version
from erstwhile.domain.intervals import EndKind
from erstwhile.domain.time import WORLD, format_instant, parse_world_time
from erstwhile.domain.values import decoded
from erstwhile.store.read.export_reads import Citation


def fact_properties(version: Version, cited: Citation) -> dict[str, Any]:
    """Each is text or None, but for `confidence`. `qualifiers` is JSON."""
    fact = version.fact
    return {
        "valid_from": fact.valid_from.text if fact.valid_from else None,
        "valid_until": fact.valid_until.text if fact.valid_until else None,
        "end_kind": fact.end_kind.value,
        "holds_from": instant_text(fact.start),
        "holds_until": instant_text(fact.end),
        "qualifiers": fact.thing.qualifiers,
        "confidence": fact.confidence,
        "source": cited.source,
        "quote": cited.quote,
        "occurred_at": instant_text(cited.occurred_at),
        "recorded_at": format_instant(version.recorded_at),
    }


def restated(row: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """The rows of an import that bring back the fact with these properties."""
    start, end, is_unknown = row.get("holds_from"), row.get("holds_until"), row["end_kind"] == EndKind.UNKNOWN
    # An undated start and an end of unknown date are each the date of a statement, so a row can give only one of them.
    is_undated = row.get("valid_from") is None
    if start is None and end is None:
        yield row | {"timeless": True, "end_unknown": is_unknown or None}
    elif not is_unknown:
        yield row | {"occurred_at": start} if is_undated else row
    else:
        if is_undated and not (start and end and parse_world_time(start) >= parse_world_time(end)):
            yield row | {"occurred_at": start}
        yield row | {"end_unknown": True, "occurred_at": end}


def instant_text(moment: int | None) -> str | None:
    return format_instant(moment) if moment is not None and moment in WORLD else None


def value_type(value: str | None) -> str:
    if value is None:
        return "entity"
    return {'"': "string", "t": "boolean", "f": "boolean", "[": "json", "{": "json"}.get(value[0], "number")


def value_text(value: str) -> str:
    """A string as itself, and anything else as JSON."""
    return str(decoded(value)) if value[0] == '"' else value
