import json
import secrets
from pathlib import Path

import pytest
from click.testing import CliRunner

from erstwhile.cli.main import main
from erstwhile.domain.errors import StoreUnavailable
from erstwhile.store.read import export_reads
from tests.support.graph import Graph


@pytest.fixture
def run(server, graph, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    graph.commit("ada lives_in leeds 2010..2020", "ada lives_in york 2020..")

    def run(*arguments, workspace=graph.name, input=None):
        words = [*arguments, "--url", server, "--workspace", workspace]
        return CliRunner().invoke(main, words, input=input, catch_exceptions=False)

    return run


def test_the_suffix_picks_the_format_and_standard_output_is_csv(run):
    assert "Exported the workspace" in run("export", "graph.jsonl", "--at", "2015").stderr
    assert json.loads(Path("graph.jsonl").read_text().splitlines()[0])["object"] == "leeds"
    printed = run("export")
    assert (printed.stdout.startswith("subject,"), len(printed.stdout.splitlines()), printed.stderr) == (True, 3, "")


@pytest.mark.parametrize(
    ("arguments", "code", "cause"),
    [(["graph.xlsx"], 2, "--format"), (["graph.nq", "--bom"], 2, "csv"), (["nowhere/graph.csv"], 1, "Cannot write")],
)
def test_a_mistake_is_named(run, arguments, code, cause):
    result = run("export", *arguments)
    assert (result.exit_code, cause in result.stderr, list(Path().iterdir())) == (code, True, [])


def test_a_file_is_replaced_only_by_force_and_only_by_a_whole_one(run, monkeypatch):
    async def failing(*_):
        raise StoreUnavailable("The database is away.")

    Path("graph.csv").write_text("mine")
    assert "--force" in run("export", "graph.csv").stderr
    assert "no workspace" in run("export", "graph.csv", "--force", workspace="missing").stderr
    with monkeypatch.context() as patched:
        patched.setattr(export_reads, "unlinked", failing)
        broken = run("export", "graph.csv", "--force")
    assert (broken.exit_code, "Nothing was saved" in broken.stderr) == (3, True)
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [("graph.csv", "mine")]
    assert run("export", "graph.csv", "--force").exit_code == 0
    assert "york" in Path("graph.csv").read_text()


def test_an_archive_moves_by_file_or_by_pipe(run, graph):
    assert "Archived the workspace" in run("archive", "create", "backup.gz").stderr
    for file, input in (("backup.gz", None), ("-", run("archive", "create", "-").stdout_bytes)):
        copy = Graph(graph.http, f"test{secrets.token_hex(6)}")
        assert f'"{copy.name}"' in run("archive", "restore", file, workspace=copy.name, input=input).stdout
        assert copy.ask("{ head facts { totalCount } }") == (graph.ask("{ head }"), 2)


def test_a_refused_restore_says_why(run):
    for workspace, cause in ((f"test{secrets.token_hex(6)}", "not an Erstwhile archive"), (None, "not empty")):
        options = {"workspace": workspace} if workspace else {}
        result = run("archive", "restore", "-", input=b"subject,predicate\n" * 500_000, **options)
        assert (result.exit_code, cause in result.stderr) == (1, True)
