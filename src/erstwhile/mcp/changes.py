"""The tool for the history of the record. The API's summaries speak in keys; a model needs names."""

from collections.abc import Callable
from datetime import datetime
from operator import attrgetter
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator

from erstwhile.client import AsyncClient, Change, EntityRef, Fact, wording
from erstwhile.client.wire import instant_text
from erstwhile.mcp import lookups
from erstwhile.mcp.reading import Paged, brief, heading
from erstwhile.mcp.tool import AS_OF, Answer

BEFORE_A_CHANGE = (
    "To see what was on record before a change, pass the exact as_of printed on its line to facts: "
    "never subtract a day, since changes can be seconds apart."
)

Kind = Literal["ASSERTED", "ENDED", "CORRECTED", "RETRACTED", "SUCCESSION", "MERGED"]

_MERGES = {"MERGED": (" into ", "the merge of"), "UNMERGED": (" from ", "the unmerging of")}
# The log has the same kinds for a fact that a merge moved as for one that was wrong.
_BY_A_MERGE = {
    "CORRECTED": ("MOVED", "nothing in it was wrong"),
    "RETRACTED": ("JOINED", "it stands, as part of a fact that says the same"),
    "ASSERTED": ("SEPARATED", "it was on record, as part of another fact"),
}
_key = attrgetter("key")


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
        about = await lookups.entities(client, self.as_of, self.entity)
        key = about[0].key if about else None
        predicate = self.predicate and await lookups.predicate(client, self.predicate, self.as_of)
        page = await client.changes(
            key,
            predicate,
            kinds=[self.kind] if self.kind else None,
            since=self.since,
            until=self.until,
            newest_first=self.newest_first,
            at=self.at,
            as_of=self.as_of,
        ).page(self.limit, after=self.after)
        which = f" of kind {self.kind}" if self.kind else ""
        which += wording.describe_filter(predicate, about) + wording.describe_period(self.since, self.until)
        if page.items:
            teller = _Teller(client)
            told = [await teller.line(change) for change in page.items]
            lines = heading(f"Changes{which}, {'newest' if self.newest_first else 'oldest'} first", told)
        else:
            lines = [await self.nothing(client, f"changes{which}", *about)]
            if (self.since or self.until) and (start := await client.record_start()) and (end := await client.head()):
                lines.append(f"All changes were recorded from {instant_text(start)} to {instant_text(end)}.")
        return self.answer(lines, page, entity=key, changes=[brief_change(change) for change in page.items])


class _Teller:
    def __init__(self, client: AsyncClient) -> None:
        self._client = client
        self._names: dict[tuple[str, datetime], str] = {}

    async def line(self, change: Change) -> str:
        kind, what, note = change.kind, _what(change.summary), None
        if kind in _MERGES:
            what = await self._pair(kind, what, change.just_before if kind == "MERGED" else change.recorded_at)
            note = "they are one and the same" if kind == "MERGED" else "they are not the same after all"
        elif change.before or change.after:
            what = await self._with_names(what, change)
            note = f"source {wording.describe_source(change.source)}" if change.source else None
        elif change.entity:
            is_itself = change.entity.key == what  # Otherwise it has been merged since.
            what = wording.describe_entity(change.entity) if is_itself else await self._name(what, change.recorded_at)
        elif change.source:
            what = wording.describe_source(change.source)
        if (cause := change.cause) and cause.kind in _MERGES:
            moment = change.just_before if cause.kind == "MERGED" else change.recorded_at
            note = f"by {_MERGES[cause.kind][1]} {await self._pair(cause.kind, _what(cause.summary), moment)}"
            kind, meaning = _BY_A_MERGE.get(kind, (kind, None))
            note += f": {meaning}" if meaning else ""
        parts = (f"{instant_text(change.recorded_at)} {kind} {what}".rstrip(), note, _advice(change.summary))
        return wording.describe_change(change.model_copy(update={"summary": "; ".join(filter(None, parts))}), AS_OF)

    async def _with_names(self, what: str, change: Change) -> str:
        """`what` is `FACT`, `FACT (was FACT)` or `FACT (was [INTERVAL])`."""
        now, joint, was = what.partition("] (was ")
        before = (change.before, change.just_before)
        now = await self._named(now, *((change.after, change.recorded_at) if change.after else before))
        return now + joint + (await self._named(was, *before) if was and was[0] != "[" else was)

    async def _named(self, text: str, fact: Fact | None, moment: datetime) -> str:
        if fact and not text.startswith(_triple(fact, _key)):  # An end of it has been merged since.
            fact = await self._client.fact(fact.key, as_of=moment)
        return text.replace(_triple(fact, _key), _triple(fact, wording.describe_entity), 1) if fact else text

    async def _pair(self, kind: str, keys: str, apart_at: datetime) -> str:
        """Named as they were while they were two."""
        joint = _MERGES[kind][0]
        return joint.join([await self._name(key, apart_at) for key in keys.split(joint)])

    async def _name(self, key: str, moment: datetime) -> str:
        if (key, moment) not in self._names:
            found = await self._client.entity(key, as_of=moment)
            self._names[key, moment] = wording.describe_entity(found) if found and found.key == key else key
        return self._names[key, moment]


def _what(summary: str) -> str:
    """A summary is `INSTANT KIND WHAT; for the graph before it, …`. That of a model has no WHAT."""
    return "".join(summary.removesuffix(f"; {_advice(summary)}").split(" ", 2)[2:])


def _advice(summary: str) -> str:
    _, found, rest = summary.rpartition("for the graph before it")
    return found and found + rest


def _triple(fact: Fact, shown: Callable[[EntityRef], str]) -> str:
    return f"{shown(fact.subject)} {fact.predicate} " + (f"{shown(fact.object)} " if fact.object else "")


def brief_change(change: Change) -> dict[str, Any]:
    """`as_of_before` is the API's `justBefore`, named for what to do with it."""
    kept = change.model_dump(include={"kind", "recorded_at", "occurred_at", "actor", "reason", "entity", "source"})
    sides = {side: fact and brief(fact) for side, fact in (("before", change.before), ("after", change.after))}
    return kept | {"as_of_before": change.just_before, "caused_by": change.cause and change.cause.kind} | sides
