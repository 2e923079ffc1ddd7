"""What a client is told of an error: a message written for it, and a code."""

import logging
from collections.abc import Sequence
from enum import StrEnum
from typing import Any

from graphql import GraphQLError

from erstwhile.domain.errors import ErstwhileError, StoreError, StoreUnavailable, UnknownWorkspace

logger = logging.getLogger(__name__)

MAX_ERRORS = 100
MAX_MESSAGE_LENGTH = 1_000


class Code(StrEnum):
    """Apollo Server's names, where it has one. An ErstwhileError with a `code` of its own keeps that."""

    BAD_REQUEST = "BAD_REQUEST"
    GRAPHQL_PARSE_FAILED = "GRAPHQL_PARSE_FAILED"
    GRAPHQL_VALIDATION_FAILED = "GRAPHQL_VALIDATION_FAILED"
    BAD_USER_INPUT = "BAD_USER_INPUT"
    UNKNOWN_WORKSPACE = "UNKNOWN_WORKSPACE"
    UNAVAILABLE = "UNAVAILABLE"
    INTERNAL_SERVER_ERROR = "INTERNAL_SERVER_ERROR"


class BadRequest(ErstwhileError):
    """Not a GraphQL request at all."""

    code = Code.BAD_REQUEST


class InvalidDocument(Exception):
    def __init__(self, errors: Sequence[GraphQLError], code: Code) -> None:
        self.errors = errors
        for error in errors:
            cause = _cause(error)
            if cause is not None and not isinstance(cause, ErstwhileError):  # Such as an Int of 5,000 digits.
                error.message = "This value is not one of its type."
            error.extensions = {"code": code}


def explain(errors: Sequence[GraphQLError]) -> None:
    """Gives each error a code. One that is ours and not the client's is logged, and leaves nothing in the response."""
    logged: set[int] = set()
    for error in errors:
        if error.extensions and "code" in error.extensions:
            continue
        cause = _cause(error)
        code = _code_of(cause)
        if code == Code.INTERNAL_SERVER_ERROR:
            if id(cause) not in logged and len(logged) < MAX_ERRORS:
                logged.add(id(cause))
                logger.error("Internal error", exc_info=cause)
            error.message, error.extensions = "Internal error. The server's log has the cause.", {"code": code}
        else:
            error.extensions = {"code": code, **getattr(cause, "extensions", {})}


def formatted(errors: Sequence[GraphQLError]) -> list[dict[str, Any]]:
    """The first few, as they go out. An outage comes first, since it decides the status."""
    explain(errors)
    shown = sorted(errors, key=lambda error: code_of(error) != Code.UNAVAILABLE)[:MAX_ERRORS]
    return [{**error.formatted, "message": _fit_to_send(error.message)} for error in shown]


def failure(error: Exception) -> dict[str, Any]:
    """The response to a request that was not executed."""
    if isinstance(error, InvalidDocument):
        return {"errors": formatted(error.errors)}
    return {"errors": formatted([located(error)])}


def located(error: Exception) -> GraphQLError:
    return error if isinstance(error, GraphQLError) else GraphQLError(str(error), original_error=error)


def code_of(error: GraphQLError) -> str | None:
    return (error.extensions or {}).get("code")


def _cause(error: GraphQLError) -> Exception | None:
    cause = error.original_error
    while isinstance(cause, GraphQLError):
        cause = cause.original_error
    return cause


def _code_of(cause: Exception | None) -> str:
    match cause:
        case StoreUnavailable():
            return Code.UNAVAILABLE
        case UnknownWorkspace():
            return Code.UNKNOWN_WORKSPACE
        case StoreError():
            return getattr(cause, "code", Code.INTERNAL_SERVER_ERROR)
        case ErstwhileError() | None:
            return getattr(cause, "code", Code.BAD_USER_INPUT)
    return Code.INTERNAL_SERVER_ERROR


def _fit_to_send(message: str) -> str:
    """A message may quote the request, which can be long, and need not be Unicode. Its advice is at its end."""
    if len(message) > MAX_MESSAGE_LENGTH:
        message = f"{message[: MAX_MESSAGE_LENGTH // 2]}…{message[-MAX_MESSAGE_LENGTH // 2 :]}"
    return message.encode(errors="backslashreplace").decode()
