from datetime import date

import httpx
import pytest

from erstwhile import AsyncClient, Client
from erstwhile.client import Refused, RequestError, Unavailable
from erstwhile.client.importing import ImportOptions
from erstwhile.transfer.importing import options

POSTS = b"id,post,end\ne1,Potter,2022-06-30\n"


def test_it_has_every_option_of_the_route():
    assert ImportOptions.__annotations__.keys() == options.ImportOptions.model_fields.keys()


def test_a_file_is_imported_by_its_path(server, graph, tmp_path):
    (tmp_path / "posts.csv").write_bytes(POSTS)
    with Client(server, workspace=graph.name) as client:
        flags = {"map": {"id": "subject"}, "set": {"valid_from": "2021"}, "ends": "inclusive"}
        result = client.import_file(tmp_path / "posts.csv", occurred_at=date(2024, 3, 5), **flags)
        [fact] = client.facts("e1", at="any")
    assert (result.source, result.summary.added, result.recorded_at) == ("posts.csv", 1, fact.recorded_at)
    assert (fact.valid_from, fact.valid_until) == ("2021", "2022-07-01")


async def test_refusals_raise(server, graph):
    async with AsyncClient(server, workspace=graph.name) as client:
        assert (await client.import_file(POSTS, map={"id": "subject"}, dry_run=True)).summary.added == 1
        with pytest.raises(Refused, match='Line 3, column end: "soon" is not a date'):
            await client.import_file(POSTS + b"e2,Glazer,soon\n", map={"id": "subject"})
        with pytest.raises(RequestError, match="--ends") as error:
            await client.import_file(POSTS, ends="open")
        assert error.value.status == 400


def test_no_answer_is_unavailable():
    def hang_up(request):
        raise httpx.ReadError("reset")

    with (
        Client("http://example.test", transport=httpx.MockTransport(hang_up)) as client,
        pytest.raises(Unavailable, match="whole or absent"),
    ):
        client.import_file(POSTS)
