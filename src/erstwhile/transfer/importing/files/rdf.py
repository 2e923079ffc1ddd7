"""Reads N-Triples, N-Quads and Turtle as a fact a row. IRIs are kept whole, but for those of our own export."""

import re
import sqlite3
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from decimal import Decimal
from hashlib import file_digest
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple, TextIO
from urllib.parse import unquote

from erstwhile.domain.errors import BadInput, quoted
from erstwhile.transfer.exporting.properties import restated
from erstwhile.transfer.exporting.quads import ALIAS, LABEL, RDF, VOCABULARY, XSD
from erstwhile.transfer.importing.files.delimited import lines_of
from erstwhile.transfer.importing.files.jsonrows import parse_json
from erstwhile.transfer.importing.meaning.names import FIELDS
from erstwhile.transfer.importing.rows import BadFile, Record
from erstwhile.transfer.importing.spool import scratch_database

# TriG takes in Turtle, and Turtle takes in N-Triples.
SYNTAXES = {"nquads": "N_QUADS", "turtle": "TRIG", "ntriples": "N_TRIPLES"}

_START = re.compile(
    r"(?:\s|#.*+)*+(?:@prefix\s|@base\s|prefix\s+\S*:\s*<|base\s*<|(?:<[^\s>]*>\s*|_:\S+\s+)(?:<[^\s>]*>\s*[<\"_\[(\d]|a\s))",
    re.IGNORECASE,
)
_NUMBER_TYPES = re.compile(
    rf"{re.escape(XSD)}(?:\w*[iI]nteger|decimal|double|float|(?:unsigned)?(?i:long|int|short|byte))"
)
_NUMBER = re.compile(r"[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d{1,9})?", re.ASCII)
_BOOLEANS = {"true": True, "1": True, "false": False, "0": False}
_OUR_IRI = re.compile(r"(?P<base>.*)(?:entity|predicate|type|source|fact)/(?P<key>[^/]*)")


class _Quad(NamedTuple):
    line: int
    subject: str
    predicate: str
    object: str
    datatype: str | None
    """None unless the object is a literal."""
    language: str | None
    graph: str | None


def is_rdf(sample: str) -> bool:
    return _START.match(sample) is not None


def read_rdf(
    file: TextIO, syntax: str | None, folder: Path, tick: Callable[[], None], notes: list[str]
) -> Generator[Record, None, None]:
    with closing(scratch_database(folder / "quads")) as db:
        db.execute(f"CREATE TABLE quads ({', '.join(_Quad._fields)})")
        db.execute("CREATE TABLE blanks (label PRIMARY KEY)")
        faults = []
        for tried in [syntax] if syntax else ["nquads", "turtle"]:
            db.executescript("DELETE FROM quads; DELETE FROM blanks")
            try:
                db.executemany("INSERT INTO quads VALUES (?, ?, ?, ?, ?, ?, ?)", _parsed(file, tried, db, tick))
                break
            except SyntaxError as error:
                faults.append(error)
        else:
            furthest = max(reversed(faults), key=lambda error: error.lineno or 0)
            raise BadFile(f"The RDF is broken or cut short here: {furthest.msg.split(': ', 1)[-1]}.", furthest.lineno)
        db.execute("CREATE INDEX by_subject ON quads (subject)")
        yield from _Graph(db, notes).records()


class _Lines:
    """Feeds the parser a line at a time, which tells the line of each statement."""

    def __init__(self, file: TextIO) -> None:
        file.seek(0)
        self._lines, self._rest = enumerate(lines_of(file), 1), memoryview(b"")
        self.number = 0

    def read(self, size: int) -> bytes:
        if not self._rest:
            self.number, line = next(self._lines, (self.number, ""))
            self._rest = memoryview(line.encode())
        given, self._rest = self._rest[:size], self._rest[size:]
        return bytes(given)


def _parsed(file: TextIO, syntax: str, db: sqlite3.Connection, tick: Callable[[], None]) -> Iterator[_Quad]:
    import pyoxigraph as rdf

    with Path(file.name).open("rb") as raw:
        scope = file_digest(raw, "sha256").hexdigest()[:8]

    def key(term: object) -> str:
        if isinstance(term, rdf.NamedNode | rdf.Literal):
            return term.value
        if not isinstance(term, rdf.BlankNode):
            return f"<< {term} >>"
        # A blank node means nothing outside its file, and the parser's own labels differ from one run to the next.
        db.execute("INSERT OR IGNORE INTO blanks VALUES (?)", [term.value])
        [number] = db.execute("SELECT rowid FROM blanks WHERE label = ?", [term.value]).fetchone()
        return f"_:{scope}-{number}"

    lines: Any = _Lines(file)
    for quad in rdf.parse(lines, getattr(rdf.RdfFormat, SYNTAXES[syntax]), lenient=True):
        tick()
        other, graph = quad.object, quad.graph_name
        datatype, language = (other.datatype.value, other.language) if isinstance(other, rdf.Literal) else (None, None)
        named = None if isinstance(graph, rdf.DefaultGraph) else key(graph)
        yield _Quad(lines.number, key(quad.subject), quad.predicate.value, key(other), datatype, language, named)


class _Graph:
    def __init__(self, db: sqlite3.Connection, notes: list[str]) -> None:
        self._db, self._notes = db, notes
        ours = db.execute("SELECT subject FROM quads WHERE predicate = ?", [f"{VOCABULARY}key"])
        self._bases = {found["base"] for [iri] in ours if (found := _OUR_IRI.fullmatch(iri))}

    def records(self) -> Iterator[Record]:
        if not self._bases and self._db.execute("SELECT 1 FROM quads WHERE graph IS NOT NULL").fetchone():
            self._notes.append("The names of graphs were left out.")
        # For each subject, a label with no language or in English comes first, and so becomes the name.
        order = "subject, coalesce(language, 'en') <> 'en', coalesce(language, 'en') NOT LIKE 'en-%', rowid"
        quads = map(_Quad._make, self._db.execute(f"SELECT * FROM quads ORDER BY {order}"))
        for _, about in groupby(quads, lambda quad: quad.subject):
            described: dict[str, str] = {}
            for quad in about:
                try:
                    rows = list(self._rows(quad, described))
                except BadInput as error:
                    yield Record(
                        quad.line, {}, str(error), f"<{quad.subject}> <{quad.predicate}> {quoted(quad.object)}"
                    )
                else:
                    yield from (Record(quad.line, row, None, quad.object) for row in rows)

    def _rows(self, quad: _Quad, described: dict[str, str]) -> Iterator[dict[str, Any]]:
        """`described` has the subject's name and type so far. Any further label or type is a fact."""
        row: dict[str, Any] = {"subject": self._key(quad.subject)}
        other = quad.object if quad.datatype else self._key(quad.object)
        part = {LABEL: "subject_name", ALIAS: "subject_alias"} if quad.datatype else {f"{RDF}type": "subject_type"}
        if self._bases and quad.predicate.startswith(VOCABULARY):
            if quad.predicate == f"{VOCABULARY}key":
                yield row
        elif (name := part.get(quad.predicate)) and (
            name == "subject_alias" or described.setdefault(name, other) == other
        ):
            yield row | {name: other}
        else:
            row["predicate"] = self._key(quad.predicate)
            row |= {"value": _value(quad.object, quad.datatype)} if quad.datatype else {"object": other}
            if quad.language:
                row["qualifiers"] = {"language": quad.language}
            said = self._said_of(quad.graph) if self._bases and quad.graph else {}
            for each in restated(row | said) if "end_kind" in said else [row]:
                yield {name: cell for name, cell in each.items() if name in FIELDS}

    def _said_of(self, fact: str) -> dict[str, Any]:
        """What our export says of one of its facts, under the names of `fact_properties`."""
        said: dict[str, Any] = {}
        for quad in map(_Quad._make, self._db.execute("SELECT * FROM quads WHERE subject = ?", [fact])):
            if quad.predicate.startswith(VOCABULARY):
                name = re.sub("(?=[A-Z])", "_", quad.predicate.removeprefix(VOCABULARY)).lower()
                said[name] = _value(quad.object, quad.datatype) if quad.datatype else self._key(quad.object)
        return said

    def _key(self, iri: str) -> str:
        found = _OUR_IRI.fullmatch(iri) if self._bases else None
        return unquote(found["key"]) if found and found["base"] in self._bases else iri or "<>"


def _value(text: str, datatype: str) -> Any:
    if datatype == f"{RDF}JSON":
        return parse_json(text)
    if datatype == f"{XSD}boolean":
        if text.strip() not in _BOOLEANS:
            raise BadInput(f"{quoted(text)} is not a boolean, as its datatype says.")
        return _BOOLEANS[text.strip()]
    if _NUMBER_TYPES.fullmatch(datatype):
        if not _NUMBER.fullmatch(text.strip()):
            raise BadInput(f"{quoted(text)} is not a finite number, as its datatype says.")
        return Decimal(text)
    return text
