"""How much a window's score falls when one feature is taken out of its tokens' activations."""

from functools import cached_property

import numpy as np

from residual_guard.errors import GuardError
from residual_guard.features.dictionary import Dictionary
from residual_guard.probe import EVIDENCE, Probe, rectify
from residual_guard.scoring import Streams


class Attribution:
    """Removes each feature in earnest, since a gradient says little where the probe's units switch off."""

    def __init__(self, dictionary: Dictionary, probe: Probe) -> None:
        self.dictionary, self.probe = dictionary, probe
        self.reads_features = "feature_ids" in probe.weights
        self._input = probe.weights["input"][list(probe.layers).index(dictionary.layer)]
        if self.reads_features:
            # The unit of the probe that each of the dictionary's features is, if any.
            self._rows, self._units = (dictionary.ids[:, None] == probe.weights["feature_ids"]).nonzero()
            if not np.allclose(dictionary.encoder[self._rows], self._input.T[self._units]):
                raise GuardError(
                    "The bundle's features head was fitted on another autoencoder. Run `residual-guard train` again."
                )

    def contributions(self, streams: Streams, activations: np.ndarray) -> np.ndarray:
        """Log-odds for each feature, from one window's `streams` and the dictionary's `activations` on them."""
        tokens, features = activations.nonzero()
        evidence = self.probe.token_scores(streams, _small_matmul)[tokens, EVIDENCE]
        without = evidence - self._lost(streams, tokens, features, activations[tokens, features])
        falls = np.bincount(features, rectify(evidence) - rectify(without), activations.shape[1])
        return falls * self.probe.weights["gain"] / self.probe.pooling

    def _lost(self, streams: Streams, tokens: np.ndarray, features: np.ndarray, amounts: np.ndarray) -> np.ndarray:
        """The evidence that each of `tokens` loses with that amount of that feature."""
        weights = self.probe.weights
        if self.reads_features:
            slopes = np.zeros(len(self.dictionary.ids), np.float32)
            slopes[self._rows] = weights["output"][self._units, EVIDENCE]
            return amounts * slopes[features]
        shifts = amounts[:, None] * self._shifts[features]
        if "output" not in weights:
            return shifts[:, EVIDENCE]
        inputs = zip(self.probe.layers, weights["input"], strict=True)
        units = sum((_small_matmul(streams[layer], matrix) for layer, matrix in inputs), weights["input_bias"])[tokens]
        return ((units.clip(min=0) - (units - shifts).clip(min=0)) * weights["output"][:, EVIDENCE]).sum(1)

    @cached_property
    def _shifts(self) -> np.ndarray:
        """[features, units]: what one unit of each feature adds to the probe's first layer."""
        return _small_matmul(self.dictionary.decoder, self._input)


def _small_matmul(left: np.ndarray, right: np.ndarray) -> np.ndarray:
    return np.einsum("ij,jk->ik", left, right)  # no BLAS threads, as in `Dictionary.encode`
