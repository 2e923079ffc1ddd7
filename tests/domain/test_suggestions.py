from collections import defaultdict

import pytest

from erstwhile.domain.facts import Fact, Version
from erstwhile.domain.intervals import EndKind, readings
from erstwhile.domain.predicates import Side
from erstwhile.domain.questions.predicate_names import hints_at_several
from erstwhile.domain.questions.suggestions import Sample, suggested_side
from erstwhile.domain.statements import Thing
from erstwhile.domain.time import FOREVER, parse_world_time


def version(key, text):
    """From `SUBJECT OTHER FROM[..UNTIL] [QUALIFIERS]`."""
    subject, other, span, qualifiers = [*text.split(), None][:4]
    start, end = [*map(parse_world_time, span.split("..")), None][:2]
    thing = Thing(subject, "p", *((other, None) if other[0].isalpha() else (None, other)), qualifiers)
    kind = EndKind.STATED if end else EndKind.OPEN
    read = readings(start.start, start, kind, end.start if end else FOREVER, end)
    return Version.of(str(key), Fact(thing, start, end, kind, None, read), 0)


def choice(facts, name="p"):
    samples = []
    for side in ("subject", "object"):
        lines = defaultdict(list)
        for each in (version(key, text) for key, text in enumerate(facts.split(", "))):
            lines[getattr(each.fact.thing, side)].append(each)
        lines.pop(None, None)
        several = [line for line in lines.values() if len(line) > 1]
        samples.append(Sample(len(lines), len(several), several))
    return suggested_side(name, *samples)


STAFF = ", ".join(f"e{month} acme 2020-0{month}" for month in range(1, 9))
CASES = {
    "a raise": ("ada 1 2020, ada 2 2021", Side.SUBJECT),
    "raises, one of them disputed": ("ada 1 2020, ada 2 2021, bo 1 2020, bo 3 2020", Side.SUBJECT),
    "a move": ("ada oslo 2015, ada lima 2018", Side.SUBJECT),
    "heads in turn": ("ada atlas 2018, bo atlas 2020, cy atlas 2022", Side.OBJECT),
    "a long line of heads": (", ".join(f"h{year} usa {year}" for year in range(1900, 1960, 4)), Side.OBJECT),
    "staff who never moved": (STAFF, None),
    "staff of whom one moved": (f"{STAFF}, e1 zeta 2022", Side.SUBJECT),
    "a head who was replaced and moved on": ("ada acme 2010, bo acme 2015, ada zeta 2016", Side.OBJECT),
    "stated handovers at one end": ("ada x 2010..2012, bo x 2012, cy x 2014, bo y 2013", Side.OBJECT),
    "teams with members in common": ("ada x 2019, ada y 2021, bo x 2020, bo y 2022", None),
    "values that start together": ('ada "go" 2015, ada "c" 2015, ada "rust" 2019', None),
    "a start within a stated stint": ("ada x 2015..2019, ada y 2017, ada z 2021", None),
    "the same thing said twice": ("ada x 2015, ada x 2020", None),
    "nothing left to end": ("ada x 2015..2017, ada y 2017", None),
    "a stake that changes": ('ada x 2018 {"p":30}, ada x 2021 {"p":9}, ada y 2020 {"p":60}', Side.PAIR),
    "stakes that never change": ('ada x 2018 {"p":30}, ada y 2020 {"p":60}', None),
    "a role, and then a move": ('ada x 2018 {"r":"a"}, ada x 2020 {"r":"b"}, ada y 2022 {"r":"b"}', Side.SUBJECT),
}


@pytest.mark.parametrize(("facts", "expected"), CASES.values(), ids=CASES)
def test_the_dates_choose_where_the_name_says_nothing(facts, expected):
    assert choice(facts) == expected


def test_a_name_counts_against_a_reading_until_handovers_support_it():
    assert choice("ada acme 2018, bo acme 2020", "works_for") is None
    assert choice("ada x 2018, ada y 2020", "works_on") is None
    assert choice("ada x 2016..2018, ada y 2018, ada z 2020", "works_on") == Side.SUBJECT
    assert choice("ada 1 2018, ada 2 2020", "earns") == Side.SUBJECT


@pytest.mark.parametrize(
    ("names", "per_subject", "per_object"),
    [
        ("knows skill has_skills worksOn WORKS_WITH friend_of invests_in contributes-to", True, True),
        ("leads ceo_of manager_of owner_of director_of coaches", True, False),
        ("works_for reports_to livesIn led_by member_of employer", False, True),
        ("status address title stage p 负责", False, False),
    ],
)
def test_what_names_hint_at(names, per_subject, per_object):
    for name in names.split():
        hints = hints_at_several(name, Side.SUBJECT), hints_at_several(name, Side.OBJECT)
        assert hints == (per_subject, per_object), name
