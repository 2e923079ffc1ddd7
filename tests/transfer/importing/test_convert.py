import json
from decimal import Decimal

import pytest

from erstwhile.domain.errors import BadInput
from erstwhile.domain.values import ValueType
from erstwhile.transfer.importing.options import ImportOptions
from erstwhile.transfer.importing.rows import BadFile


def column(*cells, delimiter=","):
    return f"subject{delimiter}predicate{delimiter}value\n" + "".join(
        f'e{n}{delimiter}p{delimiter}"{cell}"\n' for n, cell in enumerate(cells)
    )


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["28000", "-1.50", "1e3", "(45)", "1 200"], [28000, Decimal("-1.5"), 1000, -45, 1200]),
        (["0.1234567890123456789012345678901234"], [Decimal("0.1234567890123456789012345678901234")]),
        (["90210", "08123"], ["90210", "08123"]),
        (["4111111111111111"], ["4111111111111111"]),
        (["192.168.100.200"], ["192.168.100.200"]),
        (["1984", "Emma", "Ulysses"], ["1984", "Emma", "Ulysses"]),
        (["1", "2", "28000 CNY"], [1, 2, "28000 CNY"]),
        (["1,5", "1,234", "2.000"], [Decimal("1.5"), Decimal("1.234"), 2000]),
        (["1.5", "1,234"], [Decimal("1.5"), 1234]),
        (["1.234"], [Decimal("1.234")]),
        (["TRUE", "false"], [True, False]),
        (["NO", "NA", "FR"], ["NO", "NA", "FR"]),
        (["17/05/1980", "01/02/1990", "5 March 2024"], ["1980-05-17", "1990-02-01", "2024-03-05"]),
        (["'=1+1", "'t Hooft"], ["=1+1", "'t Hooft"]),
    ],
)
def test_a_value_is_read_by_the_company_it_keeps(read, cells, values):
    found = read(column(*cells)).values
    assert found == values
    assert [type(each) is bool for each in found] == [type(each) is bool for each in values]


@pytest.mark.parametrize(
    ("content", "flag", "options", "value"),
    [
        (column("1,234"), "--decimal", {"decimal": "point"}, 1234),
        (column("1.234", delimiter=";"), "--decimal", {"decimal": "comma"}, 1234),
        (column("03/04/2024"), "--date-order", {"date_order": "dmy"}, "2024-04-03"),
    ],
)
def test_an_ambiguous_value_is_refused_with_the_flag(read, content, flag, options, value):
    [(line, name, message)] = read(content).problems
    assert (line, name, flag in message) == (2, "value", True)
    assert read(content, **options).values == [value]


def test_dates_in_both_orders_settle_nothing(read):
    found = read("subject,predicate,object,from\na,p,b,13/01/2024\na,p,c,01/13/2024\na,p,d,01/02/2024\n")
    assert [(line, "both ways" in message) for line, _, message in found.problems] == [(4, True)]


@pytest.mark.parametrize(
    ("kind", "cell", "value"),
    [("STRING", "28000", "28000"), ("NUMBER", "007", 7), ("BOOLEAN", "Yes", True), ("DATE", "45356", "2024-03-05")],
)
def test_a_declaration_decides(read, kind, cell, value):
    assert read(column(cell), declared={"p": ValueType(kind)}).values == [value]


def test_a_value_that_does_not_fit_its_declaration_is_never_coerced(read):
    declared = {"p": ValueType.NUMBER}
    assert read(column("28000 CNY"), declared=declared).plan.problems[0].code == "INVALID_VALUE"
    quoted = read('{"subject": "a", "predicate": "p", "value": "28000"}', declared=declared)
    assert quoted.plan.problems[0].code == "INVALID_VALUE"


def test_a_predicate_is_spelt_as_the_workspace_spells_it(read):
    found = read("subject,predicate,object\na,Salary,28000\n", declared={"salary": ValueType.NUMBER})
    assert found.facts == [{"subject": "a", "predicate": "salary", "value": 28000}]


def test_every_fault_of_every_row_is_listed(read):
    found = read(
        "subject,predicate,object,value,Start,End,confidence\n"
        "a,p,b,,soon,later,\n,p,b,,,,\na,,b,,,,\na,p,,,,,\na,p,b,1,,,\na,p,b,,2024,2020,\na,p,b,,,,7\nPage 1,,,,,,\n"
    )
    assert [problem[:2] for problem in found.problems] == [
        *((2, "Start"), (2, "End"), (3, "subject"), (4, "predicate"), (5, "value")),
        *((6, "value"), (7, "End"), (8, "confidence"), (9, "predicate")),
    ]


def test_keys_that_a_spreadsheet_has_rounded_are_not_taken_for_one_entity(read):
    found = read("subject,predicate,value\n1.23457E+15,p,1\n1.23457E+15,p,2\n")
    assert [problem[:2] for problem in found.problems] == [(2, "subject"), (3, "subject")]


def test_half_a_surrogate_pair_in_a_name_can_still_be_reported(read):
    found = read('{"id": "a", "\\ud800": [1e9999]}', map=["id=subject"])
    assert found.problems[0][1] == "\\ud800"


def test_an_entity_gets_one_upsert_from_its_latest_row_and_an_empty_cell_clears_nothing(read):
    found = read(
        "subject,subject_name,subject_type,predicate,value,from\na,New,,p,1,2024\na,Old,Firm,p,2,2020\na,,,p,3,2025\n"
    )
    assert found.entities == [{"key": "a", "name": "New", "type": "Firm"}]
    assert "disagree" in found.notes


def test_an_export_is_read_exactly(read):
    found = read(
        "subject,subject_name,predicate,value,value_type,qualifiers,confidence,end_unknown,occurred_at,source,quote\n"
        "NULL,'@home,,,,,,,,,\n"
        'a,,P, 007 ,string,"{""n"":1.50}",0.5,true,2024-03-05T09:30:00.000Z,hr,\'\'Tis so\n'
        "a,,p,'-1.234,number,,,,,,\n"
        "a,,p,,string,,,,,,\n"
        'a,,p,"[1,null]",json,,,,,,\n'
        "a,,p,false,boolean,,,,,,\n",
        filename="export.csv",
    )
    assert found.entities == [{"key": "NULL", "name": "@home"}, {"key": "a"}]
    assert found.values == [" 007 ", Decimal("-1.234"), "", [1, None], False]
    assert found.facts[0] == {
        **{"subject": "a", "predicate": "P", "value": " 007 ", "qualifiers": {"n": 1.5}, "confidence": 0.5},
        **{"endUnknown": True, "source": "hr", "quote": "'Tis so", "occurredAt": "2024-03-05T09:30:00.000Z"},
    }
    assert "source" not in found.facts[1]


def test_json_keeps_its_own_types(read):
    values = ["28000", 0, False, {"a": [1]}, " padded "]
    assert read(json.dumps([{"subject": 7, "predicate": "p", "value": value} for value in values])).values == values


STAFF = "Employee No,Name,Job Title,Dept,Zip,Notes,Since\n007,Ada,Engineer,7,10115,private,2020\n008,Bo,,,,,\n"


def test_a_wide_table(read):
    targets = ["employee no=subject:Person", "Dept=works_in:entity:Team", "Zip=:string", "Notes=ignore"]
    found = read(STAFF, map=targets, prefix=["Dept=team:"])
    shared = {"subject": "007", "validFrom": "2020"}
    assert found.facts == [
        shared | {"predicate": "works_in", "object": "team:7"},
        shared | {"predicate": "zip", "value": "10115"},
        shared | {"predicate": "job_title", "value": "Engineer"},
    ]
    assert found.entities == [
        {"key": "007", "name": "Ada", "type": "Person"},
        {"key": "008", "name": "Bo", "type": "Person"},
        {"key": "team:7", "type": "Team"},
    ]
    assert read(STAFF, map=["subject=Employee No", "Zip=zip", "*=ignore"]).values == [10115]


def test_an_edge_list_with_a_qualifier(read):
    found = read("Source,Target,Label,Share\na,b,owns,30\n", map=["Share=qualifier:percent"])
    assert found.facts == [{"subject": "a", "predicate": "owns", "object": "b", "qualifiers": {"percent": 30}}]


@pytest.mark.parametrize(
    ("content", "targets", "cause"),
    [
        (STAFF, [], '--map "Employee No=subject"'),
        (STAFF, ["Badge=subject"], '"Badge", but the columns are "Employee No"'),
        (STAFF, ["Name"], "COLUMN=TARGET"),
        ("subject,predicate,object,start,since\n", [], '"start" and "since" could both be valid_from'),
        ("subject,predicate,object,Beginn\n", ["Beginn=valid_form"], '"valid_form", which is no field'),
    ],
)
def test_columns_that_cannot_be_understood(read, content, targets, cause):
    with pytest.raises(BadFile, match=cause):
        read(content, map=targets)


@pytest.mark.parametrize(
    "content",
    [
        "id;pay;from\na;1,5;2020\nb;2,5;soon\n",
        '{"id": "a", "pay": 1.5, "from": 2020}\n{"id": "b", "pay": 2.5, "from": "soon"}\n',
    ],
)
def test_refused_rows_can_be_mended_and_imported(read, content):
    refused = "".join(read(content, map=["id=subject"], skip_bad=True).plan.refused_rows)
    again = "".join(read(refused, map=["id=subject"], skip_bad=True).plan.refused_rows)
    assert again.count("import_error") == 1
    mended = read(again.replace("soon", "2021"), map=["id=subject"])
    assert mended.facts == [{"subject": "b", "predicate": "pay", "value": 2.5, "validFrom": "2021"}]


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ([("dryrun", "true")], 'no option "dryrun"'),
        ([("replace", "")], "need --source"),
        ([("source", "a"), ("source", "b")], "twice"),
        ([("occurred-at", "2024")], "names no day"),
        ([("encoding", "zip")], "not a text encoding"),
        ([("timezone", "Mars/Olympus")], "not a time zone"),
    ],
)
def test_bad_options(query, cause):
    with pytest.raises(BadInput, match=cause):
        ImportOptions.from_query(query)


@pytest.mark.parametrize("twin", ["ADA", "ada.", "\uff41\uff44\uff41"])
def test_keys_that_look_alike_stay_apart_with_a_note(read, twin):
    found = read(f"subject,predicate,value\nada,pay,1\n{twin},pay,2\n")
    assert (len(found.entities), f'"{twin}"' in found.notes, "different entities" in found.notes) == (2, True, True)
