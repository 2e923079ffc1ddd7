"""Workspaces share nothing. The walk follows the schema and the route table, so it takes in whatever is added."""

import gzip
import json
import re
from contextlib import suppress
from datetime import UTC, datetime

import graphql as gql
import pytest
from starlette.routing import WebSocketRoute
from websockets.exceptions import ConnectionClosed

from erstwhile.api.schema.build import schema
from erstwhile.runtime.settings import Settings
from erstwhile.server.app import create_app
from tests.access.test_tokens import DELETE, HEAD, SHEET
from tests.api.test_proposals import propose
from tests.support.graph import Graph, fact
from tests.support.store import stored_rows
from tests.support.streams import over_events, socket_of

SCHEMA = schema._schema
SECRET = "xyzzy"
_SCALARS = {"Int": "1", "Float": "1", "Boolean": "true", "JSON": "1", "WorldTime": '"2021"', "RecordTime": '"now"'}


def fill(graph, word):
    """Both workspaces use the same keys, and each has some of its own. Returns strings worth asking about."""
    said = {"source": "memo", "quote": f"ada {word}"}
    written = graph.commit(
        {"predicateDeclare": {"key": "works_at", "functional": True}},
        {"entityUpsert": {"key": "ada", "name": f"Ada {word}", "type": word, "aliases": [f"{word}s"]}},
        {"sourceUpsert": {"key": "memo", "title": word, "text": f"ada and {word}"}},
        {"sourceUpsert": {"key": "ada", "text": f"ada on {word}"}},
        *(
            fact(f"ada works_at {other} {since}..", **said)
            for other, since in [("acme", 2019), (word, 2021), ("b", 2021)]
        ),
        *(fact(f'ada {word}_pay "{word} {year}" {year}..', source=word) for year in (2018, 2019, 2020)),
        reason=word,
        idempotencyKey="ada",
    )
    graph.attempt(fact(f"ada {word} acme 2022..2021"), onInvalid="SKIP")
    graph.commit({"factCorrect": {"key": written.keys[0], "validFrom": "2018"}})
    return [word, written.keys[0], propose(graph, f"ada knows {word}", reason=word)]


def literal(kind, text):
    kind = gql.get_nullable_type(kind)
    if gql.is_list_type(kind):
        return f"[{literal(kind.of_type, text)}]"
    if gql.is_input_object_type(kind):
        fields = {name: each for name, each in kind.fields.items() if gql.is_required_input_field(each)}
        given = fields or dict([next(iter(kind.fields.items()))])
        return "{" + ", ".join(f"{name}: {literal(each.type, text)}" for name, each in given.items()) + "}"
    return next(iter(kind.values)) if gql.is_enum_type(kind) else _SCALARS.get(kind.name, json.dumps(text))


def call(name, field, text, seen, **more):
    """The field, and under it every field of each type that has not been seen; of the rest, one."""
    given = {name: literal(each.type, text) for name, each in field.args.items() if gql.is_required_argument(each)}
    arguments = ", ".join(f"{name}: {value}" for name, value in (given | more).items())
    head, kind = f"{name}({arguments})" if arguments else name, gql.get_named_type(field.type)
    if gql.is_leaf_type(kind):
        return head
    if kind.name in seen:
        leaves = (name for name, each in kind.fields.items() if name in ("key", "summary", "totalCount"))
        return f"{head} {{ __typename {' '.join(leaves)} }}"
    seen.add(kind.name)
    inside = [call(name, each, text, seen) for name, each in kind.fields.items()]
    if gql.is_abstract_type(kind):
        inside += [
            f"... on {each.name} {{ {each.name}: key }}"
            for each in SCHEMA.get_possible_types(kind)
            if "key" in each.fields
        ]
    return f"{head} {{ {' '.join(inside)} }}"


def documents(root, texts, **more):
    for name, field in root.fields.items():
        if more.keys() <= field.args.keys():
            yield from dict.fromkeys(call(name, field, text, set(), **more) for text in texts)


def found(value, names):
    if isinstance(value, dict):
        yield from (each for name, each in value.items() if name in names and each)
    for each in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from found(each, names)


def tells_of(answer, request):
    """An error may quote the request."""
    return SECRET in json.dumps(answer, default=str).lower() and SECRET not in request


@pytest.fixture
def pair(team):
    mine, theirs = team.workspace(), team.workspace()
    fill(mine, "plain")
    strings = ["ada", "memo", theirs.name, *fill(theirs, SECRET), team.member(theirs, "READER", SECRET).token]
    return team.member(mine, "ADMIN"), theirs, strings


def test_no_query_s_answer_depends_on_another_workspace(pair):
    mine, theirs, strings = pair
    asked = [f"{{ {each} }}" for each in documents(SCHEMA.query_type, strings)]
    ids = set()
    for name, field in SCHEMA.query_type.fields.items():
        if "after" in field.args:
            answer = theirs.query(f"{{ {call(name, field, 'ada', set(), first=1)} }}")
            ids.update(found(answer, ["id"]))
            if cursor := answer[name]["pageInfo"]["endCursor"]:
                asked.append(f"{{ {call(name, field, 'ada', set(), after=json.dumps(cursor))} }}")
    asked += [f"{{ {call('node', SCHEMA.query_type.fields['node'], id, set())} }}" for id in sorted(ids)]
    # Cursors hold the moment that has been settled, so it is moved past theirs before the first round.
    mine.query("query ($now: RecordTime) { head(asOf: $now) }", now=datetime.now(UTC).isoformat())

    beside = [mine.request(each) for each in asked]
    assert theirs.ask(DELETE, name=theirs.name) == []
    alone = [mine.request(each) for each in asked]

    for document, one, other in zip(asked, beside, alone, strict=True):
        assert "data" in one and not tells_of(one, document), document[:80]
        assert one == other, document[:80]
    assert "plain" in json.dumps(beside, default=str)
    walked = set(re.findall(r"\w+", " ".join(asked)))
    for kind in (SCHEMA.query_type, *(SCHEMA.type_map[name] for name in ("Entity", "Fact", "Change", "Proposal"))):
        assert kind.fields.keys() <= walked


def test_no_mutation_or_subscription_reaches_another_workspace(pair, guarded_database):
    mine, theirs, strings = pair
    before = sorted(map(repr, stored_rows(guarded_database, theirs.name)))

    for selection in documents(
        SCHEMA.subscription_type, strings, recordedAfter='"2000"', asOf=json.dumps(mine.ask("{ head }"))
    ):
        with over_events(mine, f"subscription {{ {selection} }}") as events:
            heard = list(events)
        assert len(heard) > 10 and not tells_of(heard, selection)
    for text in [each for each in strings if each != SECRET]:
        for selection in documents(SCHEMA.mutation_type, [text]):
            answer = mine.request(f"mutation {{ {selection} }}")
            assert "data" in answer and not tells_of(answer, selection), selection[:80]

    assert sorted(map(repr, stored_rows(guarded_database, theirs.name))) == before


def test_on_every_route_another_s_workspace_is_like_one_that_does_not_exist(team, pair, guarded_database):
    mine, theirs, _ = pair
    unknown = "test" + "0" * 12

    def over_socket(name):
        headers = {"Authorization": f"Bearer {mine.secret}"}
        with pytest.raises(ConnectionClosed) as closed, socket_of(Graph(mine.http, name), additional_headers=headers):
            pass
        return str(closed.value.rcvd).replace(name, "NAME")

    def over_http(method, path, name):
        options = {"params": HEAD} if "graphql" in path else {"content": SHEET}
        response = mine.http.request(method, path.replace("{workspace}", name), **options)
        body = response.content
        with suppress(gzip.BadGzipFile):
            body = gzip.decompress(body)
        assert SECRET.encode() not in body
        return response.status_code, response.headers.get("content-type"), body.replace(name.encode(), b"NAME")

    for route in create_app(Settings(), guarded_database).routes:
        if isinstance(route, WebSocketRoute):
            assert over_socket(theirs.name) == over_socket(unknown)
            continue
        for method in ("GET", "POST"):
            if "{workspace}" in route.path:
                answer = over_http(method, route.path, theirs.name)
                assert answer == over_http(method, route.path, unknown)
                assert answer[0] == 404 or route.path == "/w/{workspace}/"
            if "mcp" not in route.path or method == "POST":  # A GET there is a stream with no end.
                assert theirs.name.encode() not in over_http(method, route.path, mine.name)[2]
