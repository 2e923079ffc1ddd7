"""Erasure: under the workspace's lock, in steps that are each safe to repeat, so that any server can finish one."""

import asyncio
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import product

import orjson

from erstwhile.domain import checks
from erstwhile.domain.changes import Change, ChangeKind
from erstwhile.domain.erasure.mentions import Mentions, leaves, texts_of
from erstwhile.domain.erasure.removal import Erasable, entities_without
from erstwhile.domain.erasure.replay import Backdrop, Past
from erstwhile.domain.erasure.rewriting import rewritten, widest
from erstwhile.domain.errors import ErrorCode, Refusal, StoreUnavailable, quoted
from erstwhile.domain.ids import make_id
from erstwhile.domain.proposals import Reach
from erstwhile.domain.statements import Amendment, Assertion, Link
from erstwhile.domain.values import decoded
from erstwhile.service.erasure.scope import Survey, survey
from erstwhile.service.streams import batched
from erstwhile.service.write.writer import Writer, next_tick
from erstwhile.store.database import Database
from erstwhile.store.erasure import PAGE, Vault
from erstwhile.store.erasure import Job as Job
from erstwhile.store.format.kinds import ENTITY, PROPOSAL, READING, RECEIPT, REJECTION, SOURCE, STATEMENT, Kind
from erstwhile.store.format.rows import Row, entity_in, statement_in
from erstwhile.store.write.batch import Batch
from erstwhile.store.write.clock import Clock, Turn

FACTS_AT_ONCE = 1_000
MAX_MENTIONS = 100
_GONE = "The message spoke of something that has been erased."


@dataclass(slots=True)
class Erasure:
    stamp: int | None
    """None for a dry run."""
    entities: list[str]
    fact_count: int
    mentions: list[tuple[Erasable, str]] = field(default_factory=list)


async def erase(database: Database, writer: Writer, job: Job, *, dry_run: bool = False) -> Erasure:
    checks.check_key(job.key, "key")
    checks.check_text(job.reason, "reason")
    if not dry_run and (resumed := await resume(database, writer)) and resumed[0][:2] == job[:2]:
        return resumed[1]
    async with writer.turn() as turn:
        vault = Vault(database, turn)
        found = await survey(vault, job.kind, job.key)
        if not found.exists:
            message = (
                f"There is no {job.kind.lower()} {quoted(job.key)} in any `asOf`. It may have been erased already."
            )
            raise Refusal(ErrorCode.NOT_FOUND, message, "key")
        if found.anywhere.in_text(job.reason):
            raise checks.invalid("The reason stays in the log, so it must not name what is erased.", "reason")
        if dry_run:
            return Erasure(None, sorted(found.doomed.entities), len(found.touched - found.bare))
        if await vault.pending():
            raise StoreUnavailable("Another erasure was cut short a moment ago. Try again.")
        await vault.begin(job)
        return await _carry_out(vault, turn, job, found)


async def resume(database: Database, writer: Writer) -> tuple[Job, Erasure] | None:
    """Finishes the erasure that was cut short, if one was."""
    async with writer.turn() as turn:
        vault = Vault(database, turn)
        if job := await vault.pending():
            return job, await _carry_out(vault, turn, job, await survey(vault, job.kind, job.key))
        await turn.finish(Batch(turn.workspace), turn.clock)  # It may have lacked only its publishing.
        return None


async def _carry_out(vault: Vault, turn: Turn, job: Job, found: Survey) -> Erasure:
    turn.may_use_reserve = True  # An erasure cannot wait, and one that has begun must end.
    # What only speaks of it goes first, while its own rows still say what to look for.
    proposals: set[str] = set()
    messages = {row["message"] async for row in vault.listed(REJECTION) if _rejection(found, row) is None}
    await vault.scrub(PROPOSAL, partial(_proposal, found, proposals))
    await vault.scrub(RECEIPT, partial(_receipt, found, proposals, messages))
    await vault.scrub(REJECTION, partial(_rejection, found))
    await vault.scrub(READING, partial(_reading, found))
    await vault.drop_reasons(
        lambda stamp, text: found.anywhere.in_text(text) or (stamp in found.stamps and found.nearby.in_text(text))
    )
    await _rewrite_facts(vault, found)

    batch, stamp = Batch(turn.workspace), await next_tick(turn.clock)
    kin = {span.content.key for span in found.relatives}
    await vault.note(stamp)
    await vault.end(found.doomed, kin, entities_without(found.relatives, found.doomed.entities), batch)
    batch.change(stamp, None, Change(make_id(stamp), ChangeKind.ERASED, actor=job.actor, reason=job.reason))
    await turn.finish(batch, Clock(stamp, turn.clock.floor, live=True))
    return Erasure(stamp, sorted(found.doomed.entities), len(found.touched - found.bare), await _mentions(vault, found))


def _rejection(found: Survey, row: Row) -> Row | None:
    mentions = found.anywhere
    gone = mentions.in_json([{"source": row.get("source")}, decoded(row["input"])]) or mentions.in_text(row["message"])
    return None if gone else {}


def _reading(found: Survey, row: Row) -> Row | None:
    """One that stays is emptied, lest an older one take its place."""
    if row["source"] == found.doomed.source:
        return None
    parts = [part for text in leaves(decoded(row["options"])) for part in text.split("=")]
    return {"options": "{}"} if found.anywhere.in_json(parts) else {}


def _proposal(found: Survey, erased: set[str], row: Row) -> Row:
    contents = [decoded(row.get(name, "[]")) for name in ("edits", "effects")]
    notes = [name for name in ("reason", "decision_reason") if found.anywhere.in_text(row.get(name))]
    if not (row.get("erased") or found.anywhere.in_json(contents)):
        return dict.fromkeys(notes)
    erased.add(f"p{row['id']}")
    gone = ("edits", "effects", "reason", "decision_reason", "occurred_at", *Reach._fields)
    return {"erased": True, **dict.fromkeys(gone)}


def _receipt(found: Survey, proposals: set[str], messages: set[str], row: Row) -> Row | None:
    """It stays, so that a retry cannot bring back what was erased; unless its very key gives that away."""
    mentions = found.anywhere
    if mentions.in_text(row["key"]):
        return None
    errors = orjson.loads(row["errors"])
    told = [
        [code, path, _GONE if row.get("proposal") in proposals or text in messages or mentions.in_text(text) else text]
        for code, path, text in errors
    ]
    wrote_it = row.get("stamp") in found.stamps or row.get("proposal") in proposals
    if told == errors and not wrote_it and found.touched.isdisjoint(row["facts"]):
        return {}
    return {"fingerprint": "", "errors": orjson.dumps(told).decode()}


async def _rewrite_facts(vault: Vault, found: Survey) -> None:
    backdrop = Backdrop({}, {}, {})
    relatives = {span.content.key for span in found.relatives}
    others = [span for keys in batched(found.kin.keys() - relatives, PAGE) for span in await vault.entities(keys)]
    for span in (*others, *entities_without(found.relatives, found.doomed.entities)):
        backdrop.entities.setdefault(span.content.key, []).append(span)
    done: set[str] = set()
    for keys in batched((key for key in sorted(found.touched) if key not in done), FACTS_AT_ONCE):
        pasts = await _surroundings(vault, set(keys), found, backdrop)
        new = await asyncio.to_thread(rewritten, pasts, backdrop, found.doomed)
        await vault.rewrite(pasts, new)
        done |= pasts.keys()


async def _surroundings(vault: Vault, keys: set[str], found: Survey, backdrop: Backdrop) -> dict[str, Past]:
    """These facts, and all that any of them ever shared, or could come to share, a link or a timeline with."""
    pasts: dict[str, Past] = {}
    seen: set[Link] = set()
    while keys:
        more = {key: past for page in batched(keys, PAGE) for key, past in (await vault.pasts(page)).items()}
        pasts |= more
        links = set(_possible_links(more, found)) - seen
        seen |= links
        sources = {source for past in more.values() for row in past.statements if (source := row.content[0].source)}
        backdrop.source_dates |= await vault.source_dates(sources - backdrop.source_dates.keys())
        backdrop.predicates |= await vault.predicates({link.predicate for link in links} - backdrop.predicates.keys())
        ever = {key: widest(key, backdrop) for key in {link.predicate for link in links}}
        subjects = {(each.predicate, each.subject) for each in links if ever[each.predicate].functional}
        objects = {(e.predicate, e.object) for e in links if e.object and ever[e.predicate].inverse_functional}
        keys = await vault.keys(links=links, subjects=subjects, objects=objects) - pasts.keys()
    return pasts


def _possible_links(pasts: Mapping[str, Past], found: Survey) -> Iterator[Link]:
    for past in pasts.values():
        said = [row.content.statement for row in past.statements]
        links = {each.words.thing.link for each in said if isinstance(each, Assertion)}
        ends = {(link.object, link.value) for link in links}
        for parts in (each.parts for each in said if isinstance(each, Amendment)):
            if "object" in parts or "value" in parts:
                ends.add((parts.get("object"), parts.get("value")))
        for (subject, predicate), (other, value) in product({link[:2] for link in links}, ends):
            for one, two in product(found.family(subject), found.family(other) if other else [None]):
                yield Link(one, predicate, two, value)


async def _mentions(vault: Vault, found: Survey) -> list[tuple[Erasable, str]]:
    names = Mentions()
    names.add_phrases(found.names)
    listed: dict[tuple[Erasable, str], None] = {}
    for kind in (ENTITY, STATEMENT, SOURCE) if names.phrases else ():
        async for row in vault.remains(kind, names.phrases):
            thing, texts = _own_texts(kind, row)
            if any(map(names.in_text, texts)):
                listed[thing] = None
                if len(listed) == MAX_MENTIONS:
                    return list(listed)
    return list(listed)


def _own_texts(kind: Kind, row: Row) -> tuple[tuple[Erasable, str], list[str | None]]:
    if kind is SOURCE:
        return (Erasable.SOURCE, row["key"]), [row.get(name) for name in ("title", "uri", "text")]
    if kind is ENTITY:
        entity = entity_in(row)
        return (Erasable.ENTITY, entity.key), [*(name.text for name in entity.names), *entity.aliases]
    quote, value, qualifiers = texts_of(statement_in(row))
    return (Erasable.FACT, row["fact"]), [quote, *value, *qualifiers]
