"""The text that the full-text indexes hold, derived from a row when it is written.

`search` is a list of phrases: a name, a title, a text. Each word starts with a tag for its workspace and its
kind of row, so Lucene keeps every workspace's words apart, and a search reads no others. Lucene only splits at spaces.
"""

from functools import lru_cache
from hashlib import blake2b

from erstwhile.domain.search.wordlist import words_in
from erstwhile.domain.time import BEGINNING, FOREVER
from erstwhile.store.format import rows

PROPERTIES = ("search", "search_from", "search_until")


@lru_cache(maxsize=1024)
def tag(workspace: str, part: str) -> str:
    """Of one length, so that it bears on no score. Two that collide cost time, and nothing else."""
    return blake2b(f"{workspace} {part}".encode(), digest_size=3).hexdigest()


def add_search_text(part: str, row: rows.Row) -> None:
    """`part` is the row's list in a Batch."""
    match part:
        case "entities":
            texts = _names(row)
        case "sources":
            texts = [row.get("title"), row.get("text")]
        case "statements" if row.get("quote") and row["evidence"]:
            texts = [row["quote"]]
        case "facts" if "value" in row and row["terms"][-1].startswith("s"):
            texts = [row["value"]]
        case _:
            return
    mark = f" {tag(row['workspace'], part)}"
    phrases = [f"{mark}{mark.join(words)} " if text and (words := words_in(text)) else "" for text in texts]
    if any(phrases):
        row["search"] = phrases


def _names(row: rows.Row) -> list[str | None]:
    """Names, then aliases. An entity that was renamed also gets the span in which each name held."""
    entity = rows.entity_in(row)
    if len(entity.names) > 1:
        renamings = [name.start for name in entity.names[1:]]
        row["search_from"], row["search_until"] = [BEGINNING, *renamings], [*renamings, FOREVER]
    return [*([name.text for name in entity.names] or [entity.key]), *entity.aliases]
