"""The tool for what waits to be reviewed. There is none to accept or to erase: those are for people."""

from typing import Literal

from erstwhile.client import AsyncClient, Proposal, wording
from erstwhile.client.extraction_wording import SHOWN, describe_statement
from erstwhile.client.stewardship import ProposalStatus
from erstwhile.mcp.tool import Answer, Tool

PROPOSALS_SHOWN, CHANGES_SHOWN = 20, 5
_STATUSES: dict[str, ProposalStatus] = {"pending": "PENDING", "accepted": "ACCEPTED", "declined": "DECLINED"}


class Proposals(Tool):
    """Writes that wait for a person's review, and what became of them. No other tool shows one until it is accepted."""

    tool_name = "proposals"

    key: str | None = None
    """One proposal's key, as a write gave it."""
    status: Literal["pending", "accepted", "declined"] = "pending"
    cursor: str | None = None
    """From the answer before, for the next ones."""

    async def run(self, client: AsyncClient) -> Answer:
        found: list[Proposal]
        cursor = None
        if self.key:
            found = [one] if (one := await client.proposal(self.key)) else []
        else:
            page = await client.proposals(_STATUSES[self.status]).page(PROPOSALS_SHOWN, after=self.cursor)
            found, cursor = page.items, page.next_cursor
        found = [each.model_copy(update={"changes": each.changes[:CHANGES_SHOWN]}) for each in found]
        lines = [line for each in found for line in wording.describe_proposal(each)]
        if self.key and found:
            doubtful = [each async for each in client.proposed_statements(self.key) if each.doubts]
            lines += [line for each in doubtful[:SHOWN] for line in describe_statement(each)]
        lines += [f"There are more: call again with cursor {cursor}"] if cursor else []
        nothing = "There is no such proposal." if self.key else f"No {self.status} proposals."
        brief = [each.model_dump(exclude={"changes": {"__all__": {"before", "after"}}}) for each in found]
        return Answer(lines or [nothing], {"proposals": brief, "cursor": cursor})
