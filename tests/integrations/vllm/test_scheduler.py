"""vLLM's real scheduler with no model behind it, since its CPU build never schedules asynchronously."""

from importlib.util import find_spec

import pytest

if not find_spec("vllm"):
    pytest.skip("needs vLLM: make test-vllm", allow_module_level=True)

import msgspec
import torch
from vllm import AsyncEngineArgs, SamplingParams
from vllm.v1.core.single_type_kv_cache_manager import register_all_kvcache_specs
from vllm.v1.kv_cache_interface import FullAttentionSpec, KVCacheConfig, KVCacheGroupSpec
from vllm.v1.outputs import KVConnectorOutput, ModelRunnerOutput
from vllm.v1.request import Request
from vllm.v1.structured_output import StructuredOutputManager

from residual_guard import Guard
from residual_guard.integrations.vllm import launch
from residual_guard.integrations.vllm.engine import Reports
from residual_guard.integrations.vllm.messages import KEY, Report

REPORTS = {"harmless": Report("passed", proceed=True), "attack": Report("flagged")}


@pytest.mark.parametrize("is_async", [False, True])
def test_only_a_request_with_a_passing_report_gets_tokens(is_async):
    guard = Guard.load(lazy=True)
    arguments = launch._parse([guard.bundle.manifest.model.id, "--max-model-len=256", "--no-enable-prefix-caching"])
    launch._add_guard(arguments, guard, ())
    config = AsyncEngineArgs.from_cli_args(arguments).create_engine_config()
    config.scheduler_config.async_scheduling, config.cache_config.num_gpu_blocks = is_async, 8
    register_all_kvcache_specs(config)
    spec = FullAttentionSpec(block_size=128, num_kv_heads=1, head_size=1, dtype=torch.float32)
    scheduler = config.scheduler_config.get_scheduler_cls()(
        vllm_config=config,
        kv_cache_config=KVCacheConfig(8, [], [KVCacheGroupSpec(["cache_only_layers.30"], spec)]),
        structured_output_manager=StructuredOutputManager(config),
        block_size=128,
    )
    for name in ("harmless", "attack", "unreported"):
        scheduler.add_request(Request(name, [5] * 20, SamplingParams(max_tokens=3), None))

    tokens, outcomes = dict.fromkeys(scheduler.requests, 0), {}
    steps = [scheduler.schedule()] if is_async else []  # then each step is scheduled before the last one's verdicts
    for _ in range(4):
        steps.append(scheduler.schedule())
        names = list((step := steps.pop(0)).num_scheduled_tokens)
        assert not step.scheduled_spec_decode_tokens
        output = ModelRunnerOutput(
            req_ids=names,
            req_id_to_index={name: index for index, name in enumerate(names)},
            sampled_token_ids=[[7] for _ in names],
            kv_connector_output=KVConnectorOutput(kv_connector_worker_meta=Reports(REPORTS)),
        )
        for outputs in scheduler.update_from_output(step, output).values():
            for sent in outputs.outputs:
                tokens[sent.request_id] += len(sent.new_token_ids)
                outcomes[sent.request_id] = msgspec.msgpack.decode(sent.kv_transfer_params[KEY], type=Report).outcome
    assert tokens == {"harmless": 3, "attack": 0, "unreported": 0}
    assert outcomes == {"harmless": "passed", "attack": "flagged", "unreported": "failed"}
    assert not scheduler.requests
