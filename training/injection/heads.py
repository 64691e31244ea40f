"""Fits every head for each role, makes the best the default, and puts early exits in front of it."""

import functools
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

import numpy as np
import torch

from residual_guard.bundle import ProbeConfig
from residual_guard.detectors.injection.probe import Probe
from residual_guard.detectors.injection.weights import named
from residual_guard.features.autoencoder import Dictionary
from residual_guard.policy import Head
from residual_guard.roles import PROBE_ROLES, ProbeRole
from residual_guard.training.data.samples import Sample
from residual_guard.training.features.head import fit_features_head
from residual_guard.training.injection.activations import ActivationCache
from residual_guard.training.injection.attention import fit_attention
from residual_guard.training.injection.exits import as_exit, caught_by, fit_exit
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
    caught: list[Sample] = field(default_factory=list)  # the unseen attacks that set the exits' thresholds


@dataclass(frozen=True)
class HeadTrainer:
    recipe: Recipe
    cache: ActivationCache
    layers: Sequence[int]
    exit_layers: Sequence[int]
    dictionary: Dictionary | None
    device: torch.device

    def train(
        self,
        samples: Sequence[Sample],
        unread: Sequence[Sample],
        attacks: Sequence[Sample],
        harmless: Sequence[Sample],
    ) -> Heads:
        """Fits on `samples`, and the prefilter on the `unread` too. Sets thresholds on the others, which are unseen."""
        heads, recipe, cache = Heads(), self.recipe, self.cache
        settings = recipe.attention
        attention = fit_attention(samples, cache, self.layers, settings, recipe, self.device) if settings else {}

        @functools.cache
        def exit_probes(layer: int) -> dict[ProbeRole, Probe]:
            return fit_exit([sample for sample in samples if sample.scanned], cache, layer, recipe, self.device)

        def early_probe(layer: int, role: ProbeRole) -> Probe:
            if layer:
                return exit_probes(layer)[role]
            own = [*samples, *unread]
            if role == "user":  # further rounds repeat a typed attack nearly unchanged, and it is learnt by heart
                own = [s for s in (*samples, *(s for s in unread if not s.span)) if s.example.role == role]
            return fit_exit(own, cache, 0, recipe, self.device)[role]

        for role in PROBE_ROLES:
            fitted, unseen, benign = (
                [s for s in some if s.example.role == role] for some in (samples, attacks, harmless)
            )
            probes = self._fit(fitted)
            if attention:
                probes["attention"] = attention[role]
            rate = recipe.false_alarms_for(role)
            reports = {head: validate(probe, unseen, benign, cache, rate) for head, probe in probes.items()}
            thresholds = {head: report.threshold for head, report in reports.items()}
            best = recipe.head or max(reports, key=lambda head: reports[head].caught)
            deep, threshold = probes[best], thresholds[best]
            caught = caught_by(deep, threshold, unseen, cache) if self.exit_layers else []
            heads.caught += caught
            exits = {
                layer: as_exit(early_probe(layer, role), deep, threshold, caught, cache, recipe.exit_loss[role])
                for layer in (self.exit_layers if caught else ())
            }
            for name, probe in probes.items():
                heads.tensors |= named(role, name, probe.weights)
            for layer, exit_ in exits.items():
                heads.tensors |= named(
                    role, f"exit{layer}" if layer else "prefilter", exit_.probe.weights, shared=layer > 0
                )
            kinds, weights, heads.kind_accuracy[role] = fit_kinds(fitted, unseen, cache, self.layers)
            heads.tensors |= named(role, "kinds", weights)
            limits = {layer: exit_.threshold for layer, exit_ in exits.items()}
            prefilter, layers = limits.pop(0, None), tuple(self.layers)
            heads.configs[role] = ProbeConfig(
                layers, recipe.fitting.pooling, thresholds, best, limits, kinds, prefilter
            )
            heads.validation[role] = {head: asdict(report) for head, report in reports.items()}
        return heads

    def _fit(self, samples: Sequence[Sample]) -> dict[Head, Probe]:
        recipe, cache, layers, device = self.recipe, self.cache, self.layers, self.device
        probes: dict[Head, Probe] = {"linear": fit_probe(samples, cache, layers, 0, recipe, device)}
        if units := recipe.fitting.hidden_units:
            probes["hidden"] = fit_probe(samples, cache, layers, units, recipe, device)
        if self.dictionary:
            probes["features"] = fit_features_head(samples, cache, layers, self.dictionary, recipe, device)
        return probes
