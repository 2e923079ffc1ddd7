"""Loads the demo at start-up, through the API's own schema."""

import logging
from functools import partial
from typing import Any

from anyio import from_thread, to_thread

from erstwhile.api.engine.operation import Caller
from erstwhile.api.schema.build import schema
from erstwhile.demo.loading import Loaded, load_through
from erstwhile.domain.errors import StoreError
from erstwhile.service.workspaces import Workspace

logger = logging.getLogger(__name__)


async def ensure_demo(workspace: Workspace) -> bool:
    """Whether the workspace now holds the demo."""
    caller = Caller(workspace, actor="demo")

    def execute(query: str, variables: dict[str, Any]) -> dict[str, Any]:
        result = from_thread.run(partial(schema.execute, query, variables, context_value=caller))
        if result.errors or result.data is None:
            reason = result.errors[0].message if result.errors else "No data came back."
            raise StoreError(f"The demo could not be loaded. {reason} Start again to finish loading it.")
        return result.data

    loaded = await to_thread.run_sync(load_through, execute)
    if loaded is Loaded.LEFT_ALONE:
        logger.warning(
            'The demo was not loaded: the workspace "%s" holds data of your own, and was left alone. '
            "To see the demo, serve it from an empty --data-dir.",
            workspace.name,
        )
    return loaded is not Loaded.LEFT_ALONE
