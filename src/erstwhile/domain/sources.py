"""Sources, and what it means for one to repeat, replace or withdraw what it said."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace

from erstwhile.domain.edits import SourceUpsert, kept
from erstwhile.domain.statements import DETAILS, Amendment, Assertion, Dating, Standing, StatementKind, Testimony, Words

_LASTING = (StatementKind.CORRECTION, StatementKind.RETRACTION)


@dataclass(frozen=True, slots=True)
class Source:
    key: str
    title: str | None = None
    uri: str | None = None
    text: str | None = None
    """None too where it was read without its text."""
    occurred_at: int | None = None
    recorded_at: int = field(default=0, compare=False)
    thread: str | None = None
    first_written: str | None = field(default=None, compare=False)
    """An id that orders it among the turns of its thread that have the same date."""


def upserted(present: Source | None, edit: SourceUpsert) -> Source:
    present = present or Source(edit.key)
    return replace(
        present,
        title=kept(edit.title, present.title),
        uri=kept(edit.uri, present.uri),
        text=kept(edit.text, present.text),
        occurred_at=kept(edit.occurred_at, present.occurred_at),
        thread=kept(edit.thread, present.thread),
    )


def gist(words: Words) -> Hashable:
    """What stays the same when a source repeats itself. The date is part of it only where it is the start."""
    date = None if words.valid_from else words.occurred_at
    return words.thing, words.valid_from, words.valid_until, words.end_unknown, date


def repeats(rows: Collection[Words], said: Words) -> bool:
    """A row with no date of its own repeats what was said with one, as a plain import says it."""
    return said in rows or (said.occurred_at is not None and said._replace(occurred_at=None) in rows)


def changed_parts(old: Words, new: Words) -> list[str]:
    return [part for part in ("valid_from", "valid_until", *DETAILS) if getattr(old, part) != getattr(new, part)]


def repeating(assertion: Assertion, earlier: Iterable[Testimony]) -> Testimony:
    """An assertion, under the corrections and retractions made of the `earlier` ones that it repeats.

    Ends are not passed on: said again after its end, an undated fact starts anew.
    """
    lasting = {each.id: each for testimony in earlier for each in testimony.amendments if each.kind in _LASTING}
    return _heeding(assertion, lasting.values()) if lasting else Testimony(assertion)


def replacing(old: Testimony, new: Assertion) -> Testimony:
    """`new` in the place of `old`: the same fact, amended as before but for the parts that the source has changed."""
    was = old.assertion
    parts = changed_parts(was.words, new.words)
    keeps_date = not was.words.valid_from and new.words.occurred_at in (None, was.words.occurred_at)
    new = replace(
        new,
        succeeds=was.line,
        since=(was.since or was.dating) if keeps_date else None,
        restated={**was.restated, **dict.fromkeys(parts, new.id)},
    )
    return _heeding(new, (each for each in old.amendments if not each.for_absence))


def _heeding(assertion: Assertion, amendments: Iterable[Amendment]) -> Testimony:
    ordered = tuple(sorted(amendments, key=lambda each: each.id))
    return Testimony(replace(assertion, heeds=tuple(each.id for each in ordered)), ordered)


def paired(old: Sequence[Words], new: Sequence[Words]) -> dict[int, int]:
    """By place, the old row that each new one replaces: of one thing, and alone in sharing a start, or else an end."""
    pairs: dict[int, int] = {}
    bounds: list[Callable[[Words], Hashable]] = [
        lambda words: (words.thing, words.valid_from, words.valid_until, words.end_unknown),
        lambda words: (words.thing, words.valid_from),
        lambda words: words.valid_until and (words.thing, words.valid_until),
    ]
    for shared in bounds:
        groups: dict[Hashable, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
        for side, (rows, taken) in enumerate([(old, set(pairs.values())), (new, set(pairs))]):
            for place, words in enumerate(rows):
                if place not in taken:
                    groups[shared(words)][side].append(place)
        pairs |= {news[0]: olds[0] for bound, (olds, news) in groups.items() if bound and len(olds) == len(news) == 1}
    return pairs


def withdrawing(testimonies: Iterable[Testimony], ids: Collection[str], source_date: int | None) -> list[Testimony]:
    """The testimonies of one fact, once the statements with these ids, all of one source, are withdrawn."""
    left = [
        Testimony(assertion, tuple(each for each in amendments if each.id not in ids))
        for assertion, amendments in testimonies
    ]
    carried = {each.id for one in left if one.assertion.id not in ids and one.counts for each in one.amendments}
    lines = {one.assertion.line for one in left if one.assertion.id in ids}
    result = []
    for testimony in left:
        assertion, amendments = testimony
        if assertion.standing is Standing.OUTDATED and assertion.line in lines:
            continue
        if assertion.id in ids and not assertion.withdrawn:
            alone = any(each.kind is StatementKind.CORRECTION and each.id not in carried for each in amendments)
            # Its date must outlast its source.
            dating = assertion.since or assertion.dating
            since = Dating(dating.date(assertion.source, lambda _: source_date), dating.recorded_at)
            assertion = replace(assertion, standing=Standing.CARRYING if alone else Standing.SPENT, since=since)
        if not assertion.withdrawn or testimony.has(*_LASTING):
            result.append(Testimony(assertion, amendments))
    return result
