"""Entities by their keys, former names, and filters that can never match."""

import pytest

TYPES = {"pay": "NUMBER", "title": "STRING", "born": "DATE", "keen": "BOOLEAN", "boss": "ENTITY", "extra": "JSON"}


@pytest.fixture(scope="module")
def staff(new_graph):
    graph = new_graph()
    names = [("Birch Ltd", "2010"), ("Cleared", "2015"), (None, None), ("Acme", "2020-03")]
    graph.first = graph.commit(
        *({"predicateDeclare": {"key": key, "valueType": type_}} for key, type_ in TYPES.items()),
        *({"entityUpsert": {"key": key, "type": "Person"}} for key in ("ada", "a-l", "bo", "cy")),
        {"entityUpsert": {"key": "firm", "name": "Birch"}},
        *("ada pay 130000 2020..", "ada boss bo 2020..", "ada loose 1"),
    ).stamp
    graph.commit(
        {"entityMerge": {"key": "a-l", "into": "ada"}},
        *({"entityUpsert": {"key": "firm", "name": name, "nameFrom": since}} for name, since in names),
    )
    return graph


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ('keys: ["firm", "cy", "nobody", "cy"]', ["cy", "firm"]),
        ('keys: ["a-l", "ada"]', ["ada"]),
        ('keys: ["a-l", "ada"], asOf: "FIRST"', ["a-l", "ada"]),
        ('keys: ["firm", "cy"], type: "Person"', ["cy"]),
        ("keys: []", []),
        ("keys: null", ["ada", "bo", "cy", "firm"]),
    ],
)
def test_entities_by_their_keys(staff, arguments, expected):
    query = "query ($after: String) { entities(first: 1, after: $after, %s) { %s } }"
    query %= arguments.replace("FIRST", staff.first), "nodes { key } totalCount pageInfo { hasNextPage endCursor }"
    pages = [staff.query(query)["entities"]]
    while pages[-1]["pageInfo"]["hasNextPage"]:
        pages.append(staff.query(query, after=pages[-1]["pageInfo"]["endCursor"])["entities"])
    assert [node["key"] for page in pages for node in page["nodes"]] == expected
    assert {page["totalCount"] for page in pages} == {len(expected)}


def test_too_many_keys_are_refused(staff):
    response = staff.request(
        "query ($k: [String!]) { entities(keys: $k) { totalCount } }", k=list(map(str, range(1001)))
    )
    assert "up to 1,000 keys, not 1,001" in response["errors"][0]["message"]


def test_former_names_follow_both_axes(staff):
    def names(view):
        return staff.ask(f'{{ entity(key: "firm", {view}) {{ name formerNames {{ name validFrom validUntil }} }} }}')

    assert names('at: "any"') == ("Acme", [("Birch", None, "2010"), ("Birch Ltd", "2010", "2015")])
    assert names('at: "2012"') == ("Birch Ltd", [("Birch", None, "2010")])
    assert names('at: "2005"') == names(f'asOf: "{staff.first}"') == ("Birch", [])


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ('predicate: "pay", where: {gt: "120000"}', "Give a number"),
        ('predicate: "pay", where: {gt: 1, lt: "9"}', "Give a number"),
        ('predicate: "pay", where: [{gt: 1}, {lt: true}]', "Give a number"),
        ('predicate: "pay", value: "130000"', "Give a number"),
        ('predicate: "title", where: {lte: 5}', "Give a string"),
        ('predicate: "born", where: {gte: 1990}', "Give a date"),
        ('predicate: "born", value: "1 May 1990"', "Give a date"),
        ('predicate: "keen", value: "true"', "Give true or false"),
        ('predicate: "boss", value: "bo"', "no value"),
        ('predicate: "pay", where: {gt: 999999}', None),
        ('predicate: "pay", where: {gt: 5, lt: 3}', None),
        ('predicate: "pay", where: {qualifier: "currency", eq: "EUR"}', None),
        ('predicate: "born", where: {eq: "1990-05"}', None),
        ('predicate: "title", where: {lt: ""}', None),
        ('predicate: "keen", where: {}', None),
        ('predicate: "extra", value: 1', None),
        ('predicate: "loose", value: "1"', None),
        ('value: "130000"', None),
    ],
)
def test_a_filter_that_can_never_match_says_so(staff, arguments, advice):
    response = staff.request(f"{{ facts({arguments}) {{ totalCount }} }}")
    assert (response["data"], "errors" in response) == ({"facts": {"totalCount": 0}}, False)
    warnings = response["extensions"].get("warnings", [])
    assert [advice in each["message"] for each in warnings] == ([True] if advice else [])


def test_a_warning_is_given_once_wherever_the_filter_stands(staff):
    facts = 'facts(predicate: "pay", where: {gt: "120000"}) { totalCount }'
    message = (
        'The filter can never match, since "pay" is declared NUMBER. Give a number, without quotes, such as 120000.'
    )
    for query in (f'{{ entity(key: "ada") {{ {facts} }} }}', f"{{ {facts} entities {{ nodes {{ {facts} }} }} }}"):
        assert staff.request(query)["extensions"]["warnings"] == [{"code": "FILTER_NEVER_MATCHES", "message": message}]
