"""Readers: what turns tokens into residual-stream activations outside `generate()`."""

from abc import abstractmethod
from collections.abc import Callable
from typing import Protocol

import numpy as np

from residual_guard.arrays import Array
from residual_guard.bundle import ModelSpec, SecondReader
from residual_guard.readers.tokenizer import PlainTokenizer
from residual_guard.roles import ProbeRole

# Takes a layer and its [tokens, width] activations, and says how many tokens from the start deeper layers must have.
Visit = Callable[[int, Array], int]


class Reader(Protocol):
    tokenizer: PlainTokenizer

    def read(self, ids: np.ndarray, role: ProbeRole, visit: Visit) -> None:
        """Read `ids` after the role's prefix, and visit each layer, shallowest first, until no token is wanted."""

    def matmul(self, left: np.ndarray, right: np.ndarray) -> np.ndarray:
        """Multiply without numpy's threads, which would spin and fight the reader's for the cores."""


class MultilingualReader(Reader, Protocol):
    def prefers(self, sentence: str) -> bool:
        """Whether it is in a language that this reader knows better than the first."""


class CascadeReader(Reader):
    """One that can bring in other models."""

    @abstractmethod
    def embed(self, ids: np.ndarray) -> np.ndarray:
        """Layer 0, normalised."""

    @abstractmethod
    def companion(self, second: SecondReader) -> Reader:
        """A reader of a larger model, which takes this one's tokens."""

    @abstractmethod
    def multilingual(self, model: ModelSpec, layer: int) -> MultilingualReader:
        """A reader of an encoder, which takes this one's tokens."""
