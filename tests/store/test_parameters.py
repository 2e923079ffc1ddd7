"""Large writes run the collector seldom, so their rows must be freed without it."""

import weakref

from erstwhile.fairness.collector import collecting_seldom


class Rows(list):
    """Unlike a plain list, it can be referred to weakly."""


async def test_rows_are_freed_as_soon_as_their_statement_has_run(workspace):
    async with workspace.database.transaction() as transaction:
        for runner in (workspace.database, transaction):
            with collecting_seldom():
                rows = Rows([1, 2])
                held = weakref.ref(rows)
                assert await runner.run("RETURN size($rows)", rows=rows) == [2]
                del rows
                assert held() is None
