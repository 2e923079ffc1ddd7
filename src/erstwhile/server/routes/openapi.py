"""GET /openapi.json describes the routes beside GraphQL. A test holds it to the route table."""

from functools import cache
from importlib.metadata import version
from typing import Any

from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from erstwhile.domain.access import Role
from erstwhile.transfer.exporting.options import FORMATS
from erstwhile.transfer.importing.options import ImportOptions
from erstwhile.transfer.importing.report import ImportReport

Json = dict[str, Any]

_TEXT: Json = {"type": "string"}
_BYTES: Json = {"type": "string", "contentMediaType": "application/octet-stream"}
_COMPONENT = "#/components/schemas/{model}"
_REFUSALS = {
    401: "There is no token, or it is not valid.",
    403: "The token's role does not allow this.",
    404: "There is no such workspace for this token.",
    429: "The token is past its rate. See Retry-After.",
    503: "The database is away. See Retry-After.",
}


def _object(**properties: Json) -> Json:
    return {"type": "object", "properties": properties, "required": list(properties)}


def _named(model: str) -> Json:
    return {"$ref": _COMPONENT.format(model=model)}


def _answer(description: str, schema: Json, *media_types: str) -> Json:
    return {
        "description": description,
        "content": {each: {"schema": schema} for each in media_types or ["application/json"]},
    }


def _failures(descriptions: dict[int, str]) -> Json:
    return {str(status): _answer(description, _named("Failure")) for status, description in descriptions.items()}


def _query(name: str, description: str, schema: Json = _TEXT) -> Json:
    return {"name": name, "in": "query", "description": description, "schema": schema}


def _operation(name: str, summary: str, responses: Json, *, public: bool = False, **more: Any) -> Json:
    access: Json = {"security": []} if public else {}
    responses = responses if public else _failures(_REFUSALS) | responses
    return {"operationId": name, "summary": summary, "responses": responses, **access, **more}


def _upload(description: str) -> Json:
    return {"description": description, "required": True, "content": {"application/octet-stream": {"schema": _BYTES}}}


def _import() -> Json:
    parameters = []
    for name, schema in ImportOptions.model_json_schema(by_alias=True)["properties"].items():
        [given] = [each for each in schema.get("anyOf", [schema]) if each.get("type") != "null"]
        parameters.append(_query(name, schema["description"], given))
    done = _answer(
        "The import was made. As NDJSON: lines of progress, and then the report, which may be a refusal.",
        _named("ImportReport"),
    )
    done["content"]["application/x-ndjson"] = {"schema": _TEXT}
    refusals = {
        400: "An option is wrong.",
        413: "The file is past a limit.",
        422: "The file or a row of it was refused.",
    }
    responses = {"200": done} | {str(status): _answer(why, _named("ImportReport")) for status, why in refusals.items()}
    for status in (403, 404, 503):  # Either the gate or the import itself may say these.
        responses[str(status)] = _answer(_REFUSALS[status], {"anyOf": [_named("Failure"), _named("ImportReport")]})
    body = _upload("CSV, TSV, JSON, JSON Lines or xlsx, gzip or not.")
    return _operation("import", "Import a file as one commit", responses, parameters=parameters, requestBody=body)


def _export() -> Json:
    parameters = [
        _query("format", "The format of the file.", {"type": "string", "enum": list(FORMATS)}),
        _query("at", 'World time. By default, "any".'),
        _query("as-of", 'Record time. By default, "now".'),
        _query("bom", "Start a CSV file with a byte order mark, for Excel.", {"type": "boolean"}),
        _query("base", "The start of each IRI in N-Quads."),
    ]
    file = _answer(
        "The file. The header Erstwhile-As-Of gives its record time.",
        _TEXT,
        *(each.media_type for each in FORMATS.values()),
    )
    return _operation(
        "export", "Export a view", {"200": file} | _failures({400: "An option is wrong."}), parameters=parameters
    )


def _archive() -> Json:
    counts = {"type": "object", "additionalProperties": {"type": "integer"}}
    restored = _answer("It was restored.", _object(workspace=_TEXT, head={"type": ["string", "null"]}, records=counts))
    refusals = {
        409: "The workspace is not empty.",
        413: "It is past a limit.",
        422: "It is truncated, damaged or too new.",
    }
    return {
        "get": _operation(
            "createArchive", "Archive the whole record", {"200": _answer("The archive.", _BYTES, "application/gzip")}
        ),
        "post": _operation(
            "restoreArchive",
            "Restore an archive into a new or empty workspace",
            {"200": restored} | _failures(refusals),
            requestBody=_upload("An archive."),
        ),
    }


def _check() -> Json:
    about = "Lines of JSON, each with `progress` or a `problem`. The last has the `result`, or else `errors`."
    responses = {"200": _answer(about, _TEXT, "application/x-ndjson")} | _failures({400: "It takes no options."})
    return _operation("check", "Verify the invariants of the record", responses)


def _server_paths() -> Json:
    status = {"200": _answer("It is.", _object(status=_TEXT))}
    principal = _object(
        name=_TEXT,
        role={"type": "string", "enum": [role.value for role in Role]},
        workspace={"type": ["string", "null"], "description": "Null for all."},
        signedIn={"type": "boolean"},
        workspaces={"type": "array", "items": _TEXT},
    )
    away, metrics = _failures({503: _REFUSALS[503]}), _answer("In Prometheus's text format.", _TEXT, "text/plain")
    operations = {
        "/healthz": _operation("health", "Whether the process is up", status, public=True),
        "/readyz": _operation("readiness", "Whether the database answers", status | away, public=True),
        "/openapi.json": _operation(
            "openapi", "This document", {"200": _answer("It.", {"type": "object"})}, public=True
        ),
        "/whoami": _operation(
            "whoami", "The caller, and the workspaces that it may open", {"200": _answer("The caller.", principal)}
        ),
        "/metrics": _operation("metrics", "Counts and timings", {"200": metrics}),
    }
    return {path: {"get": operation} for path, operation in operations.items()}


@cache
def document() -> Json:
    paths = _server_paths()
    workspace = {"name": "workspace", "in": "path", "required": True, "schema": _TEXT}
    for path, methods in {
        "/import": {"post": _import()},
        "/export": {"get": _export()},
        "/archive": _archive(),
        "/check": {"get": _check()},
    }.items():
        paths[path] = methods
        paths[f"/w/{{workspace}}{path}"] = {"parameters": [workspace]} | {
            method: operation | {"operationId": f"{operation['operationId']}InWorkspace"}
            for method, operation in methods.items()
        }
    report = ImportReport.model_json_schema(by_alias=True, ref_template=_COMPONENT, mode="serialization")
    error = _object(message=_TEXT, extensions=_object(code=_TEXT))
    about = 'The routes beside GraphQL (/graphql) and MCP (/mcp). Without /w/{workspace}, a route is for "default".'
    return {
        "openapi": "3.1.0",
        "info": {"title": "Erstwhile", "version": version("erstwhile"), "description": about},
        "security": [{"token": []}, {}],
        "paths": paths,
        "components": {
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
            "schemas": {
                **report.pop("$defs"),
                "ImportReport": report,
                "Failure": _object(errors={"type": "array", "items": error}),
            },
        },
    }


async def openapi(request: Request) -> JSONResponse:
    return JSONResponse(document())


openapi_routes = [Route("/openapi.json", openapi)]
