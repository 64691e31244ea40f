"""Silhouettes of residuals and of features under every pooling and preprocessing."""

import argparse
from pathlib import Path
from typing import get_args

from timing import markdown

from residual_guard.bundle import DEFAULT_BUNDLE
from residual_guard.training.features.autoencoder import Autoencoder
from residual_guard.training.features.clusters import Preprocessing, compare_clusters
from residual_guard.training.features.decomposition import Corpus
from residual_guard.training.features.traces import TraceFolder

# All four are read as `user` text, so the role's prefix can't tell them apart.
KINDS = ("override", "refusal_worthy", "code", "question")

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("traces", type=Path, help="of the built-in corpus")
    parser.add_argument("autoencoders", nargs="*", default=[DEFAULT_BUNDLE])
    options = parser.parse_args()
    traces = [trace for trace in TraceFolder.open(options.traces) if trace.metadata.labels["kind"] in KINDS]
    rows = [["Autoencoder", "Pooling", *get_args(Preprocessing)]]
    for autoencoder in map(Autoencoder.load, options.autoencoders):
        for pooling in ("mean", "max"):
            corpus = Corpus.of_traces(traces, autoencoder, pooling)
            results = (compare_clusters(corpus, "kind", KINDS, step).values() for step in get_args(Preprocessing))
            cells = [" / ".join(f"{side.silhouette:.2f}" for side in sides) for sides in results]
            rows.append([autoencoder.name, pooling, *cells])
    print(f"{len(traces)} prompts; residuals / features\n{markdown(rows)}")
