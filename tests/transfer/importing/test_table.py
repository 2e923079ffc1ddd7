"""A file as people really save it gives the same edits as a clean one."""

import csv
import gzip
import json
import zipfile
from datetime import date
from decimal import Decimal
from io import BytesIO, StringIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from erstwhile.domain.errors import ErrorCode
from erstwhile.transfer.importing.files.delimited import read_delimited
from erstwhile.transfer.importing.files.jsonlists import JsonDocument
from erstwhile.transfer.importing.rows import MAX_ROW_CHARACTERS, BadFile

CLEAN = """\
subject,subject_name,predicate,object,value,valid_from,valid_until
007,José Müller,works_at,acme,,2020-03-04,2021-11-25
007,José Müller,salary,,28000.5,2020-03-14,
b2,Ann O’Neil,salary,,1234567,2019-01-02,
"""
FACTS = [
    {
        "subject": "007",
        "predicate": "works_at",
        "object": "acme",
        "validFrom": "2020-03-04",
        "validUntil": "2021-11-25",
    },
    {"subject": "007", "predicate": "salary", "value": Decimal("28000.5"), "validFrom": "2020-03-14"},
    {"subject": "b2", "predicate": "salary", "value": 1234567, "validFrom": "2019-01-02"},
]
ENTITIES = [{"key": "007", "name": "José Müller"}, {"key": "acme"}, {"key": "b2", "name": "Ann O’Neil"}]
HEADER, BODY = CLEAN.split("\n", 1)
RECORDS = [
    {name: json.loads(cell) if name == "value" else cell for name, cell in row.items() if cell}
    for row in csv.DictReader(StringIO(CLEAN))
]


def workbook(rows, prepare=lambda sheet: None):
    book, saved = Workbook(), BytesIO()
    for row in rows:
        book.active.append(row)
    prepare(book.active)
    book.save(saved)
    return saved.getvalue()


def as_a_person_keeps_it(sheet):
    sheet["A4"].number_format = "000"
    sheet.merge_cells("A4:A5")
    sheet.parent.create_sheet("Read me", 0).append(["See the next sheet"])


SAVED = {
    "gzip": gzip.compress(CLEAN.encode()),
    **{name: CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")},
    "decomposed accents and no-break spaces": CLEAN.replace("é ", "e\u0301\xa0"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "tabs": CLEAN.replace(",", "\t"),
    "german": CLEAN.replace(",", ";").replace("28000.5", "28.000,50").replace("2020-03-04", "04.03.2020"),
    "american": CLEAN.replace("2020-03-04", "3/4/2020").replace("2021-11-25", "11/25/2021"),
    "thousands": CLEAN.replace("1234567", '"1,234,567"'),
    "sep line": "sep=|\n" + CLEAN.replace(",", "|"),
    "title rows": "Staff list\nSubject,All of them\n\n" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n,,,\n \n"),
    "stray spaces": CLEAN.replace(",", " , ").replace("acme", '"acme"'),
    "trailing delimiter": CLEAN.replace("\n", ",\n"),
    "last comma left off": CLEAN.removesuffix(",\n") + "\n",
    "header words": "Subject,Subject Name,RELATION,Object,Value,Valid From,to\n" + BODY,
    "letter case": CLEAN.replace("salary", "Salary", 1),
    "sql nulls": CLEAN.replace(",,", ",NULL,").replace(",\n", ",\\N\n"),
    "joined files and a total": CLEAN.replace("\nb2", f"\n{HEADER}\nb2") + "Total,,,,1262567.5,,\n",
    "json": json.dumps(RECORDS),
    "json in an object": json.dumps({"count": 3, "facts": RECORDS}, indent=2).encode("utf-16"),
    "json lines": "".join(json.dumps(record) + "\r\n\r\n" for record in RECORDS),
    "json lines that end in commas": "".join(json.dumps(record) + ",\n" for record in RECORDS),
    "json lines, the last with a comma": "\n".join(map(json.dumps, RECORDS)) + ",",
    "json objects, as jq prints them": "\n".join(json.dumps(record, indent=1) for record in RECORDS),
    "xlsx": workbook(
        [
            ["Staff"],
            [],
            HEADER.split(","),
            [7, "José Müller", "works_at", "acme", None, date(2020, 3, 4), 44525],
            [None, "José Müller", "salary", None, 28000.5, "14 March 2020"],
            ["b2", "Ann O’Neil", "salary", None, "1234567", date(2019, 1, 2)],
        ],
        as_a_person_keeps_it,
    ),
}


@pytest.mark.parametrize("content", [CLEAN, *SAVED.values()], ids=["clean", *SAVED])
def test_the_same_edits_however_the_file_was_saved(read, content):
    found = read(content)
    assert (found.problems, found.facts, found.entities) == ([], FACTS, ENTITIES)


def test_a_file_with_no_header_takes_columns(read):
    with pytest.raises(BadFile, match="--columns"):
        read(BODY)
    assert read(BODY, columns=HEADER).facts == FACTS


@pytest.mark.parametrize("text", ["Køge", "€5", "£5", "O’Neil", "“Best” – 25°C", "É", "Þórðarson"])
def test_windows_1252_needs_no_flag(read, text):
    assert read(f"subject,predicate,value\na,p,{text}\n".encode("cp1252")).values == [text]


@pytest.mark.parametrize("text", ["→✓★", "§§ ±±± ¤¤ ÷×", "👍🏽™°µΩ≤", "½—ق"])
def test_utf_8_is_never_taken_for_anything_else(read, text):
    assert read(f"subject,predicate,value\na,p,{text}\n").values == [text]


@pytest.mark.parametrize(
    ("name", "encoding", "shown"), [("Müller", "mac_roman", "MŸller"), ("Wałęsa", "cp1250", "Wa³êsa")]
)
def test_a_twin_of_windows_1252_shows_in_the_notes(read, name, encoding, shown):
    content = f"subject,predicate,value\na,name,{name}\n".encode(encoding)
    assert f'"{shown}". If that is garbled, give --encoding' in read(content).notes
    assert read(content, encoding=encoding).values == [name]


@pytest.mark.parametrize(("name", "encoding"), [("Иван", "cp1251"), ("山田太郎", "shift_jis")])
def test_another_encoding_is_asked_for_and_not_guessed(read, name, encoding):
    content = f"subject,predicate,value\na,name,{name}\n".encode(encoding)
    with pytest.raises(BadFile, match="--encoding") as refusal:
        read(content)
    assert refusal.value.line == 2
    assert read(content, encoding=encoding).values == [name]


def test_a_stray_quote_or_comma_spoils_only_its_own_row(read):
    found = read(
        'subject,predicate,value\na,p,"two\nlines"\nb,p,"open\nc,p,x\nd,p,Smith, Jo\ne,p,"y"\nf,p', skip_bad=True
    )
    assert found.values == ["two\nlines", "x", "y"]
    assert [line for line, _, _ in found.problems] == [4, 6, 8]
    assert "cut short" in found.problems[-1][2]


def test_a_broken_json_line_spoils_only_itself(read):
    found = read('{"subject": "a"\n{"subject": "a", "predicate": "p", "value": 1}\n[1]\n', skip_bad=True)
    assert (found.values, [line for line, _, _ in found.problems]) == ([1], [1, 3])


def test_a_workbook_cell_without_a_value_is_not_taken_for_empty(read):
    found = read(workbook([["id", "pay"], ["a", "=1+1"], ["b", "#REF!"], ["c", 0.1 + 0.2]]), map=["id=subject"])
    assert [(line, column) for line, column, _ in found.problems] == [(2, "pay"), (3, "pay")]
    assert found.values == [Decimal("0.3")]


def zipped(parts):
    saved = BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return saved.getvalue()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (gzip.compress(CLEAN.encode())[:-9], "cut short"),
        (SAVED["xlsx"][:-50], "damaged"),
        (json.dumps(RECORDS)[:-1], "cut short"),
        (b"\xd0\xcf\x11\xe0 and more", "old Excel"),
        (zipped({"a.csv": CLEAN}), "not an xlsx"),
        ("<!DOCTYPE html><p>Sign in", "web page"),
        (CLEAN.encode() + "c,Zoë,p,x,,,\n".encode("cp1252"), "not all UTF-8"),
        ('{"people": [{"a": 1}], "firms": [{"a": 2}]}', "--sheet"),
    ],
    ids=lambda each: each if isinstance(each, str) and len(each) < 15 else "",
)
def test_a_file_that_cannot_be_read_names_the_cause(read, content, cause):
    with pytest.raises(BadFile, match=cause):
        read(content)


@pytest.mark.parametrize(
    ("make", "max_bytes"),
    [
        (lambda: CLEAN + "x" * (MAX_ROW_CHARACTERS + 1), 2**30),
        (lambda: '[{"value": "' + "x" * (2 * MAX_ROW_CHARACTERS), 2**30),
        (lambda: '[{"value": ' + "[" * 200_000, 2**30),
        (lambda: gzip.compress(CLEAN.encode() * 100), 10_000),
        (lambda: gzip.compress(b"\n" * 40_000_000), 2**30),
        (lambda: zipped({"xl/workbook.xml": " " * 20_000}), 10_000),
        (lambda: HEADER + ",x" * 2_000, 2**30),
    ],
    ids=["line", "json row", "nesting", "unpacked size", "packing ratio", "workbook", "columns"],
)
def test_limits(read, make, max_bytes):
    with pytest.raises(BadFile) as refusal:
        read(make(), max_bytes=max_bytes)
    assert refusal.value.code is ErrorCode.TOO_LARGE


@given(st.lists(st.lists(st.text('ab",;\n\r é'), min_size=2, max_size=3)), st.sampled_from(",;\t"))
def test_whatever_csv_writes_is_read_back(rows, delimiter):
    file = StringIO(newline="")
    csv.writer(file, delimiter=delimiter, quoting=csv.QUOTE_ALL).writerows(rows)
    file.seek(0)
    assert [row.cells for row in read_delimited(file, delimiter)] == rows


def test_json_is_read_across_its_windows_with_its_lines():
    records = [{"n": n, "text": "é" * (n * 37 % 3_000), "yes": True} for n in range(400)]
    found = list(JsonDocument(StringIO(json.dumps(records, indent=1)), None, bool, [], list).records())
    assert [(each.line, each.fields) for each in found] == [(2 + 5 * n, record) for n, record in enumerate(records)]


def test_csv_spectrum(shared):
    paths = sorted((shared / "data/formats/csv-spectrum/csvs").glob("*.csv"))
    assert len(paths) == 11
    for path in paths:
        with path.open(encoding="utf-8", newline="") as file:
            header, *rows = (row.cells for row in read_delimited(file, ","))
        expected = json.loads((path.parents[1] / "json" / f"{path.stem}.json").read_text(encoding="utf-8"))
        assert [dict(zip(header, row, strict=True)) for row in rows] == expected, path.name
