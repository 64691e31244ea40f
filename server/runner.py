"""Runs the app on uvicorn until a signal stops it."""

import ctypes
import gc
import ipaddress
import logging
import platform
import signal
import socket
import sys
from contextlib import suppress
from typing import Any

import uvicorn

from residual_guard.errors import GuardError
from residual_guard.server.access import KEYS_VARIABLE
from residual_guard.server.app import create_app
from residual_guard.server.service import Service

_BACKLOG = 2048
_OPEN_FILES = 65_536
_M_ARENA_MAX = -8  # from glibc's malloc.h
_KEEP_ALIVE_SECONDS = 75  # longer than most load balancers', so that they close an idle connection first
_SWITCH_SECONDS = 0.001  # a scan takes the interpreter's lock dozens of times, and by default may wait 5 ms for each

logger = logging.getLogger(__name__)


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


def listen(family: socket.AddressFamily, address: tuple[Any, ...]) -> socket.socket:
    try:
        listener = socket.create_server(address, family=family, backlog=_BACKLOG)
    except OSError as error:
        raise GuardError(f"Can't listen: {error.strerror}. Choose another --port or --host.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def url_of(listener: socket.socket) -> str:
    host, port, *_ = listener.getsockname()
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def create_server(service: Service) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(service),
        lifespan="on",
        ws="none",
        log_config=None,
        access_log=False,  # a path or a query can hold a prompt
        proxy_headers=False,
        server_header=False,
        backlog=_BACKLOG,
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
    )
    return uvicorn.Server(config)


def serve(service: Service, listener: socket.socket) -> None:
    """Returns after SIGTERM or SIGINT, once the requests in flight are answered. Raises if the model won't load."""
    server = create_server(service)

    def stop(*_: object) -> None:
        server.should_exit = True

    service.readiness.on_failure = stop
    for number in signal.SIGTERM, signal.SIGINT:
        signal.signal(number, stop)  # uvicorn raises the signal again when it has finished
    _allow_more_connections()
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)  # or each scanning thread keeps the memory that it has freed
    sys.setswitchinterval(_SWITCH_SECONDS)
    gc.freeze()  # a full collection would otherwise walk every imported module, with all requests waiting
    logger.info("Listening on %s, and loading the model.", url_of(listener))
    server.run([listener])
    if service.readiness.failure:
        raise service.readiness.failure


def _allow_more_connections() -> None:
    """The usual limit of 1,024 open files would let that many stalled uploads shut everyone out."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < _OPEN_FILES:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (hard if 0 <= hard < _OPEN_FILES else _OPEN_FILES, hard))
