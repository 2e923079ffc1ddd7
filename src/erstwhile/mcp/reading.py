"""What the tools that read share, and those that find things. Each docstring is what a model is told."""

from typing import Annotated, Any

from pydantic import Field

from erstwhile.client import AsyncClient, Entity, Fact, Page, wording
from erstwhile.mcp import lookups
from erstwhile.mcp.tool import Answer, Tool

OCCURRED = (
    '"occurred" is when the source said it, such as the date of a message: '
    "not when the fact became true, nor when it was recorded"
)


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


class Search(Paged):
    """Find entities, facts and source documents that hold any of these words, in any of their forms."""

    tool_name = "search"

    text: str
    """Plain words."""

    async def run(self, client: AsyncClient) -> Answer:
        page = await client.search(self.text, at=self.at, as_of=self.as_of).page(self.limit, after=self.after)
        words = wording.describe_value(self.text, 80)
        if page.items:
            told = [": ".join(wording.describe_hit(hit)) for hit in page.items]
            lines = heading(f"Matches for {words}, {self.view}", told)
        else:
            lines = [await self.nothing(client, f"matches for {words}")]
        hits = [hit.model_dump(exclude={"score"}) | {"fact": hit.fact and brief(hit.fact)} for hit in page.items]
        return self.answer(lines, page, hits=hits)


class Context(Read):
    __doc__ = f"""The facts and dated passages that bear on a question. A good first call when you do not know the
    entity. {OCCURRED}."""

    tool_name = "context"

    text: str
    """The question, in words."""
    about: Annotated[list[str], Field(max_length=10)] | None = None
    """Keys or names of entities whose facts should come first."""
    max_chars: Annotated[int, Field(ge=200, le=16_000)] = 4000

    async def run(self, client: AsyncClient) -> Answer:
        about = await lookups.entities(client, self.as_of, *self.about or ())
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
        start, end = await lookups.entities(client, self.as_of, self.from_entity, self.to_entity)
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


def heading(title: str, lines: list[str]) -> list[str]:
    """The lines under a title, which explains "occurred" if they use the word."""
    legend = f" ({OCCURRED})" if any("occurred " in line for line in lines) else ""
    return [f"{title}{legend}:", *lines]
