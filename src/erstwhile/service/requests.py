"""What goes into the write path, and what comes out."""

from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from erstwhile.domain.access import Principal
from erstwhile.domain.changes import Change, ChangeKind
from erstwhile.domain.edits import Edit
from erstwhile.domain.errors import UserError
from erstwhile.domain.restrictions import Restrictions
from erstwhile.service.write.draft import Draft
from erstwhile.store.database import Runner
from erstwhile.store.read.lens import Lens

MAX_ERRORS_LISTED = 10_000
_NOBODY = Principal(None)


@dataclass(slots=True)
class Tally:
    """Running counts of a commit in the making."""

    changes: Counter[ChangeKind] = field(default_factory=Counter)
    rows: int = 0
    """Assertions dealt with so far, whether they changed anything or not."""
    unchanged: int = 0
    """Assertions that their source had already made."""
    refused: int = 0
    withdrawn: int = 0
    """Assertions that a replacement left out, and so withdrew."""
    withdrawn_past: int = 0
    """Those of them whose facts had ended already."""
    stood: int = 0
    """Assertions that replaced sources made before."""


@dataclass(frozen=True, slots=True)
class CommitRequest:
    """Edits to apply in order, as one commit. They are read once, in batches, so they may be a stream of any length."""

    edits: Iterable[Edit]
    reason: str | None = None
    actor: str | None = None
    idempotency_key: str | None = None
    fingerprint: str | None = None
    """Tells a retry from another body. Needed with an idempotency key only for a stream, or a `plan`."""
    dry_run: bool = False
    create_missing: bool = False
    skip_invalid: bool = False
    recorded_at: int | None = None
    on_error: Callable[[UserError], None] | None = None
    """Hears of every refusal. Its path is ("edits", I, NAME, FIELD) or ("edits", I, NAME, "facts", J, FIELD)."""
    on_progress: Callable[[Tally], None] | None = None
    """Called after each batch and before the commit is published. It may raise a Refusal to call it all off."""
    on_change: Callable[[Change, Draft], None] | None = None
    """Hears of each change, while its draft still holds what it was and what it is to be."""
    on_finish: Callable[[], None] | None = None
    """Called once `on_change` has heard all. It may raise a Refusal to call it all off."""
    propose: bool = False
    """Have a Session keep it as a proposal, as it does anyway for one who may not write."""
    accepted_by: str | None = None
    caller: Principal = _NOBODY
    """Whose grants it is made with. By default it answers to no caller, and has them all."""
    plan: Callable[[Lens, int], Awaitable[Sequence[Edit]]] | None = None
    """Works out the edits under the lock, from the latest record and the present moment. It may raise a Refusal."""

    async def planned(self, lens: Lens, now: int) -> Self:
        return replace(self, edits=await self.plan(lens, now), plan=None) if self.plan else self


@dataclass(frozen=True, slots=True)
class Outcome:
    stamp: int | None
    """None when the commit was refused, or changed nothing."""
    head: int
    """The stamp at which to read the result."""
    facts: tuple[str, ...] = ()
    """The key of the fact that each assertion, end and correction is now part of; empty for a stream of edits."""
    errors: tuple[UserError, ...] = ()
    tally: Tally = field(default_factory=Tally)
    replayed: bool = False
    """This is the answer that the idempotency key got before."""
    rehearsal: Runner | None = None
    """Sees the store as a dry run would leave it."""
    proposal: str | None = None
    """The key of the proposal that was made or decided."""
    restrictions: Restrictions | None = None
    """Those in force after it, if they are known."""
