"""What a reader who lacks a grant pays, beside an admin.

    python -m bench.restrictions

It exits with 1 if the goal is missed. docs/performance.md has the method.
"""

import random
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import click
import orjson

from bench.speed.measuring import Contender, Effort, compare
from bench.speed.stack import Endpoint, forget_own_settings, stack
from erstwhile.runtime.settings import Settings

GOAL = 1.2
PEOPLE, AT_ONCE, ACQUAINTANCES = 2_000, 200, 8
MODEL = 'type Person { title: String salary: Int @restricted(to: "pay") knows: [Person!]! }'
COMMIT = """mutation ($edits: [Edit!]!) {
  commit(edits: $edits, reason: "Loaded", createMissing: true) { userErrors { message } } }"""
TOKEN = 'mutation ($role: Role!) { tokenCreate(input: {name: "bench", role: $role}) { secret } }'
# Each asks only for what both may see, so that the admin does no more work for having more rows.
REQUESTS = {
    "One hop": """{ entity(key: $key) { facts(predicate: "knows") { nodes { object { name } } } } }""",
    "Evidence": """{ entity(key: $key) { facts(predicate: "knows") {
        nodes { evidence(first: 3) { nodes { quote source { title } } } } } } }""",
    "Changes": """{ changes(entity: $key, predicate: "knows", first: 10) { nodes { kind reason } } }""",
    "Search": """{ search(text: $key, first: 5) { nodes { score snippet } } }""",
    "Typed": """{ person(key: $key) { title knows(first: 10) { nodes { name title } } } }""",
}


def edits_of(number: int, rng: random.Random) -> Iterator[dict[str, Any]]:
    key = f"person{number}"
    yield {"entityUpsert": {"key": key, "name": f"Fictional {key}", "type": "Person"}}
    yield {"sourceUpsert": {"key": f"bio{number}", "title": "Biography", "text": f"{key} knows many people."}}
    cited = {"source": f"bio{number}", "quote": "knows many people"}
    yield {"factAssert": {"subject": key, "predicate": "title", "value": "engineer"}}
    for other in rng.sample(range(PEOPLE), ACQUAINTANCES):
        yield {"factAssert": {"subject": key, "predicate": "knows", "object": f"person{other}", **cited}}


def pay_of(number: int) -> Iterator[dict[str, Any]]:
    yield {"sourceUpsert": {"key": f"slip{number}", "text": f"The pay is {number}."}}
    yield {
        "factAssert": {"subject": f"person{number}", "predicate": "salary", "value": number, "source": f"slip{number}"}
    }


def load(api: Endpoint) -> None:
    def commit(edits: list[dict[str, Any]]) -> None:
        if errors := api.ask(None, COMMIT, edits=edits)["commit"]["userErrors"]:
            raise click.ClickException(str(errors))

    commit([{"modelApply": {"sdl": MODEL}}])
    for edits in (partial(edits_of, rng=random.Random(1)), pay_of):
        for first in range(0, PEOPLE, AT_ONCE):
            commit([edit for number in range(first, first + AT_ONCE) for edit in edits(number)])


def ask(api: Endpoint, name: str, rng: random.Random) -> Any:
    body = {"query": f"query ($key: String!) {REQUESTS[name]}", "variables": {"key": f"person{rng.randrange(PEOPLE)}"}}
    path = "/typed/graphql" if name == "Typed" else "/graphql"
    answer = orjson.loads(api.post(path, orjson.dumps(body), "application/json"))
    if answer.get("errors"):
        raise click.ClickException(f"{name} failed: {answer['errors']}")
    return answer["data"]


@click.command(help=__doc__)
@click.option("--effort", default=1.0, help="A factor on the number of requests.")
def main(effort: float) -> None:
    forget_own_settings()
    with tempfile.TemporaryDirectory() as folder, stack(Settings(data_dir=Path(folder))) as running:
        load(running.api)
        callers, maker = {}, running.api
        for role in ("ADMIN", "READER"):
            secret = maker.ask(None, TOKEN, role=role)["tokenCreate"]["secret"]
            callers[role] = Endpoint(f"http://{running.api.address}", running.api.process, secret)
            maker = callers["ADMIN"]
        click.echo("| Request | Admin, CPU ms | Without the grant | Ratio |\n|---|---|---|---|")
        ratios = []
        for name in REQUESTS:
            if len({orjson.dumps(ask(api, name, random.Random(0))) for api in callers.values()}) > 1:
                raise click.ClickException(f"{name} gives the two different answers, so they cannot be compared.")
            contenders = {role: Contender(partial(ask, api, name), running.processes) for role, api in callers.items()}
            figures = compare(contenders, Effort(warm_up=400, rounds=5, requests=100).scaled(effort))
            admin, reader = (figures[role].cpu_ms for role in callers)
            ratios.append(reader / admin)
            click.echo(f"| {name} | {admin:.2f} | {reader:.2f} | {reader / admin:.2f} |")
    raise SystemExit(max(ratios) > GOAL)


if __name__ == "__main__":
    main()
