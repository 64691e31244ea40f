"""Refuses, by name and before the engine starts, whatever the guard can't vouch for."""

from argparse import Namespace
from typing import Any

from residual_guard.bundle import Bundle
from residual_guard.errors import GuardError
from residual_guard.guard import Guard
from residual_guard.wrap.drift import shape_mismatch

TESTED_VERSION = "0.32.0"

_ONE_ENGINE = "the guard serves one engine from one server process"
_SPLIT_STREAM = "no one process would hold every position of the stream"
_UNCHECKED_WEIGHTS = "the weights could change after the drift check"
_REFUSED = {
    "speculative_config": "the guard reads the stream through the engine's one speculative method",
    "kv_transfer_config": "the guard is the engine's one connector",
    "kv_offloading_size": "the guard is the engine's one connector",
    "scheduler_cls": "the guard is the engine's scheduler",
    "enable_lora": "only the base model is checked against the bundle",
    "enable_prompt_embeds": "the guard reads only token ids",
    "skip_tokenizer_init": "the guard needs the tokenizer",
    "tokens_only": "the guard needs the tokenizer",
    "trust_request_chat_template": "roles are recovered by the server's own template",
    "kv_sharing_fast_prefill": "some layers would skip the prompt's positions",
    **dict.fromkeys(("enable_sleep_mode", "weight_transfer_config"), _UNCHECKED_WEIGHTS),
    **dict.fromkeys(("grpc", "grpc_port", "headless"), "the guard answers through the HTTP server"),
}
_REFUSED_ABOVE_ONE = {
    **dict.fromkeys(("api_server_count", "data_parallel_size"), _ONE_ENGINE),
    **dict.fromkeys(("decode_context_parallel_size", "prefill_context_parallel_size"), _SPLIT_STREAM),
    "pipeline_parallel_size": _SPLIT_STREAM,
}


def check_version(version: str, allow_untested: bool) -> None:
    if version.partition("+")[0] != TESTED_VERSION and not allow_untested:
        raise GuardError(
            f"vLLM {version} has not been tested with the guard, which relies on interfaces that change between "
            f"releases. Install vLLM {TESTED_VERSION}, or give --allow-untested."
        )


def check_arguments(arguments: Namespace, allow_untested: bool) -> None:
    """`arguments` are those of `vllm serve`."""
    for name, reason in (_REFUSED | _REFUSED_ABOVE_ONE).items():
        if (value := getattr(arguments, name, None)) and (name in _REFUSED or value > 1):
            raise GuardError(f"The guard can't run with --{name.replace('_', '-')}: {reason}. Leave it out.")
    if arguments.tensor_parallel_size > 1 and not allow_untested:
        raise GuardError("The guard has not been tested with --tensor-parallel-size. To use it, give --allow-untested.")


def check_policy(guard: Guard) -> None:
    if guard.policy.secrets:
        raise GuardError("In vLLM the guard screens no output, so it can't keep the policy's secrets. Leave them out.")
    if not set(guard.bundle.manifest.layers) <= set(guard.pipeline.layers):
        raise GuardError("In vLLM the policy's detectors must include injection, which reads the activations.")


def check_model(model_config: Any, bundle: Bundle) -> None:
    if model_config.runner_type != "generate":
        raise GuardError(f"The guard can't run with the {model_config.runner_type} runner. Serve a generating model.")
    if problem := shape_mismatch(model_config.hf_config, bundle):
        raise wrong_bundle(bundle, problem)


def wrong_bundle(bundle: Bundle, problem: str) -> GuardError:
    name, model = bundle.manifest.name, bundle.manifest.model
    return GuardError(
        f"The bundle {name} is for {model.id} at revision {model.revision}, and {problem}. Make a bundle for it with "
        "`residual-guard train --model MODEL --output FOLDER`, and give that as --bundle."
    )
