"""A page of a long list, from the index of its first sort: the cost follows the page, and not the list."""

from itertools import chain

from erstwhile.domain.typed.lists import in_order
from erstwhile.domain.typed.queries import KEY, NAME, Column, Comparison, Has, Origin, Sort
from erstwhile.domain.typed.rewriting import conjuncts
from erstwhile.service.typed.planning import Plan
from erstwhile.store.read.lens import Lens
from erstwhile.store.typed import list_reads
from erstwhile.store.typed.list_reads import Members, Row, Slice
from erstwhile.store.typed.sources import Range, narrowed_to, range_of, renamed

MOST_MERGED = 1_000
"""Where several lists are merged here, every skipped row leaves Neo4j. Past so many, it is quicker to sort there."""


async def walked(lens: Lens, plan: Plan, slice: Slice) -> list[Row] | None:
    """None if there is no such index, or if the page reaches the rows that have no value, which are in none."""
    path, descending = slice.order[0] if slice.order else Sort((KEY,))
    if len(path) != 1 or not _has_index(column := path[0]):
        return None
    if slice.skip > MOST_MERGED and not _is_one_list(plan, column):
        return None
    after, before = (
        place and (place.key if column == KEY else place.ranks[0]) for place in (slice.after, slice.before)
    )
    tests = [each.test for each in conjuncts(plan.where) if isinstance(each, Has) and each.column == column]
    ends_in_nulls = column != KEY and not tests and before is None
    if ends_in_nulls and (slice.backward or (slice.after and after is None)):
        return None
    test = next((test for test in tests if isinstance(test, Comparison)), Comparison())
    ranks = ("", None) if column == KEY else range_of(column, test)
    ranks = narrowed_to(ranks, before, after) if descending else narrowed_to(ranks, after, before)
    rows = await _rows(lens, plan, column, ranks, slice)
    return None if ends_in_nulls and (len(rows) < slice.limit or rows[-1].place.ranks[0] is None) else rows


async def _rows(lens: Lens, plan: Plan, column: Column, ranks: Range, slice: Slice) -> list[Row]:
    if _is_one_list(plan, column):
        [rows] = await list_reads.walked_rows(lens, plan.types, plan.where, ranks, slice)
        return rows
    # Keys and names are indexed by type, and a name that has changed is not in the index at all.
    unskipped = slice._replace(skip=0, limit=slice.skip + slice.limit)
    lists = await list_reads.walked_rows(lens, plan.types, plan.where, ranks, unskipped)
    if column == NAME:
        lists += await list_reads.sorted_rows(lens, Members(plan.types, plan.where, [renamed(plan.types)]), unskipped)
    position = in_order(slice.order)
    rows = sorted(chain.from_iterable(lists), key=lambda row: position(row.place), reverse=slice.backward)
    return rows[slice.skip : unskipped.limit]


def _is_one_list(plan: Plan, column: Column) -> bool:
    return column.origin is Origin.FACTS or (column == KEY and len(plan.types) == 1)


def _has_index(column: Column) -> bool:
    return not column.is_list and not column.is_inverse
