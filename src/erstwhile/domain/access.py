"""Who may do what: the one place where a role is compared with an action."""

from dataclasses import dataclass
from enum import Enum, StrEnum

from erstwhile.domain.errors import ErrorCode, Refusal
from erstwhile.domain.time import FOREVER


class Role(StrEnum):
    """Each may do all that those before it may."""

    READER = "READER"
    PROPOSER = "PROPOSER"
    WRITER = "WRITER"
    ADMIN = "ADMIN"


_RANK = {role: rank for rank, role in enumerate(Role)}


class Action(Enum):
    """What it is called in a refusal, the least role that may do it, and whether it reaches past one workspace."""

    READ = "Reading", Role.READER, False
    PROPOSE = "Writing or proposing", Role.PROPOSER, False
    WRITE = "Writing", Role.WRITER, False
    REVIEW = "Reviewing a proposal", Role.WRITER, False
    BACKFILL = "Backfill", Role.ADMIN, False
    ERASE = "Erasure", Role.ADMIN, False
    APPLY_MODEL = "Applying a model", Role.ADMIN, False
    RESTRICT = "Changing a restriction", Role.ADMIN, False
    SEE_ALL = "Holding every grant", Role.ADMIN, False
    MANAGE_TOKENS = "Managing tokens", Role.ADMIN, False
    ADMINISTER = "This", Role.ADMIN, False
    MONITOR = "Reading the server's metrics", Role.READER, True
    MANAGE_WORKSPACES = "Creating or deleting a workspace", Role.ADMIN, True

    @property
    def needed(self) -> str:
        _, least, everywhere = self.value
        return f"the role {least.lower()}" + (" in all workspaces" if everywhere else "")


@dataclass(frozen=True, slots=True)
class Principal:
    """Whoever is calling."""

    name: str | None
    """The actor of its changes."""
    role: Role = Role.ADMIN
    workspace: str | None = None
    """None for all of them."""
    credential: str | None = None
    """Tells one token from another. None for a caller that needed none."""
    expires_at: int = FOREVER
    other_workspaces: tuple[str, ...] = ()
    """A JWT may list several."""
    grants: tuple[str, ...] = ()

    @property
    def workspaces(self) -> list[str] | None:
        return None if self.workspace is None else [self.workspace, *self.other_workspaces]

    def reaches(self, workspace: str | None) -> bool:
        return self.workspace in (None, workspace) or workspace in self.other_workspaces

    def holds(self, grant: str) -> bool:
        return grant in self.grants or self.may(Action.SEE_ALL)

    def may(self, action: Action) -> bool:
        _, least, everywhere = action.value
        return _RANK[self.role] >= _RANK[least] and not (everywhere and self.workspace is not None)

    def require(self, action: Action, *field: str) -> None:
        if not self.may(action):
            what, _, everywhere = action.value
            held = self.role.lower() + (" in one" if everywhere and self.workspace else "")
            raise Refusal(ErrorCode.FORBIDDEN, f"{what} needs {action.needed}, and this token is {held}.", *field)


LOCAL_ADMIN = Principal("local")


@dataclass(frozen=True, slots=True)
class Token:
    key: str
    name: str
    role: Role
    workspace: str | None
    digest: str
    """Of the secret, which is kept nowhere."""
    created_at: int
    created_by: str | None
    expires_at: int = FOREVER
    grants: tuple[str, ...] = ()

    @property
    def principal(self) -> Principal:
        return Principal(self.name, self.role, self.workspace, self.key, self.expires_at, grants=self.grants)
