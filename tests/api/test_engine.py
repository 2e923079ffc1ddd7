"""The engine serves any schema: here a toy one, of plain dicts."""

import gc
import weakref
from dataclasses import replace
from operator import itemgetter

import pytest
from graphql import GraphQLObjectType, build_schema

from erstwhile.api.engine.answering import Engine
from erstwhile.api.engine.api import RESOLVER, SELECTED, Api, Resolver
from erstwhile.api.engine.errors import InvalidDocument
from erstwhile.api.engine.limits import LimitExceeded
from erstwhile.api.engine.operation import Caller
from tests.support.engine import DEFAULTS, ENGINE, answer

SDL = """
interface Pet { name: String!  friends(last: Int = 2): [Pet!]! }
type Cat implements Pet { name: String!  friends(last: Int = 2): [Pet!]!  mood: Mood }
type Dog implements Pet { name: String!  friends(last: Int = 2): [Pet!]! }
enum Mood { ALOOF }
type Query { pets: [Pet!]! }
"""
PETS = [
    {"__typename": kind, "name": name, "mood": "ALOOF"} for kind, name in [("Cat", "a"), ("Dog", "b"), ("Cat", "c")]
]


def toy(batches=None, pets=PETS):
    async def friends(parents, arguments):
        batches.append([each["name"] for each in parents])
        return [[pet for pet in pets if pet is not each][-arguments["last"] :] for each in parents]

    schema = build_schema(SDL)
    for type_ in schema.type_map.values():
        if isinstance(type_, GraphQLObjectType) and not type_.name.startswith("__"):
            for name, field in type_.fields.items():
                is_read = name == "friends"
                resolver = Resolver(read=friends, size=itemgetter("last")) if is_read else Resolver(itemgetter(name))
                field.extensions[RESOLVER] = resolver
    return Api(schema, lambda _: {"pets": pets}, extensions={"model": "toy"})


async def test_a_level_is_read_together_for_each_type(workspace):
    batches = []
    query = "{ pets { __typename ... on Cat { mood } friends(last: 1) { name } } }"
    response = await answer(Caller(workspace), query, api=toy(batches))
    assert response["data"]["pets"] == [
        {"__typename": "Cat", "mood": "ALOOF", "friends": [{"name": "c"}]},
        {"__typename": "Dog", "friends": [{"name": "c"}]},
        {"__typename": "Cat", "mood": "ALOOF", "friends": [{"name": "b"}]},
    ]
    assert (batches, response["extensions"]["model"]) == ([["a", "c"], ["b"]], "toy")


async def test_a_resolver_may_ask_what_is_selected_within_it(workspace):
    async def pets(parents, arguments):
        assert arguments[SELECTED] == {"mood", "friends", "friends.name", "friends.friends"}
        return [[]]

    api = toy()
    api.schema.query_type.fields["pets"].extensions[RESOLVER] = Resolver(read=pets, looks_within=True)
    query = "{ pets { name @skip(if: true) ... on Cat { mood } pals: friends { name friends { name } } } }"
    assert (await answer(Caller(workspace), query, api=api))["data"] == {"pets": []}


async def test_cost_follows_the_hints_and_not_the_number_of_types():
    query = "query ($n: Int) { pets { " + "friends(last: $n) { " * 30 + "name" + " }" * 32
    assert (await ENGINE.prepare({"query": query, "variables": {"n": 1}}, toy())).cost == 1 + 10 * 31
    with pytest.raises(LimitExceeded, match="MAX_QUERY_COST"):
        await ENGINE.prepare({"query": query}, toy())


async def test_a_plan_that_doubles_with_each_level_is_refused():
    def chain(only_cats_at):
        text = "name"
        for level in range(20):
            text = f"... on Cat {{ friends {{ {text} }} }}" if level == only_cats_at else f"friends {{ {text} }}"
        return text

    engine = Engine(toy(), replace(DEFAULTS, max_query_fields=500))
    with pytest.raises(LimitExceeded, match="interfaces expanded"):
        await engine.prepare({"query": f"{{ pets {{ {' '.join(map(chain, range(20)))} }} }}"})


async def test_an_operation_that_the_schema_lacks_is_refused():
    with pytest.raises(InvalidDocument):
        await ENGINE.prepare({"query": "mutation { pets }"}, toy())


async def test_each_version_has_its_own_documents_which_go_with_it(workspace):
    old, new = toy(), toy(pets=PETS[:1])
    answers = [await answer(Caller(workspace), "{ pets { name } }", api=api) for api in (old, new)]
    assert [len(each["data"]["pets"]) for each in answers] == [3, 1]
    schema = weakref.ref(old.schema)
    del old
    gc.collect()
    await ENGINE.prepare({"query": "{ pets { __typename } }"}, new)
    gc.collect()
    assert schema() is None
