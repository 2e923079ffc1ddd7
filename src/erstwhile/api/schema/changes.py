"""The log of changes, and rejections."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

import strawberry

from erstwhile.api.schema.cursors import NodeId, change_cursor, node_id, read_change_cursor
from erstwhile.api.schema.fields import field, holding
from erstwhile.api.schema.node import Node
from erstwhile.api.schema.paging import Connection, Pager
from erstwhile.api.schema.scalars import Instant, Json
from erstwhile.domain import changes
from erstwhile.domain.changes import ChangeKind
from erstwhile.domain.errors import ErrorCode
from erstwhile.domain.ids import is_id
from erstwhile.domain.intervals import Interval
from erstwhile.domain.time import ANY, BEGINNING, FOREVER, WorldTime
from erstwhile.service.read import log
from erstwhile.service.read.view import View
from erstwhile.store.read import fact_reads, log_reads
from erstwhile.store.read.log_reads import ChangeFilter, Family


@strawberry.type(description="One thing that a commit changed.")
class Change(Node):
    record: strawberry.Private[changes.Change]

    @classmethod
    async def by_ids(cls, view: View, ids: Sequence[str | None]) -> list[Self | None]:
        found = await log_reads.changes_by_id(view, filter(None, ids))
        return [cls(in_view=view, record=found[id]) if id in found else None for id in ids]

    @classmethod
    async def withdrawals(cls, view: View, keys: Sequence[str]) -> list[Self | None]:
        return [cls(in_view=view, record=each) if each else None for each in await log.withdrawals(view, keys)]

    @classmethod
    async def reread(cls, view: View, objects: Sequence[Self]) -> list[Self | None]:
        def is_held(change: changes.Change) -> bool:
            versions = (Interval(*trace[1:]) for trace in (change.before, change.after) if trace)
            return change.recorded_at <= view.stamp and (
                view.at == ANY or any(each.holds_at(view.at) for each in versions)
            )

        return [cls(in_view=view, record=each.record) if is_held(each.record) else None for each in objects]

    @classmethod
    async def fetch(cls, view: View, id: NodeId) -> Self | None:
        return (await cls.by_ids(view, [id.key]))[0] if is_id(id.key) else None

    def identify(self) -> str:
        return node_id("Change", self.record.id, self.in_view)

    @property
    def sides(self) -> tuple[tuple[str, int] | None, tuple[str, int] | None]:
        """Where to find the fact before and after: its key, and a moment."""
        key, stamp = self.record.fact or "", self.record.recorded_at
        return (key, stamp - 1) if self.record.before else None, (key, stamp) if self.record.after else None

    @field("What it did.")
    def kind(self) -> ChangeKind:
        return self.record.kind

    @field("The stamp of its commit. Pass as `asOf` to see the graph with this change.")
    def recorded_at(self) -> Instant:
        return Instant(self.record.recorded_at)

    @field("Pass as `asOf` to see the graph as it stood before this change.")
    def just_before(self) -> Instant:
        return Instant(self.record.recorded_at - 1)

    @field(
        "One line: the instant, the kind, the fact, its world interval at its own precision, and the `asOf` to see "
        "before it."
    )
    @staticmethod
    async def summary(view: View, parents: list[Change]) -> list[str]:
        wanted = [side for each in parents for side in each.sides if side]
        versions = zip(wanted, await fact_reads.versions(view, wanted), strict=True)
        facts = {side: version.fact for side, version in versions if version}
        told = await log.details(view, [each.record for each in parents])
        sides = [[facts.get(side) if side else None for side in each.sides] for each in parents]
        return [
            changes.summary(each.record, before, after, details)
            for each, (before, after), details in zip(parents, sides, told, strict=True)
        ]

    @field("What it altered of an entity, a source or a predicate: a phrase for each part. Long texts are cut.")
    @staticmethod
    async def details(view: View, parents: list[Change]) -> list[list[str]]:
        return await log.details(view, [each.record for each in parents])

    @field("When the statement or the source behind it happened, as its writer said.")
    def occurred_at(self) -> Instant | None:
        return None if self.record.occurred_at is None else Instant(self.record.occurred_at)

    @field("Who made the commit, or proposed it.")
    def actor(self) -> str | None:
        return self.record.actor

    @field("Who accepted the commit, if it was a proposal.")
    def accepted_by(self) -> str | None:
        return self.record.accepted_by

    @field("The reason given with the commit.")
    def reason(self) -> str | None:
        return self.record.reason

    @field("Whether its commit carried its own past `recordedAt`.")
    def backfilled(self) -> bool:
        return self.record.backfilled

    @field("Its place in the log. Pass as `after` to get the changes that follow, even those made later.")
    def cursor(self) -> str:
        return change_cursor(self.record.id)

    @holding("The fact as it stood before; null for a new one.")
    @staticmethod
    async def before(view: View, parents: list[Change]) -> list[Fact | None]:
        return await Fact.at_moments(view, [each.sides[0] for each in parents])

    @holding("The fact as it stood after; null for a retracted one.")
    @staticmethod
    async def after(view: View, parents: list[Change]) -> list[Fact | None]:
        return await Fact.at_moments(view, [each.sides[1] for each in parents])

    @holding("The entity that changed, or the subject of the fact that did.")
    @staticmethod
    async def entity(view: View, parents: list[Change]) -> list[Entity | None]:
        return await Entity.by_keys(view, (each.record.subject for each in parents))

    @holding("The source that changed, or that the statement came from. One retracted since is given as it was.")
    @staticmethod
    async def source(view: View, parents: list[Change]) -> list[Source | None]:
        records = (each.record for each in parents)
        at_commit = [(each.source, each.recorded_at) for each in records]
        found = await Source.cited(view, at_commit)
        if gone := [index for index, (key, _) in enumerate(at_commit) if key and not found[index]]:
            earlier = await Source.cited(view, [(at_commit[index][0], at_commit[index][1] - 1) for index in gone])
            for index, source in zip(gone, earlier, strict=True):
                found[index] = source
        return found

    @holding("For a derived change, the one that set it off.")
    @staticmethod
    async def cause(view: View, parents: list[Change]) -> list[Change | None]:
        return await Change.by_ids(view, [each.record.cause for each in parents])


def change_filter(
    view: View,
    predicate: str | None,
    kinds: list[ChangeKind] | None,
    since: WorldTime | None = None,
    until: WorldTime | None = None,
    recorded_after: WorldTime | None = None,
    *,
    newest_first: bool = False,
) -> ChangeFilter:
    now = view.session.now
    first = since.resolved(now).start if since else BEGINNING
    if recorded_after:
        first = max(first, recorded_after.resolved(now).end)
    return ChangeFilter(predicate, kinds, first, until.resolved(now).end - 1 if until else FOREVER, newest_first)


async def families(view: View, keys: Sequence[str] | None) -> list[Family]:
    if keys is None:
        return [None]
    found = await view.entities(keys)
    return [(entity.key, *entity.members) if entity else (key,) for key, entity in zip(keys, found, strict=True)]


async def change_connections(
    view: View, entities: Sequence[str] | None, filter: ChangeFilter, first: int, after: str | None
) -> list[Connection[Change]]:
    """One for each entity key; or, given None, one for the whole log."""
    position = after and read_change_cursor(after)
    pager = await Pager.open("changes", view, first, None if position else after, "")
    if position:
        pager = replace(pager, after=position, is_first_page=False)
    view = pager.view
    anchors = await families(view, entities)
    return pager.connections(
        await log_reads.change_pages(view, anchors, filter, pager.after, pager.limit),
        lambda record: Change(in_view=view, record=record),
        lambda record: record.id,
        lambda: log_reads.change_counts(view, anchors, filter),
    )


@strawberry.type(description="An edit that was refused, and kept so that nothing is lost.")
class Rejection:
    recorded_at: Instant = strawberry.field(description="When it was refused.")
    code: ErrorCode = strawberry.field(description="Why, for programs.")
    message: str = strawberry.field(description="Why, for people.")
    input: Json = strawberry.field(description="The edit, or the row of a file, as it was given.")


from erstwhile.api.schema.entities import Entity  # noqa: E402 (the types form a cycle)
from erstwhile.api.schema.facts import Fact  # noqa: E402
from erstwhile.api.schema.sources import Source  # noqa: E402
