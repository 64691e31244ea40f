"""Reads the residual stream of a transformers model through forward hooks. Needs torch."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from threading import get_ident
from typing import Any

import numpy as np
import torch

from residual_guard.bundle import Framing
from residual_guard.errors import GuardError
from residual_guard.readers import Visit
from residual_guard.readers.tokenizer import PlainTokenizer
from residual_guard.roles import ProbeRole


class CallHooks:
    """They fire only in the thread that made them, and are on the model only while they are needed.

    Even an idle hook slows its module, and would do so at every step of every caller.
    """

    def __init__(self) -> None:
        self._thread = get_ident()
        self._handles: list[torch.utils.hooks.RemovableHandle] = []

    def add(self, module: torch.nn.Module, take_output: Callable[[Any], None]) -> None:
        def hook(_module: torch.nn.Module, _args: Any, output: Any) -> None:
            if get_ident() == self._thread:
                take_output(output)

        self._handles.append(module.register_forward_hook(hook))

    def remove(self) -> None:
        while self._handles:
            self._handles.pop().remove()


class _DeepEnough(Exception):
    """Ends a forward pass after the last block that is read."""


def find_blocks(model: Any) -> torch.nn.ModuleList:
    count = model.config.get_text_config().num_hidden_layers
    found = [m for m in model.get_decoder().modules() if isinstance(m, torch.nn.ModuleList) and len(m) == count]
    if len(found) != 1:
        raise GuardError(f"Can't tell which modules of {type(model).__name__} are its blocks. Use a causal decoder.")
    return found[0]


def block_output(output: Any) -> torch.Tensor:
    return output[0] if isinstance(output, tuple) else output


@torch.inference_mode()
def read_streams(model: Any, layers: Sequence[int], **inputs: Any) -> dict[int, torch.Tensor]:
    """Run `model` as far as the deepest of `layers`, and return each one's [rows, tokens, width] in float32."""
    streams: dict[int, torch.Tensor] = {}

    def keep(layer: int, output: Any) -> None:
        streams[layer] = block_output(output).float()
        if streams[layer].ndim != 3:
            raise GuardError(f"{type(model).__name__} keeps several residual streams, and a probe reads only one.")
        if layer == max(layers):
            raise _DeepEnough

    blocks, hooks = find_blocks(model), CallHooks()
    try:
        for layer in layers:
            hooks.add(blocks[layer - 1], partial(keep, layer))
        with suppress(_DeepEnough):
            model(**inputs)
    finally:
        hooks.remove()
    if len(streams) != len(layers):
        raise GuardError("The model's blocks did not run their hooks. Use the model without torch.compile.")
    return streams


class TorchReader:
    """Reads as the int8 reader does, on any causal model and at the model's own precision."""

    def __init__(self, model: Any, tokenizer: Any, framing: Framing, layers: Sequence[int]) -> None:
        self._model, self._framing, self._layers = model, framing, layers
        self.tokenizer = PlainTokenizer(tokenizer.backend_tokenizer.to_str())

    def read(self, ids: np.ndarray, role: ProbeRole, visit: Visit) -> None:
        prefix, wanted = self._framing.prefix[role], len(ids)
        framed = torch.tensor([[*prefix, *ids.tolist()]], device=self._model.device)
        for layer, stream in read_streams(self._model, self._layers, input_ids=framed, use_cache=False).items():
            wanted = wanted and visit(layer, stream[0, len(prefix) :][:wanted].cpu().numpy())

    def matmul(self, left: np.ndarray, right: np.ndarray) -> np.ndarray:
        return (torch.tensor(left) @ torch.tensor(right)).numpy()
