"""Arguments that narrow lists of facts and of changes."""

from enum import Enum
from typing import Annotated, Any

import strawberry

from erstwhile.api.schema.fields import about
from erstwhile.api.schema.scalars import Json, RecordTime, publish_enum
from erstwhile.domain.changes import ChangeKind
from erstwhile.domain.conditions import Condition, condition
from erstwhile.domain.intervals import Certainty
from erstwhile.store.read.fact_reads import FactFilter, Way


def optional(description: str) -> Any:
    """An input field that may be omitted."""
    return strawberry.field(description=description, default=strawberry.UNSET)


class Direction(Enum):
    OUT = "OUT"
    IN = "IN"
    BOTH = "BOTH"


publish_enum(
    Direction,
    "Which facts of an entity to follow.",
    OUT="Those of which it is the subject.",
    IN="Those of which it is the object.",
    BOTH="Either.",
)
WAYS_FROM_ENTITY: dict[Direction, tuple[Way, ...]] = {
    Direction.OUT: ("subject",),
    Direction.IN: ("object",),
    Direction.BOTH: ("subject", "object"),
}
WAYS_BETWEEN_PAIR: dict[Direction, tuple[Way, ...]] = {
    Direction.OUT: ("pair",),
    Direction.IN: ("reversed pair",),
    Direction.BOTH: ("pair", "reversed pair"),
}


@strawberry.input(
    name="Condition",
    description="Compares the named qualifier, or else the value. All conditions must hold; one on another type of "
    "value does not.",
)
class ConditionInput:
    qualifier: str | None = optional("The name of a qualifier. Without it, the fact's value is compared.")
    eq: Json | None = optional("Equal to this.")
    gt: Json | None = optional("Greater than this.")
    gte: Json | None = optional("Greater than or equal to this.")
    lt: Json | None = optional("Less than this.")
    lte: Json | None = optional("Less than or equal to this.")

    @staticmethod
    def build(**given: Any) -> dict[str, Any]:
        return given


ByPredicate = Annotated[str | None, about("Only those of this predicate.")]
ByEntity = Annotated[str | None, about("Only those with the entity of this key at either end.")]
Along = Annotated[Direction, about("Which facts to follow.", graphql_type=Direction | None)]
Where = Annotated[
    list[dict[str, Any]] | None, about("Conditions that must all hold.", graphql_type=list[ConditionInput] | None)
]
Reading = Annotated[
    Certainty, about("How to read coarse and unknown bounds against `at`.", graphql_type=Certainty | None)
]
Kinds = Annotated[list[ChangeKind] | None, about("Only changes of these kinds.")]
Since = Annotated[RecordTime | None, about("Only those recorded then or later. A day covers the whole day.")]
Until = Annotated[RecordTime | None, about("Only those recorded then or earlier. A day covers the whole day.")]
RecordedAfter = Annotated[RecordTime | None, about("Only those recorded later than this.")]
NewestFirst = Annotated[bool, about("Start from the latest.", graphql_type=bool | None)]


def fact_filter(
    predicate: str | None = None,
    where: list[dict[str, Any]] | None = None,
    certainty: Certainty = Certainty.STATED,
    source: str | None = None,
) -> FactFilter:
    return FactFilter(predicate, tuple(map(_condition, where or ())), certainty, source)


def _condition(given: dict[str, Any]) -> Condition:
    return condition(given.get("qualifier"), {name: value for name, value in given.items() if name != "qualifier"})
