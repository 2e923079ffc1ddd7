"""The names that columns go by."""

import re
from collections.abc import Container
from unicodedata import normalize

ERROR_COLUMN = "import_error"
"""The column that a file of refused rows adds. It is never read."""

# Each field, and the other names that its column goes by, without case, spaces or punctuation.
FIELDS = {
    "subject": "subjectkey subjectid subj s entity entitykey entityid head",
    "subject_name": "subjectlabel entityname",
    "subject_type": "entitytype",
    "subject_alias": "",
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
BOUNDS = ("valid_from", "valid_until")
HISTORY_PAIRS = (
    ("dbtvalidfrom", "dbtvalidto"),
    ("dltvalidfrom", "dltvalidto"),
    ("fivetranstart", "fivetranend"),
    ("startat", "endat"),
    ("effectivestartdate", "effectiveenddate"),
)
"""The start and the end of a row in the history tables of dbt, dlt, Fivetran, Databricks and Oracle."""
BOOKKEEPING = ("dbtscdid", "dbtupdatedat", "dltid", "dltloadid", "fivetransynced", "fivetranactive")


def plain_name(name: str) -> str:
    return re.sub(r"[\W_]+", "", normalize("NFKC", name).casefold()) or name.strip()


FIELD_NAMED = {plain_name(name): name for name in FIELDS}
FIELD_ALSO_NAMED = {alias: name for name, aliases in FIELDS.items() for alias in aliases.split()}


def field_of(name: str) -> str | None:
    return FIELD_NAMED.get(plain_name(name)) or FIELD_ALSO_NAMED.get(plain_name(name))


def predicate_key(column: str, known: Container[str] = ()) -> str:
    """ "Job Title", "JOB_TITLE" and "jobTitle" are all job_title, so that a restyled header changes nothing."""
    text = normalize("NFC", column)
    cases = "".join("A" if each.isupper() else "a" if each.islower() else " " for each in text)
    # Not after a word's first letter: eMail is one word.
    humps = {found.start() for found in re.finditer(r"(?<=\wa)(?=A\w)|(?<=\wA)(?=Aaa)", cases)}
    key = _snake_case("".join(f" {each}" if place in humps else each for place, each in enumerate(text)))
    return former if key not in known and (former := qualifier_name(column)) in known else key or column.strip()


def qualifier_name(column: str) -> str:
    """This splits fewer words than `predicate_key`. Workspaces have predicates that were named in this way too."""
    return _snake_case(re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])", " ", normalize("NFC", column))) or column.strip()


def _snake_case(words: str) -> str:
    return re.sub(r"[\s\x00-\x2f\x3a-\x40\x5b-\x60\x7b-\x7f]+", "_", words.lower()).strip("_")
