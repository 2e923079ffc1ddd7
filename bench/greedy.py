"""The worst legal requests that we know of, and the workspace that they are sent to."""

from typing import Any, NamedTuple

from bench.speed.stack import Endpoint

WORDS = "what did the team say about the plan for next week and the budget of that project"
MODEL = """type Person @entity(plural: "people") {
  salary: Int  title: String  knows: [Person!]!  manager: Person  reports: [Person!]! @inverse(of: "manager") }"""
COMMIT = "mutation ($edits: [Edit!]!) { commit(edits: $edits, createMissing: true) { userErrors { message } } }"
_REHEARSAL = COMMIT.replace("createMissing", "dryRun: true, createMissing")


class Greedy(NamedTuple):
    query: str
    variables: dict[str, Any] | None = None
    path: str = "graphql"
    at_once: int = 1


def fill(api: Endpoint, workspace: str, people: int) -> None:
    """Each has five facts, and a source."""
    edits = [{"modelApply": {"sdl": MODEL}}]
    edits += [{"sourceUpsert": {"key": f"s{n}", "text": f"{WORDS} w{n}x"}} for n in range(people)]
    edits += [{"entityUpsert": {"key": f"p{n}", "type": "Person"}} for n in range(people)]
    for n in range(people):
        said = [("salary", "value", n), ("title", "value", f"t{n % 50}"), ("manager", "object", f"p{n // 10}")]
        said += [("knows", "object", f"p{(7 * n + step) % people}") for step in (1, 2)]
        since = str(1990 + n % 30)
        edits += [
            {"factAssert": {"subject": f"p{n}", "predicate": name, part: what, "validFrom": since}}
            for name, part, what in said
        ]
    assert api.ask(workspace, COMMIT, edits=edits) == {"commit": {"userErrors": []}}


def _aliased(field: str, count: int) -> str:
    """A selection of so many, each with its number for "#"."""
    return "{" + " ".join(f"a{n}: {field}".replace("#", str(n)) for n in range(count)) + "}"


_SEARCHES = _aliased(f'search(text: "{WORDS} w#x", first: 1) {{ nodes {{ score }} }}', 500)
_HOP = "{ facts(first: 50, direction: BOTH) { nodes { key value validFrom object %s } } }"
_SORT = "people(where: {salary: {gt: #}}, orderBy: {title: ASC}, first: 1000) { totalCount nodes { salary } }"
_JOIN = "people(where: {manager: {salary: {gt: #}}}, during: {}, orderBy: {daysMatched: DESC}) { totalCount }"
_GROUPS = "{ people { aggregate(by: MANAGER) { count sum { salary } } } }"
_FACTS = [{"factAssert": {"subject": f"n{n % 500}", "predicate": "count", "value": n}} for n in range(10_000)]
_TYPED = "typed/graphql"

REQUESTS = {
    "500 searches": Greedy(_SEARCHES),
    "500 searches, 20 at once": Greedy(_SEARCHES, at_once=20),
    "500,000 values from one page": Greedy(f"{{ facts(first: 1000) {{ nodes {_aliased('validFrom', 500)} }} }}"),
    "Three hops from 1,000 entities": Greedy(
        f"{{ entities(first: 1000) {{ nodes {_HOP % (_HOP % (_HOP % '{ name }'))} }} }}"
    ),
    "100 neighborhoods of 10,000 facts": Greedy(
        _aliased('neighborhood(key: "p#", depth: 12, limit: 10000) { facts { key } }', 100)
    ),
    "Typed: 100 sorts of everyone": Greedy(_aliased(_SORT, 100), path=_TYPED),
    "Typed: 30 years of groups": Greedy(
        f'{{ series(from: "1990", until: "2020", every: YEAR) {_GROUPS} }}', path=_TYPED
    ),
    "Typed: 20 joins over all time": Greedy(_aliased(_JOIN, 20), path=_TYPED),
    "A dry run of 10,000 edits": Greedy(_REHEARSAL, {"edits": _FACTS}),
    "A document of 500,000 tokens": Greedy("{ entities(keys: [" + '"k" ' * 500_000 + "]) { totalCount } }"),
}
