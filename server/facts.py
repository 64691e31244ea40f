"""What can be read about the bundle. The policy may hold secrets, so only these few of its settings are served."""

from importlib.metadata import version
from typing import TypedDict

from residual_guard.bundle import Manifest
from residual_guard.detectors.injection.detector import InjectionDetector
from residual_guard.features import Entry
from residual_guard.guard import Guard
from residual_guard.roles import ProbeRole


class BundleFacts(TypedDict):
    """`injection_thresholds` are the ones in force, after the policy. `injection_windows` are in tokens."""

    name: str
    hash: str
    digest: str
    version: str
    mode: str
    detectors: list[str]
    injection_thresholds: dict[ProbeRole, float]
    injection_windows: dict[ProbeRole, int]
    max_characters: int
    manifest: Manifest


class Vocabulary(TypedDict):
    features: list[Entry]


def bundle_facts(guard: Guard) -> BundleFacts:
    injection = guard.detector(InjectionDetector)
    return {
        "name": guard.bundle.manifest.name,
        "hash": guard.bundle.hash,
        "digest": guard.bundle.digest,
        "version": version("residual-guard"),
        "mode": guard.policy.mode,
        "detectors": [detector.name for detector in guard.pipeline.detectors],
        "injection_thresholds": injection.thresholds,
        "injection_windows": {role: probe.pooling for role, probe in injection.probes.items()},
        "max_characters": guard.policy.max_characters,
        "manifest": guard.bundle.manifest,
    }
