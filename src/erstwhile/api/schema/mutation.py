"""Mutations. Each write is a commit, of one edit or of many."""

from __future__ import annotations

from collections.abc import Callable, Sized
from dataclasses import replace
from enum import Enum
from functools import partial
from typing import Annotated, Any

import strawberry

from erstwhile.api.engine.limits import current_budget
from erstwhile.api.schema import inputs
from erstwhile.api.schema.access import AccessMutations
from erstwhile.api.schema.erasure import ErasureMutations
from erstwhile.api.schema.extraction import ExtractionMutations
from erstwhile.api.schema.fields import about, field
from erstwhile.api.schema.language import LanguageMutations
from erstwhile.api.schema.payloads import CommitPayload, UserError, WorkspacePayload
from erstwhile.api.schema.proposals import ProposalKey
from erstwhile.api.schema.scalars import Instant, publish_enum
from erstwhile.domain.access import Action
from erstwhile.domain.edits import Edit, SourceReplace, SourceRestate
from erstwhile.domain.errors import ErrorCode, Refusal
from erstwhile.service.caller import Session
from erstwhile.service.proposals import proposing
from erstwhile.service.proposals.effects import Effects
from erstwhile.service.requests import CommitRequest


class OnInvalid(Enum):
    REFUSE = "REFUSE"
    SKIP = "SKIP"


publish_enum(
    OnInvalid,
    "What a commit does with a bad edit.",
    REFUSE="Refuses it all.",
    SKIP="Applies the rest, and keeps the bad edit in `rejections`.",
)

Reason = Annotated[str | None, about("Why, for the log.")]
IdempotencyKey = Annotated[str | None, about("A repeat with this key returns the first answer, and writes nothing.")]
DryRun = Annotated[bool, about("Return the commit that would be made, and store nothing.", graphql_type=bool | None)]
CreateMissing = Annotated[bool, about("Create the entities and sources that are unknown.", graphql_type=bool | None)]
Propose = Annotated[bool, about("Keep it as a proposal, as a proposer's always is.", graphql_type=bool | None)]


async def write(
    session: Session,
    request: CommitRequest,
    path: Callable[[tuple[str, ...]], list[str]] = list,
    if_digest: str | None = None,
) -> CommitPayload:
    if refusal := too_many_edits(sum(map(_size, request.edits))):
        error = UserError(code=ErrorCode.TOO_LARGE, field=path(("edits",)), message=refusal)
        return CommitPayload(in_view=await session.view(), keys=(), commit=None, user_errors=[error])
    effects = Effects()
    if request.dry_run or if_digest is not None:
        request = effects.watching(request)
    if if_digest is not None:
        request = replace(request, on_finish=partial(effects.require, if_digest))
    payload = CommitPayload.of(*await session.commit(request), path)
    if request.dry_run and payload.commit:
        payload.digest = effects.digest
    return payload


def _size(edit: Edit) -> int:
    if isinstance(edit, SourceRestate):
        return len(edit.statements)
    return len(edit.facts) if isinstance(edit, SourceReplace) and isinstance(edit.facts, Sized) else 1


def too_many_edits(count: int) -> str | None:
    budget = current_budget.get()
    if budget is None or count <= budget.limits.max_commit_edits:
        return None
    problem = f"The commit has {count:,} edits"
    return str(budget.limits.exceeded("max_commit_edits", problem, "Split it, or send its rows as an import."))


def _as_input(path: tuple[str, ...]) -> list[str]:
    return ["input", *path[3:]] if path[:1] == ("edits",) else list(path)


def _one_edit(input_type: type, description: str, *, may_create: bool = False) -> Any:
    async def mutation(
        self: Mutation,
        input: Edit,
        reason: Reason = None,
        idempotency_key: IdempotencyKey = None,
        dry_run: DryRun = False,
        create_missing: CreateMissing = False,
        propose: Propose = False,
    ) -> CommitPayload:
        options: dict[str, Any] = {
            "idempotency_key": idempotency_key,
            "dry_run": dry_run,
            "create_missing": create_missing,
            "propose": propose,
        }
        return await write(self.session, CommitRequest([input], reason, **options), _as_input)

    mutation.__annotations__["input"] = Annotated[Edit, about("The edit.", graphql_type=input_type)]
    return field(description, hidden=() if may_create else ("create_missing",))(mutation)


@strawberry.type(description="Writes. A refusal is an entry of `userErrors`, and stores nothing.")
class Mutation(AccessMutations, ErasureMutations, ExtractionMutations, LanguageMutations):
    session: strawberry.Private[Session]

    @field("Applies the edits in order, as one commit.")
    async def commit(
        self,
        edits: Annotated[list[Edit], about("What to do.", graphql_type=list[inputs.EditInput])],
        reason: Reason = None,
        idempotency_key: IdempotencyKey = None,
        dry_run: DryRun = False,
        create_missing: CreateMissing = False,
        on_invalid: Annotated[
            OnInvalid, about("What to do with a bad edit.", graphql_type=OnInvalid | None)
        ] = OnInvalid.REFUSE,
        recorded_at: Annotated[
            Instant | None,
            about("Backfill: a past stamp, later than the last, before any ordinary commit. Admins only."),
        ] = None,
        propose: Propose = False,
        if_digest: Annotated[
            str | None, about("The `digest` of a dry run. Refused as STALE unless it makes those very changes.")
        ] = None,
    ) -> CommitPayload:
        request = CommitRequest(
            edits,
            reason,
            idempotency_key=idempotency_key,
            dry_run=dry_run,
            create_missing=create_missing,
            skip_invalid=OnInvalid(on_invalid) is OnInvalid.SKIP,
            recorded_at=recorded_at,
            propose=propose,
        )
        return await write(self.session, request, if_digest=if_digest)

    entity_upsert = _one_edit(inputs.EntityUpsertInput, "Creates an entity, or changes its name, type or aliases.")
    entity_merge = _one_edit(inputs.EntityMergeInput, "Merges an entity into another.")
    entity_unmerge = _one_edit(inputs.EntityUnmergeInput, "Undoes a merge.")
    predicate_declare = _one_edit(inputs.PredicateDeclareInput, "Declares a predicate, for the facts already held too.")
    model_apply = _one_edit(inputs.ModelApplyInput, "Applies a model. A dry run lists the facts it ends. Admins only.")
    source_upsert = _one_edit(inputs.SourceUpsertInput, "Creates a source, or changes it.")
    source_replace = _one_edit(inputs.SourceReplaceInput, "Replaces all that a source says.", may_create=True)
    source_retract = _one_edit(inputs.SourceRetractInput, "Withdraws a source and its statements.")
    fact_assert = _one_edit(inputs.FactAssertInput, "Says that something is so.", may_create=True)
    fact_end = _one_edit(inputs.FactEndInput, "Ends a fact: the world changed.")
    fact_correct = _one_edit(inputs.FactCorrectInput, "Corrects a fact: we were wrong about a part.")
    fact_retract = _one_edit(inputs.FactRetractInput, "Retracts a fact: it was never so.")

    @field("Commits a proposal now, under its proposer's name and the caller's. Refused if it has gone stale.")
    async def proposal_accept(
        self,
        key: ProposalKey,
        only: Annotated[list[int] | None, about("The `number` of each statement to accept, if not all.")] = None,
    ) -> CommitPayload:
        accepting = proposing.accept(self.session.workspace.writer, key, self.session.principal, only)
        payload = CommitPayload.of(*await self.session.carry_out(accepting))
        payload.proposal_key = key
        return payload

    @field("Declines a proposal. A proposer may decline its own.")
    async def proposal_decline(
        self, key: ProposalKey, reason: Annotated[str | None, about("Why, for its proposer.")] = None
    ) -> CommitPayload:
        declining = proposing.decline(self.session.workspace.writer, key, self.session.principal, reason)
        payload = CommitPayload.of(*await self.session.carry_out(declining))
        payload.proposal_key = key
        return payload

    @field('Creates a workspace, served at /w/NAME/graphql from then on; /graphql is the workspace "default".')
    async def workspace_create(
        self, name: Annotated[str, about("Up to 64 ASCII letters, digits, hyphens and underscores.")]
    ) -> WorkspacePayload:
        try:
            self.session.principal.require(Action.MANAGE_WORKSPACES)
            await self.session.workspace.service.create_workspace(name)
        except Refusal as refusal:
            return WorkspacePayload(name=None, user_errors=[UserError.of(refusal)])
        return WorkspacePayload(name=name, user_errors=[])
