"""Seeded random edits over a graph so small that they keep running into each other."""

from erstwhile.domain import edits
from erstwhile.domain.time import parse_instant, parse_world_time

PEOPLE = ["ada", "bo", "cy"]
PLACES = ["oslo", "lima"]
SOURCES = ["memo", "feed"]
PREDICATES = ["p", "q"]
BOUNDS = ["2010", "2012", "2012-01-01", "2012-06", "2014-03-05", "2016", "2018", "2020-01-01T12:00:00Z"]
DATES = [parse_instant(f"{year}-01-01T00:00:00Z") for year in (2011, 2012, 2013, 2015, 2017, 2019, 2021)]


def maybe(rng, chance, options):
    return rng.choice(options) if rng.random() < chance else None


def bound(rng, chance):
    text = maybe(rng, chance, BOUNDS)
    return text and parse_world_time(text)


def assertion(rng, *, always_dated=False, sources=SOURCES):
    """With `always_dated`, it owes no date to the stamp of its commit."""
    start, end = bound(rng, 0.55), bound(rng, 0.3)
    if start and end and end.start <= start.start:
        end = None
    other = maybe(rng, 0.75, PLACES)
    return edits.FactAssert(
        rng.choice(PEOPLE),
        rng.choice(PREDICATES),
        other,
        None if other else rng.choice([1, 2]),
        maybe(rng, 0.15, [{"share": 30}]),
        maybe(rng, 0.2, [0.5, 0.9]),
        start,
        end,
        rng.random() < 0.1,
        maybe(rng, 0.6, sources),
        None,
        maybe(rng, 1 if always_dated else 0.7, DATES),
    )


def declaration(rng, key):
    flags = [rng.random() < chance for chance in (0.6, 0.4, 0.2, 0.07)]
    return edits.PredicateDeclare(key, *flags)


def any_edit(rng, keys):
    key, evidence = (
        rng.choice(keys or ["none"]),
        {"source": maybe(rng, 0.4, SOURCES), "occurred_at": maybe(rng, 0.6, DATES)},
    )
    parts = {
        "object": rng.choice(PLACES),
        "value": 2,
        "confidence": maybe(rng, 0.7, [0.1]),
        "valid_from": bound(rng, 0.8),
        "valid_until": bound(rng, 0.7),
    }
    one, other = rng.sample(rng.choice([PEOPLE, PLACES]), 2)
    rows = [assertion(rng, sources=[None]) for _ in range(rng.randrange(6))]
    choices = [
        (12, assertion(rng)),
        (3, edits.FactEnd(key, valid_until=bound(rng, 0.7), end_unknown=True, **evidence)),
        (4, edits.FactCorrect(key, **dict([rng.choice(list(parts.items()))]), **evidence)),
        (1.5, edits.FactRetract(key)),
        (2, declaration(rng, rng.choice(PREDICATES))),
        (1, edits.EntityMerge(one, other)),
        (1.5, edits.EntityUnmerge(one)),
        (1, edits.SourceUpsert(rng.choice(SOURCES), occurred_at=maybe(rng, 0.8, DATES))),
        (0.6, edits.SourceRetract(rng.choice(SOURCES))),
        (2, edits.SourceReplace("feed", rows, rng.choice(list(edits.Missing)), maybe(rng, 0.5, DATES))),
    ]
    weights, made = zip(*choices, strict=True)
    return rng.choices(made, weights)[0]
