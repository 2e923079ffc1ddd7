"""The statements of a proposal, as a reviewer sees them."""

from __future__ import annotations

from typing import Self

import strawberry

from erstwhile.api.schema.facts import Fact, TextSpan
from erstwhile.api.schema.fields import Found, holding
from erstwhile.api.schema.scalars import Json, publish_enum
from erstwhile.domain.edits import as_input, edit_name
from erstwhile.domain.extraction.doubts import DoubtKind
from erstwhile.domain.facts import Version
from erstwhile.domain.values import canonical
from erstwhile.service.extraction.reviewing import Reviewed
from erstwhile.service.read.view import View

publish_enum(
    DoubtKind,
    "Why a statement deserves a second look. More kinds may be added.",
    QUOTE_NOT_FOUND="Its source's text does not hold its quote.",
    NOT_SPELT="Its quote does not spell its object, its value or one of its dates.",
    NEAR_MATCH="It creates an entity whose name is near another's.",
)


@strawberry.type(description="A part of a statement that deserves a second look.")
class Doubt:
    kind: DoubtKind = strawberry.field(description="Why.")
    field: str = strawberry.field(description='Which part, such as "object" or "validFrom".')
    message: str = strawberry.field(description="One line.")
    candidates: list[str] = strawberry.field(description="For a near match, the keys of the entities that it may be.")


@strawberry.type(description="One assertion, end, correction or retraction, beside the words that it rests on.")
class ProposedStatement(Found):
    number: int = strawberry.field(description="From 1. Pass it in `only`, to accept some statements and not others.")
    summary: str = strawberry.field(description="One line, with entities by name.")
    edit: Json = strawberry.field(description="As `commit` takes it.")
    subject_name: str | None = strawberry.field(description="What the subject that it gives is called.")
    object_name: str | None = strawberry.field(description="What the object that it gives is called.")
    source: str | None = strawberry.field(description="The key of the source that it cites.")
    quote: str | None = strawberry.field(description="The words that it rests on.")
    quote_span: TextSpan | None = strawberry.field(description="Where they stand in the source's text, if they do.")
    passage: str | None = strawberry.field(description="The text around them.")
    passage_span: TextSpan | None = strawberry.field(description="Where that stands.")
    doubts: list[Doubt] = strawberry.field(description="What to check.")
    version: strawberry.Private[Version | None]

    @holding("The fact that it ends, corrects or retracts, as that was when it was proposed.")
    def fact(self) -> Fact | None:
        return Fact(in_view=self.in_view, version=self.version) if self.version else None

    @classmethod
    def of(cls, view: View, reviewed: Reviewed) -> Self:
        given = as_input(reviewed.statement)
        around, passage = reviewed.passage or (None, None)
        return cls(
            in_view=view,
            version=reviewed.fact,
            subject_name=reviewed.names.get("subject"),
            object_name=reviewed.names.get("object"),
            number=reviewed.number,
            summary=reviewed.summary,
            edit=Json(canonical({edit_name(reviewed.statement): given}, -2)),
            source=given.get("source"),
            quote=given.get("quote"),
            quote_span=TextSpan.of(reviewed.span),
            passage=passage,
            passage_span=TextSpan.of(around),
            doubts=[Doubt(**each._asdict()) for each in reviewed.doubts],
        )
