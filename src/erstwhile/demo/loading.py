"""Puts the story into a workspace once, at the stamps that it gives."""

from enum import Enum
from typing import TYPE_CHECKING

from erstwhile.demo.model import MODEL
from erstwhile.demo.story import ARRIVALS, Execute, declarations, record
from erstwhile.domain.errors import StoreError

if TYPE_CHECKING:
    from erstwhile.client import Client

STAMPS = {arrival.name: arrival.stamp for arrival in ARRIVALS}
LEFT_TO_SUGGEST = ("audited_by",)

_MODEL = [{"modelApply": {"sdl": MODEL}}]
_PROGRESS = """
query ($first: RecordTime, $last: RecordTime) {
  head
  first: head(asOf: $first)
  last: head(asOf: $last)
  source(key: "company-history", asOf: $first) { key }
}"""


class Loaded(Enum):
    NOW = "The demo was loaded."
    ALREADY = "The demo was there already."
    LEFT_ALONE = "The workspace holds data of its own, so it was left alone."


def load_demo(client: "Client") -> Loaded:
    """Load the demo into the client's workspace, or finish loading it. Its stamps are past, so it takes an admin."""
    return load_through(client.execute)


def load_through(execute: Execute) -> Loaded:
    stamps = list(STAMPS.values())
    done = _arrivals_recorded(execute)
    if done is None:
        return Loaded.LEFT_ALONE
    for index, arrival in enumerate(ARRIVALS[done:], done):
        edits = arrival.edits if index else [*declarations(without=LEFT_TO_SUGGEST), *_MODEL, *arrival.edits]
        after = stamps[index - 1] if index else None
        stamp, faults = record(
            execute, edits, name=arrival.name, reason=arrival.reason, after=after, recorded_at=arrival.stamp
        )
        if faults or stamp is None:
            if _arrivals_recorded(execute) is None:  # Someone wrote in the meantime.
                return Loaded.LEFT_ALONE
            raise StoreError(f'The demo could not be loaded, at "{arrival.reason}". {" ".join(faults[:1])}'.rstrip())
    return Loaded.ALREADY if done == len(ARRIVALS) else Loaded.NOW


def _arrivals_recorded(execute: Execute) -> int | None:
    """How far the story has got here; None if other data stands in its way."""
    stamps = list(STAMPS.values())
    found = execute(_PROGRESS, {"first": stamps[0], "last": stamps[-1]})
    if found["head"] is None:
        return 0
    if found["first"] != stamps[0] or found["source"] is None:
        return None
    if found["last"] == stamps[-1]:
        return len(stamps)
    return stamps.index(found["head"]) + 1 if found["head"] in stamps else None
