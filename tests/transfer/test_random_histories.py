"""Whatever has happened in a workspace, it comes out and goes in again."""

import random

import pytest

from erstwhile.domain import edits
from erstwhile.service.requests import CommitRequest
from tests.support import histories
from tests.support.graph import Graph
from tests.transfer.archive.test_round_trip import archive_of, restored, stored, unborn
from tests.transfer.exporting.test_formats import content, export


@pytest.mark.parametrize("seed", range(3))
async def test_a_random_history_survives_an_export_and_an_archive(seed, workspace, graph, new_graph):
    rng, keys = random.Random(seed), []
    await workspace.commit(CommitRequest([edits.SourceUpsert(key) for key in histories.SOURCES]))
    for _ in range(10):
        made = [histories.any_edit(rng, keys) for _ in range(5)]
        keys += (await workspace.commit(CommitRequest(made, create_missing=True, skip_invalid=True))).facts
    original = Graph(graph.http, workspace.name)

    copy = restored(unborn(graph), archive_of(original))
    assert await stored(workspace.service, copy.name) == await stored(workspace.service, original.name)

    for format, into in (("csv", graph), ("nquads", new_graph())):
        assert into.http.post(f"/w/{into.name}/import", content=export(original, format)).json()["errors"] == []
        assert content(into) == content(original)
