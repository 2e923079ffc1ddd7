"""The questions that the typed schema is for, each in one request."""

import re

from tests.support.typed import apply, hire_staff, typed_side

STAFF_QUESTIONS = """{
  table: people(at: "2024-06-30", first: 2, orderBy: {salary: ASC},
      where: {salary: {gt: 96000}, department: {key: {eq: "eng"}}}) {
    totalCount nodes { key salary manager { key } issues { kind } }
  }
  person(key: "ada") { reports(depth: 100) { edges { depth node { key } } } }
  series(from: "2024-01", until: "2024-03", every: MONTH) {
    at people(where: {has: DEPARTMENT}) {
      aggregate(by: DEPARTMENT) { by { department { key } } count sum { salary } }
    }
  }
  withCy: people(where: {department: {key: {eq: "eng"}}}, orderBy: {daysMatched: DESC},
      during: {while: {person: {key: {eq: "cy"}, department: {key: {eq: "eng"}}}}}) {
    edges { daysMatched node { key } }
  }
  moved: people(during: {}, where: {changed: DEPARTMENT}) { nodes { key } }
}"""
CONGRESS = """
type Member @entity(type: "Person") {
  seat: Seat @fact(predicate: "holds_seat")
  party: Party @fact(predicate: "member_of_party")
  roles: [Role!]! @fact(predicate: "holds_role")
}
type Seat
type Party @entity(plural: "parties")
type Role"""
CONGRESS_QUESTIONS = """{
  view(asOf: "2021") {
    seated: members(at: "2021-03-01", where: {has: SEAT}) { aggregate(by: PARTY) { by { party { key } } count } }
    underPelosi: members(where: {has: SEAT}, during: {while: {member: {
      name: {contains: "pelosi"}, roles: {some: {key: {eq: "role:speaker-of-the-house"}}}}}}) { totalCount }
    longest: members(where: {has: SEAT}, during: {}, orderBy: {daysMatched: DESC}, first: 1) {
      edges { node { name } daysMatched }
    }
  }
}"""


def test_a_table_a_tree_a_series_and_a_temporal_join(graph):
    table, tree, series, with_cy, moved = hire_staff(graph).ask(STAFF_QUESTIONS)
    assert table == (3, [("dee", 99000, "ben", ["CONFLICT"]), ("ben", 120000, "ada", [])])
    assert tree == [(1, "ben"), (2, "cy"), (2, "dee")]
    assert series == [
        ("2024-01-01T00:00:00.000Z", [("eng", 3, "340000")]),
        ("2024-02-01T00:00:00.000Z", [("eng", 3, "349000"), ("ops", 1, "90000")]),
    ]
    assert with_cy == [(761, "ada"), (761, "ben"), (761, "cy"), (17, "dee")]
    assert moved == ["cy"]


def test_a_raise_keeps_the_past(graph):
    assert hire_staff(graph).ask("""mutation {
      personSet(from: "2025-01-01", input: {key: "cy", salary: 98000, manager: null}) {
        nodes { salary was: salary(at: "2024") manager { key } }
      }
    }""") == [(98000, 90000, None)]


def test_congress_as_it_was_known_in_2021(graph, shared):
    for path in sorted((shared / "data/congress/snapshots").glob("*.csv.gz"))[6:8]:
        instant = re.sub(r"T(..)(..)(..)Z.*", r"T\1:\2:\3.000Z", path.name)
        options = {"source": "congress", "replace": True, "recorded-at": instant}
        graph.http.post(f"/w/{graph.name}/import", content=path.read_bytes(), params=options).raise_for_status()
    graph.commit(apply(CONGRESS))
    seated, under_pelosi, longest = typed_side(graph).ask(CONGRESS_QUESTIONS)
    assert seated == [("party:democrat", 273), ("party:independent", 2), ("party:republican", 263)]
    assert under_pelosi == 471
    assert longest == [("Don Young", 17_779)]
