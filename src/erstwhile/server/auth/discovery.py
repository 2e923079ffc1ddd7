"""Tells an MCP client where to get a token: protected resource metadata, as RFC 9728 has it."""

import re
from urllib.parse import quote

from starlette.requests import HTTPConnection, Request
from starlette.responses import JSONResponse

_METADATA = "oauth-protected-resource"
_MCP = re.compile(r"(/w/[\w-]+)?/mcp", re.ASCII)


async def well_known(request: Request) -> JSONResponse:
    """Any other name is not found, so that a client goes on to its next guess and does not take it for a challenge."""
    issuer, name = request.app.state.settings.oidc_issuer, request.path_params["name"]
    resource = name.removeprefix(_METADATA)
    if not (issuer and name.startswith(_METADATA) and (not resource or _MCP.fullmatch(resource))):
        message = (
            "There is no such document." if issuer else "This server has no OIDC issuer. Ask an admin for a token."
        )
        return JSONResponse({"errors": [{"message": message, "extensions": {"code": "NOT_FOUND"}}]}, 404)
    return JSONResponse(
        {
            "resource": _origin(request) + resource,
            "resource_name": "Erstwhile",
            "authorization_servers": [issuer],
            "bearer_methods_supported": ["header"],
        }
    )


def challenge(connection: HTTPConnection) -> str:
    """The header WWW-Authenticate of a 401."""
    plain, path = 'Bearer realm="erstwhile"', connection.scope["path"]
    if not connection.app.state.settings.oidc_issuer:
        return plain
    address = f"{_origin(connection)}/.well-known/{_METADATA}{path if _MCP.fullmatch(path) else ''}"
    return f'{plain}, resource_metadata="{quote(address, safe=":/[]")}"'


def _origin(connection: HTTPConnection) -> str:
    return str(connection.base_url).rstrip("/")
