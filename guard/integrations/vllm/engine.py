"""The two classes that vLLM loads: a connector that reads the cached stream, and a scheduler that ends requests."""

import copy
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

import msgspec
from vllm.distributed.kv_transfer.kv_connector.v1.base import (
    KVConnectorBase_V1,
    KVConnectorMetadata,
    KVConnectorWorkerMetadata,
    SupportsHMA,
)
from vllm.distributed.parallel_state import get_tensor_model_parallel_rank
from vllm.tokenizers.registry import cached_tokenizer_from_config
from vllm.v1.core.sched.async_scheduler import AsyncScheduler
from vllm.v1.core.sched.scheduler import Scheduler
from vllm.v1.engine import EngineCoreOutput, EngineCoreOutputs, FinishReason
from vllm.v1.request import RequestStatus

from residual_guard.integrations.vllm.messages import KEY, UNSEEN, Job, Report
from residual_guard.integrations.vllm.screening import Screener


@dataclass
class Jobs(KVConnectorMetadata):
    computes: bool  # whether the step runs the model at all
    jobs: list[Job] = field(default_factory=list)


@dataclass
class Reports(KVConnectorWorkerMetadata):
    by_request: dict[str, Report] = field(default_factory=dict)

    def aggregate(self, other: "Reports") -> "Reports":
        return Reports(self.by_request | other.by_request)


def _stream_layer(kv_cache_config: Any) -> tuple[int, str]:
    """The cache group and the name of the layer in which `extract_hidden_states` keeps the residual stream."""
    groups = enumerate(kv_cache_config.kv_cache_groups)
    [found] = [(index, name) for index, group in groups for name in group.layer_names if "cache_only_layers" in name]
    return found


class GuardConnector(KVConnectorBase_V1, SupportsHMA):
    """It transfers nothing. A connector is the one plugin that gets the cache and a call at the end of each step."""

    requires_kv_delivery = False
    _screener: Screener | None = None
    _has_gap = False

    def register_kv_caches(self, kv_caches: dict[str, Any]) -> None:
        group, self._layer = _stream_layer(self._kv_cache_config)
        if get_tensor_model_parallel_rank() == 0:  # each rank has the whole stream
            settings = self._kv_transfer_config.kv_connector_extra_config
            tokenizer = copy.copy(cached_tokenizer_from_config(self._vllm_config.model_config))
            tokenizer.chat_template = settings["chat_template"] or tokenizer.chat_template
            spec = self._kv_cache_config.kv_cache_groups[group]
            block_size = getattr(spec, "kv_cache_spec", spec).block_size  # later releases have it on the group
            trusted = [Path(file).read_text("utf-8-sig") for file in settings["trusted_files"]]
            self._screener = Screener(settings["guard"], tokenizer, kv_caches[self._layer], block_size, trusted)

    def bind_connector_metadata(self, connector_metadata: Jobs) -> None:
        super().bind_connector_metadata(connector_metadata)
        self._step, self._reports, self._is_stored = connector_metadata, Reports(), False

    def save_kv_layer(self, layer_name: str, *args: Any, **kwargs: Any) -> None:
        self._is_stored |= layer_name == self._layer

    def build_connector_worker_meta(self) -> Reports | None:
        # vLLM may ask before the step's stream is stored, so this is filled afterwards. If it isn't, nothing passes.
        return self._reports if self._step.jobs else None

    def wait_for_save(self) -> None:
        # The prefix cache would hand the stale positions of a step that stored nothing to any later request.
        self._has_gap |= self._step.computes and not self._is_stored
        if self._screener and not self._has_gap:
            self._reports.by_request.update({job.request_id: self._screener.report(job) for job in self._step.jobs})

    def build_connector_meta(self, scheduler_output: Any) -> Jobs:
        return Jobs(scheduler_output.total_num_scheduled_tokens > 0)

    def get_num_new_matched_tokens(self, *args: Any, **kwargs: Any) -> tuple[int, bool]:
        return 0, False

    def request_finished_all_groups(self, *args: Any, **kwargs: Any) -> tuple[bool, None]:
        return False, None

    def _do_nothing(self, *args: Any, **kwargs: Any) -> None: ...

    start_load_kv = wait_for_layer_load = update_state_after_alloc = _do_nothing


class GuardScheduler(Scheduler):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._stream_group, _ = _stream_layer(self.kv_cache_config)
        # Each prompt that has been sent for screening, and its report once it may proceed. Preemption keeps both.
        self._screened: WeakKeyDictionary[Any, bytes | None] = WeakKeyDictionary()

    def schedule(self, *args: Any, **kwargs: Any) -> Any:
        # The method's draft only repeats the last token, and would double the work of decoding.
        for request in self.running:
            request.spec_token_ids = []
        step = super().schedule(*args, **kwargs)
        step.num_spec_tokens_to_schedule = 1  # the older model runner insists on proposing it
        for request_id in step.num_scheduled_tokens:
            request = self.requests[request_id]
            if request not in self._screened and request.num_computed_tokens >= request.num_prompt_tokens:
                self._screened[request] = None
                blocks = list(self.kv_cache_manager.get_block_ids(request_id)[self._stream_group])
                order = (request.sampling_params.extra_args or {}).get(KEY)
                step.kv_connector_metadata.jobs.append(Job(request_id, list(request.prompt_token_ids), blocks, order))
        return step

    def update_from_output(self, scheduler_output: Any, model_runner_output: Any) -> dict[int, Any]:
        reports = getattr(model_runner_output.kv_connector_output, "kv_connector_worker_meta", None) or Reports()
        attached, ended = {}, []
        for job in scheduler_output.kv_connector_metadata.jobs:
            report = reports.by_request.get(job.request_id, UNSEEN)
            attached[job.request_id] = encoded = msgspec.msgpack.encode(report)
            if not report.proceed:
                ended += self.finish_requests(job.request_id, RequestStatus.FINISHED_ABORTED)
            elif request := self.requests.get(job.request_id):
                self._screened[request] = encoded
        for request_id in scheduler_output.num_scheduled_tokens:
            if (request := self.requests.get(request_id)) and (passed := self._screened.get(request)):
                attached[request_id] = passed

        by_client = super().update_from_output(scheduler_output, model_runner_output)  # it skips the ended ones

        for request in ended:
            last = EngineCoreOutput(request.request_id, [], finish_reason=FinishReason.ABORT)
            by_client.setdefault(request.client_index, EngineCoreOutputs()).outputs.append(last)
        # The server merges and skips outputs, so each one carries the report.
        for outputs in by_client.values():
            for output in outputs.outputs:
                output.kv_transfer_params = {KEY: attached.get(output.request_id)}
        return by_client


class AsyncGuardScheduler(GuardScheduler, AsyncScheduler):
    pass


def make_scheduler(vllm_config: Any, **arguments: Any) -> GuardScheduler:
    """vLLM decides on asynchronous scheduling only after it has been given the scheduler's name."""
    kind = AsyncGuardScheduler if vllm_config.scheduler_config.async_scheduling else GuardScheduler
    return kind(vllm_config=vllm_config, **arguments)
