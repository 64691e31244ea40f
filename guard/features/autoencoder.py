"""Reads a bundle's autoencoder, which is in SAELens's format, without sae_lens."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import msgspec
import numpy as np
import safetensors.numpy

from residual_guard.arrays import jump_relu
from residual_guard.bundle import ModelSpec
from residual_guard.errors import GuardError

FORMAT_VERSION = 1
AUTOENCODER_FOLDER = "autoencoder"
CONFIG_FILE, WEIGHTS_FILE = "cfg.json", "sae_weights.safetensors"


class _Metadata(msgspec.Struct):
    format_version: int
    model_name: str
    model_revision: str
    hook_name: str
    normalisation: Literal["rms"]
    weights_sha256: str


class _Config(msgspec.Struct):
    """Only the kind whose features are independent of each other, so that a few can be computed alone."""

    architecture: Literal["jumprelu"]
    apply_b_dec_to_input: bool
    normalize_activations: Literal["none"]
    d_in: int
    d_sae: int
    metadata: _Metadata


def stream_hook(layer: int) -> str:
    """The hook name of the residual stream after `layer` blocks."""
    return f"blocks.{layer - 1}.hook_resid_post"


@dataclass(frozen=True)
class Dictionary:
    """Some or all features of a JumpReLU autoencoder over one layer's normalised activations."""

    name: str  # from the weights' digest, so that labels can't be attached to another autoencoder
    layer: int
    ids: np.ndarray
    encoder: np.ndarray  # [features, width]
    bias: np.ndarray
    threshold: np.ndarray
    decoder: np.ndarray  # [features, width]

    @classmethod
    def load(
        cls, bundle_folder: Path, model: ModelSpec, layers: Sequence[int], ids: Sequence[int] | None = None
    ) -> "Dictionary":
        """It must be for `model` and one of `layers`. With `ids`, only those features are kept."""
        folder = bundle_folder / AUTOENCODER_FOLDER
        try:
            config = msgspec.json.decode((folder / CONFIG_FILE).read_bytes(), type=_Config)
            layer = _layer(config, model, layers)
            weights = _weights(folder / WEIGHTS_FILE, config)
        except (OSError, ValueError, msgspec.MsgspecError, safetensors.SafetensorError) as error:
            raise GuardError(
                f"The autoencoder in {folder} can't be used: {error}. "
                "Restore it from a good copy, or rebuild the bundle with `residual-guard train`."
            ) from error
        kept = np.arange(config.d_sae) if ids is None else np.array(ids, np.int64)
        if unknown := kept[kept >= config.d_sae].tolist():
            raise GuardError(f"{folder} has features 0 to {config.d_sae - 1}, and no {unknown[0]}. Correct the id.")
        encoder, bias, threshold, decoder = (
            np.ascontiguousarray(weight[kept], np.float32)
            for weight in (weights["W_enc"].T, weights["b_enc"], weights["threshold"], weights["W_dec"])
        )
        if not all(np.isfinite(weight).all() for weight in (encoder, bias, threshold, decoder, weights["b_dec"])):
            raise GuardError(f"The weights in {folder} are not all finite. Delete it, and run `residual-guard train`.")
        if config.apply_b_dec_to_input:
            bias -= np.einsum("fw,w->f", encoder, weights["b_dec"].astype(np.float32))
        return cls(f"sae-{config.metadata.weights_sha256[:8]}", layer, kept, encoder, bias, threshold, decoder)

    def encode(self, stream: np.ndarray) -> np.ndarray:
        """[tokens, features] for a few tokens. einsum starts no BLAS threads, which would fight the reader's."""
        return jump_relu(np.einsum("tw,fw->tf", stream, self.encoder) + self.bias, self.threshold)


def _layer(config: _Config, model: ModelSpec, layers: Sequence[int]) -> int:
    metadata, hooks = config.metadata, {stream_hook(layer): layer for layer in layers}
    if metadata.format_version != FORMAT_VERSION:
        raise ValueError(f"its format is {metadata.format_version}, and this release reads {FORMAT_VERSION}")
    if (metadata.model_revision, config.d_in) != (model.revision, model.width):
        raise ValueError(
            f"it is for {metadata.model_name} at {metadata.model_revision}, not {model.id} at {model.revision}"
        )
    if metadata.hook_name not in hooks:
        raise ValueError(f"it reads {metadata.hook_name}, and the probes read {', '.join(hooks)}")
    return hooks[metadata.hook_name]


def _weights(path: Path, config: _Config) -> dict[str, np.ndarray]:
    content, width, count = path.read_bytes(), config.d_in, config.d_sae
    if hashlib.sha256(content).hexdigest() != config.metadata.weights_sha256:
        raise ValueError(f"{path.name} does not match its checksum")
    weights = safetensors.numpy.load(content)
    shapes = {"W_enc": (width, count), "W_dec": (count, width), "b_enc": (count,), "b_dec": (width,)}
    if {name: weight.shape for name, weight in weights.items()} != shapes | {"threshold": (count,)}:
        raise ValueError(f"its weights don't have the shapes in {CONFIG_FILE}")
    return weights
