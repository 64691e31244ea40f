"""The detector's manifest and weights in a bundle. They depend only on the model, so other retraining keeps them."""

from dataclasses import dataclass
from functools import cached_property
from itertools import repeat
from typing import Annotated, Any

import msgspec
import numpy as np

from residual_guard.bundle import Bundle, Count, ModelSpec, Part, with_prefix
from residual_guard.detectors.hidden_tokens.channels import Channel, LearnedDecoder, hyperplane, published_channels
from residual_guard.detectors.hidden_tokens.classifier import ClassifierInputs, WindowClassifier, score_windows
from residual_guard.detectors.hidden_tokens.predictor import StrategyPredictor
from residual_guard.detectors.hidden_tokens.prompting import ChatFormat
from residual_guard.errors import GuardError
from residual_guard.readers.predictions import DEPTH, Predictions
from residual_guard.settings import Settings

FORMAT_VERSION = 2

Index = Annotated[int, msgspec.Meta(ge=0)]


class DecoderMetadata(Settings, frozen=True):
    layer: Index
    bits_per_token: Annotated[int, msgspec.Meta(ge=1, le=4)]
    accuracy: float  # on held-out pairs


class DetectorManifest(Settings, frozen=True, kw_only=True):
    format_version: int = FORMAT_VERSION
    model: ModelSpec
    vocabulary: Count
    special: tuple[Index, ...]
    prefix: Annotated[tuple[Index, ...], msgspec.Meta(min_length=1, max_length=64)]
    chat: ChatFormat | None = None  # without it, a reply is only read alone
    layers: Annotated[tuple[Count, ...], msgspec.Meta(min_length=1)]
    networks: Count
    hyperplane_seeds: tuple[Index, ...]
    decoders: dict[str, DecoderMetadata] = msgspec.field(default_factory=dict)
    weights_sha256: str
    training: dict[str, Any] = msgspec.field(default_factory=dict)


PART = Part(
    "hidden-tokens.yaml",
    "hidden-tokens",
    DetectorManifest,
    (FORMAT_VERSION,),
    "The hidden-token detector",
    "delete hidden-tokens.yaml and run `residual-guard channels train`",
)


@dataclass(frozen=True)
class DetectorWeights:
    manifest: DetectorManifest
    tensors: dict[str, np.ndarray]

    @classmethod
    def load(cls, bundle: Bundle) -> "DetectorWeights | None":
        """None if the bundle has no such files, or they were left by another model's bundle."""
        if (content := bundle.files.get(PART.manifest_file)) is None:
            return None
        with PART.explaining(bundle.folder):
            manifest = PART.parse(content)
            if manifest.model.revision != bundle.manifest.model.revision:
                return None
            weights = cls(manifest, PART.read_weights(bundle.folder, manifest.weights_sha256))
            weights._check(bundle.manifest.model)
        return weights

    def save(self, bundle: Bundle) -> "DetectorWeights":
        return DetectorWeights(PART.save(bundle.folder, self.manifest, self.tensors), self.tensors)

    # Stored tensors keep the names that format 2 gave them: "forecaster" is the predictor, "network" the classifier.
    @cached_property
    def classifiers(self) -> list[WindowClassifier]:
        def classifier(index: int) -> WindowClassifier:
            predictor = StrategyPredictor(with_prefix(self.tensors, f"forecaster{index}."))
            return WindowClassifier(predictor, with_prefix(self.tensors, f"network{index}."))

        return [classifier(index) for index in range(self.manifest.networks)]

    @cached_property
    def decoders(self) -> list[LearnedDecoder]:
        return [
            LearnedDecoder(name, config.layer, config.bits_per_token, **with_prefix(self.tensors, f"decoder.{name}."))
            for name, config in self.manifest.decoders.items()
        ]

    @cached_property
    def channels(self) -> tuple[Channel, ...]:
        manifest = self.manifest
        sides = np.unpackbits(self.tensors["hyperplanes"], axis=1, count=manifest.vocabulary)
        planes = map(hyperplane, sides, manifest.hyperplane_seeds, repeat(manifest.special))
        return (*published_channels(manifest.vocabulary, manifest.special), *planes)

    @property
    def layers(self) -> list[int]:
        """The blocks whose output the classifier or a learned decoder reads."""
        return sorted({*self.manifest.layers, *(metadata.layer for metadata in self.manifest.decoders.values())} - {0})

    def inputs(self, predictions: Predictions, matmul: Any = np.matmul) -> ClassifierInputs:
        tensors = self.tensors
        compressed = [
            matmul(predictions.streams[layer] - tensors[f"centre.{layer}"], tensors[f"components.{layer}"])
            for layer in self.manifest.layers
        ]
        return ClassifierInputs.of(predictions, compressed, tensors["words"], self.manifest.special)

    def calibrated(self, log_odds: Any) -> Any:
        """From 0 to 1, such that about `1 - score` of honest texts reach a high score."""
        gain, offset = self.tensors["calibration"].tolist()
        return 1 / (1 + np.exp(-np.clip(gain * log_odds + offset, -700, None)))

    def _check(self, model: ModelSpec) -> None:
        """Runs everything once on blank input, to catch a missing or misshapen tensor at load time."""
        manifest, blank = self.manifest, np.zeros((25, model.width), np.float32)
        ids_named = sum(
            msgspec.structs.astuple(manifest.chat) if manifest.chat else (), manifest.prefix + manifest.special
        )
        if max(self.layers) > model.blocks or max(ids_named) >= manifest.vocabulary:
            raise GuardError("It names a layer or a token that the model lacks.")
        try:
            ids = np.full((24, DEPTH), self.tensors["words"].argmax())
            log_probs = np.full(ids.shape, -4, np.float32)
            predictions = Predictions(ids[:, 0], log_probs[:, 0], log_probs, ids, dict.fromkeys(manifest.layers, blank))
            self.calibrated(score_windows(self.classifiers, self.inputs(predictions)).log_odds)
            for decoder in self.decoders:
                decoder.decode(blank)
            if self.tensors["hyperplanes"].shape != (len(manifest.hyperplane_seeds), -(-manifest.vocabulary // 8)):
                raise ValueError("the hyperplanes have the wrong size")
            if self.tensors["words"].shape != (manifest.vocabulary,):
                raise ValueError("the word table has the wrong size")
        except (IndexError, KeyError, TypeError, ValueError) as error:
            raise GuardError(f"Its weights do not fit {PART.manifest_file}: {error}.") from error
