"""Automatic persisted queries, as Apollo and urql send them: a document's hash, and its text once that is asked for."""

from collections import OrderedDict
from hashlib import sha256
from typing import Any

from erstwhile.api.engine.documents import LARGE_DOCUMENT
from erstwhile.api.engine.errors import BadRequest
from erstwhile.domain.errors import ErstwhileError

KEPT_CHARACTERS = 4_000_000
_LEAST_ROOM = 400


class PersistedQueryNotFound(ErstwhileError):
    code = "PERSISTED_QUERY_NOT_FOUND"

    def __init__(self) -> None:
        super().__init__("PersistedQueryNotFound")  # Clients look for these very words.


class PersistedQueries:
    """Each workspace finds only its own, so a guessed hash tells nothing of what another has asked."""

    def __init__(self) -> None:
        self._texts: OrderedDict[tuple[str, str], str] = OrderedDict()
        self._room = KEPT_CHARACTERS

    def text(self, workspace: str, extension: Any, given: str | None) -> str:
        """The text that `extensions.persistedQuery` names. One that is `given` is kept for the next time."""
        match extension:
            case {"version": 1, "sha256Hash": str(digest)}:
                key = workspace, digest.lower()
            case _:
                raise BadRequest('`extensions.persistedQuery` must be {"version": 1, "sha256Hash": "…"}.')
        if given is None:
            if key not in self._texts:
                raise PersistedQueryNotFound
            self._texts.move_to_end(key)
            return self._texts[key]
        if sha256(given.encode(errors="surrogatepass")).hexdigest() != key[1]:
            raise BadRequest("The `sha256Hash` does not match the `query`.")
        if key not in self._texts and len(given) <= LARGE_DOCUMENT:
            self._keep(key, given)
        return given

    def _keep(self, key: tuple[str, str], text: str) -> None:
        self._texts[key] = text
        self._room -= max(len(text), _LEAST_ROOM)
        while self._room < 0:
            self._room += max(len(self._texts.popitem(last=False)[1]), _LEAST_ROOM)
