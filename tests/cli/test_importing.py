import gzip
import json
import secrets
from pathlib import Path

import pytest
from click.testing import CliRunner

from erstwhile.cli.importing import import_file
from erstwhile.cli.main import main
from erstwhile.domain.errors import StoreUnavailable
from erstwhile.transfer.importing.options import ImportOptions
from erstwhile.transfer.importing.run import Import
from tests.support.graph import Graph

FACTS = "subject,predicate,value,from\nada,pay,28000,2020\n"


@pytest.fixture
def run(server, graph, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, workspace=graph.name, input=None):
        words = ["import", *arguments, "--url", server, "--workspace", workspace]
        return CliRunner().invoke(main, words, input=input, catch_exceptions=False)

    return run


def test_every_option_of_the_route_is_a_flag_and_is_documented():
    flags = {name for parameter in import_file.params for name in parameter.opts}
    options = {f"--{field.alias}" for field in ImportOptions.model_fields.values()} - {"--filename"}
    page = (Path(__file__).parents[2] / "docs/import.md").read_text(encoding="utf-8")
    assert options - flags == {option for option in options if option not in page} == set()


def test_a_workspace_is_created_but_not_by_a_dry_run(run, graph):
    Path("facts.csv").write_text(FACTS)
    new = Graph(graph.http, f"test{secrets.token_hex(6)}")
    dry = run("facts.csv", "--dry-run", workspace=new.name)
    assert (dry.exit_code, "1 added" in dry.stdout, "errors" in new.request("{ head }")) == (0, True, True)
    real = run("facts.csv", workspace=new.name)
    assert f'Created the workspace "{new.name}"' in real.stderr
    assert real.stdout.splitlines() == [
        'Imported 1 row as the source "facts.csv".',
        "Facts: 1 added, 0 corrected, 0 ended, 0 withdrawn, 0 unchanged.",
        "Entities: 1 created, 0 updated.",
        f"Recorded at {new.ask('{ head }')}.",
    ]


def test_standard_input_with_a_mapping_file(run, graph):
    Path("staff.toml").write_text('"Staff No" = "subject"\nBoss = "reports_to:entity"\n')
    result = run("-", "--mapping", "staff.toml", "--json", input=gzip.compress(b"Staff No,Boss\n007,001\n"))
    assert json.loads(result.stdout)["summary"]["added"] == 1
    assert graph.ask("{ facts { nodes { subject { key } predicate object { key } } } }") == [
        ("007", "reports_to", "001")
    ]


def test_bad_rows_are_listed_then_skipped_then_mended(run, graph):
    Path("facts.csv").write_text(FACTS + "zoë,motto,one\u2028two,soon\n", encoding="utf-8")
    stopped = run("facts.csv")
    assert (stopped.exit_code, stopped.stdout) == (1, "")
    assert 'line 3, column from: "soon" is not a date' in stopped.stderr

    Path("facts.refused.csv").write_text("half mended")
    skipped = run("facts.csv", "--skip-bad")
    assert (skipped.exit_code, Path("facts.refused.csv").read_text()) == (0, "half mended")
    assert "Mend facts.refused-2.csv" in skipped.stdout
    Path("mended.csv").write_bytes(Path("facts.refused-2.csv").read_bytes().replace(b"soon", b"2021"))
    assert run("mended.csv").exit_code == 0
    assert graph.ask("{ facts { nodes { subject { key } value } } }") == [("ada", 28000), ("zoë", "one\u2028two")]


def test_skipping_every_row_is_a_failure(run):
    Path("facts.csv").write_text(FACTS.replace("2020", "soon"))
    result = run("facts.csv", "--skip-bad")
    assert (result.exit_code, "Left out 1 bad row" in result.stdout) == (1, True)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [(["--replace"], "need --source"), (["--mapping", "facts.csv"], "TOML"), (["--refused", "x"], "needs --skip-bad")],
)
def test_a_misused_flag(run, flags, cause):
    Path("facts.csv").write_text(FACTS)
    result = run("facts.csv", *flags)
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_a_folder_is_a_history_and_can_be_run_again(run, graph):
    Path("hr").mkdir()
    for day, rows in (("10", "a,Kilns\nb,Sales"), ("02", "a,Glazing\nb,Sales"), ("20", "a,Kilns,extra")):
        Path(f"hr/staff-2024-03-{day}.csv").write_text(f"id,team\n{rows}\n")
    stopped = run("hr", "--map", "id=subject")
    assert (stopped.exit_code, "staff-2024-03-20.csv:\n" in stopped.stderr) == (1, True)
    assert stopped.stdout.splitlines() == [
        "staff-2024-03-02.csv: 2 added, 0 corrected, 0 ended, 0 withdrawn, 0 unchanged.",
        "staff-2024-03-10.csv: 1 added, 0 corrected, 1 ended, 0 withdrawn, 1 unchanged.",
        'Imported 2 files as the source "hr". Mend the one that was refused, and run this again for the rest.',
    ]
    Path("hr/staff-2024-03-20.csv").write_text("id,team\na,Kilns\n")
    again = json.loads(run("hr", "--map", "id=subject", "--json").stdout)
    assert [bool(each["recordedAt"]) for each in again["files"]] == [False, False, True]
    assert sorted(graph.ask('{ facts(at: "any") { nodes { value holdsFrom holdsUntil } } }')) == [
        ("Glazing", "2024-03-02T00:00:00.000Z", "2024-03-10T00:00:00.000Z"),
        ("Kilns", "2024-03-10T00:00:00.000Z", None),
        ("Sales", "2024-03-02T00:00:00.000Z", "2024-03-20T00:00:00.000Z"),
    ]
    assert run("hr", "--occurred-at", "2024-03-05").exit_code == 2


def test_an_outage_after_the_answer_has_begun_is_told_with_its_cause(run, monkeypatch):
    async def interrupted(*_):
        raise StoreUnavailable("The database is away.")

    monkeypatch.setattr(Import, "run", interrupted)
    result = run("-", input=FACTS)
    assert (result.exit_code, "The database is away." in result.stderr) == (3, True)
