"""The workspace's model, and drafts of one."""

from __future__ import annotations

import asyncio
from typing import Annotated

import strawberry

from erstwhile.api.schema.fields import about, viewed
from erstwhile.api.schema.model_types import ModelType, types_of
from erstwhile.api.schema.root import Root
from erstwhile.api.schema.scalars import Instant
from erstwhile.domain.time import ANY
from erstwhile.domain.typed.drafting import drafted
from erstwhile.domain.typed.printing import printed
from erstwhile.service.modelling.sdl import read_model
from erstwhile.service.modelling.survey import survey
from erstwhile.service.modelling.vocabulary import read_vocabulary
from erstwhile.store.read import model_reads


@strawberry.type(description="The types that /typed/graphql serves.")
class Model:
    sdl: str = strawberry.field(description="As it was applied.")
    recorded_at: Instant = strawberry.field(description="Its version: `/typed/graphql?model=` this serves it.")
    types: list[ModelType] = strawberry.field(description="Its types and interfaces, in the order of `sdl`.")


@strawberry.type(description="A draft of a model, to be read and edited before `modelApply`.")
class ModelSuggestion:
    sdl: str | None = strawberry.field(description="It begins with the notes, as comments. Null if it has no type.")
    notes: list[str] = strawberry.field(description="What was left out, and what applying it would end.")
    types: list[ModelType] = strawberry.field(description="Its types and interfaces, in the order of `sdl`.")
    draft: Instant | None = strawberry.field(
        description="`/typed/graphql?draft=` this serves it, read-only. Null if it has no type, or is of a vocabulary."
    )


@strawberry.type
class Models(Root):
    @viewed("The model that had been applied by `asOf`, if any; `at` plays no part.")
    async def model(self) -> Model | None:
        found = await model_reads.model(self.in_view)
        if not found:
            return None
        model = await asyncio.to_thread(read_model, found.sdl)
        return Model(sdl=found.sdl, recorded_at=Instant(found.recorded_at), types=types_of(model, self.in_view.hidden))

    @viewed("Drafts a model from the facts of every time, or from a vocabulary. It applies nothing.")
    async def model_suggestion(
        self, vocabulary: Annotated[str | None, about("RDFS or OWL, as Turtle, in place of the facts.")] = None
    ) -> ModelSuggestion:
        if vocabulary is None:
            findings = await survey(await self.in_view.moved(ANY, None))
        else:
            findings = await asyncio.to_thread(read_vocabulary, vocabulary)
        model = await asyncio.to_thread(drafted, findings)
        notes = list(dict.fromkeys(findings.notes))
        return ModelSuggestion(
            sdl=printed(model, notes) if model.types else None,
            notes=notes,
            types=types_of(model, self.in_view.hidden),
            draft=Instant(self.in_view.stamp) if model.types and vocabulary is None else None,
        )
