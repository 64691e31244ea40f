"""Fetches a model's files and reads its weights, without torch."""

import hashlib
import json
import logging
import os
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401  (teaches numpy bfloat16)
import numpy as np
from safetensors import SafetensorError, safe_open

from residual_guard.errors import GuardError

os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")

_log = logging.getLogger(__name__)
_MODEL_FILES = ["config.json", "tokenizer.json", "sentencepiece.bpe.model", "model*.safetensors"]
_ROWS_AT_ONCE = 16_384


def folder_revision(folder: Path) -> str:
    """A model in a local folder has no commit to pin, so its weights' digest stands in."""
    digest = hashlib.sha256()
    for path in sorted(folder.glob("model*.safetensors")):
        with path.open("rb") as weights:
            digest.update(hashlib.file_digest(weights, "sha256").digest())
    return f"sha256-{digest.hexdigest()[:40]}"


def fetch_model(model_id: str, revision: str) -> Path:
    """The folder that holds exactly this revision, downloaded if need be. Its files are checked at each call."""
    if revision.startswith("sha256-"):
        if folder_revision(Path(model_id)) != revision:
            raise GuardError(f"The model in {model_id} is missing or has changed. Restore it, or train a new bundle.")
        return Path(model_id)
    folder = _download_model(model_id, revision)
    for path in (path for pattern in _MODEL_FILES for path in sorted(folder.glob(pattern))):
        _check_download(model_id, revision, path)
    return folder


def pin_revision(model_id: str, revision: str | None) -> str:
    """The commit that a branch or tag of a hub model names now."""
    return _download(model_id, revision, ["config.json"]).name


@cache
def _download_model(model_id: str, revision: str) -> Path:
    return _download(model_id, revision, _MODEL_FILES)


def _download(model_id: str, revision: str | None, files: list[str]) -> Path:
    from huggingface_hub import snapshot_download

    try:
        return Path(snapshot_download(model_id, revision=revision, allow_patterns=files))
    except Exception as error:  # the hub's client raises its HTTP library's errors as well as its own
        raise GuardError(
            f"Can't fetch the model {model_id} at revision {revision or 'main'}: {error}\nCheck its name, and run once "
            "with access to huggingface.co, or copy a cache that `residual-guard prepare` has filled."
        ) from error


def _check_download(model_id: str, revision: str, path: Path) -> None:
    """The hub's client never reads a cached file again, and a reader built from a damaged one would pass its checks."""
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url

    # The client names each blob by its digest. A cache without links has no blobs, so then the hub is asked.
    if any((path.parents[2] / "blobs" / digest).exists() for digest in _hub_digests(path)):
        return
    try:
        expected = get_hf_file_metadata(hf_hub_url(model_id, path.name, revision=revision)).etag or ""
        if expected not in _hub_digests(path):
            _log.warning("%s is damaged, and must be downloaded again.", path)
            hf_hub_download(model_id, path.name, revision=revision, force_download=True)
            if expected not in _hub_digests(path):
                raise ValueError("a new download does not match its digest either")
    except Exception as error:
        raise GuardError(
            f"{path} is damaged or has no digest to check it by, and the hub gave no good copy: {error}\n"
            f"Delete {path.parents[2]}, and run once with access to huggingface.co."
        ) from error


def _hub_digests(path: Path) -> Iterator[str]:
    """The hub knows a large file by its SHA-256, and a small one by its id in git."""
    git_id = partial(hashlib.sha1, b"blob %d\0" % path.stat().st_size, usedforsecurity=False)
    for algorithm in (partial(hashlib.sha256), git_id):
        with path.open("rb") as file:
            yield hashlib.file_digest(file, algorithm).hexdigest()


class Checkpoint:
    """A model's configuration, and its weights by name, read one at a time."""

    def __init__(self, folder: Path) -> None:
        try:
            self.config: dict[str, Any] = json.loads((folder / "config.json").read_bytes())
            shards = {path: safe_open(path, "numpy").keys() for path in sorted(folder.glob("model*.safetensors"))}
            if not shards:
                raise FileNotFoundError("no model.safetensors")
        except (OSError, ValueError, SafetensorError) as error:
            raise GuardError(f"Can't read the model in {folder}: {error}. Delete it to download it again.") from error
        self._stored = {
            name.removeprefix("model.").removeprefix("transformer."): (shard, name)
            for shard, names in shards.items()
            for name in names
        }

    def get(self, name: str) -> np.ndarray | None:
        return self[name] if name in self._stored else None

    def unembedding(self, token_table: str) -> np.ndarray:
        """[vocabulary, width]. A model that ties it to its `token_table` stores only that."""
        return self["lm_head.weight" if "lm_head.weight" in self._stored else token_table]

    def write_table(self, name: str, path: Path) -> None:
        """As bare float16 rows. A token table is much of a model, so it is converted in parts."""
        (shard, stored_name), rows = self._stored[name], self.shape(name)[0]
        with path.open("wb") as file:
            for start in range(0, rows, _ROWS_AT_ONCE):
                with safe_open(shard, "numpy") as weights:
                    part = weights.get_slice(stored_name)[start : min(rows, start + _ROWS_AT_ONCE)]
                    part.astype(np.float16).tofile(file)

    def shape(self, name: str) -> list[int]:
        shard, stored_name = self._stored[name]
        with safe_open(shard, "numpy") as weights:
            return weights.get_slice(stored_name).get_shape()

    def __getitem__(self, name: str) -> np.ndarray:
        shard, stored_name = self._stored[name]
        # Opened for each weight, since an open file keeps all that was read in memory.
        with safe_open(shard, "numpy") as weights:
            return weights.get_tensor(stored_name).astype(np.float32)
