"""One model's ONNX Runtime sessions and tokenizer, each built into the cache on first use and checked on loading."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from pathlib import Path
from typing import Literal

from residual_guard.bundle import ModelSpec
from residual_guard.cache import build_checked, cache_root
from residual_guard.errors import GuardError
from residual_guard.forking import ForkSafeLock, abandon, reset_after_fork
from residual_guard.readers.tokenizer import PlainTokenizer

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read once, at import
import onnxruntime

# Raise this when the cached files change, so that older ones are left alone.
_GRAPH_VERSION = 5
GRAPH_FILE = "graph.onnx"

Part = range | Literal["batched-matmul", "embedding", "unembedding"]  # a range is a stage: a run of blocks
Device = Literal["cpu", "cuda"]
_PROVIDERS = {"cpu": ["CPUExecutionProvider"], "cuda": ["CUDAExecutionProvider", "CPUExecutionProvider"]}
# A look-up gains nothing from threads, and float sums round differently on them, which would change scores.
_NEVER_THREADED = ("embedding", "batched-matmul")

_is_single_threaded = ContextVar("is_single_threaded", default=False)


@contextmanager
def single_threaded() -> Iterator[None]:
    """Keep this thread's runs on one core, since other threads are using the rest.

    A session's threads are fixed, and ONNX Runtime's Python API can't share packed weights. So this opens a second
    session for each stage that it reaches.
    """
    token = _is_single_threaded.set(True)
    try:
        yield
    finally:
        _is_single_threaded.reset(token)


def cache_folder(model: ModelSpec) -> Path:
    return cache_root() / f"readers-{_GRAPH_VERSION}" / re.sub(r"\W+", "-", f"{model.id[-80:]}-{model.revision}")


def session_options(threads: int) -> onnxruntime.SessionOptions:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    # Idle workers would otherwise spin between runs, and starve the next stage's.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return options


class Sessions:
    tokenizer_file = "tokenizer.json"

    def __init__(self, model: ModelSpec, threads: int, device: Device = "cpu", is_large: bool = False) -> None:
        self.model, self._threads, self._providers = model, threads, _providers(device)
        self._folder, self._lock = cache_folder(model), ForkSafeLock()
        # A GPU would gain nothing from a second session, and a large model's would take too much memory.
        self._fewest_threads = threads if is_large or device != "cpu" else 1
        self._opened: dict[tuple[Part, int], onnxruntime.InferenceSession] = {}  # by their threads too
        if threads > 1:
            reset_after_fork(self, Sessions._abandon_threaded)

    def __getitem__(self, part: Part) -> onnxruntime.InferenceSession:
        threads = self._fewest_threads if _is_single_threaded.get() else self._threads
        if (key := (part, 1 if part in _NEVER_THREADED else threads)) not in self._opened:
            with self._lock:
                if key not in self._opened:
                    self._opened[key] = self._open(*key)
        return self._opened[key]

    def load_tokenizer(self) -> PlainTokenizer:
        path = self.build_tokenizer()
        try:
            return PlainTokenizer(path.read_text(encoding="utf-8"))
        except Exception as error:  # tokenizers raises the base class
            raise _unusable(path, error) from error

    def build(self, part: Part) -> Path:
        name = f"blocks-{part.start}-{part.stop}" if isinstance(part, range) else part
        return build_checked(self._folder / name, partial(self._write, part)) / GRAPH_FILE

    def build_tokenizer(self) -> Path:
        def copy(folder: Path) -> None:
            shutil.copyfile(self._fetch() / self.tokenizer_file, folder / self.tokenizer_file)

        return build_checked(self._folder / "tokenizer", copy) / self.tokenizer_file

    def _open(self, part: Part, threads: int) -> onnxruntime.InferenceSession:
        path, options = self.build(part), session_options(threads)
        onnxruntime.disable_telemetry_events()  # the variable came too late if the app imported it first
        try:
            session = onnxruntime.InferenceSession(path, options, providers=self._providers)
        except Exception as error:  # ONNX Runtime's errors share no base class
            raise _unusable(path, error) from error
        if self._providers[0] not in session.get_providers():  # it falls back to the CPU with only a warning
            raise GuardError(
                f"ONNX Runtime could not start {self._providers[0]}. Check the GPU's driver and libraries."
            )
        return session

    def _abandon_threaded(self) -> None:
        """Closing a session joins its worker threads, which a forked child lacks. The child opens its own."""
        abandon(self._opened)
        self._opened = {(part, threads): session for (part, threads), session in self._opened.items() if threads == 1}

    # A warm start imports neither onnx nor the hub's client.
    def _fetch(self) -> Path:
        from residual_guard.readers.onnx.checkpoint import fetch_model

        return fetch_model(self.model.id, self.model.revision)

    def _write(self, part: Part, folder: Path) -> None:
        from residual_guard.readers.onnx import architectures

        path = folder / GRAPH_FILE
        if isinstance(part, range):
            architectures.write_stage(self._fetch(), part, path)
        elif part == "batched-matmul":
            architectures.write_matmul(path)
        elif part == "embedding":
            architectures.write_embedding(self._fetch(), path)
        else:
            architectures.write_unembedding(self._fetch(), path)


def _providers(device: Device) -> list[str]:
    if device not in _PROVIDERS:
        raise GuardError(f"device is {device!r}. Use one of: {', '.join(_PROVIDERS)}.")
    if _PROVIDERS[device][0] not in onnxruntime.get_available_providers():
        raise GuardError(f"This ONNX Runtime can't use {device}. Install onnxruntime-gpu in place of onnxruntime.")
    return _PROVIDERS[device]


def _unusable(path: Path, error: Exception) -> GuardError:
    return GuardError(f"Can't load {path}: {error}. Check the free memory and the versions of the installed packages.")
