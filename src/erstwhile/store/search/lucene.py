"""Lucene's queries. Its own scores rest on every workspace's words, so each clause is one that scores a constant, and
what Lucene adds up is our points."""

import re
from collections.abc import Iterable, Sequence

from erstwhile.domain.search.ranking import KEY_POINTS, LOTS
from erstwhile.domain.search.terms import Term
from erstwhile.store.search.text import LOT_BITS


def holding(mark: str, term: Term) -> str:
    """Finds the rows that hold a term, in no order. A token's tag keeps it from being an operator."""
    return " ".join([*(mark + token for token in term.akin), *([f"{mark}{term.word}*"] if term.is_prefix else [])])


def by_points(mark: str, terms: Sequence[Term], scale: int = 1) -> str:
    """A term's forms lie one within another, so each clause adds what its forms earn beyond the wider ones."""
    clauses = []
    for term in terms:
        prefix, akin, typed = term.worth if term.is_prefix else term.worth._replace(prefix=0)
        steps = {
            _any_of(mark, term.akin, term.word): prefix,
            _any_of(mark, term.akin): akin - prefix,
            _any_of(mark, term.typed): typed - akin,
        }
        clauses += [f"{forms}^{step * scale}" for forms, step in steps.items() if step]
    return " ".join(clauses)


def by_points_or_key(mark: str, terms: Sequence[Term], key: str) -> str:
    return f"{by_points(mark, terms)} {_only(mark + key)}^{KEY_POINTS}"


def by_points_and_lot(mark: str, terms: Sequence[Term]) -> str:
    """Both fit the 24 bits that a float holds exactly."""
    bits = " ".join(f"{_only(mark + token)}^{bit}" for bit, token in LOT_BITS.items())
    return f"+({by_points(mark, terms, LOTS)}) {bits}"


def _any_of(mark: str, tokens: Iterable[str], prefix: str | None = None) -> str:
    forms = [*map(_escaped, tokens), *([f"{_escaped(prefix)}.*"] if prefix else [])]
    return f"/{mark}({'|'.join(forms)})/"


def _only(token: str) -> str:
    return f"[{token} TO {token}]"


def _escaped(token: str) -> str:
    return re.sub(r"[#+]", r"\\\g<0>", token)
