"""What a source remembers of how its file was read."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class FileReading(NamedTuple):
    options: Mapping[str, Any]
    """Those that the import was given, by the names of its flags."""
    found: Mapping[str, str]
    """What the file showed of itself, under the name of the flag that would have said it."""


UNREAD = FileReading({}, {})
