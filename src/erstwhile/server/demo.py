"""Loads the demo at start-up, through the API's own schema."""

import logging
from dataclasses import fields
from typing import Any

from anyio import from_thread, to_thread

from erstwhile.api.engine.answering import Engine
from erstwhile.api.engine.limits import Limits
from erstwhile.api.engine.operation import Caller
from erstwhile.api.schema.build import API
from erstwhile.demo.loading import Loaded, load_through
from erstwhile.domain.errors import StoreError
from erstwhile.runtime.settings import Settings
from erstwhile.service.workspaces import Workspace

logger = logging.getLogger(__name__)


async def ensure_demo(workspace: Workspace) -> bool:
    """Whether the workspace now holds the demo."""
    # The demo is ours, so it is held to the default limits, however low this server's are.
    limits = Limits(**{each.name: Settings.model_fields[each.name].default for each in fields(Limits)})
    engine, caller = Engine(API, limits), Caller(workspace, actor="demo")

    async def execute(query: str, variables: dict[str, Any]) -> Any:
        response = await engine.answer(await engine.prepare({"query": query, "variables": variables}), caller)
        if "errors" in response:
            reason = response["errors"][0]["message"]
            raise StoreError(f"The demo could not be loaded. {reason} Start again to finish loading it.")
        return response["data"]

    loaded = await to_thread.run_sync(load_through, lambda query, given: from_thread.run(execute, query, given))
    if loaded is Loaded.LEFT_ALONE:
        logger.warning(
            'The demo was not loaded: the workspace "%s" holds data of your own, and was left alone. '
            "To see the demo, serve it from an empty --data-dir.",
            workspace.name,
        )
    return loaded is not Loaded.LEFT_ALONE
