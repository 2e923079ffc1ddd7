"""Who is calling, tokens, and workspaces. None of it is part of the record, so none of it takes a view."""

from __future__ import annotations

from typing import Annotated, Any, ClassVar, Self

import strawberry

from erstwhile.api.schema.fields import about, field
from erstwhile.api.schema.filters import optional
from erstwhile.api.schema.inputs import required
from erstwhile.api.schema.payloads import UserError, WorkspacePayload
from erstwhile.api.schema.root import Root
from erstwhile.api.schema.scalars import Instant, publish_enum
from erstwhile.domain import access
from erstwhile.domain.access import Action, Role
from erstwhile.domain.errors import Refusal
from erstwhile.domain.time import FOREVER
from erstwhile.service.caller import Session

publish_enum(
    Role,
    "What a caller may do. Each role may do all that those before it may.",
    READER="Reads, subscribes and exports.",
    PROPOSER="Its writes wait as proposals.",
    WRITER="Writes, and accepts or declines proposals.",
    ADMIN="Backfills, erases, archives and manages tokens; with all workspaces, creates and deletes them.",
)


@strawberry.type(description="The caller.")
class Me:
    name: str | None = strawberry.field(description="The actor of its changes.")
    role: Role = strawberry.field(description="What it may do.")
    workspace: str | None = strawberry.field(description="The one workspace that it reaches; null for all of them.")
    signed_in: bool = strawberry.field(description="False for the local admin of a server that has no tokens.")
    grants: list[str] = strawberry.field(description="They open restricted predicates. An admin needs none.")


@strawberry.type(description="A graph of its own, served at /w/NAME/graphql.")
class Workspace:
    name: str = strawberry.field(description="Its name.")
    head: Instant | None = strawberry.field(description="The stamp of its last commit.")


@strawberry.type(description="A bearer token, without its secret.")
class Token:
    key: str = strawberry.field(description="Names it to `tokenRevoke`.")
    name: str = strawberry.field(description="The actor of the changes made with it.")
    role: Role = strawberry.field(description="What it may do.")
    workspace: str | None = strawberry.field(description="The one workspace that it reaches; null for all of them.")
    created_at: Instant = strawberry.field(description="When it was made.")
    created_by: str | None = strawberry.field(description="Who made it.")
    expires_at: Instant | None = strawberry.field(description="When it stops working; null for never.")
    grants: list[str] = strawberry.field(description="They open restricted predicates. An admin needs none.")

    @classmethod
    def of(cls, token: access.Token) -> Self:
        return cls(
            key=token.key,
            name=token.name,
            role=token.role,
            workspace=token.workspace,
            created_at=Instant(token.created_at),
            created_by=token.created_by,
            expires_at=None if token.expires_at == FOREVER else Instant(token.expires_at),
            grants=list(token.grants),
        )


@strawberry.type(description="The result of creating or revoking a token.")
class TokenPayload:
    token: Token | None = strawberry.field(description="Null when refused.")
    secret: str | None = strawberry.field(description="What to send after `Bearer`. It is given once, on creation.")
    user_errors: list[UserError] = strawberry.field(description="What was refused, and why.")


@strawberry.input(description="A token for the workspace that the request is sent to.")
class TokenCreateInput:
    build: ClassVar[Any] = dict
    name: str = required("The actor of the changes made with it.")
    role: Role = required("What it may do.")
    all_workspaces: bool | None = optional("It reaches every workspace instead.")
    expires_at: Instant | None = optional("When it stops working.")
    grants: list[str] | None = optional("It sees and writes the predicates that are restricted to these.")


@strawberry.type
class AccessQuestions(Root):
    @field("Who is calling.")
    def me(self) -> Me:
        caller = self.in_view.session.principal
        return Me(
            name=caller.name,
            role=caller.role,
            workspace=caller.workspace,
            signed_in=caller.credential is not None,
            grants=list(caller.grants),
        )

    @field("The workspaces that the caller reaches, by name.")
    async def workspaces(self) -> list[Workspace]:
        session = self.in_view.session
        heads = await session.workspace.service.workspaces(session.principal)
        return [Workspace(name=name, head=None if head is None else Instant(head)) for name, head in heads.items()]

    @field("The tokens that the caller may revoke, oldest first. Admins only.")
    async def tokens(self) -> list[Token] | None:
        session = self.in_view.session
        return [Token.of(token) for token in await session.workspace.service.keyring.tokens(session.principal)]


@strawberry.type
class AccessMutations:
    session: strawberry.Private[Session]

    @field("Makes a bearer token. From the first one on, every request needs a token. Admins only.")
    async def token_create(
        self, input: Annotated[dict[str, Any], about("The token.", graphql_type=TokenCreateInput)]
    ) -> TokenPayload:
        workspace = self.session.workspace
        reach = None if input.get("all_workspaces") else workspace.name
        try:
            token, secret = await workspace.service.keyring.create(
                self.session.principal,
                input["name"],
                Role(input["role"]),
                reach,
                input.get("expires_at"),
                input.get("grants") or (),
            )
        except Refusal as refusal:
            error = UserError.of(refusal)
            error.field = error.field and ["input", *error.field]
            return TokenPayload(token=None, secret=None, user_errors=[error])
        return TokenPayload(token=Token.of(token), secret=secret, user_errors=[])

    @field("Revokes a token, which stops working within seconds, on open streams too. Admins only.")
    async def token_revoke(self, key: Annotated[str, about("The `key` of the token.")]) -> TokenPayload:
        try:
            token = await self.session.workspace.service.keyring.revoke(self.session.principal, key)
        except Refusal as refusal:
            return TokenPayload(token=None, secret=None, user_errors=[UserError.of(refusal)])
        return TokenPayload(token=Token.of(token), secret=None, user_errors=[])

    @field("Deletes a workspace for good, with its history and its tokens. For an admin of all workspaces.")
    async def workspace_delete(self, name: Annotated[str, about("Its name.")]) -> WorkspacePayload:
        try:
            self.session.principal.require(Action.MANAGE_WORKSPACES)
            await self.session.close()
            await self.session.pin()  # The answer has an `asOf`, and it may be this very workspace that goes.
            await self.session.workspace.service.delete_workspace(name)
        except Refusal as refusal:
            return WorkspacePayload(name=None, user_errors=[UserError.of(refusal)])
        return WorkspacePayload(name=name, user_errors=[])
