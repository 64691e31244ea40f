"""Stand between an MCP client and a stdio server, and screen what the server sends."""

import asyncio
import signal
from argparse import ArgumentParser, Namespace

from residual_guard.cli.options import add_guard_options, load_guard
from residual_guard.cli.terminal import EXIT_OK


def add_arguments(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s [options] -- COMMAND [ARGUMENT ...]"
    add_guard_options(parser)
    parser.add_argument(
        "--trusted-tool",
        action="append",
        default=[],
        metavar="NAME",
        help="pass this tool's definition unscreened; may be repeated",
    )
    parser.add_argument("server", nargs="+", metavar="COMMAND", help="the server's own command line")


def run(options: Namespace) -> int:
    from residual_guard.integrations.mcp.proxy import run_proxy
    from residual_guard.integrations.screen import Screen

    # The server runs in a process group of its own, so it is stopped only by an orderly exit.
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts with it ignored
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    asyncio.run(run_proxy(Screen(load_guard(options), trusted_tools=options.trusted_tool), options.server))
    return EXIT_OK
