"""Turns prompts into sparse feature vectors."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import sparse

from residual_guard.training.features.autoencoder import Autoencoder, in_batches
from residual_guard.training.features.fingerprints import Pooling, pool_tokens
from residual_guard.training.features.prompts import LabelledPrompt
from residual_guard.training.features.traces import Trace

_BATCH_TOKENS = 1024
BACKGROUND_SHARE = 0.5


class EncoderInput(NamedTuple):
    """A prompt with its activations, prepared for one autoencoder."""

    prompt: LabelledPrompt
    offsets: np.ndarray
    inputs: np.ndarray


@dataclass(frozen=True)
class Decomposition:
    prompt: LabelledPrompt
    offsets: np.ndarray  # [tokens, 2], in the prompt's text
    tokens: sparse.csr_array  # [tokens, features]
    vector: sparse.csr_array  # [1, features], pooled over the tokens
    residual: np.ndarray  # the autoencoder's inputs, pooled in the same way

    @property
    def n_active(self) -> int:
        return self.vector.nnz

    def top_features(self, k: int = 10, without: Iterable[int] = ()) -> list[tuple[int, float]]:
        """Each feature's id and pooled activation, strongest first."""
        kept = ~np.isin(self.vector.indices, list(without))
        features, values = self.vector.indices[kept], self.vector.data[kept]
        return [(int(features[index]), float(values[index])) for index in np.argsort(-values, kind="stable")[:k]]


def decompose(trace: Trace, autoencoder: Autoencoder, pooling: Pooling = "mean") -> Decomposition:
    return Corpus.of_traces([trace], autoencoder, pooling).items[0]


@dataclass(frozen=True, eq=False)
class Corpus:
    """Many prompts' decompositions by one autoencoder."""

    autoencoder: Autoencoder
    items: Sequence[Decomposition]

    @classmethod
    def of_traces(cls, traces: Iterable[Trace], autoencoder: Autoencoder, pooling: Pooling = "mean") -> "Corpus":
        def activated(trace: Trace) -> EncoderInput:
            prompt = LabelledPrompt(trace.metadata.prompt, trace.metadata.labels)
            return EncoderInput(prompt, np.array(trace.metadata.offsets), autoencoder.inputs(trace))

        return cls.of(map(activated, traces), autoencoder, pooling)

    @classmethod
    def of(cls, prompts: Iterable[EncoderInput], autoencoder: Autoencoder, pooling: Pooling = "mean") -> "Corpus":
        items: list[Decomposition] = []
        for batch in in_batches(prompts, _BATCH_TOKENS, lambda item: len(item.inputs)):
            joined, start = np.concatenate([item.inputs for item in batch]), 0
            if not items:
                autoencoder.check_fit(joined)
            activations = autoencoder.encode(joined)
            for prompt, offsets, inputs in batch:
                tokens = activations[start : start + len(inputs)]
                start += len(inputs)
                vector, residual = _pooled(tokens, pooling), pool_tokens(inputs, pooling)
                items.append(Decomposition(prompt, offsets, tokens, vector, residual))
        return cls(autoencoder, items)

    @cached_property
    def vectors(self) -> sparse.csr_array:
        """[prompts, features]"""
        return sparse.vstack([item.vector for item in self.items], format="csr")

    def pooled(self, pooling: Pooling) -> sparse.csr_array:
        """`vectors` under another pooling."""
        return sparse.vstack([_pooled(item.tokens, pooling) for item in self.items], format="csr")

    @cached_property
    def _peaks(self) -> sparse.csc_array:
        return self.pooled("max").tocsc()

    def peaks(self, feature: int) -> np.ndarray:
        """The feature's highest activation in each prompt."""
        self.autoencoder.check_feature(feature)
        return self._peaks[:, [feature]].toarray()[:, 0]

    def labels(self, name: str) -> np.ndarray:
        """In lower case, since tables are seldom consistent about it."""
        return np.array([item.prompt.labels.get(name, "").lower() for item in self.items])

    def mean(self, chosen: np.ndarray) -> np.ndarray:
        """Each feature's pooled activation, averaged over the `chosen` prompts."""
        return self.vectors[chosen].mean(0)

    def background(self, share: float = BACKGROUND_SHARE) -> list[int]:
        """The features that fire in at least `share` of the prompts of every category."""
        categories, firing = self.labels("category"), self.vectors != 0
        least = np.min([firing[categories == name].mean(0) for name in np.unique(categories)], axis=0)
        return np.flatnonzero(least >= share - 1e-6).tolist()


def _pooled(tokens: sparse.csr_array, pooling: Pooling) -> sparse.csr_array:
    features, columns = np.unique(tokens.indices, return_inverse=True)
    active = sparse.csr_array((tokens.data, columns, tokens.indptr), (tokens.shape[0], len(features))).toarray()
    values = pool_tokens(active, pooling)
    [kept] = values.nonzero()
    return sparse.csr_array((values[kept], features[kept], [0, len(kept)]), (1, tokens.shape[1]))
