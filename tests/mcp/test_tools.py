"""The tools, through a real MCP client, the HTTP route and the API."""

import json
import re
import subprocess
import sys
from datetime import datetime
from decimal import Decimal
from itertools import product
from pathlib import Path

import httpx
import mcp
import pytest
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route

from erstwhile.client.wire import instant_text
from erstwhile.mcp.server import TOOLS
from erstwhile.server.routes.mcp import McpEndpoint

MAIN = "from erstwhile.cli.main import main; main()"
ACCEPT = {"Accept": "application/json, text/event-stream"}
INSTANT = r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z"


def agent(client):
    return mcp.Client(f"{client.url}/w/{client.workspace}/mcp")


async def say(session, tool, failing=False, **arguments):
    result = await session.call_tool(tool, arguments)
    assert result.is_error == failing, result.content[0].text
    assert failing or result.structured_content["answer"] == result.content[0].text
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
        "ingest",
        "extract",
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


def test_the_docs_list_each_tool_with_its_arguments():
    page = (Path(__file__).parents[2] / "docs/mcp.md").read_text(encoding="utf-8")
    section = page.partition("\n## Tools\n")[2].partition("\n## ")[0]
    rows = dict(re.findall(r"^\| `(\w+)` \|(.*?)\|", section, re.MULTILINE))
    shared = set(re.findall(r"`(\w+)`", section.rpartition("|")[2]))
    assert rows.keys() == {tool.tool_name for tool in TOOLS}
    for tool in TOOLS:
        own = set(re.findall(r"`(\w+)`", rows[tool.tool_name]))
        assert own <= tool.model_fields.keys() <= own | shared, tool.tool_name


async def test_a_predicate_is_the_workspace_s_own_in_another_spelling(own_company):
    client = own_company.client
    async with agent(client) as session:
        await say(session, "remember", subject="zoe", predicate="WORKS-AT", object="birch", valid_from="2025")
        assert "Acme Kites, from 2022-01-10 until 2025" in await say(session, "facts", predicate="Works At")
        assert "SUCCESSION" in await say(session, "changes", entity="zoe", predicate="worksAt")
        await say(session, "remember", subject="zoe", predicate="Shoe Size", value=39)
        assert client.value("zoe", "Shoe Size") == 39

        client.assert_fact("zoe", "worksAt", "acme", create_missing=True)
        assert '"worksAt" or "works_at"' in await say(session, "facts", True, predicate="works at")
        assert "Birch" not in await say(session, "facts", predicate="worksAt")


async def test_an_argument_may_come_as_text(blank):
    said = {"subject": "null", "predicate": "null", "valid_until": "null", "new_entity": "null"}
    async with agent(blank) as session:
        await say(session, "remember", **said, value='["a"]', qualifiers='{"n": 0.12345678901234567890123}')
        await say(session, "remember", **said, value="null", qualifiers="null", source="null", quote="null")
        assert "qualifiers: " in await say(session, "remember", True, **said, value=1, qualifiers="[1]")
        assert "valid_until: " in await say(session, "end", True, fact="f", valid_until="null")
        unset = dict.fromkeys(("at", "asOf", "after", "limit", "predicate", "quotes"), "null")
        assert "assertion: source null" in await say(session, "facts", entity="null", **unset)
        await say(session, "remember", subject="1984", predicate="pages", value=328)
        for about in ('["1984"]', "1984"):
            assert "pages 328" in await say(session, "context", text="anything", about=about)
    assert {fact.value: fact.qualifiers for fact in blank.facts("null", "null")} == {
        '["a"]': {"n": Decimal("0.12345678901234567890123")},
        "null": None,
    }


@pytest.mark.parametrize("transport", ["http", "stdio"])
def test_a_number_keeps_every_digit(blank, transport):
    numbers = ["12345678901234567.89", "1e-4000", "1.5e400", "0.1", "123456789012345678901234567890"]
    too_large = ["1e4001", "1e" + "9" * 30]

    def message(id, method, **params):
        return json.dumps({"jsonrpc": "2.0", "id": id, "method": method, "params": params})

    fact = {"subject": "a", "predicate": "n", "value": "NUMBER", "qualifiers": {"also": ["NUMBER"]}}
    calls = [
        message(id, "tools/call", name="remember", arguments=fact).replace('"NUMBER"', number)
        for id, number in enumerate(numbers + too_large, 1)
    ]
    if transport == "http":
        headers = ACCEPT | {"Content-Type": "application/json"}
        answers = [blank.http.post("mcp", content=call, headers=headers).json() for call in calls]
    else:
        hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
        command = [sys.executable, "-c", MAIN, "mcp", "--url", blank.url, "--workspace", blank.workspace]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:

            def exchange(line):
                print(line, file=process.stdin, flush=True)
                return json.loads(process.stdout.readline())

            _, *answers = map(exchange, [message(0, "initialize", **hello), *calls])
    assert [each["result"].get("isError", False) for each in answers] == [False] * len(numbers) + [True, True]
    stored = [(fact.value, fact.qualifiers["also"][0]) for fact in blank.facts()]
    assert sorted(stored) == sorted((Decimal(number), Decimal(number)) for number in numbers)


async def test_the_fields_say_which_record_was_read(own_company):
    client, then = own_company.client, instant_text(own_company.loaded.recorded_at)
    async with agent(client) as session:

        async def read(**arguments):
            return (await session.call_tool("facts", {"limit": 1, **arguments})).structured_content

        first = await read(as_of=then)
        assert first["as_of"] == (await read(after=first["next_cursor"]))["as_of"] == then
        assert (await read(entity="ada", as_of="2020"))["as_of"] == "2020-12-31T23:59:59.999Z"
        assert (await read())["as_of"] >= instant_text(own_company.corrected.recorded_at)


async def test_a_fact_is_marked_as_the_api_s_three_readings_find_it(blank):
    ends = [{}, {"valid_until": "2021"}, {"valid_until": "2023"}, {"valid_until": "2023-03-05"}, {"end_unknown": True}]
    starts = [None, "2021", "2021-04-05"]
    with blank.batch(create_missing=True) as batch:
        batch.declare_predicate("born", timeless=True)
        batch.assert_fact("a", "born", value=0, valid_from="2021")
        for number, (start, end) in enumerate(product(starts, ends)):
            batch.assert_fact("a", "n", value=number, valid_from=start, occurred_at="2022-06-01T00:00:00Z", **end)
    async with agent(blank) as session:
        for at in ("2020", "2021", "2021-03", "2022-01", "2022-09", "2023-06", "now"):
            certain, stated, possible = (
                {fact.key for fact in blank.facts(certainty=reading, at=at)}
                for reading in ("CERTAIN", "STATED", "POSSIBLE")
            )
            told = (await session.call_tool("facts", {"entity": "a", "at": at})).structured_content
            assert {fact["key"] for fact in told["facts"]} == stated
            assert {fact["key"] for fact in told["facts"] if "doubt" not in fact} == certain, at
            assert {fact["key"] for fact in told.get("possible", ())} == possible - stated, at


async def test_a_doubt_is_told_with_its_cause(company):
    async with agent(company.client) as session:

        async def job(at):
            return await say(session, "facts", entity="ada", predicate="works_at", at=at)

        assert "(uncertain: it began some time in 2019)" in await job("2019-02")
        assert "(true for a part of that time: it began some time in 2019)" in await job("2019")
        assert (await job("2020")).endswith("]")
        assert re.search(r"Birch Sails.*\(only possible: it ended some time in 2024-03\)", await job("2024-03-10"))


async def test_changes_have_names_and_titles_and_a_merge_is_no_correction(own_company):
    client = own_company.client
    with client.batch() as batch:
        batch.upsert_entity("zm", name="Z. Marsh")
        batch.assert_fact("zm", "works_at", "acme", valid_from="2022-01-10")
        batch.assert_fact("zm", "salary", value=1, valid_from="2022", source="memo")
    client.merge_entity("zm", into="zoe")
    async with agent(client) as session:
        assert " zm " not in await say(session, "changes", entity="zm")
        client.unmerge_entity("zm")
        title, *lines = (await say(session, "changes", entity="zm")).splitlines()
    assert '"occurred" is when the source said it' in title
    kinds = [line.split()[1] for line in lines]
    told = dict(zip(kinds, lines, strict=True))
    assert set(kinds) == {"ENTITY_CREATED", "ASSERTED", "MERGED", "MOVED", "JOINED", "UNMERGED", "SEPARATED"}
    assert 'Z. Marsh (key zm) salary 1 [2022 .. open]; source "Payroll memo" (key memo)' in told["ASSERTED"]
    for kind in ("MERGED", "JOINED"):
        assert "Z. Marsh (key zm) into Zoë Marsh (key zoe, person)" in told[kind]
    assert "Z. Marsh (key zm) salary 1 [2022 .. open] (was Zoë Marsh (key zoe) salary" in told["MOVED"]
