"""Files that other programs write."""

import json
import zipfile
from datetime import date
from decimal import Decimal
from io import BytesIO

import pytest
from openpyxl import Workbook
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from erstwhile.transfer.importing.rows import BadFile

KEYED = ["id=subject"]


def said(found):
    return [(fact["subject"], fact["predicate"], fact.get("object", fact.get("value"))) for fact in found.facts]


def workbook(rows, *replacements, epoch=None):
    """With pairs of old and new text for its XML, which openpyxl cannot be made to write."""
    book, saved, edited = Workbook(), BytesIO(), BytesIO()
    book.epoch = epoch or book.epoch
    for row in rows:
        book.active.append(row)
    book.save(saved)
    with zipfile.ZipFile(saved) as old, zipfile.ZipFile(edited, "w") as new:
        for name in old.namelist():
            text = old.read(name).decode().replace("<v />", "<v></v>").replace("<v/>", "<v></v>")
            for before, after in replacements:
                text = text.replace(before, after)
            new.writestr(name, text)
    return edited.getvalue()


FORMULAS = [["id", "pay"], ["a", "=1+1"], ["b", "=2+2"]]
NOUGHTS = "<v></v>", "<v>0</v>"


def test_noughts_that_stand_in_for_results_are_bad_cells(read):
    found = read(workbook(FORMULAS, NOUGHTS), map=KEYED)
    assert [(line, "never been calculated" in message) for line, _, message in found.problems] == [(2, True), (3, True)]


def test_any_other_nought_is_nought(read):
    assert read(workbook(FORMULAS, NOUGHTS, (' fullCalcOnLoad="1"', "")), map=KEYED).values == [0, 0]
    assert read(workbook(FORMULAS, ("2</f><v></v>", "2</f><v>4</v>"), NOUGHTS), map=KEYED).values == [0, 4]


def test_a_workbooks_escapes_are_decoded_once(read):
    cells = ["one_x000D_\ntwo", "_x005F_x000D_", "x005F_y", "_xD83D__xde00_", "a_x00_b"]
    found = read(workbook([["id", "note"], *(["a_x000D_", cell] for cell in cells)]), map=KEYED)
    assert said(found) == [("a", "note", text) for text in ("one\ntwo", "_x000D_", "x005F_y", "😀", "a_x00_b")]


def test_day_numbers_count_from_the_workbooks_epoch(read):
    rows = [["id", "born", "from"], ["a", 43894, date(2024, 3, 5)], ["b", "43894", 43894]]
    found = read(workbook(rows, epoch=CALENDAR_MAC_1904), map=[*KEYED, "born=:date"])
    assert {(fact["value"], fact["validFrom"]) for fact in found.facts} == {("2024-03-05", "2024-03-05")}


STAFF = [{"id": "a", "pay": 1}, {"id": "b", "pay": 2}]


@pytest.mark.parametrize(
    ("document", "options"),
    [
        ({"errors": [], "data": {"page": {"tags": ["x"], "staff": STAFF}}, "next": None}, {}),
        ({"@odata.count": 2, "value": STAFF}, {}),
        ({"id": "request-7", "staff": STAFF}, {}),
        ({"id": 1, "data": {"firms": [{"id": "f"}], "staff": STAFF}}, {"sheet": "data.staff"}),
    ],
)
def test_the_list_within_an_object(read, document, options):
    assert said(read(json.dumps(document, indent=1), map=KEYED, **options)) == [("a", "pay", 1), ("b", "pay", 2)]


@pytest.mark.parametrize(("sheet", "cause"), [(None, "several lists"), ("staff", 'no list "staff"')])
def test_several_lists_are_named_by_their_paths(read, sheet, cause):
    with pytest.raises(BadFile, match=f'{cause}.*"data.staff", "links"'):
        read(json.dumps({"data": {"staff": STAFF}, "links": [{"rel": "next"}]}), map=KEYED, sheet=sheet)


def test_an_object_with_a_subject_is_a_row(read):
    record = {"id": "a", "posts": [{"title": "Potter"}], "more": {"peers": STAFF}}
    assert read(json.dumps(record), map=KEYED).values == [record["posts"], record["more"]]
    fact = {"value": STAFF, "predicate": "p", "subject": "a"}
    assert read(json.dumps(fact)).values == [STAFF]


def test_paths_into_records(read):
    records = [
        {"ids": {"hr": {"no": 7}}, "home": {"town": "Eastwick", "floor": 2}, "car": {"seats": 2}, "a.b": 1},
        {"ids": {"hr": {"no": 8}}, "home": None},
    ]
    found = read(json.dumps(records), map=["subject=ids.hr.no", "Home.Town=:string", "a.b=ab", "home.flor=floor"])
    assert said(found) == [("7", "home_town", "Eastwick"), ("7", "ab", 1), ("7", "car", {"seats": 2})]
    assert 'No record has "home.flor"' in found.notes
    with pytest.raises(BadFile, match=r'the column "idz\.no"'):
        read(json.dumps(records), map=["idz.no=subject"])


def test_sparql_results_are_a_table_of_text(read):
    bindings = [
        {"id": {"type": "uri", "value": "http://example.org/a"}, "pay": {"type": "literal", "value": "28000"}},
        {"id": {"type": "uri", "value": "http://example.org/b"}},
    ]
    document = {"results": {"bindings": bindings}, "head": {"link": [], "vars": ["id", "pay", "never"]}}
    found = read(json.dumps(document), map=[*KEYED, "never=valid_until"])
    assert (said(found), len(found.entities)) == ([("http://example.org/a", "pay", 28000)], 2)
    assert read(json.dumps(document | {"results": {"bindings": []}}), map=KEYED).plan.rows == 0


NODES = [
    {"type": "node", "id": "0", "labels": ["Person", "Potter"], "properties": {"name": "Ines", "zip": "01", "n": [1]}},
    {"type": "node", "id": "1"},
]
EDGE = {"type": "relationship", "id": "0", "label": "WORKS_AT", "start": {"id": "0"}, "end": {"id": "1"}}
EDGES = [EDGE | {"properties": {"since": 2019, "endDate": "2021-03-04", "hours": 30}}]


@pytest.mark.parametrize(
    "content",
    ["\n".join(map(json.dumps, EDGES + NODES)), json.dumps(EDGES + NODES), json.dumps({"rels": EDGES, "nodes": NODES})],
    ids=["lines", "list", "object"],
)
def test_an_apoc_export(read, content):
    found = read(content)
    assert (found.problems, found.entities) == ([], [{"key": "0", "name": "Ines", "type": "Person"}, {"key": "1"}])
    assert said(found) == [("0", "WORKS_AT", "1"), ("0", "zip", "01"), ("0", "n", [1])]
    assert found.facts[0].items() >= {"validFrom": "2019", "validUntil": "2021-03-04"}.items()
    assert found.facts[0]["qualifiers"] == {"hours": 30}


def test_an_apoc_relationship_with_two_starts_is_a_bad_row(read):
    [(_, _, message)] = read(json.dumps([EDGE | {"properties": {"since": 2019, "from": 2018}}])).problems
    assert "Two properties could be valid_from" in message


EX = "http://example.org/"
TURTLE = """# Fictional.
@prefix : <http://example.org/> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
:ada a :Person, :Potter ; rdfs:label "Adèle"@fr, "Ada"@en ;
  :has 28000.50, true, "007", "7"^^xsd:int, "1990-04-12"^^xsd:date, " NULL ", [ :town <#eastwick> ] .
"""


def test_turtle(read):
    found = read(TURTLE, filename="people.ttl")
    values = {repr(fact["value"]) for fact in found.facts if fact["predicate"] == f"{EX}has" and "value" in fact}
    assert values == set(map(repr, [Decimal("28000.5"), True, "007", 7, "1990-04-12", " NULL "]))
    assert {"key": f"{EX}ada", "name": "Ada", "type": f"{EX}Person"} in found.entities
    assert {"#eastwick", f"{EX}Potter"} <= {fact.get("object") for fact in found.facts}
    assert [fact["qualifiers"] for fact in found.facts if fact.get("value") == "Adèle"] == [{"language": "fr"}]
    assert {fact["source"] for fact in found.facts} == {"people.ttl"}


def test_blank_nodes_keep_their_keys_within_a_file_and_only_there(read):
    def blanks(content):
        return [each["key"] for each in read(content).entities if each["key"].startswith("_:")]

    assert blanks(TURTLE) == blanks(TURTLE) != blanks(TURTLE + "# Another.\n")


@pytest.mark.parametrize(
    "content",
    [
        f'<{EX}a> <{EX}p> "é" .\r\n',
        f'<{EX}a> <{EX}p> "é" <{EX}graph> .'.encode("utf-16"),
        f'PREFIX ex: <{EX}>\nex:a ex:p "\\u00e9" .',
        f'<{EX}a>\n  <{EX}p> "é" ;\n.',
    ],
    ids=["n-triples", "n-quads", "sparql's prefix", "no prefix"],
)
def test_rdf_is_told_from_its_content(read, content):
    assert said(read(content)) == [(f"{EX}a", f"{EX}p", "é")]


def test_faults_in_rdf_have_their_lines(read):
    with pytest.raises(BadFile, match="RDF is broken") as refusal:
        read(TURTLE + ":ada :has other:thing .\n")
    assert refusal.value.line == 7
    [(line, _, message)] = read(TURTLE + '\n:ada :has "many"^^xsd:integer .\n').problems
    assert (line, '"many" is not a finite number' in message) == (8, True)
