"""The statements among a commit's edits, and the commit that is left when only some are chosen."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import count

from erstwhile.domain.edits import Edit, EntityUpsert, FactAssert, FactCorrect, FactEnd, FactRetract, SourceRestate

Stated = FactAssert | FactEnd | FactCorrect | FactRetract


def statements_in(edits: Sequence[Edit]) -> Iterator[Stated]:
    """In the order in which they are numbered, from 1. The rows of a plain replacement stand or fall together."""
    for edit in edits:
        if isinstance(edit, SourceRestate):
            yield from (replace(each, source=edit.key) for each in edit.statements)
        elif isinstance(edit, Stated):
            yield edit


def only(edits: Sequence[Edit], numbers: Collection[int]) -> list[Edit]:
    """The other statements are left out, and so are the entities that only they needed."""
    chosen = (number in numbers for number in count(1))
    left: list[Edit] = []
    for edit in edits:
        if isinstance(edit, SourceRestate):
            marked = [(each, next(chosen)) for each in edit.statements]
            taken, undecided = ([each for each, mark in marked if mark is wanted] for wanted in (True, False))
            if taken or not undecided:
                left.append(replace(edit.stating(taken), undecided=undecided))
        elif not isinstance(edit, Stated) or next(chosen):
            left.append(edit)
    unneeded = entities_in(edits) - entities_in(left)
    return [each for each in left if not (isinstance(each, EntityUpsert) and each.key in unneeded)]


def entities_in(edits: Sequence[Edit]) -> set[str]:
    return {key for each in statements_in(edits) for key in ends_of(each).values()}


def ends_of(statement: Stated) -> dict[str, str]:
    """The entities that it names, by their fields."""
    return {end: key for end in ("subject", "object") if isinstance(key := getattr(statement, end, None), str)}
