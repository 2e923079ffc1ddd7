"""How hits are ranked: by the points that they earn, by those of their neighbours, and by meaning.

A rank is one whole number, so that a cursor can hold it: points, times what their kind of row keeps of
them, and below that what breaks a tie.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from erstwhile.domain.search.terms import Term
from erstwhile.domain.time import FOREVER

LOTS = 4_096
KEY_POINTS = LOTS - 1
"""For the entity whose key is the whole text: more than words can earn."""
NAME_SHARE, TEXT_SHARE, QUOTE_SHARE = 100, 80, 75
"""What a row keeps of its points, in hundredths: a name beats a passage or a value, and those a quote."""
TOP = (KEY_POINTS * NAME_SHARE + 1) * 2 * LOTS

LENDERS = 50
"""The best passages by words lend to their neighbours; as many by meaning gain for it."""
_LENT = {-2: 0.4, -1: 0.5, 1: 0.7, 2: 0.5}
"""What a word is worth to the passage this far on. Most goes to the next, which so often answers."""
REACH = max(_LENT)
_UNRELATED, _MEANING_SHARE = 0.2, 0.8


Position = tuple[int, str]
"""A hit's rank, which falls along the list, and its kind and key."""
FIRST: Position = (FOREVER, "")


class Match(NamedTuple):
    rank: int
    hit: str
    """The initial of the kind of thing that it finds, and that thing's key."""
    row: str
    """The key of the entity whose name matched, or the id of the passage or statement. Empty for a fact's value."""


def listed(matches: Iterable[Match], after: Position) -> list[Match]:
    """The best match of each hit past a position, in order."""
    best = {match.hit: match for match in sorted(matches)}
    past = (each for each in best.values() if (-each.rank, each.hit) > (-after[0], after[1]))
    return sorted(past, key=lambda each: (-each.rank, each.hit))


def passage_rank(points: float, size: int) -> int:
    """For one of the few that are looked at closely. The shorter phrase wins a tie, and any beats a lot."""
    return math.ceil(points * TEXT_SHARE) * 2 * LOTS + 2 * LOTS - 1 - min(size, LOTS - 1)


def lot(size: int, chance: int) -> int:
    """Breaks a tie among the other passages: roughly for the shorter, and then by chance. So a search can stop reading
    early, however many are alike."""
    return (7 - min(7, (size // 16).bit_length())) * (LOTS // 8) + chance % (LOTS // 8)


class Loan(NamedTuple):
    lender: str
    borrower: str
    distance: int


def with_loans(terms: Sequence[Term], own: Mapping[str, list[int]], loans: Sequence[Loan]) -> dict[str, float]:
    """The points of each passage, given its own for each term. A word nearby makes up for part of what a passage lacks
    of that word, but never for more than the lender has."""
    borrowed = defaultdict(list)
    for lender, borrower, distance in loans:
        borrowed[borrower].append((own[lender], _LENT[distance]))

    def earned(id: str, index: int) -> float:
        total: float = own[id][index]
        for theirs, share in borrowed[id]:
            total += max(0, theirs[index] - total) * share
        return total

    return {id: sum(earned(id, index) for index in range(len(terms))) for id in own}


def closeness(cosines: Mapping[str, float]) -> dict[str, float]:
    """From 0 to 1, for those of the nearest passages that stand out. Models differ in how near they put any two texts,
    so the last of a full list is the measure of unrelated."""
    floor = max(_UNRELATED, min(cosines.values()) if len(cosines) > LENDERS else 0)
    return {
        id: min(1, (cosine - floor) / (1 - floor)) for id, cosine in cosines.items() if cosine > floor and floor < 1
    }


def fused(points: float, close: float) -> float:
    """Meaning makes up for part of what the words lack."""
    return points + (KEY_POINTS - points) * _MEANING_SHARE * close
