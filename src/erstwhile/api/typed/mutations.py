"""The `…Set` mutations."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from operator import attrgetter
from typing import Any, NamedTuple

from erstwhile.api.engine.api import Arguments, Resolver
from erstwhile.api.schema.mutation import too_many_edits
from erstwhile.api.schema.payloads import UserError
from erstwhile.api.typed.catalog import Catalog, In, Out
from erstwhile.api.typed.found import Found
from erstwhile.api.typed.scalars import type_name
from erstwhile.domain.errors import BadInput, ErrorCode
from erstwhile.domain.time import NOW, as_of_instant
from erstwhile.domain.typed import names
from erstwhile.domain.typed.model import Field, Kind, Model, ModelType
from erstwhile.domain.typed.setting import ListChange
from erstwhile.service.caller import Session
from erstwhile.service.modelling.setting import Setting

_OPTIONS = {
    "from": In("WorldTime", "When it became so; now if omitted. Facts that start later stay."),
    "source": In("String", "The key of the source that says so."),
    "reason": In("String", "Why, for the log."),
    "idempotencyKey": In("String", "A repeat with this key returns the first answer, and writes nothing."),
    "ifUnchangedSince": In("RecordTime", "Refuse it as STALE if a given field changed since. Pass `extensions.asOf`."),
    "dryRun": In("Boolean", "Return what would be so, and store nothing."),
    "propose": In("Boolean", "Keep it as a proposal, as a proposer's always is."),
}


class _Payload(NamedTuple):
    nodes: Sequence[Found] = ()
    stamp: int | None = None
    proposal: str | None = None
    errors: Sequence[UserError] = ()


def add_shared(catalog: Catalog, version: int) -> None:
    for name in (*names.SCALARS, *catalog.model.enums):
        parts = {"add": In(f"[{name}!]", "These begin."), "remove": In(f"[{name}!]", "These end.")}
        catalog.input(f"{name}ListInput", "A change of a list. Its other items stay.", parts)
    types = (each for each in catalog.model.types.values() if not each.is_interface)
    setters = {names.setter(each.name): _add_for(catalog, each, version) for each in types}
    catalog.object("Mutation", "Each is one commit. A refusal is in `userErrors`, and stores nothing.", setters)


def _add_for(catalog: Catalog, type_: ModelType, version: int) -> Out:
    name = type_.name
    fields = {"key": In("String!", "Its key. An unknown one is created."), "name": In("String", "What it is called.")}
    fields |= {each.name: _input(each) for each in type_.fields.values() if not each.inverse_of}
    catalog.input(f"{name}Input", "What is so from `from` on. An omitted field stays, and null ends it.", fields)
    payload = {
        "nodes": Out(f"[{name}!]!", "Those of the input as they are today; none if refused.", attrgetter("nodes")),
        "recordedAt": Out("Instant", "Null if refused or only proposed, or if nothing changed.", attrgetter("stamp")),
        "proposalKey": Out("String", "The proposal that it became.", attrgetter("proposal")),
        "userErrors": Out("[UserError!]!", "What was refused, and why.", attrgetter("errors")),
    }
    catalog.object(f"{name}Payload", f"The result of `{names.setter(name)}`.", payload)

    async def write(sessions: Sequence[Session], arguments: Arguments) -> list[_Payload]:
        return [await _set(sessions[0], catalog.model, version, type_, arguments)]

    arguments = {"input": In(f"[{name}Input!]!", "One entity, or several."), **_OPTIONS}
    resolver = Resolver(read=write, size=lambda arguments: len(arguments["input"]))
    return Out(f"{name}Payload!", f"Creates or changes {name} entities, and keeps their past.", resolver, arguments)


def _input(field: Field) -> In:
    held = "String" if field.kind is Kind.ENTITY else type_name(field)
    description = f"{field.target}, by key." if field.kind is Kind.ENTITY else field.description
    return In(
        f"{held}ListInput" if field.is_list else held, description or f"`{field.name}`.", deprecation=field.deprecation
    )


async def _set(session: Session, model: Model, version: int, type_: ModelType, given: Arguments) -> _Payload:
    rows, since = [_row(type_, each) for each in given["input"]], given.get("ifUnchangedSince")
    sizes = (sum(map(len, each)) if isinstance(each, ListChange) else 1 for row in rows for each in row.values())
    if refusal := too_many_edits(sum(sizes)):
        return _Payload(errors=[UserError(code=ErrorCode.TOO_LARGE, field=["input"], message=refusal)])
    try:
        since = since and as_of_instant(since, session.now)
    except BadInput:
        message = "`ifUnchangedSince` is in the future. Pass the `extensions.asOf` of an answer."
        return _Payload(errors=[UserError(code=ErrorCode.INVALID_INPUT, field=["ifUnchangedSince"], message=message)])
    setting = Setting(model, version, type_, rows, given.get("from") or NOW, given.get("source"), since)
    request = setting.request(given.get("reason"), given.get("idempotencyKey"))
    request = replace(request, dry_run=bool(given.get("dryRun")), propose=bool(given.get("propose")))
    outcome, view = await session.commit(request)
    if outcome.errors:
        errors = [(each.code, setting.input_path(each.field) or None, each.message) for each in outcome.errors]
        return _Payload(errors=[UserError(code=code, field=path, message=text) for code, path, text in errors])
    root = Found.root(model, version, view)
    entities = await root.view.entities(each["key"] for each in rows)
    nodes = [root.beside(each) for each in entities if each and each.type in type_.entity_types]
    return _Payload(nodes, outcome.stamp, outcome.proposal)


def _row(type_: ModelType, given: Mapping[str, Any]) -> dict[str, Any]:
    def value(name: str, held: Any) -> Any:
        is_list = held is not None and name in type_.fields and type_.fields[name].is_list
        return ListChange(held.get("add") or (), held.get("remove") or ()) if is_list else held

    return {name: value(name, held) for name, held in given.items()}
