"""Gives prompts their verdicts from the activations of the model's own prefill."""

import secrets
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import torch

from residual_guard.errors import GuardError
from residual_guard.pipeline import Pipeline
from residual_guard.readers.prefill import DeviceCopies, PrefillActivations
from residual_guard.readers.torch_hooks import CallHooks, block_output
from residual_guard.verdict import Verdict
from residual_guard.verdict_cache import VerdictCache, turn_key
from residual_guard.wrap.prompt import Prompt, PromptTurn

Prefill = dict[int, torch.Tensor]  # each layer's [rows, columns, width]


class PromptScanner:
    """What the calls to one model share: weights on each device, and the verdicts on turns that recur."""

    def __init__(self, pipeline: Pipeline, cache: VerdictCache) -> None:
        self.pipeline, self._cache = pipeline, cache
        self._copies: DeviceCopies = {}
        self.forget()

    def forget(self) -> None:
        """The cache is the guard's, so a prefix keeps this model's verdicts apart, for as long as its weights last."""
        self._key_prefix = secrets.token_bytes(16)

    def verdicts(self, prompts: Sequence[Prompt], prefill: Prefill) -> list[list[Verdict]]:
        """Segments that `prefill` doesn't cover go through the pipeline's own reader."""
        rows = ({layer: stream[row] for layer, stream in prefill.items()} for row in range(len(prompts)))
        return [
            [item.locate(self._scan(item, streams)) for item in prompt]
            for prompt, streams in zip(prompts, rows, strict=True)
        ]

    def _scan(self, item: PromptTurn, streams: dict[int, torch.Tensor]) -> Verdict:
        turn = item.turn
        if item.recurs and not self.pipeline.needs_history(turn.role):
            key = self._key_prefix + turn_key(turn, with_history=False)
            return self._cache.get_or_scan(key, partial(self.pipeline.scan_turn, turn))
        activations = [
            PrefillActivations(streams, at.columns, at.offsets, self._copies) if at and streams else None
            for at in item.alignments
        ]
        return self.pipeline.scan_turn(turn, activations)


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
