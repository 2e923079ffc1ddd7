"""Results in words, for the command line and the MCP tools. A user's text always stays on its own line."""

import re
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from erstwhile.client.models import (
    Change,
    Entity,
    EntityRef,
    Evidence,
    Fact,
    Path,
    Proposal,
    ProposedChange,
    SearchHit,
    SourceRef,
    WriteResult,
)
from erstwhile.client.wire import dumps, instant_text
from erstwhile.domain.quotes import NOT_FOUND
from erstwhile.domain.time import NOW, parse_instant, parse_record_time

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


def one_line(text: str, limit: int | None = None) -> str:
    """The text with its control characters spelt out, and cut at `limit`."""
    shown = _CONTROL.sub(lambda found: found[0].encode("unicode_escape").decode(), text)
    return shown if limit is None or len(shown) <= limit else f"{shown[: limit - 1]}…"


def plain_message(message: str, spelling: Mapping[str, str]) -> str:
    """An API error for someone who wrote no GraphQL, with the API's names as they would write them."""

    def blame(found: re.Match[str]) -> str:
        name = re.findall(r"[A-Za-z]+", found[1] + (found[2] or ""))[-1]
        return f"{spelling.get(name, name)}: "

    def respell(found: re.Match[str]) -> str:
        return spelling.get(found[0].strip("`"), found[0])

    message = re.sub(r"Variable '\$(\w+)' has invalid value(?: at (\S+))?: ", blame, message)
    # What stands in double quotes is the user's own text, and is matched only to be passed over.
    return one_line(re.sub(r'"[^"]*"|`\w+`|\b[a-z]+[A-Z]\w*', respell, message), 2_000)


def name_of(entity: EntityRef) -> str:
    return one_line(entity.name or entity.key, 120)


def describe_entity(entity: EntityRef) -> str:
    """Such as `Ada Lovelace (key ada, person)`."""
    notes = [f"key {one_line(entity.key)}"] if entity.name not in (None, entity.key) else []
    if isinstance(entity, Entity) and entity.type:
        notes.append(one_line(entity.type, 60))
    return f"{name_of(entity)} ({', '.join(notes)})" if notes else name_of(entity)


def describe_entity_fully(entity: Entity) -> str:
    aliases = f", also called {one_line(', '.join(entity.aliases), 200)}" if entity.aliases else ""
    former = ", ".join(f"{each.name} (until {each.valid_until})" for each in reversed(entity.former_names))
    return describe_entity(entity) + aliases + (former and f", formerly {one_line(former, 200)}")


def describe_value(value: Any, limit: int) -> str:
    """As JSON, so that the number 7 and the text "7" look different. A number is never cut."""
    return one_line(dumps(value), limit if isinstance(value, str | list | dict) else None)


def describe_object(fact: Fact, limit: int = 300) -> str:
    """The object or the value, with any qualifiers."""
    shown = name_of(fact.object) if fact.object else describe_value(fact.value, limit)
    return f"{shown} {describe_value(fact.qualifiers, limit)}" if fact.qualifiers else shown


def describe_interval(fact: Fact) -> str:
    if fact.valid_from:
        start = f"from {fact.valid_from}"
    elif fact.holds_from:
        start = f"start unknown (first stated {fact.holds_from[:10]})"
    elif fact.end_kind == "OPEN":
        return "at all times"
    else:
        start = "start unknown"
    if fact.valid_until:
        return f"{start} until {fact.valid_until}"
    if fact.end_kind == "OPEN":
        return f"{start}, no end recorded"
    return f"{start}, ended at an unknown date" + (f" by {fact.holds_until[:10]}" if fact.holds_until else "")


def describe_fact(fact: Fact) -> str:
    triple = f"{name_of(fact.subject)} {one_line(fact.predicate)} {describe_object(fact)}"
    doubt = f", confidence {fact.confidence:g}" if fact.confidence not in (None, 1) else ""
    return f"{triple}, {describe_interval(fact)}{doubt} [fact {fact.key}]"


def describe_source(source: SourceRef) -> str:
    key = one_line(source.key)
    return f"{describe_value(source.title, 120)} (key {key})" if source.title not in (None, source.key) else key


def describe_quote(quote: str, not_found: bool = False) -> str:
    return f"quote {describe_value(quote, 200)}" + (f" ({NOT_FOUND})" if not_found else "")


def describe_evidence(evidence: Evidence) -> str | None:
    """None if there is nothing to tell."""
    parts = [
        evidence.source and f"source {describe_source(evidence.source)}",
        evidence.occurred_at and f"occurred {instant_text(evidence.occurred_at)}",
        evidence.quote and describe_quote(evidence.quote, evidence.quote_not_found),
    ]
    told = ", ".join(part for part in parts if part)
    return f"{evidence.kind.lower()}: {told}" if told else None


def describe_change(change: Change, as_of: str) -> str:
    """The server's summary, naming `asOf` as the reader must write it."""
    before = instant_text(change.just_before)
    head, found, tail = one_line(change.summary).rpartition("asOf")
    line = f"{head}{as_of}{tail}" if found and before in tail else head + found + tail
    notes = [
        change.occurred_at and f"occurred {instant_text(change.occurred_at)}",
        change.actor and f"by {one_line(change.actor, 60)}",
        change.accepted_by and f"accepted by {one_line(change.accepted_by, 60)}",
        change.reason and f"reason: {one_line(change.reason, 200)}",
    ]
    return line + "".join(f"; {note}" for note in notes if note)


def describe_proposed_change(change: ProposedChange) -> str:
    notes = [
        change.occurred_at and f"occurred {instant_text(change.occurred_at)}",
        change.source and change.predicate and f"source {one_line(change.source)}",
        change.quote and describe_quote(change.quote),
    ]
    return one_line(change.summary) + "".join(f"; {note}" for note in notes if note)


def describe_proposal(proposal: Proposal) -> list[str]:
    notes = [
        f"{proposal.status.lower()}{', and stale' if proposal.stale else ''}",
        proposal.decided_by and f"decided by {one_line(proposal.decided_by, 60)}",
        proposal.decision_reason and f"because: {one_line(proposal.decision_reason, 200)}",
    ]
    lines = [
        f"Proposal {proposal.key} by {one_line(proposal.proposed_by or '?', 60)}: {'; '.join(filter(None, notes))}"
    ]
    lines += [f"  {describe_proposed_change(change)}" for change in proposal.changes]
    if proposal.change_count > len(proposal.changes):
        lines.append(f"  These are the first {len(proposal.changes)} of {proposal.change_count} changes.")
    return lines


def describe_path(path: Path) -> list[str]:
    held = " ".join(filter(None, [path.valid_from and f"from {path.valid_from}", _until(path.valid_until)]))
    chain = " > ".join(map(name_of, path.entities))
    return [f"{chain}, all true together {held or 'at all times'}", *(f"  {describe_fact(f)}" for f in path.facts)]


def describe_hit(hit: SearchHit) -> tuple[str, str]:
    """What kind of thing was found, and the thing."""
    if hit.fact:
        kind, found = "fact", describe_fact(hit.fact)
    elif hit.entity:
        kind, found = "entity", describe_entity_fully(hit.entity)
    else:
        kind, found = "source", describe_source(hit.source) if hit.source else ""
    if hit.occurred_at:
        found += f", occurred {instant_text(hit.occurred_at)}"
    if hit.snippet and one_line(hit.snippet) not in found:
        found += f": {describe_value(hit.snippet, 240)}"
    return kind, found


def describe_filter(predicate: str | None, about: Sequence[EntityRef]) -> str:
    """What follows "facts" or "changes" in a sentence."""
    which = f" with predicate {one_line(predicate, 80)}" if predicate else ""
    return which + "".join(f" about {describe_entity(entity)}" for entity in about)


def describe_period(since: str | None, until: str | None) -> str:
    bounds = (f" since {since}" if since else "") + (f" until {until}" if until else "")
    return bounds and f" recorded{bounds}"


def describe_view(at: str | None, as_of: str | None) -> str:
    world = "at any time" if at in (None, "any") else "at present" if at == "now" else f"at {at}"
    return f"{world}, as on record {'now' if as_of in (None, 'now') else f'at {as_of}'}"


def describe_write(result: WriteResult, as_of: str) -> list[str]:
    """What a commit did: the one place where its payload becomes words."""
    standing = [describe_fact(fact) for fact in result.facts]
    if result.commit is None and (proposal := result.proposal):
        waits = ["Not recorded yet: it waits for a writer to accept it."] if proposal.status == "PENDING" else []
        return [*waits, *describe_proposal(proposal)]
    if result.commit is None:
        return ["Nothing changed: the record already says so.", *standing]
    commit = result.commit
    lines = ["Dry run: nothing was written. It would be:" if result.dry_run else "Recorded:"]
    lines += [describe_change(change, as_of) for change in commit.changes]
    if (commit.change_count or 0) > len(commit.changes):
        lines.append(f"These are the first {len(commit.changes)} of {commit.change_count} changes.")
    return lines if result.dry_run else lines + [f"On record: {line}" for line in standing]


def too_early(as_of: str | None, starts: Sequence[tuple[str, datetime | None]]) -> str | None:
    """Says so if one of these records ("The record", its start) starts later than `as_of`."""
    time = parse_record_time(as_of or NOW.text)
    for whose, start in starts:
        if start is None:
            return f"{whose} is empty: nothing has been written yet."
        if time != NOW and time.end <= parse_instant(stamp := instant_text(start)):
            return f"{whose} starts at {stamp}, later than {as_of}."
    return None


def _until(time: str | None) -> str | None:
    return time and f"until {time}"
