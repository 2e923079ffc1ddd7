"""Reads of what differs between two lenses: along the log for the record, and along the bounds for the world."""

from collections.abc import AsyncGenerator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from erstwhile.domain.ids import id_floor
from erstwhile.domain.questions.differences import Difference, Move, difference
from erstwhile.domain.time import BEGINNING
from erstwhile.store.format import rows
from erstwhile.store.read.lens import Lens, period

Position = tuple[int, int, str]
"""A stage of the list, and a place in it. A fact belongs to just one stage."""
RECORD, ENDS, STARTS = range(3)
FIRST: Position = (RECORD, BEGINNING, "")
ROWS_AT_ONCE = 2_000

_Held = Literal["either held", "both held", "one held"]


@dataclass(frozen=True, slots=True)
class Comparison:
    origin: Lens
    lens: Lens
    family: Sequence[str] | None = None
    """Every key that finds one entity in the later record, its own first."""
    predicate: str | None = None

    @property
    def move(self) -> Move:
        return Move(self.origin.at, self.lens.at, self.origin.stamp > self.lens.stamp)

    async def page(self, after: Position, limit: int) -> list[tuple[Position, Difference]]:
        page: list[tuple[Position, Difference]] = []
        if after[0] == RECORD:
            async for batch in self._in_record("either held", after[2], limit):
                page += batch
                if len(page) >= limit:
                    return page[:limit]
        for stage in self._world_stages:
            if stage >= after[0] and len(page) < limit:
                start = after if stage == after[0] else FIRST
                for row in await self._ask_world(stage, start, limit - len(page)):
                    version = rows.version_of(row)
                    bound = version.start if stage == STARTS else version.end
                    if found := difference(version, version, self.move):
                        page.append(((stage, bound, version.key), found))
        return page

    async def count(self) -> int:
        total: int = sum([await self._ask_world(stage, FIRST, None) for stage in self._world_stages])
        if self.origin.stamp != self.lens.stamp:
            total += await self._ask_record("one held", "", None)
        # Two versions may say the same, as after a correction that was taken back.
        async for batch in self._in_record("both held", "", ROWS_AT_ONCE):
            total += len(batch)
        return total

    @property
    def _world_stages(self) -> tuple[int, ...]:
        return () if self.origin.at == self.lens.at else (ENDS, STARTS)

    async def _in_record(
        self, only: _Held, after: str, limit: int
    ) -> AsyncGenerator[list[tuple[Position, Difference]], None]:
        while self.origin.stamp != self.lens.stamp:
            found = await self._ask_record(only, after, limit)
            yield [
                ((RECORD, 0, place), each)
                for place, old, new in found
                if (each := difference(old and rows.version_of(old), new and rows.version_of(new), self.move))
            ]
            if len(found) < limit:
                return
            after, limit = found[-1][0], min(2 * limit, ROWS_AT_ONCE)

    async def _ask_record(self, only: _Held, after: str, limit: int | None) -> Any:
        low, high = (id_floor(stamp + 1) for stamp in sorted((self.origin.stamp, self.lens.stamp)))
        by = "entity" if self.family else "all" if self.predicate is None else "predicate"
        low = low if self.family else max(low, after)
        given = {"low": low, "high": high, "after": after, "family": self.family, "limit": limit}
        return await self._ask("differences_in_record", {"by": by, "only": only}, given)

    async def _ask_world(self, stage: int, after: Position, limit: int | None) -> Any:
        starts, ends = self.move.starts, self.move.ends
        shape = {
            "by": "entity" if self.family else "all",
            "with_predicate": self.predicate is not None,
            "bound": "valid_from" if stage == STARTS else "valid_until",
            "count": limit is None,
        }
        start = max((after[1], after[2]), ((starts if stage == STARTS else ends).start, ""))
        given = {"starts": list(starts), "ends": list(ends), "after": start, "limit": limit}
        return await self._ask("differences_in_world", shape, given | {"entity": self.family and self.family[0]})

    async def _ask(self, name: str, shape: dict[str, Any], given: dict[str, Any]) -> Any:
        origin = {"from_at": period(self.origin.at), "from_as_of": self.origin.stamp}
        return await self.lens.ask(name, shape, predicate=self.predicate, **origin, **given)
