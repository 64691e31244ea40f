"""How much a window's score falls when one feature is taken out of its tokens' activations."""

import operator
from functools import cached_property

import numpy as np

from residual_guard.arrays import MatMul
from residual_guard.detectors.injection.probe import EVIDENCE, Probe, rectify
from residual_guard.errors import GuardError
from residual_guard.features.autoencoder import Dictionary
from residual_guard.readers.activations import Streams

_MOST_RESCORED = 16


class Attribution:
    """Removes each feature in earnest, since a gradient says little where the probe's units switch off."""

    def __init__(self, dictionary: Dictionary, probe: Probe) -> None:
        self.dictionary, self.probe = dictionary, probe
        self.reads_features = "feature_ids" in probe.weights
        self._input = probe.weights["input"][list(probe.layers).index(dictionary.layer)]
        if self.reads_features:
            rows, units = (dictionary.ids[:, None] == probe.weights["feature_ids"]).nonzero()
            self._slopes = np.zeros(len(dictionary.ids), np.float32)  # 0 for a feature that the probe doesn't read
            self._slopes[rows] = probe.weights["output"][units, EVIDENCE]
            if not np.allclose(dictionary.encoder[rows], self._input.T[units]):
                raise GuardError(
                    "The bundle's features head was fitted on another autoencoder. Run `residual-guard train` again."
                )

    @property
    def tokens(self) -> int:
        """How many tokens, up to a window's last, `contributions` takes."""
        return max(self.probe.pooling, self.probe.context)

    def contributions(self, streams: Streams, activations: np.ndarray, matmul: MatMul = operator.matmul) -> np.ndarray:
        """Log-odds for each feature, from one window's `streams` and the dictionary's `activations` on them."""
        if self.probe.context:
            return self._rescored(streams, activations, matmul)
        probe, (tokens, features) = self.probe, activations.nonzero()
        units, amounts = probe.units(streams, _small_matmul), activations[tokens, features]
        evidence = probe.read_units(units, _small_matmul)[tokens, EVIDENCE]
        if self.reads_features:
            without = evidence - amounts * self._slopes[features]
        else:
            shifted = units[tokens] - amounts[:, None] * self._shifts[features]
            without = probe.read_units(shifted, _small_matmul)[:, EVIDENCE]
        falls = np.bincount(features, rectify(evidence) - rectify(without), activations.shape[1])
        return falls * probe.weights["gain"] / probe.pooling

    def _rescored(self, streams: Streams, activations: np.ndarray, matmul: MatMul) -> np.ndarray:
        """Where tokens affect each other, each removal takes a run of the probe. So only the strongest are tried."""
        probe, totals = self.probe, activations[-self.probe.pooling :].sum(0)
        tried = np.argsort(-totals, kind="stable")[: min(_MOST_RESCORED, np.count_nonzero(totals))]
        units = probe.units(streams, matmul)[None]
        without = units - activations.T[tried, :, None] * self._shifts[tried, None]
        scores = probe.window_scores(probe.read_units(np.concatenate([units, without]), matmul)[..., EVIDENCE])[:, -1]
        return np.bincount(tried, scores[0] - scores[1:], activations.shape[1])

    @cached_property
    def _shifts(self) -> np.ndarray:
        """[features, units]: what one unit of each feature adds to the probe's first layer."""
        return _small_matmul(self.dictionary.decoder, self._input)


def _small_matmul(left: np.ndarray, right: np.ndarray) -> np.ndarray:
    return np.einsum("ij,jk->ik", left, right)  # no BLAS threads, as in `Dictionary.encode`
