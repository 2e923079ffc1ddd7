"""Gathers what a file says of each entity."""

import sqlite3
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from erstwhile.domain.edits import KEEP, EntityUpsert
from erstwhile.domain.time import BEGINNING, parse_world_time
from erstwhile.transfer.importing.cells.tidy import folded
from erstwhile.transfer.importing.rows import listed

_RECENT = 20_000
_NAMED = 3


class Mention(NamedTuple):
    key: str
    name: str | None = None
    type: str | None = None
    alias: str | None = None
    named_from: str | None = None
    """The start of a row that is the entity's own, which dates its name."""
    since: int = BEGINNING
    """When the row that mentions it starts."""


class Entities:
    """An entity's own rows may rename it. Otherwise, where rows disagree, the one that starts last wins."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        db.execute(f"CREATE TABLE mentions ({', '.join(Mention._fields)})")
        self._recent: dict[tuple[str | None, ...], int] = {}
        self._disputed: list[str] = []
        self._renamed: list[str] = []
        self.count = 0

    def add(self, mention: Mention) -> None:
        said = mention[:5]
        self._recent[said] = max(mention.since, self._recent.pop(said, mention.since))
        if len(self._recent) >= _RECENT or len(mention.name or mention.alias or "") > 1_000:
            self._flush()

    def upserts(self, *, dated: bool) -> Iterator[EntityUpsert]:
        """In order of key. With `dated`, an entity's only name has the start of its row too."""
        self._flush()
        rows = map(Mention._make, self._db.execute("SELECT * FROM mentions ORDER BY key, since, rowid"))
        for key, mentions in groupby(rows, lambda mention: mention.key):
            self.count += 1
            yield from self._upserts_of(key, mentions, dated)

    def notes(self) -> Iterator[str]:
        if self._renamed:
            yield f"A name that changes with its row's start is a renaming, as for {listed(self._renamed)}."
        if self._disputed:
            yield f"Rows disagree on a name or type, as for {listed(self._disputed)}: that of the latest row was kept."
        self._db.create_function("folded", 1, folded, deterministic=True)
        query = "SELECT min(key), max(key) FROM mentions GROUP BY folded(key) HAVING min(key) <> max(key) LIMIT 1"
        if alike := self._db.execute(query).fetchone():
            yield f"Keys that differ only in case, width or a dot, such as {listed(alike)}, are different entities."

    def _upserts_of(self, key: str, mentions: Iterable[Mention], dated: bool) -> Iterator[EntityUpsert]:
        names: dict[str | None, str] = {}
        aliases: dict[str, None] = {}
        kind, is_disputed = None, False
        for each in mentions:
            is_disputed |= bool(each.type and kind not in (None, each.type))
            kind = each.type or kind
            if each.name:
                is_disputed |= names.get(each.named_from, each.name) != each.name
                names[each.named_from] = each.name
            if each.alias:
                aliases[each.alias] = None
        taken = [next(run) for _, run in groupby(names.items(), lambda named: named[1])]
        for keys, applies in ((self._disputed, is_disputed), (self._renamed, len(taken) > 1)):
            if applies and len(keys) < _NAMED:
                keys.append(key)
        for start, name in taken or [(None, "")]:
            since = parse_world_time(start) if start and (dated or len(taken) > 1) else None
            yield EntityUpsert(key, name or KEEP, since, kind or KEEP, list(aliases) or KEEP)

    def _flush(self) -> None:
        mentions = ((*said, since) for said, since in self._recent.items())
        self._db.executemany("INSERT INTO mentions VALUES (?, ?, ?, ?, ?, ?)", mentions)
        self._recent.clear()
