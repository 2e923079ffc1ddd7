"""Restricted predicates: which of them a caller may not see, and what an edit has to do with them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

from erstwhile.domain import checks, edits
from erstwhile.domain.access import Principal
from erstwhile.domain.edits import Edit
from erstwhile.domain.errors import ErrorCode, Refusal, quoted

MAX_GRANT_LENGTH = 100


@dataclass(frozen=True, slots=True)
class Restrictions:
    pairs: tuple[tuple[str, str], ...] = ()
    """Each predicate with the grant that it needs, in order."""

    @classmethod
    def of(cls, pairs: Iterable[Iterable[str]]) -> Self:
        return cls(tuple(sorted((predicate, grant) for predicate, grant in pairs)))

    def __bool__(self) -> bool:
        return bool(self.pairs)

    def __contains__(self, predicate: object) -> bool:
        return any(predicate == each for each, _ in self.pairs)

    @property
    def predicates(self) -> list[str]:
        return [predicate for predicate, _ in self.pairs]

    def hidden_from(self, caller: Principal) -> "Restrictions":
        return Restrictions(tuple(pair for pair in self.pairs if not caller.holds(pair[1]))) if self else self

    def refuse(self, predicate: str | None, *field: str) -> None:
        """Raises if it is one of these."""
        for each, grant in self.pairs:
            if each == predicate:
                message = f"{quoted(each)} is restricted to the grant {quoted(grant)}, which this token lacks."
                raise Refusal(ErrorCode.FORBIDDEN, message, *field)


UNRESTRICTED = Restrictions()


def check_grant(grant: object, field: str) -> None:
    if isinstance(grant, str) and not (grant.isprintable() and " " not in grant and 0 < len(grant) <= MAX_GRANT_LENGTH):
        rule = f"1 to {MAX_GRANT_LENGTH} printable characters, with no space"
        raise checks.invalid(f"{quoted(grant)} cannot name a grant. Use {rule}.", field)


def parts_of(edit: Edit) -> Iterator[Edit]:
    """The edit, and the statements within it. A replacement's rows may be a stream, which this uses up."""
    yield edit
    if isinstance(edit, edits.SourceRestate):
        yield from edit.statements
    elif isinstance(edit, edits.SourceReplace):
        yield from edit.facts


def predicate_named(edit: Edit) -> str | None:
    if isinstance(edit, edits.Checked):
        return edit.words.thing.predicate
    if isinstance(edit, edits.PredicateDeclare):
        return edit.key
    return edit.predicate if isinstance(edit, edits.FactAssert | edits.FactEnd | edits.Unreadable) else None


def source_read(edit: Edit) -> str | None:
    """The source whose text it replaces, is compared with, or quotes."""
    if isinstance(edit, edits.SourceUpsert | edits.SourceReplace | edits.SourceRestate | edits.SourceRetract):
        return edit.key
    if isinstance(edit, edits.Checked):
        return edit.source if edit.words.quote else None
    return (
        edit.source if isinstance(edit, edits.FactAssert | edits.FactEnd | edits.FactCorrect) and edit.quote else None
    )
