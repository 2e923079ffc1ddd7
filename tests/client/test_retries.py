"""The real server, behind a network that fails on cue."""

import socket

import httpx
import pytest

from erstwhile.client import Client, Unavailable, endpoint, following

RAW_WRITE = 'mutation { entityUpsert(input: {key: "a"}) { commit { recordedAt } } }'


class Unreliable(httpx.HTTPTransport):
    def __init__(self, *faults):
        super().__init__()
        self.faults, self.requests = list(faults), []

    def handle_request(self, request):
        self.requests.append(request)
        fault = self.faults.pop(0) if self.faults else None
        if fault == "refused":
            raise httpx.ConnectError("refused")
        if isinstance(fault, int):
            return httpx.Response(fault)
        response = super().handle_request(request)
        if fault == "answer lost":
            response.read()
            raise httpx.ReadError("reset")
        return response


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(endpoint, "FIRST_PAUSE_SECONDS", 0)
    monkeypatch.setattr(following, "POLL_SECONDS", 0)


def through(network, blank, **options):
    return Client(blank.url, workspace=blank.workspace, transport=network, **options)


@pytest.mark.parametrize("fault", ["refused", "answer lost", 503, 429])
def test_a_write_is_retried_and_made_once(blank, fault):
    with through(Unreliable(fault, fault), blank) as client:
        result = client.upsert_entity("a")
    # Without its idempotency key, the retry of a lost answer would have found nothing to change.
    assert result.commit.recorded_at == blank.head()
    assert blank.changes().count() == 1


@pytest.mark.parametrize(("fault", "attempts"), [("answer lost", 1), (503, 1), ("refused", 3), (429, 3)])
def test_a_raw_mutation_is_sent_again_only_if_it_cannot_have_run(blank, fault, attempts):
    network = Unreliable(fault, fault, fault)
    with through(network, blank, retries=2) as client, pytest.raises(Unavailable):
        client.execute(RAW_WRITE)
    assert len(network.requests) == attempts


def test_retry_after_is_obeyed():
    steps = endpoint.Endpoint("http://host.test", None, retries=1).exchange("{ head }")
    next(steps)
    assert steps.send(httpx.Response(429, headers={"Retry-After": "7"})).seconds == 7


def test_following_outlasts_an_outage(blank):
    network = Unreliable()
    with through(network, blank, retries=0) as client:
        feed = client.follow()
        blank.upsert_entity("a")
        network.faults = ["refused", 503, "answer lost"]
        assert next(feed).entity.key == "a"


def test_an_absent_server_is_named():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{reserved.getsockname()[1]}"
        with Client(url, timeout=0.2, retries=1) as client, pytest.raises(Unavailable, match=f"Cannot reach {url}"):
            client.head()
