from dataclasses import replace

import pytest

from erstwhile.benchmark.questions import Axis, Part
from erstwhile.benchmark.replies import read_reply
from erstwhile.benchmark.scoring import Mark, compare, marked, mcnemar_exact, tally
from erstwhile.benchmark.sheet import SHEET
from erstwhile.demo import STAMPS
from erstwhile.demo.story import ENTITIES, PREDICATES

QUESTIONS = {question.id: question for question in SHEET}


def mark(id, answer, created=ENTITIES):
    return marked(QUESTIONS[id], None, answer, created)


def test_the_sheet_is_well_formed():
    assert len(QUESTIONS) == len(SHEET) >= 60
    assert len({(question.words, question.after) for question in SHEET}) == len(SHEET)
    for question in SHEET:
        assert question.after in (None, *STAMPS)
        assert question.after or "{as_of}" not in question.words
        assert not any(name in question.words for name in PREDICATES if "_" in name)
        assert question.topic.part is not Part.OTHER_END or set(question.expected) <= set(question.topic.among)


@pytest.mark.parametrize("answer", [["mara"], ["tomas", "mara"], ["tomas", "tomas"], [], None])
def test_anything_but_the_expected_answer_is_wrong(answer):
    assert mark("succession-1", ["tomas"]).mark is Mark.RIGHT
    assert mark("succession-1", answer).mark is Mark.WRONG


def test_order_does_not_matter_but_a_part_is_not_enough():
    assert mark("succession-6", ["tomas", "mara"]).mark is Mark.RIGHT
    assert mark("succession-6", ["tomas"]).mark is Mark.WRONG


def test_silence_is_not_the_answer_nothing():
    assert [mark("nothing-1", answer).mark for answer in ([], None, ["mara"])] == ["right", "wrong", "wrong"]


def test_an_entity_that_was_never_created_is_absent_even_where_nothing_is_the_right_answer():
    assert mark("nothing-1", [], ENTITIES.keys() - {"aurora"}).mark is Mark.ABSENT
    assert mark("succession-1", [], ENTITIES.keys() - {"tomas"}).mark is Mark.ABSENT
    assert mark("succession-1", [], ENTITIES.keys() - {"noor"}).mark is Mark.WRONG


def test_the_axes_are_counted_apart():
    results = [mark("succession-1", ["tomas"]), mark("succession-2", ["tomas"]), mark("succession-3", [], ())]
    assert tally(results, Axis.WORLD) == dict.fromkeys(Mark, 0) | {"right": 1, "asked": 1}
    assert tally(results, Axis.RECORD) == dict.fromkeys(Mark, 0) | {"wrong": 1, "absent": 1, "asked": 2}


@pytest.mark.parametrize(
    ("fixed", "broken", "p"), [(0, 0, 1), (3, 3, 1), (1, 0, 1), (5, 0, 2 / 32), (1, 9, 22 / 1024), (10, 2, 158 / 4096)]
)
def test_mcnemars_exact_p(fixed, broken, p):
    assert mcnemar_exact(fixed, broken) == pytest.approx(p)


def test_runs_are_compared_on_the_questions_that_both_reached():
    def run(*marks):
        return [replace(mark(question.id, []), mark=Mark(each)) for question, each in zip(SHEET, marks, strict=False)]

    comparison = compare(run("wrong", "right", "right", "wrong"), run("right", "wrong", "right", "wrong", "right"))
    assert (comparison.pairs, comparison.fixed, comparison.broken) == (4, ["succession-1"], ["succession-2"])
    assert compare(run("right", "truncated", "right"), run("failed", "right", "right")).pairs == 1


@pytest.mark.parametrize(
    ("id", "reply", "named"),
    [
        ("succession-1", "Mara led it until July.\n**Answer:** TOMAS OKAFOR", ["tomas"]),
        ("succession-1", "<think>ANSWER: Mara</think>Tomás Okafor led Project Aurora.", ["tomas"]),
        ("succession-1", "ANSWER: Okafor; Zoë Adeyemi", ["tomas", "zoe"]),
        ("succession-1", "ANSWER: Tamara Smith", None),
        ("nothing-1", "ANSWER: none", []),
        ("nothing-1", "", None),
        ("nothing-1", "I could not run the tool.", None),
        ("nothing-1", "ANSWER: none of them but Mara", ["mara"]),
        ("merge-2", "ANSWER: T. Okafor; Jonas Weber", ["t-okafor", "jonas"]),
        ("unknown-end-1", "Kelp Cells supplies Tern & Tide.", ["kelp"]),
        ("succession-8", "ANSWER: Principal Engineer", ["Principal Engineer"]),
        ("corrected-value-1", "In February 2025 it was €64,000.00.", [64_000]),
        ("corrected-value-1", "ANSWER: 46k; 64 000", [46_000, 64_000]),
        ("corrected-value-1", "ANSWER: 64000.5", ["64000.5"]),
        ("succession-12", "In 2024 it owned 20%.", [20]),
        ("succession-7", "On July 15th, 2024, or 15 July 2024: 2024-07-15T00:00:00Z", ["2024-07-15"]),
        ("succession-7", "ANSWER: July 2024", ["2024-07"]),
        ("year-precision-1", "ANSWER: 2021-01-01", ["2021-01-01"]),
        ("unknown-start-4", "ANSWER: unknown", ["unknown"]),
    ],
)
def test_reading_a_reply(id, reply, named):
    assert read_reply(QUESTIONS[id], reply) == named


@pytest.mark.parametrize("question", SHEET, ids=QUESTIONS)
def test_every_question_can_be_answered_rightly_in_words_and_not_by_repeating_it(question):
    said = [ENTITIES[term].name if term in ENTITIES else str(term) for term in question.expected]
    answer = read_reply(question, f"ANSWER: {'; '.join(said) or 'none'}")
    assert marked(question, None, answer, ENTITIES).mark is Mark.RIGHT
    assert marked(question, None, read_reply(question, question.words), ENTITIES).mark is Mark.WRONG
