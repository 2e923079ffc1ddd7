from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import NamedTuple

from erstwhile.domain.errors import BadInput, Refusal

DAMAGE = (BadInput, Refusal, ValueError, LookupError, TypeError, AttributeError, ArithmeticError)
"""What decoding a damaged row can raise."""


class Rule(StrEnum):
    READABLE = "READABLE"
    STAMPS = "STAMPS"
    VERSIONS = "VERSIONS"
    LOG = "LOG"
    ENDS = "ENDS"
    DERIVATION = "DERIVATION"
    HEAD = "HEAD"


class Problem(NamedTuple):
    rule: Rule
    row: str
    """Its kind, and its key or id."""
    message: str


@contextmanager
def reading(row: str, problems: list[Problem]) -> Iterator[None]:
    """A row that cannot be decoded is one more problem, and the check goes on."""
    try:
        yield
    except DAMAGE as error:
        problems.append(Problem(Rule.READABLE, row, f"It cannot be read ({type(error).__name__})."))
