"""Records that are not flat rows as they stand: SPARQL results, APOC exports, and objects within objects."""

from collections.abc import Collection, Iterator
from typing import Any

from erstwhile.domain.errors import quoted
from erstwhile.transfer.importing.meaning.mapping import mapped_column
from erstwhile.transfer.importing.meaning.names import BOUNDS, field_of, plain_name
from erstwhile.transfer.importing.rows import Record, Row


def sparql_row(record: Record, variables: list[str]) -> Row:
    terms = [record.fields.get(name, {"value": ""}) for name in variables]
    cells = [term.get("value") if isinstance(term, dict) else None for term in terms]
    if record.fault or not all(isinstance(cell, str) for cell in cells):
        return Row(record.line, [""] * len(cells), "A term of this result has no text for its value.")
    return Row(record.line, cells)


def is_apoc(fields: dict[str, Any]) -> bool:
    match fields:
        case {"type": "node", "id": _} | {"type": "relationship", "label": _, "start": {"id": _}, "end": {"id": _}}:
            return True
    return False


def apoc_records(record: Record) -> Iterator[Record]:
    """A fact a row."""
    line, fields, fault, text = record
    if fault:
        yield record
    elif fields["type"] == "node":
        yield Record(line, _apoc_end("subject", fields), None, text)
        for name, value in _properties(fields).items():
            if name != "name":
                yield Record(line, {"subject": fields["id"], "predicate": name, "value": value}, None, text)
    else:
        row = _apoc_end("subject", fields["start"]) | _apoc_end("object", fields["end"])
        row |= {"predicate": fields["label"], "qualifiers": {}}
        for name, value in _properties(fields).items():
            if (bound := field_of(name)) not in BOUNDS:
                row["qualifiers"][name] = value
            elif row.setdefault(bound, value) != value:
                fault = f"Two properties could be {bound}: {quoted(name)} is the second. Rename one."
        yield Record(line, row, fault, text)


def _apoc_end(end: str, node: dict[str, Any]) -> dict[str, Any]:
    labels = node.get("labels")
    label = next(iter(labels), None) if isinstance(labels, list) else labels
    return {end: node["id"], f"{end}_name": _properties(node).get("name"), f"{end}_type": label}


def _properties(fields: dict[str, Any]) -> dict[str, Any]:
    given = fields["properties"].items() if isinstance(fields.get("properties"), dict) else ()
    return {name: value for name, value in given if value is not None and str(value).strip()}


def paths_among(entries: Collection[str], columns: Collection[str]) -> list[str]:
    """The names with dots, in these entries of --map, that are no column and start at one."""
    names = set(map(plain_name, columns))
    dotted = [side for entry in entries for side in entry.rpartition("=") if "." in side]
    paths = [side for side in dotted if plain_name(side) not in names and _step(columns, side)]
    return [
        path for entry in entries if (path := mapped_column(entry, names | set(map(plain_name, paths)))[0]) in paths
    ]


def with_paths(record: Record, paths: list[str], mapped: Collection[str]) -> Record:
    """An object that a path goes into is not also a value, unless its own plain name is among those `mapped`."""
    fields = dict(record.fields)
    for path in paths:
        name, _ = _step(record.fields, path) or ("", "")
        if isinstance(fields.get(name), dict | None) and plain_name(name) not in mapped:
            fields.pop(name, None)
        fields[path] = _followed(record.fields, path)
    return record._replace(fields=fields)


def _followed(value: Any, path: str) -> Any:
    while path:
        if not isinstance(value, dict) or not (step := _step(value, path)):
            return None
        value, path = value[step[0]], step[1]
    return value


def _step(names: Collection[str], path: str) -> tuple[str, str] | None:
    """The name that a path starts with, which may itself hold dots, and the rest of the path."""
    parts = path.split(".")
    for length in range(1, len(parts) + 1):
        start, rest = ".".join(parts[:length]), ".".join(parts[length:])
        if start in names:
            return start, rest
        if alike := next((name for name in names if plain_name(name) == plain_name(start)), None):
            return alike, rest
    return None
