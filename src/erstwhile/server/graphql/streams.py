"""What both streaming transports share: a reader that stalls is cut off, and told where to resume."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import aclosing

from starlette.requests import ClientDisconnect

from erstwhile.api.engine.answering import Response, Stream
from erstwhile.api.engine.errors import failure
from erstwhile.api.engine.limits import Limits


async def deliver(stream: Stream, send: Callable[[Response], Awaitable[None]], limits: Limits) -> Response | None:
    """Sends events until the stream ends. If it fails instead, returns the errors to end it with."""
    try:
        async with aclosing(stream.events()) as events:
            async for event in events:
                try:
                    # A send waits for room before it writes, so one that is given up has written nothing.
                    async with asyncio.timeout(limits.max_stall_seconds):
                        await send(event)
                except TimeoutError:
                    advice = "Subscribe again with `extensions.cursor` as `after`: nothing is lost."
                    raise limits.exceeded("max_stall_seconds", "The subscriber stopped reading", advice) from None
    except ClientDisconnect:
        raise
    except Exception as error:
        ending = failure(error)
        for each in ending["errors"]:
            each["extensions"]["cursor"] = stream.cursor
        return ending
    return None
