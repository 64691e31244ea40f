"""Starts vLLM's own server with the guard in it."""

import logging
import os
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import uvloop
import vllm

from residual_guard.audit import AuditLog
from residual_guard.errors import GuardError
from residual_guard.guard import Guard
from residual_guard.integrations.vllm import support
from residual_guard.integrations.vllm.gate import Gate
from residual_guard.integrations.vllm.responses import Exchange, current_exchange

logger = logging.getLogger("residual_guard")


def serve(
    guard: Guard,
    command_line: Sequence[str],
    audit: AuditLog,
    *,
    max_drift: float,
    trusted_files: Sequence[Path],
    allow_untested: bool,
) -> None:
    """`command_line` is what would follow `vllm serve`."""
    support.check_version(vllm.__version__, allow_untested)  # first, since another release may lack the next imports
    support.check_policy(guard)
    from vllm.entrypoints.launchers.api_server import entry

    arguments = _parse(command_line)
    support.check_arguments(arguments, allow_untested)
    support.check_model(vllm.AsyncEngineArgs.from_cli_args(arguments).create_model_config(), guard.bundle)
    _add_guard(arguments, guard, trusted_files)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # in the engine, numpy's threads would spin against torch's
    build_and_serve = entry.build_and_serve

    async def guard_and_serve(engine: Any, *args: Any, **kwargs: Any) -> Any:
        gate = Gate(guard, engine.generate, vllm.SamplingParams(max_tokens=1, temperature=0), audit)
        drift = await gate.check_drift(max_drift)
        logger.info("Guarding with %s in %s mode. Drift: %.3f.", guard.bundle.manifest.name, guard.policy.mode, drift)
        engine.generate = gate.generate
        return await build_and_serve(engine, *args, **kwargs)

    # vLLM has no plugin point between the engine's start and the server's.
    entry.build_and_serve = guard_and_serve
    for handler in logging.getLogger("vllm").handlers:  # a block in a stream would be logged as a crash
        handler.addFilter(lambda record: not (record.exc_info and current_exchange.get(Exchange()).refusal))
    uvloop.run(entry.run_server(arguments))


def _parse(command_line: Sequence[str]) -> Namespace:
    from vllm.entrypoints.cli.serve import ServeSubcommand, validate_parsed_serve_args
    from vllm.logger import configure_logging_from_args
    from vllm.utils.argparse_utils import FlexibleArgumentParser

    os.environ.setdefault("VLLM_WORKER_MULTIPROC_METHOD", "spawn")  # as the `vllm` command does
    parser = FlexibleArgumentParser(prog="vllm")
    ServeSubcommand().subparser_init(parser.add_subparsers(dest="subparser"))
    arguments = parser.parse_args(["serve", *command_line])
    arguments.model = arguments.model_tag or arguments.model
    configure_logging_from_args(arguments)
    validate_parsed_serve_args(arguments)
    return arguments


def _add_guard(arguments: Namespace, guard: Guard, trusted_files: Sequence[Path]) -> None:
    from vllm.config import KVTransferConfig

    template = arguments.chat_template
    if template and "{" not in template:
        template = _read(Path(template), "--chat-template")
    for file in trusted_files:
        _read(file, "--trusted-text")  # only their names go into the configuration, which vLLM logs
    arguments.speculative_config = {
        "method": "extract_hidden_states",
        "num_speculative_tokens": 1,
        "num_speculative_tokens_per_batch_size": [(1, 1, 0)],  # no drafts at any size, so graphs are captured for none
        "draft_model_config": {"hf_config": {"eagle_aux_hidden_state_layer_ids": guard.pipeline.layers}},
    }
    arguments.kv_transfer_config = KVTransferConfig(
        kv_connector="GuardConnector",
        kv_connector_module_path=f"{__package__}.engine",
        kv_role="kv_producer",
        kv_connector_extra_config={
            "guard": guard,
            "chat_template": template,
            "trusted_files": list(map(str, trusted_files)),
        },
    )
    arguments.scheduler_cls = f"{__package__}.engine.make_scheduler"
    arguments.middleware = [f"{__package__}.responses.HoldResponse", *arguments.middleware]


def _read(file: Path, option: str) -> str:
    try:
        return file.read_text("utf-8")
    except (OSError, UnicodeError) as error:
        raise GuardError(f"Can't read {option}: {error}. Give a UTF-8 file.") from error
