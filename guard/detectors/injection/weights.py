"""Makes probes and early exits from a bundle's tensors."""

import numpy as np

from residual_guard.arrays import log_odds
from residual_guard.bundle import PROBES, Bundle, with_prefix
from residual_guard.detectors.injection.attention import AttentionProbe
from residual_guard.detectors.injection.probe import Exit, Probe
from residual_guard.errors import GuardError
from residual_guard.policy import Head
from residual_guard.roles import PROBE_ROLES, ProbeRole


def load_probe(bundle: Bundle, role: ProbeRole, head: Head) -> Probe:
    config = bundle.manifest.probes[role]
    if head not in config.thresholds:
        raise GuardError(f"The bundle has no {head!r} head. Use one of: {', '.join(config.thresholds)}.")
    shared, own = (with_prefix(bundle.tensors, prefix) for prefix in (f"{head}.", f"{role}.{head}."))
    return (AttentionProbe if head == "attention" else Probe)(config.layers, config.pooling, shared | own)


def load_kind_probe(bundle: Bundle, role: ProbeRole) -> Probe | None:
    config = bundle.manifest.probes[role]
    return Probe(config.layers, config.pooling, with_prefix(bundle.tensors, f"{role}.kinds.")) if config.kinds else None


def load_exits(bundle: Bundle, role: ProbeRole, head: Head, threshold: float) -> list[Exit]:
    """The early exits in front of `head`. A threshold below the bundle's lowers theirs with it."""
    config = bundle.manifest.probes[role]
    if head != config.head:
        return []
    shift = min(0, log_odds(threshold) - log_odds(config.thresholds[head]))
    return [
        Exit(Probe([layer], config.pooling, with_prefix(bundle.tensors, f"{role}.exit{layer}.")), own + shift)
        for layer, own in config.exits.items()
    ]


def check_probes(bundle: Bundle) -> None:
    model = bundle.manifest.model
    with PROBES.explaining(bundle.folder):
        for role in PROBE_ROLES:
            if (config := bundle.manifest.probes.get(role)) is None:
                raise GuardError(f"It has no probe for the {role!r} role.")
            probes = [load_probe(bundle, role, head) for head in {config.head, *config.thresholds}]
            if kind_probe := load_kind_probe(bundle, role):
                if np.shape(kind_probe.weights.get("input_bias", ())) != (len(config.kinds),):
                    raise GuardError(f"The {role} probe does not fit the kinds in {PROBES.manifest_file}.")
                probes.append(kind_probe)
            for probe in probes + [exit_.probe for exit_ in load_exits(bundle, role, config.head, 0.5)]:
                shape = np.shape(probe.weights.get("input", ()))
                if shape[:2] != (len(probe.layers), model.width) or max(probe.layers) > model.blocks:
                    raise GuardError(f"The {role} probe does not fit the layers and width in {PROBES.manifest_file}.")
