"""The tools that read. Each docstring is what a model is told."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from erstwhile.client import AsyncClient, Change, Entity, Fact, Page, SourceRef, wording
from erstwhile.client.wire import instant_text
from erstwhile.mcp.tool import AS_OF, Answer, Tool

BEFORE_A_CHANGE = (
    "To see what was on record before a change, pass the exact as_of printed on its line to facts: "
    "never subtract a day, since changes can be seconds apart."
)
EVIDENCE_SHOWN = 2
PREDICATES_SHOWN = 30

Kind = Literal["ASSERTED", "ENDED", "CORRECTED", "RETRACTED", "SUCCESSION", "MERGED"]


class Read(Tool):
    at: str | None = None
    """When in the world: "2024", "2024-08", "2024-08-15", or "now" for what is true today. Omit for all times."""
    as_of: str | None = None
    """Only for what we knew or believed earlier: an instant such as "2026-01-15T09:30:00.000Z". Omit for today."""

    @property
    def view(self) -> str:
        return wording.describe_view(self.at, self.as_of)

    async def nothing(self, client: AsyncClient, what: str, *about: Entity) -> str:
        """Says which view was empty, and whether that is because the record had not begun."""
        starts = [("The record", await client.record_start())]
        if self.as_of:
            starts += [(f"The record of {wording.name_of(e)}", await client.record_start(e.key)) for e in about]
        early = wording.too_early(self.as_of, starts)
        advice = " Use that as_of or a later one; for a time in the world, use at." if early and starts[0][1] else ""
        return f"No {what}, {self.view}." + (f" {early}{advice}" if early else "")


class Paged(Read):
    limit: Annotated[int, Field(ge=1, le=100)] = 20
    after: str | None = None
    """The cursor printed at the end of the previous page."""

    def answer(self, lines: list[str], page: Page[Any], **content: Any) -> Answer:
        if page.next_cursor:
            lines.append(
                f'There are more: call {self.tool_name} with the same arguments and after="{page.next_cursor}"'
            )
        view = {"at": self.at or "any", "as_of": page.as_of}
        return Answer(lines, {**view, **content, "next_cursor": page.next_cursor})


class FindEntity(Paged):
    """Find a person, organisation or other thing by name, and get its key. The other tools take a key or a name."""

    tool_name = "entity"

    name: str
    """A name, a part of one, or a key."""

    async def run(self, client: AsyncClient) -> Answer:
        view = client.view(at=self.at, as_of=self.as_of)
        page = await view.search(self.name, kinds=["ENTITY"]).page(self.limit, after=self.after)
        keyed = await view.entity(self.name)
        found = [hit.entity for hit in page.items if hit.entity and hit.entity != keyed]
        if keyed and not self.after:
            found.insert(0, keyed)
        name = wording.describe_value(self.name, 80)
        if not found:
            return self.answer([await self.nothing(client, f"entity matches {name}")], page, entities=[])
        lines = [f"Entities matching {name}, best first:", *map(wording.describe_entity_fully, found)]
        return self.answer(lines, page, entities=found)


class Facts(Paged):
    """What is or was true of an entity, and when. For "now" or "in 2023", set at. For "what did we know or believe
    at the time", set as_of. An end date is the moment at which the fact stopped being true."""

    tool_name = "facts"

    entity: str | None = None
    """A key or a name. Facts that point at it are listed too."""
    predicate: str | None = None
    """Only this relation, spelt as an earlier answer spelt it. Omit if unsure."""
    quotes: bool = False
    """Also show the words in which each source said it."""

    async def run(self, client: AsyncClient) -> Answer:
        about = await _resolved(client, self.as_of, self.entity)
        key = about[0].key if about else None
        listing = client.facts(key, self.predicate, evidence=EVIDENCE_SHOWN, at=self.at, as_of=self.as_of)
        page = await listing.page(self.limit, after=self.after)
        which = wording.describe_filter(self.predicate, about)
        found = page.items if self.quotes else [_unquoted(fact) for fact in page.items]
        if found:
            lines = [f"Facts{which}, {self.view}:", *(line for fact in found for line in _with_evidence(fact))]
        else:
            lines = [await self.nothing(client, f"facts{which}", *about), *await self._elsewhere(client, key)]
        return self.answer(lines, page, entity=key, facts=[brief(fact) for fact in found])

    async def _elsewhere(self, client: AsyncClient, key: str | None) -> list[str]:
        if self.at not in (None, "any") and await client.facts(key, self.predicate, as_of=self.as_of).first():
            return ["There are some at other times: omit at to see them."]
        if self.predicate is None:
            return []
        others = await client.facts(key, as_of=self.as_of).page(200)
        used = sorted({wording.one_line(fact.predicate) for fact in others.items})[:PREDICATES_SHOWN]
        return [f"Predicates in use include: {', '.join(used)}."] if used else []


class Changes(Paged):
    __doc__ = f"""When we learned, ended, corrected or retracted facts: the history of the record, oldest first.
    {BEFORE_A_CHANGE}"""

    tool_name = "changes"

    entity: str | None = None
    """A key or a name. Omit for every entity."""
    predicate: str | None = None
    """Only this relation. Omit if unsure."""
    kind: Annotated[Kind, BeforeValidator(lambda given: str(given).upper())] | None = None
    """Only this kind of change."""
    since: str | None = None
    """Recorded on or after this day ("2026-01-15", UTC) or instant. This is not when it happened in the world."""
    until: str | None = None
    """Recorded on or before this day or instant."""
    newest_first: bool = False

    async def run(self, client: AsyncClient) -> Answer:
        about = await _resolved(client, self.as_of, self.entity)
        key = about[0].key if about else None
        page = await client.changes(
            key,
            self.predicate,
            kinds=[self.kind] if self.kind else None,
            since=self.since,
            until=self.until,
            newest_first=self.newest_first,
            at=self.at,
            as_of=self.as_of,
        ).page(self.limit, after=self.after)
        which = f" of kind {self.kind}" if self.kind else ""
        which += wording.describe_filter(self.predicate, about) + wording.describe_period(self.since, self.until)
        if page.items:
            lines = [f"Changes{which}, {'newest' if self.newest_first else 'oldest'} first:"]
            lines += [wording.describe_change(change, AS_OF) for change in page.items]
        else:
            lines = [await self.nothing(client, f"changes{which}", *about)]
            if (self.since or self.until) and (start := await client.record_start()) and (end := await client.head()):
                lines.append(f"All changes were recorded from {instant_text(start)} to {instant_text(end)}.")
        return self.answer(lines, page, entity=key, changes=[brief_change(change) for change in page.items])


class Search(Paged):
    """Find entities, facts and source documents that hold any of these words."""

    tool_name = "search"

    text: str
    """Plain words."""

    async def run(self, client: AsyncClient) -> Answer:
        page = await client.search(self.text, at=self.at, as_of=self.as_of).page(self.limit, after=self.after)
        words = wording.describe_value(self.text, 80)
        if page.items:
            lines = [f"Matches for {words}, {self.view}:", *(": ".join(wording.describe_hit(h)) for h in page.items)]
        else:
            lines = [await self.nothing(client, f"matches for {words}")]
        hits = [hit.model_dump(exclude={"score"}) | {"fact": hit.fact and brief(hit.fact)} for hit in page.items]
        return self.answer(lines, page, hits=hits)


class Context(Read):
    """The facts and dated passages that bear on a question. A good first call when you do not know the entity."""

    tool_name = "context"

    text: str
    """The question, in words."""
    about: Annotated[list[str], Field(max_length=10)] | None = None
    """Keys or names of entities whose facts should come first."""
    max_chars: Annotated[int, Field(ge=200, le=16_000)] = 4000

    async def run(self, client: AsyncClient) -> Answer:
        about = await _resolved(client, self.as_of, *self.about or ())
        packet = await client.context(
            self.text, about=[e.key for e in about] or None, max_chars=self.max_chars, at=self.at, as_of=self.as_of
        )
        text = packet.text if packet.facts or packet.sources else await self.nothing(client, "context", *about)
        return Answer([text], {"facts": [brief(fact) for fact in packet.facts], "sources": packet.sources})


class Paths(Read):
    """How two entities are connected: the shortest chains of facts that were all true at one same time."""

    tool_name = "paths"

    from_entity: str
    """A key or a name."""
    to_entity: str
    """A key or a name."""
    max_hops: Annotated[int, Field(ge=1, le=6)] = 4
    limit: Annotated[int, Field(ge=1, le=20)] = 5

    async def run(self, client: AsyncClient) -> Answer:
        start, end = await _resolved(client, self.as_of, self.from_entity, self.to_entity)
        found = await client.paths(
            start.key, end.key, max_hops=self.max_hops, limit=self.limit, at=self.at, as_of=self.as_of
        )
        which = f"from {wording.describe_entity(start)} to {wording.describe_entity(end)}"
        if found.nodes:
            lines = [f"Paths {which}, {self.view}:", *(s for path in found.nodes for s in wording.describe_path(path))]
        else:
            lines = [await self.nothing(client, f"path of up to {self.max_hops} steps {which}", start, end)]
        if found.truncated:
            lines.append("There may be more: raise limit, or set at to narrow the search.")
        paths = [path.model_dump() | {"facts": [brief(fact) for fact in path.facts]} for path in found.nodes]
        return Answer(lines, {"paths": paths, "truncated": found.truncated})


def brief(fact: Fact) -> dict[str, Any]:
    left_out: Any = {"holds_from": True, "holds_until": True, "evidence": {"__all__": {"recorded_at"}}}
    return fact.model_dump(exclude=left_out)


def brief_change(change: Change) -> dict[str, Any]:
    """`as_of_before` is the API's `justBefore`, named for what to do with it."""
    kept = change.model_dump(include={"kind", "recorded_at", "occurred_at", "actor", "reason", "entity", "source"})
    sides = {side: fact and brief(fact) for side, fact in (("before", change.before), ("after", change.after))}
    return kept | {"as_of_before": change.just_before} | sides


def _unquoted(fact: Fact) -> Fact:
    """With only the source's key and the date of its evidence: quotes and titles would treble the answer."""
    evidence = [
        each.model_copy(update={"quote": None, "source": each.source and SourceRef(key=each.source.key)})
        for each in fact.evidence or ()
    ]
    return fact.model_copy(update={"evidence": evidence})


def _with_evidence(fact: Fact) -> list[str]:
    told = filter(None, map(wording.describe_evidence, fact.evidence or ()))
    return [wording.describe_fact(fact), *(f"  {line}" for line in told)]


async def _resolved(client: AsyncClient, as_of: str | None, *names: str | None) -> list[Entity]:
    return [await client.resolve(name, as_of=as_of) for name in names if name is not None]
