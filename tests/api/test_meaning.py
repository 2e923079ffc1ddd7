import asyncio
from contextlib import contextmanager

import mcp
import pytest

from erstwhile.client import AsyncClient
from erstwhile.llm.embeddings import RemoteEmbedder
from erstwhile.llm.errors import ModelError
from erstwhile.llm.onnx import OnnxEmbedder
from erstwhile.mcp.server import create_server
from erstwhile.service.search import meaning
from erstwhile.store.format.kinds import VECTOR
from tests.support.graph import Graph
from tests.support.models import Raw, scripted_model
from tests.support.searching import ERASE_SOURCE, SEARCH, key_of, keys, paged, search, source, stored
from tests.support.streams import own_server

TOPICS = (("car", "automobile", "truck"), ("cake", "dessert"), ("truck",))


def by_topic(body):
    vectors = [[sum(word in text for word in topic) for topic in TOPICS] for text in body["input"]]
    return Raw(200, {"data": [{"index": index, "embedding": each} for index, each in enumerate(vectors)][::-1]})


class Stub:
    """A model that knows a few topics, or gives its `fault`."""

    fault = None

    def __call__(self, body):
        return self.fault or by_topic(body)

    def embedded(self):
        return [text for request in self.requests for text in request["input"]]


@pytest.fixture
def stub(monkeypatch):
    monkeypatch.setattr(meaning, "REST_SECONDS", 0)
    made = Stub()
    with scripted_model(made) as (made.url, made.requests):
        yield made


@contextmanager
def served(database, stub, name=None, **settings):
    with own_server(database, **{"embedding_model": "topics", "embedding_url": stub.url, **settings}) as http:
        yield Graph(http, name) if name else Graph.create(http)


@pytest.fixture
def town(database, stub):
    with served(database, stub) as graph:
        yield graph


def warnings(answer):
    return [each["code"] for each in answer["extensions"].get("warnings", ())]


def test_a_real_model_finds_what_was_meant(database):
    with own_server(database, embedding_model="Xenova/all-MiniLM-L6-v2") as http:
        asyncio.run(OnnxEmbedder("Xenova/all-MiniLM-L6-v2").embed(["The download may outlast a search's patience."]))
        graph = Graph.create(http)
        texts = {"vet": "Our puppy was sick, so we saw the vet.", "tax": "Taxes are due in April.", "oven": "Bake it."}
        graph.commit(*(source(key, text=text) for key, text in texts.items()))
        assert keys(graph, "ill dog")[0] == "vet"
        assert graph.ask('{ context(text: "Whose dog is ill?") { sources { key } } }')[0] == "vet"


async def test_a_folder_without_a_model_is_named(tmp_path):
    with pytest.raises(ModelError, match=r"needs tokenizer\.json"):
        await OnnxEmbedder(str(tmp_path)).embed(["text"])


def test_meaning_adds_to_words_and_keeps_to_the_view(town):
    first = town.commit(source("truck", text="A truck."), source("cake", text="A cake."))
    before = search(town, "automobile")["nodes"]
    town.commit(source("car", text="A car."), source("word", text="An automobile."), source("truck", text="Gone."))
    assert keys(town, "automobile") == ["word", "car"]
    assert [key_of(hit) for hit in before] == ["truck"]
    assert search(town, "automobile", asOf=first.stamp)["nodes"] == before
    assert keys(town, "automobile", kinds=["FACT"]) == []


def test_filters_apply_before_the_nearest_are_chosen(town):
    town.commit(*(source(f"old{n}", text="car") for n in range(600)))
    town.commit(*({"sourceRetract": {"key": f"old{n}"}} for n in range(60, 600)))
    town.commit(source("dated", text="truck", occurredAt="2020-01-01T00:00:00Z"))
    assert keys(town, "automobile", occurredBefore="2021-01-01T00:00:00Z") == ["dated"]
    town.commit(*({"sourceRetract": {"key": f"old{n}"}} for n in range(60)))
    assert keys(town, "automobile") == ["dated"]


@pytest.mark.parametrize(
    "fault",
    [Raw(500), Raw(429), Raw(None), Raw(200), Raw(200, {"data": []}), Raw(200, {"data": [{"embedding": [1]}]})],
    ids=str,
)
def test_with_the_model_down_writes_go_on_and_search_says_that_it_went_by_words(town, stub, fault):
    town.commit(source("car", text="A car."))
    assert keys(town, "automobile") == ["car"]
    stub.fault = fault
    town.commit(source("word", text="An automobile."))
    answer = town.request(SEARCH, text="automobile")
    assert ([key_of(hit) for hit in answer["data"]["search"]["nodes"]], warnings(answer)) == (["word"], ["WORDS_ONLY"])
    stub.fault = None
    assert keys(town, "automobile") == ["word", "car"]


async def test_an_agent_is_told_that_a_search_went_by_words(town, stub):
    async def said():
        return (await agent.call_tool("search", {"text": "automobile"})).content[0].text

    town.commit(source("car", text="A car."))
    async with (
        AsyncClient(str(town.http.base_url), workspace=town.name) as client,
        mcp.Client(create_server(client, read_only=True)) as agent,
    ):
        stub.fault = Raw(503)
        assert "went by words alone" in await said()
        stub.fault = None
        assert (await said()).endswith('"A car."')


def test_every_page_is_ranked_as_the_first_was(town, stub):
    town.commit(source("car", text="car"), *(source(f"word{n}", text="automobile") for n in range(2)))
    assert paged(town, "automobile", 1) == search(town, "automobile")["nodes"]
    by_meaning = search(town, "automobile", first=1)["pageInfo"]["endCursor"]
    stub.fault = Raw(503)
    by_words = search(town, "automobile", first=1)["pageInfo"]["endCursor"]
    assert (
        "start from the first page" in town.request(SEARCH, text="automobile", after=by_meaning)["errors"][0]["message"]
    )
    stub.fault = None
    assert keys(town, "automobile", after=by_words) == ["word1"]
    assert keys(town, "automobile", after=by_meaning) == ["word1", "car"]


def test_a_text_is_embedded_once_for_all_servers_and_versions(database, town, stub):
    town.commit(source("car", title="Garage", text="A car."))
    assert keys(town, "automobile") == ["car"]
    town.commit(source("car", occurredAt="2020-01-01T00:00:00Z"))
    with served(database, stub, town.name, embedding_query_prefix="query: ", embedding_api_key="k") as again:
        assert keys(again, "automobile") == ["car"]
    assert stub.embedded() == ["automobile", "Garage\nA car.", "query: automobile"]
    assert (stub.requests[-1]["path"], stub.requests[-1]["authorization"]) == ("/v1/embeddings", "Bearer k")


def test_vectors_keep_within_their_memory(database, stub):
    with served(database, stub, max_vector_bytes=200) as one:
        two = Graph.create(one.http)
        for graph in (one, two):
            graph.commit(*(source(f"car{n}", text="car") for n in range(3)))
        assert [len(keys(graph, "automobile")) for graph in (one, two, one)] == [3, 3, 3]
        one.commit(*(source(f"more{n}", text="car") for n in range(3)))
        assert "ERSTWHILE_MAX_VECTOR_BYTES" in one.request(SEARCH, text="car")["extensions"]["warnings"][0]["message"]


async def test_vectors_follow_the_record_and_go_with_their_text(graph, service, stub, monkeypatch):
    async def only_this(database, _):
        return {graph.name: (await service.workspace(graph.name).clock()).head}

    async def until_it_holds(count):
        async with asyncio.timeout(30):
            while follower.size != count * 41 or await stored(service, graph, VECTOR) != count:  # noqa: ASYNC110
                await asyncio.sleep(0.05)

    monkeypatch.setattr(meaning, "FOLLOW_SECONDS", 0.05)
    monkeypatch.setattr(meaning.workspaces, "heads", only_this)  # Other tests' workspaces are in the same store.
    follower = meaning.Meaning(service.database, meaning.Model("topics", RemoteEmbedder("topics", stub.url, None)), 999)
    following = asyncio.create_task(follower.follow())
    try:
        graph.commit(source("car", text="A car."), source("cake", text="A cake."))
        await until_it_holds(2)
        assert graph.ask(ERASE_SOURCE, key="car") == []
        await until_it_holds(1)
    finally:
        following.cancel()
        await asyncio.gather(following, return_exceptions=True)
        await follower.close()


async def test_no_vector_is_kept_for_a_text_that_is_erased_while_the_model_works(database, graph, service):
    def erasing(body):
        if body["input"] == ["A car."]:
            graph.query(ERASE_SOURCE, key="car")
        return by_topic(body)

    graph.commit(source("car", text="A car."))
    with scripted_model(erasing) as (url, _), own_server(database, embedding_model="m", embedding_url=url) as http:
        assert keys(Graph(http, graph.name), "automobile") == []
    assert await stored(service, graph, VECTOR) == 0
