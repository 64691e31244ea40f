"""Compares the features head with the centroid baseline and the dense probes, on sources left out of fitting."""

import argparse
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from left_out import FOLDS
from msgspec.structs import replace
from sklearn.metrics import roc_auc_score
from timing import markdown

from residual_guard.bundle import Bundle
from residual_guard.cache import cache_root
from residual_guard.features.autoencoder import Dictionary
from residual_guard.roles import PROBE_ROLES
from residual_guard.training.data.datasets import load_dataset
from residual_guard.training.data.samples import Sample
from residual_guard.training.data.splits import Splits
from residual_guard.training.evaluation.metrics import recall_at
from residual_guard.training.features.fingerprints import Centroids
from residual_guard.training.features.head import fit_features_head
from residual_guard.training.features.prompts import at_most
from residual_guard.training.injection.activations import ActivationCache
from residual_guard.training.injection.batches import cached_scores
from residual_guard.training.injection.capture import Capturer
from residual_guard.training.injection.fitting import fit_probe
from residual_guard.training.injection.selection import Selection
from residual_guard.training.models import load_model
from residual_guard.training.recipe import load_recipe

CPU = torch.device("cpu")


def centroid_scores(
    fitted: Sequence[Sample], unseen: Sequence[Sample], cache: ActivationCache, layer: int
) -> np.ndarray:
    def fingerprints(samples: Sequence[Sample]) -> np.ndarray:
        return np.array([torch.tensor(cache.get(sample, layer)).float().mean(0).numpy() for sample in samples])

    fitted = at_most(fitted, 4000, lambda sample: sample.example.label)
    return Centroids.fit(fingerprints(fitted), (s.example.label for s in fitted)).cosines(fingerprints(unseen))[:, 1]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle", help="one with its recipe.yaml")
    parser.add_argument("--data", nargs="+", type=Path, required=True)
    parser.add_argument("--roles", nargs="+", choices=PROBE_ROLES, default=PROBE_ROLES)
    parser.add_argument("--rows", type=int, default=400, help="the most rows to sample for a source and label")
    parser.add_argument("--epochs", type=int, default=6, help="of the hidden head, in place of the recipe's")
    options = parser.parse_args()
    bundle, dataset = Bundle.load(options.bundle), load_dataset(options.data)
    manifest, recipe = bundle.manifest, load_recipe(bundle.folder / "recipe.yaml")
    recipe = replace(recipe, fitting=replace(recipe.fitting, epochs=options.epochs))
    layers, dictionary = manifest.layers, Dictionary.load(bundle.folder, manifest.model, manifest.layers)
    loaded = load_model(manifest.model.id, manifest.model.revision, "cpu")
    samples = Selection(Splits(dataset, recipe), loaded, manifest.framing, recipe).to_fit()
    samples = [sample for sample in samples if sample.example.role in options.roles]
    capturer, given = Capturer(loaded, manifest.framing, recipe.autocast), set(dataset.examples)
    cache = ActivationCache(cache_root() / "activations" / capturer.cache_name)
    cache.fill(samples, layers, capturer)

    columns = defaultdict(list)
    for role in options.roles:
        own = [sample for sample in samples if sample.example.role == role]
        for number, fold in enumerate(map(set, map(str.split, FOLDS)), 1):
            fitted = [s for s in own if fold.isdisjoint({s.example.source, *s.example.drawn_from})]
            unseen = [s for s in own if s.example.source in fold and s.example in given]
            unseen = at_most(unseen, options.rows, lambda sample: (sample.example.source, sample.example.label))
            labels = np.array([sample.example.label for sample in unseen])
            probes = {
                "linear": fit_probe(fitted, cache, layers, 0, recipe, CPU),
                "features": fit_features_head(fitted, cache, layers, dictionary, recipe, CPU),
                "hidden": fit_probe(fitted, cache, layers, recipe.fitting.hidden_units, recipe, CPU),
            }
            scores = {"centroid": centroid_scores(fitted, unseen, cache, dictionary.layer)}
            scores |= {head: cached_scores(probe, unseen, cache) for head, probe in probes.items()}
            columns[""].append(f"{role}, fold {number} ({labels.sum()} of {len(labels)})")
            for head, values in scores.items():
                columns[head].append(
                    f"{roc_auc_score(labels, values) * 100:.1f} / {recall_at(labels, values) * 100:.1f}"
                )
    print("AUC / recall at 1% false alarms", markdown([[head, *cells] for head, cells in columns.items()]), sep="\n")
