"""What the full-text indexes hold, derived from rows as they are written.

`search` is a list of phrases: a name, a value, a passage. Each token starts with a tag for its workspace and its
kind of row, so Lucene keeps every workspace's words apart, and a search reads no others. Lucene only splits at spaces.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from hashlib import blake2b
from typing import Any

from erstwhile.domain.ids import id_floor, make_id, stamp_of
from erstwhile.domain.search.passages import cut
from erstwhile.domain.search.ranking import LOTS, lot
from erstwhile.domain.search.words import key_token, tokens_in, whole_key_token
from erstwhile.domain.time import BEGINNING, FOREVER
from erstwhile.store.format import rows
from erstwhile.store.format.kinds import ENTITY, FACT, PASSAGE, SOURCE, STATEMENT, Kind
from erstwhile.store.format.rows import Row

PROPERTIES = ("search", "search_from", "search_until")
INDEXED = (ENTITY, FACT, STATEMENT, SOURCE)
"""The kinds of row that have words. Those of a source are in its passages."""
WORDS_IN = {FACT: "value", STATEMENT: "quote"}
"""A row of these kinds has no words without that property."""
LOT_BITS = {2**bit: f"_{bit}" for bit in range((LOTS - 1).bit_length())}
"""A passage's lot is spelt in these tokens, for Lucene to add up."""
_HEADING, _AT_ONCE = 200, 2_000


@lru_cache(maxsize=1024)
def tag(workspace: str, kind: Kind) -> str:
    """Of one length, so that it bears on no score. Two that collide cost time, and nothing else."""
    return blake2b(f"{workspace} {kind.part}".encode(), digest_size=3).hexdigest()


def searchable(parts: Mapping[str, list[Any]], language: str) -> dict[str, list[Any]]:
    """The lists of a Batch with their words. A source's passages are opened and closed with it."""
    for kind in (ENTITY, FACT, STATEMENT):
        for row in parts.get(kind.part, ()):
            _add_phrases(kind, row, language)
    passages = {
        PASSAGE.part: [each for row in parts.get(SOURCE.part, ()) for each in _passages(row, language)],
        f"closed_{PASSAGE.part}": parts.get(f"closed_{SOURCE.part}", []),
    }
    return {**parts, **{part: listed for part, listed in passages.items() if listed}}


def in_pages(passages: list[Row]) -> list[list[Row]]:
    """A few sources may have more than one statement should write."""
    return [passages[start : start + _AT_ONCE] for start in range(0, len(passages), _AT_ONCE)]


def _add_phrases(kind: Kind, row: Row, language: str) -> None:
    if kind == ENTITY:
        tokens = [tokens_in(name or "", language) for name in _names(row)]
        tokens.append([key_token(row["key"]), whole_key_token(row["key"])])
    elif kind == STATEMENT and row.get("quote") and row["evidence"]:
        tokens = [tokens_in(row["quote"], language)]
    elif kind == FACT and isinstance(row.get("value"), str) and (rows.version_in(row).value or "").startswith('"'):
        tokens = [tokens_in(row["value"], language)]
    else:
        return
    row["search"] = [_phrase(row, kind, each) for each in tokens]


def _names(row: Row) -> list[str | None]:
    """Names, then aliases. An entity that was renamed also gets the span in which each name held."""
    entity = rows.entity_in(row)
    if len(entity.names) > 1:
        renamings = [name.start for name in entity.names[1:]]
        row["search_from"], row["search_until"] = [BEGINNING, *renamings], [*renamings, FOREVER]
    return [*([name.text for name in entity.names] or [entity.key]), *entity.aliases]


def spans_of(source: Row) -> list[tuple[int, int]]:
    """Those of its passages. A source with only a title has one, which is empty."""
    return list(cut(source.get("text") or "")) or ([(0, 0)] if source.get("title") else [])


def _passages(source: Row, language: str) -> Iterator[Row]:
    """Each is read under the title."""
    key, title, text = source["key"], source.get("title") or "", source.get("text") or ""
    spans = spans_of(source)
    shared = {name: source.get(name) for name in ("workspace", "key", "occurred_at", "recorded_at", "invalidated_at")}
    line, turn = _line(source) if source.get("thread") or spans[1:] else (None, "")
    for index, (start, end) in enumerate(spans):
        chance = blake2b(f"{start} {key}".encode(), digest_size=8).hexdigest()
        # One character more, for the pair that a cut through unspaced text would part.
        words = f"{title[: _HEADING if index else None]} {text[start : end + 1]}"
        phrase = _phrase(source, PASSAGE, tokens_in(words, language))
        drawn = lot(len(phrase), int(chance, 16))
        yield shared | {
            "id": id_floor(source["recorded_at"]) + chance,
            "start": start,
            "heading": title[:_HEADING] or None,
            "text": text[start:end],
            "digest": blake2b(f"{title[:_HEADING]}\n{text[start:end]}".encode(), digest_size=12).hexdigest(),
            "is_first": index == 0,
            "is_last": index == len(spans) - 1,
            "line": line,
            "place": line and f"{turn}{start:06x}",
            "search": [phrase, _phrase(source, PASSAGE, [token for bit, token in LOT_BITS.items() if drawn & bit])],
        }


def _line(source: Row) -> tuple[str, str]:
    """What its passages are neighbours in, and its place there as text that sorts in order."""
    if not source.get("thread"):
        return f"source {source['key']}", ""
    written = source.get("first_written") or make_id(source["recorded_at"])
    date = stamp_of(written) if source.get("occurred_at") is None else source["occurred_at"]
    return f"thread {source['thread']}", f"{date - BEGINNING:013x}{written}{source['key']} "


def _phrase(row: Row, kind: Kind, tokens: Iterable[str]) -> str:
    mark = tag(row["workspace"], kind)
    return "".join(f" {mark}{token}" for token in tokens) + " "
