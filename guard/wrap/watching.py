"""Runs the output detectors over a batch as it grows, and tells how much of it may be released."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import torch

from residual_guard.chat import Turn
from residual_guard.detectors.output import OutputDetector, SamplingSteps
from residual_guard.errors import Blocked, GuardError
from residual_guard.verdict import Verdict
from residual_guard.wrap.detokenizer import DecodedOutput, Detokenizer
from residual_guard.wrap.prefill import PromptScanner
from residual_guard.wrap.request import Request
from residual_guard.wrap.sampling import SamplerTap
from residual_guard.wrap.steps import StepTap


@dataclass(frozen=True)
class CallContext:
    """What every call to one guarded model uses."""

    model: Any  # as the caller gave it
    base: Any  # the transformers model inside it, whose hooks `generate()` runs
    blocks: Sequence[torch.nn.Module] | None  # None if the prompt's activations aren't read
    scanner: PromptScanner
    detokenizer: Detokenizer
    detectors: Sequence[OutputDetector]
    declared_processors: Sequence[Any]
    on_flagged: Callable[[Blocked], object] | None


class _Sequence(DecodedOutput):
    def __init__(
        self, detokenizer: Detokenizer, detectors: Sequence[OutputDetector], sampler: SamplerTap | None, row: int
    ) -> None:
        super().__init__(detokenizer)
        self._sampler, self._row = sampler, row
        self.watches = [detector.watch() for detector in detectors]
        self.measures: list[list[list[float]]] = [[] for _ in detectors]
        self.steps: list[int] = []  # the step that made each token
        self.padding: set[int] = set()  # the other steps

    def sampling(self, start: int) -> SamplingSteps | None:
        return self._sampler.read(self._row, self.steps[start:]) if self._sampler else None


class OutputWatcher:
    def __init__(self, context: CallContext, request: Request, last_turns: Sequence[Turn | None]) -> None:
        self._turns = [last and last.reply() for last in last_turns for _ in range(request.sequences)]
        model, detokenizer, detectors = context.base, context.detokenizer, context.detectors
        self._detokenizer, self._detectors, self._prompt_length = detokenizer, detectors, request.input_ids.shape[1]
        self._end_ids = request.token_ids("eos_token_id")
        self._pad_id = next(iter(request.token_ids("pad_token_id") + self._end_ids), None)
        self.outputs: list[_Sequence] = []
        self._read = 0
        # For each detector that measures, how many steps it has measured.
        self._measured = {n: 0 for n, detector in enumerate(detectors) if detector.needs_logits or detector.layers}
        self.tap = StepTap(model, [detectors[n] for n in self._measured]) if self._measured else None
        needs_sampler = request.beams == 1 and any(detector.needs_sampling for detector in detectors)
        self.sampler = SamplerTap(request, context.declared_processors) if needs_sampler else None

    def update(self, ids: torch.Tensor) -> int | None:
        """How many steps have been cleared in every sequence, or None if one is flagged."""
        self._read_new(ids)
        cleared = min([self._read, *self._measured.values()])
        for sequence in self.outputs:
            for watch, measures in zip(sequence.watches, sequence.measures, strict=True):
                if (tokens := watch.update(sequence, measures)) is None:
                    return None
                if tokens < len(sequence.steps):
                    cleared = min(cleared, sequence.steps[tokens])
        return cleared

    def finish(self, ids: torch.Tensor, prompt_mask: torch.Tensor | None) -> list[list[Verdict]]:
        """For each sequence, each detector's verdict."""
        if self.tap:
            self.tap.finish(ids, prompt_mask)
        self._read_new(ids)
        if any(steps < self._read for steps in self._measured.values()):
            raise GuardError("Some generated tokens were not measured. Use greedy decoding or sampling.")
        verdicts = []
        for sequence in self.outputs:
            sequence.close()
            watched = zip(sequence.watches, sequence.measures, strict=True)
            verdicts.append([watch.verdict(sequence, measures) for watch, measures in watched])
        return verdicts

    def _read_new(self, ids: torch.Tensor) -> None:
        new = ids[:, self._prompt_length + self._read :]
        rows, measures = self.tap.fetch(new) if self.tap else (new.tolist(), [])
        self.outputs = self.outputs or [
            _Sequence(self._detokenizer, self._detectors, self.sampler, row) for row in range(len(rows))
        ]
        for sequence, turn, tokens in zip(self.outputs, self._turns, rows, strict=True):
            sequence.turn = turn
            self._extend(sequence, tokens, may_be_padded=len(rows) > 1)
        self._read += len(rows[0])
        if self.sampler:
            self.sampler.check_steps(self._read)
        for index, by_row in zip(self._measured, measures, strict=True):
            for sequence, by_step in zip(self.outputs, by_row, strict=True):
                # On Apple's GPUs the loop runs one step too many and then takes it back.
                numbered = zip(range(self._measured[index], self._read), by_step, strict=False)
                sequence.measures[index] += [numbers for step, numbers in numbered if step not in sequence.padding]
            self._measured[index] += len(by_row[0])

    def _extend(self, sequence: _Sequence, tokens: list[int], may_be_padded: bool) -> None:
        """Only padding is left out. Whatever else follows an end token is returned too, and so it is scanned."""
        if not may_be_padded or self._pad_id not in tokens:
            sequence.extend(tokens)
            sequence.steps += range(self._read, self._read + len(tokens))
            return
        ids = sequence.ids
        for step, token in enumerate(tokens, self._read):
            if token == self._pad_id and ids and (ids[-1] == token or ids[-1] in self._end_ids):
                sequence.padding.add(step)
            else:
                sequence.extend([token])
                sequence.steps.append(step)


class HeldStreamer:
    """Stands in for the caller's streamer, and passes each `put` on unchanged once it has been cleared."""

    def __init__(self, streamer: Any) -> None:
        self._streamer = streamer
        self._held: deque[torch.Tensor] = deque()
        self._passed = self._cleared = 0

    def clear(self, steps: int) -> None:
        """Clear the prompt, which is the first `put`, and this many steps after it."""
        self._cleared = 1 + steps
        self._pass_on()

    def put(self, tokens: torch.Tensor) -> None:
        self._held.append(tokens)
        self._pass_on()

    def end(self) -> None:
        """`generate()` ends before the last tokens are scanned, so the guard ends the caller's streamer itself."""

    def _pass_on(self) -> None:
        while self._held and self._passed < self._cleared:
            self._passed += 1
            self._streamer.put(self._held.popleft())
