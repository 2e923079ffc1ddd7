import json
import re
import shlex

import pytest
from click.testing import CliRunner

from erstwhile.cli.main import main
from erstwhile.llm import endpoint
from tests.support.documents import docx, email, paragraph, pdf
from tests.support.models import cut_short, scripted_model


@pytest.fixture
def run(blank, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(endpoint, "RETRY_PAUSES", (0,))
    (tmp_path / "post" / "2024").mkdir(parents=True)
    (tmp_path / "post" / "a.pdf").write_bytes(pdf(["Ada joined Ac-", "me in 2020."]))
    (tmp_path / "post" / "2024" / "b.docx").write_bytes(docx(paragraph("Bob joined Birch in 2021.")))
    (tmp_path / "post" / "c.eml").write_bytes(email("Cy joined Birch in 2022.").as_bytes())
    (tmp_path / "post" / ".DS_Store").write_bytes(b"\0")
    env = {"ERSTWHILE_URL": blank.url, "ERSTWHILE_WORKSPACE": blank.workspace, "ERSTWHILE_CACHE_DIR": str(tmp_path)}

    def run(line, code=0):
        result = CliRunner().invoke(main, shlex.split(line), env=env, catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result

    return run


def passage_of(body):
    return re.search(r"(?s)<passage-\w+>\n(.*)\n</passage", body["messages"][1]["content"])[1].replace("\u00ad", "")


def reader(body):
    facts = [
        {"subject": who, "predicate": "works_at", "object": where, "valid_from": int(year), "quote": quote}
        for quote, who, where, year in re.findall(r"((\w+) joined (\w+) in (\d+))", passage_of(body))
    ]
    return {"content": f"<think>{{Hmm.</think>```json\n{json.dumps({'facts': facts})}\n```"}


def test_a_folder_becomes_dated_sources_and_a_bad_file_stops_no_other(run, blank, tmp_path):
    (tmp_path / "post" / "0.pdf").write_bytes(pdf([]))
    (tmp_path / "post" / "0.png").write_bytes(b"...")
    result = run("ingest post", code=1)
    assert re.search(r"0.pdf: .*OCR.*\n.*0.png: The format .* is unknown.*\nLoaded 3 of 5 files", result.stderr)
    assert [(each.key, each.occurred_at and each.occurred_at.hour) for each in blank.sources()] == [
        ("2024/b.docx", None),
        ("a.pdf", None),
        ("c.eml", 15),
    ]
    assert blank.search("acme").first().source.key == "a.pdf"


def test_the_same_file_writes_nothing_and_a_changed_one_is_a_version(run, blank, tmp_path):
    [first] = json.loads(run("ingest post/c.eml --source news --occurred-at 2020-02-02 --json").stdout)["documents"]
    assert run("ingest post/c.eml --source news").stdout.startswith("Unchanged news")
    assert blank.source("news").occurred_at.year == 2020
    (tmp_path / "post" / "c.eml").write_bytes(email("Cy left.").as_bytes())
    assert run("ingest post/c.eml --source news --dry-run").stdout.startswith("Would update news")
    assert run("ingest post/c.eml --source news").stdout.startswith("Updated news")
    assert blank.source("news").text.endswith("Cy left.")
    assert blank.source("news", as_of=first["recordedAt"]).text.endswith("in 2022.")


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--source s", "is for one file"),
        ("--apply", "needs --extract"),
        ("--extract", "needs --chat-url"),
        ("--occurred-at 2024", "names no day"),
    ],
)
def test_flags_are_checked_before_anything_is_stored(run, blank, flags, message):
    assert message in run(f"ingest post {flags}", code=2).stderr
    assert not blank.sources()


def test_one_more_flag_makes_one_proposal_whose_every_quote_is_located(run, blank):
    with scripted_model(reader) as (url, _):
        result = run(f"ingest post --extract --chat-url {url} --model m --parallel 2")
    [proposal] = blank.proposals()
    assert f"erstwhile proposal show {proposal.key}" in result.stdout
    assert "100% " in result.stderr
    assert [bool(each.quote_span) for each in blank.proposed_statements(proposal.key)] == [True] * 3
    assert "1. Cy works_at Birch, from 2022" in run(f"proposal show {proposal.key}").stdout
    run(f"proposal accept {proposal.key} --only 1,3")
    assert [each.subject.key for each in blank.facts()] == ["Ada", "Cy"]


@pytest.mark.parametrize("apply", ["", "--apply"])
def test_an_interrupted_run_goes_on_without_asking_twice(run, blank, tmp_path, apply):
    turns = [429, reader, 503, 503, 500, reader, reader]
    with scripted_model(lambda body: turn(body) if callable(turn := turns.pop(0)) else turn) as (url, requests):
        line = f"ingest post --extract {apply} --chat-url {url} --model m"
        assert "Run the same command again" in run(line, code=3).stderr
        assert not blank.proposals()
        run(line)
    assert sum("Cy joined" in passage_of(each) for each in requests[2:]) == 0
    assert (blank.facts().count(), blank.proposals().count()) == ((3, 0) if apply else (0, 1))
    assert list(tmp_path.rglob("*.json")) == []


def test_a_reply_that_is_cut_short_divides_the_passage_and_one_that_is_no_json_fails_its_document(run, blank, tmp_path):
    (tmp_path / "post" / "long.txt").write_text("\n\n".join(f"P{n} joined Acme in 2020." for n in range(30)))

    def script(body):
        passage = passage_of(body)
        return cut_short("{") if len(passage) > 500 else {"content": "Sure!"} if "Bob" in passage else reader(body)

    with scripted_model(script) as (url, _):
        result = run(f"ingest post --extract --apply --chat-url {url} --model m", code=1)
    assert "Nothing was extracted from 2024/b.docx: The model did not reply with a JSON list" in result.stderr
    assert blank.facts().count() == 32
