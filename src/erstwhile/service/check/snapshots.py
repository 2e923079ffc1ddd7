"""The remembered dates of snapshots: each is of a source on record, and none that a statement relies on is lost."""

from erstwhile.domain.time import format_instant, parse_instant
from erstwhile.service.check.problems import Problem, Rule, reading
from erstwhile.store.check_reads import Record


async def snapshot_problems(record: Record) -> list[Problem]:
    dates, ends = await record.snapshots()
    problems: list[Problem] = []
    remembered = set()
    for source, date, is_orphan in dates:
        with reading(name := f"snapshot {date} of {source}", problems):
            remembered.add((source, parse_instant(date)))
            if is_orphan:
                problems.append(Problem(Rule.ENDS, name, "Its source is not on record."))
    for source, end in ends:
        with reading(name := f"source {source}", problems):
            if (source, end) not in remembered:
                message = f"Its snapshot of {format_instant(end)} left rows out, but that date is not remembered."
                problems.append(Problem(Rule.DERIVATION, name, message))
    return problems
