"""Subscription.changes: a place in the stored log, which moves as its reader does."""

from __future__ import annotations

from collections.abc import AsyncGenerator
from dataclasses import dataclass, replace
from typing import Annotated, Any

import strawberry

from erstwhile.api.engine.api import Arguments
from erstwhile.api.schema import filters
from erstwhile.api.schema.changes import Change, change_filter, families
from erstwhile.api.schema.cursors import change_cursor, read_change_cursor, read_page_cursor
from erstwhile.api.schema.fields import about
from erstwhile.api.schema.scalars import RecordTime
from erstwhile.domain.changes import ChangeKind
from erstwhile.domain.errors import BadInput, quoted
from erstwhile.domain.ids import id_ceiling, is_id, stamp_of
from erstwhile.domain.time import NOW, WorldTime, as_of_instant
from erstwhile.domain.values import checked_text
from erstwhile.service.caller import Session
from erstwhile.service.read.view import View
from erstwhile.store.read import log_reads

After = Annotated[str | None, about("The `cursor` of the last change that was seen, or an `endCursor` of `changes`.")]
RecordedAfter = Annotated[
    RecordTime | None, about("Start with the changes recorded later than this, such as a query's `extensions.asOf`.")
]
At = Annotated[WorldTime | None, about("Only the changes whose before or after holds then. Their fields inherit it.")]
AsOf = Annotated[RecordTime | None, about("Replay the log as it stood then, and end. Its changes' fields inherit it.")]


@strawberry.type(description="Streams, over graphql-transport-ws or server-sent events.")
class Subscription:
    @strawberry.subscription(  # type: ignore[untyped-decorator]
        description="Every change after the cursor (or from now on), in order, once; resumes across a reconnect or a "
        "restart."
    )
    async def changes(
        self,
        after: After = strawberry.UNSET,
        entity: filters.ByEntity = strawberry.UNSET,
        predicate: filters.ByPredicate = strawberry.UNSET,
        kinds: filters.Kinds = strawberry.UNSET,
        recorded_after: RecordedAfter = strawberry.UNSET,
        at: At = strawberry.UNSET,
        as_of: AsOf = strawberry.UNSET,
    ) -> AsyncGenerator[Change, None]:
        raise NotImplementedError("The engine gives these arguments to a Feed.")
        yield


@dataclass(frozen=True, slots=True)
class Feed:
    """What a subscriber asked for."""

    after: str | None = None
    entity: str | None = None
    predicate: str | None = None
    kinds: list[ChangeKind] | None = None
    recorded_after: WorldTime | None = None
    at: WorldTime | None = None
    as_of: WorldTime | None = None
    start: str = ""

    @property
    def ends(self) -> bool:
        return self.as_of is not None

    def cursor(self, position: str) -> str:
        return change_cursor(position)

    @classmethod
    async def open(cls, session: Session, arguments: Arguments, resume_from: str | None) -> Feed:
        """With its "now" settled, and where it starts."""
        asked = cls(**(arguments | {"after": resume_from} if resume_from else arguments))
        for text in filter(None, (asked.entity, asked.predicate)):
            checked_text(text)
        view = await session.view()
        starts = [] if asked.after is None else [await _position(asked.after, view)]
        if asked.recorded_after:
            moment = as_of_instant(asked.recorded_after, session.now)
            starts.append(id_ceiling(view.stamp if moment is None else moment))
        # A period that is still running means "now", and must not turn into an end when it is over.
        is_live = (await session.view(asked.as_of or NOW)).as_of_label == NOW.text
        return replace(asked, as_of=None if is_live else asked.as_of, start=max(starts, default=id_ceiling(view.stamp)))

    async def page(self, session: Session, position: str, size: int) -> tuple[View, dict[str, Change]]:
        view = await (await session.view()).moved(self.at, self.as_of)
        if position >= id_ceiling(view.stamp):
            return view, {}
        anchors = await families(view, None if self.entity is None else [self.entity])
        wanted = change_filter(view, self.predicate, self.kinds)
        [records] = await log_reads.change_pages(view, anchors, wanted, position, size)
        return view, {record.id: Change(in_view=view, record=record) for record in records}


async def _position(cursor: str, view: View) -> str:
    position: Any = read_change_cursor(cursor)
    if position is None:
        try:
            position = (await read_page_cursor("changes", cursor, view, ""))[1]
        except BadInput:
            position = ""
    if not is_id(position):
        raise BadInput(f"{quoted(cursor)} is not a cursor of the log. Pass the `cursor` of a change as `after`.")
    # Waiting for the log to reach it would silently skip every change until then.
    if stamp_of(position) > view.session.now:
        raise BadInput(f"The cursor {quoted(cursor)} is in the future, so it is not one of this log.")
    return str(position)
