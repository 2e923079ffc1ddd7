"""Search by meaning. Vectors follow the record after it is published, so no write waits for the model."""

import asyncio
import logging
from collections.abc import Sequence
from contextvars import Context
from dataclasses import dataclass, field
from hashlib import blake2b
from itertools import islice
from time import monotonic
from typing import NamedTuple

from erstwhile.domain.errors import DiskFull, StoreUnavailable, UnknownWorkspace
from erstwhile.domain.search.ranking import LENDERS, closeness
from erstwhile.domain.time import BEGINNING
from erstwhile.llm.embeddings import Embedder
from erstwhile.llm.errors import ModelError
from erstwhile.service.search.by_meaning import WordsOnly
from erstwhile.service.search.shelf import Shelf, packed
from erstwhile.store import bulk, workspaces
from erstwhile.store.database import Database
from erstwhile.store.read.catalog_reads import Occurred
from erstwhile.store.read.lens import Lens
from erstwhile.store.search import passages, vectors

FOLLOW_SECONDS = 2.0
PATIENCE_SECONDS = 10.0
"""A search waits this long for the model, and for vectors until this long after work on them began."""
REST_SECONDS = 10.0
"""A model that has failed is left alone for so long."""
_EMBEDDED_AT_ONCE, _CHECKED_AT_ONCE = 32, 500
_DOWN = "the embedding model is not answering (the server's log says why)"

logger = logging.getLogger(__name__)


class Model(NamedTuple):
    name: str
    embedder: Embedder
    query_prefix: str = ""
    passage_prefix: str = ""


@dataclass(slots=True)
class _Followed:
    shelf: Shelf | None = field(default_factory=Shelf)
    """None once it has had to make room. Its vectors are still made, and stored."""
    identity: str | None = None
    unerased: int | None = None
    """Only an erasure after this can have taken away something that it holds."""
    stamp: int = BEGINNING
    """Every passage that was written by then has its vector."""
    after: str = ""
    is_too_large: bool = False


class Meaning:
    def __init__(self, database: Database, model: Model, max_bytes: int) -> None:
        self._database, self._model, self._max_bytes = database, model, max_bytes
        self.name = blake2b(f"{model.name} {model.passage_prefix}".encode(), digest_size=6).hexdigest()
        """Stands for the model, in the store and in cursors."""
        self._followed: dict[str, _Followed] = {}
        """The one that was searched longest ago comes first."""
        self._work: dict[str, tuple[asyncio.Task[None], float]] = {}
        self._resting_until = 0.0
        self._dimensions = 0

    @property
    def size(self) -> int:
        """Of the vectors in memory, in bytes."""
        return sum(each.shelf.size for each in self._followed.values() if each.shelf)

    async def close_to(self, lens: Lens, text: str, occurred: Occurred) -> dict[str, float]:
        """How near the nearest passages are, of all in the view and within the bounds; or it raises WordsOnly."""
        if lens.runner is not self._database:
            raise WordsOnly("what a dry run writes has no vectors")
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                [vector] = await self._embed([self._model.query_prefix + text])
        except TimeoutError:
            raise self._failed("The embedding model was too slow to answer.") from None
        shelf = await self._ready(lens)
        nearest = await asyncio.to_thread(shelf.nearest, vector, lens.stamp, occurred)
        cosines: dict[str, float] = {}
        while len(cosines) <= LENDERS and (page := dict(islice(nearest, _CHECKED_AT_ONCE))):
            cosines |= {id: page[id] for id in await passages.in_view(lens, list(page), LENDERS + 1 - len(cosines))}
        return closeness(cosines)

    async def follow(self) -> None:
        """Keeps up with every workspace, and lets go of what has been erased or deleted, for as long as it runs."""
        while True:
            try:
                heads = await workspaces.heads(self._database, None)
                self._followed = {name: each for name, each in self._followed.items() if heads.get(name)}
                for name, head in heads.items():
                    if head and head != self._followed.setdefault(name, _Followed()).stamp:
                        await asyncio.wait([self._working_on(name, head)[0]], timeout=FOLLOW_SECONDS)
            except StoreUnavailable:
                pass
            await asyncio.sleep(FOLLOW_SECONDS)

    async def close(self) -> None:
        tasks = [task for task, _ in self._work.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _ready(self, lens: Lens) -> Shelf:
        name = lens.workspace
        followed = self._followed.pop(name, None)
        if not (followed and (followed.shelf or followed.is_too_large)):
            followed = _Followed()
        self._followed[name] = followed
        # Work that was under way may have been for an earlier stamp, so it can take two turns.
        for _ in range(2):
            if name not in self._work or followed.stamp < lens.stamp:
                task, began = self._working_on(name, lens.stamp)
                await asyncio.wait([task], timeout=max(0, began + PATIENCE_SECONDS - monotonic()))
            followed = self._followed.get(name, followed)
            if followed.is_too_large:
                raise WordsOnly("this workspace's vectors need more memory than ERSTWHILE_MAX_VECTOR_BYTES allows")
            if followed.shelf and followed.stamp >= lens.stamp:
                return followed.shelf
        raise WordsOnly(_DOWN if monotonic() < self._resting_until else "some passages have no vectors yet")

    def _working_on(self, name: str, stamp: int) -> tuple[asyncio.Task[None], float]:
        async def work() -> None:
            try:
                await self._catch_up(name, stamp)
            except (WordsOnly, DiskFull, StoreUnavailable, UnknownWorkspace):
                pass
            except Exception:
                logger.exception("Cannot make the vectors of the workspace %s", name)
            finally:
                del self._work[name]

        if name not in self._work:
            # It outlives the request that starts it, and so must not have its deadline.
            self._work[name] = asyncio.create_task(work(), context=Context()), monotonic()
        return self._work[name]

    async def _catch_up(self, name: str, stamp: int) -> None:
        followed = self._followed.setdefault(name, _Followed())
        identity, erased = await bulk.state_since(self._database, name, followed.unerased or stamp)
        if followed.identity not in (None, identity) or erased:
            followed = self._followed[name] = _Followed()
        followed.identity, followed.unerased = identity, max(stamp, followed.unerased or stamp)
        if not self._dimensions:
            await self._embed(["How long is a vector?"])
        while page := await vectors.page(self._database, name, self.name, self._dimensions, followed.after, stamp):
            await self._complete(name, page)
            followed.after = page[-1].id
            if followed.shelf:
                followed.shelf.add(page)
                self._make_room(followed)
        followed.stamp = max(followed.stamp, stamp)

    async def _complete(self, name: str, page: list[vectors.Embeddable]) -> None:
        lacking = [index for index, each in enumerate(page) if each.vector is None]
        for start in range(0, len(lacking), _EMBEDDED_AT_ONCE):
            some = lacking[start : start + _EMBEDDED_AT_ONCE]
            made = await self._embed([f"{self._model.passage_prefix}{page[index].text}" for index in some])
            for index, vector in zip(some, made, strict=True):
                page[index] = page[index]._replace(vector=vector)
            await vectors.keep(self._database, name, self.name, [page[index] for index in some])

    def _make_room(self, wanted: _Followed) -> None:
        wanted.is_too_large = bool(wanted.shelf and wanted.shelf.size > self._max_bytes)
        for each in [wanted] if wanted.is_too_large else self._followed.values():
            if self.size > self._max_bytes:
                each.shelf = None

    async def _embed(self, texts: Sequence[str]) -> list[bytes]:
        if monotonic() < self._resting_until:
            raise WordsOnly(_DOWN)
        try:
            made = [packed(vector) for vector in await self._model.embedder.embed(texts)]
        except ModelError as error:
            raise self._failed(str(error)) from error
        self._dimensions = self._dimensions or len(made[0])
        if len(made[0]) != self._dimensions:
            raise self._failed(f"The vectors of {self._model.name} have changed their length since the server started.")
        return made

    def _failed(self, why: str) -> WordsOnly:
        logger.warning("%s Searches go by words alone until that changes.", why)
        self._resting_until = monotonic() + REST_SECONDS
        return WordsOnly(_DOWN)
