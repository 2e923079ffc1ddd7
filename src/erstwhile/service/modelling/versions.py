"""Finds the version of a model that a request is to be served by."""

import asyncio

from erstwhile.domain.errors import ErstwhileError, UnknownWorkspace, quoted
from erstwhile.domain.time import ANY, FOREVER, format_instant
from erstwhile.domain.typed.drafting import drafted
from erstwhile.domain.typed.model import ModelVersion
from erstwhile.domain.typed.printing import printed
from erstwhile.service.modelling.survey import survey
from erstwhile.service.read.view import View
from erstwhile.service.workspaces import Workspace
from erstwhile.store.database import OnLeader
from erstwhile.store.read import model_reads
from erstwhile.store.read.lens import Lens


class NoModel(ErstwhileError):
    code = "NO_MODEL"


async def identify(workspace: Workspace, version: int | None) -> tuple[str, int]:
    """Of the current model, if no version is given. It takes one small read."""
    found = await model_reads.identity(_lens(workspace, FOREVER - 1 if version is None else version))
    if found and version in (None, found[1]):
        return found
    await workspace.clock()  # There may be no such workspace at all.
    if version is not None:
        problem = f"No model was applied at {format_instant(version)}."
        raise NoModel(f"{problem} `model` takes the `extensions.model` of an answer; leave it out for the current one.")
    raise NoModel(
        f"The workspace {quoted(workspace.name)} has no model yet. Draft one with `erstwhile model suggest > "
        "model.graphql`, edit it, and run `erstwhile model apply model.graphql`; or send modelApply to /graphql."
    )


async def read(workspace: Workspace, version: int) -> ModelVersion:
    """One that `identify` has found, and that only its workspace's deletion can take away."""
    if found := await model_reads.model(_lens(workspace, version)):
        return found
    raise UnknownWorkspace(workspace.name)


async def draft(view: View) -> ModelVersion:
    """The model that the facts of a view suggest, as if it had been applied then."""
    model = await asyncio.to_thread(drafted, await survey(view))
    if not model.types:
        raise NoModel(f"No entity had a type at {format_instant(view.as_of)}, so there is no model to draft.")
    return ModelVersion(printed(model), view.stamp)


def _lens(workspace: Workspace, stamp: int) -> Lens:
    # Only the leader is sure to have a model that was applied a moment ago.
    return Lens(OnLeader(workspace.database), workspace.name, ANY, stamp)
