"""A workspace's past changes only by erasure, or by its being deleted and made again. Each gives a new edition."""

from typing import NamedTuple

from erstwhile.domain.errors import UnknownWorkspace
from erstwhile.store.database import Database
from erstwhile.store.queries import query
from erstwhile.store.write.clock import Clock


class Edition(NamedTuple):
    workspace_id: str
    erased_at: int


async def read_edition(database: Database, workspace: str) -> tuple[Clock, Edition | None]:
    """The published clock; and the edition, unless an erasure is rewriting it."""
    row = await database.run_on_leader(query("clock/edition"), workspace=workspace)
    if not row:
        raise UnknownWorkspace(workspace)
    published, workspace_id, erased_at, is_erasing = row
    clock = Clock.as_published(*published)
    return clock, None if is_erasing or erased_at > clock.head else Edition(workspace_id, erased_at)


async def note_erasure(database: Database, workspace: str, stamp: int) -> None:
    await database.run_on_leader(query("clock/note_erasure"), workspace=workspace, stamp=stamp)
