"""The generated schema: its shape, views, ids, cursors, filters and limits."""

from decimal import Decimal

import pytest
from graphql import validate_schema

from erstwhile.api.typed.schema import typed_api
from erstwhile.domain.typed import names
from erstwhile.domain.typed.model import ModelVersion
from tests.support.graph import fact
from tests.support.typed import STAFF, apply, hire_staff, refusal, typed, typed_side

ZOO = """
"Whatever is fed." interface Animal { legs: Int, friends: [Animal!]!, keeper: Keeper }
enum Coat { SHORT "Needs brushing." LONG BALD @deprecated }
type Cat implements Animal { legs: Int, friends: [Animal!]!, keeper: Keeper, coat: Coat, tricks: [String] }
type Bird implements Animal {
  legs: Int, friends: [Animal!]!, keeper: Keeper
  grams: Float, price: Decimal, flies: Boolean, hatched: WorldTime @timeless, notes: JSON @deprecated(reason: "Gone.")
}
type Keeper { wards: [Animal!]! @inverse(of: "keeper") }
type Pen { cat: Cat } type Empty
"""
PAGE = """query ($first: Int, $after: String, $last: Int, $before: String, $skip: Int, $order: Sort! = DESC) {
  people(first: $first, after: $after, last: $last, before: $before, skip: $skip, orderBy: {salary: $order}) {
    nodes { key } totalCount pageInfo { hasPreviousPage hasNextPage startCursor endCursor }
  }
}"""


@pytest.fixture(scope="module")
def staff(new_graph):
    return hire_staff(new_graph())


@pytest.fixture(scope="module")
def zoo(new_graph):
    graph = new_graph()
    graph.commit(
        *(*typed("Cat", "tom", "odd"), *typed("Bird", "tweety"), *typed("Keeper", "kim"), apply(ZOO)),
        *("tom legs 4", 'tom coat "LONG"', 'tom tricks "sit"', 'tom tricks "beg"', "tom friends tweety"),
        *("tom keeper kim", "tweety keeper kim", "tweety friends odd", "tweety legs 2", "tweety grams 20.5"),
        *("tweety flies false", 'tweety hatched "2019-04"', fact("tweety notes 1", value={"a": [1]})),
        *(fact("tweety price 1", value=10**45 + 1), "odd legs 3.5", 'odd coat "curly"', "odd keeper tom"),
    )
    return typed_side(graph)


@pytest.mark.parametrize("sdl", [STAFF, ZOO, "type A"])
def test_the_schema_is_valid_described_and_has_only_names_that_were_checked(sdl):
    schema = typed_api(ModelVersion(sdl, 0)).schema
    assert validate_schema(schema) == []
    own = {word for word in sdl.split() if word in schema.type_map}
    checked = {*names.FIXED_TYPES, *(name + end for name in own for end in ("", *names.OF_A_TYPE, *names.OF_A_VALUE))}
    types = {name: each for name, each in schema.type_map.items() if not name.startswith("__")}
    assert types.keys() <= checked
    fields = [field for each in types.values() for field in getattr(each, "fields", {}).values()]
    arguments = [each for field in fields for each in getattr(field, "args", {}).values()]
    assert all(each.description for each in (*types.values(), *fields, *arguments))


def test_descriptions_and_deprecations_carry_over(zoo):
    assert zoo.ask('{ __type(name: "Animal") { description } }') == "Whatever is fed."
    fields = zoo.ask('{ __type(name: "Bird") { fields(includeDeprecated: true) { name deprecationReason } } }')
    assert [each for each in fields if each[1]] == [("notes", "Gone.")]


def test_each_kind_of_value_comes_out_as_its_type(zoo):
    bird = zoo.query('{ bird(key: "tweety") { legs grams price flies hatched notes } }')["bird"]
    assert list(bird.values()) == [2, Decimal("20.5"), str(10**45 + 1), False, "2019-04", {"a": [1]}]
    assert zoo.ask('{ cat(key: "tom") { coat tricks } bird(key: "tom") { key } }') == (("LONG", ["beg", "sit"]), None)


def test_bad_data_is_an_issue_and_never_an_error(zoo):
    assert zoo.ask('{ cat(key: "odd") { legs coat keeper { key } issues { field kind } } }') == (
        *(None, None, None),
        [("legs", "MISFIT"), ("keeper", "MISFIT"), ("coat", "MISFIT")],
    )


def test_an_interface_lists_and_links_its_implementers(zoo):
    everyone = (
        "{ animals(orderBy: {legs: ASC}) { nodes { __typename history { legs { totalCount } } ... on Cat { coat } } } }"
    )
    assert zoo.ask(everyone) == [("Bird", 1), ("Cat", 1, "LONG"), ("Cat", 1, None)]
    assert zoo.ask('{ animal(key: "tom") { friends(depth: 2) { nodes { key } } } }') == ["odd", "tweety"]
    assert zoo.ask('{ keeper(key: "kim") { wards { aggregate { count avg { legs } } } } }') == [(2, "3")]


@pytest.mark.parametrize(
    ("where", "keys"),
    [
        ("{salary: {gt: null}, department: {key: {eq: null}}, not: {}, has: null}", "ada ben cy dee"),
        ("{or: [{salary: {lt: 95000}}, {salary: {eq: null}}, {not: {has: MANAGER}}]}", "ada cy"),
        ("{or: []}", ""),
        ("{salary: {in: []}}", ""),
        ("{salary: {eq: 90000, in: [90000, 99000]}}", "cy"),
        ("{reports: {some: {}}}", "ada ben"),
        ("{reports: {count: {gte: 2}}}", "ben"),
        ('{and: [{manager: {manager: {key: {contains: "AD"}}}}, {issue: CONFLICT}]}', "dee"),
    ],
)
def test_filters(staff, where, keys):
    assert staff.ask(f"{{ people(where: {where}) {{ nodes {{ key }} }} }}") == keys.split()


def test_filters_of_each_kind_of_value(zoo):
    tests = f'price: {{eq: "{10**45 + 1}", gt: 1.5}}, flies: {{eq: false}}'
    tests += ', hatched: {lt: "now"}, notes: {eq: {a: [1]}}'
    assert zoo.ask(f"{{ birds(where: {{{tests}}}) {{ totalCount }} }}") == 1
    assert zoo.ask('{ cats(where: {coat: {in: [LONG]}, tricks: {some: {eq: "sit"}}}) { totalCount } }') == 1
    assert "not a number" in refusal(zoo, '{ birds(where: {price: {eq: "1,5"}}) { totalCount } }')[1]


def test_at_is_one_moment_and_follows_as_of_until_it_is_given(graph):
    learned = graph.commit(*typed("Person", "ada"), "ada salary 1 2010..", recordedAt="2015-01-01T00:00:00Z")
    graph.commit("ada salary 2 2012-12-31..", "ada salary 3 2020..", recordedAt="2016-01-01T00:00:00Z")
    graph.commit("ada salary 4 2999..", apply(STAFF))
    assert typed_side(graph).ask(
        """query ($early: RecordTime) { person(key: "ada") {
          salary, endOfYear: salary(at: "2012"), known: salary(asOf: "2017"), early: salary(asOf: $early, at: "now")
          unknown: salary(asOf: "2014"), none: history(asOf: "2014") { salary { totalCount } } }
          view(asOf: "2017") { at person(key: "ada") { salary(asOf: "now") } }
          given: view(at: "2011") { person(key: "ada", asOf: "now") { salary } } }""",
        early=learned.stamp,
    ) == ((3, 2, 2, 1, None, 0), ("2017-12-31T23:59:59.999Z", 3), 1)


def test_an_id_holds_the_view_and_finds_the_survivor_of_a_merge(graph):
    staff, refetch = hire_staff(graph), "query ($id: ID!) { node(id: $id) { id ... on Person { key salary } } }"
    now, then, cy = staff.ask("""{ a: person(key: "ben") { id } b: person(key: "ben", at: "2022") { id }
      c: person(key: "cy") { id } }""")
    assert (staff.ask(refetch, id=now), staff.ask(refetch, id=then)) == ((now, "ben", 120000), (then, "ben", 100000))
    assert staff.ask(refetch.replace("id: $id", 'id: $id, at: "2022"'), id=now) == (then, "ben", 100000)
    graph.commit({"entityMerge": {"key": "cy", "into": "ben"}}, apply(STAFF + " "))
    assert staff.ask(refetch, id=cy)[:2] == staff.ask('{ person(key: "cy") { id key } }') == (now, "ben")
    assert staff.ask(refetch, id="nonsense") is None


def test_pages_go_both_ways(staff):
    keys, total, (before, after, _, end) = staff.ask(PAGE, first=2)
    assert (keys, total, before, after) == (["ada", "ben"], 4, False, True)
    keys, total, (before, after, start, _) = staff.ask(PAGE, after=end)
    assert (keys, total, before, after) == (["dee", "cy"], 4, True, False)
    assert staff.ask(PAGE, before=start, last=1)[:2] == (["ben"], 4)
    assert staff.ask(PAGE, last=2, skip=1)[:2] == (["ben", "dee"], 4)
    assert staff.ask(PAGE, skip=9) == ([], 4, (True, False, None, None))
    assert staff.ask(PAGE, first=0)[:2] == ([], 4)


def test_a_cursor_pins_the_record_the_arguments_and_the_model(graph):
    staff = hire_staff(graph)
    version, cursor = graph.ask("{ model { recordedAt } }"), staff.ask(PAGE, first=2)[2][3]
    graph.commit("cy salary 999999 2024-06..")
    assert staff.ask(PAGE, after=cursor)[0] == ["dee", "cy"]
    assert refusal(staff, PAGE, after=cursor, order="ASC")[0] == refusal(staff, PAGE, after="x")[0] == "BAD_USER_INPUT"
    graph.commit(apply(STAFF + " "))
    assert "another model" in refusal(staff, PAGE, after=cursor)[1]
    assert typed_side(graph, version).ask(PAGE, after=cursor)[0] == ["dee", "cy"]
    graph.query('mutation { entityErase(input: {key: "ben"}) { userErrors { code } } }')
    assert refusal(typed_side(graph, version), PAGE, after=cursor)[0] == "BAD_USER_INPUT"


def test_a_cursor_outlives_the_now_of_its_arguments(staff):
    page = """query ($after: String) { people(during: {until: "now"}, where: {has: MANAGER}, first: 1, after: $after) {
      edges { cursor node { key } spans { from until } } } }"""
    [(cursor, _, [(start, end)])] = staff.ask(page)
    assert start == "2021-01-01T00:00:00.000Z"
    assert staff.ask(page, after=cursor)[0][1:] == ("cy", [("2022-01-01T00:00:00.000Z", end)])


def test_a_single_field_may_have_a_list_beside_it_for_its_past(graph):
    model = """type Team { leader: Person @inverse(of: "leads"), leaders: [Person] @inverse(of: "leads") }
      type Person { leads: Team }"""
    graph.commit(apply(model), *typed("Person", "a", "b"), *typed("Team", "t"), "a leads t 2020..", "b leads t 2022..")
    asked = '{ team(key: "t") { leader { key } leaders(during: {}) { nodes { key } } } }'
    assert typed_side(graph).ask(asked) == ("b", ["a", "b"])


def test_history_is_latest_first_whatever_at(graph):
    staff = hire_staff(graph)
    graph.commit(
        *({"entityUpsert": {"key": "cy", **each}} for each in ({"name": "C"}, {"name": "Cy", "nameFrom": "2023"}))
    )
    history = """query ($after: String) { person(key: "cy", at: "1990") { history { %s(first: 1, after: $after) {
      nodes { %s validFrom validUntil endKind } totalCount pageInfo { hasNextPage endCursor } } } } }"""
    for asked, latest, earlier in [
        (("department", "value { key }"), ("ops", "2024-02-01"), ("eng", "2022-01-01", "2024-02-01")),
        (("name", "value"), ("Cy", "2023"), ("C", None, "2023")),
    ]:
        nodes, total, (more, cursor) = staff.ask(history % asked)
        assert (nodes, total, more) == ([(*latest, None, "OPEN")], 2, True)
        nodes, total, (more, _) = staff.ask(history % asked, after=cursor)
        assert (nodes, total, more) == ([(*earlier, "SUCCEEDED")], 2, False)
    [key] = staff.ask('{ person(key: "cy") { history { salary { nodes { factKey } } } } }')
    assert graph.ask("query ($key: String!) { fact(key: $key) { value } }", key=key) == 90000


@pytest.mark.parametrize(
    ("document", "code", "cause"),
    [
        ('{ people(at: "any") { totalCount } }', "BAD_USER_INPUT", "use `during`"),
        ("{ people(last: -1) { totalCount } }", "BAD_USER_INPUT", "`last` is from 0"),
        ("{ people(skip: -1) { totalCount } }", "BAD_USER_INPUT", "`skip`"),
        ("{ people(last: 1001) { totalCount } }", "LIMIT_EXCEEDED", "`last` is from 0 to 1,000"),
        ("{ people(where: {changed: TITLE}) { totalCount } }", "BAD_USER_INPUT", "during"),
        ("{ people(during: {}, orderBy: {manager: {daysMatched: ASC}}) { totalCount } }", "BAD_USER_INPUT", "top"),
        ('{ person(key: "ada") { reports(depth: 101) { totalCount } } }', "LIMIT_EXCEEDED", "100"),
        ('{ series(from: "2000", until: "2024", every: DAY) { at } }', "LIMIT_EXCEEDED", "1,000 points"),
        (
            "{ people(last: 1000) { nodes { reports(last: 1000) { nodes { reports(last: 1000) {"
            " nodes { reports(last: 1000) { nodes { key } } } } } } } } }",
            "LIMIT_EXCEEDED",
            "page full",
        ),
        (
            '{ series(from: "2022", until: "2024", every: DAY) { people(first: 1000) {'
            " nodes { reports(first: 1000) { nodes { reports { nodes { key } } } } } } } }",
            "LIMIT_EXCEEDED",
            "page full",
        ),
    ],
)
def test_what_cannot_be_answered_is_refused_with_its_cause(staff, document, code, cause):
    found, message = refusal(staff, document)
    assert found == code
    assert cause in message
