"""Fits every head for each role, makes the best the default, and puts early exits in front of it."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

import numpy as np
import torch

from residual_guard.bundle import ProbeConfig
from residual_guard.detectors.injection.probe import Probe
from residual_guard.features.autoencoder import Dictionary
from residual_guard.policy import Head
from residual_guard.roles import PROBE_ROLES, ProbeRole
from residual_guard.training.data.samples import Sample
from residual_guard.training.features.head import fit_features_head
from residual_guard.training.injection.activations import ActivationCache
from residual_guard.training.injection.attention import fit_attention
from residual_guard.training.injection.exits import fit_exits
from residual_guard.training.injection.fitting import fit_probe
from residual_guard.training.injection.kinds import fit_kinds
from residual_guard.training.injection.validation import validate
from residual_guard.training.recipe import Recipe


@dataclass
class Heads:
    """The probes' part of a bundle."""

    configs: dict[ProbeRole, ProbeConfig] = field(default_factory=dict)
    tensors: dict[str, np.ndarray] = field(default_factory=dict)
    validation: dict[str, Any] = field(default_factory=dict)
    kind_accuracy: dict[ProbeRole, float | None] = field(default_factory=dict)


@dataclass(frozen=True)
class HeadTrainer:
    recipe: Recipe
    cache: ActivationCache
    layers: Sequence[int]
    exit_layers: Sequence[int]
    dictionary: Dictionary | None
    device: torch.device

    def train(self, samples: Sequence[Sample], attacks: Sequence[Sample], harmless: Sequence[Sample]) -> Heads:
        """Fits on `samples`, and sets thresholds on the others, which are unseen."""
        heads, attention = Heads(), {}
        if settings := self.recipe.attention:
            attention = fit_attention(samples, self.cache, self.layers, settings, self.recipe, self.device)
        for role in PROBE_ROLES:
            own = [[sample for sample in some if sample.example.role == role] for some in (samples, attacks, harmless)]
            probes = self._fit(own[0])
            if attention:
                probes["attention"] = attention[role]
            self._add(heads, role, probes, *own)
        return heads

    def _add(
        self,
        heads: Heads,
        role: ProbeRole,
        probes: dict[Head, Probe],
        samples: Sequence[Sample],
        attacks: Sequence[Sample],
        harmless: Sequence[Sample],
    ) -> None:
        recipe, cache, rate = self.recipe, self.cache, self.recipe.false_alarms_for(role)
        reports = {head: validate(probe, attacks, harmless, cache, rate) for head, probe in probes.items()}
        thresholds = {head: report.threshold for head, report in reports.items()}
        best = recipe.head or max(reports, key=lambda head: reports[head].caught)
        scanned = [sample for sample in samples if sample.scanned]
        exits = fit_exits(
            probes[best], thresholds[best], scanned, attacks, cache, self.exit_layers, recipe, self.device
        )
        named = {str(head): probe for head, probe in probes.items()} | {f"exit{e.layer}": e.probe for e in exits}
        for name, probe in named.items():
            for key, value in probe.weights.items():
                is_shared = name == "attention" and key != "input_bias"
                heads.tensors[f"{name}.{key}" if is_shared else f"{role}.{name}.{key}"] = value
        exit_thresholds = {exit_.layer: exit_.threshold for exit_ in exits}
        kinds, weights, heads.kind_accuracy[role] = fit_kinds(samples, attacks, cache, self.layers)
        heads.tensors |= {f"{role}.kinds.{key}": value for key, value in weights.items()}
        layers, pooling = tuple(self.layers), recipe.fitting.pooling
        heads.configs[role] = ProbeConfig(layers, pooling, thresholds, best, exit_thresholds, kinds)
        heads.validation[role] = {head: asdict(report) for head, report in reports.items()}

    def _fit(self, samples: Sequence[Sample]) -> dict[Head, Probe]:
        recipe, cache, layers, device = self.recipe, self.cache, self.layers, self.device
        probes: dict[Head, Probe] = {"linear": fit_probe(samples, cache, layers, 0, recipe, device)}
        if units := recipe.fitting.hidden_units:
            probes["hidden"] = fit_probe(samples, cache, layers, units, recipe, device)
        if self.dictionary:
            probes["features"] = fit_features_head(samples, cache, layers, self.dictionary, recipe, device)
        return probes
