"""Tells the story to a scratch workspace, in real time."""

import secrets
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from erstwhile.benchmark.questions import Question
from erstwhile.client import AsyncClient, Client, ErstwhileError
from erstwhile.demo.script import Arrival, Edit, KeyOf
from erstwhile.demo.story import ENTITIES, PREDICATES, WAVES, declarations, record

SECONDS_LATER = ("second-correction",)
RULES = ("functional", "inverseFunctional", "onePerPair", "valueType")
OPAQUE_NAMES = {key: f"p{number}" for number, key in enumerate(PREDICATES, 1)}


class Configuration(StrEnum):
    DECLARED = "declared"
    UNDECLARED = "undeclared"
    SUGGESTED = "suggested"


@dataclass(frozen=True)
class Variant:
    """Ways to make the story harder."""

    no_dates: bool = False
    opaque_names: bool = False
    """Predicates are called p1, p2 and so on."""
    accept_last: bool = False
    """Suggestions are accepted after the last wave only."""

    def applied(self, edits: list[Edit]) -> list[Edit]:
        return [{kind: self._fields(kind, dict(fields)) for kind, fields in edit.items()} for edit in edits]

    def _fields(self, kind: str, fields: dict[str, Any]) -> dict[str, Any]:
        if self.no_dates:
            fields.pop("occurredAt", None)
        if self.opaque_names:
            if (name := "key" if kind == "predicateDeclare" else "predicate") in fields:
                fields[name] = OPAQUE_NAMES[fields[name]]
            if isinstance(fact := fields.get("key"), KeyOf):
                fields["key"] = replace(fact, predicate=OPAQUE_NAMES[fact.predicate])
        return fields


AS_WRITTEN = Variant()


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
    faults: list[str]
    created: set[str]
    keys: Mapping[str, str] = field(default_factory=dict)
    """The workspace's key for an entity of the story, where a reader chose it."""
    roles: Mapping[str, str] = field(default_factory=dict)
    """The other way round."""

    def stamp_for(self, question: Question) -> str | None:
        return self.stamps[question.after] if question.after else None


def tell(deployment: Deployment, client: Client, configuration: Configuration, variant: Variant = AS_WRITTEN) -> Told:
    """An edit that the deployment refuses does not end the story: it is noted, and shows in the score."""
    stamps: dict[str, str] = {}
    accepted: list[dict[str, Any]] = []
    faults: list[str] = []
    head: str | None = None

    def commit(edits: list[Edit], name: str, reason: str) -> str:
        nonlocal head
        recorded = record(client.execute, edits, name=name, reason=reason, after=head)
        faults.extend(recorded.faults)
        if not (head := recorded.stamp or head):
            raise ErstwhileError(f"Nothing could be written to {client.workspace}. {' '.join(faults[:1])}".rstrip())
        return head

    if configuration is Configuration.DECLARED:
        commit(variant.applied(declarations()), "declarations", "Predicates declared")
    for number, wave in enumerate(WAVES, 1):
        for arrival in wave:
            if waits_before(arrival):
                time.sleep(deployment.pause)
            stamps[arrival.name] = commit(variant.applied(arrival.edits), arrival.name, arrival.reason)
        reviewing = configuration is Configuration.SUGGESTED and (wave is WAVES[-1] or not variant.accept_last)
        if reviewing and (suggested := _suggestions(client)):
            edits = [{"predicateDeclare": declaration} for declaration in suggested]
            stamps[wave[-1].name] = commit(edits, f"review-{number}", "Suggestions accepted")
            accepted += [{"afterWave": number, **declaration} for declaration in suggested]
    if faults:
        deployment.say(f"{client.workspace} left out {len(faults)} of the story's edits. The first: {faults[0]}")
    return Told(client.workspace, stamps, accepted, faults, entities_created(client))


def waits_before(arrival: Arrival) -> bool:
    return arrival.name in SECONDS_LATER or any(arrival is wave[0] for wave in WAVES[1:])


def entities_created(client: Client) -> set[str]:
    """The keys of the story that find an entity, if only one that they were merged into."""
    keys = list(ENTITIES)
    found = client.execute("{" + " ".join(f'e{n}: entity(key: "{key}") {{ key }}' for n, key in enumerate(keys)) + "}")
    return {key for n, key in enumerate(keys) if found[f"e{n}"]}


def _suggestions(client: Client) -> list[dict[str, Any]]:
    """Each one as a declaration, unreviewed."""
    found = client.execute(f"{{ suggestions {{ predicate {' '.join(RULES)} }} }}")["suggestions"]
    return [{"key": each["predicate"], **{rule: each[rule] for rule in RULES if each[rule]}} for each in found]


def _delete(home: Client, name: str) -> str | None:
    """Returns why it could not."""
    try:
        payload = home.execute(
            "mutation ($name: String!) { workspaceDelete(name: $name) { userErrors { message } } }", {"name": name}
        )
    except ErstwhileError as error:
        return str(error)
    return " ".join(error["message"] for error in payload["workspaceDelete"]["userErrors"])
