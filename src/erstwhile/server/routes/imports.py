"""POST /import and /import/outline: the body is the file, and the query says how to read it."""

import asyncio
from collections.abc import Awaitable, Callable

import orjson
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from erstwhile.api.engine.errors import failure
from erstwhile.domain.access import Action
from erstwhile.domain.errors import BadInput, ErrorCode, ErstwhileError, StoreError
from erstwhile.server.errors import status_of
from erstwhile.server.requests import principal_of, while_connected, workspace_of
from erstwhile.server.routes.uploads import uploaded
from erstwhile.service.caller import Session
from erstwhile.transfer.importing.advice import said
from erstwhile.transfer.importing.options import ImportOptions
from erstwhile.transfer.importing.outline import ImportOutline, outline
from erstwhile.transfer.importing.report import ImportProblem, ImportReport
from erstwhile.transfer.importing.run import Import

NDJSON = "application/x-ndjson"
PROGRESS_SECONDS = 0.25


class ImportEndpoint:
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        answer = _Answer(request, send)
        try:
            options = ImportOptions.from_query(request.query_params.multi_items())
            answer.dry_run = options.dry_run
            report = await _import(request, options, answer)
            await answer.finish(report, 200 if report.ok else 413 if _is_too_large(report) else 422)
        except StoreError as error:  # A report would say that nothing was written, and that is not known.
            await answer.fail(error)
        except ErstwhileError as error:
            status = status_of(failure(error), error)
            code = ErrorCode.NOT_FOUND if status == 404 else getattr(error, "code", ErrorCode.INVALID_INPUT)
            await answer.finish(ImportReport.refusal(code, said(error), dry_run=answer.dry_run), status)


async def _import(request: Request, options: ImportOptions, answer: "_Answer") -> ImportReport:
    if options.recorded_at is not None:
        principal_of(request).require(Action.BACKFILL)
    workspace = workspace_of(request)
    if not options.dry_run:
        await workspace.clock()  # So that a wrong name is found before the upload.
        workspace.database.reserve.check()
    async with uploaded(request, "max_import_bytes") as body:
        max_bytes = request.app.state.settings.max_import_bytes
        job = Import(Session(workspace, principal_of(request)), options, body.parent, max_bytes)

        async def tell_progress() -> None:
            while True:
                await answer.line({"progress": job.progress.model_dump()})
                await asyncio.sleep(PROGRESS_SECONDS)

        await answer.start()
        return await while_connected(request, job.run(body, answer.refused_rows), tell_progress())


async def outline_file(request: Request) -> Response:
    try:
        options = ImportOptions.from_query(request.query_params.multi_items())
    except BadInput as error:
        found, status = ImportOutline(errors=[ImportProblem.of(ErrorCode.INVALID_INPUT, said(error))]), 400
    else:
        view = await Session(workspace_of(request), principal_of(request)).view()
        async with uploaded(request, "max_import_bytes") as body:
            max_bytes = request.app.state.settings.max_import_bytes
            found = await while_connected(request, outline(view, options, body, max_bytes))
        status = 422 if found.errors else 200
    return Response(found.model_dump_json(by_alias=True), status, media_type="application/json")


def _is_too_large(report: ImportReport) -> bool:
    return not report.summary.rows and report.errors[0].code is ErrorCode.TOO_LARGE


class _Answer:
    """One JSON object; or, for a client that accepts it, lines of JSON that end in that object."""

    def __init__(self, request: Request, send: Send) -> None:
        self._request, self._send = request, send
        self._streams = NDJSON in request.headers.get("accept", "")
        self._started = False
        self.dry_run = False

    @property
    def refused_rows(self) -> Callable[[str], Awaitable[None]] | None:
        return (lambda text: self.line({"refusedRows": text})) if self._streams else None

    async def start(self) -> None:
        if self._streams:
            self._started = True
            headers = [(b"content-type", NDJSON.encode()), (b"x-accel-buffering", b"no")]
            await self._send({"type": "http.response.start", "status": 200, "headers": headers})

    async def line(self, message: object) -> None:
        if self._started:
            await self._send({"type": "http.response.body", "body": orjson.dumps(message) + b"\n", "more_body": True})

    async def finish(self, report: ImportReport, status: int) -> None:
        body = report.model_dump_json(by_alias=True).encode() + b"\n"
        if self._started:
            await self._send({"type": "http.response.body", "body": body})
        else:
            response = Response(body, status, media_type=NDJSON if self._streams else "application/json")
            await response(self._request.scope, self._request.receive, self._send)

    async def fail(self, error: Exception) -> None:
        if not self._started:
            raise error
        await self._send({"type": "http.response.body", "body": orjson.dumps(failure(error)) + b"\n"})
