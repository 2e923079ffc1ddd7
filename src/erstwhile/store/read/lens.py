"""Reading a workspace at a world time and a published stamp."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import Any

from erstwhile.domain.time import ANY, WorldTime
from erstwhile.store.database import Runner
from erstwhile.store.queries import query


@dataclass(frozen=True, slots=True)
class Lens:
    runner: Runner
    workspace: str
    at: WorldTime
    stamp: int
    """Never past the published head, beyond which a commit may be half written."""

    async def ask(self, name: str, shape: Mapping[str, Hashable] | None = None, /, **parameters: Any) -> Any:
        """The one value of a query, given $workspace, $at and $as_of unless `parameters` has them.

        A name without a folder is in cypher/read.
        """
        view = {"workspace": self.workspace, "at": period(self.at), "as_of": self.stamp}
        [value] = await self.runner.run(
            query(name if "/" in name else f"read/{name}", **(shape or {})), **view | parameters
        )
        return value


def period(at: WorldTime) -> list[int] | None:
    """A world time as the `held` fragment takes it."""
    return None if at == ANY else [at.start, at.end]
