"""One text's residual stream, as detectors get it. They don't know whether a reader or a prefill computed it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

import numpy as np
from msgspec import structs

from residual_guard.arrays import Array, normalise
from residual_guard.bundle import Framing
from residual_guard.errors import GuardError
from residual_guard.pausing import pause
from residual_guard.readers import Reader, Visit
from residual_guard.readers.tokenizer import Tokens
from residual_guard.roles import ProbeRole

Streams = dict[int, np.ndarray]  # each layer's normalised [tokens, width] activations
Window = tuple[int, int, int]  # its start, first new token and end. The tokens before the first new one are context.


class Activations(ABC):
    """Nothing is computed until it is asked for. Layer n is the stream after n blocks."""

    @property
    @abstractmethod
    def offsets(self) -> np.ndarray:
        """[tokens, 2]: each token's start and end in the text."""

    def residuals(self, layer: int) -> np.ndarray:
        """[tokens, width], each token scaled to a root mean square of 1. `layer` is one of the detector's `layers`."""
        parts = []
        for start, first, end in self.windows():
            if (stream := self.streams(start, end).get(layer)) is None:
                raise GuardError(f"Layer {layer} was not read. List it in the detector's `layers`.")
            parts.append(stream[first - start :])
        return np.concatenate(parts) if parts else np.empty((0, 0), np.float32)

    def streams(self, start: int, end: int) -> Streams:
        """Every layer of one window."""
        return _every_layer(partial(self.read, start, end), self.to_numpy)

    @abstractmethod
    def windows(self) -> Iterator[Window]: ...

    def score_windows(
        self, score: Callable[[int, int, int], None], outputs: Sequence[np.ndarray], heads: Sequence[object], reach: int
    ) -> None:
        """Have `score` fill each window's rows of `outputs`. A source that has met the text's start may skip that.

        A token's rows depend only on `heads`, and on the activations within `reach` tokens of it.
        """
        for window in self.windows():
            score(*window)

    def window_at(self, token: int) -> Window:
        return next(window for window in self.windows() if token < window[2])

    @abstractmethod
    def read(self, start: int, end: int, visit: Visit) -> None:
        """Visit each layer of one window, shallowest first. The arrays are raw, and stay where they were computed."""

    @abstractmethod
    def matmul(self, left: Array, right: Array) -> Array: ...

    def numpy_matmul(self, left: np.ndarray, right: np.ndarray) -> np.ndarray:
        return left @ right

    def from_numpy(self, weight: np.ndarray) -> Array:
        """A long-lived array, such as a weight, in the form that `read` gives."""
        return weight

    def to_numpy(self, array: Array) -> np.ndarray:
        return array


class ReaderActivations(Activations):
    """Runs a reader over the text in overlapping windows."""

    def __init__(
        self,
        reader: Callable[[], Reader],
        framing: Framing,
        text: str,
        role: ProbeRole,
        tokens: Tokens | None = None,
    ) -> None:
        self.reader, self._framing, self.text, self._role, self._encoded = reader, framing, text, role, tokens

    @property
    def offsets(self) -> np.ndarray:
        return self._tokens.offsets

    @property
    def ids(self) -> np.ndarray:
        return self._tokens.ids

    def windows(self, passages: Iterable[tuple[int, int]] | None = None) -> Iterator[Window]:
        """Of the whole text, or of these runs of tokens, each read without what comes before it."""
        for low, high in [(0, len(self.offsets))] if passages is None else passages:
            for start, first, end in windows(high - low, self._framing):
                yield low + start, low + first, low + end

    def window_at(self, token: int) -> Window:
        size, overlap = self._framing.window, self._framing.overlap
        start = max(0, token - overlap) // (size - overlap) * (size - overlap)
        return start, start and start + overlap, min(len(self.offsets), start + size)

    def through(self, reader: Reader, window: int | None = None) -> "ReaderActivations":
        """The same tokens, as another reader sees them."""
        framing = structs.replace(self._framing, window=window) if window else self._framing
        return ReaderActivations(lambda: reader, framing, self.text, self._role, self._tokens)

    def read(self, start: int, end: int, visit: Visit) -> None:
        self.reader().read(self._tokens.ids[start:end], self._role, visit)

    def matmul(self, left: Array, right: Array) -> Array:
        return self.reader().matmul(left, right)

    numpy_matmul = matmul

    @property
    def _tokens(self) -> Tokens:
        # Not a cached_property, which in Python 3.11 has one lock for all instances.
        self._encoded = self._encoded or self.reader().tokenizer.encode(self.text)
        return self._encoded


def windows(tokens: int, framing: Framing) -> Iterator[Window]:
    start = first = 0
    while first < tokens:
        pause()
        end = min(tokens, start + framing.window)
        yield start, first, end
        start, first = end - framing.overlap, end


def read_all(reader: Reader, ids: np.ndarray, role: ProbeRole) -> Streams:
    """Every layer of the reader for one window's tokens."""
    return _every_layer(partial(reader.read, ids, role), np.asarray)


def _every_layer(read: Callable[[Visit], None], to_numpy: Callable[[Array], np.ndarray]) -> Streams:
    streams: Streams = {}

    def visit(layer: int, stream: Array) -> int:
        streams[layer] = to_numpy(normalise(stream))
        return len(stream)

    pause()
    read(visit)
    return streams
