"""Times, cursors and ids come from clients: whatever they hold, the answer is data or an error that is the client's."""

import base64
import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from erstwhile.api.schema.build import schema
from erstwhile.api.schema.cursors import read_change_cursor, read_node_id
from erstwhile.domain.errors import BadInput
from erstwhile.domain.time import BEGINNING, FOREVER, parse_instant, parse_record_time, parse_world_time
from tests.support.graph import fact
from tests.support.streams import over_events
from tests.support.typed import hire_staff

texts = st.text(st.characters(exclude_categories=()), max_size=20)
times = st.one_of(
    texts,
    st.sampled_from(["now", "any", "-9999", "9999", "0000", "-9999-01-01T00:00:00+23:59", "9999-12-31T23:59:60-23:59"]),
    st.from_regex(
        r"-?[0-9]{4}(-[01][0-9](-[0-3][0-9]([Tt ][0-2][0-9]:[0-6][0-9]:[0-6][0-9](\.[0-9]{0,30})?"
        r"([Zz]|[+-][0-2][0-9]:[0-6][0-9])?)?)?)?",
        fullmatch=True,
    ),
)
edges = st.sampled_from([0, -1, BEGINNING, FOREVER, FOREVER + 1, 2**63, -(2**63) - 1, "", "z" * 16, "0" * 16, "f"])
parts = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | times | edges,
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=3,
)

REQUIRED = {"diff": 'from: {at: "1990"}', "search": 'text: "ada"', "briefs": 'source: "s"'}
LISTS = {
    **{
        name: f"{name}({REQUIRED.get(name, '')} after: $token) {{ PAGE }}"
        for name, field in schema._schema.query_type.fields.items()
        if "after" in field.args
    },
    "related": 'entity(key: "ada") { related(after: $token) { PAGE } }',
    "changes of an entity": 'entity(key: "ada") { changes(after: $token) { PAGE } }',
    "evidence": "facts(first: 1) { nodes { evidence(after: $token) { PAGE } } }",
}
PAGE = "totalCount edges { cursor }"
TYPED_LISTS = [
    "people(after: $token) { PAGE }",
    "people(before: $token, last: 2, orderBy: {salary: DESC}) { PAGE }",
    'person(key: "ada") { reports(after: $token, depth: 2) { PAGE } }',
    'department(key: "eng") { staff(after: $token, during: {from: "2020", until: "now"}) { PAGE } }',
    'person(key: "ben") { history { salary(after: $token) { PAGE } } }',
]
NODES = """{
  view { id } entity(key: "ada") { id } source(key: "s") { id } predicate(key: "knows") { id }
  facts(first: 1) { nodes { id } } changes(kinds: [ASSERTED], first: 1) { nodes { id after { id } } }
}"""


@pytest.fixture(scope="module")
def graph(new_graph):
    graph = new_graph()
    declaration = {"predicateDeclare": {"key": "knows", "functional": True}}
    memo = {"sourceUpsert": {"key": "s", "text": "Ada knows Bob."}}
    graph.commit(declaration, memo, fact("ada knows bob 2020..", source="s"), "ada knows cy 2020..")
    graph.attempt("ada knows bob 2020..2010", onInvalid="SKIP")
    return graph


@pytest.fixture(scope="module")
def cursors(graph):
    """A real cursor of each list that has an item."""
    found = {name: values_of("cursor", graph.query(paging(name))) for name in LISTS}
    assert found["facts"] and found["changes"] and found["related"]
    return {name: each[0] for name, each in found.items() if each}


@pytest.fixture(scope="module")
def ids(graph):
    return values_of("id", graph.query(NODES))


def paging(name):
    return f"query ($token: String) {{ {LISTS[name].replace('PAGE', PAGE)} }}"


def values_of(name, data):
    pairs = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    return [found for key, value in pairs for found in ([value] if key == name else values_of(name, value))]


def damaged(draw, token):
    """The token with one part replaced, dropped or added, however deep."""
    whole = target = json.loads(base64.urlsafe_b64decode(token + "=="))
    inner = [each for each in whole if isinstance(each, list)]
    if inner and draw(st.booleans()):
        target = draw(st.sampled_from(inner))
    index = draw(st.integers(0, len(target)))
    is_number = index < len(target) and isinstance(target[index], int)
    alike = (st.integers(BEGINNING, FOREVER) if is_number else times) | edges
    target[index : index + 1] = draw(st.tuples(alike) | st.lists(parts, max_size=2))
    return base64.urlsafe_b64encode(json.dumps(whole).encode()).decode().rstrip("=")


def assert_not_our_fault(response):
    assert {error["extensions"]["code"] for error in response.get("errors", ())} <= {"BAD_USER_INPUT"}, response


def ask(graph, document, **variables):
    body = json.dumps({"query": document, "variables": variables})  # Escaped, as half of a surrogate pair must be.
    return graph.http.post(graph.path, content=body, headers={"content-type": "application/json"}).json()


@settings(max_examples=500)
@given(times)
def test_a_time_is_refused_or_prints_as_itself(text):
    for parse in (parse_world_time, parse_record_time):
        try:
            time = parse(text)
        except BadInput as error:
            assert str(error).encode()
        else:
            assert parse(time.text) == time
    with suppress(BadInput):
        assert parse_instant(text) == parse_world_time(text).start


@given(texts | st.binary().map(lambda data: base64.urlsafe_b64encode(data).decode()))
def test_noise_is_no_id_and_no_cursor(token):
    assert read_node_id(token) is None
    assert read_change_cursor(token) is None


@settings(max_examples=60)
@given(times)
def test_any_time_can_be_asked_about(graph, time):
    for axis, type_ in (("at", "WorldTime"), ("asOf", "RecordTime")):
        document = f"query ($t: {type_}) {{ facts({axis}: $t) {{ edges {{ cursor node {{ id }} }} }} }}"
        assert_not_our_fault(ask(graph, document, t=time))


@settings(max_examples=300)
@given(st.data())
def test_a_damaged_cursor(graph, cursors, data):
    name = data.draw(st.sampled_from(sorted(cursors)))
    token = damaged(data.draw, cursors[name])
    assert_not_our_fault(ask(graph, paging(name), token=token))
    if name == "changes":
        document = 'subscription ($token: String) { changes(after: $token, asOf: "2020") { kind } }'
        with over_events(graph, document, token=token) as responses:
            for response in responses:
                assert_not_our_fault(response)


@settings(max_examples=200)
@given(st.data())
def test_a_damaged_id(graph, ids, data):
    token = damaged(data.draw, data.draw(st.sampled_from(ids)))
    assert_not_our_fault(ask(graph, "query ($id: ID!) { node(id: $id) { id } }", id=token))


@pytest.fixture(scope="module")
def staff(new_graph):
    return hire_staff(new_graph())


@pytest.mark.parametrize("field", TYPED_LISTS)
def test_a_typed_cursor_with_each_part_at_its_extremes(staff, field):
    page = "totalCount edges { cursor node { %s } }" % ("value" if "history" in field else "id name salary")
    document = f"query ($token: String) {{ {field.replace('PAGE', page)} }}"
    whole = json.loads(base64.urlsafe_b64decode(values_of("cursor", staff.query(document))[0] + "=="))
    for changed in extremes(whole):
        token = base64.urlsafe_b64encode(json.dumps(changed).encode()).decode()
        assert_not_our_fault(ask(staff, document, token=token) | {"cursor": changed})


def extremes(part):
    if isinstance(part, list):
        return [[*part[:at], odd, *part[at + 1 :]] for at, each in enumerate(part) for odd in extremes(each)]
    return [BEGINNING, FOREVER, 0, True] if isinstance(part, int) else ["any", "now", "9999", "\0"]
