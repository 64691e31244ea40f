"""A disk cache of samples' activations, so that a stopped run resumes."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np
from tqdm import tqdm

from residual_guard.cache import build_once, cache_root
from residual_guard.errors import GuardError
from residual_guard.pausing import map_in_threads
from residual_guard.readers import Reader
from residual_guard.readers.activations import read_all
from residual_guard.training.data.samples import Sample

Captured = Iterator[tuple[Sample, dict[int, np.ndarray]]]  # each layer's normalised rows, in float16
Capture = Callable[[Sequence[Sample], Sequence[int]], Captured]

_SHARD_BYTES = 256 * 2**20  # all that is held in memory, whatever the model's width
_READER_CHUNK = 128  # samples; bounds what waits in memory


def cache_folder(name: str) -> Path:
    return cache_root() / "activations" / name


def through_reader(reader: Reader, threads: int) -> Capture:
    def capture(samples: Sequence[Sample], layers: Sequence[int]) -> Captured:
        def read(sample: Sample) -> tuple[Sample, dict[int, np.ndarray]]:
            streams = read_all(reader, sample.ids, sample.example.role)
            return sample, {layer: streams[layer].astype(np.float16) for layer in layers}

        for start in range(0, len(samples), _READER_CHUNK):
            yield from map_in_threads(read, samples[start : start + _READER_CHUNK], threads)

    return capture


class ActivationCache:
    """Shards of float16 rows under `folder`, mapped into memory. Each layer has its own, and a sample is its key.

    Layer 0 is looked up in `embeddings`.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.embeddings: np.ndarray | None = None
        self._rows: dict[int, dict[str, np.ndarray]] = defaultdict(dict)
        for shard in sorted(folder.glob("layer-*/*/")):
            if not shard.suffix:  # else a stopped run left it half-written
                self._open(int(shard.parent.name.removeprefix("layer-")), shard)

    def get(self, sample: Sample, layer: int) -> np.ndarray:
        if layer == 0 and self.embeddings is not None:
            return self.embeddings[sample.ids]
        return self._rows[layer][sample.key]

    def fill(self, samples: Sequence[Sample], layers: Sequence[int], capture: Capture) -> None:
        """Capture the samples that the cache lacks."""
        missing = list({s.key: s for s in samples if any(s.key not in self._rows[layer] for layer in layers)}.values())
        pending: dict[int, dict[str, np.ndarray]] = defaultdict(dict)
        pending_bytes, tokens = 0, sum(len(sample.ids) for sample in missing)
        with tqdm(total=tokens, desc="Capturing", unit="token", unit_scale=True, disable=not tokens) as progress:
            for sample, streams in capture(missing, layers):
                for layer, rows in streams.items():
                    if sample.key not in self._rows[layer]:
                        pending[layer][sample.key] = rows
                        pending_bytes += rows.nbytes
                if pending_bytes > _SHARD_BYTES:
                    self._write(pending)
                    pending_bytes = 0
                progress.update(len(sample.ids))
        self._write(pending)

    def _write(self, pending: dict[int, dict[str, np.ndarray]]) -> None:
        while pending:
            layer, rows = pending.popitem()
            index = json.dumps({key: len(value) for key, value in rows.items()})

            def write(folder: Path, rows: dict[str, np.ndarray] = rows, index: str = index) -> None:
                np.save(folder / "rows.npy", np.concatenate(list(rows.values())))
                (folder / "index.json").write_text(index)

            name = hashlib.sha256(index.encode()).hexdigest()[:16]
            self._open(layer, build_once(self._folder / f"layer-{layer}" / name, write))

    def _open(self, layer: int, shard: Path) -> None:
        try:
            rows, start = np.asarray(np.load(shard / "rows.npy", mmap_mode="r")), 0
            for key, length in json.loads((shard / "index.json").read_bytes()).items():
                self._rows[layer][key] = rows[start : start + length]
                start += length
        except (OSError, ValueError) as error:
            raise GuardError(f"Can't read cached activations: {error}. Delete {shard} and run again.") from error
