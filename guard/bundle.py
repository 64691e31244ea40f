"""A bundle: the probes, thresholds and facts for one language model."""

import hashlib
import os
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
import numpy as np
import safetensors.numpy

from residual_guard.chat import PROBE_ROLES, ProbeRole
from residual_guard.errors import GuardError
from residual_guard.policy import Head, Threshold
from residual_guard.probe import Exit, Probe, log_odds
from residual_guard.settings import Settings, parse, read_yaml

FORMAT_VERSION = 1
DEFAULT_BUNDLE = "smollm2-135m-instruct"
MANIFEST_FILE = "bundle.yaml"
SHIPPED_FOLDER = Path(str(files("residual_guard.vocab")))

Count = Annotated[int, msgspec.Meta(gt=0)]


class ModelFacts(Settings, frozen=True):
    id: str
    revision: str
    architecture: str
    width: Count
    blocks: Count


class Framing(Settings, frozen=True):
    """How `scan` shows a text to the model: after the role's `prefix` tokens, in overlapping windows."""

    prefix: dict[ProbeRole, Annotated[tuple[int, ...], msgspec.Meta(min_length=1)]]
    window: Count
    overlap: Count

    def __post_init__(self) -> None:
        if self.overlap >= self.window or len(self.prefix) != len(PROBE_ROLES):
            raise ValueError("framing needs a prefix for each role and an overlap below the window")


class ProbeFacts(Settings, frozen=True, omit_defaults=True):
    layers: Annotated[tuple[Count, ...], msgspec.Meta(min_length=1)]  # layer n is the stream after n blocks
    pooling: Count
    thresholds: dict[Head, Threshold]
    head: Head
    exits: dict[Count, float] = msgspec.field(default_factory=dict)  # for `head`: each early probe's layer and bar


class Source(Settings, frozen=True, omit_defaults=True):
    name: str
    rows: int
    origin: str | None = None
    licence: str | None = None


class Canary(Settings, frozen=True):
    """A fixed input. Its activations are stored with the probes, so `wrap` can tell a model that has drifted."""

    ids: tuple[int, ...]


class Manifest(Settings, frozen=True, kw_only=True):
    format_version: int = FORMAT_VERSION
    name: str
    model: ModelFacts
    normalisation: Literal["rms"] = "rms"
    framing: Framing
    probes: dict[ProbeRole, ProbeFacts]
    thresholds_set_by: str
    canary: Canary
    weights_sha256: str
    sources: tuple[Source, ...] = ()
    validation: dict[str, Any] = msgspec.field(default_factory=dict)

    @property
    def layers(self) -> list[int]:
        return sorted({layer for facts in self.probes.values() for layer in facts.layers})

    @property
    def exit_layers(self) -> list[int]:
        return sorted({layer for facts in self.probes.values() for layer in facts.exits})


@dataclass(frozen=True)
class Bundle:
    folder: Path
    manifest: Manifest
    tensors: dict[str, np.ndarray]

    @classmethod
    def load(cls, name_or_folder: str | os.PathLike[str] = DEFAULT_BUNDLE) -> "Bundle":
        folder = _locate(name_or_folder)
        try:
            manifest = _read_manifest(folder / MANIFEST_FILE)
            weights_path = folder / weights_file(manifest.weights_sha256)
            weights = weights_path.read_bytes()
            if hashlib.sha256(weights).hexdigest() != manifest.weights_sha256:
                raise GuardError(f"{weights_path.name} does not match its checksum.")
            bundle = cls(folder, manifest, safetensors.numpy.load(weights))
            bundle._check_probes()
        except (GuardError, OSError, safetensors.SafetensorError) as error:
            raise GuardError(
                f"The bundle in {folder} can't be used. {error} "
                "Restore it from a good copy, or rebuild it with `residual-guard train`."
            ) from error
        return bundle

    @property
    def hash(self) -> str:
        """Identifies everything that a score depends on."""
        facts = self.manifest
        scoring = (facts.model.revision, facts.framing, facts.probes, facts.weights_sha256)
        plain = msgspec.to_builtins(scoring, str_keys=True)
        return hashlib.sha256(msgspec.json.encode(plain, order="sorted")).hexdigest()[:16]

    @property
    def reference(self) -> str:
        """What `load` takes to find this bundle, on another machine too if it is a shipped one."""
        return self.folder.name if self.folder.parent == SHIPPED_FOLDER else str(self.folder)

    def probe(self, role: ProbeRole, head: Head) -> Probe:
        facts = self.manifest.probes[role]
        if head not in facts.thresholds:
            raise GuardError(f"The bundle has no {head!r} head. Use one of: {', '.join(facts.thresholds)}.")
        return Probe(facts.layers, facts.pooling, self._weights(f"{role}.{head}."))

    def exits(self, role: ProbeRole, head: Head, threshold: float) -> list[Exit]:
        """The early exits in front of `head`. A threshold below the bundle's lowers their bars with it."""
        facts = self.manifest.probes[role]
        if head != facts.head:
            return []
        shift = min(0, log_odds(threshold) - log_odds(facts.thresholds[head]))
        return [
            Exit(Probe([layer], facts.pooling, self._weights(f"{role}.exit{layer}.")), bar + shift)
            for layer, bar in facts.exits.items()
        ]

    def _weights(self, prefix: str) -> dict[str, np.ndarray]:
        return {name.removeprefix(prefix): value for name, value in self.tensors.items() if name.startswith(prefix)}

    def _check_probes(self) -> None:
        model = self.manifest.model
        for role in PROBE_ROLES:
            if (facts := self.manifest.probes.get(role)) is None:
                raise GuardError(f"It has no probe for the {role!r} role.")
            probes = [self.probe(role, head) for head in {facts.head, *facts.thresholds}]
            for probe in probes + [exit_.probe for exit_ in self.exits(role, facts.head, 0.5)]:
                shape = np.shape(probe.weights.get("input", ()))
                if shape[:2] != (len(probe.layers), model.width) or max(probe.layers) > model.blocks:
                    raise GuardError(f"The {role} probe does not fit the layers and width in {MANIFEST_FILE}.")
        if not all(np.isfinite(tensor).all() for tensor in self.tensors.values()):
            raise GuardError("Its weights are not all finite.")


def weights_file(sha256: str) -> str:
    return f"probes-{sha256[:12]}.safetensors"


def _locate(name_or_folder: str | os.PathLike[str]) -> Path:
    shipped = sorted(path.parent.name for path in SHIPPED_FOLDER.glob(f"*/{MANIFEST_FILE}"))
    # A shipped name wins, so a folder that happens to lie in the working directory can't stand in for it.
    if isinstance(name_or_folder, str) and name_or_folder in shipped:
        return SHIPPED_FOLDER / name_or_folder
    if not Path(name_or_folder).is_dir():
        raise GuardError(f"No bundle called {str(name_or_folder)!r}. Give a folder, or one of: {', '.join(shipped)}.")
    return Path(name_or_folder).resolve()


def _read_manifest(path: Path) -> Manifest:
    values = read_yaml(path)
    if isinstance(values, dict) and (version := values.get("format_version")) != FORMAT_VERSION:
        raise GuardError(f"Its format is {version!r}, and this release reads {FORMAT_VERSION}; upgrade if it is newer.")
    return parse(values, Manifest, MANIFEST_FILE)
