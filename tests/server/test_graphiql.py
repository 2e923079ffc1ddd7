import re

import httpx
from starlette.applications import Starlette

from erstwhile.server.routes.table import ROUTES


async def test_the_page_needs_only_files_that_we_serve():
    transport = httpx.ASGITransport(Starlette(routes=ROUTES.served))
    async with httpx.AsyncClient(transport=transport, base_url="http://test") as client:
        page = await client.get("/graphql")
        assert "script-src 'self';" in page.headers["content-security-policy"]
        assert set(re.findall(r"<script[^>]*>(.*?)</script>", page.text, re.DOTALL)) == {""}
        for path in re.findall(r'(?:src|href)="(?!data:)([^"]+)"', page.text):
            assert path.startswith("/graphiql/")
            assert (await client.get(path)).status_code == 200
