"""Caches the int8 reader's predictions and residual streams for the training texts on disk."""

import hashlib
from collections.abc import Iterator, Sequence

import ml_dtypes
import numpy as np
import safetensors.numpy
from joblib import Parallel, delayed
from tqdm import tqdm

from residual_guard.bundle import ModelSpec
from residual_guard.cache import cache_root
from residual_guard.detectors.hidden_tokens.classifier import SECTION_TOKENS
from residual_guard.readers.onnx.reader import Int8Reader, default_threads
from residual_guard.readers.predictions import Predictions, reply_framing

# float8 keeps three mantissa bits, which is enough for the few principal components that are used.
_STORED = ml_dtypes.float8_e4m3fn
_BYTE_VALUES = np.arange(256, dtype=np.uint8).view(_STORED).astype(np.float32)


class PredictionCache:
    def __init__(self, model: ModelSpec, prefix: Sequence[int], layers: Sequence[int]) -> None:
        self.reader, self.layers = Int8Reader(model, reply_framing(prefix), layers, threads=1), layers
        setting = hashlib.sha256(repr((tuple(prefix), tuple(layers))).encode()).hexdigest()[:12]
        self._folder = cache_root() / "predictions-1" / f"{model.revision}-{setting}"

    def of(self, texts: Sequence[str]) -> Iterator[Predictions]:
        """Each text's first section, after tokenising it afresh."""
        self._folder.mkdir(parents=True, exist_ok=True)
        if unread := [text for text in dict.fromkeys(texts) if not (self._folder / _name(text)).exists()]:
            progress = tqdm(unread, "Reading", unit="text", leave=False, disable=None)
            Parallel(default_threads(), prefer="threads")(map(delayed(self._read), progress))
        return map(self._load, texts)

    def _read(self, text: str) -> None:
        predictions = self.reader.predict(self.reader.tokenizer.encode(text).ids[:SECTION_TOKENS])
        tensors = {
            "ids": predictions.ids,
            "chosen": predictions.chosen,
            "best": predictions.best,
            "best_ids": predictions.best_ids.astype(np.int32),
        }
        tensors |= {str(layer): stream.astype(_STORED).view(np.uint8) for layer, stream in predictions.streams.items()}
        partial = self._folder / f"{_name(text)}.partial"
        partial.write_bytes(safetensors.numpy.save({k: np.ascontiguousarray(v) for k, v in tensors.items()}))
        partial.replace(self._folder / _name(text))

    def _load(self, text: str) -> Predictions:
        stored = safetensors.numpy.load((self._folder / _name(text)).read_bytes())
        streams = {layer: _BYTE_VALUES.take(stored[str(layer)]) for layer in self.layers}
        return Predictions(
            stored["ids"], stored["chosen"], stored["best"], stored["best_ids"].astype(np.int64), streams
        )


def _name(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:32]
