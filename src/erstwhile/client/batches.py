"""Several edits as one commit."""

from collections.abc import Callable, Coroutine
from typing import Any, Self

from erstwhile.client.models import WriteResult
from erstwhile.client.wire import plain
from erstwhile.client.writes import Edit, WriteOptions, Writes


class _Batch(Writes[None]):
    def __init__(self) -> None:
        self._edits: list[Edit] = []
        self._open = False
        self._result: WriteResult | None = None

    @property
    def result(self) -> WriteResult:
        """What the commit did, once the block has ended."""
        if self._result is None:
            raise RuntimeError("The batch has not been committed: read its result after the `with` block.")
        return self._result

    def _write(self, edit: Edit, options: WriteOptions) -> None:
        if options:
            raise TypeError(f"unexpected keyword argument {next(iter(options))!r}; a commit's options go to batch()")
        if not self._open:
            raise RuntimeError("A batch takes edits only inside its `with` block.")
        self._edits.append(plain(edit))  # A copy, since the caller may reuse its dicts.

    def _begin(self) -> Self:
        self._edits, self._open, self._result = [], True, None
        return self


class Batch(_Batch):
    """Collects edits, and commits them when its `with` block ends without an exception."""

    def __init__(self, commit: Callable[[list[Edit]], WriteResult]) -> None:
        super().__init__()
        self._commit = commit

    def __enter__(self) -> Self:
        return self._begin()

    def __exit__(self, error_type: type[BaseException] | None, *_: object) -> None:
        self._open = False
        if error_type is None:
            self._result = self._commit(self._edits)


class AsyncBatch(_Batch):
    """`Batch`, for `async with`. Its edits are not awaited."""

    def __init__(self, commit: Callable[[list[Edit]], Coroutine[Any, Any, WriteResult]]) -> None:
        super().__init__()
        self._commit = commit

    async def __aenter__(self) -> Self:
        return self._begin()

    async def __aexit__(self, error_type: type[BaseException] | None, *_: object) -> None:
        self._open = False
        if error_type is None:
            self._result = await self._commit(self._edits)
