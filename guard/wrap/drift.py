"""Checks that a model is the one that a bundle was trained on, or still close to it."""

import shlex
from collections.abc import Mapping
from typing import Any

import numpy as np
import torch

from residual_guard.arrays import Array, normalise
from residual_guard.bundle import Bundle
from residual_guard.errors import GuardError
from residual_guard.readers.torch_hooks import find_blocks, read_streams

MAX_DRIFT = 0.25  # docs/wrap.md has the measurements behind it


def stream_drift(streams: Mapping[int, Array], bundle: Bundle) -> float:
    """How far activations lie from the bundle's, as a share of how much those vary between tokens.

    `streams` holds each of the bundle's layers' [tokens, width] for its canary's ids, on the CPU and in float32.
    """
    drifts = []
    for layer in bundle.manifest.layers:
        # The first position is an attention sink, and all tokens share a large mean. Both would hide a change.
        seen, expected = normalise(np.asarray(streams[layer])[1:]), bundle.tensors[f"canary.{layer}"][1:]
        expected = expected.astype(np.float32)
        drifts.append(np.sqrt(np.square(seen - expected).sum() / np.square(expected - expected.mean(0)).sum()))
    return float(np.max(drifts))


def canary_drift(model: Any, bundle: Bundle) -> float:
    ids = torch.tensor([bundle.manifest.canary.ids], device=model.device)
    streams = read_streams(model, bundle.manifest.layers, input_ids=ids, use_cache=False)
    return stream_drift({layer: stream[0].cpu() for layer, stream in streams.items()}, bundle)


def shape_mismatch(config: Any, bundle: Bundle) -> str | None:
    """How a model's transformers configuration differs from that of the bundle's model, if it does."""
    spec, config = bundle.manifest.model, config.get_text_config()
    for name, trained, actual in (
        ("architecture", spec.architecture, config.model_type),
        ("width", spec.width, config.hidden_size),
        ("number of blocks", spec.blocks, config.num_hidden_layers),
    ):
        if trained != actual:
            return f"this model's {name} is {actual}, not {trained}"
    return None


def check_runs_hooks(model: Any) -> None:
    if model._compiled_call_impl is not None or hasattr(model.forward, "_torchdynamo_orig_callable"):
        raise GuardError(
            "The model's forward pass is under torch.compile, which skips the guard's hooks. "
            "Use it uncompiled, or wrap it with separate_reader=True."
        )


class DriftCheck:
    """Runs the canary again whenever the model's adapters, precision or weights are seen to have changed."""

    def __init__(self, model: Any, bundle: Bundle, max_drift: float) -> None:
        self._model, self._bundle, self._max_drift = model, bundle, max_drift
        self._check_shape()
        self.blocks = list(find_blocks(model))
        self._sentinel = max(self.blocks[bundle.manifest.layers[0] - 1].parameters(), key=torch.numel)
        self._adapter_names: tuple[str, ...] = ()
        self._adapted: list[Any] = []
        self._passed: object = None
        self.drift = 0.0

    def has_changed(self) -> bool:
        return self._state() != self._passed

    def check(self) -> None:
        self._passed, state = None, self._state()
        self.drift = canary_drift(self._model, self._bundle)
        if not self.drift <= self._max_drift:  # so that NaN fails too
            raise self._mismatch(
                f"this model's activations have drifted {self.drift:.2f} from its canary, past the limit of "
                f"{self._max_drift}. It is another model or revision, or a fine-tune or adapter has changed too much "
                "(merge an adapter and save the model before training)"
            )
        self._passed = state

    def _state(self) -> object:
        adapters = vars(self._model).get("peft_config") or {}
        if tuple(adapters) != self._adapter_names:
            if any(getattr(config, "alora_invocation_tokens", None) for config in adapters.values()):
                raise GuardError("The canary can't switch on an activated LoRA. Wrap it with separate_reader=True.")
            self._adapted = [module for module in self._model.modules() if hasattr(module, "merged_adapters")]
            self._adapter_names = tuple(adapters)
        layers = [
            (*layer.active_adapters, layer.disable_adapters, layer.merged, *getattr(layer, "scaling", {}).values())
            for layer in self._adapted
        ]
        weights = [self._sentinel, *(self._adapted[0].parameters() if self._adapted else ())]
        return layers, [(weight.data_ptr(), weight.is_inference() or weight._version) for weight in weights]

    def _check_shape(self) -> None:
        if problem := shape_mismatch(self._model.config, self._bundle):
            raise self._mismatch(problem)
        # Newer releases of transformers don't record the commit, and then the canary alone decides.
        spec, commit = self._bundle.manifest.model, getattr(self._model.config, "_commit_hash", None)
        if commit and self._model.name_or_path == spec.id and commit != spec.revision:
            raise self._mismatch(f"this model's revision is {commit}", f" --revision {commit}")

    def _mismatch(self, problem: str, train_options: str = "") -> GuardError:
        manifest, name = self._bundle.manifest, shlex.quote(self._model.name_or_path or "MODEL")
        return GuardError(
            f"The bundle {manifest.name} is for {manifest.model.id} at revision {manifest.model.revision}, and "
            f"{problem}. Make a bundle for it with `residual-guard train --model {name}{train_options} --output "
            "FOLDER`, or wrap it with separate_reader=True."
        )
