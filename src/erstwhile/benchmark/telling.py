"""Tells the story to a scratch workspace, in real time."""

import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from erstwhile.benchmark.questions import Question
from erstwhile.client import AsyncClient, Client, ErstwhileError
from erstwhile.demo.script import Edit
from erstwhile.demo.story import ENTITIES, WAVES, declarations, record

SECONDS_LATER = ("second-correction",)
RULES = ("functional", "inverseFunctional", "onePerPair", "valueType")


class Configuration(StrEnum):
    DECLARED = "declared"
    UNDECLARED = "undeclared"
    SUGGESTED = "suggested"


@dataclass(frozen=True)
class Deployment:
    """A server, and how to treat the workspaces made on it."""

    url: str
    token: str | None = field(default=None, repr=False)
    keep: bool = False
    pause: float = 0
    """Seconds before each later wave, and between the two corrections."""
    say: Callable[[str], None] = lambda _: None

    def client(self, workspace: str | None = None) -> Client:
        return Client(self.url, workspace=workspace, token=self.token, timeout=300)

    def async_client(self, workspace: str) -> AsyncClient:
        return AsyncClient(self.url, workspace=workspace, token=self.token, timeout=300)

    @contextmanager
    def scratch(self, label: str) -> Iterator[Client]:
        name = f"bench-{label}-{secrets.token_hex(4)}"
        with self.client() as home:
            home.create_workspace(name)
            try:
                with self.client(name) as client:
                    yield client
            finally:
                if self.keep:
                    self.say(f"Kept the workspace {name}.")
                elif why_not := _delete(home, name):
                    self.say(f"The workspace {name} could not be deleted. {why_not}")


@dataclass(frozen=True)
class Told:
    """A workspace that has heard the story."""

    workspace: str
    stamps: dict[str, str]
    """Each arrival's stamp; for the last of a wave, that of the suggestions accepted after it, if there were any."""
    accepted: list[dict[str, Any]]
    created: set[str]

    def stamp_for(self, question: Question) -> str | None:
        return self.stamps[question.after] if question.after else None


def tell(client: Client, configuration: Configuration, pause: float = 0, dates: bool = True) -> Told:
    stamps: dict[str, str] = {}
    accepted: list[dict[str, Any]] = []
    head = None
    if configuration is Configuration.DECLARED:
        head = record(client.execute, declarations(), name="declarations", reason="Predicates declared", after=head)
    for number, wave in enumerate(WAVES, 1):
        for arrival in wave:
            if stamps and (arrival is wave[0] or arrival.name in SECONDS_LATER):
                time.sleep(pause)
            edits = arrival.edits if dates else [_undated(edit) for edit in arrival.edits]
            head = record(client.execute, edits, name=arrival.name, reason=arrival.reason, after=head)
            stamps[arrival.name] = head
        if configuration is Configuration.SUGGESTED and (suggested := _suggestions(client)):
            edits = [{"predicateDeclare": declaration} for declaration in suggested]
            head = record(client.execute, edits, name=f"review-{number}", reason="Suggestions accepted", after=head)
            stamps[wave[-1].name] = head
            accepted += [{"afterWave": number, **declaration} for declaration in suggested]
    return Told(client.workspace, stamps, accepted, entities_created(client))


def entities_created(client: Client) -> set[str]:
    """The keys of the story that find an entity, if only one that they were merged into."""
    keys = list(ENTITIES)
    found = client.execute("{" + " ".join(f'e{n}: entity(key: "{key}") {{ key }}' for n, key in enumerate(keys)) + "}")
    return {key for n, key in enumerate(keys) if found[f"e{n}"]}


def _suggestions(client: Client) -> list[dict[str, Any]]:
    """Each one as a declaration, unreviewed."""
    offered = {each["name"] for each in client.execute(_SUGGESTION_FIELDS)["__type"]["fields"]}
    rules = [rule for rule in RULES if rule in offered]
    found = client.execute(f"{{ suggestions {{ predicate {' '.join(rules)} }} }}")["suggestions"]
    return [{"key": each["predicate"], **{rule: each[rule] for rule in rules if each[rule]}} for each in found]


_SUGGESTION_FIELDS = '{ __type(name: "Suggestion") { fields { name } } }'


def _undated(edit: Edit) -> Edit:
    return {kind: {k: v for k, v in fields.items() if k != "occurredAt"} for kind, fields in edit.items()}


def _delete(home: Client, name: str) -> str | None:
    """Returns why it could not."""
    try:
        payload = home.execute(
            "mutation ($name: String!) { workspaceDelete(name: $name) { userErrors { message } } }", {"name": name}
        )
    except ErstwhileError as error:
        return str(error)
    return " ".join(error["message"] for error in payload["workspaceDelete"]["userErrors"])
