"""The tools, through a real MCP client, the HTTP route and the API."""

import re
import subprocess
import sys
from datetime import datetime
from decimal import Decimal

import httpx
import mcp
import pytest
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route

from erstwhile.client.wire import instant_text
from erstwhile.server.routes.mcp import McpEndpoint

MAIN = "from erstwhile.cli.main import main; main()"
ACCEPT = {"Accept": "application/json, text/event-stream"}
INSTANT = r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z"


def agent(client):
    return mcp.Client(f"{client.url}/w/{client.workspace}/mcp")


async def say(session, tool, failing=False, **arguments):
    result = await session.call_tool(tool, arguments)
    assert result.is_error == failing, result.content[0].text
    return result.content[0].text


async def test_an_agent_finds_what_was_held_before_a_correction_from_the_text_alone(company):
    client = company.client
    words = ["mcp", "--url", client.url, "--workspace", client.workspace, "--read-only"]
    stdio = mcp.StdioServerParameters(command=sys.executable, args=["-c", MAIN, *words])
    async with mcp.Client(stdio) as session:
        key = re.search(r"\(key ([^,)]+)", await say(session, "entity", name="Quill"))[1]
        (line,) = [line for line in (await say(session, "changes", entity=key)).splitlines() if "CORRECTED" in line]
        before = await say(session, "facts", entity=key, as_of=re.search(rf"as_of ({INSTANT})", line)[1])
        assert "salary 52000" in before
        assert "53000" not in before
        assert "remember" not in [tool.name for tool in (await session.list_tools()).tools]


async def test_a_change_line_reads_back_to_the_same_instants(company):
    async with agent(company.client) as session:
        result = await session.call_tool("changes", {"entity": "ada", "kind": "CORRECTED"})
    _, line = result.content[0].text.splitlines()
    recorded, before = re.findall(INSTANT, line)
    assert datetime.fromisoformat(recorded) == company.corrected.recorded_at
    assert datetime.fromisoformat(before) == company.corrected.just_before
    assert "2024-03 " in line
    assert result.structured_content["changes"][0]["as_of_before"] == before


async def test_the_model_is_told_how_to_use_time(company):
    async with agent(company.client) as session:
        tools = {tool.name: tool for tool in (await session.list_tools()).tools}
        assert "never subtract a day" in session.instructions
    assert "never subtract a day" in tools["changes"].description
    for name in ("remember", "end", "correct"):
        assert (
            "whenever the content records an event"
            in tools[name].input_schema["properties"]["occurred_at"]["description"]
        )
    assert {name for name, tool in tools.items() if not tool.annotations.read_only_hint} == {
        "remember",
        "end",
        "correct",
        "retract",
    }


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("entity", {"name": "Ada"}),
        ("facts", {"entity": "Ada Quill"}),
        ("changes", {"entity": "ada"}),
        ("search", {"text": "kestrel"}),
        ("context", {"text": "What is the salary of Ada?"}),
        ("paths", {"from_entity": "ada", "to_entity": "zoe"}),
    ],
)
async def test_an_empty_answer_names_its_view_and_the_start_of_the_record(company, tool, arguments):
    start = instant_text(company.loaded.recorded_at)
    async with agent(company.client) as session:
        empty = await say(session, tool, **arguments, at="2025", as_of="2020-01-01")
        assert "at 2025, as on record at 2020-01-01" in empty
        assert f"The record starts at {start}" in empty
        assert not (await say(session, tool, **arguments, at="2025", as_of=start)).startswith("No ")


async def test_an_empty_answer_says_where_else_to_look(company):
    async with agent(company.client) as session:
        assert "omit at" in await say(session, "facts", entity="ada", at="1999")
        assert "salary, works_at" in await say(session, "facts", entity="ada", predicate="employer")
        assert "All changes were recorded from" in await say(session, "changes", until="2020")


async def test_evidence_is_dated_and_quoted_only_on_request(company):
    async with agent(company.client) as session:
        short, full = [await say(session, "facts", predicate="salary", quotes=quotes) for quotes in (False, True)]
    assert short.endswith("assertion: source memo, occurred 2024-03-05T09:30:00.000Z")
    assert 'quote "Ada earns 52000"' in full


async def test_a_page_says_how_to_get_the_next(company):
    async with agent(company.client) as session:
        first = await say(session, "facts", limit=3)
        rest = await say(session, "facts", limit=3, after=re.search(r'after="(.+)"', first)[1])
    assert len(set(re.findall(r"\[fact \S+\]", first + rest))) == 4
    assert "after=" not in rest


async def test_arguments_are_read_as_a_model_means_them_or_refused(company):
    loaded = instant_text(company.loaded.recorded_at)
    async with agent(company.client) as session:
        assert "52000" in await say(session, "facts", entity="ada", asOf=loaded, at=2025, predicate=None, after="")
        assert "no argument before" in await say(session, "facts", True, entity="ada", before=loaded)
        assert "is not a time" in await say(session, "facts", True, at="last year")
        assert "key sam-1" in await say(session, "facts", True, entity="Sam Reed")


async def test_an_agent_remembers_ends_corrects_and_retracts(own_company):
    client = own_company.client
    said = {"source": "chat-1", "occurredAt": "2025-02-03T10:00:00+01:00"}
    async with agent(client) as session:
        text = await say(
            session, "remember", subject="Zoe Marsh", predicate="leads", object="Kite Lab", valid_from=2023, **said
        )
        fact = re.search(r"\[fact \S+\]", text)[0]
        assert "occurred 2025-02-03T09:00:00.000Z" in await say(session, "facts", entity="kite lab")
        await say(session, "end", fact=fact, valid_until="2025-06", source="chat-2")
        # A model's habit of sending null for what it does not use must not clear anything.
        assert "from 2022 until 2025-06" in await say(
            session, "correct", fact=fact, valid_from="2022", valid_until=None
        )
        assert "from 2022, no end recorded" in await say(session, "correct", fact=fact, clear=["valid_until"])
        await say(session, "retract", fact=fact)
        assert "nothing was written" in await say(session, "retract", True, fact=fact)
    assert not client.facts("zoe", "leads")


async def test_remember_does_not_make_a_double_of_a_known_entity(own_company):
    async with agent(own_company.client) as session:
        fact = {"subject": "Quill", "predicate": "age", "value": 30}
        assert "key ada" in await say(session, "remember", True, **fact)
        await say(session, "remember", **fact, new_entity=True)
    assert own_company.client.value("Quill", "age") == 30


async def test_an_answer_is_bounded_and_rounds_no_number(blank):
    with blank.batch(create_missing=True) as batch:
        batch.assert_fact("a", "long", value="x\n" * 5_000)
        batch.assert_fact("a", "exact", value=Decimal("0.12345678901234567890123"))
    async with agent(blank) as session:
        result = await session.call_tool("facts", {"entity": "a"})
    assert len(result.content[0].text.splitlines()) == 3
    assert len(result.model_dump_json()) < 6_000
    assert "0.12345678901234567890123" in result.content[0].text
    assert "0.12345678901234567890123" in [fact["value"] for fact in result.structured_content["facts"]]


def test_a_web_page_of_another_site_is_refused(company):
    ping = {"jsonrpc": "2.0", "id": 1, "method": "ping"}
    with httpx.Client(headers=ACCEPT, trust_env=False) as http:
        assert http.post(f"{company.client.url}/mcp", json=ping).status_code == 200
        foreign = http.post(f"{company.client.url}/mcp", json=ping, headers={"Origin": "https://site.test"})
    assert foreign.status_code == 403


async def test_the_api_is_called_as_the_tool_s_caller(company):
    seen = []

    async def note_and_forward(request):
        seen.append((request.url.path, request.headers.get("authorization")))
        answer = company.client.http.post("graphql", json=await request.json())
        return Response(answer.content, answer.status_code)

    # The real API is behind it, but not given the token: the tests' server has none, and would refuse this one.
    tools = Route("/w/{workspace}/mcp", McpEndpoint())
    app = Starlette(routes=[tools, Route("/w/{workspace}/graphql", note_and_forward, methods=["POST"])])
    call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "facts", "arguments": {}}}
    async with httpx.AsyncClient(
        base_url="http://localhost", headers=ACCEPT, transport=httpx.ASGITransport(app)
    ) as http:
        assert "Ada Quill" in (await http.post("/w/hr/mcp", json=call, headers={"Authorization": "Bearer sample"})).text
        await http.post("/w/hr/mcp", json=call)
    assert seen == [("/w/hr/graphql", "Bearer sample"), ("/w/hr/graphql", None)]


def test_stdio_stops_when_told_to_although_its_input_is_open(company):
    command = [sys.executable, "-c", MAIN, "mcp", "--url", company.client.url]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        print('{"jsonrpc": "2.0", "id": 1, "method": "ping"}', file=process.stdin, flush=True)
        assert '"result"' in process.stdout.readline()
        process.terminate()
        assert process.wait(timeout=30) != 0


async def test_an_error_names_the_tool_s_own_arguments(company):
    async with agent(company.client) as session:
        assert (await say(session, "facts", True, as_of="asOf")).startswith('as_of: "asOf" is not a time')
        dated = await say(session, "remember", True, subject="ada", predicate="age", value=3, occurred_at="2024")
        assert dated.startswith("occurred_at: ")
        assert "Call facts" in await say(session, "retract", True, fact="ada works_at acme")
