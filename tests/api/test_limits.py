"""Each limit, at its default where passing it is cheap, and lowered where it takes data."""

import asyncio
import json

import pytest
from graphql import Lexer, Source, TokenKind, get_introspection_query

from erstwhile.api.engine import documents, run
from erstwhile.api.schema.build import API
from erstwhile.fairness.shares import read_deadline
from erstwhile.store.read import catalog_reads, log_reads
from tests.support.engine import DEFAULTS
from tests.support.graph import Graph, fact, plain, row
from tests.support.streams import over_events, own_server, socket_of

ENTITIES = [f"e{number}" for number in range(12)]
HOP = "facts(first: 12) { nodes { object { %s } } }"


@pytest.fixture(scope="module")
def graph(new_graph):
    """Everyone knows everyone, by one long source."""
    graph = new_graph()
    graph.commit(
        {"sourceUpsert": {"key": "long", "text": "word " * 4_000}},
        *(fact(f"{a} knows {b}", source="long") for a in ENTITIES for b in ENTITIES),
    )
    return graph


@pytest.fixture(scope="module")
def strict(graph, database):
    lowered = {"max_result_values": 2_000, "max_result_bytes": 100_000, "max_commit_edits": 3, "max_page_size": 2_000}
    with own_server(database, max_subscriptions=2, max_socket_operations=1, **lowered) as http:
        yield Graph(http, graph.name)


def limit_of(response):
    [error] = response["errors"]
    assert error["extensions"]["code"] == "LIMIT_EXCEEDED"
    assert error["extensions"]["limit"] in error["message"]
    assert response.get("data") is None
    return error["extensions"]["limit"].removeprefix("ERSTWHILE_MAX_")


def nested(hop, times, leaf="key"):
    for _ in range(times):
        leaf = hop % leaf
    return f'{{ entity(key: "e0") {{ {leaf} }} }}'


def doubling(times, body):
    fragments = (f"fragment F{n} on Fact {{ {body.replace('NEXT', f'...F{n + 1}')} }}" for n in range(times))
    return f"{{ facts {{ nodes {{ ...F0 }} }} }} {' '.join(fragments)} fragment F{times} on Fact {{ key }}"


def aliased(times, selection):
    return " ".join(f"a{number}: {selection}" for number in range(times))


PAST_A_LIMIT = {
    "tokens": ("QUERY_TOKENS", "{ facts(value: [" + "1 " * 600_000 + "]) { totalCount } }"),
    "comments": ("QUERY_TOKENS", "#\n" * 600_000 + "{ head }"),
    "depth": ("QUERY_DEPTH", nested(HOP, 11)),
    "aliases": ("QUERY_ALIASES", "{ " + aliased(501, "head") + " }"),
    "fragments": ("QUERY_FRAGMENTS", doubling(500, "NEXT")),
    "repeats": ("QUERY_REPEATS", "{ " + "view { head } " * 300 + "}"),
    "repeats, unused": ("QUERY_REPEATS", "{ head } fragment F on Query { " + "view { head } " * 300 + "}"),
    "doubling": (
        "QUERY_FIELDS",
        doubling(10, "subject { facts { nodes { NEXT } } } object { facts { nodes { NEXT } } }").replace(
            "{ facts { nodes { ...F0 } } }", '{ fact(key: "f") { ...F0 } }'
        ),
    ),
    "operations": ("QUERY_FIELDS", " ".join(f"query Q{number} {{ head }}" for number in range(5_001))),
    "cost": ("QUERY_COST", nested("facts(first: 1000) { nodes { object { %s } } }", 4)),
    "page": ("PAGE_SIZE", "{ facts(first: 1001) { totalCount } }"),
    "huge page": ("PAGE_SIZE", "{ facts(first: 2000000000) { nodes { evidence { nodes { quote } } } } }"),
    "introspection": (
        "RESULT_VALUES",
        "{ __schema { " + aliased(20, "types { fields { args { ...A } } }") + " } } "
        "fragment A on __InputValue { "
        + aliased(20, "type { kind name description specifiedByURL isOneOf ofType { kind name } }")
        + " }",
    ),
}


@pytest.mark.parametrize("case", PAST_A_LIMIT)
def test_a_document_past_a_limit_is_refused_by_its_name(graph, case):
    name, document = PAST_A_LIMIT[case]
    assert limit_of(graph.request(document)) == name


def test_cost_follows_variables_and_their_defaults(graph):
    document = "query ($n: Int = 1000) " + nested("facts(first: $n) { nodes { object { %s } } }", 4)
    assert limit_of(graph.request(document)) == limit_of(graph.request(document, n=999.0)) == "QUERY_COST"
    assert plain(graph.query(document, n=1))
    assert limit_of(graph.request(document, n=999)) == "QUERY_COST"


def test_a_body_past_a_limit_is_refused_by_its_name(graph):
    def post(content):
        response = graph.http.post(graph.path, content=content, headers={"content-type": "application/json"})
        return response.status_code, limit_of(response.json())

    def with_variable(text):
        return f'{{"query": "{{ head }}", "variables": {{"a": {text}}}}}'

    assert post(b" " * (2**24 + 1)) == post(b" " * 2**20 for _ in range(17)) == (413, "BODY_BYTES")
    for depth in (63, 5_000):
        assert post(with_variable("[" * depth + "]" * depth)) == (400, "NESTING")
    assert graph.request("{ __typename }", a=json.loads("[" * 62 + "]" * 62))["data"]
    assert post(with_variable(json.dumps([0] * 600_000))) == (400, "QUERY_TOKENS")


@pytest.mark.parametrize(
    "document",
    [
        get_introspection_query(specified_by_url=True, directive_is_repeatable=True, input_value_deprecation=True),
        "{ entities { nodes { name facts { nodes { key evidence { nodes { quote source { key } } } } } } } }",
        "{ entities(first: 500) { edges { node { "
        "related(first: 60) { edges { facts(first: 30) { nodes { key } } } } } } } }",
        doubling(30, "NEXT NEXT"),
        "{ " + aliased(500, "head") + " }",
    ],
    ids=["introspection", "nested defaults", "the explorer's pages", "repeated spreads", "aliases"],
)
def test_real_use_is_within_the_defaults(graph, document):
    assert graph.query(document)


def test_an_answer_is_given_up_once_it_has_too_many_values(strict):
    assert len(strict.ask(nested(HOP, 2))) == 12
    assert limit_of(strict.request(nested(HOP, 6))) == "RESULT_VALUES"
    assert limit_of(strict.request("{ facts { " + aliased(50, "nodes { key }") + " } }")) == "RESULT_VALUES"


def test_an_answer_with_too_much_text_is_refused(strict):
    assert strict.ask('{ source(key: "long") { text } }')
    assert limit_of(strict.request('{ source(key: "long") { ' + aliased(6, "text") + " } }")) == "RESULT_BYTES"


def test_texts_are_not_read_once_they_are_too_many(strict, monkeypatch):
    read, reads = catalog_reads.source_texts, []
    monkeypatch.setattr(catalog_reads, "source_texts", lambda *arguments: reads.append(1) or read(*arguments))
    assert limit_of(strict.request('{ source(key: "long") { ' + aliased(400, "text") + " } }")) == "RESULT_BYTES"
    assert len(reads) == 6


def test_many_parents_are_read_a_part_at_a_time(graph, monkeypatch):
    whole = graph.query(nested(HOP, 2))
    monkeypatch.setattr(run, "_ROWS_OF_A_SMALL_READ", 60)
    monkeypatch.setattr(run, "_ROWS_AT_ONCE", 60)
    assert graph.query(nested(HOP, 2)) == whole


def test_the_limits_are_for_each_event_of_a_subscription(strict):
    document = 'subscription { changes(recordedAfter: "2000", kinds: [ASSERTED]) { source { %s } } }'
    with over_events(strict, document % "text") as responses:
        assert [list(next(responses)) for _ in range(10)] == [["data", "extensions"]] * 10
    with over_events(strict, document % aliased(6, "text")) as responses:
        assert [limit_of(each) for each in responses] == ["RESULT_BYTES"]


def test_a_mutation_whose_answer_is_too_large_says_that_its_write_stands(strict):
    edit = '{subject: "newcomer", predicate: "knows", object: "e0"}'
    answer = f"facts {{ object {{ {HOP % (HOP % (HOP % 'key'))} }} }}"
    response = strict.request(f"mutation {{ factAssert(input: {edit}, createMissing: true) {{ {answer} }} }}")
    assert limit_of(response) == "RESULT_VALUES"
    assert "stays written" in response["errors"][0]["message"]
    assert strict.ask('{ facts(subject: "newcomer") { totalCount } }') == 1


def test_the_page_size_can_be_raised(strict):
    assert strict.ask('{ facts(subject: "e0", first: 2000) { totalCount } }') == 12


def test_the_edits_of_a_commit_are_counted_with_a_replacements_facts(strict):
    lines = [f"ada number {number}" for number in range(4)]
    replacement = {"sourceReplace": {"key": "numbers", "facts": [row(line) for line in lines]}}
    for edits in (lines, [replacement]):
        [error] = strict.attempt(*edits).errors
        assert (error["code"], error["field"]) == ("TOO_LARGE", ["edits"])
        assert "ERSTWHILE_MAX_COMMIT_EDITS" in error["message"]
    assert strict.commit(*lines[:3], dryRun=True).stamp


def test_subscriptions_are_counted_for_a_socket_and_for_the_server(strict):
    document = "subscription { changes { kind } }"
    with socket_of(strict) as first, socket_of(strict) as second:
        for socket in (first, second):
            socket.start("1", document)
            socket.start("2", document)
            assert limit_of({"errors": socket.receive()["payload"]}) == "SOCKET_OPERATIONS"
        response = strict.http.post(strict.path, json={"query": document}, headers={"accept": "text/event-stream"})
        assert (response.status_code, limit_of(response.json())) == (503, "SUBSCRIPTIONS")


ENDLESS = "UNWIND range(1, 1000000) AS a UNWIND range(1, 1000000) AS b WITH a + b AS c WHERE c < 0 RETURN count(c) // "


async def is_running(service, mark):
    text = "SHOW TRANSACTIONS YIELD currentQuery, status WHERE currentQuery ENDS WITH $mark RETURN count(*)"
    return (await service.database.run(text, mark=mark)) != [0]


async def test_a_query_that_takes_too_long_is_stopped_in_the_database_too(graph, database, service, monkeypatch):
    async def endless(lens):
        await lens.runner.run(ENDLESS + graph.name)

    def ask():
        with own_server(database, max_query_seconds=1) as http:
            return Graph(http, graph.name).request("{ head }")

    monkeypatch.setattr(log_reads, "head", endless)
    asking = asyncio.create_task(asyncio.to_thread(ask))
    async with asyncio.timeout(60):
        for running in (True, False):
            while await is_running(service, graph.name) != running:  # noqa: ASYNC110
                await asyncio.sleep(0.1)
    assert limit_of(await asking) == "QUERY_SECONDS"


async def test_neo4j_stops_a_read_that_nobody_cancels(service):
    token = read_deadline.set(asyncio.get_running_loop().time())
    try:
        with pytest.raises(Exception, match="TransactionTimedOut"):
            await asyncio.wait_for(service.database.run(ENDLESS), 60)
    finally:
        read_deadline.reset(token)


def test_the_time_limit_never_interrupts_a_write(new_graph, database):
    graph = new_graph()
    with own_server(database, max_query_seconds=0.001) as http:
        written = Graph(http, graph.name).commit(*(f"ada number {number}" for number in range(200)))
    assert len(written.keys) == 200


async def test_a_document_is_read_once_and_the_cache_is_bounded_by_size(monkeypatch):
    monkeypatch.setattr(documents, "CACHED_CHARACTERS", 10_000)
    cache = documents.Documents(DEFAULTS)
    old, used = await cache.get(API, "{ head }"), await cache.get(API, "{ __typename }")
    for number in range(4):
        await cache.get(API, f"{{ head }} # {number} {'x' * 3_000}")
        assert await cache.get(API, "{ __typename }") is used
    assert await cache.get(API, "{ head }") is not old


def test_tokens_are_counted_as_the_parser_counts_them():
    text = r'''query Q($a: [Int!] = [-1, 2.5e+3]) { ...F @d b(c: "x \" y, z", d: """a "" \""" b""", e: "") }'''
    lexer, expected = Lexer(Source(text)), []
    while (token := lexer.advance()).kind is not TokenKind.EOF:
        expected.append(text[token.start : token.end])
    assert documents._TOKEN.findall(text) == expected
