"""A file that arrives as a request's body."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from shutil import rmtree
from tempfile import mkdtemp

from starlette.requests import Request

from erstwhile.domain.errors import BadInput


def check_upload(request: Request) -> None:
    if request.headers.get("content-type", "").lower().startswith("multipart/"):
        raise BadInput("Send the file itself as the body, and not a form: curl --data-binary @FILE.")


@asynccontextmanager
async def scratch_folder() -> AsyncIterator[Path]:
    folder = mkdtemp(prefix="erstwhile-upload-")
    try:
        yield Path(folder)
    finally:
        await asyncio.to_thread(rmtree, folder, ignore_errors=True)


async def save_body(request: Request, path: Path, max_bytes: int, too_large: Exception) -> None:
    length = 0
    with suppress(ValueError):
        length = int(request.headers.get("content-length", ""))
    if length > max_bytes:
        raise too_large
    with path.open("wb") as file:
        async for chunk in request.stream():
            if file.tell() + len(chunk) > max_bytes:
                raise too_large
            file.write(chunk)


async def disconnection(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
