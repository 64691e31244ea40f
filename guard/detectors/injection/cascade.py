"""Spends the most on the fewest tokens: cheap stages clear plain text, and a larger model decides what is in doubt."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

import numpy as np

from residual_guard.bundle import Escalation, SecondReader
from residual_guard.detectors.injection.multilingual import MultilingualStage
from residual_guard.detectors.injection.prefilter import doubts_in, doubts_in_batch
from residual_guard.detectors.injection.probe import EVIDENCE, Exit, Probe, above, mix
from residual_guard.detectors.injection.scoring import Passage, TokenScores, score_tokens
from residual_guard.readers import CascadeReader
from residual_guard.readers.activations import Activations, ReaderActivations

# Context around a window in doubt, in tokens. The probes were fitted on crops with about as much.
_BEFORE, _AFTER = 16, 8


@dataclass(frozen=True)
class SecondStage:
    """A probe on a larger model."""

    reader: SecondReader
    probe: Probe
    settings: Escalation

    def revise(self, reader: CascadeReader, activations: ReaderActivations, first: Probe, scores: np.ndarray) -> None:
        """Mixes its evidence into `scores` where the `first` probe is in doubt. That one is better at spans."""
        windows, settings = first.window_scores(scores[:, EVIDENCE]), self.settings
        passages = passages_around(above(windows, settings.above), first.pooling)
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
    _batched: WeakKeyDictionary[ReaderActivations, np.ndarray | None] = field(
        default_factory=WeakKeyDictionary, init=False, repr=False, compare=False
    )

    def prefilter_batch(self, batch: Sequence[ReaderActivations]) -> None:
        """Runs the prefilter on these short texts at once, so that `score` need not."""
        if self.prefilter and len(batch) > 1 and isinstance(reader := batch[0].reader(), CascadeReader):
            doubts = doubts_in_batch(self.prefilter, reader, [activations.ids for activations in batch])
            self._batched.update(zip(batch, doubts, strict=True))

    def score(self, activations: Activations) -> TokenScores:
        if not isinstance(activations, ReaderActivations):
            return score_tokens(activations, [self.probe], (), self.kind_probe)[0]
        reader = activations.reader()
        if not isinstance(reader, CascadeReader):  # the wrapped model itself, which brings in no other
            return score_tokens(activations, [self.probe], self.exits, self.kind_probe)[0]
        if (doubts := self._batched.pop(activations, None)) is None:
            ids = activations.ids
            doubts = doubts_in(self.prefilter, reader, ids) if self.prefilter else np.ones(len(ids), bool)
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
