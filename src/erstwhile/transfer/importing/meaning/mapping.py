"""Finds a table's layout: from --map and --set, and then from the names of its columns."""

import re
from collections.abc import Container, Iterable
from contextlib import suppress

from erstwhile.domain.errors import quoted
from erstwhile.domain.values import ValueType
from erstwhile.transfer.importing.advice import Advised, said
from erstwhile.transfer.importing.meaning.layout import Layout, PredicateColumn
from erstwhile.transfer.importing.meaning.names import (
    BOUNDS,
    ERROR_COLUMN,
    FIELD_NAMED,
    FIELDS,
    field_of,
    plain_name,
    predicate_key,
    qualifier_name,
)
from erstwhile.transfer.importing.meaning.recognising import Filled, recognise
from erstwhile.transfer.importing.options import ImportOptions
from erstwhile.transfer.importing.rows import BadFile, listed

SAY_WHAT_HELD = "Say what held between them, as in --set predicate=member_of --set object=KEY."

_KINDS = "|".join(ValueType)
_PREDICATE = re.compile(rf"(?P<key>.*?)(?::(?P<kind>{_KINDS})(?::(?P<type>.+))?)?", re.IGNORECASE | re.DOTALL)


class _NotTheHeader(BadFile):
    pass


def could_be_header(cells: list[str], options: ImportOptions) -> bool:
    if "subject" in _constants(options.set) and not options.map and not any(map(field_of, cells)):
        return False
    try:
        find_layout(cells, options)
    except BadFile as fault:
        return not isinstance(fault, _NotTheHeader)
    return True


def has_subject(columns: list[str], options: ImportOptions) -> bool:
    layout = Layout(columns)
    try:
        keyed = [entry for entry in options.map if "subject" in map(plain_name, re.split("[=:]", entry))]
        recognise(layout, _apply_map(layout, keyed, ()), None)
    except BadFile as fault:
        return not isinstance(fault, _NotTheHeader)
    return "subject" in layout.fields


def find_layout(
    columns: list[str], options: ImportOptions, known: Container[str] = (), filled: Filled | None = None
) -> Layout:
    """`known` has the workspace's predicates. Without `filled`, only the names of the columns count."""
    layout = Layout(columns, constants=_constants(options.set))
    free = _apply_map(layout, _named(options), known)
    recognise(layout, free, filled)
    _place_constants(layout)
    if "subject" not in layout.fields or (layout.is_wide and not options.map and not _lists_entities(layout, free)):
        raise _NotTheHeader(_unrecognised(layout, free))
    _share_out(layout, free, options, known)
    (_check_entity_rows if layout.is_wide else _check_fact_rows)(layout)
    layout.prefixes = dict(_entry(entry, "--prefix", layout) for entry in options.prefix)
    return layout


def likely_layout(
    columns: list[str], options: ImportOptions, known: Container[str], filled: Filled | None, notes: list[str]
) -> Layout:
    """For a person to go on from: it takes the options that fit, and the first free column if none is the key."""
    layout, free = Layout(columns), {place: plain_name(name) for place, name in enumerate(columns)}
    with suppress(BadFile):
        layout.constants = _constants(options.set)
    for entry in _named(options):
        try:
            left = _apply_map(layout, [entry], known)
        except BadFile as fault:
            notes.append(said(fault))
        else:
            free = {place: name for place, name in free.items() if place in left}
    free = {place: name for place, name in free.items() if name != plain_name(ERROR_COLUMN)}
    with suppress(BadFile):
        recognise(layout, free, filled)
    with suppress(BadFile):
        _place_constants(layout)
    if "subject" not in layout.fields and (first := next((place for place in free if free[place]), None)) is not None:
        layout.fields["subject"] = first
        del free[first]
    _share_out(layout, free, options, known)
    for entry in options.prefix:
        with suppress(BadFile):
            layout.prefixes.update([_entry(entry, "--prefix", layout)])
    return layout


def _named(options: ImportOptions) -> list[str]:
    return [entry for entry in options.map if entry.replace(" ", "").lower() != "*=ignore"]


def _share_out(layout: Layout, free: dict[int, str], options: ImportOptions, known: Container[str]) -> None:
    """The columns that are left are the predicates of an entity a row, and are otherwise left out."""
    are_predicates = layout.is_wide and "object" not in layout.fields and _named(options) == options.map
    for place, name in free.items():
        if are_predicates and name and not re.fullmatch(r"unnamed\d+", name):
            layout.predicates.append(PredicateColumn(place, predicate_key(layout.columns[place], known)))
        else:
            layout.ignored.append(place)


def mapped_column(entry: str, names: Container[str]) -> tuple[str, str]:
    """The column and the target of an entry of --map, given the plain names of the columns."""
    column, _, target = entry.rpartition("=")
    if plain_name(column) not in names and plain_name(column) in FIELD_NAMED and plain_name(target) in names:
        return target, column  # subject=id can only mean id=subject.
    return column, target


def _constants(entries: Iterable[str]) -> dict[str, str]:
    constants: dict[str, str] = {}
    for entry in entries:
        name, equals, text = entry.partition("=")
        if not equals or (field := field_of(name)) is None:
            raise BadFile(f"--set takes FIELD=TEXT, which {quoted(entry)} is not. The fields are: {', '.join(FIELDS)}.")
        if constants.setdefault(field, text) != text:
            raise BadFile(f"--set gives {field} twice. Keep one.")
    return constants


def _place_constants(layout: Layout) -> None:
    taken = {each.predicate: each.place for each in layout.predicates if each.predicate == "value"} | layout.fields
    for place, name in enumerate(layout.constants, len(layout.columns)):
        if name in taken:
            column = layout.name(taken[name])
            advice = f"Drop --set {name}, or leave the column out: --map {quoted(column + '=ignore')}."
            raise BadFile(Advised.of(f"The column {quoted(column)} is the {name} already.", "set", advice))
        layout.fields[name] = place


def _apply_map(layout: Layout, entries: list[str], known: Container[str]) -> dict[int, str]:
    """Returns the plain name of each column that is left."""
    targets = [_entry(entry, "--map", layout) for entry in entries]
    free = {place: plain_name(name) for place, name in enumerate(layout.columns)}
    for place, target in targets:
        free.pop(place, None)
        _apply(layout, place, target.strip(), known)
    return {place: name for place, name in free.items() if name != plain_name(ERROR_COLUMN)}


def _entry(entry: str, flag: str, layout: Layout) -> tuple[int, str]:
    if "=" not in entry:
        raise BadFile(f"{flag} takes COLUMN={'TARGET' if flag == '--map' else 'TEXT'}, which {quoted(entry)} is not.")
    names = [plain_name(name) for name in layout.columns]
    column, target = mapped_column(entry, names)
    if column in layout.columns:
        return layout.columns.index(column), target
    if plain_name(column) not in names:
        message = f"{flag} names the column {quoted(column)}, but the columns are {_header(layout)}."
        raise _NotTheHeader(Advised.worded(message, f"This file has no column {quoted(column)}.", flag[2:]))
    return names.index(plain_name(column)), target


def _apply(layout: Layout, place: int, target: str, known: Container[str]) -> None:
    word, _, detail = target.partition(":")
    name = FIELD_NAMED.get(plain_name(word))
    parts = _PREDICATE.fullmatch(target)
    assert parts is not None
    if target.lower() == "ignore":
        return
    if word.lower() == "qualifier":
        layout.qualifiers[detail or qualifier_name(layout.columns[place])] = place
    elif name and (not detail or (name in ("subject", "object") and not parts["kind"])):
        layout.claim(name, place)
        if detail:
            layout.types[name] = detail
    else:
        kind = ValueType(parts["kind"].upper()) if parts["kind"] else None
        if parts["type"] and kind is not ValueType.ENTITY:
            raise BadFile(f"In --map, only an entity has a type, as in works_at:entity:Company; not {quoted(target)}.")
        key = parts["key"] or predicate_key(layout.columns[place], known)
        layout.predicates.append(PredicateColumn(place, key, kind, parts["type"]))


def _lists_entities(layout: Layout, free: dict[int, str]) -> bool:
    return not free and set(layout.fields) <= {"subject", "subject_name", "subject_type"} and len(layout.fields) > 1


def _check_entity_rows(layout: Layout) -> None:
    if stray := [name for name in ("object", "object_name", "object_type", "value") if name in layout.fields]:
        advice = "Give one, as in --set predicate=works_at, or name the column's: --map COLUMN=works_at:entity."
        raise BadFile(Advised.of(f"With no predicate there is no {stray[0]}.", "set", advice))
    dates = [layout.name(layout.fields[name]) for name in BOUNDS if name in layout.fields]
    if dates and not layout.predicates and "subject_name" not in layout.fields:
        advice = f"{SAY_WHAT_HELD} To load the keys alone, leave the dates out with --map COLUMN=ignore."
        raise BadFile(Advised.of(f"The file has keys and dates ({listed(dates)}), but no predicate.", "set", advice))


def _check_fact_rows(layout: Layout) -> None:
    for column in layout.predicates:
        if column.predicate != "value":
            cause = f"{quoted(layout.name(column.place))} is read as {quoted(column.predicate)}, which is no field."
            advice = f"With a predicate column, a target of --map is ignore, qualifier, or one of: {', '.join(FIELDS)}."
            raise BadFile(Advised.of(cause, "map", advice))
        layout.claim("value", column.place)
        layout.value_kind = column.kind
    layout.predicates = []
    if layout.fields.keys().isdisjoint(("object", "value", "value_type")):
        advice = "Name one with --map COLUMN=object (or value), or give every row the same: --set object=KEY."
        raise BadFile(Advised.of(f"No column of {_header(layout)} is the object or the value.", "map", advice))


def _unrecognised(layout: Layout, free: dict[int, str]) -> str:
    lacking = " or ".join(name for name in ("subject", "predicate") if name not in layout.fields)
    first = next((place for place, name in free.items() if name), None)
    key = layout.name(place) if (place := layout.fields.get("subject", first)) is not None else "id"
    return Advised.of(
        f"No column is the {lacking}: they are {_header(layout)}.",
        "map",
        f"If each row is an entity, name the column of its key: --map {quoted(key + '=subject')}. "
        "If each row is a fact, --map its columns to subject, predicate, and object or value, "
        "and --set what all rows share. If the file has no header, give --columns.",
    )


def _header(layout: Layout) -> str:
    return listed(name.strip() for name in layout.columns if name.strip())
