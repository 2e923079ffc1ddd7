"""Reading a source again. A reader never says quite the same twice, and must not undo what people have put right."""

from collections.abc import Iterable, Sequence

from erstwhile.domain.sources import gist
from erstwhile.domain.statements import Amendment, Standing, StatementKind, Testimony, Words


def by_people(testimony: Testimony) -> list[Amendment]:
    return [each for each in testimony.amendments if not (each.extracted or each.for_absence)]


def heeding_people(new: Sequence[Words], old: Sequence[Testimony]) -> list[Words]:
    """The new assertions. One that tells again what a person has amended is put as it was, so that this still applies.

    Both are of one source and one link.
    """
    result = list(new)
    known = {gist(each.assertion.words) for each in old}
    free = [place for place, words in enumerate(new) if gist(words) not in known]
    for testimony in filter(by_people, old):
        was = testimony.assertion.words
        same = [place for place, words in enumerate(new) if gist(words) == gist(was)]
        for place in same or [place for place in free if _tells_again(new[place], was)]:
            result[place] = was._replace(quote=new[place].quote)
            if testimony.assertion.standing is Standing.SAID and not _settle_the_end(by_people(testimony)):
                result[place] = result[place]._replace(
                    valid_until=new[place].valid_until, end_unknown=new[place].end_unknown
                )
    return result


def _tells_again(new: Words, old: Words) -> bool:
    if new.quote and old.quote and (new.quote in old.quote or old.quote in new.quote):
        return True
    one, other = new.valid_from, old.valid_from
    return one is None or other is None or (one.start < other.end and other.start < one.end)


def _settle_the_end(amendments: Iterable[Amendment]) -> bool:
    return any(each.kind is not StatementKind.CORRECTION or "valid_until" in each.parts for each in amendments)
