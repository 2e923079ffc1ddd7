"""The field of Query and View that compares two views."""

from __future__ import annotations

from typing import Annotated, Any

import strawberry

from erstwhile.api.schema import filters
from erstwhile.api.schema.changes import Change
from erstwhile.api.schema.cursors import page_cursor, read_page_cursor
from erstwhile.api.schema.facts import Fact
from erstwhile.api.schema.fields import about, field, holding, viewed
from erstwhile.api.schema.paging import PAGE_SIZE, After, Connection, First, Pager
from erstwhile.api.schema.root import Root
from erstwhile.api.schema.scalars import RecordTime, publish_enum
from erstwhile.domain.questions import differences
from erstwhile.domain.questions.differences import DifferenceReason
from erstwhile.domain.time import WorldTime
from erstwhile.service.questions.differences import FIRST, comparison
from erstwhile.service.read.view import View

publish_enum(
    DifferenceReason,
    "Why a fact differs between two views.",
    BEGAN="It came in because `at` moved.",
    ENDED="It went out because `at` moved.",
    LEARNED="It is new to the record.",
    END_LEARNED="Only its end, stated or derived, became known.",
    CORRECTED="The record has it otherwise.",
    RETRACTED="The record no longer has it.",
)


@strawberry.input(description="A view. An axis that is omitted is that of the field.")
class ViewInput:
    at: WorldTime | None = filters.optional('World time; "any" is no filter.')
    as_of: RecordTime | None = filters.optional("Record time.")

    @staticmethod
    def build(**given: Any) -> tuple[WorldTime | None, WorldTime | None]:
        return given.get("at"), given.get("as_of")


@strawberry.type(description="A fact that is in one view and not the other, or in both with different content.")
class Difference:
    record: strawberry.Private[differences.Difference]
    origin: strawberry.Private[View]
    in_view: strawberry.Private[View]

    @field("Whether the world moved or the record did, and how.")
    def reason(self) -> DifferenceReason:
        return self.record.reason

    @holding("The fact as the view `from` has it, and read in that view; null if it is not there.")
    def before(self) -> Fact | None:
        return Fact(in_view=self.origin, version=self.record.before, listed=True) if self.record.before else None

    @holding("The fact as the view of `diff` has it; null if it is not there.")
    def after(self) -> Fact | None:
        return Fact(in_view=self.in_view, version=self.record.after, listed=True) if self.record.after else None

    @holding("As `before`, even if it does not hold at that view's `at`; null if that record lacks it.")
    def recorded_before(self) -> Fact | None:
        return Fact(in_view=self.origin, version=self.record.old, listed=True) if self.record.old else None

    @holding("As `after`, even if it does not hold at that view's `at`; null if that record lacks it.")
    def recorded_after(self) -> Fact | None:
        return Fact(in_view=self.in_view, version=self.record.new, listed=True) if self.record.new else None

    @holding("If the later record no longer has the fact, the change that took it off. Its `cause` may be a merge.")
    @staticmethod
    async def withdrawal(view: View, parents: list[Difference]) -> list[Change | None]:
        keys = [each.record.old.key for each in parents if each.record.old and not each.record.new]
        found = dict(zip(keys, await Change.withdrawals(view, keys), strict=True))
        return [found.get(each.record.old.key) if each.record.old else None for each in parents]


@strawberry.type
class Differences(Root):
    @viewed("From the view `from` to this field's view: first the facts that the record changed, and then the rest.")
    async def diff(
        self,
        from_: Annotated[
            tuple[WorldTime | None, WorldTime | None],
            about("The view to compare with.", name="from", graphql_type=ViewInput),
        ],
        entity: filters.ByEntity = None,
        predicate: filters.ByPredicate = None,
        first: First = PAGE_SIZE,
        after: After = None,
    ) -> Connection[Difference]:
        # A cursor pins the other view too, by holding a cursor of its own for it.
        pager = await Pager.open("diff", self.in_view, first, after, (FIRST, ""))
        view, (position, pin) = pager.view, pager.after
        if pager.is_first_page:
            origin = await view.moved(*from_)
            pin = page_cursor("diff from", origin, "")
        else:
            origin, _ = await read_page_cursor("diff from", pin, view, "")
        compared = await comparison(origin, view, entity, predicate)
        return pager.connection(
            await compared.page(position, pager.limit),
            lambda row: Difference(record=row[1], origin=origin, in_view=view),
            lambda row: (row[0], pin),
            compared.count,
        )
