"""The work that a request makes for Neo4j, as PROFILE counts it."""

import threading

import pytest

from erstwhile.api.engine.operation import Caller
from erstwhile.api.schema.build import API
from erstwhile.store import database as connections
from erstwhile.store.queries import packed
from tests.support.engine import ENGINE


@pytest.fixture
def work_of(monkeypatch):
    """Runs a request, and gives its round trips and db hits."""
    hits = []

    def total(plan):
        return plan.get("dbHits", 0) + sum(map(total, plan.get("children", ())))

    def profiled(text, parameters):
        text, parameters = packed(text, parameters)
        # The tests' server, on its own thread, asks the database things too.
        return (f"PROFILE {text}" if threading.current_thread() is threading.main_thread() else text), parameters

    async def counted(result):
        record = await result.single()
        if profile := (await result.consume()).profile:
            hits.append(total(profile))
        return [] if record is None else record.values()

    async def work_of(workspace, query, api=API, actor=None):
        request = await ENGINE.prepare({"query": query}, api)
        hits.clear()
        with monkeypatch.context() as patch:
            patch.setattr(connections, "packed", profiled)
            patch.setattr(connections, "_row", counted)
            answer = await ENGINE.answer(request, Caller(workspace, actor))
        assert "errors" not in answer, answer
        return len(hits), sum(hits)

    return work_of
