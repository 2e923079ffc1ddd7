"""Keys such as 101.0, which is how a data frame saves a column of whole numbers that has a gap in it."""

import re
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import suppress

from erstwhile.domain.checks import is_key
from erstwhile.domain.errors import BadInput, quoted
from erstwhile.domain.values import ValueType
from erstwhile.service.streams import batched
from erstwhile.transfer.importing.files.table import Table
from erstwhile.transfer.importing.known import Known
from erstwhile.transfer.importing.meaning.layout import Layout
from erstwhile.transfer.importing.meaning.reading import Cursor

_WHOLE = re.compile(r"-?[0-9]+\.0")


def settle_decimal_keys(
    table: Table, layout: Layout, row: Cursor, known: Known, db: sqlite3.Connection, tick: Callable[[], None]
) -> Iterator[str]:
    """Marks in the layout the columns whose ".0" is to go, and yields a note on each that has such keys."""
    places = {layout.fields[end] for end in ("subject", "object") if end in layout.fields}
    places |= {
        each.place
        for each in layout.predicates
        if (each.kind or known.declared_type(each.predicate)) is ValueType.ENTITY
    }

    def written(place: int) -> Iterator[str]:
        for each in table.rows:
            tick()
            row.move_to(each)
            raw = None if each.fault else row.raw(place)
            for item in raw if isinstance(raw, list) else [raw]:
                with suppress(BadInput):  # It is reported with its row.
                    yield from filter(None, [row.tidier.text(item)])

    def keys(place: int, *, dropping: str = "") -> Iterator[str]:
        return (layout.prefixes.get(place, "") + text.removesuffix(dropping) for text in written(place))

    def is_any_known(place: int, found: Iterator[str]) -> bool:
        elsewhere = "SELECT 1 FROM keys WHERE key = ? AND place <> ?"
        return any(
            any(db.execute(elsewhere, (key, place)).fetchone() for key in some) or known.has_any_entity(set(some))
            for some in batched(found, 2_000)
        )

    suspects = [place for place in sorted(places) if all(map(_WHOLE.fullmatch, written(place))) and any(written(place))]
    db.execute("CREATE TABLE keys (key, place, PRIMARY KEY (key, place)) WITHOUT ROWID")
    for place in places if suspects else ():
        db.executemany(
            "INSERT OR IGNORE INTO keys VALUES (?, ?)", ((key, place) for key in filter(is_key, keys(place)))
        )
    for place in suspects:
        column, example = quoted(layout.name(place)), next(written(place))
        if is_any_known(place, keys(place, dropping=".0")) and not is_any_known(place, keys(place)):
            layout.decimal_keys.add(place)
            yield f'The ".0" was dropped from the keys in {column}: {example} is {example.removesuffix(".0")}.'
        else:
            yield f"The keys in {column}, such as {example}, look like whole numbers saved as decimals, and stay so."
