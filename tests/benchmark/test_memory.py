"""Fictional conversations, in the two published layouts."""

import json

import pytest
from click.testing import CliRunner

from erstwhile.benchmark.memory.answering import token_f1
from erstwhile.benchmark.memory.datasets import read_dataset
from erstwhile.cli.main import main
from tests.support.models import scripted_model

LOCOMO = {
    "sample_id": "c",
    "conversation": {
        "session_1_date_time": "1:56 pm on 8 May, 2023",
        "session_1": [{"speaker": "Ada", "dia_id": "D1:1", "text": "I bought it today.", "blip_caption": "a kettle"}],
        "session_2_date_time": "12:09 am on 13 September, 2023",
        "session_2": [{"speaker": "Bob", "dia_id": "D2:1", "text": "My dog is Rex."}],
        "session_3_date_time": "1:00 pm on 1 October, 2023",
    },
    "qa": [
        {"question": "When was the kettle bought?", "answer": "8 May 2023", "evidence": ["D:1:01"], "category": 2},
        {"question": "Which dog?", "answer": "Rex", "evidence": ["D1:1; D2:1"], "category": 1},
        {"question": "Which number?", "answer": 7, "evidence": [], "category": 3},
        {"question": "Which cat?", "adversarial_answer": "Rex", "evidence": ["D2:1"], "category": 5},
    ],
}
LONG_MEM_EVAL = {
    "question_id": "q1",
    "question_type": "single-session-user",
    "question": "What is my dog called?",
    "answer": "Rex",
    "question_date": "2023/05/30 (Tue) 23:40",
    "haystack_session_ids": ["s", "answer_s"],
    "haystack_dates": ["2023/05/20 (Sat) 02:21", "2023/05/21 (Sun) 10:00"],
    "haystack_sessions": [
        [{"role": "user", "content": "Nice weather."}],
        [{"role": "assistant", "content": "Hello."}, {"role": "user", "content": "My dog is Rex.", "has_answer": True}],
    ],
    "answer_session_ids": ["answer_s"],
}


@pytest.fixture
def bench(server, tmp_path):
    def run(samples, flags="", code=0):
        (tmp_path / "data.json").write_text(json.dumps(samples))
        words = ["bench", "memory", str(tmp_path / "data.json"), "--url", server, *flags.split()]
        result = CliRunner().invoke(main, words, catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result

    return run


def test_recall_is_by_category_over_the_questions_that_cite_a_turn(bench):
    rows = [line.split() for line in bench([LOCOMO], "--hits 1").stdout.splitlines()[1:]]
    assert rows == [
        ["multi-hop", "1", "50.0"],
        ["open-domain", "0", "-"],
        ["temporal", "1", "100.0"],
        ["all", "2", "75.0"],
    ]
    samples = [LONG_MEM_EVAL, LONG_MEM_EVAL | {"question_id": "q2_abs"}]
    [result] = json.loads(bench(samples, "--hits 1 --json").stdout)["results"]
    assert (result["hits"], result["recall"]) == (["S2:2"], 1)


def test_answers_are_scored_with_and_without_dates_and_failures_apart(bench):
    def script(body):
        prompt = body["messages"][0]["content"]
        if body["model"] == "judge":
            return {"content": "Yes." if "Given answer: May 8" in prompt else "No."}
        return 400 if "number" in prompt else {"content": "May 8" if "[08 May 2023] Ada" in prompt else "Today"}

    with scripted_model(script) as (url, _):
        for judging in ("", "--judge judge"):
            report = json.loads(bench([LOCOMO], f"--hits 1 --chat-url {url} --model m --json {judging}").stdout)
            assert report["comparison"] == {"pairs": 2, "fixed": ["c-1"], "broken": [], "p": 1}
            counts = {"f1": 0.4, "right": 1, "wrong": 1, "failed": 1, "truncated": 0}
            assert report["scores"]["all"]["answers"]["dates"] == counts


def test_token_f1_ignores_case_punctuation_and_articles():
    assert [token_f1(each, "The red kettle") for each in ("a Red kettle!", "kettle", "")] == [1, 2 / 3, 0]


def test_another_file_is_refused(bench):
    assert "neither LoCoMo nor LongMemEval" in bench([{"qa": []}], code=2).stderr


def test_locomo_is_read_as_published(shared):
    _, conversations = read_dataset(shared / "data" / "locomo" / "first-five.json.gz")
    assert sum(bool(question.evidence) for each in conversations for question in each.questions) == 760
