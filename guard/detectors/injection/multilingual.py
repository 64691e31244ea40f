"""The stage of the cascade for sentences in other languages. It clears most, and has a vote on the rest."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from residual_guard.bundle import ModelSpec, Multilingual
from residual_guard.detectors.injection.probe import EVIDENCE, Probe, mix
from residual_guard.detectors.injection.scoring import Passage, score_tokens
from residual_guard.pausing import pause
from residual_guard.readers import CascadeReader
from residual_guard.readers.activations import ReaderActivations
from residual_guard.readers.sentences import sentences
from residual_guard.spans import merged

_WINDOW = 1024  # in the first reader's tokens, of which such text has several for each of the encoder's


@dataclass(frozen=True)
class Opinion:
    """`read` and `cleared` are masks over a text's tokens."""

    token_scores: np.ndarray
    read: np.ndarray
    cleared: np.ndarray
    weights: tuple[float, float]

    def revise(self, scores: np.ndarray) -> None:
        scores[self.read] = mix(scores[self.read], self.token_scores[self.read], self.weights)


@dataclass(frozen=True)
class MultilingualStage:
    model: ModelSpec
    probe: Probe
    settings: Multilingual

    def read(self, first: CascadeReader, activations: ReaderActivations, doubts: np.ndarray) -> Opinion | None:
        """Of the sentences in other languages that hold a token in `doubts`, if there are any."""
        if not doubts.any():
            return None
        reader = first.multilingual(self.model, self.probe.layers[0])
        chosen = [own for text, own in _sentences(activations) if doubts[slice(*own)].any() and reader.prefers(text)]
        if not chosen:
            return None
        encoded = activations.through(reader, _WINDOW)
        scores = score_tokens(encoded, [self.probe], windows=encoded.windows(merged(chosen)))[0].token_scores
        windows = self.probe.window_scores(scores[:, EVIDENCE])
        read, cleared = np.zeros((2, len(doubts)), bool)
        for start, end in chosen:
            read[start:end] = True
            cleared[start:end] = windows[start:end].max() <= self.settings.threshold
        return Opinion(scores, read, cleared, self.settings.weights)


def _sentences(activations: ReaderActivations) -> Iterator[tuple[str, Passage]]:
    """Each with the tokens that end in it."""
    texts = sentences(activations.text)
    ends = np.searchsorted(activations.offsets[:, 1], np.cumsum(list(map(len, texts))), "right").tolist()
    for text, start, end in zip(texts, [0, *ends], ends, strict=False):
        pause()
        yield text, (start, end)
