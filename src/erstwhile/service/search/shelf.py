"""A workspace's vectors in memory, a byte for each dimension, and the exact scan of them."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from erstwhile.domain.ids import id_floor
from erstwhile.store.read.catalog_reads import Occurred
from erstwhile.store.search.vectors import Embeddable

_BLOCK = 2_048


def packed(vector: Sequence[float]) -> bytes:
    """Only its direction matters. Whole numbers also make a product the same on every machine, and so on every page."""
    values = np.array(vector, np.float64)
    return bytes(np.rint(values / (np.abs(values).max() or 1) * 127).astype(np.int8))


class _Block(NamedTuple):
    ids: NDArray[np.bytes_]
    dates: NDArray[np.float64]
    """NaN for none, which is within no bounds."""
    vectors: NDArray[np.int8]
    lengths: NDArray[np.float32]


class Shelf:
    """Passages come in the order of the record. A block is never changed, so a scan may run beside `add`."""

    def __init__(self) -> None:
        self._blocks: list[_Block] = []
        self.size = 0

    def add(self, passages: Sequence[Embeddable]) -> None:
        vectors = np.array([np.frombuffer(each.vector or b"", np.int8) for each in passages])
        block = _Block(
            np.array([each.id for each in passages], np.bytes_),
            np.array([each.occurred_at for each in passages], np.float64),
            vectors,
            np.maximum(1, np.linalg.norm(vectors.astype(np.float32), axis=1)),
        )
        self.size += sum(each.nbytes for each in block)
        blocks = list(self._blocks)
        if blocks and len(blocks[-1].ids) < _BLOCK:
            pairs: list[Any] = list(zip(blocks.pop(), block, strict=True))
            block = _Block._make(map(np.concatenate, pairs))
        self._blocks = [*blocks, block]

    def nearest(self, vector: bytes, stamp: int, occurred: Occurred) -> Iterator[tuple[str, float]]:
        """Those written by `stamp` and within the bounds, with their cosines, nearest first. Some may be closed."""
        asked = np.frombuffer(vector, np.int8).astype(np.float32)
        ids, cosines = [np.empty(0, np.bytes_)], [np.empty(0, np.float32)]
        for block in self._blocks:
            wanted = block.ids < id_floor(stamp + 1).encode()
            if occurred.occurred_after is not None:
                wanted &= block.dates > occurred.occurred_after
            if occurred.occurred_before is not None:
                wanted &= block.dates < occurred.occurred_before
            ids.append(block.ids[wanted])
            cosines.append((block.vectors.astype(np.float32) @ asked / block.lengths)[wanted])
        every, near = np.concatenate(ids), np.concatenate(cosines) / max(1, float(np.linalg.norm(asked)))
        return ((every[index].decode(), float(near[index])) for index in np.argsort(-near, kind="stable"))
