"""The typed calls about who may write and what stays on record: tokens, workspaces, proposals and erasure."""

from collections.abc import Sequence
from typing import Any, Literal

from erstwhile.client import documents, writes
from erstwhile.client.documents import Field, document
from erstwhile.client.endpoint import Endpoint
from erstwhile.client.errors import Refused
from erstwhile.client.listings import Connection, listing
from erstwhile.client.models import (
    Erasure,
    Me,
    NewToken,
    Proposal,
    ProposedChange,
    Token,
    UserError,
    Workspace,
    WriteResult,
    selection,
)
from erstwhile.client.reads import Moment
from erstwhile.client.steps import Steps, call

Role = Literal["READER", "PROPOSER", "WRITER", "ADMIN"]
ProposalStatus = Literal["PENDING", "ACCEPTED", "DECLINED", "ERASED"]

_ERASURE = "commit { recordedAt } entityKeys factCount mentions { kind key }"


class Stewardship:
    _endpoint: Endpoint

    @call
    def me(self) -> Steps[Me]:
        """The caller's name and role."""
        return Me.model_validate((yield from self._ask("me", selection(Me))))

    @call
    def workspaces(self) -> Steps[list[Workspace]]:
        """Those that the caller reaches."""
        return [Workspace.model_validate(each) for each in (yield from self._ask("workspaces", selection(Workspace)))]

    @call
    def delete_workspace(self, name: str) -> Steps[None]:
        """For good, with its history and its tokens."""
        yield from self._mutate("workspaceDelete", "", name=name)

    @call
    def language(self) -> Steps[str]:
        """The language by whose stems this workspace is searched."""
        return str((yield from self._ask("language", "")))

    @call
    def set_language(self, language: str) -> Steps[str]:
        """Name a Snowball stemmer, such as "german". The whole workspace is indexed again."""
        return str((yield from self._mutate("languageSet", "language", language=language))["language"])

    @call
    def tokens(self) -> Steps[list[Token]]:
        return [Token.model_validate(each) for each in (yield from self._ask("tokens", selection(Token)))]

    @call
    def create_token(
        self,
        name: str,
        role: Role,
        *,
        all_workspaces: bool = False,
        expires_at: Moment | None = None,
        grants: Sequence[str] = (),
    ) -> Steps[NewToken]:
        """A token for this client's workspace. Its `secret` is given only this once."""
        wanted: dict[str, Any] = {"name": name, "role": role, "allWorkspaces": all_workspaces, "expiresAt": expires_at}
        wanted |= {"grants": grants} if grants else {}
        made = yield from self._mutate("tokenCreate", f"token {{ {selection(Token)} }} secret", input=wanted)
        return NewToken.model_validate(made["token"] | {"secret": made["secret"]})

    @call
    def revoke_token(self, key: str) -> Steps[Token]:
        return Token.model_validate(
            (yield from self._mutate("tokenRevoke", f"token {{ {selection(Token)} }}", key=key))["token"]
        )

    @listing
    def proposals(self, status: ProposalStatus | None = "PENDING") -> Connection[Proposal]:
        """Oldest first. None is any status. A proposer sees only its own."""
        return Connection(self._endpoint, (Field("proposals", {"status": status}),), Proposal, "changes { totalCount }")

    @call
    def proposal(self, key: str) -> Steps[Proposal | None]:
        """One proposal, with whether it has gone `stale`."""
        found = yield from self._ask("proposal", f"{documents.PROPOSAL} stale", key=key)
        return Proposal.model_validate(found) if found else None

    @listing
    def proposed_changes(self, key: str) -> Connection[ProposedChange]:
        """All that a proposal would change."""
        path = Field("proposal", {"key": key}), Field("changes", {})
        return Connection(self._endpoint, path, ProposedChange)

    @call
    def accept_proposal(self, key: str, *, only: Sequence[int] | None = None) -> Steps[WriteResult]:
        """Commit it now, or `only` the statements with these numbers. Raises Refused: STALE or ALREADY_DECIDED."""
        request = document("mutation", (Field("proposalAccept", {"key": key, "only": only}),), documents.COMMIT_PAYLOAD)
        return writes.result_of((yield from self._endpoint.exchange(*request)).checked()["proposalAccept"], {})

    @call
    def decline_proposal(self, key: str, *, reason: str | None = None) -> Steps[Proposal]:
        selected = f"proposal {{ {documents.PROPOSAL} }}"
        payload = yield from self._mutate("proposalDecline", selected, key=key, reason=reason)
        return Proposal.model_validate(payload["proposal"])

    @call
    def erase_entity(self, key: str, *, reason: str | None = None, dry_run: bool = False) -> Steps[Erasure]:
        """Erase it, the keys merged with it, and its facts, from every `as_of`. It cannot be undone."""
        return self._erase("entityErase", key, reason, dry_run)

    @call
    def erase_fact(self, key: str, *, reason: str | None = None, dry_run: bool = False) -> Steps[Erasure]:
        """Erase every version of it from every `as_of`. It cannot be undone."""
        return self._erase("factErase", key, reason, dry_run)

    @call
    def erase_source(self, key: str, *, reason: str | None = None, dry_run: bool = False) -> Steps[Erasure]:
        """Erase it and all that it said from every `as_of`. It cannot be undone."""
        return self._erase("sourceErase", key, reason, dry_run)

    def _erase(self, name: str, key: str, reason: str | None, dry_run: bool) -> Steps[Erasure]:
        payload = yield from self._mutate(name, _ERASURE, input={"key": key}, reason=reason, dryRun=dry_run)
        return Erasure.model_validate(payload | (payload["commit"] or {}))

    def _ask(self, field: str, selected: str, /, **arguments: Any) -> Steps[Any]:
        request = document("query", (Field(field, arguments),), selected)
        return (yield from self._endpoint.exchange(*request)).checked()[field]

    def _mutate(self, field: str, selected: str, /, **arguments: Any) -> Steps[Any]:
        request = document("mutation", (Field(field, arguments),), f"{selected} {documents.USER_ERRORS}")
        payload = (yield from self._endpoint.exchange(*request)).checked()[field]
        if payload["userErrors"]:
            raise Refused([UserError.model_validate(error) for error in payload["userErrors"]])
        return payload
