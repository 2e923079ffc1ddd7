"""Tells the fields among the columns that no flag has named."""

from collections.abc import Callable, Iterable

from erstwhile.transfer.importing.advice import Advised
from erstwhile.transfer.importing.meaning.layout import Layout
from erstwhile.transfer.importing.meaning.names import (
    BOOKKEEPING,
    BOUNDS,
    FIELD_ALSO_NAMED,
    FIELD_NAMED,
    HISTORY_PAIRS,
    field_of,
    plain_name,
)
from erstwhile.transfer.importing.rows import BadFile

Filled = Callable[[int], Iterable[str]]
"""The text of a column's cells that are not empty."""

# In a wide table, any other name is more likely to be a predicate's.
_WIDE_FIELDS = ("subject", "subject_name", "subject_type", *BOUNDS)


def recognise(layout: Layout, free: dict[int, str], filled: Filled | None) -> None:
    """Moves the columns that it knows from `free`, which has their plain names, to the layout."""
    _take_history(layout, free)
    present = set(free.values())
    meant = {field_of(name) for name in present} | {*layout.fields, *layout.constants}
    # A map that names predicates is of a wide table, whose "property" or "relationship" is one more of them.
    names_predicates = any(each.predicate != "value" for each in layout.predicates)
    has_other_end = bool(meant & {"object", "value"}) or bool(layout.predicates) or {"from", "to"} <= present
    is_edge_list = "subject" not in meant and {"source", "target"} <= present
    has_predicate = "predicate" in (*layout.fields, *layout.constants, *present)
    is_wide = not has_predicate and (names_predicates or not (is_edge_list or ("predicate" in meant and has_other_end)))
    if is_wide:
        for named in (FIELD_NAMED, FIELD_ALSO_NAMED):
            _take(layout, free, {name: means for name, means in named.items() if means in _WIDE_FIELDS and name[1:]})
        _take(layout, free, {"name": "subject_name", "type": "subject_type"})
    else:
        if is_edge_list:
            _take(layout, free, {"source": "subject", "sourcename": "subject_name", "sourcetype": "subject_type"})
        elif not meant & {"subject", "object"}:
            _take(layout, free, {"from": "subject", "to": "object"})
        _take(layout, free, FIELD_NAMED)
        _take(layout, free, FIELD_ALSO_NAMED)
        if is_edge_list and "predicate" not in layout.fields and (filled or "predicate" not in layout.constants):
            _take_edge_label(layout, free, filled)
        if present & {"validat", "invalidat", "expiredat"}:  # Graphiti's names.
            _take(layout, free, {"createdat": "occurred_at", "fact": "quote"})
    _take(layout, free, {"key": "subject"})
    _take(layout, free, {"id": "subject"})


def _take(layout: Layout, free: dict[int, str], named: dict[str, str]) -> None:
    settled = set(layout.fields)
    for place, name in list(free.items()):
        if name in named and named[name] not in settled:
            layout.claim(named[name], place)
            del free[place]


def _take_history(layout: Layout, free: dict[int, str]) -> None:
    names = set(map(plain_name, layout.columns))
    if pairs := [pair for pair in HISTORY_PAIRS if names.issuperset(pair)]:
        rivals = [*pairs, tuple(map(plain_name, BOUNDS))]
        _take(layout, free, {name: bound for pair in rivals for name, bound in zip(pair, BOUNDS, strict=True)})
        for place in [place for place, name in free.items() if name in BOOKKEEPING]:
            layout.ignored.append(place)
            del free[place]


def _take_edge_label(layout: Layout, free: dict[int, str], filled: Filled | None) -> None:
    """Gephi writes a Label column even if no edge has one, and its Type says whether an edge has a direction."""
    places, why = {name: place for place, name in free.items()}, ""
    if "label" in places and (filled is None or any(filled(places["label"]))):
        _take(layout, free, {"label": "predicate"})
    elif "type" in places:
        if filled is None or any(text.lower() not in ("directed", "undirected") for text in filled(places["type"])):
            _take(layout, free, {"type": "predicate"})
        else:
            why = ' Its "Type" holds only Directed or Undirected, which says whether an edge has a direction.'
    if "predicate" not in (*layout.fields, *layout.constants):
        advice = "Say what the edges mean, as in --set predicate=knows, or name their column: --map COLUMN=predicate."
        raise BadFile(Advised.of(f"No column of this list of edges is the predicate.{why}", "set", advice))
