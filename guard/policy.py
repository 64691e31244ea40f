"""What a deployment changes about the guard's defaults."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from residual_guard.roles import ProbeRole
from residual_guard.settings import Settings, parse, read_yaml
from residual_guard.verdict import DETECTORS, Detector

Head = Literal["linear", "hidden", "features"]
Threshold = Annotated[float, msgspec.Meta(gt=0, lt=1)]


class Thresholds(Settings, frozen=True, omit_defaults=True):
    injection: dict[ProbeRole, Threshold] = msgspec.field(default_factory=dict)


class Policy(Settings, frozen=True, omit_defaults=True):
    """docs/policy.md describes each key."""

    mode: Literal["block", "monitor"] = "block"
    detectors: Annotated[tuple[Detector, ...], msgspec.Meta(min_length=1)] = DETECTORS
    thresholds: Thresholds = Thresholds()
    head: Head | None = None
    early_exit: bool = True
    screen_system: bool = False
    known_harmless: frozenset[str] = frozenset()
    max_characters: Annotated[int, msgspec.Meta(gt=0)] = 2_000_000
    bundle_hash: str | None = None


PolicySource = Policy | Mapping[str, Any] | str | os.PathLike[str] | None


def load_policy(source: PolicySource) -> Policy:
    """Check a policy given as a YAML file's path, a mapping or a `Policy`."""
    if isinstance(source, str | os.PathLike):
        return parse(read_yaml(Path(source)), Policy, f"policy {source}")
    # A struct's constructor checks nothing, so a Policy takes the same route as a mapping.
    return parse(msgspec.to_builtins(source) if isinstance(source, Policy) else source, Policy, "policy")
