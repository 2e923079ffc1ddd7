"""The passages that a search looks at closely."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from erstwhile.domain.search.ranking import REACH, Loan
from erstwhile.store.format.kinds import PASSAGE
from erstwhile.store.read.catalog_reads import Occurred
from erstwhile.store.read.lens import Lens
from erstwhile.store.search.text import tag


class Worded(NamedTuple):
    source: str
    phrase: str
    size: int
    """Of the phrase as it is stored, which other kinds of row are measured by."""


async def in_view(lens: Lens, ids: Sequence[str], limit: int) -> list[str]:
    """The first of these that are on record."""
    return list(await lens.ask("passages_in_view", ids=list(ids), limit=limit))


async def surroundings(
    lens: Lens, lenders: Sequence[str], others: Collection[str], occurred: Occurred
) -> tuple[dict[str, Worded], list[Loan]]:
    """The words of these passages and of the lenders' neighbours, by id, and who lends to whom."""
    around, found = await lens.ask(
        "passage_surroundings", {"reach": REACH}, lenders=list(lenders), others=list(others), **occurred._asdict()
    )
    mark = f" {tag(lens.workspace, PASSAGE)}"
    worded = {id: Worded(source, phrase.replace(mark, " "), len(phrase)) for id, source, phrase in found}
    loans = [
        Loan(lender, id, sign * distance)
        for lender, *sides in around
        for sign, side in zip((-1, 1), sides, strict=True)
        for distance, id in enumerate(side, 1)
        if id in worded and lender in worded
    ]
    return worded, loans
