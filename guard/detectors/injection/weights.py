"""Makes probes and their cascade from a bundle's tensors."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
from msgspec import structs

from residual_guard.arrays import log_odds
from residual_guard.bundle import PROBES, Bundle, Tensors, with_prefix
from residual_guard.detectors.injection.attention import AttentionProbe
from residual_guard.detectors.injection.cascade import Cascade, SecondStage
from residual_guard.detectors.injection.multilingual import MultilingualStage
from residual_guard.detectors.injection.probe import Exit, Probe
from residual_guard.errors import GuardError
from residual_guard.policy import Head, Policy
from residual_guard.roles import PROBE_ROLES, ProbeRole


def load_probe(bundle: Bundle, role: ProbeRole, head: Head) -> Probe:
    config = bundle.manifest.probes[role]
    if head not in config.thresholds:
        raise GuardError(f"The bundle has no {head!r} head. Use one of: {', '.join(config.thresholds)}.")
    return _probe(bundle, role, head, config.layers)


def load_cascade(bundle: Bundle, role: ProbeRole, policy: Policy, threshold: float) -> Cascade:
    """The stages around the bundle's own head. A `threshold` below the bundle's lowers the cheap stages' with it."""
    manifest, config = bundle.manifest, bundle.manifest.probes[role]
    head = policy.head or config.head
    kinds = _probe(bundle, role, "kinds", config.layers) if config.kinds else None
    cascade = Cascade(load_probe(bundle, role, head), kinds)
    if head != config.head:
        return cascade
    shift = min(0, log_odds(threshold) - log_odds(config.thresholds[head])) if policy.early_exit else -math.inf
    if policy.early_exit:
        exits = [Exit(_probe(bundle, role, f"exit{n}", [n]), own + shift) for n, own in config.exits.items()]
        cascade = replace(cascade, exits=exits)
        if config.prefilter is not None:
            cascade = replace(cascade, prefilter=Exit(_probe(bundle, role, "prefilter", [0]), config.prefilter + shift))
    if policy.second_reader and (reader := manifest.multilingual_reader) and (settings := config.multilingual):
        probe = _probe(bundle, role, "multilingual", reader.layers)
        settings = structs.replace(settings, threshold=settings.threshold + shift)
        cascade = replace(cascade, multilingual=MultilingualStage(reader.model, probe, settings))
    if policy.second_reader and (larger := manifest.second_reader) and config.escalation:
        second = SecondStage(larger, _probe(bundle, role, "second", larger.layers), config.escalation)
        cascade = replace(cascade, second=second)
    return cascade


def named(role: ProbeRole, name: str, weights: Mapping[str, np.ndarray], shared: bool = True) -> Tensors:
    """A probe's weights as a bundle stores them. The roles' `shared` attention heads differ only in two."""
    common = weights.keys() - {"input_bias", "offset"} if shared and "attend" in weights else ()
    return {f"{name}.{key}" if key in common else f"{role}.{name}.{key}": value for key, value in weights.items()}


def _probe(bundle: Bundle, role: ProbeRole, name: str, layers: Sequence[int]) -> Probe:
    weights = with_prefix(bundle.tensors, f"{name}.") | with_prefix(bundle.tensors, f"{role}.{name}.")
    return (AttentionProbe if "attend" in weights else Probe)(layers, bundle.manifest.probes[role].pooling, weights)


def check_probes(bundle: Bundle) -> None:
    with PROBES.explaining(bundle.folder):
        for role in PROBE_ROLES:
            if (config := bundle.manifest.probes.get(role)) is None:
                raise GuardError(f"It has no probe for the {role!r} role.")
            probes = [load_probe(bundle, role, head) for head in {config.head, *config.thresholds}]
            cascade = load_cascade(bundle, role, Policy(), 0.5)
            if kind_probe := cascade.kind_probe:
                if np.shape(kind_probe.weights.get("input_bias", ())) != (len(config.kinds),):
                    raise GuardError(f"The {role} probe does not fit the kinds in {PROBES.manifest_file}.")
                probes.append(kind_probe)
            probes += [exit_.probe for exit_ in (cascade.prefilter, *cascade.exits) if exit_]
            on_models = [(probe, bundle.manifest.model) for probe in probes]
            on_models += [(stage.probe, stage.model) for stage in filter(None, [cascade.multilingual])]
            on_models += [(stage.probe, stage.reader.model) for stage in filter(None, [cascade.second])]
            for probe, model in on_models:
                shape = np.shape(probe.weights.get("input", ()))
                if shape[:2] != (len(probe.layers), model.width) or max(probe.layers) > model.blocks:
                    raise GuardError(f"The {role} probe does not fit the layers and width in {PROBES.manifest_file}.")
