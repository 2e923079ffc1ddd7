"""Reading a workspace at a world time and a published stamp."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any

from erstwhile.domain.restrictions import UNRESTRICTED, Restrictions
from erstwhile.domain.time import ANY, WorldTime
from erstwhile.domain.values import canonical
from erstwhile.store.database import Runner
from erstwhile.store.queries import query


@dataclass(frozen=True, slots=True)
class Lens:
    runner: Runner
    workspace: str
    at: WorldTime
    stamp: int
    """Never past the published head, beyond which a commit may be half written."""
    hidden: Restrictions = field(default=UNRESTRICTED, kw_only=True)
    """Those of today's restrictions whose grants the caller lacks. Nothing that is asked here gets past them."""

    async def ask(self, name: str, shape: Mapping[str, Hashable] | None = None, /, **parameters: Any) -> Any:
        """The one value of a query, given $workspace, $at and $as_of unless `parameters` has them.

        A name without a folder is in cypher/read.
        """
        view = {"workspace": self.workspace, "at": period(self.at), "as_of": self.stamp}
        text = query(name if "/" in name else f"read/{name}", bool(self.hidden), **(shape or {}))
        [value] = await self.runner.run(text, **view | parameters | veiling(self.hidden))
        return value


def veiling(hidden: Restrictions) -> dict[str, list[str]]:
    """The parameters of a veiled query."""
    return {"hidden": hidden.predicates, "hidden_as_json": list(map(canonical, hidden.predicates))} if hidden else {}


def period(at: WorldTime) -> list[int] | None:
    """A world time as the `held` fragment takes it."""
    return None if at == ANY else [at.start, at.end]
