"""Run vLLM's OpenAI-compatible server, and screen each prompt from the engine's own activations."""

import logging
from argparse import REMAINDER, ArgumentParser, Namespace
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path

from residual_guard.audit import AuditLog, open_audit_file
from residual_guard.cli.options import add_guard_options, load_guard
from residual_guard.cli.terminal import EXIT_OK
from residual_guard.errors import GuardError

logger = logging.getLogger("residual_guard")


def add_arguments(parser: ArgumentParser) -> None:
    add_guard_options(parser)
    parser.add_argument(
        "--audit-log", type=Path, help="a file to append to, reopened on SIGHUP (default: standard output)"
    )
    parser.add_argument(
        "--trusted-text",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="your system prompt, for a template that folds it into the user's turn; may be repeated",
    )
    parser.add_argument("--max-drift", type=float, help="how far the model's activations may lie from the bundle's")
    parser.add_argument(
        "--allow-untested", action="store_true", help="run on another release of vLLM, or with tensor parallelism"
    )
    parser.add_argument("model", help="as for `vllm serve`; the guard's own options go before it")
    parser.add_argument("vllm_options", nargs=REMAINDER, help="as for `vllm serve`")


def run(options: Namespace) -> int:
    if not find_spec("vllm"):
        raise GuardError("vLLM is not installed. Install it and residual-guard in one environment.")
    from residual_guard.integrations.vllm.launch import serve
    from residual_guard.wrap.drift import MAX_DRIFT

    guard = load_guard(options, lazy=True)
    max_drift = MAX_DRIFT if options.max_drift is None else options.max_drift
    with open_audit_file(options.audit_log) as file, closing(AuditLog(file, _report_lost)) as audit:
        serve(
            guard,
            [options.model, *options.vllm_options],
            audit,
            max_drift=max_drift,
            trusted_files=options.trusted_text,
            allow_untested=options.allow_untested,
        )
    return EXIT_OK


def _report_lost(lines: int) -> None:
    logger.error("The audit log lost %d lines.", lines)
