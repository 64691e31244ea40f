"""The reader behind `scan`: the model's first blocks in int8, on ONNX Runtime."""

import os
import re
import shutil
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Literal

import numpy as np

from residual_guard.bundle import Framing, ModelFacts
from residual_guard.cache import build_once, cache_root
from residual_guard.chat import ProbeRole
from residual_guard.errors import GuardError
from residual_guard.reader import Visit
from residual_guard.tokens import PlainTokenizer

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read once, at import
import onnxruntime

# Raise this when the graphs change, so that older cached ones are left alone.
_GRAPH_VERSION = 3
_GRAPH_FILE = "graph.onnx"

Device = Literal["cpu", "cuda"]
_PROVIDERS = {"cpu": ["CPUExecutionProvider"], "cuda": ["CUDAExecutionProvider", "CPUExecutionProvider"]}


def default_threads() -> int:
    """The cores that this process may use, up to four. A window's matrices are too small to keep more busy."""
    return min(4, len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1)


def session_options(threads: int) -> onnxruntime.SessionOptions:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    # Idle workers would otherwise spin between runs, and starve the next stage's.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return options


class Int8Reader:
    """Runs one stage for each layer that is read, so a caller that stops early skips the deeper blocks."""

    def __init__(
        self, model: ModelFacts, framing: Framing, layers: Sequence[int], threads: int, device: Device = "cpu"
    ) -> None:
        self._model, self._layers, self._threads, self._providers = model, layers, threads, _providers(device)
        name = f"{model.id[-80:]}-{model.revision}"
        self._folder = cache_root() / f"readers-{_GRAPH_VERSION}" / re.sub(r"\W+", "-", name)
        self._stages = [
            self._session(f"blocks-{start}-{stop}", partial(self._write_stage, range(start, stop)))
            for start, stop in pairwise([0, *layers])
        ]
        # On one thread, since float sums round differently on more, and a score must not depend on `threads`.
        self._matmul = self._open("matmul", _write_matmul, threads=1)
        self._prefixes = {role: self._read_prefix(ids) for role, ids in framing.prefix.items()}
        self.tokenizer = self._load_tokenizer()

    def read(self, ids: np.ndarray, role: ProbeRole, visit: Visit) -> None:
        stream = ids[None]
        for layer, stage, past in zip(self._layers, self._stages, self._prefixes[role], strict=True):
            [stream] = stage.run(["stream_after"], {"stream": stream, **past})
            if not (wanted := visit(layer, stream[0])):
                return
            stream = stream[:, :wanted]

    def matmul(self, left: np.ndarray, right: np.ndarray) -> np.ndarray:
        return self._matmul.run(None, {"left": left, "right": right})[0]

    def _read_prefix(self, ids: Sequence[int]) -> list[dict[str, np.ndarray]]:
        """Each stage's keys and values for a prefix, which every later text reuses."""
        stream, pasts = np.array([ids], np.int64), []
        for stage in self._stages:
            empty = {
                past.name: np.empty((1, past.shape[1], 0, past.shape[3]), np.float32) for past in stage.get_inputs()[1:]
            }
            stream, *presents = stage.run(None, {"stream": stream, **empty})
            pasts.append(dict(zip(empty, presents, strict=True)))
        return pasts

    def _session(self, name: str, write: Callable[[Path], None]) -> onnxruntime.InferenceSession:
        return self._open(name, write, self._threads)

    def _open(self, name: str, write: Callable[[Path], None], threads: int) -> onnxruntime.InferenceSession:
        folder = build_once(self._folder / name, lambda folder: write(folder / _GRAPH_FILE))
        options = session_options(threads)
        try:
            session = onnxruntime.InferenceSession(folder / _GRAPH_FILE, options, providers=self._providers)
        except Exception as error:  # ONNX Runtime's errors share no base class
            raise _damaged(folder, error) from error
        if self._providers[0] not in session.get_providers():  # it falls back to the CPU with only a warning
            raise GuardError(
                f"ONNX Runtime could not start {self._providers[0]}. Check the GPU's driver and libraries."
            )
        return session

    def _load_tokenizer(self) -> PlainTokenizer:
        def copy(folder: Path) -> None:
            shutil.copyfile(self._fetch() / "tokenizer.json", folder / "tokenizer.json")

        folder = build_once(self._folder / "tokenizer", copy)
        try:
            return PlainTokenizer((folder / "tokenizer.json").read_text(encoding="utf-8"))
        except Exception as error:  # tokenizers raises the base class
            raise _damaged(folder, error) from error

    # A warm start imports neither onnx nor the hub's client.
    def _fetch(self) -> Path:
        from residual_guard.reader.checkpoint import fetch_model

        return fetch_model(self._model.id, self._model.revision)

    def _write_stage(self, blocks: range, path: Path) -> None:
        from residual_guard.reader.architectures import write_stage

        write_stage(self._fetch(), blocks, path)


def _providers(device: Device) -> list[str]:
    if device not in _PROVIDERS:
        raise GuardError(f"device is {device!r}. Use one of: {', '.join(_PROVIDERS)}.")
    if _PROVIDERS[device][0] not in onnxruntime.get_available_providers():
        raise GuardError(f"This ONNX Runtime can't use {device}. Install onnxruntime-gpu in place of onnxruntime.")
    return _PROVIDERS[device]


def _write_matmul(path: Path) -> None:
    from residual_guard.reader.architectures import write_matmul

    write_matmul(path)


def _damaged(folder: Path, error: Exception) -> GuardError:
    return GuardError(f"Can't load the cached reader: {error}. Delete {folder} and it will be rebuilt.")
