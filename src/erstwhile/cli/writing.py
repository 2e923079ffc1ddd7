"""The commands that write facts: assert, end, correct and retract."""

from typing import TYPE_CHECKING, Any

import click

from erstwhile.cli.options import INSTANT, WORLD_TIME, Command, Failure, Pair, Target, json_or_text, write_options

if TYPE_CHECKING:
    from erstwhile.client import Client, Fact

CANDIDATES_SHOWN = 10

fact_argument = click.argument("fact", nargs=-1, required=True, metavar="KEY | SUBJECT PREDICATE [OBJECT]")


def content_options(command: Command) -> Command:
    for option in (
        click.option("--confidence", type=click.FloatRange(0, 1), metavar="0..1"),
        click.option("-q", "--qualifier", "qualifiers", type=Pair(), multiple=True, help="A detail. May be repeated."),
        click.option("--until", "valid_until", type=WORLD_TIME, help="When it stopped being true."),
        click.option("--from", "valid_from", type=WORLD_TIME, help="When it became true: 2024, 2024-08, a day..."),
        click.option("--text", help="A value that is text, even if it looks like a number."),
        click.option("--value", metavar="VALUE", help="A number, true, false or other JSON; anything else is text."),
    ):
        command = option(command)
    return command


def statement_options(command: Command) -> Command:
    for option in (
        click.option("--occurred-at", type=INSTANT, help="When it was said, or the event happened."),
        click.option("--quote", help="The words that say so."),
        click.option("--source", metavar="KEY", help="The source that says so."),
    ):
        command = option(command)
    return command


@click.command("assert")
@click.argument("subject")
@click.argument("predicate")
@click.argument("object", required=False)
@content_options
@click.option("--end-unknown", is_flag=True, help="It has ended, at an unknown date.")
@click.option("--create", is_flag=True, help="Create the entities and the source, if they are new.")
@statement_options
@write_options
def assert_fact(
    target: Target,
    subject: str,
    predicate: str,
    object: str | None,
    create: bool,
    options: dict[str, Any],
    as_json: bool,
    **fields: Any,
) -> None:
    """Record a fact.

    SUBJECT and OBJECT are entities, by key or full name. For a number or text, give --value instead of OBJECT.

    \b
      erstwhile assert ada works_at acme --from 2024-03 --create
      erstwhile assert ada salary --value 52000 -q currency=EUR --from 2025
    """
    from erstwhile.cli.output import print_write
    from erstwhile.client import NotFound

    fields = _given(fields)
    if (object is None) != ("value" in fields):
        raise click.UsageError("Give either OBJECT (an entity) or --value, and not both.")

    with target.connect() as client:

        def key(name: str, advice: str) -> str:
            try:
                return client.resolve(name, exact=True).key
            except NotFound as error:
                if create:
                    return name
                raise NotFound(f"{error} To create it, add --create{advice}.") from None

        subject, object = key(subject, ""), object and key(object, "; for a plain value, use --value")
        print_write(client.assert_fact(subject, predicate, object, **fields, create_missing=create, **options), as_json)


@click.command()
@fact_argument
@click.option("--until", "valid_until", type=WORLD_TIME, help="When it stopped being true: a date, or now.")
@click.option("--end-unknown", is_flag=True, help="The date is not known.")
@statement_options
@write_options
def end(target: Target, fact: tuple[str, ...], options: dict[str, Any], as_json: bool, **fields: Any) -> None:
    """End a fact: it was true, and the world changed.

    \b
      erstwhile end ada works_at --until 2025-06
    """
    from erstwhile.cli.output import print_write

    if (fields["valid_until"] is not None) == fields["end_unknown"]:
        raise click.UsageError("Give either --until (a date, or now) or --end-unknown.")
    with target.connect() as client:
        print_write(client.end_fact(**_naming(client, fact), **fields, **options), as_json)


@click.command()
@fact_argument
@click.option("--object", metavar="ENTITY", help="The right object.")
@content_options
@click.option(
    "--clear",
    multiple=True,
    type=click.Choice(["from", "until", "qualifiers", "confidence"]),
    help="Remove this part. May be repeated.",
)
@statement_options
@write_options
def correct(
    target: Target, fact: tuple[str, ...], clear: tuple[str, ...], options: dict[str, Any], as_json: bool, **fields: Any
) -> None:
    """Correct a fact: we were wrong about a part of it.

    The parts that are not given stay. Qualifiers are replaced as a whole.

    \b
      erstwhile correct ada salary --value 53000 --reason "typing error"
    """
    from erstwhile.cli.output import print_write

    fields = _given(fields)
    for part in set(clear):
        name = f"valid_{part}" if part in ("from", "until") else part
        if name in fields:
            raise click.UsageError(f"{part} is both given and cleared.")
        fields[name] = None
    if not fields.keys() - {"source", "quote", "occurred_at"}:
        raise click.UsageError("Say what is right: --object, --value, --from, --until, --qualifier or --clear.")
    with target.connect() as client:
        if "object" in fields:
            fields["object"] = client.resolve(fields["object"], exact=True).key
        print_write(client.correct_fact(_one_fact(client, fact), **fields, **options), as_json)


@click.command()
@fact_argument
@write_options
def retract(target: Target, fact: tuple[str, ...], options: dict[str, Any], as_json: bool) -> None:
    """Retract a fact: it was never true.

    An earlier --as-of still shows it.
    """
    from erstwhile.cli.output import print_write

    with target.connect() as client:
        print_write(client.retract_fact(_one_fact(client, fact), **options), as_json)


def _given(fields: dict[str, Any]) -> dict[str, Any]:
    """The flags that were given, as the client's arguments."""
    value, text = fields.pop("value"), fields.pop("text")
    if value is not None and text is not None:
        raise click.UsageError("Give --value or --text, not both.")
    if value is not None and (value := json_or_text(value)) is None:
        raise click.UsageError("A value cannot be null. For the word, use --text null.")
    fields |= {"value": value if text is None else text, "qualifiers": dict(fields["qualifiers"]) or None}
    return {name: given for name, given in fields.items() if given is not None}


def _naming(client: "Client", words: tuple[str, ...]) -> dict[str, Any]:
    if len(words) == 1:
        return {"key": words[0]}
    if len(words) > 3:
        raise click.UsageError("Name the fact by its KEY, or by SUBJECT PREDICATE [OBJECT]. Quote a name with spaces.")
    subject, predicate, *rest = words
    object = client.resolve(rest[0], exact=True).key if rest else None
    return {"subject": client.resolve(subject, exact=True).key, "predicate": predicate, "object": object}


def _one_fact(client: "Client", words: tuple[str, ...]) -> str:
    from erstwhile.client.wording import describe_fact, one_line

    naming = _naming(client, words)
    if "key" in naming:
        return words[0]
    found: list[Fact] = client.facts(**naming).page(CANDIDATES_SHOWN).items
    named = one_line(" ".join(words))
    if not found:
        raise Failure(f"No fact matches {named}. `erstwhile facts SUBJECT` lists them.")
    if len(found) > 1:
        raise Failure("\n  ".join([f"Several facts match {named}. Give the key of one:", *map(describe_fact, found)]))
    return found[0].key
