"""JWTs from the team's own OpenID Connect issuer."""

import asyncio
import logging
import ssl
import time
from typing import Any

import httpx
import jwt
import truststore

from erstwhile.domain.access import Principal, Role
from erstwhile.domain.errors import quoted
from erstwhile.runtime.settings import Settings, is_safe_from_tampering
from erstwhile.server.errors import Denial

# Only those with a public key: with HS256, anyone who can read the issuer's keys could sign.
ALGORITHMS = ("RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512", "EdDSA")
KEYS_KEPT_SECONDS = 600
FETCH_INTERVAL_SECONDS = 10
LEEWAY_SECONDS = 30
ALL_WORKSPACES = "*"

logger = logging.getLogger(__name__)


class Issuer:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._keys: list[dict[str, Any]] = []
        self._fetched_at = self._tried_at = float("-inf")
        self._fetching = asyncio.Lock()

    async def principal(self, token: str) -> Principal:
        settings = self._settings
        try:
            header = jwt.get_unverified_header(token)
            if (algorithm := header.get("alg")) not in ALGORITHMS:
                raise jwt.InvalidTokenError(f"It must be signed with one of {', '.join(ALGORITHMS)}")
            claims = jwt.decode(
                token,
                jwt.PyJWK(await self._key(header.get("kid"), str(algorithm)), algorithm),
                algorithms=ALGORITHMS,
                leeway=LEEWAY_SECONDS,
                options={"require": ["exp", "iss", "sub"], "verify_aud": False},
            )
            self._check_addressing(claims)
            expires_at = (int(claims["exp"]) + LEEWAY_SECONDS) * 1000
        except (jwt.PyJWTError, ValueError, TypeError, OverflowError, RecursionError) as error:
            reason = str(error) if isinstance(error, jwt.InvalidTokenError) else "It does not fit the issuer's key"
            raise Denial(401, f"The JWT is not valid: {quoted(reason, 400)}.") from None
        name = _claim(claims, settings.oidc_name_claim)
        if not (isinstance(name, str) and name.strip() and name.isprintable()):
            raise Denial(403, f"The JWT has no name in its claim {quoted(settings.oidc_name_claim)}.")
        role, (workspace, *others) = self._role(claims), self._workspaces(claims)
        grants = tuple(_texts(claims, settings.oidc_grants_claim))
        if ALL_WORKSPACES in (workspace, *others):
            return Principal(name, role, None, f"oidc:{claims['sub']}", expires_at, grants=grants)
        return Principal(name, role, workspace, f"oidc:{claims['sub']}", expires_at, tuple(others), grants)

    def _check_addressing(self, claims: dict[str, Any]) -> None:
        """That it is from our issuer, and for us. Only a JWT with a good signature is told what was expected."""
        settings = self._settings
        if claims["iss"] != settings.oidc_issuer:
            raise jwt.InvalidTokenError(
                f"Its iss is {claims['iss']}, and ERSTWHILE_OIDC_ISSUER is {settings.oidc_issuer}"
            )
        if settings.oidc_audience not in _texts(claims, settings.oidc_audience_claim):
            raise jwt.InvalidTokenError(f"Its {settings.oidc_audience_claim} is not ERSTWHILE_OIDC_AUDIENCE")

    def _role(self, claims: dict[str, Any]) -> Role:
        names = {each.upper() for each in _texts(claims, self._settings.oidc_role_claim)}
        if roles := [role for role in Role if role in names]:
            return roles[-1]
        if self._settings.oidc_default_role:
            return self._settings.oidc_default_role
        claim = quoted(self._settings.oidc_role_claim)
        raise Denial(403, f"The JWT's claim {claim} must be, or list, reader, proposer, writer or admin.")

    def _workspaces(self, claims: dict[str, Any]) -> list[str]:
        if names := [each for each in _texts(claims, self._settings.oidc_workspace_claim) if each and each.isascii()]:
            return names
        if self._settings.oidc_default_workspace:
            return [self._settings.oidc_default_workspace]
        claim = quoted(self._settings.oidc_workspace_claim)
        raise Denial(403, f'The JWT\'s claim {claim} must name or list a workspace, or be "*" for all of them.')

    async def _key(self, id: str | None, algorithm: str) -> dict[str, Any]:
        def matching() -> list[dict[str, Any]]:
            return [key for key in self._keys if id in (None, key.get("kid")) and key.get("alg") in (None, algorithm)]

        if not matching() or (time.monotonic() - self._fetched_at > KEYS_KEPT_SECONDS and not self._fetching.locked()):
            await self._fetch()
        if not self._keys:
            message = "The keys of the OIDC issuer cannot be fetched. The server's log has the cause."
            raise Denial(503, message, FETCH_INTERVAL_SECONDS)
        if len(found := matching()) != 1:
            raise jwt.InvalidTokenError("It names no key of the issuer")
        return found[0]

    async def _fetch(self) -> None:
        """While the issuer is away, the keys that it last gave stay in use."""
        async with self._fetching:
            if time.monotonic() - self._tried_at < FETCH_INTERVAL_SECONDS:
                return
            try:
                self._keys = await self._published_keys()
                self._fetched_at = time.monotonic()
            except (httpx.HTTPError, httpx.InvalidURL, ValueError, LookupError, TypeError, AttributeError) as error:
                logger.warning("Cannot fetch the keys of %s: %r", self._settings.oidc_issuer, error)
            self._tried_at = time.monotonic()

    async def _published_keys(self) -> list[dict[str, Any]]:
        issuer, address = str(self._settings.oidc_issuer), self._settings.oidc_jwks_url
        async with httpx.AsyncClient(timeout=5, verify=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)) as http:
            if address is None:
                found = await http.get(f"{issuer.rstrip('/')}/.well-known/openid-configuration")
                address = found.raise_for_status().json()["jwks_uri"]
                if not is_safe_from_tampering(address):
                    raise ValueError("its jwks_uri is not an https:// address")
            keys = (await http.get(address)).raise_for_status().json()["keys"]
        return [key for key in keys if key.get("use", "sig") == "sig" and key.get("kty") in ("RSA", "EC", "OKP")]


def _texts(claims: dict[str, Any], name: str) -> list[str]:
    """Those of a claim that may be one text, or a list."""
    given = _claim(claims, name)
    return [each for each in (given if isinstance(given, list) else [given]) if isinstance(each, str)]


def _claim(claims: dict[str, Any], name: str) -> object:
    """By its whole name, which may be a URL; or else by a path such as `realm_access.roles`."""
    if name in claims:
        return claims[name]
    found: object = claims
    for part in name.split("."):
        found = found.get(part) if isinstance(found, dict) else None
    return found
