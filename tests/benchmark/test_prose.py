"""The story through extraction, with a scripted model that knows what each sentence states."""

import json
import re

from erstwhile.demo.story import ARRIVALS, ENTITIES
from tests.support.models import scripted_model

EDITS = [(kind, fields) for arrival in ARRIVALS for edit in arrival.edits for kind, fields in edit.items()]


def finding(kind, fields, prompt):
    """By names, and by the keys that the prompt gives; None where it gives none."""
    said = {name: ENTITIES[each].name if name in ("subject", "object") else each for name, each in fields.items()}
    said = {name: each for name, each in said.items() if name not in ("source", "key", "endUnknown")}
    said |= {"validUntil": "unknown"} if fields.get("endUnknown") else {}
    if kind == "factAssert":
        return said
    fact = fields.get("key")
    subject, predicate, other = (
        (fact.subject, fact.predicate, fact.object or fact.value)
        if fact
        else map(fields.get, ("subject", "predicate", "object"))
    )
    line = f"{ENTITIES[subject].name} {predicate} {ENTITIES[other].name if other in ENTITIES else other} "
    key = re.search(rf"{re.escape(line)}.* key (\S+)", prompt)
    return key and said | {"ends" if kind == "factEnd" else "corrects": key[1]}


def knowing(body):
    prompt = body["messages"][1]["content"]
    passage = prompt[prompt.index("<passage") :]
    stated = [finding(kind, fields, prompt) for kind, fields in EDITS if fields.get("quote", "\0") in passage]
    return {"content": json.dumps({"facts": list(filter(None, stated))})}


def test_a_reader_that_makes_no_mistake_gets_every_answer(bench):
    with scripted_model(knowing) as (url, _):
        [run] = json.loads(bench(f"--from-documents --chat-url {url} --model m --json").stdout)["runs"]
    assert [each["id"] for each in run["results"] if each["mark"] != "right"] == []
    [rejection] = run["rejections"]
    assert "about 400k" in rejection


def test_what_was_never_extracted_is_absent_and_an_unread_document_is_named(bench):
    invented = {"content": '{"facts": [{"subject": "a", "predicate": "b", "value": 1, "quote": "No such words"}]}'}
    with scripted_model(lambda body: 400 if "Payroll, July" in str(body) else invented) as (url, requests):
        result = bench(f"--from-documents --chat-url {url} --model m --sample 5")
    assert result.stdout.split()[-7:] == ["0/5", "0", "5", "0", "0", str(len(requests) - 1), "1"]
    assert "payroll-2024 was not read" in result.stderr
