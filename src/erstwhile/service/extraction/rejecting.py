"""Findings that were refused are kept in `rejections` at once, whatever becomes of the proposal."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from erstwhile.domain.errors import BadInput, Refusal
from erstwhile.domain.ids import make_id
from erstwhile.domain.values import canonical
from erstwhile.service.requests import Outcome
from erstwhile.service.write.writer import Writer, next_tick
from erstwhile.store.write.batch import Batch, Rejection

_KEPT_CHARACTERS = 10_000


class Rejected(NamedTuple):
    source: str
    finding: Any
    refusal: Refusal
    path: tuple[str, ...]


async def keep_rejections(writer: Writer, rejected: Sequence[Rejected]) -> Outcome:
    async with writer.turn() as turn:
        batch, tick = Batch(turn.workspace), await next_tick(turn.clock)
        for number, (source, finding, refusal, _) in enumerate(rejected):
            told = refusal.code, refusal.message, _as_json(source, finding)
            batch.rejection(Rejection(make_id(tick, number), *told, source))
        await turn.finish(batch, turn.clock._replace(floor=tick) if batch else turn.clock)
        return Outcome(None, turn.clock.head)


def _as_json(source: str, finding: Any) -> str:
    given = finding if isinstance(finding, dict) else {"finding": finding}
    # An erasure takes `subject` and `object` for keys, and a reader may have written names there.
    names = [given[end] for end in ("subject", "object") if end in given]
    try:
        if len(text := canonical({**given, "source": source, "names": names}, depth=-2)) <= _KEPT_CHARACTERS:
            return text
    except BadInput:
        pass
    return canonical({"source": source, "finding": repr(finding)[:_KEPT_CHARACTERS]})
