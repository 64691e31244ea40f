"""How well categories cluster, for pooled residuals and for pooled features under the same preprocessing."""

from dataclasses import dataclass
from typing import IO, Literal

import numpy as np
from matplotlib.figure import Figure
from sklearn.decomposition import PCA
from sklearn.metrics import silhouette_samples
from sklearn.preprocessing import normalize

from residual_guard.errors import GuardError
from residual_guard.training.features.decomposition import Corpus
from residual_guard.training.features.fingerprints import first_half
from residual_guard.training.features.prompts import at_most

Preprocessing = Literal["none", "centred", "pca", "selected", "centroids"]

_MAX_PER_CATEGORY = 400
_MIN_PER_CATEGORY = 4
_COMPONENTS = 10
_SELECTED_PER_CATEGORY = 10


@dataclass(frozen=True)
class Clustering:
    silhouettes: dict[str, float]  # by cosine distance, for each category
    points: np.ndarray  # [prompts, 2]: the first two principal components
    categories: np.ndarray

    @property
    def silhouette(self) -> float:
        """Each category counts once, whatever its size."""
        return float(np.mean(list(self.silhouettes.values())))


def check_categories(labels: np.ndarray, by: str, wanted: tuple[str, ...] = ()) -> None:
    counts = {name: int((labels == name).sum()) for name in sorted({*labels.tolist(), *wanted})}
    if len(counts) < 2 or min(counts.values()) < _MIN_PER_CATEGORY:
        raise GuardError(
            f"This needs two or more values of the label {by!r}, with {_MIN_PER_CATEGORY} prompts of each, and the "
            f"traces have {counts or 'none'!s:.400}. Trace a table with that column, or choose other values."
        )


def compare_clusters(
    corpus: Corpus, by: str = "category", only: tuple[str, ...] = (), preprocessing: Preprocessing = "centred"
) -> dict[str, Clustering]:
    labels = corpus.labels(by)
    rows = np.flatnonzero(np.isin(labels, only) if only else labels != "")
    check_categories(labels[rows], by, only)
    rows = np.array(at_most(rows.tolist(), _MAX_PER_CATEGORY, labels.item))
    features = corpus.vectors[rows]
    sides = {
        "residuals": np.array([corpus.items[row].residual for row in rows.tolist()]),
        "features": features[:, np.unique(features.indices)].toarray(),
    }
    return {side: cluster(vectors, labels[rows], preprocessing) for side, vectors in sides.items()}


def cluster(vectors: np.ndarray, categories: np.ndarray, preprocessing: Preprocessing) -> Clustering:
    if vectors.shape[1] < 2:
        raise GuardError("Fewer than two features fire on these prompts. Use another autoencoder, or other prompts.")
    if preprocessing in ("selected", "centroids"):
        # These learn from the labels of one half, so only the other half can be measured.
        first = first_half(categories)
        reduce = _discriminative_dimensions if preprocessing == "selected" else _centroid_coordinates
        vectors, categories = reduce(vectors, categories, first)[~first], categories[~first]
    vectors = normalize(vectors if preprocessing == "none" else vectors - vectors.mean(0))
    components = PCA(min(_COMPONENTS, *vectors.shape), random_state=0).fit_transform(vectors)
    scores = silhouette_samples(components if preprocessing == "pca" else vectors, categories, metric="cosine")
    silhouettes = {str(name): float(scores[categories == name].mean()) for name in np.unique(categories)}
    return Clustering(silhouettes, components[:, :2], categories)


def _discriminative_dimensions(vectors: np.ndarray, categories: np.ndarray, known: np.ndarray) -> np.ndarray:
    """The dimensions in which a category's centroid is furthest from the others, in standard deviations."""
    distances = abs(_centroids(vectors[known], categories[known])) / (vectors[known].std(0) + 1e-6)
    return vectors[:, np.unique(np.argsort(-distances, axis=1)[:, :_SELECTED_PER_CATEGORY])]


def _centroid_coordinates(vectors: np.ndarray, categories: np.ndarray, known: np.ndarray) -> np.ndarray:
    """Each vector as a weighted sum of the categories' centroids."""
    vectors = normalize(vectors - vectors.mean(0))
    return vectors @ np.linalg.pinv(_centroids(vectors[known], categories[known]), 1e-4)


def _centroids(vectors: np.ndarray, categories: np.ndarray) -> np.ndarray:
    means = np.array([vectors[categories == name].mean(0) for name in np.unique(categories)])
    return means - means.mean(0)


def plot_clusters(sides: dict[str, Clustering], file: IO[bytes], image_format: str = "png") -> None:
    figure = Figure((11, 4.6), dpi=110, layout="constrained")
    for axes, (side, clustering) in zip(figure.subplots(1, len(sides)), sides.items(), strict=True):
        dots = [
            axes.scatter(*clustering.points[clustering.categories == name].T, 14, alpha=0.7, linewidths=0, marker=mark)
            for index, name in enumerate(clustering.silhouettes)
            for mark in ["os^D"[index // 10 % 4]]  # the colours repeat after ten
        ]
        axes.set(title=f"{side.title()}: silhouette {clustering.silhouette:.2f}", xticks=[], yticks=[])
        axes.set(xlabel="First principal component", ylabel="Second")
    legend = figure.legend(dots, [name[:40] for name in clustering.silhouettes], loc="outside right center")
    for text in legend.get_texts():
        text.set_parse_math(False)  # a category's name is a user's text
    figure.savefig(file, format=image_format)
