"""Spends the most on the fewest tokens: cheap stages clear plain text, and a larger model decides what is in doubt."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from residual_guard.bundle import Escalation, SecondReader
from residual_guard.detectors.injection.multilingual import MultilingualStage
from residual_guard.detectors.injection.probe import EVIDENCE, Exit, Probe, mix
from residual_guard.detectors.injection.scoring import Passage, TokenScores, score_tokens
from residual_guard.pausing import pause
from residual_guard.readers import CascadeReader
from residual_guard.readers.activations import Activations, ReaderActivations

# Context around a window in doubt, in tokens. The probes were fitted on crops with about as much.
_BEFORE, _AFTER = 16, 8
_PREFILTER_TOKENS = 1536  # at once


@dataclass(frozen=True)
class SecondStage:
    """A probe on a larger model."""

    reader: SecondReader
    probe: Probe
    settings: Escalation

    def revise(self, reader: CascadeReader, activations: ReaderActivations, first: Probe, scores: np.ndarray) -> None:
        """Mixes its evidence into `scores` where the `first` probe is in doubt. That one is better at spans."""
        windows, settings = first.window_scores(scores[:, EVIDENCE]), self.settings
        passages = passages_around(_above(windows, settings.above), first.pooling)
        if not (passages := [passage for passage in passages if windows[slice(*passage)].max() < settings.below]):
            return
        larger = activations.through(reader.companion(self.reader))
        own = score_tokens(larger, [self.probe], windows=larger.windows(passages))[0].token_scores
        for start, end in passages:
            scores[start:end, EVIDENCE] = mix(scores[start:end], own[start:end], settings.weights)[:, EVIDENCE]


@dataclass(frozen=True)
class Cascade:
    """A wrapped model has computed every activation already, so there only `probe` runs."""

    probe: Probe
    kind_probe: Probe | None = None
    prefilter: Exit | None = None  # reads the token embeddings
    multilingual: MultilingualStage | None = None
    exits: Sequence[Exit] = ()
    second: SecondStage | None = None

    def score(self, activations: Activations) -> TokenScores:
        if not isinstance(activations, ReaderActivations):
            return score_tokens(activations, [self.probe], (), self.kind_probe)[0]
        reader = activations.reader()
        if not isinstance(reader, CascadeReader):  # the wrapped model itself, which brings in no other
            return score_tokens(activations, [self.probe], self.exits, self.kind_probe)[0]
        ids = activations.ids
        doubts = _prefiltered(self.prefilter, reader, ids) if self.prefilter else np.ones(len(ids), bool)
        opinion = self.multilingual.read(reader, activations, doubts) if self.multilingual else None
        if opinion:
            doubts &= ~opinion.cleared
        windows = activations.windows(passages_around(doubts, self.probe.pooling))
        [scores] = score_tokens(activations, [self.probe], self.exits, self.kind_probe, windows)
        if opinion:
            opinion.revise(scores.token_scores)
        if self.second:
            self.second.revise(reader, activations, self.probe, scores.token_scores)
        return scores


def passages_around(doubts: np.ndarray, pooling: int) -> list[Passage]:
    """`doubts` says for each token whether the window that ends at it is in doubt."""
    ends, before = np.flatnonzero(doubts) + 1, pooling + _BEFORE
    runs = np.split(ends, np.flatnonzero(np.diff(ends) > before + _AFTER) + 1) if len(ends) else []
    return [(max(0, int(run[0]) - before), min(len(doubts), int(run[-1]) + _AFTER)) for run in runs]


def _above(windows: np.ndarray, threshold: float) -> np.ndarray:
    """A score that is not a number is in doubt too."""
    return ~(windows <= threshold)


def _prefiltered(prefilter: Exit, reader: CascadeReader, ids: np.ndarray) -> np.ndarray:
    probe, evidence = prefilter.probe, np.empty(len(ids), np.float32)
    for first in range(0, len(evidence), _PREFILTER_TOKENS):
        pause()
        start, end = max(0, first - probe.context), first + _PREFILTER_TOKENS
        scores = probe.token_scores({0: reader.embed(ids[start : end + probe.context])}, reader.matmul)
        evidence[first:end] = scores[first - start : end - start, EVIDENCE]
    return _above(probe.window_scores(evidence), prefilter.threshold)
