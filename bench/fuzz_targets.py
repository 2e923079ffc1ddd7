"""Each parser that we wrote, with texts to start from. A target raises if a text is neither read well nor refused."""

import base64
import io
import json
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from graphql import validate_schema

from erstwhile.api.schema import cursors
from erstwhile.api.typed.schema import typed_api
from erstwhile.domain import time
from erstwhile.domain.errors import BadInput, Refusal
from erstwhile.domain.ids import stamp_of
from erstwhile.domain.typed.declarations import declarations
from erstwhile.domain.typed.model import ModelVersion
from erstwhile.service.modelling.sdl import read_model
from erstwhile.transfer.importing.advice import said
from erstwhile.transfer.importing.cells import dates
from erstwhile.transfer.importing.files.jsonrows import parse_json
from erstwhile.transfer.importing.files.jsonstream import Stream
from erstwhile.transfer.importing.known import Known
from erstwhile.transfer.importing.options import ImportOptions
from erstwhile.transfer.importing.plan import Plan
from erstwhile.transfer.importing.report import ImportProblem, ImportReport
from erstwhile.transfer.importing.rows import BadFile

_STYLES = (
    dates.DateStyle(),
    dates.DateStyle("dmy", 1950, "Europe/Paris", has_serials=True),
    dates.DateStyle("mdy", 9900, "Pacific/Kiritimati", counts_from_1904=True),
    dates.DateStyle("ymd", 1, "America/New_York"),
)


def times(text: str) -> None:
    for parse in (time.parse_world_time, time.parse_record_time):
        with suppress(BadInput):
            _check_time(parse(text))
    for parse in (time.parse_instant, time.parse_day_or_instant):
        with suppress(BadInput):
            _check_time(time.instant(parse(text)))
    dates.clue(text), dates.is_never(text), dates.is_day(text)
    for style in _STYLES:
        with suppress(BadInput):
            if found := dates.read_time(text, style):
                assert found not in (time.ANY, time.NOW)
                _check_time(found)


def _check_time(found: time.WorldTime) -> None:
    if found not in (time.ANY, time.NOW):
        assert found.start < found.end
        assert _accepted(time.parse_world_time, found.text) == found
        assert _accepted(time.parse_world_time, time.format_instant(found.start)).start == found.start


def cursors_and_ids(text: str) -> None:
    """The text as it is, and as what a cursor holds."""
    for token in (text, base64.urlsafe_b64encode(text.encode()).decode().rstrip("=")):
        if node := cursors.read_node_id(token):
            _check_time(node.at), _check_time(node.as_of)
        if change := cursors.read_change_cursor(token):
            time.format_instant(stamp_of(change))
        for kind, like in (("facts", (0, "")), ("entities", ""), ("typed", ("", 0, (0, "")))):
            with suppress(BadInput):
                page = cursors.parse_page_cursor(kind, token, like)
                assert (type(page.as_of), type(page.stamp), type(page.position)) == (int, int, type(like))
                _check_time(page.at), _check_time(time.instant(page.as_of))


def json_rows(text: str) -> None:
    """Rows with an `id` are read as a snapshot of entities, and others as facts."""
    options = {"map": ["id=subject"], "missing": "end"} if '"id"' in text and '"type"' not in text else {}
    if options and '"pay"' in text:
        options["map"] += ["pay.net=pay:number", "tags=tag:entity"]
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "file")).write_bytes(text.encode())
        plan = Plan(ImportOptions(source="rows", **options), Path(folder))
        try:
            plan.read(file, Known({}), 2**20, lambda *_: None)
        except BadFile as fault:
            plan.problems.append(ImportProblem.of(fault.code, said(fault), fault.line))
        ImportReport(ok=False, notes=plan.notes, errors=plan.problems).model_dump_json()
    with suppress(BadInput):  # What is JSON as a whole is the same when it is streamed.
        whole = parse_json(text)
        with suppress(RecursionError):
            assert repr(_accepted(lambda: Stream(io.StringIO(text)).value()[0])) == repr(whole)


def model(text: str) -> None:
    """One that is accepted can be declared and served."""
    try:
        found = read_model(text)
    except Refusal as refusal:
        refusal.message.encode()
    else:
        declarations(found)
        assert validate_schema(typed_api(ModelVersion(text, 0)).schema) == []


def _accepted(parse, *arguments):
    try:
        return parse(*arguments)
    except (BadInput, BadFile) as error:
        raise AssertionError(f"It should have been read: {error}") from error


class Target(NamedTuple):
    check: Callable[[str], None]
    samples: list[str]
    words: list[str]
    """Those that are worth putting in anywhere."""


_ODD = ["", " ", "\n", "\0", "²", "٣", "é", "\u2028", "😀", "0", "-1", "00", "13", "60", "9999", "9" * 20, "9" * 5000]
_JSON = [*_ODD, *'[]{},:"', "null", "true", "1e999", "1e-9999999", "1.5", "NaN", "-Infinity", "[]", "{}", '""']
_JSON += ['"\\ud800"', '"\\u0000"', '"any"', '"now"', '"9999"', '"-9999"', "[" * 70 + "]" * 70]
_VIEW = ["2024", 1_700_000_000_000, 1_700_000_000_000, "2024", "now"]
_ROW = {"subject": "ada", "predicate": "earns", "value": 1.5, "valid_from": "2024-03", "valid_until": "5 May 2025"}
_LINK = {"subject": "ada", "predicate": "knows", "object": "bob", "qualifiers": {"at": [1]}, "confidence": 0.5}
_NODE = {"type": "node", "id": "1", "labels": ["Person"], "properties": {"name": "Ada", "born": "1815-12-10"}}
_EDGE = {"type": "relationship", "label": "KNOWS", "start": _NODE, "end": {"id": 2}, "properties": {"since": 2020}}

TARGETS = {
    "times": Target(
        times,
        [
            *("2024", "-0044-03", "2024-02-29", "2016-12-31T23:59:60.5Z", "9999-12-31T23:59:59+05:30", "0001-01-01"),
            *("Tue, 5 March 2024 at 9:30 pm", "03/04/24 02:30", "20240305T093000Z", "45356.75", "44 BC", "1900-##-##"),
            *("2024年3月5日", "3.2024", "1st of May, 99", "0001-01-01 00:00", "9999-12-31 23:59", "2024.0"),
        ],
        [*_ODD, *"-/.:,+TZ", "any", "now", "utc", "+14:00", "am", "bc", "dec", "24:00", "0000"],
    ),
    "cursors": Target(
        cursors_and_ids,
        [
            json.dumps(each)
            for each in (
                ["facts", *_VIEW, [0, "f0nd4k2m9x1000000"]],
                ["entities", *_VIEW, "ada"],
                ["typed", *_VIEW, ["0a1b", 1_700_000_000_000, [0, "ada"]]],
                ["change", "0nd4k2m9x1000000"],
                ["Fact", "f0nd4k2m9x1000000", "any", "2024-03-05T09:30:00.000Z", 1],
            )
        ],
        _JSON,
    ),
    "json": Target(
        json_rows,
        [
            json.dumps([_ROW, _LINK]),
            json.dumps({"count": 2, "data": {"rows": [{"id": 7, "name": "Ada", "tags": ["a"], "pay": {"net": 2}}]}}),
            json.dumps({"head": {"vars": ["id", "age"]}, "results": {"bindings": [{"id": {"value": "ada"}}]}}),
            f"{json.dumps(_ROW | {'value_type': 'number', 'end_unknown': False})}\n{json.dumps(_LINK)}\n",
            f"{json.dumps(_NODE)}\n{json.dumps(_EDGE)}\n",
            f"```json\n// One row.\n{json.dumps(_ROW | {'source': 'memo', 'occurred_at': '2024-03-05'})}\n```",
        ],
        [*_JSON, *(f'"{name}"' for name in (*_ROW, *_LINK, "quote", "subject_name", "subject_type", "aliases"))],
    ),
    "model": Target(
        model,
        [
            'type A @entity(type: "a", plural: "all") { b: B @fact(predicate: "p") }\n'
            'type B { of: [A!]! @inverse(of: "b") }',
            'interface I { n: Int } "Said." type A implements I { n: Int i: [I] }',
            'enum E { X Y @deprecated(reason: "No.") } type A { e: E es: [E] @timeless j: JSON @deprecated }',
            "scalar Decimal interface I interface J implements I type A implements J & I { d: Decimal w: WorldTime }",
        ],
        [
            *(*_ODD[:10], *'[]{}():!&@"', "null", "true", '""', '"\\u0000"', "type", "enum", "interface", "extend"),
            *("A", "B", "a", "_", "__A", "Query", "Mutation", "Subscription", "Node", "PageInfo", "AEdge", "ID"),
            *("String", "Float", "Boolean", "JSON", "Instant", "id", "key", "name", "and", "not", "node", "view", "at"),
            *("@timeless", "@deprecated", "@deprecated(reason: null)", '@inverse(of: "b")', "@oneOf", "[" * 400),
        ],
    ),
}
