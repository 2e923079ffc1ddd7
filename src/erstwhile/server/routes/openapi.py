"""GET /openapi.json describes the routes beside GraphQL: what each takes and answers, laid out by the route table."""

from importlib.metadata import version
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema
from starlette.requests import Request
from starlette.responses import JSONResponse

from erstwhile.domain.access import Role
from erstwhile.extraction.ingesting import Ingested, IngestOptions
from erstwhile.server.errors import STATUSES
from erstwhile.server.routes.route import PUBLIC, Table
from erstwhile.transfer.exporting.options import FORMATS
from erstwhile.transfer.importing.options import ImportOptions
from erstwhile.transfer.importing.outline import ImportOutline
from erstwhile.transfer.importing.report import ImportReport

Json = dict[str, Any]

_TEXT: Json = {"type": "string"}
_BYTES: Json = {"type": "string", "contentMediaType": "application/octet-stream"}
_COMPONENT = "#/components/schemas/{model}"
_OF_THE_GATE = (401, 403, 404, 429, 503)


def _object(**properties: Json) -> Json:
    return {"type": "object", "properties": properties, "required": list(properties)}


def _named(model: str) -> Json:
    return {"$ref": _COMPONENT.format(model=model)}


def _answer(description: str, schema: Json, *media_types: str) -> Json:
    return {
        "description": description,
        "content": {each: {"schema": schema} for each in media_types or ["application/json"]},
    }


def _failures(*statuses: int, model: Json | None = None) -> Json:
    return {str(status): _answer(STATUSES[status].meaning, model or _named("Failure")) for status in statuses}


def _query(name: str, description: str, schema: Json = _TEXT) -> Json:
    return {"name": name, "in": "query", "description": description, "schema": schema}


def _operation(name: str, summary: str, done: Json, failures: Json | None = None, **more: Any) -> Json:
    return {"operationId": name, "summary": summary, "responses": {"200": done, **(failures or {})}, **more}


def _upload(description: str) -> Json:
    return {"description": description, "required": True, "content": {"application/octet-stream": {"schema": _BYTES}}}


def _options(model: type[BaseModel]) -> list[Json]:
    parameters, described = [], model.model_json_schema(by_alias=True)
    for name, schema in described["properties"].items():
        [given] = [each for each in schema.get("anyOf", [schema]) if each.get("type") != "null"]
        parameters.append(
            _query(name, schema["description"], given) | {"required": name in described.get("required", ())}
        )
    return parameters


def _import_request() -> Json:
    body = _upload("CSV, TSV, JSON, JSON Lines, xlsx or RDF, gzip or not.")
    return {"parameters": _options(ImportOptions), "requestBody": body}


def _import() -> Json:
    done = _answer(
        "The import was made. As NDJSON: lines of progress, and then the report, which may be a refusal.",
        _named("ImportReport"),
    )
    done["content"]["application/x-ndjson"] = {"schema": _TEXT}
    refusals = _failures(400, 413, 422, 507, model=_named("ImportReport"))
    # Either the gate or the import itself may say these.
    refusals |= _failures(403, 404, model={"anyOf": [_named("Failure"), _named("ImportReport")]})
    return _operation("import", "Import a file as one commit", done, refusals, **_import_request())


IMPORT = _import()
OUTLINE = _operation(
    "outline",
    "See a file's first rows, and what its columns are likely to mean",
    _answer("The outline. Nothing is written.", _named("ImportOutline")),
    _failures(400, 422, model={"anyOf": [_named("Failure"), _named("ImportOutline")]}) | _failures(413, 507),
    **_import_request(),
)
INGEST = _operation(
    "ingest",
    "Store a document as a source",
    _answer("It is stored, or proposed.", Ingested.model_json_schema(by_alias=True)),
    _failures(400, 413, 422, 507),
    parameters=_options(IngestOptions),
    requestBody=_upload("PDF, DOCX, HTML, Markdown, text or an email."),
)
EXPORT = _operation(
    "export",
    "Export a view",
    _answer(
        "The file. The header Erstwhile-As-Of gives its record time.",
        _TEXT,
        *(each.media_type for each in FORMATS.values()),
    ),
    _failures(400),
    parameters=[
        _query("format", "The format of the file.", {"type": "string", "enum": list(FORMATS)}),
        _query("at", 'World time. By default, "any".'),
        _query("as-of", 'Record time. By default, "now".'),
        _query("bom", "Start a CSV file with a byte order mark, for Excel.", {"type": "boolean"}),
        _query("base", "The start of each IRI in N-Quads."),
    ],
)
CREATE_ARCHIVE = _operation(
    "createArchive", "Archive the whole record", _answer("The archive.", _BYTES, "application/gzip"), _failures(400)
)
_COUNTS = {"type": "object", "additionalProperties": {"type": "integer"}}
RESTORE_ARCHIVE = _operation(
    "restoreArchive",
    "Restore an archive into a new or empty workspace",
    _answer("It was restored.", _object(workspace=_TEXT, head={"type": ["string", "null"]}, records=_COUNTS)),
    _failures(400, 409, 413, 422, 507),
    requestBody=_upload("An archive."),
)
_LINES = "Lines of JSON, each with `progress` or a `problem`. The last has the `result`, or else `errors`."
CHECK = _operation(
    "check", "Verify the invariants of the record", _answer(_LINES, _TEXT, "application/x-ndjson"), _failures(400)
)
_CALLER = _object(
    name=_TEXT,
    role={"type": "string", "enum": [role.value for role in Role]},
    workspace={"type": ["string", "null"], "description": "Null for all."},
    signedIn={"type": "boolean"},
    grants={"type": "array", "items": {"type": "string"}},
    workspaces={"type": "array", "items": _TEXT},
)
WHOAMI = _operation("whoami", "The caller, and the workspaces that it may open", _answer("The caller.", _CALLER))
METRICS = _operation("metrics", "Counts and timings", _answer("In Prometheus's text format.", _TEXT, "text/plain"))
_IT_IS = _answer("It is.", _object(status=_TEXT))
HEALTH = _operation("health", "Whether the process is up", _IT_IS)
READINESS = _operation("readiness", "Whether the database answers", _IT_IS, _failures(503))
OPENAPI = _operation("openapi", "This document", _answer("It.", {"type": "object"}))


def _paths(routes: Table) -> Json:
    paths: Json = {}
    workspace = {"name": "workspace", "in": "path", "required": True, "schema": _TEXT}
    for route in routes.rows:
        if operation := route.about:
            if route.needs is PUBLIC:
                operation = operation | {"security": []}
            else:
                responses = _failures(*_OF_THE_GATE) | operation["responses"]
                operation = operation | {"description": f"Needs {route.needs.needed}.", "responses": responses}
            method, (plain, *named) = route.method.lower(), route.paths
            paths.setdefault(plain, {})[method] = operation
            for path in named:
                renamed = operation | {"operationId": f"{operation['operationId']}InWorkspace"}
                paths.setdefault(path, {"parameters": [workspace]})[method] = renamed
    return paths


def document(routes: Table) -> Json:
    _, answers = models_json_schema(
        [(ImportReport, "serialization"), (ImportOutline, "serialization")], ref_template=_COMPONENT
    )
    error = _object(message=_TEXT, extensions=_object(code=_TEXT))
    about = 'The routes beside GraphQL (/graphql) and MCP (/mcp). Without /w/{workspace}, a route is for "default".'
    return {
        "openapi": "3.1.0",
        "info": {"title": "Erstwhile", "version": version("erstwhile"), "description": about},
        "security": [{"token": []}, {}],
        "paths": _paths(routes),
        "components": {
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
            "schemas": {
                **answers["$defs"],
                "Failure": _object(errors={"type": "array", "items": error}),
            },
        },
    }


async def openapi(request: Request) -> JSONResponse:
    return JSONResponse(document(request.app.state.routes))
