"""What can go wrong, in words that may be shown to a user."""

from dataclasses import dataclass
from enum import StrEnum


class ErrorCode(StrEnum):
    INVALID_INPUT = "INVALID_INPUT"
    INVALID_INTERVAL = "INVALID_INTERVAL"
    INVALID_VALUE = "INVALID_VALUE"
    NOT_FOUND = "NOT_FOUND"
    ALREADY_EXISTS = "ALREADY_EXISTS"
    STALE = "STALE"
    IDEMPOTENCY_MISMATCH = "IDEMPOTENCY_MISMATCH"
    BACKFILL_REFUSED = "BACKFILL_REFUSED"
    FORBIDDEN = "FORBIDDEN"
    TOO_LARGE = "TOO_LARGE"
    ALREADY_DECIDED = "ALREADY_DECIDED"


class ErstwhileError(Exception):
    """An error whose message is written for the user. Any other exception is ours, and stays in the log."""


class BadInput(ErstwhileError, ValueError):
    """A time, cursor, id or argument that cannot be read."""


class TooMuch(ErstwhileError):
    """A request that is past a limit. `limit` names its setting, or else what it counts."""

    code = "LIMIT_EXCEEDED"

    def __init__(self, message: str, limit: str, allowed: float) -> None:
        super().__init__(message)
        self.extensions = {"limit": limit, "allowed": allowed}


class StoreError(ErstwhileError):
    """The database cannot be used as it is."""


class StoreUnavailable(StoreError):
    """The database is away for now."""


class DiskFull(StoreError):
    """A write would take the database's disk below its reserve."""

    code = "DISK_FULL"


class UnknownWorkspace(ErstwhileError):
    def __init__(self, name: str) -> None:
        super().__init__(f"There is no workspace {quoted(name)}. Create it with workspaceCreate.")


class Refusal(ErstwhileError):
    """A write that the rules do not allow. `field` is the path of the input at fault, within its edit."""

    def __init__(self, code: ErrorCode, message: str, *field: str) -> None:
        super().__init__(message)
        self.code, self.message, self.field = code, message, field


@dataclass(frozen=True, slots=True)
class UserError:
    code: ErrorCode
    field: tuple[str, ...]
    message: str


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def quoted(text: str, limit: int = 80) -> str:
    """A user's text for a message: cut short, and always safe to encode."""
    shown = text if len(text) <= limit else f"{text[:limit]}…"
    return f'"{encodable(shown)}"'


def encodable(text: str) -> str:
    """JSON can spell half of a surrogate pair, which no answer can hold. It is shown as it was spelt."""
    return text.encode(errors="backslashreplace").decode()
