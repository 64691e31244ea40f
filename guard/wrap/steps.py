"""Measures each generated token, on the model's device, for the detectors that need more than its text."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import torch

from residual_guard.detectors.output import OutputDetector
from residual_guard.errors import GuardError
from residual_guard.readers.torch_hooks import CallHooks, block_output, find_blocks, read_streams


class StepTap:
    """A step's pass gives the logits for the new token, and the activations of the token before it."""

    def __init__(self, model: Any, detectors: Sequence[OutputDetector]) -> None:
        self._model, self._detectors = model, detectors
        self._layers = sorted({layer for detector in detectors for layer in detector.layers})
        self._hooks = CallHooks()
        self._steps = self._passes = 0
        self._logits: torch.Tensor | None = None
        self._earlier_logits: torch.Tensor | None = None
        self._streams: dict[int, torch.Tensor] = {}
        self._measured: list[list[torch.Tensor]] = [[] for _ in detectors]

    def attach(self) -> None:
        self._hooks.add(self._model, self._take_logits)
        for layer in self._layers:
            self._hooks.add(find_blocks(self._model)[layer - 1], partial(self._take_stream, layer))

    def detach(self) -> None:
        self._hooks.remove()

    def step(self, ids: torch.Tensor) -> None:
        """`ids` end with the token that was just drawn."""
        in_step = self._passes == 1 or (self._passes > 1 and not self._steps)  # a prefill may come in chunks
        if not in_step or len(self._streams) != len(self._layers):
            raise GuardError(
                f"The guard saw {self._passes} whole passes of the model in one step, so it can't tell which made "
                "the token. Use the model uncompiled, with no logits processor that runs it again."
            )
        if self._steps:
            self._measure(ids[:, -2], self._earlier_logits, self._streams, with_activations=True)
        self._measure(ids[:, -1], self._logits, {}, with_activations=False)
        self._steps, self._passes, self._streams, self._earlier_logits = self._steps + 1, 0, {}, self._logits

    def finish(self, ids: torch.Tensor, prompt_mask: torch.Tensor | None) -> None:
        """The last token never gets a pass of its own. This one leaves the cache alone, which the caller may keep."""
        self.detach()
        if not self._layers:
            return
        ids = ids.to(self._model.device)
        inputs = {"input_ids": ids, "use_cache": False}
        if prompt_mask is not None and 0 in prompt_mask:
            mask = torch.ones_like(ids)
            mask[:, : prompt_mask.shape[1]] = prompt_mask.repeat_interleave(len(ids) // len(prompt_mask), 0)
            inputs |= {"attention_mask": mask, "position_ids": (mask.cumsum(1) - 1).clamp(min=0)}
        streams = {layer: stream[:, -1] for layer, stream in read_streams(self._model, self._layers, **inputs).items()}
        self._measure(ids[:, -1], self._earlier_logits, streams, with_activations=True)

    def fetch(self, tokens: torch.Tensor) -> tuple[list[list[int]], list[list[list[list[float]]]]]:
        """`tokens`, and each detector's new [rows, steps, k] measures, in a single transfer from the device."""
        nothing = tokens.new_empty((len(tokens), 0, 0))
        tensors = [tokens, *(torch.stack(steps, 1) if steps else nothing for steps in self._measured)]
        self._measured = [[] for _ in self._detectors]
        # float32 holds ids up to 16 million exactly.
        flat = torch.cat([tensor.to(tokens.device, torch.float32).flatten() for tensor in tensors]).cpu()
        if flat.isnan().any():
            raise GuardError("An output detector measured NaN, so the output was not judged. Check the model's dtype.")
        parts = [part.view(t.shape) for part, t in zip(flat.split([t.numel() for t in tensors]), tensors, strict=True)]
        return parts[0].long().tolist(), [part.tolist() for part in parts[1:]]

    def _measure(
        self,
        tokens: torch.Tensor,
        logits: torch.Tensor | None,
        streams: dict[int, torch.Tensor],
        with_activations: bool,
    ) -> None:
        for detector, measured in zip(self._detectors, self._measured, strict=True):
            if bool(detector.layers) == with_activations:
                given_logits = logits.to(tokens.device) if logits is not None and detector.needs_logits else None
                given_streams = {layer: streams[layer].to(tokens.device) for layer in detector.layers}
                measured.append(detector.measure(tokens, given_logits, given_streams))

    def _take_logits(self, output: Any) -> None:
        # From the model and not its head, since some models scale or cap what the head gives.
        self._logits = output.logits[:, -1].to(torch.float32, copy=True)
        self._passes += 1

    def _take_stream(self, layer: int, output: Any) -> None:
        self._streams[layer] = block_output(output)[:, -1].to(torch.float32, copy=True)
