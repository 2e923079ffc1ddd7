import re

import httpx
import pytest
from starlette.applications import Starlette

from erstwhile.server.routes.explorer import FILES
from erstwhile.server.routes.table import ROUTES


@pytest.fixture
async def browser():
    transport = httpx.ASGITransport(Starlette(routes=ROUTES.served))
    async with httpx.AsyncClient(transport=transport, base_url="http://test") as client:
        yield client


@pytest.mark.parametrize("path", ["/", "/w/congress/", "/explorer/index.html"])
async def test_the_page_allows_nothing_inline_and_nothing_from_elsewhere(browser, path):
    page = await browser.get(path)
    assert page.headers["content-type"].startswith("text/html")
    policy = dict(rule.split(" ", 1) for rule in page.headers["content-security-policy"].split("; "))
    assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
    assert set(policy.values()) == {"'none'", "'self'"}


async def test_a_workspace_address_without_its_slash_keeps_the_view(browser):
    page = await browser.get("/w/congress?at=2024", follow_redirects=True)
    assert (page.status_code, page.url) == (200, "http://test/w/congress/?at=2024")


async def test_every_file_that_the_page_needs_is_served(browser):
    needed = re.findall(r'(?:src|href)="([^"]+)"', (await browser.get("/")).text)
    for name in ("app.js", "app.css"):
        text = (FILES / name).read_text(encoding="utf-8")
        needed += [f"/explorer/{found}" for found in re.findall(r'(?:import|url)\("\./([^"]+)"\)', text)]
    assert {path.rpartition(".")[2] for path in needed} == {"js", "css", "svg", "woff2"}
    for path in needed:
        assert (await browser.get(path)).status_code == 200, path


async def test_a_browser_asks_again_but_does_not_download_again(browser):
    script = await browser.get("/explorer/app.js")
    assert script.headers["content-type"].startswith("text/javascript")
    assert script.headers["cache-control"] == "no-cache"
    again = await browser.get("/explorer/app.js", headers={"If-None-Match": script.headers["etag"]})
    assert again.status_code == 304
