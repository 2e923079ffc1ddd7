"""Seeded random records and typed queries, over a fictional world so small and untidy that every rule is met."""

from decimal import Decimal

from erstwhile.domain import edits
from erstwhile.domain.time import parse_world_time
from erstwhile.domain.typed import queries as q
from erstwhile.domain.typed.model import Kind
from erstwhile.domain.values import canonical
from erstwhile.service.modelling.sdl import read_model
from tests.support.histories import DATES, bound, maybe

MODEL = read_model("""
interface Worker { pay: Int team: Team }
type Person implements Worker {
  pay: Int title: String rate: Float wealth: Decimal born: WorldTime remote: Boolean level: Level notes: JSON
  tags: [String!]! team: Team boss: Person knows: [Person!]!
  reports: [Person!]! @inverse(of: "boss") knownBy: [Person!]! @inverse(of: "knows") leads: Team @inverse(of: "lead")
}
type Robot implements Worker { pay: Int team: Team }
type Team { title: String lead: Person staff: [Worker!]! @inverse(of: "team") }
enum Level { JUNIOR SENIOR }
""")
COLUMNS = {
    name: {field.name: q.column_of(MODEL, field) for field in type.fields.values()}
    for name, type in MODEL.types.items()
}
KEYS = {
    "Person": ["ada", "Bo", "cy", "dée", "eve", "fay", "\uffee"],
    "Robot": ["r1", "r2"],
    "Team": ["eng", "ops", "art"],
}
EVERYONE = [key for keys in KEYS.values() for key in keys]
TEXTS = ["Zoë", "zoe", "Émile", "ab", "", "2012", "😀", "\ufb1d", "x" * 600 + "Needle", "x" * 600 + "hay"]
NUMBERS = [0, 1, 2, -7, 2**31, Decimal("1.5"), Decimal("-0.1"), Decimal("0.10000000000000000001"), 10**30]
VALUES = {
    Kind.STRING: TEXTS,
    Kind.INT: [0, 1, 2, 10, -7, 2**31 - 1],
    Kind.FLOAT: NUMBERS,
    Kind.DECIMAL: [*NUMBERS, Decimal("1e400"), Decimal("-1e-40")],
    Kind.WORLD_TIME: ["2012", "2012-01-01", "-0753", "1970", "2012-01-01T01:00:00+02:00"],
    Kind.BOOLEAN: [True, False],
    Kind.ENUM: ["JUNIOR", "SENIOR"],
    Kind.JSON: [{"a": 1}, [1], "a", 1],
}
MISFITS = ["junior", Decimal("1.5"), 2**31, Decimal("1e400"), True, ["a"]]
MOMENTS = [parse_world_time(text) for text in ("2011", "2012-01-01T00:00:00Z", "2012-03", "2015", "2019", "2030")]


def _fact(rng):
    type = rng.choice(["Person"] * 6 + ["Robot", "Team", "Team"])
    stated = [column for column in COLUMNS[type].values() if not column.is_inverse]
    column = rng.choice(stated + [each for each in stated if each.is_link or each.kind is Kind.INT] * 2)
    other = value = None
    if rng.random() < 0.08:
        other, value = rng.choice([(rng.choice(EVERYONE), None), (None, rng.choice(MISFITS))])
    elif column.is_link:
        other = rng.choice(KEYS[rng.choice(column.allowed)])
    else:
        value = rng.choice(VALUES[column.kind])
    start, end = bound(rng, 0.85), bound(rng, 0.3)
    end = None if start and end and end.start <= start.start else end
    when = {"valid_from": start, "valid_until": end, "end_unknown": not end and rng.random() < 0.05}
    more = {"qualifiers": maybe(rng, 0.1, [{"share": 30}]), "occurred_at": rng.choice(DATES)}
    return edits.FactAssert(rng.choice(KEYS[type]), column.predicate, other, value, **when, **more)


def commits(rng):
    """Lists of edits. Each is sent the keys of the facts so far."""
    named = [edits.EntityUpsert(key, name=maybe(rng, 0.8, TEXTS[:4]), type=t) for t in KEYS for key in KEYS[t]]
    facts = yield [*named, *(_fact(rng) for _ in range(150))]
    for _ in range(3):
        type = rng.choice(["Person", "Team"])
        one, other = rng.sample(KEYS[type], 2)
        facts = yield [
            *(_fact(rng) for _ in range(25)),
            *(edits.FactRetract(key) for key in rng.sample(facts, 6)),
            *(edits.FactCorrect(key, valid_until=parse_world_time("2017")) for key in rng.sample(facts, 4)),
            *(edits.EntityUpsert(k, name=rng.choice([*TEXTS, None]), name_from=bound(rng, 0.8)) for k in (one, other)),
            edits.PredicateDeclare(rng.choice(["pay", "team", "boss"]), functional=True),
            rng.choice([edits.EntityMerge(one, other), edits.EntityUpsert(one, type=rng.choice(list(KEYS)))]),
        ]


def _comparison(rng, kind, values):
    def operand():
        return canonical(rng.choice(values))

    if kind is Kind.STRING and rng.random() < 0.5:
        return q.Comparison(contains=canonical(rng.choice(["e", "ZOE", "needle", "s", "É", ""])))
    if kind in (Kind.STRING, Kind.ENUM, Kind.BOOLEAN) or rng.random() < 0.3:
        return q.Comparison(among=tuple(operand() for _ in range(rng.choice([0, 1, 2, 2, 4, 4]))))
    return q.Comparison(**{name: operand() for name in rng.sample(["gt", "gte", "lt", "lte"], rng.choice([1, 1, 2]))})


def _field(rng, type):
    name = rng.choice(list(COLUMNS[type]))
    return COLUMNS[type][name], MODEL.types[type].fields[name].target


def where(rng, type, *, during=False, depth=2):
    def part(type=type):
        return where(rng, type, during=during, depth=depth - 1)

    (column, target), chance = _field(rng, type), rng.random()
    if depth and chance < 0.35:
        return rng.choice([q.And((part(), part())), q.Or((part(), part())), q.Not(part())])
    if (chance := rng.random()) < 0.15:
        return q.Has(q.KEY, _comparison(rng, Kind.STRING, [*EVERYONE, "nobody"]))
    if chance < 0.25:
        column = q.NAME
    elif chance < 0.35:
        return q.HasIssue(rng.choice(list(q.IssueKind)), tuple(COLUMNS[type].values()))
    if during and not column.is_list and rng.random() < 0.25:
        return q.Changed(column)
    if column.is_list and rng.random() < 0.4:
        return q.Count(column, _comparison(rng, Kind.INT, [0, 1, 2]))
    if column.kind is Kind.JSON or rng.random() < 0.2 or (column.is_link and not depth):
        return q.Has(column)
    return q.Has(column, part(target) if column.is_link else _comparison(rng, column.kind, VALUES[column.kind]))


def _path(rng, type):
    column, target = _field(rng, type)
    if rng.random() < 0.25:
        return (rng.choice([q.KEY, q.NAME, q.NAME]),)
    return (column, *_path(rng, target)) if column.is_link and not column.is_list else (column,)


def query(rng):
    """The type of its parents (None for a root list), and a listing, an order and a grouping."""
    parent, type, link, depth, during = None, rng.choice(["Person"] * 4 + ["Worker", "Team"]), None, None, None
    if rng.random() < 0.35:
        parent, name = rng.choice([("Team", "staff"), *(("Person", each) for each in ("knows", "knownBy", "reports"))])
        link, type = COLUMNS[parent][name], MODEL.types[parent].fields[name].target
        depth = rng.choice([1, 1, 2, 100]) if type == parent else None
    if depth in (None, 1) and rng.random() < 0.3:
        other = rng.choice(list(KEYS))
        whenever = maybe(rng, 0.4, [q.Whenever((other,), where(rng, other, during=True, depth=1))])
        during = q.Period(maybe(rng, 0.6, MOMENTS[:2]), maybe(rng, 0.5, MOMENTS[3:]), whenever)
    filter = where(rng, type, during=bool(during)) if rng.random() < 0.8 else q.EVERYTHING
    paths = [() if during and rng.random() < 0.4 else _path(rng, type) for _ in range(rng.choice([0, 1, 1, 1, 2]))]
    singles = [q.NAME, *(column for column in COLUMNS[type].values() if not column.is_list)]
    numbers = [column for column in singles if column.kind.is_number]
    grouping = q.Grouping(
        tuple(rng.sample(singles, rng.randrange(3))), tuple(rng.sample(numbers, min(2, len(numbers))))
    )
    listing = q.Listing(MODEL.types[type].entity_types, filter, during, link, depth)
    return parent, listing, tuple(q.Sort(path, rng.random() < 0.5) for path in paths), grouping
