"""The reader behind `scan`: the model's blocks in int8, on ONNX Runtime."""

import copy
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

import numpy as np

from residual_guard.arrays import normalise
from residual_guard.bundle import Framing, ModelSpec, SecondReader
from residual_guard.forking import Lazy
from residual_guard.pausing import pause
from residual_guard.readers import CascadeReader, Reader, Visit
from residual_guard.readers.activations import windows
from residual_guard.readers.onnx.cores import available_cores
from residual_guard.readers.onnx.multilingual import EncoderReader, EncoderSessions
from residual_guard.readers.onnx.sessions import Device, Part, Sessions
from residual_guard.readers.predictions import DEPTH, Predictions
from residual_guard.readers.retokenizing import RetokenizingReader
from residual_guard.roles import ProbeRole

_LOGIT_ROWS = 72  # each takes about 0.6 MB while it is ranked


def default_threads() -> int:
    """The cores that this process may use, up to four. A window's matrices are too small to keep more busy."""
    return min(4, available_cores())


class Int8Reader(CascadeReader):
    """Runs one stage for each layer that is read, so a caller that stops early skips the deeper blocks.

    The blocks past the last layer, the unembedding and the embedding are loaded only when they are needed.
    """

    def __init__(
        self, model: ModelSpec, framing: Framing, layers: Sequence[int], threads: int, device: Device = "cpu"
    ) -> None:
        self._sessions = Sessions(model, threads, device)
        self._open_sessions = partial(Sessions, threads=threads, device=device, is_large=True)
        self._companions: dict[ModelSpec, Lazy[Reader]] = {}
        self._open_encoder = partial(EncoderSessions, threads=1, device=device)  # a sentence is too short to share
        self._encoders: dict[ModelSpec, Lazy[EncoderReader]] = {}
        self._frame(framing, layers, layers)
        self._matmul = partial(self._sessions.__getitem__, "batched-matmul")
        self._matmul()  # loaded now, so that no scan waits for it
        self.tokenizer = self._sessions.load_tokenizer()

    def reframed(self, framing: Framing, layers: Sequence[int]) -> "Int8Reader":
        """A reader of other layers, which shares this one's tokenizer and stages."""
        other = copy.copy(self)
        Int8Reader._frame(other, framing, layers, sorted({*layers, *self._layers}))
        return other

    def companion(self, second: SecondReader) -> Reader:
        def load() -> Reader:
            own = copy.copy(self)
            Int8Reader._become(own, second)
            return RetokenizingReader(self, own)

        return self._companions.setdefault(second.model, Lazy(load))()

    def multilingual(self, model: ModelSpec, layer: int) -> EncoderReader:
        """It loads nothing until a sentence needs it."""
        return self._encoders.setdefault(model, Lazy(lambda: EncoderReader(self, self._open_encoder(model), layer)))()

    def prepare_companion(self, second: SecondReader) -> None:
        """Download and build what `companion` needs, without loading it."""
        sessions = self._open_sessions(second.model)
        sessions.build_tokenizer()
        for stage in _stages(second.layers):
            sessions.build(stage)

    def read(self, ids: np.ndarray, role: ProbeRole, visit: Visit) -> None:
        stream = ids[None]
        for blocks, past in zip(self._stages, self._prefixes[role], strict=True):
            [stream] = self._sessions[blocks].run(["stream_after"], {"stream": stream, **past})
            if blocks.stop in self._layers:
                if not (wanted := visit(blocks.stop, stream[0])):
                    return
                stream = stream[:, :wanted]

    def predict(self, ids: np.ndarray, role: ProbeRole = "user", prompt: Sequence[int] = ()) -> Predictions:
        """Read to the model's end. The result takes several kilobytes a token, so give a long text in sections.

        The first window is read behind `prompt`.
        """
        ranked: list[list[np.ndarray]] = []
        streams: dict[int, list[np.ndarray]] = {layer: [] for layer in self._layers}
        for start, first, end in windows(len(ids), self._framing):
            prefix = np.array([*(() if first else prompt), *self._framing.prefix[role]], np.int64)
            stream, before = np.concatenate([prefix, ids[start:end]])[None], len(prefix) + first - start - 1
            for blocks in self._all_stages:
                pause()
                [stream] = self._sessions[blocks].run(["stream_after"], {"stream": stream, **self._no_past(blocks)})
                if blocks.stop in streams:
                    streams[blocks.stop].append(normalise(stream[0, before + bool(first) :]))
            ranked += self._unembed(stream[:, before:-1], ids[first:end])
        chosen, best, best_ids = (np.concatenate(part, 1)[0] for part in zip(*ranked, strict=True))
        whole = {layer: np.concatenate(parts) for layer, parts in streams.items()}
        return Predictions(ids, chosen[:, 0], best, best_ids.astype(np.int64), whole)

    def embed(self, ids: np.ndarray) -> np.ndarray:
        return normalise(self._sessions["embedding"].run(None, {"ids": ids})[0])

    def matmul(self, left: np.ndarray, right: np.ndarray) -> np.ndarray:
        return self._matmul().run(None, {"left": left, "right": right})[0]

    def prepare(self, full_depth: bool = False) -> None:
        """Check or build the cached files that a scan needs, and with `full_depth` those of `predict`."""
        parts: Sequence[Part] = [*self._all_stages, "unembedding"] if full_depth else self._stages
        for part in parts:
            self._sessions.build(part)
        self._sessions.build("embedding")
        self._sessions.build("batched-matmul")
        self._sessions.build_tokenizer()

    def _become(self, second: SecondReader) -> None:
        self._sessions = self._open_sessions(second.model)
        self.tokenizer = self._sessions.load_tokenizer()
        self._frame(second.framing, second.layers, second.layers)

    def _frame(self, framing: Framing, layers: Sequence[int], stops: Sequence[int]) -> None:
        self._framing, self._layers = framing, layers
        self._stages, self._all_stages = _stages(stops), _stages([*stops, self._sessions.model.blocks])
        self._prefixes = {role: self._read_prefix(ids) for role, ids in framing.prefix.items()}

    def _read_prefix(self, ids: Sequence[int]) -> list[dict[str, np.ndarray]]:
        """Each stage's keys and values for a prefix, which every later text reuses."""
        stream, pasts = np.array([ids], np.int64), []
        for blocks in self._stages:
            empty = self._no_past(blocks)
            stream, *presents = self._sessions[blocks].run(None, {"stream": stream, **empty})
            pasts.append(dict(zip(empty, presents, strict=True)))
        return pasts

    def _no_past(self, blocks: range) -> dict[str, np.ndarray]:
        pasts = self._sessions[blocks].get_inputs()[1:]
        return {past.name: np.empty((1, past.shape[1], 0, past.shape[3]), np.float32) for past in pasts}

    def _unembed(self, stream: np.ndarray, following: np.ndarray) -> Iterator[list[np.ndarray]]:
        for start in range(0, len(following), _LOGIT_ROWS):
            pause()
            rows = slice(start, start + _LOGIT_ROWS)
            inputs = {"stream": stream[:, rows], "following": following[None, rows, None], "depth": np.array([DEPTH])}
            yield self._sessions["unembedding"].run(None, inputs)


def _stages(stops: Sequence[int]) -> list[range]:
    return [range(start, stop) for start, stop in pairwise(sorted({0, *stops}))]
