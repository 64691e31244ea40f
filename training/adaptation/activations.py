"""The activations of the crops that an adaptation is fitted on."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from residual_guard.bundle import ModelSpec
from residual_guard.readers import CascadeReader, Reader
from residual_guard.training.data.samples import Sample
from residual_guard.training.injection.activations import ActivationCache, cache_folder, through_reader


class CropActivations(ActivationCache):
    """The built-in corpus's stay in the cache. A team's own could give its text away, so they go in `scratch`."""

    def __init__(self, model: ModelSpec, reader: Reader, scratch: Path, threads: int) -> None:
        super().__init__(scratch / model.revision)
        self._built_in = ActivationCache(cache_folder(f"{model.revision}-rehearsal"))
        self._reader, self._capture, self._own_keys = reader, through_reader(reader, threads), set[str]()

    def read(self, built_in: Sequence[Sample], own: Sequence[Sample], layers: Sequence[int]) -> None:
        self._built_in.fill(built_in, layers, self._capture)
        self.fill(own, layers, self._capture)
        self._own_keys.update(sample.key for sample in own)

    def get(self, sample: Sample, layer: int) -> np.ndarray:
        if layer == 0 and isinstance(self._reader, CascadeReader):
            return self._reader.embed(sample.ids)
        return super().get(sample, layer) if sample.key in self._own_keys else self._built_in.get(sample, layer)
