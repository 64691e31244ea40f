"""Saves the hidden-token detector's files. A concurrent load gets the old pair or the new one, never a mix."""

import hashlib

import msgspec
import numpy as np
import safetensors.numpy

from residual_guard.bundle import Bundle
from residual_guard.hidden_tokens.store import MANIFEST_FILE, DetectorWeights, weights_file
from residual_guard.settings import dump_yaml
from residual_guard.training.bundling import replace_file


def save(bundle: Bundle, weights: DetectorWeights) -> DetectorWeights:
    content = safetensors.numpy.save({name: np.ascontiguousarray(value) for name, value in weights.tensors.items()})
    manifest = msgspec.structs.replace(weights.manifest, weights_sha256=hashlib.sha256(content).hexdigest())
    current = bundle.folder / weights_file(manifest.weights_sha256)
    replace_file(current, content)
    replace_file(bundle.folder / MANIFEST_FILE, dump_yaml(manifest).encode())
    for outdated in set(bundle.folder.glob(str(weights_file("?" * 64)))) - {current}:
        outdated.unlink()
    return DetectorWeights(manifest, weights.tensors)
