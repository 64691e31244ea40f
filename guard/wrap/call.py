"""One guarded run of `generate()`, from the prompt's verdicts to the output's, and its reruns without flagged rows."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import torch
from transformers import StoppingCriteriaList

from residual_guard.chat import Turn
from residual_guard.errors import Blocked, GuardError, Stage
from residual_guard.verdict import Finding, Verdict, merge
from residual_guard.wrap.drift import check_runs_hooks
from residual_guard.wrap.prefill import Prefill, PrefillTap
from residual_guard.wrap.prompt import Prompt
from residual_guard.wrap.request import Request
from residual_guard.wrap.watching import CallContext, HeldStreamer, OutputWatcher

logger = logging.getLogger("residual_guard")

# With no streamer nothing leaves before the end, and scanning on the way only saves wasted steps.
_UNSTREAMED_STRIDE = 64


class Call:
    """It is also the run's stopping criterion: the one place that sees each token before the streamer does."""

    def __init__(
        self, context: CallContext, request: Request, prompts: Sequence[Prompt], finish_others: bool = False
    ) -> None:
        """With `finish_others`, a flagged output doesn't cut the batch short, and `output` is set before `Blocked`."""
        self.verdicts: list[list[Verdict]] = []
        self.output: Any = None
        self._context, self._request, self._prompts = context, request, prompts
        self._enforces = context.scanner.pipeline.policy.enforces
        self._stops_early = self._enforces and not finish_others
        streamer = request.arguments.get("streamer")
        self._streamer = None if streamer is None else HeldStreamer(streamer)
        self._stride = 1 if self._streamer else _UNSTREAMED_STRIDE
        self._steps = 0
        self._no_stop: torch.Tensor | None = None
        self._last_turns = [max((item.turn for item in p), key=lambda t: t.position, default=None) for p in prompts]
        self.watcher = OutputWatcher(context, request, self._last_turns)

    def run(self) -> Any:
        context, request, step_tap = self._context, self._request, self.watcher.tap
        is_read = context.blocks and any(any(item.alignments) for prompt in self._prompts for item in prompt)
        if is_read or step_tap:
            check_runs_hooks(context.base)
        arguments = self._arguments(hooks_outlast_first_pass=bool(step_tap or request.setting("prefill_chunk_size")))
        copies = max(request.beams, request.sequences)
        prefill_tap = PrefillTap(context.scanner.pipeline.layers, request.input_ids.shape, copies, self._scan_prompts)
        try:
            if context.blocks and is_read:
                prefill_tap.attach(context.blocks)
            else:
                self._scan_prompts({})
            if step_tap:
                step_tap.attach()
            output = context.model.generate(**arguments)
        finally:
            prefill_tap.detach()
            if step_tap:
                step_tap.detach()
        self._require_prompt_verdicts()
        self.output = output
        ids = output if isinstance(output, torch.Tensor) else output.sequences
        self._scan_outputs(ids)
        if self._streamer:
            self._streamer.clear(ids.shape[1])
        return output

    def __call__(self, ids: torch.Tensor, scores: Any, **_: Any) -> torch.Tensor:
        self._steps += 1
        if self._no_stop is None:
            self._require_prompt_verdicts()
            self._no_stop = ids.new_zeros(ids.shape[0], dtype=torch.bool)
        if self.watcher.tap:
            self.watcher.tap.step(ids)
        if not self._steps % self._stride:
            cleared = self.watcher.update(ids) if self._stops_early else self._steps
            if cleared is None:
                self._scan_outputs(ids)
                raise GuardError("An output detector stopped a sequence and then gave no finding. Fix its verdict.")
            if self._streamer:
                self._streamer.clear(cleared)
        return self._no_stop

    def _arguments(self, hooks_outlast_first_pass: bool) -> dict[str, Any]:
        request, arguments = self._request, dict(self._request.arguments)
        if self._streamer:
            arguments["streamer"] = self._streamer
        if self.watcher.sampler:
            arguments["logits_processor"] = self.watcher.sampler.processors
        if request.beams == 1:
            arguments["stopping_criteria"] = StoppingCriteriaList([*(arguments.get("stopping_criteria") or ()), self])
        elif self.watcher.tap:  # without one, the finished sequences are scanned
            raise GuardError(
                "A guarded model can't generate with num_beams while an output detector reads logits or activations, "
                "since beams change places between steps. Use greedy decoding or sampling."
            )
        if hooks_outlast_first_pass and (request.setting("cache_implementation") or "past_key_values" in arguments):
            arguments["disable_compile"] = True  # on a GPU, a static cache makes generate() compile its later passes
        return arguments

    def _scan_prompts(self, prefill: Prefill) -> None:
        self.verdicts = self._context.scanner.verdicts(self._prompts, prefill)
        if flagged := [
            (row, verdict) for row, turns in enumerate(self.verdicts) for verdict in turns if verdict.findings
        ]:
            self._report("prompt", flagged)

    def _require_prompt_verdicts(self) -> None:
        if not self.verdicts:
            raise GuardError(
                "The guard's hooks did not see every position of the prompt, so it was not judged. "
                "Use the model without torch.compile, or wrap it with separate_reader=True."
            )

    def _scan_outputs(self, ids: torch.Tensor) -> None:
        watched, each = self.watcher.finish(ids, self._request.mask), self._request.sequences
        outputs = [
            self._output_verdict(output.text, self._last_turns[index // each], verdicts)
            for index, (output, verdicts) in enumerate(zip(self.watcher.outputs, watched, strict=True))
        ]
        self.verdicts = [turns + outputs[row * each : (row + 1) * each] for row, turns in enumerate(self.verdicts)]
        if flagged := [(index // each, verdict) for index, verdict in enumerate(outputs) if verdict.findings]:
            self._report("output", flagged)

    def _output_verdict(self, text: str, last: Turn | None, watched: Sequence[Verdict]) -> Verdict:
        """A monitor's finding counts unless the scan of the whole text has the same."""
        pipeline = self._context.scanner.pipeline
        whole = pipeline.scan(text, "assistant", last)
        verdicts = [whole]
        for verdict in watched:
            new = [found for found in verdict.findings if not any(_is_same(found, known) for known in whole.findings)]
            verdicts.append(pipeline.secrets.redact(replace(verdict, findings=tuple(new))))
        return merge("assistant", verdicts)

    def _report(self, stage: Stage, flagged: list[tuple[int, Verdict]]) -> None:
        blocked = Blocked(self.verdicts, stage, flagged)
        if self._context.on_flagged:
            self._context.on_flagged(blocked)
        elif not self._enforces:
            logger.warning("%s The policy only monitors, so it was not blocked.", blocked)
        if self._enforces:
            raise blocked


def _is_same(one: Finding, other: Finding) -> bool:
    overlap = one.start < other.end and other.start < one.end
    return overlap and (one.detector, one.channel) == (other.detector, other.channel)


@dataclass(frozen=True)
class Row:
    """One prompt of a batch. `sequences` is its [num_return_sequences, tokens] ids, or None if it was blocked."""

    sequences: torch.Tensor | None
    verdicts: list[Verdict]


def run_rows(context: CallContext, request: Request, prompts: Sequence[Prompt]) -> list[Row]:
    """A flagged prompt ends the prefill early, and the batch starts again without it."""
    done: dict[int, Row] = {}
    while waiting := [row for row in range(len(prompts)) if row not in done]:
        report = partial(_report_in_whole_batch, context.on_flagged, waiting, done) if context.on_flagged else None
        remaining = [prompts[row] for row in waiting]
        call = Call(replace(context, on_flagged=report), request.only(waiting), remaining, finish_others=True)
        flagged: Sequence[int] = ()
        try:
            call.run()
        except Blocked as blocked:
            flagged = blocked.rows
        ids = getattr(call.output, "sequences", call.output)
        for index, row in enumerate(waiting):
            if index in flagged:
                done[row] = Row(None, call.verdicts[index])
            elif ids is not None:
                # A copy, since a view would keep the blocked rows' tokens within reach.
                sequences = ids[index * request.sequences : (index + 1) * request.sequences].clone()
                done[row] = Row(sequences, call.verdicts[index])
    return [done[row] for row in sorted(done)]


def _report_in_whole_batch(
    on_flagged: Callable[[Blocked], object], waiting: Sequence[int], done: dict[int, Row], blocked: Blocked
) -> None:
    verdicts = {row: result.verdicts for row, result in done.items()}
    verdicts.update(zip(waiting, map(list, blocked.verdicts), strict=True))
    flagged = [(waiting[index], verdict) for index, verdict in blocked.flagged]
    on_flagged(Blocked([verdicts[row] for row in sorted(verdicts)], blocked.stage, flagged))
