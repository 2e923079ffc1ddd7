"""The inputs of edits. Each arrives in a resolver as the edit that its `build` makes."""

from typing import Any, ClassVar

import strawberry

from erstwhile.api.schema.filters import optional
from erstwhile.api.schema.scalars import Instant, Json
from erstwhile.domain import edits
from erstwhile.domain.edits import Missing
from erstwhile.domain.time import WorldTime
from erstwhile.domain.values import ValueType


def required(description: str) -> Any:
    return strawberry.field(description=description)


@strawberry.input(description="Creates an entity, or changes it. An omitted field stays, and null clears it.")
class EntityUpsertInput:
    build: ClassVar[Any] = edits.EntityUpsert
    key: str = required("Its permanent key.")
    name: str | None = optional("Without `nameFrom` or `nameAt`, this corrects its latest name.")
    name_from: WorldTime | None = optional("When it took `name`: this makes it a renaming in the world.")
    name_at: WorldTime | None = optional("`name` corrects the name that held at this time, and leaves the others.")
    type: str | None = optional('What kind of thing it is, such as "Person".')
    aliases: list[str] | None = optional("Other names by which search should find it.")


@strawberry.input(description="Reads one entity's facts as another's, from this commit on.")
class EntityMergeInput:
    build: ClassVar[Any] = edits.EntityMerge
    key: str = required("The entity to merge. Its key will find the other.")
    into: str = required("The entity that remains.")


@strawberry.input(description="Undoes a merge: the entity gets back all that was stated with its key.")
class EntityUnmergeInput:
    build: ClassVar[Any] = edits.EntityUnmerge
    key: str = required("The entity that was merged.")


@strawberry.input(description="Declares a predicate. An omitted field stays, and null clears it.")
class PredicateDeclareInput:
    build: ClassVar[Any] = edits.PredicateDeclare
    key: str = required("The predicate.")
    functional: bool | None = optional("One object or value per subject at a time.")
    inverse_functional: bool | None = optional("One subject per object at a time.")
    one_per_pair: bool | None = optional("One fact per subject and object at a time.")
    timeless: bool | None = optional("Its facts hold at every `at`, as a date of birth does.")
    value_type: ValueType | None = optional("Anything else is refused, and kept in `rejections`.")
    restricted_to: str | None = optional("Only a caller with this grant sees or writes its facts. Admins only.")


@strawberry.input(description="Gives the workspace the model that /typed/graphql serves, and declares its predicates.")
class ModelApplyInput:
    build: ClassVar[Any] = edits.ModelApply
    sdl: str = required("The whole model, as GraphQL type definitions.")


@strawberry.input(description="Creates a source, or changes it. An omitted field stays, and null clears it.")
class SourceUpsertInput:
    build: ClassVar[Any] = edits.SourceUpsert
    key: str = required("Its permanent key.")
    title: str | None = optional("Its title.")
    uri: str | None = optional("Where to find it.")
    text: str | None = optional("Its text, for search.")
    occurred_at: Instant | None = optional("When it happened. It dates the source's statements that have no date.")
    thread: str | None = optional("A key that the turns of one conversation share. Search reads each beside the next.")


@strawberry.input
class _Evidence:
    source: str | None = optional("The key of the source that says so.")
    quote: str | None = optional("The words that it rests on.")
    occurred_at: Instant | None = optional("When the event or statement happened. Without it, the source's is used.")


_IF_RECORDED_AT = "Refuse the edit if the fact has a version newer than this."


@strawberry.input(description="Says that something is so. Give an `object` or a `value`.")
class FactAssertInput(_Evidence):
    build: ClassVar[Any] = edits.FactAssert
    subject: str = required("The key of the entity that it is about.")
    predicate: str = required("What kind of fact it is.")
    object: str | None = optional("The key of the entity at the other end.")
    value: Json | None = optional("Any JSON value.")
    qualifiers: Json | None = optional("A JSON object of details. Facts with different qualifiers are different facts.")
    confidence: float | None = optional("From 0 to 1.")
    valid_from: WorldTime | None = optional("When it began. Without it, it holds from the date of this statement.")
    valid_until: WorldTime | None = optional("When it ended.")
    end_unknown: bool | None = optional("It has ended, and we do not know when.")


@strawberry.input(description="Says that these assertions are all that a source says now.")
class SourceReplaceInput:
    key: str = required("The source.")
    facts: list[FactAssertInput] = required("All that it says.")
    missing: Missing | None = strawberry.field(
        description="What to do with what it no longer says.", default=Missing.RETRACT
    )
    occurred_at: Instant | None = optional("Dates what this adds and ends. The source's own is left alone.")

    @staticmethod
    def build(missing: Missing | None, **given: Any) -> edits.SourceReplace:
        return edits.SourceReplace(missing=Missing(missing or Missing.RETRACT), **given)


@strawberry.input(description="Withdraws a source and all its statements.")
class SourceRetractInput:
    build: ClassVar[Any] = edits.SourceRetract
    key: str = required("The source.")


@strawberry.input(
    description="Says that the world changed. Names the fact by key, or else by subject, predicate and (optionally) "
    "object, which must match exactly one OPEN fact."
)
class FactEndInput(_Evidence):
    build: ClassVar[Any] = edits.FactEnd
    key: str | None = optional("The fact.")
    subject: str | None = optional("The key of its subject.")
    predicate: str | None = optional("Its predicate.")
    object: str | None = optional("The key of its object.")
    valid_until: WorldTime | None = optional("When it ended.")
    end_unknown: bool | None = optional("It has ended, and we do not know when.")
    if_recorded_at: Instant | None = optional(_IF_RECORDED_AT)


@strawberry.input(
    description="Says that we were wrong about a part of a fact. An omitted part stays, and null clears it."
)
class FactCorrectInput(_Evidence):
    build: ClassVar[Any] = edits.FactCorrect
    key: str = required("The fact.")
    object: str | None = optional("The right object. It takes the place of a value.")
    value: Json | None = optional("The right value. It takes the place of an object.")
    qualifiers: Json | None = optional("All of the right qualifiers.")
    confidence: float | None = optional("The right confidence.")
    valid_from: WorldTime | None = optional("The right start.")
    valid_until: WorldTime | None = optional("The right end. Null reopens it.")
    if_recorded_at: Instant | None = optional(_IF_RECORDED_AT)


@strawberry.input(description="Says that a fact was never so. Earlier `asOf`s still show it.")
class FactRetractInput:
    build: ClassVar[Any] = edits.FactRetract
    key: str = required("The fact.")
    if_recorded_at: Instant | None = optional(_IF_RECORDED_AT)


@strawberry.input(
    description="What `extract` makes of a reading: a replacement that also replaces the ends and corrections of the "
    "reading before, and leaves alone what a person has amended since."
)
class SourceRestateInput:
    build: ClassVar[Any] = edits.SourceRestate
    key: str = required("The source.")
    facts: list[FactAssertInput] = required("All that it asserts.")
    corrections: list[FactCorrectInput] | None = optional("All that it corrects. Each cites it.")
    ends: list[FactEndInput] | None = optional("All that it ends. Each cites it.")
    if_recorded_at: Instant | None = optional("Refuse the edit if the source has a version newer than this.")


@strawberry.input(name="Edit", one_of=True, description="One edit of a commit. Give exactly one field.")
class EditInput:
    entity_upsert: EntityUpsertInput | None = optional("Create or change an entity.")
    entity_merge: EntityMergeInput | None = optional("Merge an entity into another.")
    entity_unmerge: EntityUnmergeInput | None = optional("Undo a merge.")
    predicate_declare: PredicateDeclareInput | None = optional("Declare a predicate.")
    model_apply: ModelApplyInput | None = optional("Apply a model. Admins only.")
    source_upsert: SourceUpsertInput | None = optional("Create or change a source.")
    source_replace: SourceReplaceInput | None = optional("Replace all that a source says.")
    source_restate: SourceRestateInput | None = optional("Replace all that was read in a source.")
    source_retract: SourceRetractInput | None = optional("Withdraw a source.")
    fact_assert: FactAssertInput | None = optional("Say that something is so.")
    fact_end: FactEndInput | None = optional("End a fact: the world changed.")
    fact_correct: FactCorrectInput | None = optional("Correct a fact: we were wrong about a part.")
    fact_retract: FactRetractInput | None = optional("Retract a fact: it was never so.")

    @staticmethod
    def build(**given: edits.Edit) -> edits.Edit:
        [edit] = given.values()
        return edit
