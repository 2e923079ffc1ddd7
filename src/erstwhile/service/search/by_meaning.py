"""What a search gets from meaning, where a server has a model, and what its caller is told when that fails."""

from typing import NamedTuple

from erstwhile.domain.errors import BadInput, StoreUnavailable
from erstwhile.domain.search.terms import check_length
from erstwhile.service.read.view import View
from erstwhile.store.read.catalog_reads import Occurred

WORDS = "words"


class WordsOnly(Exception):
    """It says why, as a clause."""


class Nearby(NamedTuple):
    ranked_by: str
    """The model, or WORDS. Each page of a list must go by the same."""
    close: dict[str, float]


async def nearby(view: View, text: str, occurred: Occurred, pinned: str | None = None) -> Nearby:
    """`pinned` is what the pages before were ranked by."""
    check_length(text)
    meaning = view.session.workspace.service.meaning
    try:
        if pinned == WORDS or not (meaning or pinned) or not text.strip():
            return Nearby(WORDS, {})
        if not meaning or pinned not in (None, meaning.name):
            raise BadInput("The cursor is of a ranking by a model that this server lacks. Start from the first page.")
        return Nearby(meaning.name, await meaning.close_to(view, text, occurred))
    except WordsOnly as why:
        if pinned:
            message = f"The pages before were ranked by meaning, and {why}. Try again, or start from the first page."
            raise StoreUnavailable(message) from None
        view.session.warn("WORDS_ONLY", f"This search went by words alone, since {why}.")
        return Nearby(WORDS, {})
