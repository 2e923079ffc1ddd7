"""A model's whole schema, and the few that a process keeps."""

import asyncio
from collections import OrderedDict
from functools import partial
from typing import NamedTuple

from graphql import specified_scalar_types

from erstwhile.api.engine.api import Api
from erstwhile.api.schema.build import API
from erstwhile.api.typed import entities, filters, history, lists, mutations, paging, roots
from erstwhile.api.typed.catalog import Catalog
from erstwhile.api.typed.found import Found
from erstwhile.api.typed.scalars import DECIMAL
from erstwhile.domain.restrictions import UNRESTRICTED, Restrictions
from erstwhile.domain.time import format_instant
from erstwhile.domain.typed.model import ModelVersion
from erstwhile.service.modelling import versions
from erstwhile.service.modelling.sdl import read_model
from erstwhile.service.read.view import View
from erstwhile.service.workspaces import Workspace
from erstwhile.store.read import model_reads

_AS_ON_THE_FIXED_API = ("WorldTime", "RecordTime", "Instant", "JSON", "EndKind", "UserError")
# A small model makes a few hundred, and each takes a kilobyte or two.
CACHED_FIELDS = 40_000


class _Identity(NamedTuple):
    workspace_id: str
    stamp: int
    is_draft: bool = False
    hidden: Restrictions = UNRESTRICTED
    """A draft is made of the facts that its caller sees."""


def typed_api(stored: ModelVersion, *, is_draft: bool = False) -> Api:
    """A draft has declared nothing, so nothing is written through it."""
    model, version = read_model(stored.sdl), stored.recorded_at
    fixed = (API.schema.type_map[name] for name in _AS_ON_THE_FIXED_API)
    catalog = Catalog(model, [*specified_scalar_types.values(), DECIMAL, *fixed])
    for part in (entities, filters, history, lists, paging, roots):
        part.add_shared(catalog)
    for type_ in model.types.values():
        for part in (entities, filters, history, lists):
            part.add_for(catalog, type_)
    if not is_draft:
        mutations.add_shared(catalog, version)
    return Api(
        catalog.schema(),
        query=partial(Found.root, model, version),
        type_of=Found.type_name,
        extensions={"draft" if is_draft else "model": format_instant(version)},
    )


class Schemas:
    """Those that were used last."""

    def __init__(self) -> None:
        self._kept: OrderedDict[_Identity, tuple[Api, int]] = OrderedDict()
        self._building = asyncio.Lock()

    async def of(self, workspace: Workspace, version: int | None) -> Api:
        """That of the current model, if no version is given."""
        identity = _Identity(*await versions.identify(workspace, version))
        return self._used(identity) or await self._built(identity, await versions.read(workspace, identity.stamp))

    async def of_draft(self, view: View) -> Api:
        """That of the model which the facts of this view suggest."""
        identity = _Identity(await model_reads.workspace_id(view), view.stamp, is_draft=True, hidden=view.hidden)
        return self._used(identity) or await self._built(identity, await versions.draft(view))

    def _used(self, identity: _Identity) -> Api | None:
        if identity not in self._kept:
            return None
        self._kept.move_to_end(identity)
        return self._kept[identity][0]

    async def _built(self, identity: _Identity, stored: ModelVersion) -> Api:
        async with self._building:
            if (api := self._used(identity)) is None:
                api = await asyncio.to_thread(typed_api, stored, is_draft=identity.is_draft)
                self._keep(identity, api)
            return api

    def _keep(self, identity: _Identity, api: Api) -> None:
        self._kept[identity] = api, sum(len(getattr(each, "fields", ())) for each in api.schema.type_map.values())
        while len(self._kept) > 1 and sum(size for _, size in self._kept.values()) > CACHED_FIELDS:
            self._kept.popitem(last=False)
