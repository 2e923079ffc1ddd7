"""POST /documents: the body is the file, and the query names it."""

from starlette.requests import Request
from starlette.responses import JSONResponse

from erstwhile.extraction.ingesting import IngestOptions, ingest
from erstwhile.server.requests import principal_of, while_connected, workspace_of
from erstwhile.server.routes.uploads import uploaded
from erstwhile.service.caller import Session


async def ingest_document(request: Request) -> JSONResponse:
    options, workspace = IngestOptions.from_query(request.query_params.multi_items()), workspace_of(request)
    await workspace.clock()  # So that a wrong name is found before the upload.
    async with uploaded(request, "max_document_bytes") as file:
        session = Session(workspace, principal_of(request))
        ingested = await while_connected(request, ingest(session, request.app.state.document_reader, file, options))
    return JSONResponse(ingested.model_dump(by_alias=True))
