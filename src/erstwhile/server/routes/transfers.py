"""GET /export, GET /archive, and POST /archive, which restores one."""

import asyncio
import logging
from collections.abc import AsyncIterator

from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from erstwhile.api.engine.errors import failure
from erstwhile.domain.errors import BadInput, ErrorCode, Refusal
from erstwhile.domain.time import BEGINNING, format_instant
from erstwhile.server.routes.uploads import check_upload, disconnection, save_body, scratch_folder
from erstwhile.server.workspace import in_every_workspace, principal_of, workspace_of
from erstwhile.service.caller import Session
from erstwhile.service.workspaces import DEFAULT_WORKSPACE, check_name
from erstwhile.store import bulk
from erstwhile.transfer.archive.checking import Checked
from erstwhile.transfer.archive.container import BadArchive, too_large
from erstwhile.transfer.archive.create import archived
from erstwhile.transfer.archive.restore import restore
from erstwhile.transfer.exporting.options import FORMATS, ExportOptions
from erstwhile.transfer.exporting.run import exported

_STATUS_OF_CODE = {ErrorCode.ALREADY_EXISTS: 409, ErrorCode.TOO_LARGE: 413}

logger = logging.getLogger(__name__)


async def export(request: Request) -> Response:
    session = Session(workspace_of(request), principal_of(request))
    try:
        options = ExportOptions.from_query(request.query_params.multi_items())
        view = await (await session.view(options.as_of)).moved(options.at, None)
    except BadInput as error:
        return JSONResponse(failure(error), 400)
    suffix, media_type = FORMATS[options.format]
    return await _download(exported(view, options), f"{view.workspace}{suffix}", media_type, view.as_of)


async def create_archive(request: Request) -> Response:
    if request.query_params:
        return JSONResponse(failure(BadInput("An archive is of the whole record, and takes no options.")), 400)
    workspace = workspace_of(request)
    clock = await workspace.clock()
    chunks = archived(workspace.database, workspace.name, clock)
    return await _download(chunks, f"{workspace.name}.erstwhile.gz", "application/gzip", clock.settled)


async def _download(chunks: AsyncIterator[bytes], name: str, media_type: str, as_of: int) -> Response:
    """A failure before the first chunk has a status of its own. A later one breaks the connection."""
    first = await anext(chunks, b"")

    async def body() -> AsyncIterator[bytes]:
        yield first
        async for chunk in chunks:
            yield chunk

    headers = {"Content-Disposition": f'attachment; filename="{name}"', "Erstwhile-As-Of": format_instant(as_of)}
    return StreamingResponse(body(), headers=headers | {"Cache-Control": "no-store"}, media_type=media_type)


async def restore_archive(request: Request) -> Response:
    name: str = request.path_params.get("workspace", DEFAULT_WORKSPACE)
    try:
        checked = await _restore(request, name)
    except ClientDisconnect:
        return Response(status_code=400)
    except BadInput as error:
        return JSONResponse(failure(error), 400)
    except (BadArchive, Refusal) as error:
        return JSONResponse(failure(error), _STATUS_OF_CODE.get(error.code, 422))
    except OSError as error:
        logger.exception("A restore could not use its temporary files")
        reason = f"The server cannot write its temporary files ({error.strerror}), so nothing was restored."
        return JSONResponse(failure(BadArchive(reason, ErrorCode.TOO_LARGE)), 507)
    head = None if checked.header.head == BEGINNING else format_instant(checked.header.head)
    return JSONResponse({"workspace": name, "head": head, "records": checked.counts})


async def _restore(request: Request, name: str) -> Checked:
    check_name(name)
    check_upload(request)
    if request.query_params:
        raise BadInput("A restore takes no options. Name the workspace in the path: /w/NAME/archive.")
    database, max_bytes = request.app.state.service.database, request.app.state.settings.max_archive_bytes
    await bulk.check_vacant(database, name)  # So that a wrong name is found before the upload.
    async with scratch_folder() as folder:
        await save_body(request, folder / "body", max_bytes, too_large(max_bytes))
        running = asyncio.create_task(restore(database, name, folder / "body", folder, max_bytes))
        leaving = asyncio.create_task(disconnection(request))
        try:
            await asyncio.wait([running, leaving], return_when=asyncio.FIRST_COMPLETED)
            if not running.done():
                raise ClientDisconnect
            return running.result()
        finally:
            running.cancel()
            leaving.cancel()
            await asyncio.gather(running, leaving, return_exceptions=True)


transfer_routes = [
    *in_every_workspace("/export", lambda path: Route(path, export, methods=["GET"])),
    *in_every_workspace("/archive", lambda path: Route(path, create_archive, methods=["GET"])),
    *in_every_workspace("/archive", lambda path: Route(path, restore_archive, methods=["POST"])),
]
