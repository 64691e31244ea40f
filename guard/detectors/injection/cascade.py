"""Spends the most on the fewest tokens: cheap stages clear plain text, and a larger model decides what is in doubt."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from residual_guard.bundle import Escalation, ModelSpec
from residual_guard.detectors.injection.probe import EVIDENCE, INSIDE, Exit, Probe, rectify, unrectify
from residual_guard.detectors.injection.scoring import TokenScores, score_tokens
from residual_guard.pausing import pause
from residual_guard.readers.activations import Activations, ReaderActivations

# Context around a window in doubt, in tokens. The probes were fitted on crops with about as much.
_BEFORE, _AFTER = 16, 8
_PREFILTER_TOKENS = 1536  # at once

Passage = tuple[int, int]  # its first token and its end


@dataclass(frozen=True)
class SecondStage:
    """A probe on a larger model that has the same tokenizer."""

    model: ModelSpec
    probe: Probe
    settings: Escalation

    def revise(self, activations: ReaderActivations, first: Probe, scores: np.ndarray) -> None:
        """Mixes its own token scores into `scores`, where the `first` probe is in doubt."""
        windows, settings = first.window_scores(scores[:, EVIDENCE]), self.settings
        passages = [p for p in in_doubt(first, windows, settings.above) if windows[slice(*p)].max() < settings.below]
        if not passages:
            return
        larger = activations.through(self.model, self.probe.layers)
        own = score_tokens(larger, [self.probe], windows=larger.windows(passages))[0].token_scores
        for start, end in passages:
            scores[start:end] = mix(scores[start:end], own[start:end], settings.weights)


@dataclass(frozen=True)
class Cascade:
    """A wrapped model has computed every activation already, so there only `probe` runs."""

    probe: Probe
    kind_probe: Probe | None = None
    prefilter: Exit | None = None  # reads the token embeddings
    exits: Sequence[Exit] = ()
    second: SecondStage | None = None

    def score(self, activations: Activations) -> TokenScores:
        if not isinstance(activations, ReaderActivations):
            return score_tokens(activations, [self.probe], (), self.kind_probe)[0]
        windows = activations.windows(_prefiltered(self.prefilter, activations) if self.prefilter else None)
        [scores] = score_tokens(activations, [self.probe], self.exits, self.kind_probe, windows)
        if self.second:
            self.second.revise(activations, self.probe, scores.token_scores)
        return scores


def in_doubt(probe: Probe, windows: np.ndarray, threshold: float) -> Iterator[Passage]:
    """The passages around the windows that score above `threshold`, or have no number for a score."""
    if not len(ends := np.flatnonzero(~(windows <= threshold)) + 1):
        return
    before = probe.pooling + _BEFORE
    for run in np.split(ends, np.flatnonzero(np.diff(ends) > before + _AFTER) + 1):
        yield max(0, int(run[0]) - before), min(len(windows), int(run[-1]) + _AFTER)


def mix(first: np.ndarray, second: np.ndarray, weights: tuple[float, float]) -> np.ndarray:
    """Two probes' token scores as one's."""
    strength = weights[0] * rectify(first[:, EVIDENCE]) + weights[1] * rectify(second[:, EVIDENCE])
    return np.stack([unrectify(strength), (first[:, INSIDE] + second[:, INSIDE]) / 2], 1)


def _prefiltered(prefilter: Exit, activations: ReaderActivations) -> list[Passage]:
    probe, evidence = prefilter.probe, np.empty(len(activations.offsets), np.float32)
    for first in range(0, len(evidence), _PREFILTER_TOKENS):
        pause()
        start, end = max(0, first - probe.context), first + _PREFILTER_TOKENS
        scores = probe.token_scores({0: activations.embeddings(start, end + probe.context)}, activations.matmul)
        evidence[first:end] = scores[first - start : end - start, EVIDENCE]
    return list(in_doubt(probe, probe.window_scores(evidence), prefilter.threshold))
