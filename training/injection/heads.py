"""Fits every head for one role, makes the best the default, and puts early exits in front of it."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np
import torch

from residual_guard.bundle import Framing, ProbeConfig
from residual_guard.detectors.injection.probe import Probe
from residual_guard.features.autoencoder import Dictionary
from residual_guard.policy import Head
from residual_guard.readers import Reader
from residual_guard.roles import ProbeRole
from residual_guard.training.data.examples import Example
from residual_guard.training.data.samples import Sample
from residual_guard.training.features.head import fit_features_head
from residual_guard.training.injection.activations import ActivationCache
from residual_guard.training.injection.exits import fit_exits
from residual_guard.training.injection.fitting import fit_probe
from residual_guard.training.injection.validation import validate
from residual_guard.training.recipe import Recipe


@dataclass(frozen=True)
class Heads:
    """One role's part of a bundle."""

    facts: ProbeConfig
    tensors: dict[str, np.ndarray]
    validation: dict[str, Any]


@dataclass(frozen=True)
class HeadTrainer:
    recipe: Recipe
    cache: ActivationCache
    layers: Sequence[int]
    exit_layers: Sequence[int]
    dictionary: Dictionary | None
    reader: Reader
    framing: Framing
    workers: int
    device: torch.device

    def train(
        self, role: ProbeRole, samples: Sequence[Sample], unseen_attacks: Sequence[Sample], unseen: Sequence[Example]
    ) -> Heads:
        """Takes what has its `role` from the rest."""
        recipe = self.recipe
        samples, unseen_attacks = ([s for s in some if s.example.role == role] for some in (samples, unseen_attacks))
        probes = self._fit(samples)
        unseen = [example for example in unseen if example.role == role]
        reports = validate(self.reader, self.framing, probes, unseen, recipe.false_alarms_for(role), self.workers)
        thresholds = {head: report.threshold for head, report in reports.items()}
        best = recipe.head or max(reports, key=lambda head: reports[head].caught)
        scanned = [sample for sample in samples if sample.scanned]
        exits = fit_exits(
            probes[best], thresholds[best], scanned, unseen_attacks, self.cache, self.exit_layers, recipe, self.device
        )
        named = {str(head): probe for head, probe in probes.items()} | {f"exit{e.layer}": e.probe for e in exits}
        return Heads(
            ProbeConfig(
                tuple(self.layers), recipe.fitting.pooling, thresholds, best, {e.layer: e.threshold for e in exits}
            ),
            {f"{role}.{name}.{key}": value for name, probe in named.items() for key, value in probe.weights.items()},
            {head: asdict(report) for head, report in reports.items()},
        )

    def _fit(self, samples: Sequence[Sample]) -> dict[Head, Probe]:
        recipe, cache, layers, device = self.recipe, self.cache, self.layers, self.device
        probes: dict[Head, Probe] = {"linear": fit_probe(samples, cache, layers, 0, recipe, device)}
        if units := recipe.fitting.hidden_units:
            probes["hidden"] = fit_probe(samples, cache, layers, units, recipe, device)
        if self.dictionary:
            probes["features"] = fit_features_head(samples, cache, layers, self.dictionary, recipe, device)
        return probes
