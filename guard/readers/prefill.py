"""The activations that a transformers model computed for its own prompt. Needs torch."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import torch

from residual_guard.readers import Visit
from residual_guard.readers.activations import Activations, Window

# Each weight's copy on a device, by the weight's id. The weight is kept too, so that its id is not used again.
DeviceCopies = dict[tuple[int, torch.device], tuple[np.ndarray, torch.Tensor]]


class PrefillActivations(Activations):
    """One window, which stays on the model's device."""

    def __init__(
        self, streams: Mapping[int, torch.Tensor], columns: Sequence[int], offsets: Sequence[int], copies: DeviceCopies
    ) -> None:
        """`streams` holds each layer's [columns, width] for a whole prompt, and the text's tokens are its `columns`.

        `offsets` has each of those tokens' start in the text, and then each one's end.
        """
        self._streams, self._copies = streams, copies
        self._columns, self._offsets = np.array(columns), np.array(offsets).reshape(2, -1).T
        self._device = streams[max(streams)].device

    @property
    def offsets(self) -> np.ndarray:
        return self._offsets

    def windows(self) -> Iterator[Window]:
        yield 0, 0, len(self._offsets)

    def read(self, start: int, end: int, visit: Visit) -> None:
        index = self._index(self._columns[start:end])
        for layer, stream in self._streams.items():
            visit(layer, stream[index].to(self._device, torch.float32))

    def matmul(self, left: torch.Tensor, right: torch.Tensor) -> torch.Tensor:
        if not torch.is_autocast_enabled(self._device.type):
            return left @ right
        with torch.autocast(self._device.type, enabled=False):
            return left @ right

    def from_numpy(self, weight: np.ndarray) -> torch.Tensor:
        if (key := (id(weight), self._device)) not in self._copies:
            self._copies[key] = weight, torch.tensor(weight, dtype=torch.float32, device=self._device)
        return self._copies[key][1]

    def to_numpy(self, array: torch.Tensor) -> np.ndarray:
        return array.numpy(force=True)

    def _index(self, columns: np.ndarray) -> Any:
        """What picks `columns` out of a stream. A slice copies nothing."""
        return slice(columns[0], columns[-1] + 1) if (np.diff(columns) == 1).all() else torch.from_numpy(columns)
