"""A context packet's text: whole lines, in order of need, within a number of characters."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from erstwhile.domain.changes import describe_interval
from erstwhile.domain.facts import Fact, Version
from erstwhile.domain.quotes import NOT_FOUND
from erstwhile.domain.search.excerpts import excerpt, on_one_line
from erstwhile.domain.search.passages import Passage
from erstwhile.domain.search.terms import Sought
from erstwhile.domain.sources import Source
from erstwhile.domain.time import format_instant

_FACTS_SHARE = 0.6
"""Of the room, before evidence and passages have had their turn."""
_SHORTEST_EXCERPT = 60


class Citation(NamedTuple):
    text: str | None
    source: Source | None
    occurred_at: int | None
    not_found: bool = False
    """It is a quote, and its source does not hold it."""

    @property
    def line(self) -> str:
        notes = []
        if self.source:
            title = f' "{_shown(self.source.title)}"' if self.source.title else ""
            notes.append(f"source {_shown(self.source.key)}{title}")
        notes.append("undated" if self.occurred_at is None else f"occurred {format_instant(self.occurred_at)}")
        if self.not_found:
            notes.append(f"quote {NOT_FOUND}")
        return f"> ({', '.join(notes)}) {' '.join((self.text or '').split())}".rstrip()


class Candidate(NamedTuple):
    version: Version
    line: str
    is_asked_about: bool
    evidence: Sequence[Citation]


class Packet(NamedTuple):
    """`facts` and `sources` are those that the text shows, in its order."""

    text: str
    facts: list[Version]
    sources: list[Source]


def fact_line(fact: Fact, names: Mapping[str, str | None]) -> str:
    subject, predicate, other, value, qualifiers = fact.thing
    parts = [_shown(names.get(subject) or subject), _shown(predicate)]
    parts.append(_shown(names.get(other) or other) if other else _shown(value or "", 300))
    if qualifiers:
        parts.append(_shown(qualifiers, 200))
    parts.append(describe_interval(fact))
    if fact.confidence is not None:
        parts.append(f"confidence {fact.confidence:g}")
    return f"- {' '.join(parts)}"


def packed(
    sought: Sought, candidates: Sequence[Candidate], passages: Sequence[tuple[Source, Passage]], max_chars: int
) -> Packet:
    """Both lists come best first, and the facts that were asked about before the others."""
    used = -1  # The last line has no line break.
    facts: dict[int, list[Citation]] = {}
    shown: dict[Source, list[Passage]] = {}

    def fits(line: str, limit: float = max_chars, instead_of: str = "") -> bool:
        nonlocal used
        size = _size(line) - (_size(instead_of) if instead_of else 0)
        if used + size > limit:
            return False
        used += size
        return True

    def take_facts(limit: float) -> None:
        for index, candidate in enumerate(candidates):
            if index in facts:
                continue
            if not fits(candidate.line, max_chars if candidate.is_asked_about or not facts else limit):
                if facts or candidate.is_asked_about:
                    return
                continue
            facts[index] = []

    def take_evidence(depth: int) -> None:
        for index, taken in facts.items():
            for each in candidates[index].evidence[len(taken) : depth]:
                if not fits(f"  {each.line}"):
                    break
                taken.append(each)

    def take_passage(source: Source, passage: Passage, share: float) -> None:
        """If it needs more than this share of the room that is left, the best stretch of it that does not."""
        before = shown.get(source, [])
        line = _cited(source, before).line if before else ""
        room = int((max_chars - used) * share) - (len(" … ") if before else _size(_cited(source, []).line) + 1)
        if len(passage.text) > room >= _SHORTEST_EXCERPT:
            passage = excerpt(sought, passage, room - len("……"))
        if fits(_cited(source, [*before, passage]).line, used + (max_chars - used) * share, instead_of=line):
            shown[source] = [*before, passage]

    take_facts(max_chars * _FACTS_SHARE)
    for each in passages[:2]:
        take_passage(*each, share=0.5 if any(candidate.evidence for candidate in candidates) else 1)
    take_evidence(1)
    take_facts(max_chars)
    take_evidence(max((len(each.evidence) for each in candidates), default=0))
    for each in passages[2:]:
        take_passage(*each, share=1)

    order, cited = sorted(facts), [_cited(*each) for each in shown.items()]
    lines = [line for i in order for line in (candidates[i].line, *(f"  {each.line}" for each in facts[i]))]
    citations = [*(each for index in order for each in facts[index]), *cited]
    sources = {each.source.key: each.source for each in citations if each.source}
    text = "\n".join([*lines, *(each.line for each in cited)])
    return Packet(text, [candidates[index].version for index in order], list(sources.values()))


def _cited(source: Source, passages: Sequence[Passage]) -> Citation:
    return Citation(on_one_line(passages), source, source.occurred_at)


def _size(line: str) -> int:
    return len(line.encode("utf-16-le")) // 2 + 1  # JavaScript counts an emoji twice.


def _shown(text: str, limit: int = 120) -> str:
    """On one line, so that nobody's text can pass for a line of the packet."""
    line = " ".join(text.split())
    return line if len(line) <= limit else f"{line[: limit - 1]}…"
