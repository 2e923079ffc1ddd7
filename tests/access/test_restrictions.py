"""Restricted predicates. The walks follow the schemas, the routes and the tools, so they take in whatever is added.

Callers bear JWTs, which need no stored token, and so no Neo4j of their own.
"""

import json
import logging
import re
from contextlib import ExitStack
from functools import partial
from typing import NamedTuple

import graphql as gql
import pytest
from click.testing import CliRunner

from erstwhile.cli.main import main
from erstwhile.client import Client, Refused
from erstwhile.domain.access import Principal, Role
from erstwhile.domain.edits import FactAssert, PredicateDeclare
from erstwhile.domain.errors import StoreUnavailable
from erstwhile.mcp.server import TOOLS
from erstwhile.server.routes.route import SOCKET
from erstwhile.server.routes.table import ROUTES
from erstwhile.service.caller import Session
from erstwhile.service.requests import CommitRequest
from erstwhile.service.write import commit as commit_making
from erstwhile.service.write import editor
from erstwhile.store.read import catalog_reads
from erstwhile.transfer.exporting.options import FORMATS, ExportOptions
from erstwhile.transfer.exporting.run import exported
from tests.access.conftest import ADMIN_TOKEN, Team
from tests.access.test_isolation import SCHEMA, call, documents, found
from tests.access.test_oidc import issuer  # noqa: F401 (a fixture)
from tests.support.graph import Graph, fact, row
from tests.support.models import Raw, scripted_model
from tests.support.streams import over_events, over_socket, own_server
from tests.support.typed import apply, refusal, typed, typed_side

MODEL = """
type Person @entity(plural: "people") {
  title: String
  salary: Int @restricted(to: "pay")
  note: String @restricted(to: "pay")
  owes: [Person!]! @restricted(to: "pay")
  debtors: [Person!]! @inverse(of: "owes")
  manager: Person
}"""
UNRESTRICTED_MODEL = MODEL.replace(' @restricted(to: "pay")', "")
RESTRICT = {"predicateDeclare": {"key": "salary", "restrictedTo": "pay"}}
PROPOSE = """mutation ($edits: [Edit!]!, $reason: String) {
  commit(edits: $edits, reason: $reason, propose: true, createMissing: true) {
    proposal { key } userErrors { code } } }"""


class Secret(NamedTuple):
    word: str
    salary: int
    creditor: str
    raises: int


SECRETS = Secret("xyzzy", 7654321, "ben", 1), Secret("plugh ada engineer ada", 12, "cy", 3)
TELLING = re.compile("xyzzy|7654321", re.IGNORECASE)
_CURSOR = re.compile(r"\bWy[\w=-]{20,}")
_PRESENT = re.compile(r"20[2-9]\d-\d\d-\d\dT[\d:.]+Z")


class Firm:
    """A server, and a way to be anyone in one of its workspaces."""

    def __init__(self, team, tokens):
        self.team, self._tokens = team, tokens

    def token(self, graph, role, *grants):
        return self._tokens.token(erstwhile_role=role, erstwhile_workspace=graph.name, erstwhile_grants=list(grants))

    def member(self, graph, role, *grants):
        return Graph(self.team.bearing(self.token(graph, role, *grants)), graph.name)


def by_letters(body):
    vectors = [[1 + text.count(letter) for letter in "aexyz"] for text in body["input"]]
    return Raw(200, {"data": [{"index": index, "embedding": each} for index, each in enumerate(vectors)]})


@pytest.fixture(scope="module")
def firm(database, issuer):  # noqa: F811
    with ExitStack() as stack:
        url, _ = stack.enter_context(scripted_model(by_letters))
        settings = {"oidc_issuer": issuer.url, "oidc_audience": "erstwhile", "admin_token": ADMIN_TOKEN}
        settings |= {"embedding_model": "letters", "embedding_url": url, "max_query_seconds": 600}
        yield Firm(Team(stack.enter_context(own_server(database, **settings)), stack), issuer)


def propose(graph, *edits, reason=None):
    key, errors = graph.ask(PROPOSE, edits=list(edits), reason=reason)
    assert errors == []
    return key


def plant(graph, secret):
    """It is backfilled, so that two workspaces have the same stamps and keys. Returns strings worth asking about."""
    word, stamps = secret.word, (f"2015-01-{day:02}T00:00:00Z" for day in range(1, 29))

    def commit(*edits, **options):
        return graph.commit(*edits, recordedAt=next(stamps), **options)

    def source(key, text, **more):
        return {
            "sourceUpsert": {"key": key, "text": text, "thread": "hr", "occurredAt": "2014-01-01T00:00:00Z", **more}
        }

    shown = commit(
        *typed("Person", "ada", "ben", "cy"),
        source("lunch", "Ada is an engineer, and likes lunch."),
        fact('ada title "engineer" 2010..', source="lunch", quote="Ada is an engineer"),
        "ada manager cy 2010..",
        apply(UNRESTRICTED_MODEL),
        reason="hired",
    )
    # Some of it is said before there is any restriction, and some after.
    said = f"Ada earns {secret.salary}, {word}."
    commit(source("memo", said, title=word), fact('ben title "clerk" 2010..', source="memo", quote=said))
    paid = commit(
        {"entityUpsert": {"key": "ada", "name": "Ada"}},
        fact(f"ada salary {secret.salary} 2011..", source="memo", quote=said, qualifiers={"why": word}),
        *(f"cy salary {secret.salary + year} {2000 + year}.." for year in range(secret.raises)),
        reason=word,
    )
    gone = commit(source("old", word), fact(f'ben note "{word}" 2010..', source="old"))
    commit({"factRetract": {"key": gone.key}}, reason=word)
    commit(apply(MODEL))
    commit(source("mail", f"{word} again"))
    commit(
        fact(f'ada note "{word}" 2012..', source="mail"), f"ada owes {secret.creditor} 2012..", 'ada note "x" 2012..'
    )
    commit(source("mail", f"{word} once more"), {"factCorrect": {"key": paid.keys[0], "validFrom": "2010"}})
    graph.attempt(f'ada salary "{word}" 2013..')
    graph.attempt({"factCorrect": {"key": paid.keys[0], "value": word}})
    graph.attempt(fact('ben title "x" 2012..2011', source="memo", quote=said), onInvalid="SKIP")
    proposals = [
        propose(graph, fact(f"ben salary {secret.salary} 2013.."), reason=word),
        propose(graph, {"factRetract": {"key": paid.keys[0]}}),
        propose(graph, source("memo", "nothing")),
        propose(graph, fact('cy title "chief" 2013..', source="memo", quote=said)),
    ]
    sheet = f"who,pay\nben,{secret.salary}\n"
    flags = {"source": "sheet", "map": ["subject=who", "value=pay"], "set": ["predicate=salary"], "null": word}
    flags["recorded-at"] = next(stamps)
    assert graph.http.post(f"/w/{graph.name}/import", params=flags, content=sheet).json()["ok"]
    return ["ada", "ben", "memo", "sheet", "salary", shown.keys[0], paid.keys[0], gone.key], proposals


class Worlds(NamedTuple):
    """Two workspaces that differ only in their secrets."""

    admins: list
    blind: list
    granted: Graph
    strings: list
    proposals: list

    def alike(self, ask, what):
        """What one who lacks the grant is told in the first, which must be what is told in the second."""
        one, other = (comparable(ask(graph), graph) for graph in self.blind)
        assert one == other, what[:200]
        assert TELLING.search(what) or not TELLING.search(one), what[:200]
        return one


def comparable(answer, graph):
    """Less the workspace's name, and the present moment, which cursors hold too."""
    text = answer if isinstance(answer, str) else json.dumps(answer, default=str)
    return _PRESENT.sub("NOW", _CURSOR.sub("CURSOR", text)).replace(graph.name, "NAME")


@pytest.fixture(scope="module")
def worlds(firm):
    admins = [firm.team.workspace() for _ in SECRETS]
    (strings, proposals), _ = (plant(graph, secret) for graph, secret in zip(admins, SECRETS, strict=True))
    blind = [firm.member(graph, "writer", "other") for graph in admins]
    return Worlds(admins, blind, firm.member(admins[0], "writer", "pay"), strings, proposals)


@pytest.mark.parametrize("name", SCHEMA.query_type.fields)
def test_no_field_s_answer_depends_on_the_secret(worlds, name):
    field = SCHEMA.query_type.fields[name]
    texts = [*worlds.strings, *worlds.proposals, "xyzzy", "plugh", "ada engineer earns"]
    asked = [call(name, field, text, set()) for text in texts]
    if name == "node":
        everything = "{ facts { nodes { id } } changes(first: 500) { nodes { id } } sources { nodes { id } } }"
        asked = [call(name, field, id, set()) for id in found(worlds.granted.query(everything), ["id"])]
    if name == "paths":
        asked.append(call(name, field, "ada", set(), to='"ben"'))
    if name == "diff":
        asked += [call(name, field, "", set(), **{"from": '{asOf: "2014"}'}), call(name, field, "", set(), at='"2005"')]
    if "asOf" in field.args:
        asked += [call(name, field, text, set(), asOf='"2015-01-04"') for text in ("ada", "memo", "xyzzy")]
    for optional in field.args.keys() & {"subject", "entity", "predicate", "source"}:
        asked += [call(name, field, "ada", set(), **{optional: f'"{text}"'}) for text in ("ada", "salary", "memo")]

    for selection in dict.fromkeys(asked):
        document = f"{{ {selection} }}"
        told = worlds.alike(lambda graph, document=document: graph.request(document), document)
        assert '"data"' in told and "INTERNAL_SERVER_ERROR" not in told, told[:500]


@pytest.mark.parametrize(
    "selection",
    [
        'entity(key: "ada") { value(predicate: "salary") }',
        'entity(key: "ada") { facts { nodes { value } } }',
        'facts(asOf: "2015-01-04") { nodes { value } }',
        'facts(predicate: "title") { nodes { evidence { nodes { quote } } } }',
        'changes(entity: "ada", kinds: [ENTITY_UPDATED]) { nodes { reason } }',
        "changes(kinds: [SOURCE_UPDATED]) { nodes { details } }",
        'source(key: "memo") { title }',
        'source(key: "old") { text }',
        'source(key: "mail") { passages { nodes { text } } }',
        'source(key: "sheet") { reading }',
        'search(text: "ada earns") { nodes { snippet } }',
        'context(text: "What does Ada earn?") { text }',
        'briefs(source: "memo") { nodes { passage } }',
        'diff(from: {asOf: "2014"}) { nodes { after { value } } }',
        "conflicts { nodes { facts { nodes { value } } } }",
        "rejections { nodes { input } }",
        "proposals { nodes { edits } }",
    ],
)
def test_the_grant_shows_it(worlds, selection):
    assert TELLING.search(json.dumps(worlds.granted.query(f"{{ {selection} }}"), default=str))
    worlds.alike(lambda graph: graph.request(f"{{ {selection} }}"), selection)


def test_the_rest_still_shows(worlds):
    blind = worlds.blind[0]
    assert blind.ask("{ facts { totalCount nodes { predicate } } }") == (3, ["title", "manager", "title"])
    assert blind.ask("{ facts { nodes { evidence { nodes { quote source { key } } } } } }") == [
        [("Ada is an engineer", "lunch")],
        [(None, None)],
        [(None, "memo")],
    ]
    assert blind.ask("{ sources { nodes { key withheld text } } }") == [
        ("lunch", False, "Ada is an engineer, and likes lunch."),
        *((key, True, None) for key in ("mail", "memo", "old", "sheet")),
    ]
    assert set(blind.ask('{ changes(entity: "ada") { nodes { reason } } }')) == {"hired", None}
    assert blind.ask('{ search(text: "lunch", kinds: [SOURCE]) { nodes { source { key } } } }') == ["lunch"]
    assert blind.ask('{ predicate(key: "salary") { restrictedTo } me { grants } }') == ("pay", ["other"])


def test_typed_fields_read_as_empty_and_cannot_be_asked_about(worlds):
    blind, granted = typed_side(worlds.blind[0]), typed_side(worlds.granted)
    asked = """query ($key: String!) { person(key: $key) {
      salary owes { totalCount } history { salary { totalCount } } issues { field kind } } }"""
    hidden = [(field, "HIDDEN") for field in ("salary", "note", "owes", "debtors")]
    assert blind.ask(asked, key="ada") == blind.ask(asked, key="ben") == (None, 0, 0, hidden)
    assert granted.ask(asked, key="ada") == (7654321, 1, 1, [("note", "CONFLICT")])
    with_issue = (
        "{ a: people(where: {issue: HIDDEN}) { totalCount } b: people(where: {issue: CONFLICT}) { totalCount } }"
    )
    assert (blind.ask(with_issue), granted.ask(with_issue)) == ((3, 0), (0, 1))
    older = typed_side(worlds.blind[0], "2015-01-01T00:00:00Z")
    assert older.ask('{ person(key: "ada", asOf: "2015-01-04") { title salary } }') == ("engineer", None)

    for selection in (
        "people(where: {salary: {gt: 5}}) { totalCount }",
        "people(where: {not: {or: [{manager: {has: SALARY}}]}}) { totalCount }",
        "people(where: {debtors: {count: {gt: 0}}}) { totalCount }",
        "people(where: {changed: SALARY}, during: {}) { totalCount }",
        "people(during: {while: {person: {salary: {gt: 5}}}}) { totalCount }",
        "people(orderBy: [{manager: {salary: DESC}}]) { nodes { key } }",
        "people { aggregate(by: [NOTE]) { count } }",
        "people { aggregate { max { salary } } }",
    ):
        granted.query(f"{{ {selection} }}")
        code, message = refusal(blind, f"{{ {selection} }}")
        assert code == "FORBIDDEN" and '"pay"' in message, selection


def test_no_typed_field_s_answer_depends_on_the_secret(worlds):
    schema = gql.build_client_schema(typed_side(worlds.blind[0]).query(gql.get_introspection_query()))
    person = schema.type_map["Person"].fields
    for name, field in person.items():
        seen = {"Person", "PersonNumbers"}  # A total of salaries would refuse the whole.
        inside = call(name, field, "", seen)
        document = f'{{ people {{ nodes {{ {inside} }} }} person(key: "ada", asOf: "2015-01-04") {{ {inside} }} }}'
        assert "errors" not in worlds.alike(lambda graph, text=document: typed_side(graph).request(text), document)


def test_a_drafted_schema_is_of_what_its_own_caller_sees(worlds):
    def fields(graph):
        drafted = typed_side(graph)
        drafted.path += "?draft=2015-01-04T00:00:00Z"
        return drafted.ask('{ __type(name: "Person") { fields { name } } }')

    assert "salary" in fields(worlds.granted)
    assert {"salary", "title"} & set(fields(worlds.blind[0])) == {"title"}


def test_no_replay_of_the_log_depends_on_the_secret(worlds):
    def heard(graph, selection):
        with over_events(graph, f"subscription {{ {selection} }}") as events:
            return list(events)

    [selection] = documents(SCHEMA.subscription_type, [""], recordedAfter='"2000"', asOf='"2016"')
    assert "hired" in worlds.alike(lambda graph: heard(graph, selection), selection)
    assert TELLING.search(str(heard(worlds.granted, selection)))


def test_no_route_s_answer_depends_on_the_secret(firm, worlds, caplog):
    caplog.set_level(logging.INFO, "erstwhile")
    sheet = "subject,predicate,value\nada,salary,7\nada,title,chief\n"
    options = {
        "/export": [{"format": format} for format in FORMATS],
        "/import": [{"dry-run": "true", "source": source} for source in ("sheet", "new")],
        "/import/outline": [{"source": "sheet"}],
        "/documents": [{"filename": "a.txt", "source": "memo", "dry-run": "true"}],
    }
    for route in (each for each in ROUTES.rows if each.in_workspace and each.method != SOCKET):
        for given in options.get(route.path, [{}]):

            def ask(graph, route=route, given=given):
                method, path = "GET" if route.method == "GET" else "POST", f"/w/{graph.name}{route.path}"
                response = graph.http.request(method, path, params=given, content=sheet if method == "POST" else None)
                assert response.status_code < 500
                return f"{response.status_code} {response.text}"

            told = worlds.alike(ask, route.path)
            if route.path == "/export":
                assert "engineer" in told and TELLING.search(ask(worlds.granted))
            elif route.path in ("/archive", "/check", "/import", "/documents"):
                assert "FORBIDDEN" in told, told
    assert not TELLING.search(firm.team.operator.get("/metrics").text + caplog.text)


def test_no_tool_s_answer_depends_on_the_secret(firm, worlds):
    def use(graph, tool, arguments):
        asked = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": tool, "arguments": arguments}}
        headers = {"Accept": "application/json, text/event-stream"}
        return graph.http.post(f"/w/{graph.name}/mcp", json=asked, headers=headers).json()["result"]

    readers = worlds._replace(blind=[firm.member(graph, "reader") for graph in worlds.admins])
    telling = set()
    for tool in TOOLS:
        takes = tool.declaration().input_schema
        required = {*takes.get("required", ()), *(takes["properties"].keys() & {"name"})}
        for text in ("ada", "memo", worlds.strings[-2]):
            given = dict.fromkeys(required, text)
            told = readers.alike(partial(use, tool=tool.tool_name, arguments=given), tool.tool_name)
            assert "The tool failed" not in told
            if not tool.writes and TELLING.search(json.dumps(use(worlds.granted, tool.tool_name, given))):
                telling.add(tool.tool_name)
    assert telling >= {"facts", "changes", "search", "context", "read_source"}


def test_it_cannot_be_written_or_tried(worlds):
    blind, paid = worlds.blind[0], worlds.strings[-2]
    head = worlds.granted.ask("{ head }")
    for edit in (
        fact("ada salary 7654321 2010.."),
        fact('ada salary "not a number"'),
        fact('ben title "clerk" 2010..', source="memo", quote="a guess"),
        {"factEnd": {"subject": "nobody", "predicate": "salary", "validUntil": "2020"}},
        {"factEnd": {"key": paid, "validUntil": "2020"}},
        {"factCorrect": {"key": paid, "value": 7654321}},
        {"factRetract": {"key": paid}},
        {"predicateDeclare": {"key": "salary", "valueType": "STRING"}},
        {"predicateDeclare": {"key": "other", "restrictedTo": "other"}},
        {"entityMerge": {"key": "ada", "into": "ben"}},
        {"entityUnmerge": {"key": "ada"}},
        {"sourceUpsert": {"key": "memo", "text": "a guess"}},
        {"sourceReplace": {"key": "lunch", "facts": []}},
        {"sourceRestate": {"key": "memo", "facts": []}},
        {"sourceRestate": {"key": "lunch", "facts": [row("ada salary 1")]}},
        {"sourceRetract": {"key": "lunch"}},
    ):
        for options in ({}, {"dryRun": True}):
            assert [each["code"] for each in blind.attempt(edit, **options).errors] == ["FORBIDDEN"], edit
    assert blind.attempt('cy title "chief"', "ada salary 1", onInvalid="SKIP").stamp is None
    assert blind.ask(PROPOSE, edits=[fact("ada salary 1")]) == (None, ["FORBIDDEN"])
    cleared = 'mutation { personSet(input: [{key: "ada", salary: null}]) { userErrors { code field } } }'
    assert typed_side(blind).ask(cleared) == [("FORBIDDEN", ["input", "0", "salary"])]
    for name in ("proposalAccept", "proposalDecline"):
        assert blind.ask(f'mutation {{ {name}(key: "{worlds.proposals[0]}") {{ userErrors {{ code }} }} }}') == [
            "NOT_FOUND"
        ]
    assert worlds.granted.ask("{ head }") == head


def test_one_without_the_grant_goes_on_with_the_rest(firm):
    admin = firm.team.workspace()
    admin.commit(RESTRICT, {"sourceUpsert": {"key": "memo", "text": "Ada leads Aurora, for 7654321."}})
    blind, granted = firm.member(admin, "writer"), firm.member(admin, "writer", "pay")
    assert granted.commit("ada salary 7654321", idempotencyKey="raise").stamp
    # A right guess is told no more than a wrong one.
    guesses = [blind.attempt(f"ada salary {guess}", idempotencyKey="raise").errors for guess in (7654321, 1)]
    assert guesses[0] == guesses[1] != []
    assert blind.commit("ada knows ben", idempotencyKey="k") == blind.commit("ada knows ben", idempotencyKey="k")
    written = """mutation { factAssert(input: {subject: "ada", predicate: "likes", value: 1}, dryRun: %s) {
      facts { subject { facts { totalCount } } } } }"""
    assert blind.ask(written % "true") == blind.ask(written % "false") == [2]

    blind.attempt("ada knows cy 2022..2021", onInvalid="SKIP")
    key = propose(granted, fact("ada knows dee"))
    assert blind.ask("{ rejections { totalCount } proposals { nodes { key } } }") == (1, [key])
    assert blind.ask(f'mutation {{ proposalAccept(key: "{key}") {{ userErrors {{ code }} }} }}') == []

    findings = [
        {"subject": "ada", "predicate": "motto", "value": "Aurora", "quote": "Ada leads Aurora"},
        {"subject": "ada", "predicate": "salary", "value": 7654321, "quote": "for 7654321"},
    ]
    extract = """mutation ($findings: [JSON!]!) {
      extract(readings: [{source: "memo", findings: $findings}]) { statementCount userErrors { code } } }"""
    assert blind.ask(extract, findings=findings) == (1, ["FORBIDDEN"])
    assert [
        each["code"] for each in granted.attempt({"predicateDeclare": {"key": "salary", "restrictedTo": None}}).errors
    ] == ["FORBIDDEN"]
    assert admin.ask(PROPOSE, edits=[RESTRICT]) == (None, ["INVALID_INPUT"])


@pytest.mark.parametrize("transport", [over_events, over_socket])
def test_today_s_restrictions_govern_cursors_and_open_streams(firm, transport):
    admin = firm.team.workspace()
    admin.commit("ada age 40 2010..", "ada salary 1 2011..")
    blind = firm.member(admin, "reader")
    page = 'query ($after: String) { entity(key: "ada") { facts(first: 1, after: $after) { %s } } }'
    cursor = blind.ask(page % "pageInfo { endCursor }")
    assert blind.ask(page % "nodes { value }", after=cursor) == [1]
    tree = '{ entity(key: "ada") { facts { nodes { value } } } }'
    with transport(blind, "subscription { changes(kinds: [ASSERTED]) { after { value } } }") as events:
        heard = (event["data"]["changes"]["after"]["value"] for event in events)
        admin.commit("ada salary 2 2012..")
        assert next(heard) == 2
        admin.commit(RESTRICT, "ada salary 3 2013..")
        admin.commit("ada age 41 2014..")
        assert next(heard) == 41
    assert blind.ask(page % "nodes { value }", after=cursor) == []
    assert blind.ask(tree) == [40, 41]
    admin.commit({"predicateDeclare": {"key": "salary", "restrictedTo": None}})
    assert blind.ask(tree) == [40, 1, 2, 3, 41]


async def test_an_export_under_way_is_cut_off(workspace):
    await workspace.commit(CommitRequest([FactAssert("ada", "salary", value=7654321)], create_missing=True))
    view = await Session(workspace, Principal("ben", Role.READER)).view()
    chunks = exported(view, ExportOptions.from_query([("format", "csv")]))
    await anext(chunks)
    await workspace.commit(CommitRequest([PredicateDeclare("salary", restricted_to="pay")]))
    with pytest.raises(StoreUnavailable, match="was restricted"):
        await anext(chunks)


async def test_a_long_commit_withholds_the_sources_of_all_its_batches(workspace, monkeypatch):
    for module in (commit_making, editor):
        monkeypatch.setattr(module, "BATCH_SIZE", 2)
    paid = [FactAssert(f"p{n}", "salary", value=n, source=f"slip{n}") for n in range(10)]
    edits = [
        *paid[:5],
        PredicateDeclare("salary", restricted_to="pay"),
        *paid[5:],
        FactAssert("p0", "age", value=1, source="bio"),
    ]
    await workspace.commit(CommitRequest(edits, create_missing=True))
    view = await Session(workspace, Principal("ben", Role.READER)).view()
    slips = {each.source for each in paid}
    assert await catalog_reads.withheld(view, [*slips, "bio"]) == slips


def test_a_restriction_that_another_process_made_holds_at_once(firm, new_graph):
    elsewhere = new_graph()
    elsewhere.commit("ada age 40", "ada salary 1")
    blind, tree = firm.member(elsewhere, "reader"), '{ entity(key: "ada") { facts { nodes { value } } } }'
    assert blind.ask(tree) == [40, 1]
    elsewhere.commit(RESTRICT)
    assert blind.ask(tree) == [40]


def test_an_archive_keeps_it_and_an_erasure_does_not_open_it(firm, worlds):
    original = worlds.admins[0]
    copy = Graph(original.http, f"{original.name}-copy")
    archive = original.http.get(f"/w/{original.name}/archive").content
    original.http.post(f"/w/{copy.name}/archive", content=archive).raise_for_status()
    asked = "{ facts { totalCount } sources { nodes { key text } } proposals { totalCount } }"
    blind = firm.member(copy, "writer")
    assert blind.ask(asked) == worlds.blind[0].ask(asked)

    erase = 'mutation { %s(input: {key: "%s"}) { userErrors { code } } }'
    assert copy.ask(erase % ("factErase", worlds.strings[-2])) == copy.ask(erase % ("sourceErase", "mail")) == []
    copy.commit({"sourceUpsert": {"key": "mail", "text": "anew"}})
    assert blind.ask('{ a: source(key: "memo") { text } b: source(key: "mail") { text } }') == (None, "anew")
    assert json.loads(copy.http.get(f"/w/{copy.name}/check").text.splitlines()[-1])["result"]["problems"] == 0


def test_the_commands_and_the_client(firm):
    admin = firm.team.workspace()
    admin.commit("ada salary 7654321")

    def run(token, *words):
        target = ["--url", firm.team.url, "--workspace", admin.name]
        result = CliRunner().invoke(main, [*words, *target], env={"ERSTWHILE_TOKEN": token})
        assert result.exit_code == 0, result.output
        return result.output

    blind, granted = firm.token(admin, "writer"), firm.token(admin, "reader", "pay")
    run(ADMIN_TOKEN, "declare", "salary", "--restricted-to", "pay")
    assert "--restricted-to pay" in run(blind, "declare") and "pay" in run(granted, "whoami")
    assert [bool(TELLING.search(run(token, "facts"))) for token in (blind, granted)] == [False, True]
    with Client(firm.team.url, workspace=admin.name, token=blind) as client, pytest.raises(Refused, match='"pay"'):
        client.declare_predicate("salary", restricted_to=None)
    run(ADMIN_TOKEN, "declare", "salary", "--unrestricted")
    assert TELLING.search(run(blind, "facts"))
