"""A prompt's activations in the engine's paged cache, and the token scores that its next request can reuse."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import torch

from residual_guard.arrays import Array
from residual_guard.readers import Visit
from residual_guard.readers.prefill import DeviceCopies, PrefillActivations
from residual_guard.verdict_cache import BoundedCache
from residual_guard.wrap.prompt import TokenAlignment

_FEW_TOKENS = 64  # with no more, a probe's time goes into calls and not arithmetic, and numpy's are cheaper


@dataclass(frozen=True)
class PagedPrompt:
    ids: np.ndarray
    salt: str | None
    streams: Mapping[int, torch.Tensor]  # each layer's [pages, positions, width], for all of the engine's requests
    places: np.ndarray  # [2, tokens]: each token's page, and its position there

    def index(self, columns: np.ndarray | slice) -> tuple[torch.Tensor, ...]:
        """What picks those tokens out of a stream, whichever request or chunk computed them."""
        return tuple(map(torch.from_numpy, self.places[:, columns]))


class ScoredSegment(NamedTuple):
    ids: np.ndarray  # the whole prompt's
    columns: np.ndarray
    outputs: list[np.ndarray]
    heads: Sequence[object]  # kept so that their ids, which are in the key, are not used again

    def shared_tokens(self, ids: np.ndarray, columns: np.ndarray) -> int:
        """How many of the segment's first tokens have the same activations in another prompt."""
        same = columns[: _common_prefix(columns, self.columns)]
        return int(np.searchsorted(same, _common_prefix(ids, self.ids)))


class PagedActivations(PrefillActivations):
    """With `scored`, only the end of a segment that has grown is scored, such as an agent's stretch of tool turns."""

    def __init__(
        self, prompt: PagedPrompt, at: TokenAlignment, copies: DeviceCopies, scored: BoundedCache[ScoredSegment] | None
    ) -> None:
        super().__init__(prompt.streams, at.columns, at.offsets, copies)
        self._prompt, self._scored = prompt, scored
        self._in_numpy = self._device.type == "cpu" and len(at.columns) <= _FEW_TOKENS

    def read(self, start: int, end: int, visit: Visit) -> None:
        super().read(start, end, lambda layer, stream: visit(layer, stream.numpy() if self._in_numpy else stream))

    def matmul(self, left: Array, right: Array) -> Array:
        return left @ right

    def from_numpy(self, weight: np.ndarray) -> Array:
        return weight if self._in_numpy else super().from_numpy(weight)

    def to_numpy(self, array: Array) -> np.ndarray:
        return array if self._in_numpy else super().to_numpy(array)

    def score_windows(
        self, score: Callable[[int, int, int], None], outputs: Sequence[np.ndarray], heads: Sequence[object], reach: int
    ) -> None:
        # Scores within `reach` of a change are stale, and need as many tokens before them as context.
        ids, columns, overlap = self._prompt.ids, self._columns, 2 * reach
        if self._scored is None or len(columns) <= overlap:
            return super().score_windows(score, outputs, heads, reach)
        owner = repr((self._prompt.salt, list(map(id, heads)))).encode()
        key = hashlib.sha256(owner + ids[: columns[overlap] + 1].tobytes()).digest()
        if (earlier := self._scored.get(key)) and (start := earlier.shared_tokens(ids, columns) - overlap) > 0:
            score(start, start, len(columns))
            for output, known in zip(outputs, earlier.outputs, strict=True):
                output[: start + reach] = known[: start + reach]
        else:
            score(0, 0, len(columns))
        if all(np.isfinite(output).all() for output in outputs):  # a failure must not outlast its cause
            segment = ScoredSegment(ids, columns, [output.copy() for output in outputs], heads)
            self._scored.store(key, segment, sum(array.nbytes for array in (ids, columns, *outputs)))
        return None

    def _index(self, columns: np.ndarray) -> Any:
        return self._prompt.index(columns)


def _common_prefix(one: np.ndarray, other: np.ndarray) -> int:
    length = min(len(one), len(other))
    differences = np.flatnonzero(one[:length] != other[:length])
    return int(differences[0]) if len(differences) else length
