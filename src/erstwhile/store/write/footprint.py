"""Where the batches of an unpublished commit wrote, so that taking them back need look nowhere else."""

import weakref
from collections.abc import Iterator
from tempfile import SpooledTemporaryFile

import orjson

from erstwhile.store.format.kinds import KINDS, Kind
from erstwhile.store.write.batch import Batch


class Footprint:
    def __init__(self) -> None:
        self._file = SpooledTemporaryFile(max_size=2**20)  # noqa: SIM115 (it is closed when this goes)
        weakref.finalize(self, self._file.close)

    def add(self, batch: Batch) -> None:
        self._file.write(orjson.dumps({kind.part: batch.keys(kind) for kind in KINDS}) + b"\n")

    def pages(self, kind: Kind) -> Iterator[list[object]]:
        self._file.seek(0)
        return filter(None, (orjson.loads(line)[kind.part] for line in self._file))
