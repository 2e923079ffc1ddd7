import pytest

from erstwhile.llm import endpoint
from erstwhile.llm.chat import ChatModel
from erstwhile.llm.errors import CutShort, FailedRequest, ModelError, ModelUnavailable
from tests.support.models import Raw, cut_short, scripted_model

HELLO = {"content": "Hello."}


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    taken = []

    async def sleep(seconds):
        taken.append(seconds)

    monkeypatch.setattr(endpoint.anyio, "sleep", sleep)
    return taken


async def test_busy_broken_and_dropped_answers_are_asked_for_again(pauses):
    turns = [HELLO, Raw(429, headers=(("Retry-After", "7"),)), 500, Raw(None), 529, HELLO]
    with scripted_model(lambda _: turns.pop(0)) as (url, _):
        model = ChatModel(url, "scripted")
        assert [(await model.complete([])).content for _ in range(2)] == ["Hello."] * 2
    assert pauses == [7, 5, 20, 60]


@pytest.mark.parametrize(
    ("said", "at_first", "later"),
    [
        (400, ModelError, FailedRequest),
        (500, ModelError, FailedRequest),
        ("not a message", ModelError, FailedRequest),
        (Raw(200, {"choices": []}), ModelError, FailedRequest),
        (401, ModelError, ModelError),
        (503, ModelUnavailable, ModelUnavailable),
        (Raw(None), ModelUnavailable, ModelUnavailable),
        (cut_short("Hel"), CutShort, CutShort),
    ],
)
async def test_a_failure_says_whether_another_request_may_fare_better(said, at_first, later):
    with scripted_model(lambda body: said if body["messages"] else HELLO) as (url, _):
        model = ChatModel(url, "scripted")
        for expected in (at_first, later):
            with pytest.raises(ModelError) as raised:
                await model.complete([{"role": "user", "content": "Fail."}])
            assert raised.type is expected
            await model.complete([])


async def test_a_model_that_refuses_max_tokens_is_given_the_newer_name_from_then_on():
    refusal = Raw(400, {"error": {"message": "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens'."}})
    with scripted_model(lambda body: refusal if "max_tokens" in body else HELLO) as (url, requests):
        model = ChatModel(url, "scripted", parameters={"max_tokens": 9})
        await model.complete([])
        await model.complete([])
    assert [each.get("max_completion_tokens") for each in requests] == [None, 9, 9]
