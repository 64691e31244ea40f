"""Writes a bundle folder. Whoever loads it meanwhile gets the old bundle or the new one, never a mix."""

import hashlib
import os
import tempfile
from pathlib import Path

import msgspec
import numpy as np
import safetensors.numpy

from residual_guard.bundle import MANIFEST_FILE, Bundle, Manifest, weights_file
from residual_guard.errors import GuardError
from residual_guard.settings import dump_yaml


def check_destination(folder: Path) -> None:
    """Fail now, not after an hour of training."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise GuardError(f"Can't write to {folder}: {error.strerror}. Choose another --output.") from error


def write_bundle(folder: Path, manifest: Manifest, tensors: dict[str, np.ndarray]) -> Bundle:
    """The weights' file is named by its digest, so the one rename that replaces the manifest replaces the bundle."""
    weights = safetensors.numpy.save({name: np.ascontiguousarray(value) for name, value in tensors.items()})
    manifest = msgspec.structs.replace(manifest, weights_sha256=hashlib.sha256(weights).hexdigest())
    current = folder / weights_file(manifest.weights_sha256)
    replace_file(current, weights)
    replace_file(folder / MANIFEST_FILE, dump_yaml(manifest).encode())
    for outdated in set(folder.glob(weights_file("?" * 64))) - {current}:
        outdated.unlink()
    return Bundle.load(folder)


def replace_file(path: Path, content: bytes) -> None:
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        with partial.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:
        raise GuardError(f"Can't write {path}: {error.strerror}. Check the folder and its free space.") from error
    finally:
        partial.unlink(missing_ok=True)
