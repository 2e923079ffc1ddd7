"""The tool for what was true, and how sure its dates let one be."""

from datetime import UTC, datetime
from typing import Any, NamedTuple

from erstwhile.client import AsyncClient, Fact, Page, SourceRef, wording
from erstwhile.client.wire import instant_text
from erstwhile.domain.intervals import ALWAYS, Certainty, EndKind, Interval, readings
from erstwhile.domain.time import BEGINNING, FOREVER, WorldTime, parse_world_time
from erstwhile.mcp import lookups
from erstwhile.mcp.reading import Paged, brief, heading
from erstwhile.mcp.tool import Answer

EVIDENCE_SHOWN = 2
PREDICATES_SHOWN = 30
POSSIBLE_SHOWN = 10
FACTS_LOOKED_THROUGH = 200


class Facts(Paged):
    """What is or was true of an entity, and when. For "now" or "in 2023", set at. For "what did we know or believe
    at the time", set as_of. An end date is the moment at which the fact stopped being true. A year or a month means
    some time in it, so with at, facts that are uncertain or only possible then are marked: say so in your answer."""

    tool_name = "facts"

    entity: str | None = None
    """A key or a name. Facts that point at it are listed too."""
    predicate: str | None = None
    """Only this relation, spelt as an earlier answer spelt it. Omit if unsure."""
    quotes: bool = False
    """Also show the words in which each source said it."""

    async def run(self, client: AsyncClient) -> Answer:
        about = await lookups.entities(client, self.as_of, self.entity)
        key = about[0].key if about else None
        predicate = self.predicate and await lookups.predicate(client, self.predicate, self.as_of)
        listing = client.facts(key, predicate, evidence=EVIDENCE_SHOWN, at=self.at, as_of=self.as_of)
        page = await listing.page(self.limit, after=self.after)
        now = max(filter(None, (datetime.now(UTC), page.as_of)))  # This machine's clock may be behind the server's.
        at = parse_world_time(instant_text(now) if self.at == "now" else self.at or "any")
        which = wording.describe_filter(predicate, about)
        found = [_Judged.at(at, fact if self.quotes else _unquoted(fact)) for fact in page.items]
        if found:
            lines = heading(f"Facts{which}, {self.view}", [line for each in found for line in each.lines()])
        else:
            lines = [await self.nothing(client, f"facts{which}", *about)]
            lines += await self._elsewhere(client, key, predicate)
        possible, may_be_more = await self._possible(client, key, predicate, at, page)
        if possible:
            lines.append("Not known to be true then, but the dates leave it possible:")
            lines += [line for each in possible for line in each.lines()]
        if may_be_more:
            lines.append("Others may be possible then too: name an entity and a predicate to see them.")
        listed = {"facts": [each.brief() for each in found], "possible": [each.brief() for each in possible] or None}
        return self.answer(lines, page, entity=key, **listed)

    async def _possible(
        self, client: AsyncClient, key: str | None, predicate: str | None, at: WorldTime, page: Page[Fact]
    ) -> tuple[list["_Judged"], bool]:
        """Those that only the widest reading finds, told once, with the first page; and whether there may be more."""
        if self.at in (None, "any") or self.after:
            return [], False
        listing = client.facts(key, predicate, certainty="POSSIBLE", at=at.text, as_of=page.as_of)
        widest = await listing.page(FACTS_LOOKED_THROUGH)
        judged = (_Judged.at(at, fact) for fact in widest.items)
        possible = [each for each in judged if each.certainty is Certainty.POSSIBLE]
        return possible[:POSSIBLE_SHOWN], len(possible) > POSSIBLE_SHOWN or widest.next_cursor is not None

    async def _elsewhere(self, client: AsyncClient, key: str | None, predicate: str | None) -> list[str]:
        if self.at not in (None, "any") and await client.facts(key, predicate, as_of=self.as_of).first():
            return ["There are some at other times: omit at to see them."]
        if predicate is None:
            return []
        others = await client.facts(key, as_of=self.as_of).page(FACTS_LOOKED_THROUGH)
        used = sorted({wording.one_line(fact.predicate) for fact in others.items})[:PREDICATES_SHOWN]
        return [f"Predicates in use include: {', '.join(used)}."] if used else []


class _Judged(NamedTuple):
    fact: Fact
    certainty: Certainty = Certainty.CERTAIN
    """The narrowest reading of its dates by which it holds at the time asked for."""
    doubt: str | None = None

    @classmethod
    def at(cls, at: WorldTime, fact: Fact) -> "_Judged":
        start, until, first, last = (
            parse_world_time(text) if text else None
            for text in (fact.valid_from, fact.valid_until, fact.holds_from, fact.holds_until)
        )
        held = Interval(first.start if first else BEGINNING, last.start if last else FOREVER)
        certain = readings(held.start, start, EndKind(fact.end_kind), held.end, until).certain
        if held == ALWAYS or certain.holds_at(at):
            return cls(fact)
        doubts = [
            not start and at.start < held.start and "its start is unknown",
            start and start.is_coarse and at.start < start.end and f"it began some time in {start}",
            until and until.is_coarse and at.end > until.start and f"it ended some time in {until}",
            fact.end_kind == EndKind.UNKNOWN and "it ended at an unknown date",
        ]
        why = ", and ".join(each for each in doubts if isinstance(each, str)) or "its dates are unknown"
        if not held.holds_at(at):
            return cls(fact, Certainty.POSSIBLE, f"only possible: {why}")
        # Asked about all of the year in which it began, it was true in that year for sure.
        began_within = start and at.start <= start.start and start.end <= at.end
        return cls(fact, Certainty.STATED, f"{'true for a part of that time' if began_within else 'uncertain'}: {why}")

    def lines(self) -> list[str]:
        told = filter(None, map(wording.describe_evidence, self.fact.evidence or ()))
        doubt = f" ({self.doubt})" if self.doubt else ""
        return [wording.describe_fact(self.fact) + doubt, *(f"  {line}" for line in told)]

    def brief(self) -> dict[str, Any]:
        return brief(self.fact) | {"doubt": self.doubt}


def _unquoted(fact: Fact) -> Fact:
    """With only the source's key and the date of its evidence: quotes and titles would treble the answer."""
    evidence = [
        each.model_copy(update={"quote": None, "source": each.source and SourceRef(key=each.source.key)})
        for each in fact.evidence or ()
    ]
    return fact.model_copy(update={"evidence": evidence})
