"""Tokens, proposals and erasure through the commands, the client and the MCP tools."""

import json
import re
import shlex

import httpx
import pytest
from click.testing import CliRunner

from erstwhile.cli.main import main
from erstwhile.client import Client, Refused, RequestError
from tests.access.conftest import ADMIN_TOKEN
from tests.support.streams import own_server
from tests.support.typed import apply, typed_side


def shell(**variables):
    def run(line, code=0):
        env = {f"ERSTWHILE_{name.upper()}": str(value) for name, value in variables.items()}
        result = CliRunner().invoke(main, shlex.split(line), env=env, catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result

    return run


def test_the_first_token_is_made_straight_in_the_database(tokenless, guarded_folder):
    own = {"neo4j_uri": tokenless.uri, "neo4j_user": tokenless.user, "neo4j_password": tokenless.password}
    in_folder, in_container = shell(data_dir=guarded_folder), shell(host="0.0.0.0", **own)

    made = in_container("token create ops --role admin --all-workspaces")

    assert "Every request needs a token now" in made.stderr
    with own_server(tokenless, host="0.0.0.0") as http:
        ops, stranger = shell(url=http.base_url, token=made.stdout.strip()), shell(url=http.base_url)
        assert "needs a token" in stranger("token list", 1).stderr
        assert "needs a token" in stranger("whoami", 1).stderr
        assert json.loads(ops("whoami --json").stdout)["name"] == "ops"
        assert "no workspace" in ops("token create x --role reader -w nowhere", 1).stderr
        ops("token create ops --role reader")
        assert "Several tokens" in ops("token revoke ops", 1).stderr
        listed = in_folder("token list").stdout
        assert made.stdout.strip() not in listed
        ops(f"token revoke {re.search(r'(t[0-9a-f]{12}) +ops +admin', listed)[1]}")
        assert "revoked" in ops("whoami", 1).stderr


def test_a_review_and_an_erasure_by_command(team, tmp_path):
    graph = team.workspace()
    agent, admin = (
        shell(url=team.url, workspace=graph.name, token=team.member(graph, role, name).secret)
        for role, name in [("PROPOSER", "agent"), ("ADMIN", "wren")]
    )
    said = agent("assert ada pay --value 5 --create --quote 'five now' --occurred-at 2024-03-05T09:30:00Z").stdout
    (tmp_path / "a.csv").write_text("subject,predicate,value\nbo,pay,6\n")
    imported = agent(f"import {shlex.quote(str(tmp_path / 'a.csv'))}").stdout
    assert "Not recorded yet" in said and "Not recorded yet" in imported
    first, second = re.findall(r"^p\w{16}", admin("proposal list").stdout, re.MULTILINE)

    assert 'occurred 2024-03-05T09:30:00.000Z; quote "five now"' in admin(f"proposal show {first}").stdout
    assert "needs the role writer" in agent(f"proposal accept {first}", 1).stderr
    assert "by agent; accepted by wren" in admin(f"proposal accept {first}").stdout
    admin(f"proposal decline {second} --reason unsourced")
    assert "unsourced" in agent(f"proposal show {second}").stdout
    assert "Not recorded yet" in admin("assert ada pay --value 7 --propose").stdout

    assert "reaches 1 fact, for good. Add --yes" in admin("erase entity ada", 2).stderr
    assert "needs the role admin" in agent("erase entity ada --yes", 1).stderr
    assert admin("erase entity ada --yes").stdout.startswith("Erased the entity ada")
    assert graph.ask("{ facts { totalCount } }") == 0

    operator = shell(url=team.url, token=ADMIN_TOKEN)
    assert graph.name in operator("workspace list").stdout
    operator(f"workspace delete {graph.name}", 2)
    operator(f"workspace delete {graph.name} --yes")
    assert graph.name not in operator("workspace list").stdout


def test_the_client(team):
    with Client(team.url, workspace=team.workspace().name, token=ADMIN_TOKEN) as admin:
        token = admin.create_token("agent", "PROPOSER")
        assert token.secret not in repr(token)
        with Client(team.url, workspace=admin.workspace, token=token.secret) as agent:
            assert (agent.me().role, [each.name for each in agent.workspaces()]) == ("PROPOSER", [admin.workspace])
            with agent.batch(create_missing=True) as batch:
                for year in range(1960, 2020):
                    batch.assert_fact("ada", "pay", value=year, valid_from=str(year), source="memo")
            proposal = batch.result.proposal
            assert (batch.result.commit, len(proposal.changes), proposal.change_count) == (None, 50, 62)
            assert len(admin.proposed_changes(proposal.key).all()) == 62

            admin.assert_fact("ada", "pay", value=1960, valid_from="1960", create_missing=True)
            assert admin.proposal(proposal.key).stale
            with pytest.raises(Refused, match="stale"):
                admin.accept_proposal(proposal.key)
            assert admin.erase_fact(admin.facts().first().key).fact_count == 1
            assert [each.status for each in agent.proposals(None)] == ["ERASED"]

            admin.revoke_token(token.key)
            with pytest.raises(RequestError) as refusal:
                agent.head()
            assert (refusal.value.status, refusal.value.code) == (401, "UNAUTHENTICATED")


def test_an_agent_s_tools_act_with_its_token(team):
    graph = team.workspace()
    agent, reader = team.member(graph, "PROPOSER", "agent"), team.member(graph, "READER")

    def tool(http: httpx.Client, name, **arguments):
        message = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": name, "arguments": arguments}}
        headers = {"Accept": "application/json, text/event-stream"}
        result = http.post(f"/w/{graph.name}/mcp", json=message, headers=headers).json()["result"]
        return result["content"][0]["text"], result.get("structuredContent")

    text, content = tool(agent.http, "remember", subject="Ada", predicate="pay", value=5)

    assert text.startswith("Not recorded yet") and not content["changed"]
    assert "pending" in tool(agent.http, "proposals")[0]
    graph.query("mutation ($key: String!) { proposalAccept(key: $key) { __typename } }", key=content["proposal"])
    assert "accepted; decided by admin" in tool(agent.http, "proposals", key=content["proposal"])[0]
    assert "this token is reader" in tool(reader.http, "remember", subject="Ada", predicate="pay", value=6)[0]


def test_documents_and_their_facts_are_written_as_far_as_a_role_allows(team):
    graph, text = team.workspace(), b"Ada is paid 5."
    findings = {"a.txt": [{"subject": "Ada", "predicate": "pay", "value": 5, "quote": "paid 5"}]}
    reader, agent, other, writer = (
        Client(team.url, workspace=graph.name, token=team.member(graph, role, f"{role}-{number}").secret, timeout=120)
        for number, role in enumerate(["READER", "PROPOSER", "PROPOSER", "WRITER"])
    )
    with reader, agent, other, writer:
        with pytest.raises(RequestError, match="needs the role proposer"):
            reader.ingest(text, filename="a.txt")
        assert agent.ingest(text, filename="a.txt").status == "proposed"
        for stranger in (reader, other):
            with pytest.raises(RequestError, match="no source"):
                stranger.briefs("a.txt").all()
        with pytest.raises(Refused, match="needs the role proposer"):
            reader.extract(findings)
        with pytest.raises(Refused, match="needs the role writer"):
            agent.extract(findings, apply=True)
        key = agent.extract(findings).proposal.key
        with pytest.raises(Refused, match="needs the role writer"):
            agent.accept_proposal(key, only=[1])
        assert writer.head() is None
        writer.accept_proposal(key, only=[1])
        assert [each.value for each in reader.facts()] == [5]


def test_the_typed_schema_has_the_same_roles(team):
    graph = team.workspace()
    reader, proposer, writer, admin = (team.member(graph, role) for role in ("READER", "PROPOSER", "WRITER", "ADMIN"))
    assert writer.attempt(apply("type Boat")).errors[0]["code"] == "FORBIDDEN"
    admin.commit(apply("type Boat"))
    write = 'mutation { boatSet(input: {key: "b"}) { nodes { key } proposalKey userErrors { code } } }'
    assert typed_side(reader).ask(write) == ([], None, ["FORBIDDEN"])
    nodes, proposal, errors = typed_side(proposer).ask(write)
    assert (nodes, errors, graph.ask("{ proposals { nodes { key } } }")) == ([], [], [proposal])
    assert typed_side(writer).ask(write) == (["b"], None, [])
    assert typed_side(reader).ask("{ boats { totalCount } }") == 1
    assert team.anonymous.post(typed_side(graph).path, json={"query": "{ __typename }"}).status_code == 401
