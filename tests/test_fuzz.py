"""The targets of bench/fuzz.py, on a few seeded texts."""

import random

import pytest

from bench.fuzz import mutated
from bench.fuzz_targets import TARGETS


@pytest.mark.parametrize(("parser", "count"), [("times", 3_000), ("cursors", 3_000), ("json", 300), ("model", 200)])
def test_a_damaged_text_is_read_or_refused(parser, count):
    check, samples, words = TARGETS[parser]
    rng = random.Random(1)
    for text in (*samples, *(mutated(rng.choice(samples), words, rng) for _ in range(count))):
        check(text)


@pytest.mark.parametrize(
    ("parser", "text"),
    [
        ("cursors", '["facts", "any", true, 0, "any", "now", [0, ""]]'),
        (
            "json",
            r'{"head":{"vars":["id","\ud800"]},"results":{"bindings":[{"id":{"value":"a"},"\ud800":{"value":"b"}}]}}',
        ),
        ("json", r'{"\ud800": [{"a": 1}], "b": [{"a": 2}]}'),
    ],
)
def test_an_odd_text_is_read_or_refused(parser, text):
    TARGETS[parser].check(text)
