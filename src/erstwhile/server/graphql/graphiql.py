"""GraphiQL, served from vendored files so that it works offline."""

from pathlib import Path

from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.staticfiles import StaticFiles

FILES = Path(__file__).parent / "graphiql_files"
PAGE = (FILES / "index.html").read_text(encoding="utf-8")

# GraphiQL's dialogs add style elements, and its stylesheet embeds its fonts and images.
CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'self' 'unsafe-inline'; "
    "font-src data:; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)

assets = GZipMiddleware(StaticFiles(directory=FILES), compresslevel=5)


async def page(request: Request) -> Response:
    """Return the page for a browser's GET on a GraphQL endpoint. It sends its requests to that same path."""
    return HTMLResponse(PAGE, headers={"Content-Security-Policy": CONTENT_SECURITY_POLICY, "Vary": "Accept"})
