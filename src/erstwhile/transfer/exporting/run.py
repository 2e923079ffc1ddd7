"""From options to a stream of bytes."""

from collections.abc import AsyncIterator

from erstwhile.domain.errors import StoreUnavailable
from erstwhile.service.read.view import View
from erstwhile.store.bulk import undisturbed
from erstwhile.transfer.exporting import graphs, quads, tables
from erstwhile.transfer.exporting.options import ExportOptions

_WRITERS = {"csv": tables.as_csv, "jsonl": tables.as_json_lines, "graphml": graphs.as_graphml, "gexf": graphs.as_gexf}


async def exported(view: View, options: ExportOptions) -> AsyncIterator[bytes]:
    head = max(view.stamp, (await view.session.pin()).head)
    async with undisturbed(view.session.workspace.database, view.workspace, head):
        yield b"\xef\xbb\xbf" if options.bom else b""
        texts = quads.as_quads(view, options.base) if options.format == "nquads" else _WRITERS[options.format](view)
        async for text in texts:
            if set((await view.session.hidden(None)).predicates) - set(view.hidden.predicates):
                raise StoreUnavailable("A predicate was restricted while the export was being made. Try again.")
            yield text.encode()
