"""Passes each limit once, at its default, and sends the largest real requests. Prints how long each answer took.

    python bench/limits.py http://127.0.0.1:8000

It writes to a new workspace of that server. Start the server under a cap on memory to see that it needs no more.
"""

import json
import secrets
import sys
import time

import httpx

EDITS = "mutation ($edits: [Edit!]!) { commit(edits: $edits, createMissing: true) { userErrors { message } } }"
HOP = "facts(first: %d) { nodes { key validFrom object { key %%s } } }"


def literal(value):
    if isinstance(value, dict):
        return "{" + " ".join(f"{name}: {literal(part)}" for name, part in value.items()) + "}"
    return "[" + " ".join(map(literal, value)) + "]" if isinstance(value, list) else json.dumps(value)


def hops(page, times):
    selection = "name"
    for _ in range(times):
        selection = HOP % page % selection
    return f'{{ entity(key: "e0") {{ {selection} }} }}'


def aliased(times, selection):
    return " ".join(f"a{number}: {selection}" for number in range(times))


def everyone(predicate):
    more = {"validFrom": "2020-01-01", "validUntil": "2024", "confidence": 0.5, "qualifiers": {"a": 1, "b": "x"}}
    return [
        {"factAssert": {"subject": f"e{a}", "predicate": predicate, "object": f"e{b}", "source": "long", **more}}
        for a in range(100)
        for b in range(100)
    ]


def requests():
    """A name, a document, and its variables."""
    yield "a long source", EDITS, {"edits": [{"sourceUpsert": {"key": "long", "text": "word " * 400_000}}]}
    yield "10,000 edits, as variables", EDITS, {"edits": everyone("knows")}
    as_literals = f"commit(edits: {literal(everyone('likes'))}) {{ userErrors {{ message }} }}"
    yield "10,000 edits, as literals", f"mutation {{ {as_literals} }}", {}
    yield "body", "{ head }", {"a": "x" * 30_000_000}
    yield "nesting", "{ head }", {"a": json.loads("[" * 600 + "]" * 600)}
    yield "tokens", "{ facts(value: [" + "1 " * 5_000_000 + "]) { totalCount } }", {}
    yield "values in variables", "{ head }", {"a": [[]] * 4_000_000}
    yield "depth", hops(1, 11), {}
    yield "fields", "{" + " ".join(f"f{number}" for number in range(500_000)) + "}", {}
    yield "aliases", "{" + aliased(1_000, "head") + "}", {}
    yield "fragments", "{ head }" + " ".join(f"fragment F{n} on Query {{ head }}" for n in range(1_000)), {}
    yield "repeats", "{" + "view { head } " * 300 + "}", {}
    yield "cost", hops(1_000, 4), {}
    yield "page size", hops(1_001, 1), {}
    yield "result values", hops(100, 4), {}
    yield "result bytes", '{ source(key: "long") {' + aliased(500, "text") + "} }", {}
    yield "edits", EDITS, {"edits": [{"factRetract": {"key": "f"}}] * 50_001}


def main(url):
    name = f"limits{secrets.token_hex(4)}"
    with httpx.Client(base_url=url, timeout=120) as http:
        create = f'mutation {{ workspaceCreate(name: "{name}") {{ name }} }}'
        http.post("/graphql", json={"query": create}).raise_for_status()
        for title, query, variables in requests():
            body = json.dumps({"query": query, "variables": variables}, separators=(",", ":"))
            start = time.perf_counter()
            response = http.post(f"/w/{name}/graphql", content=body, headers={"content-type": "application/json"})
            seconds, answer = time.perf_counter() - start, response.json()
            said = answer["errors"][0]["message"] if "errors" in answer else json.dumps(answer["data"])
            print(f"{title:28}{seconds:7.2f} s  {said[:130]}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
