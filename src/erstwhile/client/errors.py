"""What a client call can raise. All are ErstwhileErrors, whose messages may be shown as they are."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from erstwhile.domain.errors import BadInput, ErstwhileError

if TYPE_CHECKING:
    from erstwhile.client.models import Entity, UserError

__all__ = ["Ambiguous", "BadInput", "ErstwhileError", "NotFound", "Refused", "RequestError", "Unavailable"]


class Unavailable(ErstwhileError):
    """The server could not be reached, or stayed too busy, through every retry."""


class RequestError(ErstwhileError):
    """The server answered with GraphQL errors, or with an HTTP error."""

    def __init__(self, message: str, status: int = 200, errors: Sequence[dict[str, Any]] = ()) -> None:
        super().__init__(message)
        self.status, self.errors = status, list(errors)

    @property
    def code(self) -> str | None:
        """The first error's `extensions.code`."""
        return (self.errors[0].get("extensions") or {}).get("code") if self.errors else None


class Refused(ErstwhileError):
    """The rules do not allow a write. Nothing was stored."""

    def __init__(self, user_errors: Sequence["UserError"]) -> None:
        super().__init__(user_errors)
        self.user_errors = list(user_errors)

    @property
    def code(self) -> str:
        """The first refusal's code, such as "NOT_FOUND" or "STALE"."""
        return self.user_errors[0].code

    def __str__(self) -> str:
        return " ".join(dict.fromkeys(error.message for error in self.user_errors))


class NotFound(ErstwhileError, LookupError):
    """No entity has this key or name. `candidates` have similar names."""

    def __init__(self, message: str, candidates: Sequence["Entity"] = ()) -> None:
        super().__init__(message)
        self.candidates = list(candidates)


class Ambiguous(ErstwhileError, LookupError):
    """Several entities, the `candidates`, have this name."""

    def __init__(self, message: str, candidates: Sequence["Entity"] = ()) -> None:
        super().__init__(message)
        self.candidates = list(candidates)
