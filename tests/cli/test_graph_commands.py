import re
import shlex
import socket
import subprocess
import sys
from decimal import Decimal

import pytest
from click.testing import CliRunner

from erstwhile.cli.main import main
from erstwhile.client.wire import decoded, instant_text


def shell(client):
    def run(line, code=0, stdin=None):
        env = {"ERSTWHILE_URL": client.url, "ERSTWHILE_WORKSPACE": client.workspace}
        result = CliRunner().invoke(main, shlex.split(line), input=stdin, env=env, catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result

    return run


@pytest.fixture
def read(company):
    return shell(company.client)


@pytest.fixture
def run(own_company):
    return shell(own_company.client)


def rows(result):
    return [re.split(r"  +", line) for line in result.stdout.splitlines()]


def test_facts_are_a_table_and_a_name_will_do(read):
    heading, row = rows(read("facts 'Ada Quill' --at 2020"))
    assert heading == ["SUBJECT", "PREDICATE", "OBJECT OR VALUE", "FROM", "UNTIL", "KEY"]
    assert row[:5] == ["Ada Quill", "works_at", "Birch Sails", "2019", "2024-03"]
    assert "2024-03-05T09:30:00.000Z" in read("facts ada -p salary --evidence").stdout


def test_a_change_line_says_how_to_see_before_it(read):
    (line,) = read("changes ada --kind corrected").stdout.splitlines()
    flag = re.search(r"--as-of \S+Z", line)[0]
    assert decoded(read(f"facts ada -p salary --json {flag}").stdout)["items"][0]["value"] == 52000


def test_an_empty_answer_is_no_failure_and_says_why(read, company):
    result = read("facts ada --as-of 2020")
    assert result.stdout == ""
    assert f"The record starts at {instant_text(company.loaded.recorded_at)}" in result.stderr
    assert decoded(read("facts ada --as-of 2020 --json").stdout)["items"] == []


def test_a_cut_list_says_how_to_go_on(read):
    first = read("entity --limit 4")
    rest = read("entity " + re.search(r"--after \S+", first.stderr)[0])
    assert [row[0] for row in rows(first)[1:] + rows(rest)[1:]] == [row[0] for row in rows(read("entity --all"))[1:]]
    assert rest.stderr == ""


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("entity AQ", "Ada Quill (key ada, person), also called AQ"),
        ("source memo", "Kestrel pay."),
        ("source", "Payroll memo"),
        ("declare", "--functional"),
        ("diff ada --from-at 2020", "began"),
        ("search kestrel", "Payroll memo"),
        ("context salary --about ada", "53000"),
        ("paths ada 'Zoe Marsh'", "Ada Quill > Acme Kites > Zoë Marsh, all true together from 2024-03"),
        ("status", "Facts         4"),
    ],
)
def test_each_read_prints_words_or_json(read, line, shown):
    assert shown in read(line).stdout
    assert isinstance(decoded(read(f"{line} --at 2025 --as-of now --json").stdout), dict)


@pytest.mark.parametrize(
    ("line", "code", "cause"),
    [
        ("facts --at yesterday", 2, "is not a time"),
        ("facts --as-of 2024-01-01T10:00:00", 2, "no offset"),
        ("facts --as-of 2999", 1, "in the future"),
        ("facts --after nonsense", 1, "cursor"),
        ("facts 'Sam Reed'", 1, "key sam-2"),
        ("facts nobody", 1, "No entity"),
        ("facts -w no-such", 1, "erstwhile workspace create"),
        ("assert ada likes acme --from any", 1, "Give --from a date"),
        ("assert ada likes acme --source nothing", 1, "--create"),
        ("facts --url nonsense", 1, "--url"),
        ("entity ada --as-of 2020", 1, "The record starts at"),
        ("entity ada --type robot", 2, "--set-type"),
        ("entity ada --set-name X --at 2020", 2, "for reading"),
        ("source nothing", 1, "No source"),
        ("source memo --occurred-at 2024-01-01T00:00:00Z --no-occurred-at", 2, "not both"),
        ("assert ada salary 60000", 1, "use --value"),
        ("assert ada salary", 2, "--value"),
        ("assert Quill likes acme", 1, "Did you mean Ada Quill"),
        ("assert ada likes acme --from 2025 --until 2020", 1, "2020"),
        ("end ada works_at", 2, "--until"),
        ("retract ada works_at", 1, "Several facts match"),
        ("correct ada salary", 2, "Say what is right"),
        ("diff", 2, "--from-at"),
        ("query '{ nonsense }'", 1, "nonsense"),
        ("query '{ head }' --variables '[1]'", 2, "an object"),
        ("""query 'mutation { factRetract(input: {key: "x"}) { userErrors { message } } }'""", 1, '"x"'),
    ],
)
def test_a_mistake_gets_its_cause_and_an_exit_code(read, company, line, code, cause):
    assert cause in read(line, code).stderr
    assert company.client.head() == company.corrected.recorded_at


def test_an_absent_server_has_its_own_exit_code(read):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        assert "Cannot reach" in read(f"status --url http://127.0.0.1:{reserved.getsockname()[1]}", 3).stderr


def test_a_fact_is_asserted_ended_corrected_and_retracted(run, own_company):
    def leads():
        return [(fact.valid_from, fact.valid_until) for fact in own_company.client.facts("zoe", "leads")]

    assert "nothing was written" in run("assert 'Zoë Marsh' leads labs --from 2023 --create --dry-run").stdout
    assert leads() == []
    run("assert 'Zoë Marsh' leads labs --from 2023 --create")
    run("end zoe leads --until 2025-06")
    run("correct zoe leads labs --from 2022")
    assert leads() == [("2022", "2025-06")]
    key = decoded(run("correct zoe leads --clear until --json").stdout)["facts"][0]["key"]
    assert leads() == [("2022", None)]
    assert "RETRACTED" in run(f"retract {key}").stdout
    assert leads() == []


@pytest.mark.parametrize(
    ("flag", "value"),
    [
        ("--value 1.00000000000000000001", Decimal("1.00000000000000000001")),
        ("--value 007", "007"),
        ("--value NaN", "NaN"),
        ("--value false", False),
        ("--text 42", "42"),
    ],
)
def test_a_value_is_json_or_else_text(blank, flag, value):
    (fact,) = decoded(shell(blank)(f"assert a has {flag} -q unit=kg -q n=2 --create --json").stdout)["facts"]
    assert (fact["value"], fact["qualifiers"]) == (value, {"unit": "kg", "n": 2})


def test_entities_sources_and_predicates_are_changed(run, own_company):
    client = own_company.client
    run("entity acme --set-name 'Acme Air' --name-from 2025")
    assert [client.entity("acme", at=year).name for year in ("2024", "2026")] == ["Acme Kites", "Acme Air"]
    run("merge sam-2 sam-1")
    assert client.entity("sam-2").key == "sam-1"
    run("merge --undo sam-2")
    assert client.entity("sam-2").key == "sam-2"
    run("source memo --occurred-at 2024-03-06T02:00:00+02:00 --text-file -", stdin="New text")
    assert "2024-03-06T00:00:00.000Z" in run("source memo").stdout
    run("source memo --no-occurred-at")
    memo = client.source("memo")
    assert (memo.title, memo.text, memo.occurred_at) == ("Payroll memo", "New text", None)
    run("declare salary --functional --value-type number")
    run("assert ada salary --value '60000 EUR' --from 2026", 1)
    run("source memo --retract")
    assert client.source("memo") is None


def test_stored_text_cannot_drive_the_terminal(blank):
    blank.upsert_entity("a", name="A\u202eB")
    blank.assert_fact("a", "says", value="one\ntwo\x1b[2J\x9b")
    for line in ("facts", "changes", "entity"):
        assert not re.search("[\x1b\x9b\u202e]|^two", shell(blank)(line).stdout, re.MULTILINE)


def test_query_takes_variables_and_a_view(read, company):
    document = 'query($k: String!) { entity(key: $k) { value(predicate: "salary") } ...F } fragment F on Query { head }'
    loaded = instant_text(company.loaded.recorded_at)
    answer = decoded(read(f"query - -v k=ada --as-of {loaded}", stdin=document).stdout)
    assert answer["data"] == {"entity": {"value": 52000}, "head": loaded}


def test_a_workspace_is_created_once(blank):
    run, name = shell(blank), f"{blank.workspace}-2"
    run(f"workspace create {name} -w {name}")
    assert "none yet" in run(f"status -w {name}").stdout
    run(f"workspace create {name}", 1)


def test_follow_prints_a_json_line_for_each_change_as_it_comes(blank):
    blank.upsert_entity("a")
    words = ["changes", "--follow", "--since", "2020", "--json", "--url", blank.url, "-w", blank.workspace]
    command = [sys.executable, "-c", "from erstwhile.cli.main import main; main()", *words]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert decoded(process.stdout.readline())["entity"]["key"] == "a"
            blank.upsert_entity("b")
            assert decoded(process.stdout.readline())["entity"]["key"] == "b"
        finally:
            process.terminate()


def test_the_shell_completes_commands_and_flags():
    assert "_ERSTWHILE_COMPLETE" in CliRunner().invoke(main, ["completion", "zsh"]).stdout
    env = {"_ERSTWHILE_COMPLETE": "bash_complete", "COMP_WORDS": "erstwhile facts --as", "COMP_CWORD": "2"}
    assert CliRunner().invoke(main, env=env, prog_name="erstwhile").stdout == "plain,--as-of\n"


def test_with_no_server_a_command_serves_the_data_folder_itself(database, company, tmp_path):
    own = {"URI": database.uri, "USER": database.user, "PASSWORD": database.password, "DATABASE": database.database}
    env = {f"ERSTWHILE_NEO4J_{name}": value for name, value in own.items()}
    result = CliRunner().invoke(main, ["status", "--data-dir", str(tmp_path), "-w", company.client.workspace], env=env)
    assert f"none is running on {tmp_path}" in result.stdout
    assert instant_text(company.corrected.recorded_at) in result.stdout
