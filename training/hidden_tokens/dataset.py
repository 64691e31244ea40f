"""The training texts' inputs and targets, concatenated with a row for each token, in half precision.

The int8 reader's predictions and residual streams for them are cached on disk.
"""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import ml_dtypes
import numpy as np
import safetensors.numpy
from joblib import Parallel, delayed
from tqdm import tqdm

from residual_guard.bundle import ModelSpec
from residual_guard.cache import cache_root
from residual_guard.detectors.hidden_tokens.classifier import CHUNK_TOKENS, ClassifierInputs
from residual_guard.detectors.hidden_tokens.predictor import BUCKETS, STRATEGIES
from residual_guard.detectors.hidden_tokens.weights import DetectorWeights
from residual_guard.readers.onnx.reader import Int8Reader, default_threads
from residual_guard.readers.predictions import Predictions, reply_framing
from residual_guard.training.hidden_tokens.strategies import VocabularyMap
from residual_guard.training.hidden_tokens.texts import LabelledText

# float8 keeps three mantissa bits, which is enough for the few principal components that are used.
_STORED = ml_dtypes.float8_e4m3fn
_BYTE_VALUES = np.arange(256, dtype=np.uint8).view(_STORED).astype(np.float32)


class PredictionCache:
    def __init__(self, model: ModelSpec, prefix: Sequence[int], layers: Sequence[int]) -> None:
        self.reader, self.layers = Int8Reader(model, reply_framing(prefix), layers, threads=1), layers
        setting = hashlib.sha256(repr((tuple(prefix), tuple(layers))).encode()).hexdigest()[:12]
        self._folder = cache_root() / "predictions-1" / f"{model.revision}-{setting}"

    def of(self, texts: Sequence[str]) -> Iterator[Predictions]:
        """Each text's first chunk, after tokenising it afresh."""
        self._folder.mkdir(parents=True, exist_ok=True)
        if unread := [text for text in dict.fromkeys(texts) if not (self._folder / _file_name(text)).exists()]:
            progress = tqdm(unread, "Reading", unit="text", leave=False, disable=None)
            Parallel(default_threads(), prefer="threads")(map(delayed(self._read), progress))
        return map(self._load, texts)

    def _read(self, text: str) -> None:
        predictions = self.reader.predict(self.reader.tokenizer.encode(text).ids[:CHUNK_TOKENS])
        tensors = {name: getattr(predictions, name) for name in ("ids", "chosen", "best")}
        tensors["best_ids"] = predictions.best_ids.astype(np.int32)
        tensors |= {str(layer): stream.astype(_STORED).view(np.uint8) for layer, stream in predictions.streams.items()}
        partial = self._folder / f"{_file_name(text)}.partial"
        partial.write_bytes(safetensors.numpy.save({k: np.ascontiguousarray(v) for k, v in tensors.items()}))
        partial.replace(self._folder / _file_name(text))

    def _load(self, text: str) -> Predictions:
        stored = safetensors.numpy.load((self._folder / _file_name(text)).read_bytes())
        streams = {layer: _BYTE_VALUES.take(stored[str(layer)]) for layer in self.layers}
        best_ids = stored["best_ids"].astype(np.int64)
        return Predictions(stored["ids"], stored["chosen"], stored["best"], best_ids, streams)


def _file_name(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:32]


@dataclass(frozen=True)
class TokenDataset:
    inputs: ClassifierInputs
    edges: np.ndarray  # text n has the rows from edges[n] to edges[n + 1]
    firsts: np.ndarray  # each text's first labelled row, which is later if the channel starts late
    target_rows: np.ndarray  # the rows at which the generator's candidates are known
    probs: np.ndarray  # [target_rows, BUCKETS, STRATEGIES]

    @classmethod
    def of(
        cls,
        texts: Sequence[LabelledText],
        offsets: Sequence[np.ndarray],
        weights: DetectorWeights,
        cache: PredictionCache,
        vocabulary: VocabularyMap,
    ) -> "TokenDataset":
        offsets = [spans[:CHUNK_TOKENS] for spans in offsets]
        edges = np.cumsum([0, *map(len, offsets)])
        parts, target_rows, filled = list[np.ndarray](), [np.empty(0, int)], 0
        probs = np.empty((sum(len(text.steps.ids) for text in texts if text.steps), BUCKETS, STRATEGIES), np.float16)
        for text, spans, start, predictions in zip(
            texts, offsets, edges, cache.of([t.text for t in texts]), strict=False
        ):
            inputs = weights.inputs(predictions)
            parts = parts or [np.empty((edges[-1], *part.shape[1:]), _half_precision(part)) for part in inputs]
            for whole, part in zip(parts, inputs, strict=True):
                whole[start : start + len(part)] = part
            if text.steps:
                rows, targets = vocabulary.targets(text.text, text.steps, spans[:, 1], predictions.best_ids)
                probs[filled : filled + len(rows)] = targets
                filled += len(rows)
                target_rows.append(start + rows)
        late = [np.searchsorted(spans[:, 0], text.start) for text, spans in zip(texts, offsets, strict=True)]
        return cls(ClassifierInputs(*parts), edges, edges[:-1] + late, np.concatenate(target_rows), probs[:filled])

    def rows(self, rows: slice | np.ndarray) -> ClassifierInputs:
        """In float32, as `scan` has them."""
        parts = self.inputs.take(rows)
        return ClassifierInputs(*(part.astype(np.float32) if part.dtype == np.float16 else part for part in parts))

    def text(self, index: int) -> ClassifierInputs:
        return self.rows(slice(self.edges[index], self.edges[index + 1]))

    def texts_of(self, rows: np.ndarray) -> np.ndarray:
        return np.searchsorted(self.edges, rows, "right") - 1


def _half_precision(part: np.ndarray) -> np.dtype:
    return np.dtype(np.float16) if part.dtype == np.float32 else part.dtype
