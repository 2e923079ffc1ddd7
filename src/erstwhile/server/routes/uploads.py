"""A file that arrives as a request's body."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from shutil import rmtree
from tempfile import mkdtemp

from starlette.requests import Request

from erstwhile.domain.errors import BadInput
from erstwhile.server.errors import Denial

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
            body = Path(mkdtemp(prefix="erstwhile-upload-"), "body")
            stack.push_async_callback(asyncio.to_thread, rmtree, body.parent, ignore_errors=True)
            await _save(request, body, most, too_large)
            yield body
    except OSError as error:
        logger.exception("An upload could not use its temporary files")
        reason = f"The server cannot write its temporary files ({error.strerror}), so nothing was written."
        raise Denial(507, reason) from None


async def _save(request: Request, path: Path, most: int, too_large: Denial) -> None:
    with path.open("wb") as file:
        async for chunk in request.stream():
            if file.tell() + len(chunk) > most:
                raise too_large
            file.write(chunk)
