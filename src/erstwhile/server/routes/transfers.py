"""GET /export, GET /archive, and POST /archive, which restores one."""

from collections.abc import AsyncIterator

from starlette.requests import Request
from starlette.responses import JSONResponse, Response, StreamingResponse

from erstwhile.domain.errors import BadInput
from erstwhile.domain.time import BEGINNING, format_instant
from erstwhile.server.requests import principal_of, while_connected, workspace_of
from erstwhile.server.routes.uploads import uploaded
from erstwhile.service.caller import Session
from erstwhile.service.workspaces import DEFAULT_WORKSPACE, check_name
from erstwhile.store import bulk
from erstwhile.transfer.archive.create import archived
from erstwhile.transfer.archive.restore import restore
from erstwhile.transfer.exporting.options import FORMATS, ExportOptions
from erstwhile.transfer.exporting.run import exported


async def export(request: Request) -> Response:
    session = Session(workspace_of(request), principal_of(request))
    options = ExportOptions.from_query(request.query_params.multi_items())
    view = await (await session.view(options.as_of)).moved(options.at, None)
    suffix, media_type = FORMATS[options.format]
    return await _download(exported(view, options), f"{view.workspace}{suffix}", media_type, view.as_of)


async def create_archive(request: Request) -> Response:
    if request.query_params:
        raise BadInput("An archive is of the whole record, and takes no options.")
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
    check_name(name)
    if request.query_params:
        raise BadInput("A restore takes no options. Name the workspace in the path: /w/NAME/archive.")
    database, max_bytes = request.app.state.service.database, request.app.state.settings.max_archive_bytes
    await bulk.check_vacant(database, name)  # So that a wrong name is found before the upload.
    async with uploaded(request, "max_archive_bytes") as body:
        checked = await while_connected(request, restore(database, name, body, body.parent, max_bytes))
    head = None if checked.header.head == BEGINNING else format_instant(checked.header.head)
    return JSONResponse({"workspace": name, "head": head, "records": checked.counts})
