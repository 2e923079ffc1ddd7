"""CSV and JSON Lines: rows that `erstwhile import` reads back as the same facts."""

import csv
import io
from collections.abc import AsyncIterator, Iterator, Mapping
from typing import Any

import orjson

from erstwhile.domain.entities import Entity
from erstwhile.domain.facts import Version
from erstwhile.store.read import catalog_reads, export_reads
from erstwhile.store.read.export_reads import Citation
from erstwhile.store.read.lens import Lens
from erstwhile.transfer.exporting.properties import fact_properties, restated, value_text, value_type
from erstwhile.transfer.importing.cells.tidy import GUARDED

COLUMNS = (
    *("subject", "subject_name", "subject_type", "predicate", "object", "object_name", "object_type"),
    *("value", "value_type", "valid_from", "valid_until", "end_unknown", "timeless", "qualifiers", "confidence"),
    *("occurred_at", "source", "quote", "fact_key", "end_kind", "holds_from", "holds_until", "recorded_at"),
)
_FORMULA_STARTS = tuple(each[1:] for each in GUARDED)

_Row = dict[str, Any]


async def as_csv(lens: Lens) -> AsyncIterator[str]:
    yield f"{','.join(COLUMNS)}\r\n"
    async for page in _pages(lens):
        text = io.StringIO()
        csv.writer(text).writerows(map(_cells, page))
        yield text.getvalue()


async def as_json_lines(lens: Lens) -> AsyncIterator[str]:
    async for page in _pages(lens):
        yield "".join(map(_json_line, page))


async def _pages(lens: Lens) -> AsyncIterator[list[_Row]]:
    async for facts in export_reads.fact_pages(lens):
        things = [version.fact.thing for version, _ in facts]
        entities = await catalog_reads.entities(lens, {key for t in things for key in (t.subject, t.object) if key})
        yield [row for version, cited in facts for row in _fact_rows(version, cited, entities, lens)]
    async for page in export_reads.entity_pages(lens):
        yield [_end("subject", entity, lens) for entity in await export_reads.unlinked(lens, page)]


def _end(end: str, entity: Entity, lens: Lens) -> _Row:
    return {end: entity.key, f"{end}_name": entity.name_at(lens.at), f"{end}_type": entity.type}


def _fact_rows(version: Version, cited: Citation, entities: Mapping[str, Entity], lens: Lens) -> Iterator[_Row]:
    subject, predicate, other, value, _ = version.fact.thing
    row = fact_properties(version, cited) | _end("subject", entities[subject], lens)
    row |= {"predicate": predicate, "value": value, "value_type": value_type(value), "fact_key": version.key}
    if other:
        row |= _end("object", entities[other], lens)
    return restated(row)


def _cells(row: _Row) -> list[Any]:
    cells = []
    for column in COLUMNS:
        cell = row.get(column)
        if cell is True:
            cell = "true"
        elif column == "value" and cell is not None:
            cell = _guarded(value_text(cell)) if cell[0] == '"' else cell
        elif isinstance(cell, str):
            cell = _guarded(cell)
        cells.append(cell)
    return cells


def _guarded(text: str) -> str:
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text


def _json_line(row: _Row) -> str:
    whole = {column: row.get(column) for column in COLUMNS}
    for column in ("value", "qualifiers"):  # JSON already, with every digit.
        if text := whole[column]:
            whole[column] = orjson.Fragment(text)
    return orjson.dumps(whole, option=orjson.OPT_APPEND_NEWLINE).decode()
