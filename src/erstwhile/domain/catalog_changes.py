"""What a change did to an entity, a source or a predicate, in words: a phrase for each part that differs."""

from erstwhile.domain.entities import Entity, Name
from erstwhile.domain.predicates import Predicate
from erstwhile.domain.sources import Source
from erstwhile.domain.time import format_instant

SHOWN = 80
_LEAD_IN = 20


def of_entity(old: Entity, new: Entity) -> list[str]:
    return [
        *_of_names(old.names, new.names),
        *_part("type", old.type, new.type),
        *_part("aliases", ", ".join(old.aliases) or None, ", ".join(new.aliases) or None),
    ]


def of_source(old: Source, new: Source) -> list[str]:
    was, date = (None if each.occurred_at is None else format_instant(each.occurred_at) for each in (old, new))
    return [
        *_part("title", old.title, new.title),
        *_part("uri", old.uri, new.uri),
        *_part("date", was, date),
        *_part("thread", old.thread, new.thread),
        *_part("text", old.text, new.text),
    ]


def of_predicate(old: Predicate, new: Predicate) -> list[str]:
    rules = {
        "one object or value for each subject": (old.functional, new.functional),
        "one subject for each object": (old.inverse_functional, new.inverse_functional),
        "one fact for each pair": (old.one_per_pair, new.one_per_pair),
        "timeless": (old.timeless, new.timeless),
    }
    told = [f"{'now' if holds else 'no longer'} {rule}" for rule, (held, holds) in rules.items() if held != holds]
    told += _part("value type", old.value_type, new.value_type)
    return [*told, *_part("restriction", old.restricted_to, new.restricted_to)]


def _of_names(old: tuple[Name, ...], new: tuple[Name, ...]) -> list[str]:
    was, kept = {name.start: name.text for name in old}, {name.start for name in new}
    told = []
    for earlier, name in zip((None, *new), new, strict=False):
        part = f"name taken on {name.since.text}" if name.since else "name" if len(new) == 1 else "first name"
        if name.since and name.start not in was and earlier:
            told.append(f"renamed from {_shown(earlier.text)} to {_shown(name.text)} on {name.since.text}")
        else:
            told += _part(part, was.get(name.start), name.text, "corrected")
    return [*told, *(phrase for name in old if name.start not in kept for phrase in _part("name", name.text, None))]


def _part(name: str, old: str | None, new: str | None, verb: str = "changed") -> list[str]:
    if old == new:
        return []
    if old is None or new is None:
        return [f"{name} set to {_shown(new)}" if old is None else f"{name} {_shown(old)} removed"]
    # Of two long texts, show where they part.
    alike = next((index for index, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), min(len(old), len(new)))
    start = max(0, alike - _LEAD_IN) if max(len(old), len(new)) > SHOWN else 0
    return [f"{name} {verb} from {_shown(old, start)} to {_shown(new, start)}"]


def _shown(text: str | None, start: int = 0) -> str:
    if text is None:
        return "nothing"
    excerpt = " ".join(text[start : start + SHOWN].split())
    return f'"{"…" if start else ""}{excerpt}{"…" if len(text) > start + SHOWN else ""}"'
