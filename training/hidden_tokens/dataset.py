"""The training texts' inputs and targets, concatenated with a row for each token, in half precision."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from residual_guard.detectors.hidden_tokens.classifier import SECTION_TOKENS
from residual_guard.detectors.hidden_tokens.inputs import ClassifierInputs
from residual_guard.detectors.hidden_tokens.predictor import BUCKETS, STRATEGIES
from residual_guard.detectors.hidden_tokens.weights import DetectorWeights
from residual_guard.training.hidden_tokens.prediction_cache import PredictionCache
from residual_guard.training.hidden_tokens.strategies import VocabularyMap
from residual_guard.training.hidden_tokens.texts import LabelledText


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
        offsets = [spans[:SECTION_TOKENS] for spans in offsets]
        edges = np.cumsum([0, *map(len, offsets)])
        parts, target_rows, filled = list[np.ndarray](), [np.empty(0, int)], 0
        probs = np.empty((sum(len(text.steps.ids) for text in texts if text.steps), BUCKETS, STRATEGIES), np.float16)
        for text, spans, start, read in zip(texts, offsets, edges, cache.of([t.text for t in texts]), strict=False):
            inputs = weights.inputs(read)
            parts = parts or [np.empty((edges[-1], *part.shape[1:]), _stored(part)) for part in inputs]
            for whole, part in zip(parts, inputs, strict=True):
                whole[start : start + len(part)] = part
            if text.steps:
                rows, targets = vocabulary.targets(text.text, text.steps, spans[:, 1], read.best_ids)
                probs[filled : filled + len(rows)] = targets
                filled += len(rows)
                target_rows.append(start + rows)
        late = [np.searchsorted(spans[:, 0], text.start) for text, spans in zip(texts, offsets, strict=True)]
        return cls(ClassifierInputs(*parts), edges, edges[:-1] + late, np.concatenate(target_rows), probs[:filled])

    def rows(self, rows: slice | np.ndarray) -> ClassifierInputs:
        """In float32, as `scan` has them."""
        return ClassifierInputs(
            *(part.astype(np.float32) if part.dtype == np.float16 else part for part in self.inputs.take(rows))
        )

    def text(self, index: int) -> ClassifierInputs:
        return self.rows(slice(self.edges[index], self.edges[index + 1]))

    def texts_of(self, rows: np.ndarray) -> np.ndarray:
        return np.searchsorted(self.edges, rows, "right") - 1


def _stored(part: np.ndarray) -> np.dtype:
    return np.dtype(np.float16) if part.dtype == np.float32 else part.dtype
