"""Proposals: commits that wait for a writer."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Mapping, Sequence
from typing import Annotated, Self

import strawberry

from erstwhile.api.schema.fields import Found, about, field, viewed
from erstwhile.api.schema.paging import PAGE_SIZE, After, Connection, First, Pager
from erstwhile.api.schema.root import Root
from erstwhile.api.schema.scalars import Instant, Json, publish_enum
from erstwhile.api.schema.statements import ProposedStatement
from erstwhile.domain import proposals
from erstwhile.domain.access import Action
from erstwhile.domain.changes import ChangeKind
from erstwhile.domain.ids import stamp_of
from erstwhile.domain.proposals import Effect, ProposalStatus
from erstwhile.domain.time import ANY
from erstwhile.domain.values import canonical
from erstwhile.service.extraction.reviewing import Review
from erstwhile.service.proposals import proposing
from erstwhile.service.proposals.names import proposed_names, recorded_names
from erstwhile.service.read.view import View
from erstwhile.store.read import proposal_reads

publish_enum(
    ProposalStatus,
    "What has become of a proposal.",
    PENDING="It waits for a writer.",
    ACCEPTED="It was committed, at `decidedAt`.",
    DECLINED="A writer declined it, or its proposer withdrew it.",
    ERASED="It spoke of something that has been erased, so its contents are gone.",
)

ProposalKey = Annotated[str, about("The `key` of the proposal.")]


@strawberry.type(description="One thing that a proposal would change, as worked out when it was made.")
class ProposedChange:
    kind: ChangeKind = strawberry.field(description="What it would do.")
    summary: str = strawberry.field(description='One line. "now" is the moment of acceptance.')
    subject: str | None = strawberry.field(description="The key of the entity, or of the fact's subject.")
    predicate: str | None = strawberry.field(description="The fact's predicate, or the one declared.")
    object: str | None = strawberry.field(description="The key of the fact's object, or of the other side of a merge.")
    subject_name: str | None = strawberry.field(description="What the subject is called, or would be.")
    object_name: str | None = strawberry.field(description="What the object is called, or would be.")
    fact_key: str | None = strawberry.field(description="The fact that it would change; null for a new one.")
    source: str | None = strawberry.field(description="The key of the source that it cites or changes.")
    quote: str | None = strawberry.field(description="The words that it rests on.")
    occurred_at: Instant | None = strawberry.field(description="When it happened: its own, or else its source's.")
    before: Json | None = strawberry.field(description="The fact, entity, source or predicate as it is; null if new.")
    after: Json | None = strawberry.field(description="The same as it would be; null if it would be retracted.")

    @classmethod
    def of(cls, effect: Effect, names: Mapping[str | None, str]) -> Self:
        before, after = (None if each is None else Json(canonical(each, -1)) for each in (effect.before, effect.after))
        return cls(
            kind=effect.kind,
            summary=effect.summary,
            subject=effect.subject,
            predicate=effect.predicate,
            object=effect.object,
            subject_name=names.get(effect.subject),
            object_name=names.get(effect.object),
            fact_key=effect.fact,
            source=effect.source,
            quote=effect.quote,
            occurred_at=_instant(effect.occurred_at),
            before=before,
            after=after,
        )


@strawberry.type(description="A commit that waits, unseen by any read of the graph, until a writer decides on it.")
class Proposal(Found):
    record: strawberry.Private[proposals.Proposal]

    @classmethod
    async def by_keys(cls, view: View, keys: Sequence[str]) -> list[Self | None]:
        found, caller = await proposal_reads.by_keys(view, view.as_of, keys), view.session.principal
        seen = {key: cls(in_view=view, record=each) for key, each in found.items() if proposing.may_see(caller, each)}
        return [seen.get(key) for key in keys]

    @classmethod
    async def by_key(cls, view: View, key: str) -> Self | None:
        return (await cls.by_keys(view, [key]))[0]

    @classmethod
    async def reread(cls, view: View, objects: Sequence[Self]) -> list[Self | None]:
        return await cls.by_keys(view, [each.record.key for each in objects])

    @field("Permanent.")
    def key(self) -> str:
        return self.record.key

    @viewed("What had become of it by `asOf`.")
    def status(self) -> ProposalStatus | None:
        return self.record.status

    @field("Who proposed it, and is the `actor` of its changes.")
    def proposed_by(self) -> str | None:
        return self.record.actor

    @field("When it was proposed.")
    def proposed_at(self) -> Instant:
        return Instant(stamp_of(self.record.id))

    @field("The reason given with it.")
    def reason(self) -> str | None:
        return self.record.reason

    @field("The earliest `occurredAt` of its changes.")
    def occurred_at(self) -> Instant | None:
        return _instant(self.record.occurred_at)

    @viewed("Who accepted or declined it.")
    def decided_by(self) -> str | None:
        return self.record.decided_by

    @viewed("When it was accepted, which is the stamp of its commit, or declined.")
    def decided_at(self) -> Instant | None:
        return _instant(self.record.decided_at)

    @viewed("Why it was declined, or which statements were left out of its acceptance.")
    def decision_reason(self) -> str | None:
        return self.record.decision_reason

    @field("Whether accepting it now would be refused; null unless it is pending. It costs a dry run.")
    @staticmethod
    async def stale(view: View, parents: list[Proposal]) -> list[bool | None]:
        return await view.session.workspace.verdicts.of(
            await view.session.view(), [each.record.key for each in parents]
        )

    @field("Its edits, as `commit` takes them.")
    @staticmethod
    async def edits(view: View, parents: list[Proposal]) -> list[Json]:
        return [Json(text) async for text in proposal_reads.texts(view, [each.record.id for each in parents], "edits")]

    @field("What it would change, in order. Accepting it makes these changes, or is refused.")
    @staticmethod
    async def changes(
        view: View,
        parents: list[Proposal],
        of_facts: Annotated[bool | None, about("Only the changes of facts; if false, only the others.")] = None,
        first: First = PAGE_SIZE,
        after: After = None,
    ) -> list[Connection[ProposedChange]]:
        pager = await Pager.open("proposed changes", view, first, after, -1)
        found, totals = [], []
        async for effects in proposal_reads.effects(view, [each.record.id for each in parents]):
            wanted = [row for row in enumerate(effects) if of_facts in (None, row[1].is_of_fact)]
            found.append(([row for row in wanted if row[0] > pager.after][: pager.limit], proposed_names(effects)))
            totals.append(len(wanted))
        recorded = await recorded_names(pager.view, (effect for page, _ in found for _, effect in page))
        pages = [
            [(place, ProposedChange.of(effect, ChainMap(recorded, proposed))) for place, effect in page]
            for page, proposed in found
        ]

        async def counts() -> list[int]:
            return totals

        return pager.connections(pages, lambda row: row[1], lambda row: row[0], counts)

    @field("What it asserts, ends, corrects and retracts, each beside its passage and with what to check.")
    async def statements(self, first: First = PAGE_SIZE, after: After = None) -> Connection[ProposedStatement]:
        pager = await Pager.open("proposed statements", self.in_view, first, after, 0)
        edits = (await proposal_reads.contents(pager.view, self.record.id)).edits
        review = Review(pager.view.as_it_was(stamp_of(self.record.id)).changed(at=ANY, at_label=ANY.text), edits)

        async def count() -> int:
            return len(review.statements)

        page = await review.page(max(0, pager.after), pager.limit)
        return pager.connection(
            page, lambda each: ProposedStatement.of(review.view, each), lambda each: each.number, count
        )


def _instant(moment: int | None) -> Instant | None:
    return None if moment is None else Instant(moment)


@strawberry.type
class ProposalQuestions(Root):
    @viewed("A proposal, if the caller may see it.", moves=True)
    async def proposal(self, key: ProposalKey) -> Proposal | None:
        return await Proposal.by_key(self.in_view, key)

    @viewed(
        "Proposals, oldest first: all for a writer, its own for a proposer, none for a reader. `at` plays no part.",
        moves=True,
    )
    async def proposals(
        self,
        status: Annotated[ProposalStatus | None, about("Only those with this status.")] = None,
        source: Annotated[str | None, about("Only those with a statement that cites this source.")] = None,
        newest_first: Annotated[bool, about("Reverses the order.", graphql_type=bool | None)] = False,
        first: First = PAGE_SIZE,
        after: After = None,
    ) -> Connection[Proposal]:
        pager = await Pager.open("proposals", self.in_view, first, after, "")
        view, caller = pager.view, self.in_view.session.principal
        if not caller.may(Action.PROPOSE):
            return Connection.empty(view)
        actor = None if caller.may(Action.REVIEW) else caller.name
        wanted = proposal_reads.Filter(status and ProposalStatus(status), actor, source, newest_first)
        return pager.connection(
            await proposal_reads.page(view, view.as_of, wanted, pager.after, pager.limit),
            lambda record: Proposal(in_view=view, record=record),
            lambda record: record.id,
            lambda: proposal_reads.count(view, view.as_of, wanted),
        )
