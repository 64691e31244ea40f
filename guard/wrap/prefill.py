"""Gives prompts their verdicts from the activations of the model's own prefill."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

import numpy as np
import torch

from residual_guard.chat import Segment, Turn
from residual_guard.errors import GuardError
from residual_guard.pipeline import Pipeline
from residual_guard.readers.prefill import DeviceCopies, PrefillActivations
from residual_guard.readers.torch_hooks import CallHooks, block_output
from residual_guard.verdict import Verdict
from residual_guard.wrap.prompt import Prompt, PromptTurn, TokenAlignment

Prefill = dict[int, torch.Tensor]  # each layer's [rows, columns, width]

_RECURRING_TURNS = 256


class PromptScanner:
    """What the calls to one model share: weights on each device, and the verdicts on turns that recur."""

    def __init__(self, pipeline: Pipeline) -> None:
        self.pipeline = pipeline
        self._copies: DeviceCopies = {}
        self._recurring = lru_cache(_RECURRING_TURNS)(self._scan_alone)

    def forget(self) -> None:
        self._recurring.cache_clear()

    def verdicts(self, prompts: Sequence[Prompt], prefill: Prefill) -> list[list[Verdict]]:
        """Segments that `prefill` doesn't cover go through the pipeline's own reader."""
        rows = ({layer: stream[row] for layer, stream in prefill.items()} for row in range(len(prompts)))
        return [[self._scan(item, streams) for item in prompt] for prompt, streams in zip(prompts, rows, strict=True)]

    def _scan(self, item: PromptTurn, streams: dict[int, torch.Tensor]) -> Verdict:
        turn = item.turn
        if item.recurs and not self.pipeline.needs_history(turn.role):
            verdict = self._recurring(turn.role, tuple(turn.segments), tuple(turn.unread))
            verdict = replace(verdict, scores=dict(verdict.scores), thresholds=dict(verdict.thresholds))
        else:
            activations = [self._activations(streams, at) if at and streams else None for at in item.alignments]
            verdict = self.pipeline.scan_turn(turn, activations)
        if not verdict.findings or item.origins is None:
            return verdict
        moved = [(finding, item.origins[finding.part or ""]) for finding in verdict.findings]
        findings = (replace(f, start=f.start + origin, end=f.end + origin, part=None) for f, origin in moved)
        return replace(verdict, findings=tuple(dict.fromkeys(findings)))

    def _activations(self, streams: dict[int, torch.Tensor], at: TokenAlignment) -> PrefillActivations:
        return PrefillActivations(streams, at.columns, np.array(at.offsets).reshape(2, -1).T, self._copies)

    def _scan_alone(self, role: str, segments: tuple[Segment, ...], unread: tuple[str, ...]) -> Verdict:
        return self.pipeline.scan_turn(Turn(role, list(segments), list(unread)))


class PrefillTap:
    """Counts the positions that pass each of `layers`, and calls `done` inside the hook that sees the last."""

    def __init__(
        self, layers: Sequence[int], shape: Sequence[int], copies: int, done: Callable[[Prefill], None]
    ) -> None:
        """`shape` is that of `input_ids`, and `generate()` runs `copies` of each row."""
        self._copies, self._done = copies, done
        self._rows, self._length = shape[0] * copies, shape[1]
        self._chunks: dict[int, list[torch.Tensor]] = {layer: [] for layer in layers}
        self._seen = dict.fromkeys(layers, 0)
        self._hooks = CallHooks()

    def attach(self, blocks: Sequence[torch.nn.Module]) -> None:
        for layer in self._chunks:
            self._hooks.add(blocks[layer - 1], partial(self._take, layer))

    def detach(self) -> None:
        self._hooks.remove()

    def _take(self, layer: int, output: Any) -> None:
        stream = block_output(output)
        self._seen[layer] += stream.shape[1]
        if stream.ndim != 3 or stream.shape[0] != self._rows or self._seen[layer] > self._length:
            raise GuardError(
                f"Block {layer} ran on other positions than the prompt's {self._length}, so roles can't be matched "
                "to them. Use plain decoding on token ids, or wrap the model with separate_reader=True."
            )
        self._chunks[layer].append(stream if self._copies == 1 else stream[:: self._copies])
        if min(self._seen.values()) == self._length:
            self.detach()  # before scanning, which may run the model on a decoded payload
            prefill = {layer: torch.cat(parts, 1) if parts[1:] else parts[0] for layer, parts in self._chunks.items()}
            self._chunks.clear()
            self._done(prefill)
