"""One workspace of a live server, over plain HTTP."""

import json
import re
import secrets
from decimal import Decimal
from typing import NamedTuple

_LINE = re.compile(r'(\S+) (\S+) ("[^"]*"|\S+)(?: (\S*)\.\.(\S*))?')
_COMMIT = """mutation ($edits: [Edit!]!, $reason: String, $idempotencyKey: String, $dryRun: Boolean,
                       $createMissing: Boolean, $onInvalid: OnInvalid, $recordedAt: Instant) {
  commit(edits: $edits, reason: $reason, idempotencyKey: $idempotencyKey, dryRun: $dryRun,
         createMissing: $createMissing, onInvalid: $onInvalid, recordedAt: $recordedAt) {
    commit { recordedAt justBefore changes(first: 1000) { nodes { kind } } }
    facts { key }
    userErrors { code field message }
  }
}"""


def row(line, **more):
    """A FactAssertInput from `SUBJECT PREDICATE OBJECT [FROM..UNTIL]`. A JSON literal in third place is a value."""
    subject, predicate, other, start, end = _LINE.fullmatch(line).groups()
    is_value = other[0] in '"-0123456789' or other in ("true", "false")
    given = {"value": json.loads(other)} if is_value else {"object": other}
    given |= {name: bound for name, bound in (("validFrom", start), ("validUntil", end)) if bound}
    return {"subject": subject, "predicate": predicate, **given, **more}


def fact(line, **more):
    return {"factAssert": row(line, **more)}


class Written(NamedTuple):
    stamp: str | None
    before: str | None
    kinds: list
    keys: list
    errors: list

    @property
    def key(self):
        [key] = self.keys
        return key


class Graph:
    def __init__(self, http, name):
        self.http, self.name, self.path = http, name, f"/w/{name}/graphql"

    @classmethod
    def create(cls, http):
        name = f"test{secrets.token_hex(6)}"
        document = "mutation ($name: String!) { workspaceCreate(name: $name) { name } }"
        assert cls(http, "default").query(document, name=name) == {"workspaceCreate": {"name": name}}
        return cls(http, name)

    def request(self, document, /, **variables):
        """The whole response, with any errors."""
        response = self.http.post(self.path, json={"query": document, "variables": variables})
        return json.loads(response.content, parse_float=Decimal)

    def query(self, document, /, **variables):
        answer = self.request(document, **variables)
        assert "errors" not in answer, answer["errors"]
        return answer["data"]

    def ask(self, document, /, **variables):
        """The data, with each object of one field as that field's value, and each larger one as a tuple."""
        return plain(self.query(document, **variables))

    def attempt(self, *edits, **options):
        """Commits, creating what is missing. A string is an assertion, as `row` reads it."""
        edits = [fact(edit) if isinstance(edit, str) else edit for edit in edits]
        payload = self.query(_COMMIT, edits=edits, **{"createMissing": True, **options})["commit"]
        commit = payload["commit"] or {"recordedAt": None, "justBefore": None, "changes": {"nodes": []}}
        keys = plain(payload["facts"])
        return Written(
            commit["recordedAt"], commit["justBefore"], plain(commit["changes"]), keys, payload["userErrors"]
        )

    def commit(self, *edits, **options):
        written = self.attempt(*edits, **options)
        assert written.errors == []
        return written


def plain(data):
    if isinstance(data, list):
        return [plain(item) for item in data]
    if isinstance(data, dict):
        values = tuple(plain(value) for value in data.values())
        return values[0] if len(values) == 1 else values
    return data
