"""The typed Python client of the GraphQL API. It imports no server and no database driver."""

from erstwhile.client.clients import AsyncClient, Client
from erstwhile.client.endpoint import Response
from erstwhile.client.errors import Ambiguous, BadInput, ErstwhileError, NotFound, Refused, RequestError, Unavailable

__all__ = [
    "Ambiguous",
    "AsyncClient",
    "BadInput",
    "Client",
    "ErstwhileError",
    "NotFound",
    "Refused",
    "RequestError",
    "Response",
    "Unavailable",
]
