"""What each column means: by its name, or because --map says so."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple
from unicodedata import normalize

from erstwhile.domain.errors import quoted
from erstwhile.domain.values import ValueType
from erstwhile.transfer.importing.options import ImportOptions
from erstwhile.transfer.importing.rows import BadFile, listed

ERROR_COLUMN = "import_error"
"""The column that a file of refused rows adds. It is never read."""

# Each field, and the other names that its column goes by, without case, spaces or punctuation.
FIELDS = {
    "subject": "subjectkey subjectid subj s entity entitykey entityid head",
    "subject_name": "subjectlabel entityname",
    "subject_type": "entitytype",
    "predicate": "pred p relation relationship relationtype relationshiptype rel property attribute",
    "object": "objectkey objectid obj o target targetid tail",
    "object_name": "objectlabel targetname",
    "object_type": "targettype",
    "value": "val literal",
    "value_type": "datatype",
    "valid_from": "from start since begin began starts startdate starttime startyear fromdate datefrom begindate "
    "validsince validstart validat effectivefrom effectivedate",
    "valid_until": "until to end ended ends till enddate endtime endyear todate dateto untildate "
    "validto validtill validend invalidat effectiveto effectiveuntil",
    "end_unknown": "",
    "timeless": "",
    "qualifiers": "",
    "confidence": "",
    "occurred_at": "",
    "source": "sourcekey",
    "quote": "",
    "expired_at": "",
}
# In a wide table, any other name is more likely to be a predicate's.
_WIDE_FIELDS = ("subject", "subject_name", "subject_type", "valid_from", "valid_until")
_KINDS = "|".join(ValueType)
_PREDICATE = re.compile(rf"(?P<key>.*?)(?::(?P<kind>{_KINDS})(?::(?P<type>.+))?)?", re.IGNORECASE | re.DOTALL)


def plain_name(name: str) -> str:
    return re.sub(r"[\W_]+", "", normalize("NFKC", name).casefold()) or name.strip()


_FIELD_NAMED = {plain_name(name): name for name in FIELDS}
_FIELD_ALSO_NAMED = {alias: name for name, aliases in FIELDS.items() for alias in aliases.split()}


class PredicateColumn(NamedTuple):
    place: int
    predicate: str
    kind: ValueType | None = None
    entity_type: str | None = None


@dataclass
class Layout:
    columns: list[str]
    fields: dict[str, int] = field(default_factory=dict)
    predicates: list[PredicateColumn] = field(default_factory=list)
    """The columns of a wide table."""
    qualifiers: dict[str, int] = field(default_factory=dict)
    types: dict[str, str] = field(default_factory=dict)
    """The type of every "subject", or of every "object"."""
    value_kind: ValueType | None = None
    prefixes: dict[int, str] = field(default_factory=dict)
    ignored: list[int] = field(default_factory=list)

    @property
    def is_wide(self) -> bool:
        return "predicate" not in self.fields

    def name(self, index: int) -> str:
        return self.columns[index].strip() or f"column {index + 1}"

    def notes(self) -> Iterable[str]:
        renamed = [
            f"{quoted(self.name(index))} as {name}"
            for name, index in self.fields.items()
            if plain_name(self.columns[index]) != plain_name(name)
        ]
        if renamed:
            yield f"Read {', '.join(renamed)}."
        if self.is_wide and self.predicates:
            yield f"Each row is an entity, with the predicates {listed(each.predicate for each in self.predicates)}."
        if left := [self.name(index) for index in self.ignored]:
            yield f"Columns left out: {listed(left)}. --map gives a column a meaning."


def could_be_header(cells: list[str], options: ImportOptions) -> bool:
    try:
        find_layout(cells, options)
    except _NotTheHeader:
        return False
    except BadFile:
        return True
    return True


class _NotTheHeader(BadFile):
    pass


def find_layout(columns: list[str], options: ImportOptions) -> Layout:
    layout = Layout(columns)
    names = [plain_name(name) for name in columns]
    targets: list[tuple[int, str]] = []
    others_ignored = False
    for entry in options.map:
        if entry.replace(" ", "").lower() == "*=ignore":
            others_ignored = True
        else:
            targets.append(_entry(entry, "--map", layout, names))
    free = {index: name for index, name in enumerate(names) if name != plain_name(ERROR_COLUMN)}
    for index, target in targets:
        free.pop(index, None)
        _apply(layout, index, target.strip())
    _recognise(layout, free)
    if "subject" not in layout.fields or (layout.is_wide and not options.map and not _lists_entities(layout, free)):
        raise _NotTheHeader(_unrecognised(layout))
    if layout.is_wide:
        for index, name in free.items():
            if others_ignored or not name or re.fullmatch(r"unnamed\d+", name):
                layout.ignored.append(index)
            else:
                layout.predicates.append(PredicateColumn(index, _predicate_key(columns[index])))
        if stray := [name for name in ("object", "object_name", "object_type", "value") if name in layout.fields]:
            raise BadFile(f"With no predicate column there is no {stray[0]}. Name one: --map COLUMN=works_at:entity.")
    else:
        layout.ignored = list(free)
        _check_fact_rows(layout)
    layout.prefixes = dict(_entry(entry, "--prefix", layout, names) for entry in options.prefix)
    return layout


def _entry(entry: str, flag: str, layout: Layout, names: list[str]) -> tuple[int, str]:
    column, equals, target = entry.rpartition("=")
    if not equals:
        raise BadFile(f"{flag} takes COLUMN={'TARGET' if flag == '--map' else 'TEXT'}, which {quoted(entry)} is not.")
    if plain_name(column) not in names and plain_name(column) in _FIELD_NAMED and plain_name(target) in names:
        column, target = target, column  # subject=id can only mean id=subject.
    if column in layout.columns:
        return layout.columns.index(column), target
    if plain_name(column) not in names:
        found = listed(name.strip() for name in layout.columns)
        raise _NotTheHeader(f"{flag} names the column {quoted(column)}, but the columns are {found}.")
    return names.index(plain_name(column)), target


def _apply(layout: Layout, index: int, target: str) -> None:
    word, _, detail = target.partition(":")
    name = _FIELD_NAMED.get(plain_name(word))
    parts = _PREDICATE.fullmatch(target)
    assert parts is not None
    if target.lower() == "ignore":
        return
    if word.lower() == "qualifier":
        layout.qualifiers[detail or _predicate_key(layout.columns[index])] = index
    elif name and (not detail or (name in ("subject", "object") and not parts["kind"])):
        _claim(layout, name, index)
        if detail:
            layout.types[name] = detail
    else:
        kind = ValueType(parts["kind"].upper()) if parts["kind"] else None
        if parts["type"] and kind is not ValueType.ENTITY:
            raise BadFile(f"In --map, only an entity has a type, as in works_at:entity:Company; not {quoted(target)}.")
        key = parts["key"] or _predicate_key(layout.columns[index])
        layout.predicates.append(PredicateColumn(index, key, kind, parts["type"]))


def _claim(layout: Layout, name: str, index: int) -> None:
    if layout.fields.setdefault(name, index) != index:
        both = f"{quoted(layout.name(layout.fields[name]))} and {quoted(layout.name(index))}"
        raise BadFile(f"The columns {both} could both be {name}. Keep one with --map COLUMN={name}, or rename one.")


def _recognise(layout: Layout, free: dict[int, str]) -> None:
    present = set(free.values())

    def take(named: dict[str, str]) -> None:
        settled = set(layout.fields)
        for index, name in list(free.items()):
            if name in named and named[name] not in settled:
                _claim(layout, named[name], index)
                del free[index]

    meant = {(_FIELD_NAMED | _FIELD_ALSO_NAMED).get(name) for name in present} | set(layout.fields)
    # A map that names predicates is of a wide table, whose "property" or "relationship" is one more of them.
    names_predicates = any(each.predicate != "value" for each in layout.predicates)
    has_other_end = bool(meant & {"object", "value"}) or bool(layout.predicates) or {"from", "to"} <= present
    is_edge_list = "subject" not in meant and {"source", "target"} <= present
    has_predicate = "predicate" in layout.fields or "predicate" in present
    if not has_predicate and (names_predicates or not (is_edge_list or ("predicate" in meant and has_other_end))):
        for named in (_FIELD_NAMED, _FIELD_ALSO_NAMED):
            take({name: meaning for name, meaning in named.items() if meaning in _WIDE_FIELDS and len(name) > 1})
        take({"name": "subject_name", "type": "subject_type"})
        take({"key": "subject"})
        take({"id": "subject"})
        return
    if is_edge_list:
        take({"source": "subject", "sourcename": "subject_name", "sourcetype": "subject_type"})
    elif not meant & {"subject", "object"}:
        take({"from": "subject", "to": "object"})
    take(_FIELD_NAMED)
    take(_FIELD_ALSO_NAMED)
    if is_edge_list:
        take({"label": "predicate"})
        take({"type": "predicate"})
    take({"key": "subject"})
    take({"id": "subject"})
    if present & {"validat", "invalidat", "expiredat"}:  # Graphiti's names.
        take({"createdat": "occurred_at", "fact": "quote"})


def _lists_entities(layout: Layout, free: dict[int, str]) -> bool:
    return not free and set(layout.fields) <= {"subject", "subject_name", "subject_type"} and len(layout.fields) > 1


def _check_fact_rows(layout: Layout) -> None:
    for column in layout.predicates:
        if column.predicate != "value":
            raise BadFile(
                f"--map reads {quoted(layout.name(column.place))} as {quoted(column.predicate)}, which is no field. "
                f"In a file with a predicate column, a target is ignore, qualifier, or one of: {', '.join(FIELDS)}."
            )
        _claim(layout, "value", column.place)
        layout.value_kind = column.kind
    layout.predicates = []
    if "object" not in layout.fields and "value" not in layout.fields and "value_type" not in layout.fields:
        found = listed(name.strip() for name in layout.columns)
        raise BadFile(f"No column of {found} is the object or the value. Name one: --map COLUMN=object (or value).")


def _unrecognised(layout: Layout) -> str:
    lacking = " or ".join(name for name in ("subject", "predicate") if name not in layout.fields)
    key = layout.name(layout.fields.get("subject", 0)) if layout.columns else "id"
    return (
        f"No column is the {lacking}: they are {listed(name.strip() for name in layout.columns)}. "
        f"If each row is an entity, name the column of its key: --map {quoted(key + '=subject')}. "
        "If each row is a fact, --map its columns to subject, predicate, and object or value. "
        "If the file has no header, give --columns."
    )


def _predicate_key(column: str) -> str:
    """ "Job Title", "JOB_TITLE" and "jobTitle" are all job_title, so that a restyled header changes nothing."""
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])", " ", normalize("NFC", column))
    return re.sub(r"[\s\x00-\x2f\x3a-\x40\x5b-\x60\x7b-\x7f]+", "_", spaced.lower()).strip("_") or column.strip()
