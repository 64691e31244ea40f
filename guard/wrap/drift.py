"""Checks that a model is the one that a bundle was trained on, or still close to it."""

import shlex
from typing import Any

import torch

from residual_guard.arrays import normalise
from residual_guard.bundle import Bundle
from residual_guard.errors import GuardError
from residual_guard.readers.torch_hooks import find_blocks, read_streams

MAX_DRIFT = 0.25  # docs/wrap.md has the measurements behind it


def canary_drift(model: Any, bundle: Bundle) -> float:
    """How far the model's activations lie from the bundle's, as a share of how much those vary between tokens."""
    manifest = bundle.manifest
    ids = torch.tensor([manifest.canary.ids], device=model.device)
    drifts = []
    for layer, stream in read_streams(model, manifest.layers, input_ids=ids, use_cache=False).items():
        # The first position is an attention sink, and all tokens share a large mean. Both would hide a change.
        seen = normalise(stream[0, 1:]).cpu()
        expected = torch.tensor(bundle.tensors[f"canary.{layer}"][1:], dtype=torch.float32)
        drifts.append((seen - expected).norm() / (expected - expected.mean(0)).norm())
    return float(torch.stack(drifts).max())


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
        spec, config = self._bundle.manifest.model, self._model.config.get_text_config()
        for name, trained, actual in (
            ("architecture", spec.architecture, config.model_type),
            ("width", spec.width, config.hidden_size),
            ("number of blocks", spec.blocks, config.num_hidden_layers),
        ):
            if trained != actual:
                raise self._mismatch(f"this model's {name} is {actual}, not {trained}")
        # Newer releases of transformers don't record the commit, and then the canary alone decides.
        commit = getattr(self._model.config, "_commit_hash", None)
        if commit and self._model.name_or_path == spec.id and commit != spec.revision:
            raise self._mismatch(f"this model's revision is {commit}", f" --revision {commit}")

    def _mismatch(self, problem: str, train_options: str = "") -> GuardError:
        manifest, name = self._bundle.manifest, shlex.quote(self._model.name_or_path or "MODEL")
        return GuardError(
            f"The bundle {manifest.name} is for {manifest.model.id} at revision {manifest.model.revision}, and "
            f"{problem}. Make a bundle for it with `residual-guard train --model {name}{train_options} --output "
            "FOLDER`, or wrap it with separate_reader=True."
        )
