"""What the columns mean where a flag, a tool's habits or the other rows say more than their names do."""

import pytest

from erstwhile.domain.predicates import Predicate
from erstwhile.transfer.importing.known import Known
from erstwhile.transfer.importing.meaning.names import predicate_key
from erstwhile.transfer.importing.rows import BadFile

KEYED = ["id=subject"]
MEMBERS = "id,start,end\nQLL,2004,\nVRN,1999,2008\n"


def test_constants_act_as_columns(read):
    found = read(MEMBERS, set=["predicate=member_of", "target=a=b", "confidence=50%"])
    shared = {"predicate": "member_of", "object": "a=b", "confidence": 0.5}
    assert found.facts == [
        shared | {"subject": "QLL", "validFrom": "2004"},
        shared | {"subject": "VRN", "validFrom": "1999", "validUntil": "2008"},
    ]


def test_constants_in_an_entity_a_row_and_in_json_records_of_any_width(read):
    found = read('{"id": "a"}\n{"id": "b", "pay": 1}', map=KEYED, set=["subject_type=Person", "valid_from=5 May 2020"])
    assert found.facts == [{"subject": "b", "predicate": "pay", "value": 1, "validFrom": "2020-05-05"}]
    assert found.entities == [{"key": "a", "type": "Person"}, {"key": "b", "type": "Person"}]


def test_a_constant_subject(read):
    found = read("Rates,\nfrom,value\n2020,5\n", set=["subject=bank", "predicate=rate"])
    assert found.facts == [{"subject": "bank", "predicate": "rate", "value": 5, "validFrom": "2020"}]


def test_a_bad_constant_is_named_and_stays_out_of_the_refused_rows(read):
    found = read("id,pay\na,1\n", map=KEYED, set=["valid_from=soon"], skip_bad=True)
    assert found.problems[0][:2] == (2, "--set valid_from")
    assert next(iter(found.plan.refused_rows)) == "import_error,id,pay\r\n"


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        (MEMBERS, {"map": KEYED, "set": ["valid_from=2020"]}, '"start" is the valid_from already'),
        ("subject,relation,object\n", {"set": ["predicate=p"]}, '"relation" is the predicate already'),
        ("Source,Target,Label\na,b,owns\n", {"set": ["predicate=p"]}, '"Label" is the predicate already'),
        (MEMBERS, {"set": ["colour=red"]}, "FIELD=TEXT"),
        (MEMBERS, {"set": ["predicate=a", "predicate=b"]}, "twice"),
        (MEMBERS, {"set": ["predicate=p"]}, "--set object"),
        (MEMBERS, {}, "--set"),
        (MEMBERS, {"map": KEYED}, "--set predicate"),
        ("id,type,since\na,Firm,2020\n", {"map": KEYED}, "--set predicate"),
        ("id,since,notes\na,2020,\n", {"map": KEYED}, "--set predicate"),
        ("Source,Target,Type,Label\na,b,UNDIRECTED,\nb,c,Directed,\n", {}, "Directed.*--set predicate="),
        ("Source,Target,Weight\na,b,2\n", {}, "--set predicate="),
        ("id,valid_from,dbt_valid_from,dbt_valid_to\n", {"map": KEYED}, "could both be valid_from"),
        ("Staff,,\n,badge,team\n0,B-17,Glazing\n", {}, 'they are "badge", "team". .*"badge=subject"'),
    ],
)
def test_refusals_name_the_flag_that_settles_them(read, content, options, cause):
    with pytest.raises(BadFile, match=cause):
        read(content, **options)


def test_keys_alone_are_loaded_when_asked_for(read):
    found = read(MEMBERS, map=[*KEYED, "start=ignore", "end=ignore"])
    assert (found.facts, found.entities) == ([], [{"key": "QLL"}, {"key": "VRN"}])


@pytest.mark.parametrize(
    ("content", "options", "predicate"),
    [
        ("Source,Target,Type,Id,Label\na,b,Directed,0,\n", {"set": ["predicate=knows"]}, "knows"),
        ("Source,Target,Type,Label\na,b,Directed,owns\n", {}, "owns"),
        ("Source,Target,Type,Label\na,b,owns,\n", {}, "owns"),
        ("Source,Target,Type\na,b,Directed\n", {"map": ["Type=predicate"]}, "Directed"),
    ],
)
def test_the_predicate_of_an_edge_list(read, content, options, predicate):
    assert read(content, **options).facts == [{"subject": "a", "predicate": predicate, "object": "b"}]


def test_an_edge_list_may_have_no_edges(read):
    assert read("Source,Target,Type,Label\n", set=["predicate=knows"]).facts == []


@pytest.mark.parametrize(
    "pair",
    [
        "dbt_valid_from,dbt_valid_to",
        "_dlt_valid_from,_dlt_valid_to",
        "_FIVETRAN_START,_FIVETRAN_END",
        "__START_AT,__END_AT",
        "Effective Start Date,Effective End Date",
    ],
)
def test_a_history_table(read, pair):
    found = read(f"id,start_date,_dlt_id,dbt_scd_id,{pair}\na,2001-02-03,x,y,2020,2021\n", map=KEYED)
    dates = {"validFrom": "2020", "validUntil": "2021"}
    assert found.facts == [{"subject": "a", "predicate": "start_date", "value": "2001-02-03"} | dates]
    assert 'left out: "_dlt_id", "dbt_scd_id"' in found.notes


def test_half_a_pair_is_ordinary_and_a_map_overrules_a_whole_one(read):
    half = read("id,dbt_valid_from,dbt_scd_id\na,2020,x\n", map=KEYED)
    assert [fact["predicate"] for fact in half.facts] == ["dbt_valid_from", "dbt_scd_id"]
    targets = [*KEYED, "hired=valid_from", "dbt_valid_from=ignore", "dbt_scd_id=version"]
    mapped = read("id,hired,dbt_scd_id,dbt_valid_from,dbt_valid_to\na,2001,x,2020,\n", map=targets)
    assert mapped.facts == [{"subject": "a", "predicate": "version", "value": "x", "validFrom": "2001"}]


@pytest.mark.parametrize(
    ("header", "key"),
    [
        *[("dateOfBirth", "date_of_birth"), ("managerID", "manager_id"), ("ISOCountry", "iso_country")],
        *[("eMail", "email"), ("Work EMail", "work_email"), ("planB", "planb"), ("URLs", "urls")],
        *[("JOB_TITLE", "job_title"), ("straßeNr", "straße_nr"), ("caféÉtage", "café_étage"), ("%", "%")],
    ],
)
def test_a_header_as_a_predicate(header, key):
    assert predicate_key(header) == key


@pytest.mark.parametrize(
    ("known", "key"), [(["date_ofbirth"], "date_ofbirth"), (["date_ofbirth", "date_of_birth"], "date_of_birth")]
)
def test_a_workspace_keeps_the_predicate_that_a_header_gave_before(read, known, key):
    for targets in (KEYED, [*KEYED, "dateOfBirth=:date"]):
        [fact] = read("id,dateOfBirth\na,1990-04-12\n", map=targets, declared=dict.fromkeys(known)).facts
        assert fact["predicate"] == key


@pytest.mark.parametrize(
    ("rows", "prefix", "objects", "note"),
    [
        ("1,\n2,1.0\n3,9.0", [], ["1", "9"], "was dropped"),
        ("1,\n2,1.0", ["id=e", "boss=e"], ["e1"], "was dropped"),
        ("1,\n2,1.0", ["boss=team:"], ["team:1.0"], "saved as decimals"),
        ("a,8.0\nb,9.0", [], ["8.0", "9.0"], "saved as decimals"),
        ("1,2.0\n2.0,1.0", [], ["2.0", "1.0"], "saved as decimals"),
        ("1,7.5\n2,1.0", [], ["7.5", "1.0"], None),
    ],
)
def test_keys_that_end_in_point_nought(read, rows, prefix, objects, note):
    found = read(f"id,boss\n{rows}\n", map=[*KEYED, "boss=:entity"], prefix=prefix)
    assert [fact["object"] for fact in found.facts] == objects
    assert note in found.notes if note else ".0" not in found.notes


REPEATED = "id,team,pay,from\na,Glazing,1,\nb,Kilns,1,2020\na,Packing,1.0,\nb,Kilns,,2020\nb,Sales,1,2021\n"


def test_a_repeated_key_is_noted_in_a_replacement(read):
    found = read(REPEATED, map=KEYED, source="hr", replace=True)
    assert [note for note in found.plan.notes if "different values" in note] == [
        '"a" has different values of "team" on lines 2 and 4.'
    ]
    assert (found.problems, found.plan.size) == ([], 9)
    assert "different values" not in read(REPEATED, map=KEYED).notes


def test_a_repeated_key_is_bad_where_one_value_may_hold(read):
    known = Known({key: Predicate(key, functional=True) for key in ("team", "pay")})
    found = read(REPEATED + "a,Glazing,,\n", map=KEYED, source="hr", missing="end", known=known)
    assert [problem[:2] for problem in found.problems] == [(2, "team"), (4, "team"), (7, "team")]
    assert found.problems[0][2].startswith('"a" has different values of "team" on lines 2, 4 and 7.')


def test_names_with_different_starts_are_renamings(read):
    found = read("id,name,from\nf,Tallow,2022\nf,Tallow,2010\nf,Bright,2018\nf,Bright,2019\ng,Kiln,2010\n", map=KEYED)
    assert found.entities == [
        {"key": "f", "name": "Tallow", "nameFrom": "2010"},
        {"key": "f", "name": "Bright", "nameFrom": "2018"},
        {"key": "f", "name": "Tallow", "nameFrom": "2022"},
        {"key": "g", "name": "Kiln"},
    ]
    assert (found.plan.entities, "disagree" in found.notes) == (2, False)
    assert read("id,name,from\nf,Talow,2010\nf,Tallow,2010\n", map=KEYED).entities == [{"key": "f", "name": "Tallow"}]
