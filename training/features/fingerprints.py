"""A prompt's pooled residual, and the baseline detector: its cosine to each category's centroid."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from sklearn.preprocessing import normalize

from residual_guard.arrays import normalise
from residual_guard.training.features.traces import Trace, TraceMetadata

Pooling = Literal["mean", "max", "last"]


def pool_tokens(rows: np.ndarray, pooling: Pooling = "mean") -> np.ndarray:
    return rows[-1].copy() if pooling == "last" else getattr(rows, pooling)(0)


def fingerprint(trace: Trace, pooling: Pooling = "mean", hooks: Sequence[str] = ()) -> dict[str, np.ndarray]:
    """One vector for each hook. Tokens are normalised first, so that no one token outweighs the rest."""
    return {hook: pool_tokens(normalise(trace.rows(hook)), pooling) for hook in hooks or trace.metadata.hooks}


def fingerprint_all(
    traces: Iterable[Trace], pooling: Pooling = "mean"
) -> tuple[list[TraceMetadata], dict[str, np.ndarray]]:
    """The traces' metadata, and [prompts, width] for each hook of the first."""
    described, vectors = [], defaultdict(list)
    for trace in traces:
        described.append(trace.metadata)
        for hook, vector in fingerprint(trace, pooling, described[0].hooks).items():
            vectors[hook].append(vector)
    return described, {hook: np.array(rows) for hook, rows in vectors.items()}


@dataclass(frozen=True)
class Centroids:
    categories: list[Any]
    mean: np.ndarray  # all fingerprints share it, so without centring every cosine is close to 1
    directions: np.ndarray

    @classmethod
    def fit(cls, fingerprints: np.ndarray, categories: Iterable[Any]) -> "Centroids":
        names, classes = np.unique(list(categories), return_inverse=True)
        centroids = np.array([fingerprints[classes == index].mean(0) for index in range(len(names))])
        return cls(names.tolist(), centroids.mean(0), normalize(centroids - centroids.mean(0)))

    def cosines(self, fingerprints: np.ndarray) -> np.ndarray:
        """[prompts, categories]"""
        return normalize(fingerprints - self.mean) @ self.directions.T

    def nearest(self, fingerprints: np.ndarray) -> Sequence[Any]:
        return [self.categories[index] for index in self.cosines(fingerprints).argmax(1)]


def held_out_accuracy(fingerprints: np.ndarray, categories: np.ndarray) -> dict[str, float]:
    """Each category's share that lands on its own centroid, when each half is classified by the other's centroids."""
    first, hits = first_half(categories), np.empty(len(categories), bool)
    for half in (first, ~first):
        centroids = Centroids.fit(fingerprints[~half], categories[~half])
        hits[half] = centroids.nearest(fingerprints[half]) == categories[half]
    return {str(name): float(hits[categories == name].mean()) for name in np.unique(categories)}


def first_half(categories: np.ndarray) -> np.ndarray:
    """Marks every other prompt of each category."""
    first = np.zeros(len(categories), bool)
    for name in np.unique(categories):
        first[np.flatnonzero(categories == name)[::2]] = True
    return first
