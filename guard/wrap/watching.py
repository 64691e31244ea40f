"""Runs the output detectors over a batch as it grows, and tells how much of it may be released."""

from collections import deque
from collections.abc import Collection, Sequence
from typing import Any

import torch

from residual_guard.errors import GuardError
from residual_guard.verdict import Verdict, merge
from residual_guard.wrap.choices import ChoiceWatcher
from residual_guard.wrap.detectors import OutputDetector
from residual_guard.wrap.steps import StepTap
from residual_guard.wrap.vocabulary import Output, Vocabulary


class _Sequence:
    def __init__(self, vocabulary: Vocabulary, detectors: Sequence[OutputDetector]) -> None:
        self.output = Output(vocabulary)
        self.watches = [detector.watch() for detector in detectors]
        self.measures: list[list[list[float]]] = [[] for _ in detectors]
        self.steps: list[int] = []  # the step that made each token of `output`
        self.padding: set[int] = set()  # the other steps


class OutputWatcher:
    def __init__(
        self,
        model: Any,
        vocabulary: Vocabulary,
        detectors: Sequence[OutputDetector],
        prompt_length: int,
        end_ids: Collection[int],
        pad_id: int | None,
        choices: ChoiceWatcher | None,
    ) -> None:
        self.choices = choices
        self._vocabulary, self._detectors, self._prompt_length = vocabulary, detectors, prompt_length
        self._end_ids, self._pad_id = end_ids, pad_id
        self._sequences: list[_Sequence] = []
        self._read = 0
        # For each detector that measures, how many steps it has measured.
        self._measured = {n: 0 for n, detector in enumerate(detectors) if detector.needs_logits or detector.layers}
        self.tap = StepTap(model, [detectors[n] for n in self._measured]) if self._measured else None

    @property
    def outputs(self) -> list[Output]:
        return [sequence.output for sequence in self._sequences]

    def update(self, ids: torch.Tensor) -> int | None:
        """How many steps have been cleared in every sequence, or None if one is flagged."""
        self._read_new(ids)
        if self.choices and self.choices.is_flagged(*self._progress()):
            return None
        cleared = min([self._read, *self._measured.values()])
        for sequence in self._sequences:
            for watch, measures in zip(sequence.watches, sequence.measures, strict=True):
                if (tokens := watch.update(sequence.output, measures)) is None:
                    return None
                if tokens < len(sequence.steps):
                    cleared = min(cleared, sequence.steps[tokens])
        return cleared

    def finish(self, ids: torch.Tensor, prompt_mask: torch.Tensor | None) -> list[Verdict]:
        """One verdict a sequence."""
        if self.tap:
            self.tap.finish(ids, prompt_mask)
        self._read_new(ids)
        if any(steps < self._read for steps in self._measured.values()):
            raise GuardError("Some generated tokens were not measured. Use greedy decoding or sampling.")
        parts = []
        for sequence in self._sequences:
            sequence.output.close()
            own = zip(sequence.watches, sequence.measures, strict=True)
            parts.append([watch.verdict(sequence.output, measures) for watch, measures in own])
        if self.choices:
            parts = [[*own, last] for own, last in zip(parts, self.choices.verdicts(*self._progress()), strict=True)]
        return [merge("assistant", own) for own in parts]

    def _progress(self) -> tuple[list[Output], list[list[int]], int]:
        return self.outputs, [sequence.steps for sequence in self._sequences], self._read

    def _read_new(self, ids: torch.Tensor) -> None:
        new = ids[:, self._prompt_length + self._read :]
        rows, measures = self.tap.fetch(new) if self.tap else (new.tolist(), [])
        self._sequences = self._sequences or [_Sequence(self._vocabulary, self._detectors) for _ in rows]
        for sequence, tokens in zip(self._sequences, rows, strict=True):
            self._extend(sequence, tokens, may_be_padded=len(rows) > 1)
        self._read += len(rows[0])
        for index, by_row in zip(self._measured, measures, strict=True):
            for sequence, own in zip(self._sequences, by_row, strict=True):
                # On Apple's GPUs the loop runs one step too many and then takes it back.
                numbered = zip(range(self._measured[index], self._read), own, strict=False)
                sequence.measures[index] += [numbers for step, numbers in numbered if step not in sequence.padding]
            self._measured[index] += len(by_row[0])

    def _extend(self, sequence: _Sequence, tokens: list[int], may_be_padded: bool) -> None:
        """Only padding is left out. Whatever else follows an end token is returned too, and so it is judged."""
        if not may_be_padded or self._pad_id not in tokens:
            sequence.output.extend(tokens)
            sequence.steps += range(self._read, self._read + len(tokens))
            return
        ids = sequence.output.ids
        for step, token in enumerate(tokens, self._read):
            if token == self._pad_id and ids and (ids[-1] == token or ids[-1] in self._end_ids):
                sequence.padding.add(step)
            else:
                sequence.output.extend([token])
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
        """`generate()` ends before the last tokens are judged, so the guard ends the caller's streamer itself."""

    def _pass_on(self) -> None:
        while self._held and self._passed < self._cleared:
            self._passed += 1
            self._streamer.put(self._held.popleft())
