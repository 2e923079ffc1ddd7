"""Who is calling: the holder of a token, or, while there is no token at all, whoever is on this machine."""

import hmac
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from erstwhile.domain.access import LOCAL_ADMIN, Principal
from erstwhile.domain.errors import StoreUnavailable, quoted
from erstwhile.runtime.errors import StartupError
from erstwhile.runtime.settings import Settings, is_loopback
from erstwhile.server.errors import Denial
from erstwhile.service.keyring import SECRET_PREFIX, Keyring, digest_of
from erstwhile.service.wall_clock import now

# The keyring is read every second. If that keeps failing, a revocation may have been missed.
MAX_KEYRING_AGE_SECONDS = 5
CONFIGURED_ADMIN = Principal("admin", credential="configured")
_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-real-ip")


class Identity:
    def __init__(self, settings: Settings, keyring: Keyring) -> None:
        self._settings, self.keyring = settings, keyring
        self._admin_digest = settings.admin_token and digest_of(settings.admin_token.get_secret_value())
        self._issuer = None
        if settings.oidc_issuer:
            from erstwhile.server.auth.oidc import Issuer  # Its imports would slow every other start.

            self._issuer = Issuer(settings)
        self._may_be_open = is_loopback(settings.host) and not (
            settings.require_token or self._issuer or self._admin_digest
        )

    async def start(self) -> None:
        await self.keyring.refresh()
        if self.keyring.is_empty and not (is_loopback(self._settings.host) or self._issuer or self._admin_digest):
            raise StartupError(
                f"Will not listen on {self._settings.host} with no token set up: anyone who reached it would be an "
                "admin. Make one with `erstwhile token create NAME --role admin --all-workspaces`, or set "
                "ERSTWHILE_ADMIN_TOKEN."
            )

    @property
    def is_open(self) -> bool:
        return self._may_be_open and self.keyring.is_empty

    async def identify(self, connection: HTTPConnection, authorization: str | None, *, reads_store: bool) -> Principal:
        try:
            if reads_store:  # Metrics are wanted most while the database is away.
                await self.keyring.refresh(MAX_KEYRING_AGE_SECONDS)
            if authorization is not None:
                return await self._bearer(authorization)
        except StoreUnavailable as error:
            raise Denial(503, str(error), retry_after=1) from None
        if not self.is_open:
            raise Denial(401, "This server needs a token. Send `Authorization: Bearer TOKEN`, or set ERSTWHILE_TOKEN.")
        self._check_local(connection)
        return LOCAL_ADMIN

    def still_holds(self, principal: Principal, authorization: str | None) -> bool:
        """Whether one who was let in earlier would be now."""
        if authorization is None:
            return self.is_open
        secret = _secret(authorization)
        is_stored = secret.startswith(SECRET_PREFIX) and principal is not CONFIGURED_ADMIN
        return now() < principal.expires_at and not (is_stored and self.keyring.find(secret) is None)

    async def _bearer(self, authorization: str) -> Principal:
        secret = _secret(authorization)
        if self._admin_digest and hmac.compare_digest(digest_of(secret), self._admin_digest):
            return CONFIGURED_ADMIN
        if secret.startswith(SECRET_PREFIX):
            if not self.keyring.find(secret):
                await self.keyring.refresh()  # Another process may have made it a moment ago.
            if token := self.keyring.find(secret):
                if token.expires_at <= now():
                    raise Denial(401, "The token has expired. Ask an admin for a new one.")
                return token.principal
        elif self._issuer and secret.count(".") == 2:
            return await self._issuer.principal(secret)
        advice = "This server has no tokens: send none." if self.is_open else "Check it, or ask an admin for a new one."
        raise Denial(401, f"The token is unknown, or has been revoked. {advice}")

    def _check_local(self, connection: HTTPConnection) -> None:
        """A web page can make a browser call this machine, even under a name of its own that it has pointed here."""
        headers, client = connection.headers, connection.client
        host, origin = headers.get("host", ""), headers.get("origin")
        advice = "Create a token to serve others."
        if (client and not is_loopback(client.host)) or any(name in headers for name in _PROXY_HEADERS):
            raise Denial(403, f"With no token set up, this server answers only its own machine, and no proxy. {advice}")
        if not is_loopback(_host_name(host)):
            raise Denial(403, f"With no token set up, this server answers to localhost, not {quoted(host)}. {advice}")
        if origin is None:
            foreign = headers.get("sec-fetch-site") == "cross-site"
        else:
            listed = origin != "*" and origin in self._settings.cors_origins
            foreign = not listed and origin.lower() not in (
                f"{scheme}://{host.lower()}" for scheme in ("http", "https")
            )
        if foreign:
            page = quoted(origin) if origin else "another site"
            raise Denial(403, f"A page of {page} may not call this server. List it in ERSTWHILE_CORS_ORIGINS.")


def _secret(authorization: str) -> str:
    scheme, _, secret = authorization.strip().partition(" ")
    if scheme.lower() != "bearer" or not secret.strip():
        raise Denial(401, "The Authorization header must read `Bearer TOKEN`.")
    return secret.strip()


def _host_name(host: str) -> str:
    try:
        return urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""
