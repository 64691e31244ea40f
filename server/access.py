"""Who may call the server, and where it may listen."""

import hashlib
import hmac
import ipaddress
import os
import re
import socket
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from residual_guard.errors import GuardError
from residual_guard.server.refusals import Refusal

KEYS_VARIABLE = "RESIDUAL_GUARD_API_KEYS"
_KEY = re.compile(r"[A-Za-z0-9._~+/=:@$%^&*!?-]+")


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
            raise Refusal(
                "unauthorised", "The API key is missing or wrong. Send it as 'Authorization: Bearer KEY' or x-api-key."
            )


def resolve_address(host: str, port: int, *, may_expose: bool) -> tuple[socket.AddressFamily, tuple[Any, ...]]:
    """The address to bind, IPv4 first. Unless the server `may_expose` itself, it must be a loopback one."""
    try:
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM), key=lambda found: found[0])
    except (OSError, UnicodeError) as error:
        raise GuardError(f"Can't resolve the host {host!r}: {error}. Give one of this machine's addresses.") from error
    if not (may_expose or ipaddress.ip_address(address[0]).is_loopback):
        raise GuardError(
            f"{host} can be reached from other machines, and no API key is set. Set {KEYS_VARIABLE} or give "
            "--api-key-file. If something else controls access, give --allow-unauthenticated."
        )
    return family, address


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
