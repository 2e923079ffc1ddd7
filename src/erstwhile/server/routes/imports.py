"""POST /import: the body is the file, and the query says how to read it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

import orjson
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from erstwhile.domain.access import Action
from erstwhile.domain.errors import BadInput, ErrorCode, Refusal, StoreUnavailable, UnknownWorkspace
from erstwhile.server.routes.uploads import check_upload, disconnection, save_body, scratch_folder
from erstwhile.server.workspace import in_every_workspace, principal_of, workspace_of
from erstwhile.service.caller import Session
from erstwhile.transfer.importing.options import ImportOptions
from erstwhile.transfer.importing.report import ImportReport
from erstwhile.transfer.importing.rows import BadFile
from erstwhile.transfer.importing.run import Import

NDJSON = "application/x-ndjson"
PROGRESS_SECONDS = 0.25

logger = logging.getLogger(__name__)


class ImportEndpoint:
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        answer = _Answer(request, send)
        try:
            options = ImportOptions.from_query(request.query_params.multi_items())
            answer.dry_run = options.dry_run
            report = await _import(request, options, answer)
            await answer.finish(report, 200 if report.ok else 413 if _is_too_large(report) else 422)
        except ClientDisconnect:
            return
        except BadInput as error:
            await answer.refuse(400, ErrorCode.INVALID_INPUT, str(error))
        except Refusal as error:
            await answer.refuse(403 if error.code is ErrorCode.FORBIDDEN else 422, error.code, str(error))
        except UnknownWorkspace as error:
            await answer.refuse(404, ErrorCode.NOT_FOUND, str(error))
        except BadFile as error:
            await answer.refuse(413, error.code, str(error))
        except StoreUnavailable as error:
            await answer.refuse(503, ErrorCode.INVALID_INPUT, str(error))
        except OSError as error:
            logger.exception("An import could not use its temporary files")
            reason = f"The server cannot write its temporary files ({error.strerror}), so nothing was imported."
            await answer.refuse(507, ErrorCode.TOO_LARGE, reason)


async def _import(request: Request, options: ImportOptions, answer: "_Answer") -> ImportReport:
    check_upload(request)
    if options.recorded_at is not None:
        principal_of(request).require(Action.BACKFILL)
    workspace = workspace_of(request)
    if not options.dry_run:
        await workspace.clock()  # So that a wrong name is found before the upload.
    max_bytes: int = request.app.state.settings.max_import_bytes
    too_large = f"The file has more than {max_bytes:,} bytes, the limit (ERSTWHILE_MAX_IMPORT_BYTES)."
    async with scratch_folder() as folder:
        await save_body(request, folder / "body", max_bytes, BadFile(too_large, code=ErrorCode.TOO_LARGE))
        job = Import(Session(workspace, principal_of(request)), options, folder, max_bytes)
        await answer.start()
        running = asyncio.create_task(job.run(folder / "body", answer.refused_rows))
        leaving = asyncio.create_task(disconnection(request))
        try:
            while not running.done():
                if leaving.done():
                    raise ClientDisconnect
                await answer.line({"progress": job.progress.model_dump()})
                await asyncio.wait([running, leaving], timeout=PROGRESS_SECONDS, return_when=asyncio.FIRST_COMPLETED)
            return running.result()
        finally:
            running.cancel()
            leaving.cancel()
            await asyncio.gather(running, leaving, return_exceptions=True)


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

    async def refuse(self, status: int, code: ErrorCode, message: str) -> None:
        await self.finish(ImportReport.refusal(code, message, dry_run=self.dry_run), status)


_endpoint = ImportEndpoint()
import_routes = in_every_workspace("/import", lambda path: Route(path, _endpoint, methods=["POST"]))
