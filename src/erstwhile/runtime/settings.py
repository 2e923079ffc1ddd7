"""Every setting. Each is read from an `ERSTWHILE_*` environment variable and described in docs/settings.md."""

import re
from functools import lru_cache
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

import platformdirs
import psutil
from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, ValidationError, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from erstwhile.domain.access import Role
from erstwhile.runtime.errors import StartupError

ENV_PREFIX = "ERSTWHILE_"
DEFAULT_PORT = 8000
BOLT_SCHEMES = ("bolt", "bolt+s", "bolt+ssc", "neo4j", "neo4j+s", "neo4j+ssc")


def _absolute(path: Path) -> Path:
    return path.expanduser().resolve()


def _memory_size(text: str) -> str:
    match = re.fullmatch(r"([1-9][0-9]*) ?([mg])(?:i?b)?", text.strip().lower())
    if not match:
        raise ValueError(f"expected a size such as 512m or 2g, not {text!r}")
    return match[1] + match[2]


def _memory_share() -> str:
    # Neo4j refuses to start if its heap and page cache together exceed the machine's memory.
    return f"{min(1024, psutil.virtual_memory().total // 4 // 2**20)}m"


def _is_address(text: str, schemes: tuple[str, ...]) -> bool:
    try:
        parts = urlsplit(text)
        return parts.scheme in schemes and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


# These two never repeat the value, which may hold a password.
def _http_url(text: str) -> str:
    if not _is_address(text, ("http", "https")):
        raise ValueError("expected an address that starts with http:// or https://")
    return text.rstrip("/")


def _bolt_uri(text: str) -> str:
    if not _is_address(text, BOLT_SCHEMES):
        raise ValueError(f"expected an address such as neo4j://HOST:7687 (schemes: {', '.join(BOLT_SCHEMES)})")
    if "@" in urlsplit(text).netloc:
        raise ValueError(f"give the user and password in {ENV_PREFIX}NEO4J_USER and {ENV_PREFIX}NEO4J_PASSWORD")
    return text


@lru_cache(maxsize=64)
def is_loopback(host: str) -> bool:
    try:
        address = ip_address(host.strip("[]"))
    except ValueError:
        return host.lower() == "localhost"
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback


def is_safe_from_tampering(url: str) -> bool:
    return _is_address(url, ("https",)) or (_is_address(url, ("http",)) and is_loopback(urlsplit(url).hostname or ""))


def _safe_url(text: str) -> str:
    if not is_safe_from_tampering(text):
        raise ValueError("expected an address that starts with https:// (or http://, on this machine)")
    return text


def _origins(given: str | list[str]) -> list[str]:
    listed = given.replace(",", " ").split() if isinstance(given, str) else given
    origins = [origin.lower().removesuffix("/") for origin in listed]
    for origin in origins:
        if not re.fullmatch(r"\*|[a-z][a-z0-9+.-]*://[^/?#*@]+", origin):
            raise ValueError(f"expected origins such as https://app.example.com, or *, not {origin!r}")
    return origins


def _unless_a_service_link(port: object) -> object:
    """Kubernetes sets ERSTWHILE_PORT=tcp://HOST:PORT in every pod beside a Service named erstwhile."""
    return DEFAULT_PORT if isinstance(port, str) and port.startswith("tcp://") else port


def _long_secret(secret: SecretStr) -> SecretStr:
    if not re.fullmatch(r"[!-~]{32,}", secret.get_secret_value()):
        raise ValueError("expected 32 or more ASCII characters with no space, such as `openssl rand -hex 32` gives")
    return secret


SafeUrl = Annotated[str, AfterValidator(_safe_url)]
Folder = Annotated[Path, AfterValidator(_absolute)]
MemorySize = Annotated[str, AfterValidator(_memory_size)]
HttpUrl = Annotated[str, AfterValidator(_http_url)]
BoltUri = Annotated[str, AfterValidator(_bolt_uri)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=ENV_PREFIX, env_ignore_empty=True, frozen=True)

    # The server
    data_dir: Folder = Field(default_factory=lambda: platformdirs.user_data_path("erstwhile", appauthor=False))
    host: str = Field(default="127.0.0.1", min_length=1)
    port: Annotated[int, BeforeValidator(_unless_a_service_link)] = Field(default=DEFAULT_PORT, ge=0, le=65535)
    demo: bool = False
    workers: int = Field(default=1, ge=1, le=60)  # Windows cannot wait for more at once.
    shutdown_seconds: int = Field(default=10, ge=0, le=86_400)
    log_format: Literal["text", "json"] = "text"
    log_requests: bool | None = None
    max_import_bytes: int = Field(default=2**31, ge=1)
    max_document_bytes: int = Field(default=64 * 2**20, ge=1)
    max_document_seconds: float = Field(default=20, gt=0, le=86_400)
    max_document_memory: int = Field(default=512 * 2**20, ge=1)
    max_archive_bytes: int = Field(default=2**35, ge=1)

    # Limits of a GraphQL request
    max_body_bytes: int = Field(default=16 * 2**20, ge=1)
    max_nesting: int = Field(default=64, ge=2, le=200)
    max_query_tokens: int = Field(default=600_000, ge=1)
    max_query_depth: int = Field(default=32, ge=1, le=100)
    max_query_fields: int = Field(default=5_000, ge=1)
    max_query_aliases: int = Field(default=500, ge=0)
    max_query_fragments: int = Field(default=500, ge=0)
    max_query_repeats: int = Field(default=50, ge=1)
    max_query_cost: int = Field(default=10**10, ge=1)
    max_query_seconds: float = Field(default=30, gt=0, le=86_400)
    max_page_size: int = Field(default=1_000, ge=1_000)  # Our own clients ask for this many.
    max_scanned_facts: int = Field(default=2_000_000, ge=1)
    max_result_values: int = Field(default=1_000_000, ge=1)
    max_result_bytes: int = Field(default=64 * 2**20, ge=1)
    max_commit_edits: int = Field(default=50_000, ge=1)
    max_subscriptions: int = Field(default=1_000, ge=0)
    max_socket_operations: int = Field(default=100, ge=1)
    max_stall_seconds: float = Field(default=30, gt=0, le=86_400)

    # Shares
    max_workspace_requests: int = Field(default=1_000, ge=1)
    max_workspace_statements: int = Field(default=16, ge=1)
    max_wait_seconds: float = Field(default=60, gt=0, le=86_400)

    # Who gets in
    admin_token: Annotated[SecretStr, AfterValidator(_long_secret)] | None = None
    require_token: bool = False
    cors_origins: Annotated[tuple[str, ...], NoDecode, BeforeValidator(_origins)] = ()
    max_requests_per_second: float = Field(default=2_000, ge=0, allow_inf_nan=False)
    oidc_issuer: SafeUrl | None = None
    oidc_audience: str | None = None
    oidc_jwks_url: SafeUrl | None = None
    oidc_name_claim: str = "sub"
    oidc_role_claim: str = "erstwhile_role"
    oidc_workspace_claim: str = "erstwhile_workspace"
    oidc_grants_claim: str = "erstwhile_grants"
    oidc_audience_claim: str = "aud"
    oidc_default_role: Annotated[Role, BeforeValidator(str.upper)] | None = None
    oidc_default_workspace: str | None = None

    # Search by meaning
    embedding_model: str | None = None
    embedding_url: HttpUrl | None = None
    embedding_api_key: SecretStr | None = None
    embedding_query_prefix: str = ""
    embedding_passage_prefix: str = ""
    max_vector_bytes: int = Field(default=2**29, ge=1)

    # Commands that call a server
    url: HttpUrl | None = None

    # The user's own Neo4j
    neo4j_uri: BoltUri | None = None
    neo4j_user: str = "neo4j"
    neo4j_password: SecretStr | None = None
    neo4j_database: str | None = None

    # The managed Neo4j
    neo4j_version: Literal["5.26.30", "2026.08.1"] = "5.26.30"
    neo4j_heap: MemorySize = Field(default_factory=_memory_share)
    neo4j_page_cache: MemorySize = Field(default_factory=_memory_share)
    neo4j_repair_log: bool = False
    min_free_bytes: int | None = Field(default=None, ge=0)
    cache_dir: Folder = Field(default_factory=lambda: platformdirs.user_cache_path("erstwhile", appauthor=False))
    maven_mirror: HttpUrl | None = None

    @model_validator(mode="after")
    def _own_database_needs_its_address(self) -> Self:
        # Otherwise a misspelt URI variable would quietly send writes to the local folder.
        for name in ("neo4j_password", "neo4j_database"):
            if self.neo4j_uri is None and getattr(self, name) is not None:
                raise ValueError(f"{variable(name)} is set, but {variable('neo4j_uri')} is not")
        return self

    @model_validator(mode="after")
    def _issuer_needs_an_audience(self) -> Self:
        # Otherwise a JWT that the issuer made for any other application would do here.
        pairs = (("oidc_issuer", "oidc_audience"), ("oidc_audience", "oidc_issuer"), ("oidc_jwks_url", "oidc_issuer"))
        for given, needed in pairs:
            if getattr(self, given) and not getattr(self, needed):
                raise ValueError(f"{variable(given)} is set, but {variable(needed)} is not")
        return self

    @model_validator(mode="after")
    def _endpoint_needs_a_model(self) -> Self:
        for given, needed in (("embedding_url", "embedding_model"), ("embedding_api_key", "embedding_url")):
            if getattr(self, given) and not getattr(self, needed):
                raise ValueError(f"{variable(given)} is set, but {variable(needed)} is not")
        return self

    @property
    def own_neo4j(self) -> str | None:
        """A label that tells one own database from another, or None for the managed one."""
        return self.neo4j_uri and f"{self.neo4j_uri} {self.neo4j_database or ''}".strip()


def variable(name: str) -> str:
    """Return the environment variable of a setting."""
    return ENV_PREFIX + name.upper()


def load_settings(**flags: Any) -> Settings:
    """Read the environment, overridden by the flags that are not None. Bad settings raise a one-line StartupError."""
    given = {name: value for name, value in flags.items() if value is not None}
    try:
        return Settings(**given)
    except ValidationError as error:
        problems = []
        for problem in error.errors():
            reason = problem["msg"].removeprefix("Value error, ")
            if problem["loc"]:
                name = str(problem["loc"][0])
                source = "--" + name.replace("_", "-") if name in given else variable(name)
                reason = f"{source}: {reason[0].lower()}{reason[1:]}"
            problems.append(reason)
        raise StartupError("; ".join(problems)) from None
