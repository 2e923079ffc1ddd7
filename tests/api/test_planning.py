"""The plan against the stock executor, on generated queries."""

import random
import re

import orjson
import pytest
from graphql import (
    get_introspection_query,
    get_named_type,
    get_nullable_type,
    is_leaf_type,
    is_list_type,
    is_required_argument,
)

from erstwhile.api.engine import run
from erstwhile.api.engine.operation import Caller
from erstwhile.api.schema.build import API
from erstwhile.domain.edits import EntityMerge, EntityUpsert, FactAssert
from erstwhile.domain.time import format_instant
from erstwhile.service.requests import CommitRequest
from tests.support import histories
from tests.support.engine import answer, stock_answer

TYPES = API.schema.type_map
# These take arguments that the generator does not know how to make, or have answers that are not the graph's.
LEFT_OUT = {"proposals", "proposal", "workspaces", "tokens", "viewer"}
FAVOURED = {"entity", "facts", "nodes", "edges", "node", "object", "subject", "view", "related", "value"}


@pytest.fixture(scope="module")
async def history(service):
    workspace = await service.create_workspace(f"plan{random.SystemRandom().randrange(10**12)}")
    rng, keys, stamps = random.Random(1), [], []
    people = [EntityUpsert(key, name=key.title(), type="Person") for key in histories.PEOPLE]
    ties = [FactAssert(place, "p", person) for place, person in zip(histories.PLACES, histories.PEOPLE, strict=False)]
    batches = [people + ties + [histories.assertion(rng) for _ in range(15)], *([None] * 8), [EntityMerge("cy", "bo")]]
    for edits in batches:
        edits = edits or [histories.any_edit(rng, keys) for _ in range(3)]
        outcome = await workspace.commit(CommitRequest(edits, create_missing=True, skip_invalid=True))
        keys += outcome.facts
        stamps.append(format_instant(outcome.head))
    caller = Caller(workspace)
    query = "{ facts(first: 2) { nodes { id subject { id } } pageInfo { endCursor } } changes { nodes { id } } }"
    data = (await stock_answer(caller, query))["data"]
    first = data["facts"]["nodes"][0]
    ids = [first["id"], first["subject"]["id"], data["changes"]["nodes"][-1]["id"], "nonsense"]
    entities = [*histories.PEOPLE, *histories.PLACES, "nobody"]
    return caller, {
        "at": ["any", "2012", "2016-05", "2030", None],
        "asOf": [*stamps[::3], "now", "2001", "2999", None],
        "first": [1, 2, 3, 3, 0, -1, None],
        "after": [None, None, data["facts"]["pageInfo"]["endCursor"]],
        "key": entities * 3 + keys[:3] + ["memo", "p"],
        **dict.fromkeys(("subject", "object", "entity", "to", "text"), entities),
        "predicate": [*histories.PREDICATES, "none"],
        "direction": ["OUT", "IN", "BOTH"],
        "certainty": ["STATED", "POSSIBLE", "CERTAIN"],
        "where": [[{"gte": 2}], [{"qualifier": "share"}]],
        "newestFirst": [True, False],
        "id": ids,
    }


class Writer:
    """Writes one random valid query."""

    def __init__(self, rng, values):
        self.rng, self.values = rng, values
        self.declared, self.variables, self.fragments = [], {}, []
        self.names = (f"n{number}" for number in range(10_000))

    def query(self):
        body = self.selection(TYPES["Query"], self.rng.choice([4, 6, 8]))
        head = f"query ({', '.join(self.declared)})" if self.declared else ""
        return {"query": f"{head} {body} {' '.join(self.fragments)}", "variables": self.variables}

    def selection(self, type_, depth):
        rng = self.rng
        if type_.name == "Node":
            kinds = rng.sample(["Entity", "Fact", "Change"], 2)
            within = " ".join(f"... on {kind} {self.selection(TYPES[kind], depth)}" for kind in kinds)
            return f"{{ id __typename {within} }}"
        names = [
            name
            for name, field in type_.fields.items()
            if name not in LEFT_OUT
            and (depth > 0 or is_leaf_type(get_named_type(field.type)))
            and all(key in self.values for key, each in field.args.items() if is_required_argument(each))
        ]
        weights = [6 if name in FAVOURED else 1 for name in names]
        parts = (
            [self.field(type_, name, depth) for name in rng.choices(names, weights, k=rng.choice([1, 2, 2, 3]))]
            if names
            else []
        )
        text = " ".join([*parts, *(["__typename"] if rng.random() < 0.1 or not parts else [])])
        if (chance := rng.random()) < 0.1:
            self.fragments.append(f"fragment {(name := next(self.names))} on {type_.name} {{ {text} }}")
            text = f"...{name} {self.directive()} ...{name}"
        elif chance < 0.2:
            text = f"... {self.directive()} {{ {text} }} __typename"
        return f"{{ {text} }}"

    def field(self, type_, name, depth):
        field, rng = type_.fields[name], self.rng
        chosen = [
            key
            for key, each in field.args.items()
            if key in self.values and (is_required_argument(each) or rng.random() < (0.9 if key == "first" else 0.12))
        ]
        arguments = ", ".join(f"{key}: {self.value(key, field.args[key].type)}" for key in chosen)
        named = get_named_type(field.type)
        is_step = not is_list_type(get_nullable_type(field.type))
        within = "" if is_leaf_type(named) else self.selection(named, depth - 1 - (is_step and rng.random() < 0.2))
        return f"{next(self.names)}: {name}{f'({arguments})' if arguments else ''} {self.directive()} {within}"

    def value(self, key, type_):
        value = self.rng.choice(self.values[key])
        if isinstance(value, list) or self.rng.random() < 0.4:
            return self.variable(type_, value)
        return value if key in ("direction", "certainty") else orjson.dumps(value).decode()

    def variable(self, type_, value):
        name = next(self.names)
        self.declared.append(f"${name}: {type_}")
        self.variables[name] = value
        return f"${name}"

    def directive(self):
        if self.rng.random() > 0.08:
            return ""
        switch = self.rng.random() < 0.5
        given = self.variable("Boolean!", switch) if self.rng.random() < 0.5 else str(switch).lower()
        return f"@{self.rng.choice(['skip', 'include'])}(if: {given})"


def errors_of(result):
    return {re.sub(rb"it is now [^)]*", b"", orjson.dumps(each)) for each in result.get("errors", ())}


@pytest.mark.parametrize("seeds", [range(start, start + 40) for start in (0, 40, 80)])
async def test_the_plan_answers_as_the_stock_executor_does(history, seeds, monkeypatch):
    if seeds.start:
        monkeypatch.setattr(run, "_VALUES_IN_A_TURN", 7)  # As a large answer is made.
    caller, values = history
    with_errors = 0
    for seed in seeds:
        parameters = Writer(random.Random(seed), values).query()
        planned, stock = await answer(caller, **parameters), await stock_answer(caller, **parameters)
        assert orjson.dumps(planned["data"]) == orjson.dumps(stock["data"]), parameters
        assert planned["extensions"]["asOf"] == stock["extensions"]["asOf"]
        # The stock executor gives up on the siblings of a null that bubbles, at a point that depends on timing.
        ours, theirs = errors_of(planned), errors_of(stock)
        assert bool(ours) == bool(theirs), parameters
        assert ours == theirs or all(
            is_null_on_the_way(planned["data"], orjson.loads(each)["path"]) for each in ours ^ theirs
        )
        assert not any(b"Internal error" in each for each in ours), parameters
        with_errors += bool(ours)
    assert 3 < with_errors < len(seeds) - 10


def is_null_on_the_way(data, path):
    for part in path[:-1]:
        data = data and data[part]
    return data is None


async def test_one_plan_serves_each_way_in_which_its_directives_come_out(history):
    query = 'query ($a: Boolean!) { entity(key: "ada") { aliases @skip(if: $a) type @include(if: $a) } }'
    for switch, expected in [(True, {"type": "Person"}), (False, {"aliases": []}), (True, {"type": "Person"})]:
        assert (await answer(history[0], query, {"a": switch}))["data"] == {"entity": expected}


async def test_introspection_answers_as_the_stock_executor_does(history):
    query = get_introspection_query(specified_by_url=True, directive_is_repeatable=True, input_value_deprecation=True)
    assert await answer(history[0], query) == await stock_answer(history[0], query)


async def test_a_traversal_names_each_end_as_it_was_known_then(workspace):
    async def names(as_of):
        query = f"""{{ entity(key: "ada", asOf: "{format_instant(as_of)}") {{ facts(direction: BOTH) {{
          nodes {{ subject {{ name }} object {{ name }} }} }} }} }}"""
        before = workspace.database.round_trips
        data = (await answer(Caller(workspace), query))["data"]
        [node] = data["entity"]["facts"]["nodes"]
        return node["object"]["name"], workspace.database.round_trips - before - workspace.database.is_routed

    stamps = {}
    for name in ("Birch", "Birch Ltd", "Acme"):
        edits = [EntityUpsert("firm", name=name), *[FactAssert("ada", "works_at", "firm")] * (not stamps)]
        stamps[name] = (await workspace.commit(CommitRequest(edits, create_missing=True))).stamp
    for name, stamp in stamps.items():
        assert await names(stamp) == (name, 1)
    # A reader beside a writer can see the stamp of one copy with the text of the next.
    tear = "MATCH (e:ErstwhileEntity {workspace: $workspace, key: 'firm'}) SET e.latest_at = 0"
    await workspace.database.run_on_leader(tear, workspace=workspace.name)
    assert await names(stamps["Birch"]) == ("Birch", 2)


@pytest.mark.parametrize(
    "query",
    [
        '{ entity(key: "ada") { name } }',
        '{ entity(key: "cy", at: "now") { facts { nodes { value subject { name } object { name } } } } }',
        '{ entity(key: "bo") { facts(asOf: $asOf, direction: BOTH) { edges { node { object { key } } } } } }',
        '{ entity(key: "ada") { facts(after: $after) { nodes { object { key } } } } }',
        '{ facts(object: "oslo", predicate: "p", asOf: $asOf) { nodes { subject { name } } } }',
        '{ entity(key: "ada") { value(predicate: "p") then: value(predicate: "p", at: "2016") } }',
        '{ entity(key: "oslo", asOf: $asOf) { related { edges { node { name value(predicate: "p") } } } } }',
        """{ entity(key: "ada") { related(direction: BOTH) {
          nodes { related(first: 5) { nodes { facts { nodes { key } } } } } } } }""",
        """{ view(at: "2016", asOf: $asOf) { entity(key: "ada") {
          facts { nodes { object { facts { nodes { object { name } } } } } } } } }""",
    ],
)
async def test_a_traversal_is_one_round_trip(history, query):
    caller, values = history
    variables = {"asOf": ("RecordTime", values["asOf"][1]), "after": ("String", values["after"][-1])}
    used = {name: each for name, each in variables.items() if f"${name}" in query}
    head = "".join(f"query (${name}: {type_})" for name, (type_, _) in used.items())
    given = {name: each[1] for name, each in used.items()}
    database = caller.workspace.database
    before = database.round_trips
    planned = await answer(caller, head + query, given)
    assert (planned.get("errors"), database.round_trips - before) == (None, 1 + database.is_routed)
    assert orjson.dumps(planned) == orjson.dumps(await stock_answer(caller, head + query, given))
