"""What the records of an archive have in common."""

from collections.abc import Iterable
from typing import ClassVar, Self

from pydantic import model_validator

from erstwhile.domain.ids import stamp_of
from erstwhile.domain.time import FOREVER
from erstwhile.store.format.kinds import Kind
from erstwhile.store.format.rows import Row
from erstwhile.transfer.archive.fields import (
    Id,
    Instant,
    Strict,
    require,
)


class Record(Strict):
    """Unless a kind says otherwise, its fields are the properties of its row."""

    NAME: ClassVar[str]
    KIND: ClassVar[Kind]

    recorded_at: Instant

    @classmethod
    def fields_of(cls, row: Row) -> Row:
        return row

    def properties(self) -> Row:
        """Those of its row, less the workspace and the record times."""
        return self.model_dump(mode="json", exclude_none=True, exclude={"recorded_at", "invalidated_at"})

    def entities(self) -> Iterable[str | None]:
        """The keys of entities that must be in the archive too."""
        return ()


class Versioned(Record):
    invalidated_at: Instant | None = None

    @model_validator(mode="after")
    def _ends_later(self) -> Self:
        require(self.recorded_at < (FOREVER if self.invalidated_at is None else self.invalidated_at), "it never stood")
        return self


class Logged(Record):
    id: Id

    @model_validator(mode="after")
    def _is_stamped(self) -> Self:
        require(stamp_of(self.id) == self.recorded_at, "its id is not of its recorded_at")
        return self
