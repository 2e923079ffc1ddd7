"""The first few changes that an import makes to facts."""

from erstwhile.domain.changes import ChangeKind, describe
from erstwhile.domain.facts import Version
from erstwhile.domain.time import WORLD, format_instant
from erstwhile.domain.values import canonical
from erstwhile.service.read.view import View
from erstwhile.service.requests import Outcome
from erstwhile.store.read import fact_reads, log_reads
from erstwhile.transfer.importing.report import ImportChange, ImportReport

PREVIEW_LENGTH = 20
VALUE_LENGTH = 200
COUNTED = {
    ChangeKind.ASSERTED: "added",
    ChangeKind.CORRECTED: "corrected",
    ChangeKind.ENDED: "ended",
    ChangeKind.RETRACTED: "withdrawn",
}


async def add_preview(report: ImportReport, view: View, outcome: Outcome) -> None:
    """It has some of each kind, so that one withdrawal is not lost among additions."""
    if (stamp := outcome.stamp) is None:
        return
    found: list[tuple[str, Version]] = []
    kinds = {kind: word for kind, word in COUNTED.items() if outcome.tally.changes[kind]}
    for kind, word in kinds.items():
        only = log_reads.ChangeFilter(kinds=[kind], since=stamp, until=stamp)
        [changes] = await log_reads.change_pages(view, [None], only, "", PREVIEW_LENGTH // len(kinds))
        moment = stamp - 1 if kind is ChangeKind.RETRACTED else stamp
        versions = await fact_reads.versions(view, [(change.fact, moment) for change in changes if change.fact])
        found += [(word, version) for version in versions if version]
    entities = await view.entities(key for _, each in found for key in (each.subject, each.object))
    names = {entity.key: entity.names[-1].text or entity.key for entity in entities if entity and entity.names}
    report.preview = [f"{word} {describe(version.fact)}" for word, version in found]
    report.changes = [_change(word, version, names) for word, version in found]


def _change(outcome: str, version: Version, names: dict[str, str]) -> ImportChange:
    value, other = version.value, version.object
    holds_from, holds_until = (format_instant(at) if at in WORLD else None for at in (version.start, version.end))
    return ImportChange(
        outcome=outcome,
        subject=names.get(version.subject, version.subject),
        predicate=version.predicate,
        object=other and names.get(other, other),
        value=canonical(f"{value[:VALUE_LENGTH]}…") if value and len(value) > VALUE_LENGTH else value,
        qualifiers=version.qualifiers,
        valid_from=version.valid_from,
        valid_until=version.valid_until,
        holds_from=holds_from,
        holds_until=holds_until,
        end_kind=version.end_kind,
    )
