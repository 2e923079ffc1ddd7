"""Ids and cursors: opaque to clients, and checked when they come back."""

import base64
from contextlib import suppress
from typing import Any, NamedTuple

import orjson

from erstwhile.domain.errors import BadInput, quoted
from erstwhile.domain.ids import is_id
from erstwhile.domain.time import (
    BEGINNING,
    FOREVER,
    NOW,
    WORLD,
    WorldTime,
    instant,
    parse_record_time,
    parse_world_time,
)
from erstwhile.service.read.view import View

_MAX_LENGTH = 8_192


class NodeId(NamedTuple):
    type: str
    key: str
    at: WorldTime
    as_of: WorldTime
    detail: list[Any]


def node_id(type: str, key: str, view: View, *detail: str | int) -> str:
    """Two views of one object get two ids, since a client's cache merges objects whose ids are equal."""
    return _encode([type, key, view.at_label, view.as_of_label, *detail])


def read_node_id(id: str) -> NodeId | None:
    match _decode(id):
        case [str(type), str(key), str(at), str(as_of), *detail]:
            try:
                return NodeId(type, key, parse_world_time(at), parse_record_time(as_of), detail)
            except BadInput:
                return None
    return None


def page_cursor(kind: str, view: View, position: Any) -> str:
    """It pins both axes, so that later pages ignore later writes."""
    return _encode([kind, view.at.text, view.as_of, view.stamp, view.at_label, view.as_of_label, position])


class PageCursor(NamedTuple):
    at: WorldTime
    as_of: int
    stamp: int
    at_label: str
    as_of_label: str
    position: Any


def parse_page_cursor(kind: str, cursor: str, like: Any) -> PageCursor:
    """Its position has the same shape as `like`."""
    match _decode(cursor):
        case [str(its_kind), str(at), int(as_of), int(stamp), str(at_label), str(as_of_label), position] if (
            its_kind == kind and as_of in WORLD and all(map(is_moment, (as_of, stamp))) and _is_like(position, like)
        ):
            with suppress(BadInput):
                parse_world_time(at_label), parse_record_time(as_of_label)
                position = tuple(position) if isinstance(like, tuple) else position
                return PageCursor(parse_world_time(at), as_of, stamp, at_label, as_of_label, position)
    raise _not_a_cursor(cursor)


async def read_page_cursor(kind: str, cursor: str, view: View, like: Any) -> tuple[View, Any]:
    """The view that the cursor pinned, and its position."""
    at, as_of, stamp, at_label, as_of_label, position = parse_page_cursor(kind, cursor, like)
    try:
        pinned = await view.moved(at, instant(as_of))
    except BadInput:
        raise _not_a_cursor(cursor) from None
    if as_of_label == NOW.text:  # Its record is pinned, but its `present` is not.
        view.session.is_past = False
    return pinned.changed(stamp=min(stamp, pinned.stamp), at_label=at_label, as_of_label=as_of_label), position


def _not_a_cursor(cursor: str) -> BadInput:
    return BadInput(
        f"{quoted(cursor)} is not a cursor of this list. Pass the `endCursor` of its page before as `after`."
    )


def change_cursor(id: str) -> str:
    """A bare position in the log: it pins nothing, so polling with it sees new changes."""
    return _encode(["change", id])


def read_change_cursor(cursor: str) -> str | None:
    match _decode(cursor):
        case ["change", str(id)] if is_id(id):
            return id
    return None


def is_moment(value: object) -> bool:
    return type(value) is int and BEGINNING <= value <= FOREVER


def _is_like(value: Any, like: Any) -> bool:
    if isinstance(like, tuple):
        return isinstance(value, list) and len(value) == len(like) and all(map(_is_like, value, like))
    return is_moment(value) if isinstance(like, int) else type(value) is type(like)


def _encode(parts: list[Any]) -> str:
    return base64.urlsafe_b64encode(orjson.dumps(parts)).rstrip(b"=").decode()


def _decode(token: str) -> Any:
    try:
        return orjson.loads(base64.urlsafe_b64decode(token + "==")) if len(token) <= _MAX_LENGTH else None
    except ValueError:
        return None
