"""ETags: which answers have one, and what changes it."""

import asyncio
import json
import threading
import time
from contextlib import ExitStack

import pytest

from erstwhile.domain.erasure.removal import Erasable
from erstwhile.domain.errors import StoreUnavailable
from erstwhile.domain.time import format_instant
from erstwhile.server.graphql import tags
from erstwhile.service import wall_clock
from erstwhile.service.erasure.erasing import Job, erase
from erstwhile.store.erasure import Vault
from erstwhile.store.read import tree
from erstwhile.store.read.lens import Lens
from erstwhile.store.write.clock import Turn
from tests.access.conftest import ADMIN_TOKEN, Team
from tests.access.test_oidc import issuer  # noqa: F401 (a fixture)
from tests.server.test_persisted import naming
from tests.support.graph import Graph, fact
from tests.support.streams import own_server
from tests.support.typed import apply, typed, typed_side

MODEL = 'type Person @entity(plural: "people") { salary: Int, born: WorldTime, knows: [Person!]! }'
MEMO = {"sourceUpsert": {"key": "memo", "text": "Ada knows Ben."}}
ADA = '{ entity(key: "ada", asOf: "THEN") { facts { nodes { value object { key } } } } }'
PEOPLE = '{ people(asOf: "THEN") { nodes { key salary } } }'
PAY = {"predicateDeclare": {"key": "salary", "restrictedTo": "pay"}}


def plant(graph, **options):
    known = fact("ada knows ben 2020..", source="memo"), "ada knows cy 2021..", "ada salary 5 2020.."
    written = graph.commit(*typed("Person", "ada", "ben", "cy"), MEMO, *known, apply(MODEL), **options)
    time.sleep(0.005)  # A stamp may be a moment ahead of the clock.
    return written.stamp


def get(graph, query, tag=None, method="GET", **headers):
    headers |= {"If-None-Match": tag} if tag else {}
    return graph.http.request(method, graph.path, params={"query": query}, headers=headers)


def tag_of(graph, query):
    response = get(graph, query)
    assert "errors" not in response.json(), response.text
    assert response.headers["cache-control"] == ("private, no-cache" if "etag" in response.headers else "no-store")
    return response.headers.get("etag")


def renewed(graph, query, tag):
    """The data that comes in place of a 304, under another tag."""
    response = get(graph, query, tag)
    assert response.status_code == 200
    assert response.headers["etag"] != tag
    return response.json()["data"]


@pytest.fixture(scope="module")
def planted(new_graph):
    """A workspace, and how to fill in a query about it."""
    graph = new_graph()
    then = plant(graph)
    page = "facts(first: 1) { pageInfo { endCursor } }"
    (old_id, old_cursor), (new_id, new_cursor) = (
        graph.ask(f'{{ entity(key: "ada", asOf: "{as_of}") {{ id {page} }} }}') for as_of in (then, "now")
    )
    marks = {"THEN": then, "OLD_ID": old_id, "OLD_CURSOR": old_cursor, "NEW_ID": new_id, "NEW_CURSOR": new_cursor}
    marks["THIS_YEAR"] = format_instant(wall_clock.now() + 4_000)[:4]

    def filled(query):
        for mark, value in marks.items():
            query = query.replace(f'"{mark}"', f'"{value}"')
        return graph if not query.startswith("typed") else typed_side(graph), query.removeprefix("typed")

    return filled


@pytest.fixture(scope="module")
def team(database, issuer):  # noqa: F811
    """Another server of the same database."""
    settings = {"oidc_issuer": issuer.url, "oidc_audience": "erstwhile", "admin_token": ADMIN_TOKEN}
    with ExitStack() as stack:
        yield Team(stack.enter_context(own_server(database, cors_origins="https://app.test", **settings)), stack)


@pytest.fixture
def member(team, issuer):  # noqa: F811
    def member(graph, role="reader", grants=(), **claims):
        token = issuer.token(erstwhile_role=role, erstwhile_workspace=graph.name, erstwhile_grants=grants, **claims)
        return Graph(team.bearing(token), graph.name)

    return member


@pytest.mark.parametrize(
    "query",
    [
        ADA,
        '{ __typename view(asOf: "THEN", at: "2020") { head entities { nodes { value(predicate: "salary") } } } }',
        '{ node(id: "OLD_ID") { ... on Entity { related { totalCount } } } }',
        '{ facts(subject: "ada", asOf: "THEN", after: "OLD_CURSOR") { nodes { key invalidatedAt } } }',
        '{ diff(from: {asOf: "2020"}, asOf: "THEN") { totalCount } changes(asOf: "THEN") { nodes { summary } } }',
        f"typed{PEOPLE}",
        'typed{ series(from: "2020", until: "2022", every: YEAR, asOf: "THEN") { people { nodes { salary } } } }',
    ],
)
def test_an_answer_about_the_past_is_not_sent_twice_whatever_is_written(planted, query):
    graph, query = planted(query)
    first = get(graph, query)
    Graph(graph.http, graph.name).commit(f"ada salary {time.time_ns() % 10**9} 2020..")

    again = get(graph, query, first.headers["etag"])

    assert (again.status_code, again.content) == (304, b"")
    for name in ("etag", "cache-control", "vary"):
        assert again.headers[name] == first.headers[name]
    assert first.headers["vary"] == "Accept, Authorization"
    assert get(graph, query).json()["data"] == first.json()["data"]


@pytest.mark.parametrize(
    "query",
    [
        "{ head }",
        "{ __typename }",
        '{ entity(key: "ada", asOf: null) { key } }',
        '{ entity(key: "ada", asOf: "now") { key } }',
        '{ entity(key: "ada", asOf: "THIS_YEAR") { key } }',
        '{ entity(key: "ada", asOf: "THEN", at: "now") { key } }',
        '{ entity(key: "ada", asOf: "THEN") { key } language }',
        '{ entity(key: "ada", asOf: "THEN") { facts { nodes { object { name(asOf: "THIS_YEAR") } } } } }',
        '{ entity(key: "ada", asOf: "THEN") { facts(after: "NEW_CURSOR") { nodes { key } } } }',
        '{ node(id: "NEW_ID") { id } }',
        '{ changes(asOf: "THEN", since: "now") { totalCount } }',
        '{ diff(from: {asOf: "THIS_YEAR"}, asOf: "THEN") { totalCount } }',
        '{ view(asOf: "THEN") { search(text: "ada") { totalCount } } }',
        '{ context(text: "ada", asOf: "THEN") { text } }',
        '{ proposals(asOf: "THEN") { totalCount } }',
        '{ proposal(key: "p0", asOf: "THEN") { key } }',
        '{ briefs(source: "memo", asOf: "THEN") { totalCount } }',
        "typed{ people { totalCount } }",
        'typed{ people(asOf: "THEN") { nodes { salary(asOf: "THIS_YEAR") } } }',
        'typed{ people(asOf: "THEN", where: {or: [{born: {lt: "now"}}]}) { totalCount } }',
        'typed{ series(from: "2020", until: "now", every: YEAR, asOf: "THEN") { at } }',
    ],
)
def test_an_answer_that_depends_on_the_present_has_no_tag(planted, query):
    assert tag_of(*planted(query)) is None


def test_nor_has_an_error_a_post_or_an_event(planted):
    graph, query = planted(ADA)
    tag = tag_of(graph, query)
    failed = get(*planted('{ entity(key: "ada", asOf: "THEN") { facts(after: "nonsense") { totalCount } } }'))
    posted = graph.http.post(graph.path, json={"query": query}, headers={"If-None-Match": tag})
    for response in (failed, posted, get(graph, query, tag, Accept="text/event-stream")):
        assert (response.status_code, response.headers["cache-control"]) == (200, "no-store")
        assert "etag" not in response.headers
    assert failed.json()["errors"]


def test_a_tag_is_of_one_request_and_may_be_sent_among_others(planted):
    graph, query = planted(ADA)
    tag = tag_of(graph, query)
    assert get(graph, query, f'"other", {tag.removeprefix("W/")}').status_code == 304
    assert get(graph, query, tag, "HEAD").status_code == 304
    assert get(graph, query, tag, Accept="application/graphql-response+json").status_code == 200
    assert renewed(graph, query.replace("ada", "ben"), tag) == {"entity": {"facts": {"nodes": []}}}


def test_a_repeat_of_a_persisted_query_does_not_read_the_graph(planted, monkeypatch):
    graph, query = planted(ADA)
    hashed = {"extensions": json.dumps(naming(query))}
    graph.http.get(graph.path, params={"query": query, **hashed})
    tag = graph.http.get(graph.path, params=hashed).headers["etag"]
    monkeypatch.delattr(tree, "query")
    monkeypatch.delattr(Lens, "ask")

    assert graph.http.get(graph.path, params=hashed, headers={"If-None-Match": tag}).status_code == 304
    assert "errors" in graph.http.get(graph.path, params=hashed).json()


def test_a_moment_after_the_last_commit_is_tagged_from_its_first_answer(graph):
    plant(graph)
    query = ADA.replace("THEN", format_instant(wall_clock.now() - 1))
    tag = tag_of(graph, query)
    graph.commit("ada salary 6 2020..")
    assert get(graph, query, tag).status_code == 304


def test_there_is_no_tag_where_a_backfill_could_still_land(graph):
    last, later = ADA.replace("THEN", plant(graph, recordedAt="2022-01-01T00:00:00Z")), ADA.replace("THEN", "2023")
    tag = tag_of(graph, last)
    assert tag_of(graph, later) is None
    graph.commit("ada salary 6 2020..", recordedAt="2023-01-01T00:00:00Z")
    assert get(graph, last, tag).status_code == 304
    graph.commit("ada salary 7 2021..")
    assert tag_of(graph, later)


def test_an_erasure_by_another_server_changes_the_tag(graph, team):
    query = ADA.replace("THEN", plant(graph))
    for key in ("ben", "cy"):
        tag = tag_of(graph, query)
        erasure = f'mutation {{ entityErase(input: {{key: "{key}"}}) {{ userErrors {{ code }} }} }}'
        assert Graph(team.operator, graph.name).ask(erasure) == []
        assert key not in str(renewed(graph, query, tag))


@pytest.mark.parametrize(("owner", "dies_in"), [(Vault, "rewrite"), (Turn, "_publish")])
async def test_nothing_is_tagged_while_an_erasure_is_under_way(graph, service, monkeypatch, owner, dies_in):
    query = ADA.replace("THEN", await asyncio.to_thread(plant, graph))
    tag, step, seen = await asyncio.to_thread(tag_of, graph, query), getattr(owner, dies_in), []

    async def die(self, *given):
        if owner is Turn and self.clock.head == self._published.head:
            return await step(self, *given)
        if threading.current_thread() is threading.main_thread():  # Not a server that would finish it.
            seen.append(await asyncio.to_thread(get, graph, query, tag))
        raise StoreUnavailable("The process dies here.")

    writer, job = service.workspace(graph.name).writer, Job(Erasable.ENTITY, "ben", "tester", None)
    with monkeypatch.context() as patch, pytest.raises(StoreUnavailable):
        patch.setattr(owner, dies_in, die)
        await erase(service.database, writer, job)
    await asyncio.to_thread(graph.commit, "cy knows ada")
    await service.tidy()

    assert [(each.status_code, each.headers.get("etag")) for each in seen] == [(200, None)]
    assert "ben" not in str(await asyncio.to_thread(renewed, graph, query, tag))


def test_a_workspace_that_is_made_again_has_other_tags(graph):
    query, root = ADA.replace("THEN", plant(graph, recordedAt="2022-01-01T00:00:00Z")), Graph(graph.http, "default")
    tag = tag_of(graph, query)
    root.query("mutation ($name: String!) { workspaceDelete(name: $name) { name } }", name=graph.name)
    assert get(graph, query, tag).status_code == 404
    root.query("mutation ($name: String!) { workspaceCreate(name: $name) { name } }", name=graph.name)
    graph.commit("bo salary 1", recordedAt="2022-01-01T00:00:00Z")
    assert renewed(graph, query, tag) == {"entity": None}


def test_a_new_model_changes_a_typed_tag(graph):
    query, side = PEOPLE.replace("THEN", plant(graph)), typed_side(graph)
    tag = tag_of(side, query)
    graph.commit(apply(MODEL.replace("salary: Int", 'salary: Int @fact(predicate: "wage")')))
    assert [each["salary"] for each in renewed(side, query, tag)["people"]["nodes"]] == [None] * 3


def test_another_server_knows_the_tag_unless_it_is_of_another_release(planted, database, monkeypatch):
    graph, query = planted(ADA)
    tag = tag_of(graph, query)
    with own_server(database) as http:
        assert get(Graph(http, graph.name), query, tag).status_code == 304
    monkeypatch.setattr(tags, "release", lambda: "next")
    assert renewed(graph, query, tag)


def test_each_caller_has_its_own_tag_which_a_page_can_read(planted, member):
    graph, query = planted(ADA)
    callers = member(graph), member(graph, "writer"), member(graph, grants=["pay"]), member(graph, sub="another")
    found = [tag_of(each, query) for each in callers]
    assert len(set(found) - {None}) == len(callers)
    again = get(member(graph), query, found[0], Origin="https://app.test")
    assert again.status_code == 304
    assert "ETag" in again.headers["access-control-expose-headers"]
    assert again.headers["vary"] == "Accept, Authorization, Origin"


def test_a_restriction_and_then_a_source_that_states_it_change_the_tag(graph, member):
    query = '{ view(asOf: "THEN") { facts { totalCount } source(key: "memo") { text } } }'.replace("THEN", plant(graph))
    reader, seen = member(graph), []
    for edit in (PAY, fact("ben salary 9", source="memo")):
        tag = tag_of(reader, query)
        graph.commit(edit)
        view = renewed(reader, query, tag)["view"]
        seen.append((view["facts"]["totalCount"], view["source"]["text"]))
    assert seen == [(2, "Ada knows Ben."), (2, None)]
