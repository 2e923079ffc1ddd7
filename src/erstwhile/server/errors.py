"""The one table of statuses, and how a client is told of an error by it."""

from typing import NamedTuple

from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse

from erstwhile.api.engine.answering import Response
from erstwhile.api.engine.errors import Code, failure
from erstwhile.api.engine.persisted import PersistedQueryNotFound
from erstwhile.domain.errors import DiskFull, ErrorCode, ErstwhileError
from erstwhile.server.auth.discovery import challenge
from erstwhile.service.modelling.versions import NoModel


class Status(NamedTuple):
    code: str
    meaning: str
    close_code: int = 1013
    """For a WebSocket. graphql-ws clients reconnect after 4403, with a new token; after 4401 they give up."""


STATUSES = {
    400: Status(Code.BAD_USER_INPUT, "An option is wrong."),
    401: Status("UNAUTHENTICATED", "There is no token, or it is not valid.", 4403),
    403: Status(ErrorCode.FORBIDDEN, "The token's role does not allow this.", 4403),
    404: Status(Code.UNKNOWN_WORKSPACE, "There is no such workspace for this token.", 4404),
    405: Status(Code.BAD_REQUEST, "It is sent with another method."),
    406: Status(Code.BAD_REQUEST, "Its answer has a media type that was not accepted."),
    409: Status(ErrorCode.ALREADY_EXISTS, "There is something in its place."),
    413: Status(ErrorCode.TOO_LARGE, "It is past a limit."),
    415: Status(Code.BAD_REQUEST, "Its body has the wrong media type."),
    422: Status(ErrorCode.INVALID_INPUT, "The file, or a part of it, was refused."),
    429: Status("RATE_LIMITED", "The token is past its rate, or the workspace has too many requests. See Retry-After."),
    500: Status(Code.INTERNAL_SERVER_ERROR, "The server's log has the cause."),
    503: Status(Code.UNAVAILABLE, "The database is away, or too busy. See Retry-After."),
    507: Status(ErrorCode.TOO_LARGE, "The server's disk is full: that of its temporary files, or the database's."),
}
# A code that several statuses share means the lowest.
_STATUS_OF_CODE = {each.code: status for status, each in reversed(STATUSES.items())}
_STATUS_OF_CODE |= {Code.BAD_REQUEST: 400, NoModel.code: 404, DiskFull.code: 507, PersistedQueryNotFound.code: 200}
_STATUS_OF_LIMIT = {
    "ERSTWHILE_MAX_BODY_BYTES": 413,
    "ERSTWHILE_MAX_WORKSPACE_REQUESTS": 429,
    "ERSTWHILE_MAX_SUBSCRIPTIONS": 503,
    "ERSTWHILE_MAX_WAIT_SECONDS": 503,
}
_HEADERS = {
    405: {"Allow": "GET, POST"},
    429: {"Retry-After": "1"},
    503: {"Retry-After": "1"},
}


class Denial(ErstwhileError):
    """A refusal of the server's own, which names its status."""

    def __init__(self, status: int, message: str, retry_after: int | None = None) -> None:
        super().__init__(message)
        self.status, self.code, self.retry_after = status, STATUSES[status].code, retry_after


def status_of(response: Response, error: Exception | None = None) -> int:
    """For a response with errors, the first of which decides. `error` is what was raised, if that is known."""
    if isinstance(error, Denial):
        return error.status
    about = response["errors"][0]["extensions"]
    if "limit" in about:
        return _STATUS_OF_LIMIT.get(about["limit"], 400)
    return _STATUS_OF_CODE.get(about["code"], 422)


def headers_of(status: int) -> dict[str, str]:
    return _HEADERS.get(status, {})


async def refusal(connection: HTTPConnection, error: Exception) -> JSONResponse:
    """What any route answers when it raises."""
    response = failure(error)
    status = status_of(response, error)
    wait = {"Retry-After": str(error.retry_after)} if isinstance(error, Denial) and error.retry_after else {}
    sign_in = {"WWW-Authenticate": challenge(connection)} if status == 401 else {}
    return JSONResponse(response, status, headers_of(status) | wait | sign_in)
