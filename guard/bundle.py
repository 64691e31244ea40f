"""A bundle: the probes, thresholds and facts for one language model."""

import hashlib
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Annotated, Any, Generic, Literal, TypeVar

import msgspec
import numpy as np
import safetensors.numpy

from residual_guard.errors import GuardError
from residual_guard.files import replace_file
from residual_guard.policy import Head, Threshold
from residual_guard.roles import PROBE_ROLES, ProbeRole
from residual_guard.settings import Settings, dump_yaml, parse, parse_yaml
from residual_guard.verdict import Kind

FORMAT_VERSION = 2  # 1 is the same without attention heads, kinds, the prefilter and further readers
DEFAULT_BUNDLE = "smollm2-135m-instruct"
SHIPPED_FOLDER = Path(str(files("residual_guard.vocab")))
_OPTIONAL_FILES = {"autoencoder/cfg.json", "features.csv", "hidden-tokens.yaml"}

Tensors = dict[str, np.ndarray]
Count = Annotated[int, msgspec.Meta(gt=0)]


class ModelSpec(Settings, frozen=True):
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


class FurtherReader(Settings, frozen=True):
    """Another model, which `scan` asks about some passages."""

    model: ModelSpec
    layers: Annotated[tuple[Count, ...], msgspec.Meta(min_length=1)]


class SecondReader(FurtherReader, frozen=True):
    framing: Framing  # in its own tokens


class Escalation(Settings, frozen=True):
    """The second reader gets the passages that score between these log-odds."""

    above: float
    below: float
    weights: tuple[float, float]  # of the two probes' evidence, scaled so that the first one's threshold serves


class Multilingual(Settings, frozen=True):
    """The multilingual reader gets the sentences in other languages that the prefilter passes."""

    threshold: float  # the log-odds at or below which it clears one
    weights: tuple[float, float]  # of the first probe's evidence and its own


class ProbeConfig(Settings, frozen=True, omit_defaults=True):
    layers: Annotated[tuple[Count, ...], msgspec.Meta(min_length=1)]  # layer n is the stream after n blocks
    pooling: Count
    thresholds: dict[Head, Threshold]
    head: Head
    exits: dict[Count, float] = msgspec.field(default_factory=dict)  # for `head`: each one's layer and threshold
    kinds: tuple[Kind, ...] = ()  # in the order of the outputs of the `kinds` probe
    prefilter: float | None = None  # for `head`: the threshold of the probe on the token embeddings
    multilingual: Multilingual | None = None  # for `head`
    escalation: Escalation | None = None  # for `head`


class DataSource(Settings, frozen=True, omit_defaults=True):
    name: str
    rows: int
    origin: str | None = None
    licence: str | None = None


class Canary(Settings, frozen=True):
    """A fixed input. Its activations are stored with the probes, so `wrap` can tell a model that has drifted."""

    ids: tuple[int, ...]


class Parent(Settings, frozen=True):
    """The bundle that `adapt` started from."""

    name: str
    hash: str


class Manifest(Settings, frozen=True, kw_only=True):
    format_version: int = FORMAT_VERSION
    name: str
    parent: Parent | None = None
    model: ModelSpec
    normalisation: Literal["rms"] = "rms"
    framing: Framing
    probes: dict[ProbeRole, ProbeConfig]
    multilingual_reader: FurtherReader | None = None
    second_reader: SecondReader | None = None
    thresholds_set_by: str
    canary: Canary
    weights_sha256: str
    sources: tuple[DataSource, ...] = ()
    validation: dict[str, Any] = msgspec.field(default_factory=dict)

    @property
    def models(self) -> list[ModelSpec]:
        return [self.model, *(reader.model for reader in (self.multilingual_reader, self.second_reader) if reader)]

    @property
    def layers(self) -> list[int]:
        return sorted({layer for config in self.probes.values() for layer in config.layers})

    @property
    def exit_layers(self) -> list[int]:
        return sorted({layer for config in self.probes.values() for layer in config.exits})


M = TypeVar("M", bound=Settings)


@dataclass(frozen=True)
class Part(Generic[M]):
    """A manifest, and the weights whose checksum it holds as `weights_sha256`. A detector may keep one of its own."""

    manifest_file: str
    weights_stem: str
    kind: type[M]
    formats: tuple[int, ...]  # the versions that this release reads
    title: str
    remedy: str

    def parse(self, content: bytes) -> M:
        values = parse_yaml(content, self.manifest_file)
        if isinstance(values, dict) and (version := values.get("format_version")) not in self.formats:
            known = " and ".join(map(str, self.formats))
            raise GuardError(f"Its format is {version!r}, and this release reads {known}; upgrade if it is newer.")
        return parse(values, self.kind, self.manifest_file)

    def read_weights(self, folder: Path, sha256: str) -> Tensors:
        content = (path := folder / self._weights_file(sha256)).read_bytes()
        if hashlib.sha256(content).hexdigest() != sha256:
            raise GuardError(f"{path.name} does not match its checksum.")
        tensors = safetensors.numpy.load(content)
        if not all(np.isfinite(tensor).all() for tensor in tensors.values()):
            raise GuardError("Its weights are not all finite.")
        return tensors

    def save(self, folder: Path, manifest: M, tensors: Tensors) -> M:
        """The weights' file is named by its digest, so the one rename that replaces the manifest replaces both."""
        content = safetensors.numpy.save({name: np.ascontiguousarray(value) for name, value in tensors.items()})
        sha256 = hashlib.sha256(content).hexdigest()
        manifest, current = msgspec.structs.replace(manifest, weights_sha256=sha256), self._weights_file(sha256)
        replace_file(folder / current, content)
        replace_file(folder / self.manifest_file, dump_yaml(manifest).encode())
        for outdated in set(folder.glob(self._weights_file("?" * 12))) - {folder / current}:
            outdated.unlink()
        return manifest

    @contextmanager
    def explaining(self, folder: Path) -> Iterator[None]:
        """Says which part an error is about, and how to mend it."""
        try:
            yield
        except (GuardError, OSError, safetensors.SafetensorError) as error:
            raise GuardError(
                f"{self.title} in {folder} can't be used. {error} Restore it from a good copy, or {self.remedy}."
            ) from error

    def _weights_file(self, sha256: str) -> str:
        return f"{self.weights_stem}-{sha256[:12].replace('/', '')}.safetensors"


PROBES = Part(
    "bundle.yaml", "probes", Manifest, (1, FORMAT_VERSION), "The bundle", "rebuild it with `residual-guard train`"
)


@dataclass(frozen=True)
class Bundle:
    """`files` has every manifest as it was at loading. Other parts' weights are read when they are first needed."""

    folder: Path
    manifest: Manifest
    tensors: Tensors
    files: Mapping[str, bytes]

    @classmethod
    def load(cls, name_or_folder: str | os.PathLike[str] = DEFAULT_BUNDLE) -> "Bundle":
        folder = _locate(name_or_folder)
        with PROBES.explaining(folder):
            names = {f"{path.stem[:-13]}.yaml" for path in folder.glob(f"*-{'?' * 12}.safetensors")} | _OPTIONAL_FILES
            files = {name: (folder / name).read_bytes() for name in sorted(names) if (folder / name).exists()}
            files[PROBES.manifest_file] = content = (folder / PROBES.manifest_file).read_bytes()
            manifest = PROBES.parse(content)
            return cls(folder, manifest, PROBES.read_weights(folder, manifest.weights_sha256), files)

    @classmethod
    def save(cls, folder: Path, manifest: Manifest, tensors: Tensors) -> "Bundle":
        PROBES.save(folder, manifest, tensors)
        return cls.load(folder)

    @property
    def digest(self) -> str:
        """Identifies every part, since each manifest holds its weights' checksum."""
        files = {name: content.replace(b"\r\n", b"\n") for name, content in self.files.items()}
        return hashlib.sha256(msgspec.json.encode(files, order="sorted")).hexdigest()[:16]

    @property
    def hash(self) -> str:
        """Identifies what an injection score depends on, which is what a calibrated policy is tied to."""
        manifest = self.manifest
        scoring = (manifest.model.revision, manifest.framing, manifest.probes, manifest.weights_sha256)
        plain = msgspec.to_builtins(scoring, str_keys=True)
        return hashlib.sha256(msgspec.json.encode(plain, order="sorted")).hexdigest()[:16]

    @property
    def reference(self) -> str:
        """What `load` takes to find this bundle, on another machine too if it is a shipped one."""
        return self.folder.name if self.folder.parent == SHIPPED_FOLDER else str(self.folder)


def with_prefix(tensors: Tensors, prefix: str) -> Tensors:
    """The tensors whose names start with `prefix`, without it."""
    return {name.removeprefix(prefix): value for name, value in tensors.items() if name.startswith(prefix)}


def _locate(name_or_folder: str | os.PathLike[str]) -> Path:
    shipped = sorted(path.parent.name for path in SHIPPED_FOLDER.glob(f"*/{PROBES.manifest_file}"))
    # A shipped name wins, so a folder that happens to lie in the working directory can't stand in for it.
    if isinstance(name_or_folder, str) and name_or_folder in shipped:
        return SHIPPED_FOLDER / name_or_folder
    if not Path(name_or_folder).is_dir():
        raise GuardError(f"No bundle called {str(name_or_folder)!r}. Give a folder, or one of: {', '.join(shipped)}.")
    return Path(name_or_folder).resolve()
