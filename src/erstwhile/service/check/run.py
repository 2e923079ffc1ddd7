"""A check of one workspace, up to a head that has been published. Writers may go on meanwhile."""

from collections import Counter
from collections.abc import AsyncIterator

from erstwhile.service.check.derivation import derivation_problems
from erstwhile.service.check.history import History
from erstwhile.service.check.passages import passage_problems
from erstwhile.service.check.problems import Problem, Rule
from erstwhile.service.check.snapshots import snapshot_problems
from erstwhile.service.workspaces import Workspace
from erstwhile.store import bulk
from erstwhile.store.check_reads import Record
from erstwhile.store.format.kinds import KINDS, Kind
from erstwhile.store.write.clock import Clock, read_clock


async def check(workspace: Workspace, head: int, counts: Counter[str]) -> AsyncIterator[list[Problem]]:
    """The problems of each page, often none. `counts` keeps up with what has been read."""
    record = Record(workspace.database, workspace.name, head)
    async with bulk.undisturbed(workspace.database, workspace.name, head):
        yield []
        async for problems in History(record, counts).problems():
            yield problems
        async for problems in derivation_problems(record, counts):
            yield problems
        yield await snapshot_problems(record)
        async for problems in passage_problems(record):
            yield problems
        for kind in KINDS:
            yield await _past_the_head(workspace, record, kind)


async def _past_the_head(workspace: Workspace, record: Record, kind: Kind) -> list[Problem]:
    def is_past(stamp: int, clock: Clock) -> bool:
        return stamp > (clock.head if kind.in_commit else clock.settled)

    _, pending = await read_clock(workspace.database, workspace.name)
    if not is_past(await record.latest(kind, pending), await workspace.clock()):
        return []
    # It may be a commit in flight, or one whose writer died before publishing it. Only the lock can tell.
    async with workspace.writer.turn() as turn:
        if not is_past(await record.latest(kind, None), turn.clock):
            return []
    message = "Some are stamped past the last commit, and are part of no commit in flight."
    return [Problem(Rule.HEAD, f"{kind.label} rows", message)]
