"""Reads of proposals. Like a rejection, a proposal is no commit, so it may be later than the lens's stamp."""

from collections.abc import AsyncIterator, Iterable, Sequence
from typing import Any, NamedTuple

from erstwhile.domain.ids import id_floor, is_id
from erstwhile.domain.proposals import Effect, Proposal, ProposalStatus
from erstwhile.domain.values import canonical
from erstwhile.store.proposals import Contents, contents_of, effects_of
from erstwhile.store.read.lens import Lens

_CHARACTERS_AT_ONCE = 32 * 2**20


class Filter(NamedTuple):
    status: ProposalStatus | None = None
    actor: str | None = None
    source: str | None = None
    newest_first: bool = False


async def by_keys(lens: Lens, as_of: int, keys: Iterable[str]) -> dict[str, Proposal]:
    ids = list({key[1:] for key in keys if key[:1] == "p" and is_id(key[1:])})
    found = await _ask(lens, as_of, Filter(), "", ids=ids, limit=len(ids), count=False) if ids else []
    return {each.key: each for each in (_proposal(row, as_of) for row in found)}


async def page(lens: Lens, as_of: int, filter: Filter, after: str, limit: int) -> list[Proposal]:
    found = await _ask(lens, as_of, filter, after, limit=limit, count=False)
    return [_proposal(row, as_of) for row in found]


async def count(lens: Lens, as_of: int, filter: Filter) -> int:
    return int(await _ask(lens, as_of, filter, "", count=True))


async def of_sources(lens: Lens, actor: str | None, sources: Iterable[str]) -> list[Proposal]:
    """The actor's pending proposals that store or restate one of these sources, and perhaps a few more."""
    marks = [f'"key":{canonical(key)}' for key in sources]
    return [Proposal(id, actor, None, None) for id in await lens.ask("proposals_of_sources", actor=actor, marks=marks)]


async def contents(lens: Lens, id: str) -> Contents:
    names = ["edits", "effects", "create_missing", "skip_invalid"]
    return contents_of(*await lens.ask("proposal_contents", id=id, names=names))


async def effects(lens: Lens, ids: Sequence[str]) -> AsyncIterator[list[Effect]]:
    async for text in texts(lens, ids, "effects"):
        yield effects_of(text)


async def texts(lens: Lens, ids: Sequence[str], name: str) -> AsyncIterator[str]:
    """The JSON of the "edits" or "effects" of each: short ones in one round trip, and long ones one at a time."""
    short = await lens.ask("proposal_texts", ids=ids, name=name, longest=_CHARACTERS_AT_ONCE // len(ids))
    for id, text in zip(ids, short, strict=True):
        yield text or (await lens.ask("proposal_contents", id=id, names=[name]))[0] or "[]"


async def _ask(lens: Lens, as_of: int, filter: Filter, after: str, *, count: bool, **parameters: Any) -> Any:
    before = id_floor(as_of + 1)
    return await lens.ask(
        "proposals",
        {"count": count, "by_id": "ids" in parameters, "descending": filter.newest_first},
        as_of=as_of,
        status=filter.status and filter.status.value,
        actor=filter.actor,
        citation=None if filter.source is None else f'"source":{canonical(filter.source)}',
        after="" if filter.newest_first else after,
        before=min(before, after) if filter.newest_first and after else before,
        **parameters,
    )


def _proposal(row: list[Any], as_of: int) -> Proposal:
    id, actor, reason, occurred_at, status, *decision = row
    return Proposal(id, actor, reason, occurred_at, ProposalStatus(status), *(decision if decision[0] <= as_of else ()))
