"""The detector's own two files in a bundle. They depend on the model alone, and outlast a refit of the other probes."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any

import msgspec
import numpy as np
import safetensors.numpy

from residual_guard.bundle import Bundle, Count, ModelFacts
from residual_guard.errors import GuardError
from residual_guard.hidden_tokens.channels import Channel, hyperplane, published_channels
from residual_guard.hidden_tokens.forecast import Forecaster
from residual_guard.hidden_tokens.inputs import Inputs
from residual_guard.hidden_tokens.learned import LearnedDecoder
from residual_guard.hidden_tokens.probe import Network, score_windows
from residual_guard.hidden_tokens.signs import read_signs
from residual_guard.reader.deep import DEPTH, Predictions
from residual_guard.settings import Settings, parse, read_yaml

FORMAT_VERSION = 2
MANIFEST_FILE = "hidden-tokens.yaml"

Index = Annotated[int, msgspec.Meta(ge=0)]


class DecoderFacts(Settings, frozen=True):
    layer: Index
    bits_per_token: Annotated[int, msgspec.Meta(ge=1, le=4)]
    accuracy: float  # on pairs kept out of fitting


class Manifest(Settings, frozen=True, kw_only=True):
    format_version: int = FORMAT_VERSION
    model: ModelFacts
    vocabulary: Count
    special: tuple[Index, ...]
    prefix: Annotated[tuple[Index, ...], msgspec.Meta(min_length=1, max_length=64)]
    layers: Annotated[tuple[Count, ...], msgspec.Meta(min_length=1)]
    networks: Count
    hyperplane_seeds: tuple[Index, ...]
    decoders: dict[str, DecoderFacts] = msgspec.field(default_factory=dict)
    weights_sha256: str
    training: dict[str, Any] = msgspec.field(default_factory=dict)


@dataclass(frozen=True)
class Trained:
    manifest: Manifest
    tensors: dict[str, np.ndarray]

    @classmethod
    def load(cls, bundle: Bundle) -> "Trained | None":
        """None if the bundle has no such files, or they were left by another model's bundle."""
        path = bundle.folder / MANIFEST_FILE
        if not path.exists():
            return None
        try:
            values = read_yaml(path)
            if isinstance(values, dict) and (version := values.get("format_version")) != FORMAT_VERSION:
                raise GuardError(f"Its format is {version!r}, and this release reads {FORMAT_VERSION}.")
            manifest = parse(values, Manifest, MANIFEST_FILE)
            if manifest.model.revision != bundle.manifest.model.revision:
                return None
            weights = (bundle.folder / weights_file(manifest.weights_sha256)).read_bytes()
            if hashlib.sha256(weights).hexdigest() != manifest.weights_sha256:
                raise GuardError("Its weights do not match their checksum.")
            trained = cls(manifest, safetensors.numpy.load(weights))
            trained._check(bundle.manifest.model)
        except (GuardError, OSError, safetensors.SafetensorError) as error:
            raise GuardError(
                f"The hidden-token detector in {bundle.folder} can't be used. {error} "
                f"Restore it from a good copy, or delete {MANIFEST_FILE} and run `residual-guard channels train`."
            ) from error
        return trained

    @cached_property
    def networks(self) -> list[Network]:
        return [
            Network(Forecaster(self._weights(f"forecaster{index}.")), self._weights(f"network{index}."))
            for index in range(self.manifest.networks)
        ]

    @cached_property
    def decoders(self) -> list[LearnedDecoder]:
        return [
            LearnedDecoder(name, facts.layer, facts.bits_per_token, **self._weights(f"decoder.{name}."))
            for name, facts in self.manifest.decoders.items()
        ]

    @cached_property
    def channels(self) -> tuple[Channel, ...]:
        facts = self.manifest
        sides = np.unpackbits(self.tensors["hyperplanes"], axis=1, count=facts.vocabulary)
        planes = (hyperplane(own, seed, facts.special) for own, seed in zip(sides, facts.hyperplane_seeds, strict=True))
        return (*published_channels(facts.vocabulary, facts.special), *planes)

    @property
    def layers(self) -> list[int]:
        """The blocks after which the probe or a decoder reads."""
        return sorted({*self.manifest.layers, *(facts.layer for facts in self.manifest.decoders.values())} - {0})

    def inputs(self, read: Predictions, matmul: Any = np.matmul) -> Inputs:
        facts, tensors = self.manifest, self.tensors
        compressed = [
            matmul(read.streams[layer] - tensors[f"centre.{layer}"], tensors[f"components.{layer}"])
            for layer in facts.layers
        ]
        return Inputs.of(read, read_signs(read, facts.vocabulary, facts.special), compressed, tensors["words"])

    def calibrated(self, log_odds: Any) -> Any:
        """From 0 to 1, such that about `1 - score` of honest texts reach a high score."""
        gain, offset = self.tensors["calibration"].tolist()
        return 1 / (1 + np.exp(-np.clip(gain * log_odds + offset, -700, None)))

    def _weights(self, prefix: str) -> dict[str, np.ndarray]:
        return {name.removeprefix(prefix): value for name, value in self.tensors.items() if name.startswith(prefix)}

    def _check(self, model: ModelFacts) -> None:
        """Runs everything once on blank input, which no missing or misshapen tensor survives."""
        facts, blank = self.manifest, np.zeros((25, model.width), np.float32)
        if max(self.layers) > model.blocks or max(facts.prefix + facts.special) >= facts.vocabulary:
            raise GuardError("It names a layer or a token that the model lacks.")
        if not all(np.isfinite(tensor).all() for tensor in self.tensors.values()):
            raise GuardError("Its weights are not all finite.")
        try:
            ids = np.full((24, DEPTH), self.tensors["words"].argmax())
            logs = np.full(ids.shape, -4, np.float32)
            read = Predictions(ids[:, 0], logs[:, 0], logs, ids, dict.fromkeys(facts.layers, blank))
            self.calibrated(score_windows(self.networks, self.inputs(read)).log_odds)
            planes = self.tensors["hyperplanes"].shape == (len(facts.hyperplane_seeds), -(-facts.vocabulary // 8))
            for decoder in self.decoders:
                decoder.decode(blank)
            if not planes:
                raise ValueError("the hyperplanes have the wrong size")
            if self.tensors["words"].shape != (facts.vocabulary,):
                raise ValueError("the word table has the wrong size")
        except (IndexError, KeyError, TypeError, ValueError) as error:
            raise GuardError(f"Its weights do not fit {MANIFEST_FILE}: {error}.") from error


def weights_file(sha256: str) -> Path:
    return Path(f"hidden-tokens-{sha256[:12].replace('/', '')}.safetensors")
