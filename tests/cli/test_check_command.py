import json

from click.testing import CliRunner

from erstwhile.cli.main import main
from tests.support.graph import fact


async def test_it_says_that_a_workspace_is_sound_or_what_is_wrong(server, graph, service):
    command = ["check", "--url", server, "--workspace", graph.name]
    assert "is sound (versions of facts 0" in CliRunner().invoke(main, command).output
    written = graph.commit(fact("ada knows bo 2020..", quote="Ada knows Bo"))
    result = CliRunner().invoke(main, command)
    assert (result.exit_code, f"is sound as of {written.stamp}" in result.output) == (0, True)

    damage = "MATCH (s:ErstwhileStatement {workspace: $w, fact: $fact}) DELETE s"
    await service.database.run_on_leader(damage, w=graph.name, fact=written.key)
    result = CliRunner().invoke(main, command)
    assert result.exit_code == 1
    assert result.output.startswith(f"DERIVATION  fact {written.key}: No statement stands for it.\n")
    *problems, last = map(json.loads, CliRunner().invoke(main, [*command, "--json"]).output.splitlines())
    assert len(problems) == last["result"]["problems"] == 1


async def test_a_problem_may_name_a_key_with_a_line_separator(server, graph, service):
    graph.commit({"entityUpsert": {"key": "a\u2028b"}})
    damage = "MATCH (e:ErstwhileEntityVersion {workspace: $w}) SET e.invalidated_at = e.recorded_at"
    await service.database.run_on_leader(damage, w=graph.name)
    result = CliRunner().invoke(main, ["check", "--url", server, "--workspace", graph.name], catch_exceptions=False)
    assert (result.exit_code, "a\\u2028b" in result.output) == (1, True)


def test_an_unknown_workspace_is_named(server):
    result = CliRunner().invoke(main, ["check", "--url", server, "--workspace", "nowhere"])
    assert (result.exit_code, 'no workspace "nowhere"' in result.output) == (1, True)
