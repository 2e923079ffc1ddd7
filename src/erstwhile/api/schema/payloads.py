"""What a write returns."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Self

import strawberry

from erstwhile.api.schema.changes import Change, change_connections
from erstwhile.api.schema.facts import Fact
from erstwhile.api.schema.fields import Found, field, holding, viewed
from erstwhile.api.schema.paging import PAGE_SIZE, After, Connection, First
from erstwhile.api.schema.proposals import Proposal
from erstwhile.api.schema.scalars import Instant
from erstwhile.domain.errors import ErrorCode, Refusal
from erstwhile.service.read.view import View
from erstwhile.service.requests import Outcome
from erstwhile.store.read.log_reads import ChangeFilter


@strawberry.type(description="Why a write, or one edit of it, was refused.")
class UserError:
    code: ErrorCode = strawberry.field(description="For programs.")
    field: list[str] | None = strawberry.field(description="The path of the input field at fault.")
    message: str = strawberry.field(description="What is wrong, and what to do.")

    @classmethod
    def of(cls, refusal: Refusal) -> Self:
        return cls(code=refusal.code, field=list(refusal.field) or None, message=refusal.message)


@strawberry.type(description="One atomic write.")
class Commit(Found):
    stamp: strawberry.Private[int]

    @classmethod
    async def reread(cls, view: View, objects: Sequence[Self]) -> list[Self]:
        return [cls(in_view=view, stamp=each.stamp) for each in objects]

    @field("Its stamp. Pass as `asOf` to see the graph with this commit.")
    def recorded_at(self) -> Instant:
        return Instant(self.stamp)

    @field("Pass as `asOf` to see the graph as it stood before this commit.")
    def just_before(self) -> Instant:
        return Instant(self.stamp - 1)

    @viewed("What it changed, in order.")
    async def changes(self, first: First = PAGE_SIZE, after: After = None) -> Connection[Change]:
        filter = ChangeFilter(since=self.stamp, until=self.stamp)
        return (await change_connections(self.in_view, None, filter, first, after))[0]


@strawberry.type(description="The result of a write.")
class CommitPayload(Found):
    keys: strawberry.Private[Sequence[str]]
    commit: Commit | None = strawberry.field(description="Null when refused or only proposed, or when nothing changed.")
    user_errors: list[UserError] = strawberry.field(description="What was refused, and why.")
    digest: str | None = strawberry.field(
        default=None, description="Of a dry run with changes: stands for them. Pass it to `commit` as `ifDigest`."
    )
    proposal_key: strawberry.Private[str | None] = None

    @classmethod
    def of(cls, outcome: Outcome, view: View, path: Callable[[tuple[str, ...]], list[str]] = list) -> Self:
        return cls(
            in_view=view,
            proposal_key=outcome.proposal,
            keys=outcome.facts,
            commit=None if outcome.stamp is None else Commit(in_view=view, stamp=outcome.stamp),
            user_errors=[
                UserError(code=each.code, field=path(each.field) or None, message=each.message)
                for each in outcome.errors
            ],
        )

    @holding("The proposal that the write became, or that was decided.")
    async def proposal(self) -> Proposal | None:
        return await Proposal.by_key(self.in_view, self.proposal_key) if self.proposal_key else None

    @holding("One per factAssert, factEnd and factCorrect edit that still stands, in order, changed or not.")
    async def facts(self) -> list[Fact]:
        return [fact for fact in await Fact.by_keys(self.in_view, self.keys) if fact]


@strawberry.type(description="The result of creating or deleting a workspace.")
class WorkspacePayload:
    name: str | None = strawberry.field(description="Null when refused.")
    user_errors: list[UserError] = strawberry.field(description="What was refused, and why.")
