"""A program written against a release keeps working."""

from tests.upgrade.releases import ROOT
from tests.upgrade.surface import surface


def test_nothing_of_a_release_is_gone_and_nothing_more_is_needed(golden, graph):
    today = surface((ROOT / "schema.graphql").read_text(encoding="utf-8"), graph.http.get("/openapi.json").json())
    broken = []
    for owner, released in golden.read("surface"):
        now = today.get(owner, {"has": [], "needs": []})
        broken += [f"{owner} has lost {part}" for part in released["has"] if part not in now["has"]]
        broken += [f"{owner} now needs {part}" for part in now["needs"] if part not in released["needs"]]
    assert broken == []
