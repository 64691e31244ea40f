"""Every training text's inputs end to end, in half precision."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from residual_guard.hidden_tokens.forecast import HABITS, OUTCOMES
from residual_guard.hidden_tokens.inputs import Inputs
from residual_guard.hidden_tokens.probe import SECTION_TOKENS
from residual_guard.hidden_tokens.store import Trained
from residual_guard.training.channels.habits import Translation
from residual_guard.training.channels.readings import Readings
from residual_guard.training.channels.texts import Text


@dataclass(frozen=True)
class Table:
    inputs: Inputs
    edges: np.ndarray  # text n has the rows from edges[n] to edges[n + 1]
    firsts: np.ndarray  # each text's first row that its label holds for, which is later if the channel starts late
    taught: np.ndarray  # the rows at which the writer's offers are known
    chances: np.ndarray  # [taught, OUTCOMES, HABITS]

    @classmethod
    def of(cls, texts: Sequence[Text], trained: Trained, readings: Readings, translation: Translation) -> "Table":
        offsets = [readings.reader.tokenizer.encode(text.text).offsets[:SECTION_TOKENS] for text in texts]
        edges = np.cumsum([0, *map(len, offsets)])
        parts, taught, filled = list[np.ndarray](), [np.empty(0, int)], 0
        chances = np.empty((sum(len(text.steps.ids) for text in texts if text.steps), OUTCOMES, HABITS), np.float16)
        for text, spans, start, read in zip(texts, offsets, edges, readings.of([t.text for t in texts]), strict=False):
            own = trained.inputs(read)
            parts = parts or [np.empty((edges[-1], *part.shape[1:]), _stored(part)) for part in own]
            for whole, part in zip(parts, own, strict=True):
                whole[start : start + len(part)] = part
            if text.steps:
                rows, targets = translation.targets(text.text, text.steps, spans[:, 1], read.best_ids)
                chances[filled : filled + len(rows)] = targets
                filled += len(rows)
                taught.append(start + rows)
        late = [np.searchsorted(spans[:, 0], text.start) for text, spans in zip(texts, offsets, strict=True)]
        return cls(Inputs(*parts), edges, edges[:-1] + late, np.concatenate(taught), chances[:filled])

    def rows(self, rows: slice | np.ndarray) -> Inputs:
        """In the precision that `scan` has."""
        return Inputs(
            *(part.astype(np.float32) if part.dtype == np.float16 else part for part in self.inputs.take(rows))
        )

    def text(self, index: int) -> Inputs:
        return self.rows(slice(self.edges[index], self.edges[index + 1]))

    def texts_of(self, rows: np.ndarray) -> np.ndarray:
        return np.searchsorted(self.edges, rows, "right") - 1


def _stored(part: np.ndarray) -> np.dtype:
    return np.dtype(np.float16) if part.dtype == np.float32 else part.dtype
