"""Has Neo4j plan every statement of `search` and `context`, which on a cold start takes it seconds."""

from erstwhile.domain.search.ranking import FIRST, Match
from erstwhile.service.read.view import Reader
from erstwhile.service.search.context import rehearse
from erstwhile.service.search.searching import Search, SearchKind
from erstwhile.service.workspaces import Workspace
from erstwhile.store.read.catalog_reads import Occurred
from erstwhile.store.search.hits import hits_of

_NOTHING = "0" * 64


async def warm(workspace: Workspace) -> None:
    view = await Reader(workspace).view()
    search = await Search.open(view, _NOTHING, Occurred(), {})
    await search.page(tuple(SearchKind), FIRST, 1)
    await search.total(tuple(SearchKind))
    await hits_of(view, [Match(0, f"E{_NOTHING}", _NOTHING)], Occurred())
    await rehearse(view, _NOTHING)
