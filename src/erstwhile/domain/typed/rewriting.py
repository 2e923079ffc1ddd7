"""Filters that mean the same as a given one, or less, and are easier to run."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from erstwhile.domain.entities import Entity
from erstwhile.domain.typed.model import Kind
from erstwhile.domain.typed.queries import (
    EVERYTHING,
    KEY,
    And,
    Changed,
    Column,
    Comparison,
    Count,
    Has,
    LinksTo,
    Listing,
    Not,
    Or,
    Origin,
    Where,
)
from erstwhile.domain.typed.rules import conditions_in
from erstwhile.domain.typed.scalars import passes
from erstwhile.domain.values import canonical, decoded


def conjuncts(where: Where) -> list[Where]:
    """The parts that must all be true."""
    return [each for part in where.parts for each in conjuncts(part)] if isinstance(where, And) else [where]


def own_conditions(where: Where) -> Iterator[Where]:
    """Those on the entity's own fields, with whatever they ask of its links left inside them."""
    if isinstance(where, And | Or):
        for part in where.parts:
            yield from own_conditions(part)
    elif isinstance(where, Not):
        yield from own_conditions(where.part)
    else:
        yield where


def inner(where: Where) -> Where | None:
    """What a condition asks of the other end of a link."""
    return where.test if isinstance(where, Has) and not isinstance(where.test, Comparison) else None


def rewritten(where: Where, rewrite: Callable[[Where], Where]) -> Where:
    """With each of its `own_conditions` replaced."""
    if isinstance(where, And | Or):
        return replace(where, parts=tuple(rewritten(part, rewrite) for part in where.parts))
    return Not(rewritten(where.part, rewrite)) if isinstance(where, Not) else rewrite(where)


def keys_named(where: Where) -> list[str] | None:
    """By a condition on the key."""
    match where:
        case Has(column, Comparison(among)) if column == KEY and among is not None:
            return [decoded(key) for key in among]
    return None


def keys_in(where: Where) -> list[str]:
    return [key for condition in conditions_in(where) for key in keys_named(condition) or ()]


def with_survivors(where: Where, found: Mapping[str, Entity | None]) -> Where:
    """With each of `keys_in` it replaced by that of the entity which it finds."""

    def entities(keys: list[str]) -> list[Entity]:
        return list(dict.fromkeys(entity for key in keys if (entity := found[key])))

    def rewrite(condition: Where) -> Where:
        match condition:
            case Has(column, Comparison() as test) if (keys := keys_named(condition)) is not None:
                return Has(column, replace(test, among=tuple(canonical(each.key) for each in entities(keys))))
            case Has(column) if (asked := inner(condition)) is not None:
                match conjuncts(asked):
                    case [Has(_, Comparison(_, None, None, None, None, None)) as only] if keys := keys_named(only):
                        return LinksTo(column, tuple(e.key for e in entities(keys) if e.type in column.allowed))
                return Has(column, with_survivors(asked, found))
        return condition

    return rewritten(where, rewrite)


def at_some_time(where: Where) -> Where:
    """Asked of all the facts of a period at once, it is true of any entity of which `where` is true at some moment."""
    match where:
        case And(parts) | Or(parts):
            return replace(where, parts=tuple(map(at_some_time, parts)))
        case Has(column, test):
            asked = inner(where)
            return Has(_as_list(column), test if asked is None else at_some_time(asked))
        case LinksTo(column, keys):
            return LinksTo(_as_list(column), keys)
        case Count(column, test) if not passes("0", Kind.INT, test):
            return Has(_as_list(column))
        case Changed(column):
            return Count(_as_list(column), Comparison(gt="1"))
    return EVERYTHING


def _as_list(column: Column) -> Column:
    if column == KEY:
        return column
    return column._replace(is_list=True, origin=Origin.INVERSE_OF_LIST if column.is_inverse else column.origin)


def as_root(listing: Listing, where: Where, parent: str) -> Where:
    """The inverse list of one parent, as a filter on all the entities of its type."""
    assert listing.link is not None
    forward = Column(Origin.FACTS, Kind.ENTITY, listing.link.predicate, listing.link.origin is Origin.INVERSE_OF_LIST)
    not_origin = () if listing.depth is None else (Not(Has(KEY, Comparison((canonical(parent),)))),)
    return And((LinksTo(forward, (parent,)), *not_origin, where))
