"""`erstwhile proposal`."""

import re
from typing import TYPE_CHECKING, Any

import click

from erstwhile.cli.options import Failure, Target, json_option, page_options, target_options

if TYPE_CHECKING:
    from erstwhile.client import Proposal

STATUSES = ["pending", "accepted", "declined", "erased", "any"]


class Numbers(click.ParamType[list[int]]):
    name = "numbers"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> list[int]:
        numbers: list[int] = []
        for part in value.split(","):
            found = re.fullmatch(r" *([0-9]{1,5})(?:-([0-9]{1,5}))? *", part)
            if not (run := found and range(int(found[1]), int(found[2] or found[1]) + 1)):
                self.fail(f"{part!r} is not a number, or a range such as 1-4.", param, ctx)
            numbers += run
        return numbers


@click.group()
def proposal() -> None:
    """Review the commits that wait for a writer.

    A proposer's writes become proposals, as do anyone's with --propose.
    """


@proposal.command("list")
@click.option("--status", type=click.Choice(STATUSES, case_sensitive=False), default="pending", show_default=True)
@page_options
@json_option
@target_options
def list_proposals(target: Target, status: Any, limit: int | None, after: str | None, as_json: bool) -> None:
    """List proposals, oldest first."""
    from erstwhile.cli import output

    def show(found: list["Proposal"]) -> None:
        def cells(each: "Proposal") -> list[object]:
            more = f" (and {each.change_count - 1:,} more)" if each.change_count > 1 else ""
            # A fact says more than the entities that were created for it.
            first = next((c for c in each.changes if c.subject and c.predicate), next(iter(each.changes), None))
            told = first and first.summary + more
            return [each.key, each.status.lower(), each.proposed_by, each.proposed_at, each.occurred_at, told]

        output.print_table(["KEY", "STATUS", "BY", "PROPOSED", "OCCURRED", "CHANGES"], map(cells, found))

    with target.connect() as client:
        page = client.proposals(None if status == "any" else status.upper()).page(limit, after=after)
    output.print_page(page, as_json, show, lambda: "No proposals." if status == "any" else f"No {status} proposals.")


@proposal.command()
@click.argument("key")
@json_option
@target_options
def show(target: Target, key: str, as_json: bool) -> None:
    """Show all that a proposal would change, and whether it has gone stale."""
    from erstwhile.cli import output
    from erstwhile.client import wording
    from erstwhile.client.extraction_wording import describe_statement

    with target.connect() as client:
        if (found := client.proposal(key)) is None:
            raise Failure(f"There is no proposal {wording.one_line(key, 80)}. See `erstwhile proposal list`.")
        if found.change_count > len(found.changes):
            found = found.model_copy(update={"changes": client.proposed_changes(key).all()})
        statements = client.proposed_statements(key).all()
    if as_json:
        output.print_json(found.model_dump(by_alias=True) | {"statements": statements})
        return
    output.print_details(
        {
            "Proposal": found.key,
            "Status": found.status.lower() + (", and stale: it can only be declined" if found.stale else ""),
            "Proposed by": found.proposed_by,
            "Proposed at": found.proposed_at,
            "Occurred at": found.occurred_at,
            "Reason": found.reason,
            "Decided by": found.decided_by,
            "Decided at": found.decided_at,
            "Because": found.decision_reason,
        }
    )
    output.print_lines(["", *map(wording.describe_proposed_change, found.changes)])
    if len(statements) > 1 or any(each.doubts for each in statements):
        lines = (line for each in statements for line in describe_statement(each))
        output.print_lines(["", "Its statements, which `accept --only` takes by number:", *lines])


@proposal.command()
@click.argument("key")
@click.option("--only", type=Numbers(), help="Accept only these of its statements, such as 1-4,7.")
@json_option
@target_options
def accept(target: Target, key: str, only: list[int] | None, as_json: bool) -> None:
    """Commit a proposal now, under its proposer's name and yours."""
    from erstwhile.cli import output

    with target.connect() as client:
        output.print_write(client.accept_proposal(key, only=only), as_json)


@proposal.command()
@click.argument("key")
@click.option("--reason", help="Why; its proposer can read it.")
@json_option
@target_options
def decline(target: Target, key: str, reason: str | None, as_json: bool) -> None:
    """Decline a proposal, or withdraw your own."""
    from erstwhile.cli import output

    with target.connect() as client:
        declined = client.decline_proposal(key, reason=reason)
    if as_json:
        output.print_json(declined)
    else:
        click.echo(f"Declined {declined.key}.")
