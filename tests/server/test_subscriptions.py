import json
import socket as sockets
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from erstwhile.api.schema.cursors import change_cursor
from erstwhile.domain.ids import id_ceiling
from erstwhile.service.wall_clock import now
from tests.support.graph import Graph, plain
from tests.support.streams import event_stream, events_of, over_events, over_socket, own_server, socket_of

CURSORS = "subscription ($after: String) { changes(after: $after) { cursor } }"
VALUES = "subscription { changes(kinds: [ASSERTED]) { after { value } } }"


@pytest.fixture(params=[over_socket, over_events])
def subscribe(request):
    return request.param


def take(responses, count=None):
    taken = list(islice(responses, count))
    assert not [each for each in taken if "errors" in each]
    return [plain(each["data"]) for each in taken]


def log(graph):
    return graph.ask("{ changes(first: 1000) { nodes { cursor } } }")


def test_it_starts_from_now_and_reads_each_change_with_its_commit(graph, subscribe):
    graph.commit("ada old 0")
    document = "subscription { changes { kind recordedAt entity { facts { totalCount } } after { predicate } } }"
    with subscribe(graph, document) as responses:
        for count, predicate in enumerate(["first", "second"], 2):
            written = graph.commit(f"ada {predicate} 1")
            response = next(responses)
            assert plain(response["data"]) == ("ASSERTED", written.stamp, count, predicate)
            assert response["extensions"] == {"asOf": written.stamp, "cursor": log(graph)[-1]}


def test_it_resumes_from_a_cursor_across_pages(graph, subscribe):
    graph.commit(*(f"ada number {number}" for number in range(450)))
    before = log(graph)
    with subscribe(graph, CURSORS, after=before[9]) as responses:
        graph.commit("ada number -1")
        assert take(responses, len(before) - 9) == log(graph)[10:]


def test_it_goes_on_from_a_page_or_from_a_querys_moment(graph):
    graph.commit("ada number 1")
    answer = graph.request("{ changes { pageInfo { endCursor } } }")
    graph.commit("ada number 2")
    since = "subscription ($moment: RecordTime) { changes(recordedAfter: $moment) { cursor } }"
    with (
        over_events(graph, CURSORS, after=plain(answer["data"])) as from_page,
        over_events(graph, since, moment=answer["extensions"]["asOf"]) as from_moment,
    ):
        assert take(from_page, 1) == take(from_moment, 1) == log(graph)[-1:]


def test_each_change_comes_once_in_order_whichever_server_took_it(graph, database, subscribe):
    with own_server(database) as http, subscribe(graph, CURSORS) as responses, ThreadPoolExecutor(4) as pool:
        graphs = [graph, Graph(http, graph.name)]
        list(pool.map(lambda number: graphs[number % 2].commit(f"e{number} number {number}"), range(20)))
        graphs[1].commit("last number 0")
        expected = log(graph)
        assert take(responses, len(expected)) == expected


def test_filters_and_at_choose_the_changes(graph):
    arguments = 'entity: "acme", predicate: "works_at", kinds: [ASSERTED], at: "2021"'
    with over_events(
        graph, f"subscription {{ changes({arguments}) {{ after {{ subject {{ key }} }} }} }}"
    ) as responses:
        graph.commit("a works_at other 2020..", "b owns acme 2020..", "c works_at acme 2022..")
        graph.commit("d works_at acme 2020..")
        assert take(responses, 1) == ["d"]


def test_as_of_replays_the_log_as_it_stood_and_ends(graph, subscribe):
    first = graph.commit({"entityUpsert": {"key": "ada", "name": "Ada"}})
    graph.commit({"entityUpsert": {"key": "ada", "name": "Countess"}})
    document = 'subscription ($t: RecordTime) { changes(recordedAfter: "2000", asOf: $t) { kind entity { name } } }'
    with subscribe(graph, document, t=first.stamp) as responses:
        assert take(responses) == [("ENTITY_CREATED", "Ada")]


def test_a_dry_run_and_a_refusal_send_nothing(graph):
    with over_events(graph, VALUES) as responses:
        graph.commit("ada number 1", dryRun=True)
        assert graph.attempt("ada number 2", "ada number 3 2020..2010").errors
        graph.commit("ada number 4")
        assert take(responses, 1) == [4]


@pytest.mark.parametrize(
    ("document", "variables", "code"),
    [
        (CURSORS, {"after": "nonsense"}, "BAD_USER_INPUT"),
        (CURSORS, {"after": change_cursor(id_ceiling(now() + 10**9))}, "BAD_USER_INPUT"),
        (CURSORS, {"after": 3}, "BAD_USER_INPUT"),
        ('subscription { changes(asOf: "9999") { kind } }', {}, "BAD_USER_INPUT"),
        ("subscription { changes { nothing } }", {}, "GRAPHQL_VALIDATION_FAILED"),
        ("subscription { changes @skip(if: true) { kind } }", {}, "GRAPHQL_VALIDATION_FAILED"),
        ("subscription { changes {", {}, "GRAPHQL_PARSE_FAILED"),
    ],
    ids=["cursor", "future cursor", "variable", "future asOf", "field", "skipped", "syntax"],
)
def test_a_bad_subscription_ends_with_an_error(graph, subscribe, document, variables, code):
    with subscribe(graph, document, **variables) as responses:
        [response] = responses
    assert response["errors"][0]["extensions"]["code"] == code


def test_an_event_source_resumes_by_its_last_event_id_even_before_any_event(graph):
    with event_stream(graph, CURSORS) as events:
        start = next(events)["id"]
    graph.commit("ada number 1")
    headers = {"accept": "text/event-stream", "last-event-id": start}
    with graph.http.stream("GET", graph.path, params={"query": CURSORS}, headers=headers) as response:
        assert [event["id"] for event in islice(events_of(response), 3)] == [start, *log(graph)]


def test_operations_on_one_socket_get_a_session_each(graph):
    with socket_of(graph) as socket:
        socket.start("changes", VALUES)
        for number in (1, 2):
            edit = f'{{subject: "ada", predicate: "number", value: {number}}}'
            socket.start(
                "write", f"mutation {{ factAssert(input: {edit}, createMissing: true) {{ facts {{ value }} }} }}"
            )
            messages = {(each["id"], each["type"]): each for each in (socket.receive() for _ in range(3))}
            assert plain(messages["changes", "next"]["payload"]["data"]) == number
            assert plain(messages["write", "next"]["payload"]["data"]) == [number]
            socket.start("read", "{ facts { totalCount } }")
            assert plain(socket.receive()["payload"]["data"]) == number
            assert socket.receive() == {"id": "read", "type": "complete"}
        socket.send("complete", id="changes")
        socket.sync()
        graph.commit("ada number 3")
        socket.sync()


@pytest.mark.parametrize(
    ("messages", "code"),
    [
        (["null"], 4400),
        (["{"], 4400),
        (["[" * 5000], 4400),
        (['{"type": "connection_init", "payload": 1}'], 4400),
        (['{"type": "subscribe", "id": "1", "payload": {"query": "{ head }"}}'], 4401),
        (['{"type": "connection_init"}'] * 2, 4429),
        (
            ['{"type": "connection_init"}']
            + [json.dumps({"type": "subscribe", "id": "1", "payload": {"query": VALUES}})] * 2,
            4409,
        ),
    ],
)
def test_a_breach_of_the_protocol_closes_the_socket_with_its_code(graph, messages, code):
    with socket_of(graph, initialise=False) as socket, pytest.raises(ConnectionClosed) as closed:
        for message in messages:
            socket.connection.send(message)
        while True:
            socket.receive()
    assert closed.value.rcvd.code == code


def test_a_page_of_another_site_cannot_open_a_socket(graph):
    with pytest.raises(InvalidStatus), socket_of(graph, origin="https://elsewhere.example"):
        pass


def test_streams_end_with_the_server_and_resume_on_the_next(graph, database):
    with httpx.Client(trust_env=False) as http:
        serving = own_server(database)
        http.base_url = serving.__enter__().base_url
        there = Graph(http, graph.name)
        with event_stream(there, CURSORS) as events, socket_of(there) as socket:
            cursor = next(events)["id"]
            socket.start("1", CURSORS)
            socket.sync()
            serving.__exit__(None, None, None)
            assert list(events) == []  # Whole, as it would not be if the grace period had cut it; and not `complete`.
            with pytest.raises(ConnectionClosed) as closed:
                socket.receive()
    assert closed.value.rcvd.code == 1012
    graph.commit("ada number 1")
    with over_socket(graph, CURSORS, after=cursor) as responses:
        assert take(responses, 2) == log(graph)


def test_a_reader_that_stalls_holds_nobody_up_and_is_cut_off_with_its_cursor(graph, database):
    graph.commit({"sourceUpsert": {"key": "long", "text": "word " * 40_000}})
    heavy = "subscription { changes { cursor source { text } } }"
    with own_server(database, max_stall_seconds=0.2, max_subscriptions=3) as http:
        there = Graph(http, graph.name)
        small_window = sockets.create_connection((http.base_url.host, http.base_url.port))
        small_window.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 65_536)
        with (
            socket_of(there, sock=small_window, compression=None, max_queue=1) as socket,
            over_events(there, heavy) as stalled,
            over_events(there, CURSORS) as prompt,
        ):
            socket.start("1", heavy)
            socket.sync()
            graph.commit(
                *({"factAssert": {"subject": "a", "predicate": "n", "value": n, "source": "long"}} for n in range(80))
            )
            expected = log(graph)[1:]
            assert take(prompt, len(expected)) == expected
            wait_for_places(there, 2)
            messages = []
            while (message := socket.receive())["type"] == "next":
                messages.append(message["payload"])
            for *events, ending in ([*messages, {"errors": message["payload"]}], list(stalled)):
                about = ending["errors"][0]["extensions"]
                assert about["limit"] == "ERSTWHILE_MAX_STALL_SECONDS"
                with over_events(graph, CURSORS, after=about["cursor"]) as rest:
                    seen = [event["data"]["changes"]["cursor"] for event in events]
                    assert seen + take(rest, len(expected) - len(seen)) == expected


def wait_for_places(graph, count):
    """A subscriber that is cut off gives up its place, which is how to tell without reading for it."""
    for _ in range(300):
        with socket_of(graph) as socket:
            for id in range(count):
                socket.start(str(id), CURSORS)
            socket.send("ping")
            if socket.receive() == {"type": "pong"}:
                return
        time.sleep(0.1)
    pytest.fail("The stalled readers kept their places.")
