"""Gives the facts and entities of format 1 the properties that typed queries go by."""

from collections.abc import Callable
from contextlib import suppress

from erstwhile.domain.values import decoded
from erstwhile.store.database import Database
from erstwhile.store.format import kinds, rows, terms
from erstwhile.store.format.rows import Row
from erstwhile.store.migrations.work import Work, each_page
from erstwhile.store.queries import query


def _adding(kind: kinds.Kind, properties: Callable[[Row], Row], having: str | None = None) -> Work:
    async def add(database: Database, workspace: str, page: list[Row]) -> None:
        wanted = []
        for row in page:
            with suppress(ValueError, LookupError, TypeError):  # A damaged row is for `check`, and stops no upgrade.
                if added := properties(row):
                    wanted.append([row["key"], row["recorded_at"], added])
        await database.run_on_leader(query("migrations/002_add_terms", kind=kind), workspace=workspace, rows=wanted)

    return each_page(kind, add, having)


def _of_fact(row: Row) -> Row:
    value = rows.version_in(row).value
    return terms.of_value(decoded(value)) if value else {}


add_to_facts = _adding(kinds.FACT, _of_fact, having="value")
add_to_entities = _adding(kinds.ENTITY, lambda row: terms.of_entity(rows.entity_in(row)))
