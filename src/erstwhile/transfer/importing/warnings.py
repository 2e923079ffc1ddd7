"""Notes on a replacement that is allowed, and may still not be what was meant."""

from collections.abc import Iterable

from erstwhile.domain.errors import quoted
from erstwhile.service.read.view import View
from erstwhile.service.requests import Tally
from erstwhile.store.read import source_reads
from erstwhile.transfer.importing.advice import Advised
from erstwhile.transfer.importing.rows import listed


async def first_snapshot(view: View | None, source: str, predicates: Iterable[str]) -> list[str]:
    """`view` is None for a workspace that is yet to be made."""
    rivals = await source_reads.rivals(view, source, sorted(predicates)) if view else []
    if rivals is None:
        return []
    note = f"The source {quoted(source)} has no facts yet, so this is its first snapshot and replaces nothing."
    if rivals:
        note += f" The same predicates come from {listed(rivals)}."
        return [Advised.of(note, "source", "To continue one of those, give it as --source.", rivals)]
    return [note]


def withdrawn_past(tally: Tally) -> list[str]:
    if not tally.withdrawn_past:
        return []
    count = f"Withdrawn facts that had already ended: {tally.withdrawn_past:,}."
    advice = "If the file lists only what is current, use --missing end, which keeps the past."
    return [Advised.of(count, "missing", advice)]
