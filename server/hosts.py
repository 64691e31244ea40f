"""Keeps web pages away from a server that has no key: a browser on its machine can reach loopback for any site."""

import ipaddress
import re
from collections.abc import Iterable, Mapping

from residual_guard.errors import GuardError
from residual_guard.server.refusals import Refusal

# No site can own these names. The last two are how a container reaches its host.
_LOCAL_NAMES = ("localhost", "host.docker.internal", "host.containers.internal")
_AUTHORITY = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9_.-]+))(?::[0-9]*)?")


class AllowedHosts:
    """Loopback's names and addresses, the name that the server is `bound` to, and `names`, on any port."""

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
            raise Refusal(
                "forbidden",
                "This server does not answer to the name in the Host header. "
                "Call it as localhost, or start it with --allow-host NAME.",
            )
        # A proxy may have rewritten the Host, but no page can forge Sec-Fetch-Site.
        if origin is None or headers.get("sec-fetch-site") == "same-origin":
            return
        authority = origin.partition("://")[2]
        if authority.lower() != (host or "-").lower() and _name_in(authority) not in self._names:
            raise Refusal(
                "forbidden",
                "This server does not answer pages from the site in the Origin header. "
                "If that site is yours, start it with --allow-host NAME.",
            )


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
