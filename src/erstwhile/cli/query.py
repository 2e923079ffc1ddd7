"""`erstwhile query`."""

from collections.abc import Iterator
from typing import Any, TextIO

import click

from erstwhile.cli.options import Failure, Pair, Target, read_json, read_options, read_text


@click.command()
@click.argument("document", required=False)
@click.option("-f", "--file", type=click.File(encoding="utf-8-sig"), help="Read the document from a file.")
@click.option(
    "-v", "--var", "pairs", type=Pair(), multiple=True, help="A variable: JSON, or else text. May be repeated."
)
@click.option("--variables", metavar="JSON", help="The variables, as one JSON object.")
@click.option("--operation", metavar="NAME", help="Which of the document's operations to run.")
@click.option("--typed", is_flag=True, help="Ask the schema of the workspace's model.")
@read_options
def query(
    target: Target,
    document: str | None,
    file: TextIO | None,
    pairs: tuple[tuple[str, Any], ...],
    variables: str | None,
    operation: str | None,
    typed: bool,
    at: str | None,
    as_of: str | None,
    as_json: bool,
) -> None:
    """Run GraphQL, and print the response.

    DOCUMENT may be - for standard input. --at and --as-of apply to each top-level field of a query that does not set
    them itself. The exit code is 1 if there are errors or userErrors.

    \b
      erstwhile query '{ facts(first: 3) { nodes { subject { name } predicate } } }' --at 2024
    """
    from erstwhile.cli.output import print_json
    from erstwhile.client.wording import one_line

    text = _document(document, file)
    if at or as_of:
        text = _in_view(text, {"at": at, "asOf": as_of})
    given = _variables(variables) | dict(pairs)
    with target.connect() as client:
        response = client.request(text, given or None, operation_name=operation, typed=typed)
    parts = {"data": response.data, "errors": response.errors, "extensions": response.extensions}
    print_json({name: part for name, part in parts.items() if part})
    payloads = [each for each in (response.data or {}).values() if isinstance(each, dict)]
    if problems := [*response.errors, *(error for each in payloads for error in each.get("userErrors") or ())]:
        raise Failure(one_line(str(problems[0].get("message", "The write was refused."))))


def _document(argument: str | None, file: TextIO | None) -> str:
    if (argument is None) == (file is None):
        raise click.UsageError("Give a GraphQL document, - for standard input, or --file.")
    if argument not in (None, "-"):
        return str(argument)
    return read_text(file or click.open_file("-", encoding="utf-8-sig"))


def _variables(text: str | None) -> dict[str, Any]:
    try:
        given = read_json(text or "{}")
    except ValueError as error:
        raise click.BadParameter(f"not JSON: {error}", param_hint="--variables") from None
    if not isinstance(given, dict):
        raise click.BadParameter('expected an object, such as {"key": "ada"}', param_hint="--variables")
    return given


def _in_view(text: str, view: dict[str, str | None]) -> str:
    """The document with these arguments on its top-level fields, from which the fields below inherit them."""
    from graphql import GraphQLSyntaxError
    from graphql import language as gql

    try:
        parsed = gql.parse(text)
    except (GraphQLSyntaxError, RecursionError):
        return text  # The server says what is wrong with it.
    fragments = {d.name.value: d for d in parsed.definitions if isinstance(d, gql.FragmentDefinitionNode)}

    def top_fields(selections: gql.SelectionSetNode) -> Iterator[gql.FieldNode]:
        for each in selections.selections:
            if isinstance(each, gql.FieldNode):
                yield each
            elif isinstance(each, gql.InlineFragmentNode):
                yield from top_fields(each.selection_set)
            elif isinstance(each, gql.FragmentSpreadNode) and (fragment := fragments.pop(each.name.value, None)):
                yield from top_fields(fragment.selection_set)

    insertions = []
    for operation in (d for d in parsed.definitions if isinstance(d, gql.OperationDefinitionNode)):
        if operation.operation is not gql.OperationType.QUERY:
            raise click.UsageError("--at and --as-of apply only to queries.")
        for field in top_fields(operation.selection_set):
            own = {argument.name.value for argument in field.arguments or ()}
            added = " ".join(f'{name}: "{time}"' for name, time in view.items() if time and name not in own)
            last = (field.arguments[-1] if field.arguments else field.name).loc
            if added and last and not field.name.value.startswith("__"):
                insertions.append((last.end, f" {added}" if own else f"({added})"))
    for position, added in sorted(insertions, reverse=True):
        text = text[:position] + added + text[position:]
    return text
