"""The language by whose stems a workspace is searched."""

from erstwhile.domain.errors import ErrorCode, Refusal, quoted
from erstwhile.domain.search.words import LANGUAGES
from erstwhile.service.workspaces import Workspace
from erstwhile.store.search import reindexing
from erstwhile.store.search.matches import language as language


async def set_language(workspace: Workspace, name: str) -> str:
    """Indexes all that it holds again, under its lock. Gives the name as it is kept."""
    if (chosen := name.strip().lower()) not in LANGUAGES:
        message = f"{quoted(name)} is not a language that has stems. Use one of: {', '.join(LANGUAGES)}."
        raise Refusal(ErrorCode.INVALID_INPUT, message, "language")
    async with workspace.writer.turn() as turn:
        await reindexing.set_language(workspace.database, turn, chosen)
    return chosen
