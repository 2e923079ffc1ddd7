"""Erasing an entity, a fact or a source from every `asOf`."""

from __future__ import annotations

from typing import Annotated, Any, ClassVar

import strawberry

from erstwhile.api.schema.fields import about, field
from erstwhile.api.schema.inputs import required
from erstwhile.api.schema.payloads import Commit, UserError
from erstwhile.api.schema.scalars import publish_enum
from erstwhile.domain.access import Action
from erstwhile.domain.erasure.removal import Erasable
from erstwhile.service.caller import Session
from erstwhile.service.erasure.erasing import MAX_MENTIONS, Erasure, Job, erase
from erstwhile.service.requests import Outcome

publish_enum(Erasable, "What can be erased.", ENTITY="An entity.", FACT="A fact.", SOURCE="A source.")


@strawberry.input(description="Names what is to be erased.")
class EraseInput:
    build: ClassVar[Any] = dict
    key: str = required("Its key. It may be something that was retracted.")


@strawberry.type(description="Something that was not erased, but whose own text speaks of what was.")
class Mention:
    kind: Erasable = strawberry.field(description="What it is.")
    key: str = strawberry.field(description="Its key.")


@strawberry.type(description="The result of an erasure.")
class ErasurePayload:
    commit: Commit | None = strawberry.field(description="Of one `ERASED` change. Null if refused, or for a dry run.")
    entity_keys: list[str] = strawberry.field(description="The entity, with each key that is merged with it.")
    fact_count: int = strawberry.field(description="How many facts, standing or not, lose some or all of their past.")
    mentions: list[Mention] = strawberry.field(
        description=f"Up to {MAX_MENTIONS} other things that still hold the entity's names or the fact's value. Empty "
        "for a dry run."
    )
    user_errors: list[UserError] = strawberry.field(description="What was refused, and why.")


def _erasure(kind: Erasable, description: str) -> Any:
    async def mutation(
        self: ErasureMutations,
        input: Annotated[dict[str, str], about("What to erase.", graphql_type=EraseInput)],
        reason: Annotated[str | None, about("Why, for the log. It must not name what is erased.")] = None,
        dry_run: Annotated[bool, about("Count, and erase nothing.", graphql_type=bool | None)] = False,
    ) -> ErasurePayload:
        session, erasure = self.session, Erasure(None, [], 0)

        async def write() -> Outcome:
            nonlocal erasure
            session.principal.require(Action.ERASE)
            workspace, job = session.workspace, Job(kind, input["key"], session.actor, reason)
            erasure = await erase(workspace.database, workspace.writer, job, dry_run=dry_run)
            return Outcome(erasure.stamp, erasure.stamp or 0)

        outcome, view = await session.carry_out(write())
        session.entities.clear()  # What this request has read of the past no longer holds.
        paths: dict[tuple[str, ...], list[str]] = {("key",): ["input", "key"], ("reason",): ["reason"]}
        return ErasurePayload(
            commit=None if outcome.stamp is None else Commit(in_view=view, stamp=outcome.stamp),
            entity_keys=erasure.entities,
            fact_count=erasure.fact_count,
            mentions=[Mention(kind=what, key=key) for what, key in erasure.mentions],
            user_errors=[UserError(code=e.code, field=paths.get(e.field), message=e.message) for e in outcome.errors],
        )

    return field(f"{description} It cannot be undone. Admins only.")(mutation)


@strawberry.type
class ErasureMutations:
    session: strawberry.Private[Session]

    entity_erase = _erasure(
        Erasable.ENTITY, "Erases an entity, the keys merged with it and its facts from every `asOf`."
    )
    fact_erase = _erasure(Erasable.FACT, "Erases every version of a fact, and its evidence, from every `asOf`.")
    source_erase = _erasure(Erasable.SOURCE, "Erases a source and its statements from every `asOf`.")
