"""MCP over streamable HTTP. Its tools call this same application's GraphQL route, as whoever called them."""

from importlib import import_module

import anyio.to_thread
import httpx
from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.types import Message, Receive, Scope, Send

from erstwhile.domain.errors import BadInput
from erstwhile.mcp import digits

PASSED_ON = ("authorization", "host")


class McpEndpoint:
    """Keeps nothing between requests, so any worker can answer any of them."""

    _loaded = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not self._loaded:
            # The SDK takes about a second to import, which neither start-up nor other requests should wait for.
            await anyio.to_thread.run_sync(import_module, "erstwhile.mcp.server")
            self._loaded = True
        from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
        from mcp.server.transport_security import TransportSecuritySettings

        from erstwhile.client import AsyncClient
        from erstwhile.mcp.server import create_server

        request = Request(scope)
        try:
            client = AsyncClient(
                f"{scope['scheme']}://localhost",
                workspace=request.path_params.get("workspace"),
                headers={name: request.headers[name] for name in PASSED_ON if name in request.headers},
                transport=_in_process(scope),
                retries=1,
            )
        except (BadInput, UnicodeError) as error:
            await PlainTextResponse(str(error), 400)(scope, receive, send)
            return
        security = TransportSecuritySettings(enable_dns_rebinding_protection=False)  # The gate has seen to that.
        manager = StreamableHTTPSessionManager(
            create_server(client), json_response=True, stateless=True, security_settings=security
        )
        async with client, manager.run():
            await manager.handle_request(scope, _keeping_digits(receive, manager.max_request_body_size), send)


def _keeping_digits(receive: Receive, most: int) -> Receive:
    async def whole_body() -> Message:
        message = await receive()
        body = bytearray(message.get("body", b""))
        while message.get("more_body") and len(body) <= most:  # Past that, the SDK refuses it.
            message = await receive()
            body += message.get("body", b"")
        return {**message, "body": digits.marked(bytes(body))}

    return whole_body


def _in_process(outer: Scope) -> httpx.ASGITransport:
    async def application(scope: Scope, receive: Receive, send: Send) -> None:
        inherited = {"state": dict(outer.get("state", {})), "client": outer.get("client")}
        await outer["app"]({**scope, **inherited}, receive, send)

    return httpx.ASGITransport(application, raise_app_exceptions=False)
