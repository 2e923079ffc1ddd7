"""`erstwhile model`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, TextIO

import click

from erstwhile.cli.options import Failure, Target, Time, json_option, read_text, target_options
from erstwhile.domain.time import parse_record_time

if TYPE_CHECKING:
    from erstwhile.client.models import Commit

_TEXT_FILE = click.File(encoding="utf-8-sig")


@click.group()
def model() -> None:
    """Give the workspace a typed GraphQL schema, at /typed/graphql.

    \b
      erstwhile model suggest > model.graphql
      erstwhile model apply model.graphql
    """


@model.command()
@click.option("--from", "vocabulary", type=_TEXT_FILE, help="RDFS or OWL in Turtle, in place of the facts.")
@json_option
@target_options
def suggest(target: Target, vocabulary: TextIO | None, as_json: bool) -> None:
    """Print a draft of a model, to read and edit. It applies nothing."""
    from erstwhile.cli import output

    text = read_text(vocabulary) if vocabulary else None
    with target.connect() as client:
        draft = client.suggest_model(text)
    if as_json:
        output.print_json(draft)
    elif draft.sdl:
        click.echo(draft.sdl, nl=False)
    else:
        lack = "The vocabulary has no class" if vocabulary else "No entity has a type"
        raise Failure(f"{lack}, so there is nothing to make a model of.")


@model.command()
@click.argument("file", type=_TEXT_FILE)
@click.option("--reason", help="Why; kept with the change.")
@click.option("--dry-run", is_flag=True, help="Show what it would declare and which facts it would end.")
@json_option
@target_options
def apply(target: Target, file: TextIO, reason: str | None, dry_run: bool, as_json: bool) -> None:
    """Apply the model in FILE (- for standard input), and declare its predicates. Admins only."""
    from erstwhile.cli import output

    sdl = read_text(file)
    with target.connect() as client:
        result = client.apply_model(sdl, reason=reason, dry_run=dry_run)
        if as_json or result.commit is None:
            output.print_write(result, as_json)
        else:
            output.print_lines(_effects(result.commit, dry_run))
            if not dry_run:
                click.echo(f"It is served at {client.http.base_url.join('typed/graphql')}")


def _effects(commit: "Commit", dry_run: bool) -> Iterator[str]:
    from erstwhile.client.wire import instant_text
    from erstwhile.client.wording import one_line

    declared, ended = [], []
    for change in commit.changes:
        # A summary is `INSTANT KIND WHAT; for the graph before it, …`.
        what = one_line(change.summary.rpartition("; ")[0].partition(f" {change.kind} ")[2])
        if change.kind == "PREDICATE_DECLARED":
            declared.append(f"  {what}")
        elif change.kind != "MODEL_APPLIED":
            ended.append(f"  {what}")
    yield (
        "Dry run: nothing was written." if dry_run else f"Applied, as the model of {instant_text(commit.recorded_at)}."
    )
    if declared:
        yield f"It {'would declare' if dry_run else 'declared'}:"
        yield from declared
    unlisted = (commit.change_count or 0) - len(commit.changes)
    if ended:
        yield from (f"It {'would change' if dry_run else 'changed'} when these facts hold:", *ended)
    if unlisted > 0:
        yield f"Declarations and changes of facts that are not listed here: {unlisted:,}."
    elif not ended:
        yield "No fact changes."


@model.command("print")
@click.option("--as-of", type=Time("time", parse_record_time), help="The model that had been applied by then.")
@click.option("--generated", is_flag=True, help="The whole schema that it makes, as code generators take it.")
@json_option
@target_options
def print_model(target: Target, as_of: str | None, generated: bool, as_json: bool) -> None:
    """Print the model, as it was applied."""
    from graphql import build_client_schema, get_introspection_query, print_schema

    from erstwhile.cli import output

    with target.connect() as client:
        if (found := client.model(as_of=as_of)) is None:
            when = f"as of {as_of}" if as_of else "yet. Draft one with `erstwhile model suggest`"
            raise Failure(f"The workspace has no model {when}.")
        if generated:
            question = get_introspection_query(input_value_deprecation=True, one_of=True)
            schema = build_client_schema(client.typed(question, model=found.recorded_at))  # type: ignore[arg-type]
            found = found.model_copy(update={"sdl": print_schema(schema)})
    if as_json:
        output.print_json(found)
    else:
        click.echo(found.sdl, nl=not found.sdl.endswith("\n"))
