"""The commands for what facts are made of: entity, merge, source and declare."""

from typing import TYPE_CHECKING, Any, TextIO

import click

from erstwhile.cli.options import INSTANT, WORLD_TIME, Failure, Target, page_options, view_options, write_options
from erstwhile.domain.values import ValueType

if TYPE_CHECKING:
    from erstwhile.client import Client, Entity, Predicate, Source


def _check_mode(writing: bool, key: str | None, options: dict[str, Any], at: str | None, as_of: str | None) -> None:
    """These commands show or change. A flag of the other mode would be ignored, so it is refused."""
    if writing and key is None:
        raise click.UsageError("Say which one to change.")
    if writing and (at or as_of):
        raise click.UsageError("--at and --as-of are for reading; a change is always recorded now.")
    if not writing and any(options.values()):
        raise click.UsageError("--reason, --dry-run and --idempotency-key go with a change, and none was given.")


@click.command()
@click.argument("name", required=False)
@click.option("--type", "of_type", help="List only entities of this type.")
@click.option("--set-name", metavar="NAME", help="Correct its name; or with --name-from, rename it.")
@click.option("--name-from", type=WORLD_TIME, help="When it took the new name.")
@click.option("--name-at", type=WORLD_TIME, help="Correct the name that held then, not the latest.")
@click.option("--set-type", metavar="TYPE", help="Change its type.")
@click.option(
    "--set-alias", "set_aliases", metavar="ALIAS", multiple=True, help="Replace its aliases. May be repeated."
)
@click.option("--create", is_flag=True, help="Create it, with NAME as its key, if there is no such key.")
@page_options
@view_options
@write_options
def entity(
    target: Target,
    name: str | None,
    of_type: str | None,
    set_name: str | None,
    name_from: str | None,
    name_at: str | None,
    set_type: str | None,
    set_aliases: tuple[str, ...],
    create: bool,
    at: str | None,
    as_of: str | None,
    limit: int | None,
    after: str | None,
    options: dict[str, Any],
    as_json: bool,
) -> None:
    """Show, list, create or change entities.

    \b
      erstwhile entity                       list them
      erstwhile entity "Ada Lovelace"        one, by key or name, with its facts
      erstwhile entity ada --create --set-name "Ada Lovelace" --set-type person
    """
    from erstwhile.cli import output

    given = {
        "name": set_name,
        "name_from": name_from,
        "name_at": name_at,
        "type": set_type,
        "aliases": set_aliases or None,
    }
    fields: dict[str, Any] = {field: value for field, value in given.items() if value is not None}
    _check_mode(bool(fields) or create, name, options, at, as_of)
    if of_type and name is not None:
        raise click.UsageError("--type filters the list of entities. To change one, use --set-type.")

    def show(found: list["Entity"]) -> None:
        rows = ([each.key, each.name, each.type, ", ".join(each.aliases)] for each in found)
        output.print_table(["KEY", "NAME", "TYPE", "ALIASES"], rows)

    with target.connect() as client:
        if name is None:
            page = client.entities(type=of_type, at=at, as_of=as_of).page(limit, after=after)
            what = f"entities of type {of_type}" if of_type else "entities"
            output.print_page(page, as_json, show, lambda: output.nothing(client, what, at, as_of))
        elif fields or create:
            key = name if create else client.resolve(name, exact=True).key
            output.print_write(client.upsert_entity(key, **fields, **options), as_json)
        else:
            _show_entity(client, name, at, as_of, limit, after, as_json)


def _show_entity(
    client: "Client", name: str, at: str | None, as_of: str | None, limit: int | None, after: str | None, as_json: bool
) -> None:
    from erstwhile.cli import output
    from erstwhile.client import wording

    named = client.resolve(name, as_of=as_of)
    found = client.entity(named.key, at=at, as_of=as_of)
    if found is None:
        raise Failure(output.nothing(client, f"entity {wording.describe_entity(named)}", at, as_of, [named]))
    page = client.facts(found.key, at=at, as_of=as_of).page(limit, after=after)
    if as_json:
        output.print_json({**found.model_dump(by_alias=True), "facts": page})
        return
    output.print_lines([wording.describe_entity_fully(found), ""])
    output.print_page(page, False, output.print_facts, lambda: output.nothing(client, "facts", at, as_of))


@click.command()
@click.argument("duplicate")
@click.argument("into", required=False)
@click.option("--undo", is_flag=True, help="Separate DUPLICATE again; give the key that it had.")
@write_options
def merge(target: Target, duplicate: str, into: str | None, undo: bool, options: dict[str, Any], as_json: bool) -> None:
    """Make two entities one.

    The facts of DUPLICATE are read as those of INTO from now on. An earlier --as-of still shows two.
    """
    from erstwhile.cli.output import print_write

    if undo != (into is None):
        raise click.UsageError("Give DUPLICATE INTO, or --undo DUPLICATE.")
    with target.connect() as client:
        if into is None:
            result = client.unmerge_entity(duplicate, **options)
        else:
            # A key that was merged before resolves to the entity that it joined, which must not be merged in its stead.
            key = duplicate if client.entity(duplicate) else client.resolve(duplicate, exact=True).key
            result = client.merge_entity(key, into=client.resolve(into, exact=True).key, **options)
        print_write(result, as_json)


@click.command()
@click.argument("key", required=False)
@click.option("--title")
@click.option("--uri", metavar="URI")
@click.option("--text", help="Its content, which search will find.")
@click.option("--text-file", type=click.File(encoding="utf-8-sig"), help="Read --text from a file, or - for stdin.")
@click.option("--occurred-at", type=INSTANT, help="When it was written, or the event happened.")
@click.option("--no-occurred-at", is_flag=True, help="Remove that date.")
@click.option("--thread", metavar="KEY", help="The conversation that it is a turn of.")
@click.option("--retract", is_flag=True, help="Withdraw the source, and all that it alone said.")
@page_options
@view_options
@write_options
def source(
    target: Target,
    key: str | None,
    text_file: TextIO | None,
    no_occurred_at: bool,
    retract: bool,
    at: str | None,
    as_of: str | None,
    limit: int | None,
    after: str | None,
    options: dict[str, Any],
    as_json: bool,
    **given: Any,
) -> None:
    """Show, list, create, change or retract sources.

    \b
      erstwhile source                       list them
      erstwhile source memo-7                show one
      erstwhile source memo-7 --title "Board memo" --occurred-at 2024-08-15T09:30:00Z
    """
    from erstwhile.cli import output

    fields = _source_fields(given, text_file, no_occurred_at)
    if retract and fields:
        raise click.UsageError("--retract withdraws the whole source, and goes with no other change.")
    _check_mode(bool(fields) or retract, key, options, at, as_of)

    def show(found: list["Source"]) -> None:
        rows = ([each.key, each.title, each.occurred_at, each.recorded_at] for each in found)
        output.print_table(["KEY", "TITLE", "OCCURRED", "RECORDED"], rows)

    with target.connect() as client:
        if key is None:
            page = client.sources(at=at, as_of=as_of).page(limit, after=after)
            output.print_page(page, as_json, show, lambda: output.nothing(client, "sources", at, as_of))
        elif retract:
            output.print_write(client.retract_source(key, **options), as_json)
        elif fields:
            output.print_write(client.upsert_source(key, **fields, **options), as_json)
        else:
            _show_source(client, key, at, as_of, as_json)


def _source_fields(given: dict[str, Any], text_file: TextIO | None, no_occurred_at: bool) -> dict[str, Any]:
    fields = {name: value for name, value in given.items() if value is not None}
    if no_occurred_at:
        if "occurred_at" in fields:
            raise click.UsageError("Give --occurred-at or --no-occurred-at, not both.")
        fields["occurred_at"] = None
    if text_file:
        if "text" in fields:
            raise click.UsageError("Give --text or --text-file, not both.")
        try:
            fields["text"] = text_file.read()
        except UnicodeError:
            raise click.UsageError(f"{text_file.name} is not UTF-8 text.") from None
    return fields


def _show_source(client: "Client", key: str, at: str | None, as_of: str | None, as_json: bool) -> None:
    from erstwhile.cli import output
    from erstwhile.client.wording import one_line

    found = client.source(key, at=at, as_of=as_of)
    if found is None:
        raise Failure(output.nothing(client, f"source has the key {one_line(key)}", at, as_of))
    if as_json:
        output.print_json(found)
        return
    dates = {"Occurred": found.occurred_at or "not given", "Recorded": found.recorded_at}
    count = client.facts(source=key, at=at, as_of=as_of).count()
    named = {"Key": found.key, "Title": found.title, "URI": found.uri, "Thread": found.thread}
    output.print_details({**named, **dates, "Facts": count})
    if found.text:
        output.print_lines(["", *map(one_line, found.text.expandtabs().splitlines())])


@click.command()
@click.argument("predicate", required=False)
@click.option("--functional/--no-functional", default=None, help="A subject has one object or value at a time.")
@click.option("--inverse-functional/--no-inverse-functional", default=None, help="An object has one subject at a time.")
@click.option("--one-per-pair/--no-one-per-pair", default=None, help="A subject and object have one fact at a time.")
@click.option("--timeless/--no-timeless", default=None, help="It holds at all times, as a date of birth does.")
@click.option(
    "--value-type",
    type=click.Choice([*(kind.lower() for kind in ValueType), "any"], case_sensitive=False),
    help="Refuse values of any other type.",
)
@click.option("--restricted-to", metavar="GRANT", help="Hide its facts from tokens without this grant. Admins only.")
@click.option("--unrestricted", is_flag=True, help="Show them to everyone again.")
@view_options
@write_options
def declare(
    target: Target,
    predicate: str | None,
    at: str | None,
    as_of: str | None,
    options: dict[str, Any],
    as_json: bool,
    unrestricted: bool,
    **given: Any,
) -> None:
    """Say how a predicate behaves, or list the predicates.

    Once a predicate is one at a time, a later fact ends the one before it.

    \b
      erstwhile declare                      list them, with suggestions
      erstwhile declare salary --functional --value-type number
    """
    from erstwhile.cli import output

    fields = {name: value for name, value in given.items() if value is not None}
    if "value_type" in fields:
        fields["value_type"] = None if fields["value_type"] == "any" else fields["value_type"].upper()
    if unrestricted and fields.setdefault("restricted_to", None) is not None:
        raise click.UsageError("Give --restricted-to or --unrestricted, not both.")
    _check_mode(bool(fields), predicate, options, at, as_of)
    if predicate is not None and not fields:
        raise click.UsageError("Say how it behaves, such as --functional. With no PREDICATE, all are listed.")
    with target.connect() as client:
        if predicate is None:
            _list_predicates(client, at, as_of, as_json)
        else:
            output.print_write(client.declare_predicate(predicate, **fields, **options), as_json)


def _list_predicates(client: "Client", at: str | None, as_of: str | None, as_json: bool) -> None:
    from erstwhile.cli import output

    def flags(rules: object) -> str:
        names = ("functional", "inverse_functional", "one_per_pair", "timeless")
        return " ".join(f"--{name.replace('_', '-')}" for name in names if getattr(rules, name, None))

    def declared(each: "Predicate") -> str:
        named = {"--value-type": each.value_type and each.value_type.lower(), "--restricted-to": each.restricted_to}
        return " ".join([flags(each), *(f"{flag} {value}" for flag, value in named.items() if value)]).strip()

    predicates, suggestions = client.predicates(at=at, as_of=as_of), client.suggestions(at=at, as_of=as_of)
    if as_json:
        output.print_json({"predicates": predicates, "suggestions": suggestions})
        return
    rows = [[each.key, declared(each), ""] for each in predicates]
    for each in suggestions:
        row = next((row for row in rows if row[0] == each.predicate), None)
        if row is None:
            rows.append(row := [each.predicate, "", ""])
        row[2] = f"{flags(each)} (would end {each.would_end})"
    output.print_table(["PREDICATE", "DECLARED", "SUGGESTED"], rows)
    if not rows:
        output.remark(output.nothing(client, "predicates", at, as_of))
