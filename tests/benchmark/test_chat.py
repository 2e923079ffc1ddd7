"""A scripted model behind a real HTTP endpoint, with the real MCP tools."""

import json
import re
import socket
from contextlib import contextmanager

from erstwhile.llm import endpoint as retrying
from tests.support.models import cut_short, scripted_model


@contextmanager
def endpoint(script):
    with scripted_model(script) as (url, requests):
        yield f"--chat --model scripted --chat-url {url}", requests


def call(tool, **arguments):
    return {
        "content": None,
        "tool_calls": [{"id": "c", "function": {"name": tool, "arguments": json.dumps(arguments)}}],
    }


def reader(body):
    """Knows nothing but what the tools print."""
    question, *results = [each["content"] for each in body["messages"] if each["role"] in ("user", "tool")]
    if "announced" in question:
        if not results:
            return call("facts", entity="Project Aurora", predicate="leads", at="2024-08")
        stated = re.search(r"occurred (\S{10})", results[0])
        return {"content": f"ANSWER: {stated[1] if stated else 'unknown'}"}
    if not results:
        return call("changes", entity="Project Aurora", predicate="leads", kind="SUCCESSION")
    if len(results) == 1:
        before = re.search(r"as_of (\S+Z)", results[0])[1]
        return call("facts", entity="aurora", predicate="leads", at="2024-08", as_of=before)
    return {"content": "ANSWER: " + "; ".join(re.findall(r"(?m)^(\S+ \S+) leads", results[1]))}


def test_a_model_is_scored_with_and_without_dates(bench, tmp_path):
    only = "--only succession-1 --only succession-2 --only older-than-document-5"
    with endpoint(reader) as (flags, requests):
        result = bench(
            f"{flags} --no-dates {only} --traces '{tmp_path}' --param temperature=null --param seed=7",
            env={"ERSTWHILE_CHAT_API_KEY": "sesame"},
        )
    assert re.search(
        r"scripted +dates +1/2 +1/1 +2/3 +1 +0 +0 +0\nscripted +no-dates +0/2 +1/1 +1/3 +2 +0", result.stdout
    )
    assert "dates fixed 1 and broke 0 (McNemar's exact p = 1).\nFixed: older-than-document-5" in result.stdout

    report = json.loads((tmp_path / "report.json").read_text())
    assert report["comparison"] == {"pairs": 3, "fixed": ["older-than-document-5"], "broken": [], "p": 1}
    trace = json.loads((tmp_path / "dates" / "succession-2.json").read_text(encoding="utf-8"))
    assert [each["role"] for each in trace["messages"]] == ["system", "user", *["assistant", "tool"] * 2, "assistant"]
    assert (trace["answer"], trace["mark"]) == (["mara"], "right")
    assert not any("sesame" in path.read_text(encoding="utf-8") for path in tmp_path.rglob("*.json"))

    first = requests[0]
    assert (first["path"], first["authorization"], first["seed"]) == ("/v1/chat/completions", "Bearer sesame", 7)
    assert "temperature" not in first
    assert "never subtract a day" in first["messages"][0]["content"]
    offered = {tool["function"]["name"] for tool in first["tools"]}
    assert offered == {"entity", "facts", "changes", "search", "context", "paths", "proposals", "read_source"}


def test_a_models_mistakes_are_told_to_it_and_its_turns_run_out(bench, tmp_path):
    turns = [
        {"tool_calls": [{"function": {"name": "facts", "arguments": '{"entity": "aur'}}]},
        call("retract", fact="any"),
        call("facts", at="last summer"),
        call("facts", entity="aurora"),
        call("facts", entity="aurora"),
    ]
    with endpoint(lambda _: turns.pop(0)) as (flags, requests):
        result = bench(f"{flags} --only nothing-1 --max-turns 5 --max-result 200 --traces '{tmp_path}' --json")
    [run] = json.loads(result.stdout)["runs"]
    assert (run["results"][0]["answer"], run["results"][0]["mark"]) == (None, "wrong")
    assert [each["tool_choice"] for each in requests] == ["required", "auto", "auto", "auto", "none"]
    messages = requests[-1]["messages"]
    broken, write, time, long = [each["content"] for each in messages if each["role"] == "tool"]
    assert "must be one JSON object" in broken
    assert messages[2]["tool_calls"][0]["function"]["arguments"] == "{}"
    assert "There is no tool retract" in write
    assert "last summer" in time
    assert long[200:] == "… (cut short)"


def test_failed_conversations_count_apart_and_a_failed_endpoint_ends_with_a_report(bench, tmp_path, monkeypatch):
    monkeypatch.setattr(retrying, "RETRY_PAUSES", (0,))
    turns = [429, {"content": "ANSWER: none"}, 500, 500, cut_short("ANSWER: none"), 401]
    with endpoint(lambda _: turns.pop(0)) as (flags, _):
        result = bench(f"{flags} --only nothing --traces '{tmp_path}' --json", code=1)
    report = json.loads(result.stdout)
    assert [each["mark"] for each in report["runs"][0]["results"]] == ["right", "failed", "truncated"]
    assert not report["complete"]
    assert "answered 500" in json.loads((tmp_path / "dates" / "nothing-2.json").read_text())["error"]
    assert "Stopped after 3 of 6 questions" in result.stderr
    assert "answered 401" in result.stderr


def test_an_endpoint_that_is_not_there_is_named(bench, tmp_path):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{reserved.getsockname()[1]}/v1"
        result = bench(f"--chat --model m --chat-url {url} --traces '{tmp_path}'", code=3)
    assert f"No answer came from the model at {url}/chat/completions" in result.stderr


def test_earlier_traces_are_not_written_over(bench, tmp_path):
    (tmp_path / "report.json").write_text("{}")
    with endpoint(reader) as (flags, _):
        assert "is not empty" in bench(f"{flags} --traces '{tmp_path}'", code=2).stderr
