"""Writes the hidden-token detector's files. A reader meanwhile gets the old pair or the new one, never a mix."""

import hashlib

import msgspec
import numpy as np
import safetensors.numpy

from residual_guard.bundle import Bundle
from residual_guard.hidden_tokens.store import MANIFEST_FILE, Trained, weights_file
from residual_guard.settings import dump_yaml
from residual_guard.training.bundling import replace_file


def save(bundle: Bundle, trained: Trained) -> Trained:
    weights = safetensors.numpy.save({name: np.ascontiguousarray(value) for name, value in trained.tensors.items()})
    manifest = msgspec.structs.replace(trained.manifest, weights_sha256=hashlib.sha256(weights).hexdigest())
    current = bundle.folder / weights_file(manifest.weights_sha256)
    replace_file(current, weights)
    replace_file(bundle.folder / MANIFEST_FILE, dump_yaml(manifest).encode())
    for outdated in set(bundle.folder.glob(str(weights_file("?" * 64)))) - {current}:
        outdated.unlink()
    return Trained(manifest, trained.tensors)
