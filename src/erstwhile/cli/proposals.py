"""`erstwhile proposal`."""

from typing import TYPE_CHECKING, Any

import click

from erstwhile.cli.options import Failure, Target, json_option, page_options, target_options

if TYPE_CHECKING:
    from erstwhile.client import Proposal

STATUSES = ["pending", "accepted", "declined", "erased", "any"]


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

    with target.connect() as client:
        if (found := client.proposal(key)) is None:
            raise Failure(f"There is no proposal {wording.one_line(key, 80)}. See `erstwhile proposal list`.")
        if found.change_count > len(found.changes):
            found = found.model_copy(update={"changes": client.proposed_changes(key).all()})
    if as_json:
        output.print_json(found)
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


@proposal.command()
@click.argument("key")
@json_option
@target_options
def accept(target: Target, key: str, as_json: bool) -> None:
    """Commit a proposal now, under its proposer's name and yours."""
    from erstwhile.cli import output

    with target.connect() as client:
        output.print_write(client.accept_proposal(key), as_json)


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
