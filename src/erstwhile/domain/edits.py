"""What a writer asks for, as given. `checks` says which of it is allowed."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from enum import Enum, StrEnum
from typing import Any, Final, Self, TypeVar

from erstwhile.domain.errors import Refusal
from erstwhile.domain.statements import Words
from erstwhile.domain.time import WorldTime, format_instant
from erstwhile.domain.values import ValueType, decoded

T = TypeVar("T")


class Keep(Enum):
    """An omitted field: it stays as it is, where None clears it."""

    KEEP = "KEEP"


KEEP: Final = Keep.KEEP


def kept(given: T | Keep, present: T) -> T:
    return present if isinstance(given, Keep) else given


class Missing(StrEnum):
    RETRACT = "RETRACT"
    END = "END"


@dataclass(frozen=True, slots=True)
class EntityUpsert:
    key: str
    name: str | Keep | None = KEEP
    name_from: WorldTime | None = None
    type: str | Keep | None = KEEP
    aliases: Sequence[str] | Keep | None = KEEP
    name_at: WorldTime | None = None


@dataclass(frozen=True, slots=True)
class EntityMerge:
    key: str
    into: str


@dataclass(frozen=True, slots=True)
class EntityUnmerge:
    key: str


@dataclass(frozen=True, slots=True)
class PredicateDeclare:
    key: str
    functional: bool | Keep | None = KEEP
    inverse_functional: bool | Keep | None = KEEP
    one_per_pair: bool | Keep | None = KEEP
    timeless: bool | Keep | None = KEEP
    value_type: ValueType | Keep | None = KEEP
    restricted_to: str | Keep | None = KEEP


@dataclass(frozen=True, slots=True)
class ModelApply:
    sdl: str


@dataclass(frozen=True, slots=True)
class SourceUpsert:
    key: str
    title: str | Keep | None = KEEP
    uri: str | Keep | None = KEEP
    text: str | Keep | None = KEEP
    occurred_at: int | Keep | None = KEEP
    thread: str | Keep | None = KEEP


@dataclass(frozen=True, slots=True)
class SourceRetract:
    key: str


@dataclass(slots=True)
class FactAssert:
    subject: str
    predicate: str
    object: str | None = None
    value: Any = None
    qualifiers: Any = None
    confidence: float | None = None
    valid_from: WorldTime | None = None
    valid_until: WorldTime | None = None
    end_unknown: bool | None = None
    source: str | None = None
    quote: str | None = None
    occurred_at: int | None = None


@dataclass(slots=True)
class Checked:
    """An assertion that has passed `checks.words_of`, as the rows of an import have."""

    words: Words
    source: str | None = None

    @property
    def as_given(self) -> FactAssert:
        said = self.words._asdict() | self.words.thing._asdict()
        said |= {part: said[part] and decoded(said[part]) for part in ("value", "qualifiers")}
        said["end_unknown"] = said["end_unknown"] or None
        del said["thing"]
        return FactAssert(**said, source=self.source)


@dataclass(frozen=True, slots=True)
class Unreadable:
    """A row of a file that could not be made an assertion. It is refused, and kept, like any other bad one.

    In a replacement, what the source said before of its `subject` and `predicate` is not taken to be missing.
    """

    refusal: Refusal
    cells: Mapping[str, Any]
    subject: str | None = None
    predicate: str | None = None


@dataclass(frozen=True, slots=True)
class SourceReplace:
    key: str
    facts: Iterable[FactAssert | Checked | Unreadable]
    missing: Missing = Missing.RETRACT
    occurred_at: int | None = None
    by_entity: bool = False
    """For a snapshot: each row of its file was an entity, so that a start is the entity's and not each value's."""
    entities: Iterable[EntityUpsert] = ()
    """For a snapshot: the names and types in it, in order of key. `name_from` is the start of the entity's own row."""

    def date(self, now: int) -> int:
        return now if self.occurred_at is None else self.occurred_at


@dataclass(frozen=True, slots=True)
class FactEnd:
    key: str | None = None
    subject: str | None = None
    predicate: str | None = None
    object: str | None = None
    valid_until: WorldTime | None = None
    end_unknown: bool | None = None
    source: str | None = None
    quote: str | None = None
    occurred_at: int | None = None
    if_recorded_at: int | None = None


@dataclass(frozen=True, slots=True)
class FactCorrect:
    key: str
    object: str | Keep | None = KEEP
    value: Any = KEEP
    qualifiers: Any = KEEP
    confidence: float | Keep | None = KEEP
    valid_from: WorldTime | Keep | None = KEEP
    valid_until: WorldTime | Keep | None = KEEP
    source: str | None = None
    quote: str | None = None
    occurred_at: int | None = None
    if_recorded_at: int | None = None


@dataclass(frozen=True, slots=True)
class FactRetract:
    key: str
    if_recorded_at: int | None = None


@dataclass(frozen=True, slots=True)
class SourceRestate:
    """A replacement by a reader of the source. With neither `ends` nor `corrections`, those before it stand."""

    key: str
    facts: Sequence[FactAssert]
    corrections: Sequence[FactCorrect] | None = None
    ends: Sequence[FactEnd] | None = None
    if_recorded_at: int | None = None
    undecided: Sequence[FactAssert | FactEnd | FactCorrect] = ()
    """Statements that were read and are not made, so that what they would have replaced is not missing."""

    @property
    def statements(self) -> list[FactAssert | FactEnd | FactCorrect]:
        return [*self.facts, *(self.corrections or ()), *(self.ends or ())]

    def stating(self, statements: Collection[FactAssert | FactEnd | FactCorrect]) -> Self:
        return replace(
            self,
            facts=[each for each in statements if isinstance(each, FactAssert)],
            corrections=[each for each in statements if isinstance(each, FactCorrect)],
            ends=[each for each in statements if isinstance(each, FactEnd)],
        )


Edit = (
    EntityUpsert
    | EntityMerge
    | EntityUnmerge
    | PredicateDeclare
    | ModelApply
    | SourceUpsert
    | SourceReplace
    | SourceRestate
    | SourceRetract
    | FactAssert
    | Checked
    | FactEnd
    | FactCorrect
    | FactRetract
    | Unreadable
)

BY_NAME: dict[str, type[Edit]] = {
    "entityUpsert": EntityUpsert,
    "entityMerge": EntityMerge,
    "entityUnmerge": EntityUnmerge,
    "predicateDeclare": PredicateDeclare,
    "modelApply": ModelApply,
    "sourceUpsert": SourceUpsert,
    "sourceReplace": SourceReplace,
    "sourceRestate": SourceRestate,
    "sourceRetract": SourceRetract,
    "factAssert": FactAssert,
    "factEnd": FactEnd,
    "factCorrect": FactCorrect,
    "factRetract": FactRetract,
}
"""These names, and those of their fields in camel case, are the API's. They are stored too, so they never change."""
_NAMES = {kind: name for name, kind in BY_NAME.items()} | {Checked: "factAssert", Unreadable: "factAssert"}


def characters_of(edit: Edit) -> int:
    """Those of the parts that may be long in a file. A request is small enough as a whole."""
    match edit:
        case Checked(words):
            return len(words.thing.value or "") + len(words.thing.qualifiers or "") + len(words.quote or "")
        case SourceUpsert(text=str(text)) | EntityUpsert(name=str(text)):
            return len(text)
        case Unreadable(cells=cells):
            return sum(len(str(cell)) for cell in cells.values())
    return 0


def edit_name(edit: Edit) -> str:
    return _NAMES[type(edit)]


def as_input(edit: Edit) -> dict[str, Any]:
    """The edit as its GraphQL input, less the defaults: a field added later does not alter an old edit's text."""
    if isinstance(edit, Unreadable):
        return dict(edit.cells)
    if isinstance(edit, Checked):
        return as_input(edit.as_given)
    written: dict[str, Any] = {}
    for field in fields(edit):
        given = getattr(edit, field.name)
        if given is field.default:
            continue
        if isinstance(given, WorldTime):
            given = given.text
        elif field.name.endswith("_at") and given is not None:
            given = format_instant(given)
        elif field.name in ("facts", "entities", "corrections", "ends") and given is not None:
            given = [as_input(row) for row in given]
        first, *rest = field.name.split("_")
        written[first + "".join(map(str.title, rest))] = given
    return written
