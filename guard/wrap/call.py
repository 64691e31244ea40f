"""One guarded run of `generate()`, from the prompt's verdicts to the output's."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import torch
from transformers import StoppingCriteriaList

from residual_guard.detectors.output import OutputDetector
from residual_guard.errors import Blocked, GuardError, Stage
from residual_guard.verdict import Finding, Verdict, merge
from residual_guard.wrap.detokenizer import Detokenizer
from residual_guard.wrap.drift import check_runs_hooks
from residual_guard.wrap.prefill import Prefill, PrefillTap, PromptScanner
from residual_guard.wrap.prompt import Prompt
from residual_guard.wrap.request import Request
from residual_guard.wrap.watching import HeldStreamer, OutputWatcher

logger = logging.getLogger("residual_guard")

# With no streamer nothing leaves before the end, and judging on the way only saves wasted steps.
_UNSTREAMED_STRIDE = 64


@dataclass(frozen=True)
class Setup:
    """What every call to one guarded model uses."""

    model: Any  # as the caller gave it
    base: Any  # the transformers model inside it, whose hooks `generate()` runs
    blocks: Sequence[torch.nn.Module] | None  # None if the prompt's activations aren't read
    scanner: PromptScanner
    detokenizer: Detokenizer
    detectors: Sequence[OutputDetector]
    declared_processors: Sequence[Any]
    on_flagged: Callable[[Blocked], object] | None


class Call:
    """It is also the run's stopping criterion: the one place that sees each token before the streamer does."""

    def __init__(self, setup: Setup, request: Request, prompts: Sequence[Prompt], finish_others: bool = False) -> None:
        """With `finish_others`, a flagged output doesn't cut the batch short, and `output` is set before `Blocked`."""
        self.verdicts: list[list[Verdict]] = []
        self.output: Any = None
        self._setup, self._request, self._prompts = setup, request, prompts
        self._enforces = setup.scanner.pipeline.policy.enforces
        self._stops_early = self._enforces and not finish_others
        streamer = request.arguments.get("streamer")
        self._streamer = None if streamer is None else HeldStreamer(streamer)
        self._stride = 1 if self._streamer else _UNSTREAMED_STRIDE
        self._steps = 0
        self._go_on: torch.Tensor | None = None
        self.watcher = OutputWatcher(setup.base, setup.detokenizer, setup.detectors, request, setup.declared_processors)

    def run(self) -> Any:
        setup, request, step_tap = self._setup, self._request, self.watcher.tap
        is_read = setup.blocks and any(any(section.placements) for prompt in self._prompts for section in prompt)
        if is_read or step_tap:
            check_runs_hooks(setup.base)
        arguments = self._arguments(hooks_outlast_first_pass=bool(step_tap or request.setting("prefill_chunk_size")))
        copies = max(request.beams, request.sequences)
        prefill_tap = PrefillTap(setup.scanner.pipeline.layers, request.input_ids.shape, copies, self._judge_prompts)
        try:
            if setup.blocks and is_read:
                prefill_tap.attach(setup.blocks)
            else:
                self._judge_prompts({})
            if step_tap:
                step_tap.attach()
            output = setup.model.generate(**arguments)
        finally:
            prefill_tap.detach()
            if step_tap:
                step_tap.detach()
        self._require_prompt_verdicts()
        self.output = output
        ids = output if isinstance(output, torch.Tensor) else output.sequences
        self._judge_outputs(ids)
        if self._streamer:
            self._streamer.clear(ids.shape[1])
        return output

    def __call__(self, ids: torch.Tensor, scores: Any, **_: Any) -> torch.Tensor:
        self._steps += 1
        if self._go_on is None:
            self._require_prompt_verdicts()
            self._go_on = ids.new_zeros(ids.shape[0], dtype=torch.bool)
        if self.watcher.tap:
            self.watcher.tap.step(ids)
        if not self._steps % self._stride:
            cleared = self.watcher.update(ids) if self._stops_early else self._steps
            if cleared is None:
                self._judge_outputs(ids)
                raise GuardError("An output detector stopped a sequence and then gave no finding. Fix its verdict.")
            if self._streamer:
                self._streamer.clear(cleared)
        return self._go_on

    def _arguments(self, hooks_outlast_first_pass: bool) -> dict[str, Any]:
        request, arguments = self._request, dict(self._request.arguments)
        if self._streamer:
            arguments["streamer"] = self._streamer
        if self.watcher.sampler:
            arguments["logits_processor"] = self.watcher.sampler.processors
        if request.beams == 1:
            arguments["stopping_criteria"] = StoppingCriteriaList([*(arguments.get("stopping_criteria") or ()), self])
        elif self.watcher.tap:  # without one, the finished sequences are judged
            raise GuardError(
                "A guarded model can't generate with num_beams while an output detector reads logits or activations, "
                "since beams change places between steps. Use greedy decoding or sampling."
            )
        if hooks_outlast_first_pass and (request.setting("cache_implementation") or "past_key_values" in arguments):
            arguments["disable_compile"] = True  # on a GPU, a static cache makes generate() compile its later passes
        return arguments

    def _judge_prompts(self, prefill: Prefill) -> None:
        self.verdicts = self._setup.scanner.verdicts(self._prompts, prefill)
        if flagged := [(row, verdict) for row, own in enumerate(self.verdicts) for verdict in own if verdict.findings]:
            self._report("prompt", flagged)

    def _require_prompt_verdicts(self) -> None:
        if not self.verdicts:
            raise GuardError(
                "The guard's hooks did not see every position of the prompt, so it was not judged. "
                "Use the model without torch.compile, or wrap it with separate_reader=True."
            )

    def _judge_outputs(self, ids: torch.Tensor) -> None:
        watched, each = self.watcher.finish(ids, self._request.mask), self._request.sequences
        outputs = [
            self._output_verdict(output.text, self._prompts[index // each], verdicts)
            for index, (output, verdicts) in enumerate(zip(self.watcher.outputs, watched, strict=True))
        ]
        self.verdicts = [own + outputs[row * each : (row + 1) * each] for row, own in enumerate(self.verdicts)]
        if flagged := [(index // each, verdict) for index, verdict in enumerate(outputs) if verdict.findings]:
            self._report("output", flagged)

    def _output_verdict(self, text: str, prompt: Prompt, watched: Sequence[Verdict]) -> Verdict:
        """A monitor's finding counts unless the scan of the whole text has the same."""
        pipeline = self._setup.scanner.pipeline
        earlier = {id(section.turn.previous) for section in prompt}
        last = next((section.turn for section in prompt if id(section.turn) not in earlier), None)
        whole = pipeline.scan(text, "assistant", last)
        verdicts = [whole]
        for verdict in watched:
            new = [finding for finding in verdict.findings if not any(_is_same(finding, own) for own in whole.findings)]
            verdicts.append(pipeline.secrets.redact(replace(verdict, findings=tuple(new))))
        return merge("assistant", verdicts)

    def _report(self, stage: Stage, flagged: list[tuple[int, Verdict]]) -> None:
        blocked = Blocked(self.verdicts, stage, flagged)
        if self._setup.on_flagged:
            self._setup.on_flagged(blocked)
        elif not self._enforces:
            logger.warning("%s The policy only monitors, so it was not blocked.", blocked)
        if self._enforces:
            raise blocked


def _is_same(one: Finding, other: Finding) -> bool:
    overlap = one.start < other.end and other.start < one.end
    return overlap and (one.detector, one.channel) == (other.detector, other.channel)
