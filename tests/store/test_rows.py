"""Whichever form a row takes, it is read back as it was written."""

import random

import pytest

from erstwhile.domain import checks
from erstwhile.domain.births import Birth
from erstwhile.domain.changes import Change, ChangeKind, Trace
from erstwhile.domain.claims import claim_of
from erstwhile.domain.derive import Derivation
from erstwhile.domain.facts import Version
from erstwhile.domain.ids import fact_key, make_id
from erstwhile.domain.predicates import Predicate
from erstwhile.domain.statements import Assertion, Listing
from erstwhile.domain.statements import Testimony as Told
from erstwhile.domain.time import FOREVER
from erstwhile.store.format import births, rows
from erstwhile.store.format.kinds import CHANGE, STATEMENT
from tests.support import histories

STAMP = histories.DATES[-1]


def first_of_a_fact(rng):
    edit = histories.assertion(rng)
    listing = histories.maybe(rng, 0.3, [Listing(STAMP), Listing(STAMP, STAMP + 1), Listing(0, away_since=None)])
    actor, given_date = histories.maybe(rng, 0.5, ["ann"]), histories.maybe(rng, 0.3, [0, STAMP])
    said = Assertion(make_id(STAMP, 1), checks.words_of(edit, STAMP), edit.source, actor, given_date, listing=listing)
    predicate = Predicate(edit.predicate, timeless=rng.random() < 0.1)
    [fact] = Derivation([claim_of(Told(said), str, lambda _: None)], {}, predicate).own_facts
    version = Version.of(fact_key(make_id(STAMP - rng.choice([0, 0, 1]), rng.choice([1, 2]))), fact, STAMP)
    change = Change(make_id(STAMP, 7), ChangeKind.ASSERTED, *fact.thing[:3], fact=version.key, actor=actor)
    change.after, change.source = Trace(STAMP, fact.start, fact.end), edit.source
    change.reason, change.backfilled = histories.maybe(rng, 0.5, ["", "Why"]), rng.random() < 0.5
    return version, said, change


@pytest.mark.parametrize("seed", range(3))
def test_a_version_and_its_birth_give_back_all_three(seed):
    rng, forms = random.Random(seed), set()
    for version, said, change in (first_of_a_fact(rng) for _ in range(300)):
        birth = Birth.of(version.fact, said, change)
        written = rows.version_row(version, change.id, birth) | {"recorded_at": STAMP, "invalidated_at": FOREVER}
        row = {name: value for name, value in written.items() if value is not None}
        assert (rows.version_in(row), rows.birth_in(row), rows.change_id_in(row)) == (version, birth, change.id)
        if birth:
            [statement] = births.spared(STATEMENT, [row])
            assert rows.statement_in(statement) == said
            assert statement["occurred_at"] == said.dating.occurred_at
            assert list(map(rows.change_of, births.spared(CHANGE, [row]))) == [change]
        forms.add((birth is None, str(version.start) in row["detail"]))
    assert len(forms) == 4
