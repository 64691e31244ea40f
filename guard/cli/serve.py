"""Serve the guard over HTTP, with a page for analysts and routes for LiteLLM and OpenAI's moderation clients."""

import math
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path

from residual_guard.cli.options import add_guard_options, load_guard
from residual_guard.cli.terminal import EXIT_OK
from residual_guard.verdict_cache import DEFAULT_CACHE_SIZE, ENTRY_BYTES

# Each field of `Limits`: its type, its least value and its meaning. The defaults stay with the server.
_LIMITS = {
    "workers": (int, 1, "scans of about the same length that run at once"),
    "queue": (int, 1, "requests that may be waiting or running; more get 503"),
    "max_wait_seconds": (float, 0.001, "how long a body may take to arrive, and a scan to start"),
    "max_body_megabytes": (float, 0.001, "the largest body"),
}
_VERDICTS_PER_MEGABYTE = 2**20 / ENTRY_BYTES


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    parser.add_argument("--port", type=_number(int, 0, 65535), default=8000, help="0 takes a free one (default: 8000)")
    add_guard_options(parser)
    parser.add_argument("--api-key-file", type=Path, help="keys, one a line, besides those in RESIDUAL_GUARD_API_KEYS")
    parser.add_argument(
        "--allow-unauthenticated", action="store_true", help="with no key, listen beyond loopback and answer any Host"
    )
    parser.add_argument(
        "--allow-host",
        action="append",
        default=[],
        metavar="NAME",
        help="a name to answer to besides loopback's, such as a reverse proxy's; may be repeated",
    )
    parser.add_argument(
        "--audit-log", type=Path, help="a file to append to, reopened on SIGHUP (default: standard output)"
    )
    for name, (kind, least, meaning) in _LIMITS.items():
        parser.add_argument(f"--{name.replace('_', '-')}", type=_number(kind, least), metavar="N", help=meaning)
    parser.add_argument(
        "--cache-megabytes",
        type=_number(float, 0),
        default=DEFAULT_CACHE_SIZE / _VERDICTS_PER_MEGABYTE,
        metavar="N",
        help="memory for verdicts on repeated texts; 0 turns the cache off",
    )


def run(options: Namespace) -> int:
    from residual_guard.audit import open_audit_file
    from residual_guard.server import AllowedHosts, ApiKeys, Limits, Service
    from residual_guard.server.reloading import on_hangup, reload
    from residual_guard.server.runner import listen, resolve_address, serve

    keys = ApiKeys.load(options.api_key_file)
    may_expose = bool(keys) or options.allow_unauthenticated
    address = resolve_address(options.host, options.port, may_expose=may_expose)
    hosts = AllowedHosts(options.allow_host, options.host) if options.allow_host or not may_expose else None
    guard = load_guard(options, lazy=True, cache_size=int(options.cache_megabytes * _VERDICTS_PER_MEGABYTE))
    given = {name: value for name in _LIMITS if (value := getattr(options, name)) is not None}
    limits = Limits(**{"workers": max(Limits.workers, guard.threads), **given})
    with open_audit_file(options.audit_log) as audit, listen(*address) as listener:
        service = Service(guard, keys, limits, audit, hosts)
        del guard  # or a reload would never free it
        with on_hangup(partial(reload, service, options.api_key_file, options.policy)):
            serve(service, listener)
    return EXIT_OK


def _number(kind: Callable[[str], float], least: float, most: float = math.inf) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not (math.isfinite(value := kind(text)) and least <= value <= most):
            raise ArgumentTypeError(f"give a number from {least} {'up' if most == math.inf else f'to {most}'}")
        return value

    return number
