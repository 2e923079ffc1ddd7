"""Why a request goes no further, and how its client is told."""

from starlette.responses import JSONResponse

_CODES = {401: "UNAUTHENTICATED", 403: "FORBIDDEN", 404: "UNKNOWN_WORKSPACE", 429: "RATE_LIMITED", 503: "UNAVAILABLE"}
# graphql-ws clients reconnect after 4403, which lets them bring a new token; after 4401 they give up.
_CLOSE_CODES = {401: 4403, 403: 4403, 404: 4404}
_TRY_AGAIN_LATER = 1013
_MAX_REASON_BYTES = 123


class Denial(Exception):
    def __init__(self, status: int, message: str, retry_after: int | None = None) -> None:
        super().__init__(message)
        self.status, self.retry_after = status, retry_after

    def response(self) -> JSONResponse:
        headers = {"WWW-Authenticate": 'Bearer realm="erstwhile"'} if self.status == 401 else {}
        if self.retry_after is not None:
            headers["Retry-After"] = str(self.retry_after)
        error = {"message": str(self), "extensions": {"code": _CODES[self.status]}}
        return JSONResponse({"errors": [error]}, self.status, headers)

    def close_message(self) -> dict[str, object]:
        reason = str(self).encode()[:_MAX_REASON_BYTES].decode(errors="ignore")
        return {"type": "websocket.close", "code": _CLOSE_CODES.get(self.status, _TRY_AGAIN_LATER), "reason": reason}
