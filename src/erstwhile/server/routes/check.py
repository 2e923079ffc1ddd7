"""GET /check: a line of JSON for each problem and each step, and then the verdict."""

import time
from collections import Counter
from collections.abc import AsyncIterator
from typing import Any

import orjson
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from erstwhile.api.engine.errors import failure
from erstwhile.domain.errors import BadInput
from erstwhile.domain.time import BEGINNING, format_instant
from erstwhile.server.requests import workspace_of
from erstwhile.service.check.run import check

PROGRESS_SECONDS = 1
_COUNTS = {
    "entity": "entityVersions",
    "source": "sourceVersions",
    "predicate": "predicateVersions",
    "statement": "statements",
    "fact": "factVersions",
    "change": "changes",
    "derived": "factsDerived",
}


async def check_workspace(request: Request) -> Response:
    if request.query_params:
        raise BadInput("A check is of the whole record, and takes no options.")
    workspace = workspace_of(request)
    head = (await workspace.clock()).head
    counts: Counter[str] = Counter()
    pages = check(workspace, head, counts)
    await anext(pages)  # A failure this early has a status of its own.

    def checked() -> dict[str, int]:
        return {name: counts[kind] for kind, name in _COUNTS.items()}

    async def lines() -> AsyncIterator[bytes]:
        found, told_at = 0, time.monotonic()
        try:
            async for problems in pages:
                found += len(problems)
                for problem in problems:
                    yield _line({"problem": problem._asdict()})
                if time.monotonic() - told_at > PROGRESS_SECONDS:
                    told_at = time.monotonic()
                    yield _line({"progress": checked()})
        except Exception as error:
            yield _line(failure(error))
            return
        verdict = {"workspace": workspace.name, "head": None if head == BEGINNING else format_instant(head)}
        yield _line({"result": {**verdict, "problems": found, "checked": checked()}})

    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return StreamingResponse(lines(), headers=headers, media_type="application/x-ndjson")


def _line(value: dict[str, Any]) -> bytes:
    return orjson.dumps(value, option=orjson.OPT_APPEND_NEWLINE)
