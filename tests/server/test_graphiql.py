import re

import httpx
from starlette.applications import Starlette

from erstwhile.server.graphql.graphiql import graphiql_assets, graphiql_page


async def test_the_page_needs_only_files_that_we_serve():
    page = graphiql_page()
    html = page.body.decode()
    assert "script-src 'self';" in page.headers["content-security-policy"]
    assert set(re.findall(r"<script[^>]*>(.*?)</script>", html, re.DOTALL)) == {""}

    transport = httpx.ASGITransport(Starlette(routes=[graphiql_assets]))
    async with httpx.AsyncClient(transport=transport, base_url="http://test") as client:
        for path in re.findall(r'(?:src|href)="(?!data:)([^"]+)"', html):
            assert path.startswith("/graphiql/")
            assert (await client.get(path)).status_code == 200
