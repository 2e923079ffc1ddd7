"""A file that arrives as a request's body."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from shutil import rmtree
from tempfile import gettempdir, mkdtemp

from filelock import FileLock
from starlette.requests import Request

from erstwhile.domain.errors import BadInput
from erstwhile.runtime.locking import is_held
from erstwhile.server.errors import Denial

_PREFIX, _BODY, _IN_USE = "erstwhile-upload-", "body", "in-use.lock"
_DAY_SECONDS = 86_400

logger = logging.getLogger(__name__)


@asynccontextmanager
async def uploaded(request: Request, setting: str) -> AsyncIterator[Path]:
    """The body, within the limit of that name, as a file in a folder that is the caller's to work in."""
    if request.headers.get("content-type", "").lower().startswith("multipart/"):
        raise BadInput("Send the file itself as the body, and not a form: curl --data-binary @FILE.")
    most: int = getattr(request.app.state.settings, setting)
    too_large = Denial(413, f"The file has more than {most:,} bytes, the limit (ERSTWHILE_{setting.upper()}).")
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > most:
        raise too_large
    try:
        async with AsyncExitStack() as stack:
            body = Path(mkdtemp(prefix=_PREFIX), _BODY)
            stack.push_async_callback(asyncio.to_thread, rmtree, body.parent, ignore_errors=True)
            stack.enter_context(FileLock(body.with_name(_IN_USE)))
            await _save(request, body, most, too_large)
            yield body
    except OSError as error:
        logger.exception("An upload could not use its temporary files")
        reason = f"The server cannot write its temporary files ({error.strerror}), so nothing was written."
        raise Denial(507, reason) from None


def sweep_uploads() -> None:
    """Removes those that killed servers left behind, whose rows no erasure would reach."""
    for folder in Path(gettempdir()).glob(f"{_PREFIX}*"):
        with suppress(OSError):  # It is another user's, or has just gone.
            if _is_abandoned(folder):
                rmtree(folder)


def _is_abandoned(folder: Path) -> bool:
    if (folder / _IN_USE).exists() and (folder / _BODY).exists():  # The body is made once the lock is held.
        return not is_held(folder / _IN_USE)
    return time.time() - folder.stat().st_mtime > _DAY_SECONDS  # Older releases take no lock.


async def _save(request: Request, path: Path, most: int, too_large: Denial) -> None:
    with path.open("wb") as file:
        async for chunk in request.stream():
            if file.tell() + len(chunk) > most:
                raise too_large
            file.write(chunk)
