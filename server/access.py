"""Who may call the server: its API keys, and the hosts that it answers to."""

import hashlib
import hmac
import ipaddress
import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from residual_guard.errors import GuardError
from residual_guard.server.errors import ApiError

KEYS_VARIABLE = "RESIDUAL_GUARD_API_KEYS"
_KEY = re.compile(r"[A-Za-z0-9._~+/=:@$%^&*!?-]+")
# No site can own these names. The last two are how a container reaches its host.
_LOCAL_NAMES = ("localhost", "host.docker.internal", "host.containers.internal")
_AUTHORITY = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9_.-]+))(?::[0-9]*)?")


class ApiKeys:
    """With no keys, everyone is let in."""

    def __init__(self, keys: Iterable[str] = ()) -> None:
        self._digests = [_digest(key) for key in keys]

    @classmethod
    def load(cls, file: Path | None = None) -> "ApiKeys":
        """The keys in the environment and in `file`. A source that holds none is a mistake, never an open door."""
        keys = []
        if (listed := os.environ.get(KEYS_VARIABLE)) is not None:
            keys += _parse(listed, KEYS_VARIABLE)
        if file:
            try:
                keys += _parse(file.read_text(encoding="utf-8-sig"), str(file))
            except (OSError, UnicodeDecodeError) as error:
                cause = error.strerror if isinstance(error, OSError) else "it is not UTF-8"
                raise GuardError(f"Can't read {file}: {cause}. Give a UTF-8 file with one key a line.") from None
        return cls(keys)

    def __bool__(self) -> bool:
        return bool(self._digests)

    def check(self, headers: Mapping[str, str]) -> None:
        if not self:
            return
        scheme, _, bearer = headers.get("authorization", "").partition(" ")
        offered = [_digest(bearer.strip() if scheme.lower() == "bearer" else ""), _digest(headers.get("x-api-key", ""))]
        # Digests have one length, and every pair is compared, so the time says nothing about any key.
        if not sum(hmac.compare_digest(one, known) for one in offered for known in self._digests):
            raise ApiError(
                "unauthorised", "The API key is missing or wrong. Send it as 'Authorization: Bearer KEY' or x-api-key."
            )


class AllowedHosts:
    """Loopback's names and addresses, the name that the server is `bound` to, and `names`, on any port.

    It keeps web pages away from a server that has no key: a browser on its machine can reach loopback for any site.
    """

    def __init__(self, names: Iterable[str] = (), bound: str = "localhost") -> None:
        self._bound = bound.lower().removesuffix(".")
        self._names = set()
        for given in names:
            if not (name := _name_in(given) or _name_in(f"[{given}]")):
                raise GuardError(f"{given!r} is not a host name. Give one such as guard.example.com, with no scheme.")
            self._names.add(name)

    def check(self, headers: Mapping[str, str]) -> None:
        host, origin = headers.get("host"), headers.get("origin")
        # Browsers always send a Host. Some load balancers' health checks send none.
        if host and (name := _name_in(host)) not in self._names and name != self._bound and not _is_local(name):
            raise ApiError(
                "forbidden",
                "This server does not answer to the name in the Host header. "
                "Call it as localhost, or start it with --allow-host NAME.",
            )
        # A proxy may have rewritten the Host, but no page can forge Sec-Fetch-Site.
        if origin is None or headers.get("sec-fetch-site") == "same-origin":
            return
        authority = origin.partition("://")[2]
        if authority.lower() != (host or "-").lower() and _name_in(authority) not in self._names:
            raise ApiError(
                "forbidden",
                "This server does not answer pages from the site in the Origin header. "
                "If that site is yours, start it with --allow-host NAME.",
            )


def _parse(listed: str, source: str) -> list[str]:
    keys = []
    for number, line in enumerate(listed.splitlines(), 1):
        if line.lstrip().startswith("#"):
            continue
        for key in filter(None, map(str.strip, line.split(","))):
            if not _KEY.fullmatch(key):
                raise GuardError(
                    f"Line {number} of {source} is not a key. Use letters, digits and ._~+/=:@$%^&*!?- "
                    "with no spaces or quotes, and part keys with commas or new lines."
                )
            keys.append(key)
    if not keys:
        raise GuardError(f"{source} holds no API key. Put one in it, or leave it out.")
    return keys


def _digest(key: str) -> bytes:
    return hashlib.sha256(key.encode()).digest()


def _name_in(authority: str) -> str:
    match = _AUTHORITY.fullmatch(authority.lower())
    return (match[1] or match[2]).removesuffix(".") if match else ""


def _is_local(name: str) -> bool:
    if name in _LOCAL_NAMES or name.endswith(".localhost"):
        return True
    try:
        return ipaddress.ip_address(name).is_loopback
    except ValueError:
        return False
