"""The `residual-guard` command."""

import argparse
import logging
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version

from residual_guard.cli import (
    adapt,
    audit,
    calibrate,
    channels,
    evaluate,
    features,
    mcp,
    prepare,
    scan,
    serve,
    trace,
    train,
    vllm,
)
from residual_guard.cli.terminal import EXIT_ERROR, report_error
from residual_guard.errors import GuardError

_COMMANDS = {
    "scan": scan,
    "serve": serve,
    "vllm": vllm,
    "mcp": mcp,
    "prepare": prepare,
    "evaluate": evaluate,
    "calibrate": calibrate,
    "adapt": adapt,
    "train": train,
    "trace": trace,
    "features": features,
    "channels": channels,
    "audit": audit,
}
_EXTRAS = {"serve": "server", "mcp": "mcp", "evaluate": "evaluate", "calibrate": "evaluate"}


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="residual-guard", description="Flags prompt injection and hidden text.")
    parser.add_argument("--version", action="version", version=version("residual-guard"))
    commands = parser.add_subparsers(dest="command", required=True)
    for name, command in _COMMANDS.items():
        command.add_arguments(commands.add_parser(name, help=command.__doc__, description=command.__doc__))
    options = parser.parse_args(arguments)
    # Read when torch is imported. Its spinning threads make training many times slower beside any other busy process.
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
    logging.basicConfig(format="%(message)s")
    logging.getLogger("residual_guard").setLevel(logging.INFO)
    # Python exits with 1 on a crash, which would read as "flagged", so every failure is caught here.
    try:
        status = _COMMANDS[options.command].run(options)
        sys.stdout.flush()
        return status
    except GuardError as error:
        report_error(str(error))
    except ModuleNotFoundError as error:
        extra = _EXTRAS.get(options.command, "train")
        report_error(f"{options.command} needs {error.name}. Install residual-guard with its [{extra}] extra.")
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit fails again
    except KeyboardInterrupt:
        report_error("Stopped.")
    except Exception:
        logging.exception("residual-guard failed unexpectedly.")
    return EXIT_ERROR
