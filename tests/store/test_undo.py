"""Taking a long commit back costs the same in a small workspace and in a large one."""

from erstwhile.service.write import commit, editor
from tests.store.test_db_hits import graphs  # noqa: F401 (a fixture)


async def test_the_work_of_undoing_follows_the_commit(graphs, work_of, monkeypatch):  # noqa: F811
    for module in (commit, editor):
        monkeypatch.setattr(module, "BATCH_SIZE", 4)
    edits = " ".join(
        f'{{entityUpsert: {{key: "t{n}", name: "T"}}}} {{factAssert: {{subject: "t{n}", predicate: "p", value: 1}}}}'
        for n in range(8)
    )
    rehearsal = f"mutation {{ commit(dryRun: true, edits: [{edits}]) {{ userErrors {{ code }} }} }}"
    small, large = [await work_of(workspace, rehearsal) for workspace, _ in graphs]
    assert small[0] == large[0] > 20
    assert 0 < large[1] <= 1.2 * small[1]
