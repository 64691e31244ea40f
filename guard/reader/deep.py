"""The clean reader for `assistant` text: every block and the unembedding, in int8. Nothing else loads it."""

import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np

from residual_guard.bundle import Framing, ModelFacts
from residual_guard.chat import PROBE_ROLES
from residual_guard.pausing import pause
from residual_guard.probe import normalise
from residual_guard.reader.int8 import Device, Int8Reader, onnxruntime
from residual_guard.scoring import windows
from residual_guard.tokens import PlainTokenizer

DEPTH = 36  # likeliest tokens kept at each step: enough for five bits a token, and a few banned ones
_WINDOW, _OVERLAP = 256, 48
_LOGIT_ROWS = 72  # each takes about 0.6 MB while it is ranked


@dataclass(frozen=True)
class Predictions:
    """What the model expected at each of a run of tokens, and its residual stream there."""

    ids: np.ndarray
    chosen: np.ndarray  # each token's log-probability
    best: np.ndarray  # [tokens, DEPTH]: the highest log-probabilities, in order
    best_ids: np.ndarray
    streams: dict[int, np.ndarray]  # normalised [1 + tokens, width], from the position before the first token


class DeepReader(Int8Reader):
    def __init__(
        self,
        model: ModelFacts,
        prefix: Sequence[int],
        layers: Sequence[int],
        threads: int,
        device: Device = "cpu",
        shallow: Int8Reader | None = None,
    ) -> None:
        """Each window is read after `prefix`. The stages and the tokenizer of `shallow` are used, not loaded again."""
        self._prefix, self._kept, self._shallow = np.array(prefix, np.int64), set(layers), shallow
        self._framing = Framing(dict.fromkeys(PROBE_ROLES, tuple(prefix)), _WINDOW, _OVERLAP)
        stops = sorted({*layers, *(shallow._layers if shallow else ()), model.blocks})
        super().__init__(model, self._framing, stops, threads, device)
        self._unembedding = self._session("unembedding", self._write_unembedding)
        self._embedding: onnxruntime.InferenceSession | None = None
        self._embedding_lock = threading.Lock()

    def predict(self, ids: np.ndarray) -> Predictions:
        """The result takes several kilobytes a token, so give a long text in sections."""
        ranked: list[list[np.ndarray]] = []
        streams: dict[int, list[np.ndarray]] = {layer: [] for layer in self._kept}
        for start, first, end in windows(len(ids), self._framing):
            stream, before = np.concatenate([self._prefix, ids[start:end]])[None], len(self._prefix) + first - start - 1
            for layer, stage, past in zip(self._layers, self._stages, self._prefixes["user"], strict=True):
                pause()
                empty = {name: value[:, :, :0] for name, value in past.items()}
                [stream] = stage.run(["stream_after"], {"stream": stream, **empty})
                if layer in streams:
                    streams[layer].append(normalise(stream[0, before + bool(first) :]))
            ranked += self._unembed(stream[:, before:-1], ids[first:end])
        chosen, best, best_ids = (np.concatenate(part, 1)[0] for part in zip(*ranked, strict=True))
        whole = {layer: np.concatenate(parts) for layer, parts in streams.items()}
        return Predictions(ids, chosen[:, 0], best, best_ids.astype(np.int64), whole)

    def embed(self, ids: np.ndarray) -> np.ndarray:
        """Layer 0, normalised. Only learned decoders read it."""
        with self._embedding_lock:
            self._embedding = self._embedding or self._session("embedding", self._write_embedding)
        return normalise(self._embedding.run(None, {"ids": ids})[0])

    def _unembed(self, stream: np.ndarray, following: np.ndarray) -> Iterator[list[np.ndarray]]:
        for start in range(0, len(following), _LOGIT_ROWS):
            pause()
            rows = slice(start, start + _LOGIT_ROWS)
            inputs = {"stream": stream[:, rows], "following": following[None, rows, None], "depth": np.array([DEPTH])}
            yield self._unembedding.run(None, inputs)

    def _session(self, name: str, write: Callable[[Path], None]) -> onnxruntime.InferenceSession:
        if shallow := self._shallow:
            for (start, stop), stage in zip(pairwise([0, *shallow._layers]), shallow._stages, strict=True):
                if name == f"blocks-{start}-{stop}":
                    return stage
        return super()._session(name, write)

    def _load_tokenizer(self) -> PlainTokenizer:
        return self._shallow.tokenizer if self._shallow else super()._load_tokenizer()

    def _write_unembedding(self, path: Path) -> None:
        from residual_guard.reader.architectures import write_unembedding

        write_unembedding(self._fetch(), path)

    def _write_embedding(self, path: Path) -> None:
        from residual_guard.reader.architectures import write_embedding

        write_embedding(self._fetch(), path)
