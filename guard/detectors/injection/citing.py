"""Puts the strongest named features on injection findings."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from residual_guard.bundle import Bundle
from residual_guard.detectors.injection.attribution import Attribution
from residual_guard.detectors.injection.findings import window_probabilities
from residual_guard.detectors.injection.probe import Probe
from residual_guard.detectors.injection.scoring import TokenScores
from residual_guard.errors import GuardError
from residual_guard.features.autoencoder import Dictionary
from residual_guard.features.vocabulary import VOCABULARY_FILE, Entry
from residual_guard.pausing import pause
from residual_guard.roles import ProbeRole
from residual_guard.verdict import Feature, Finding

_MOST_CITED = 5
_LEAST_CONTRIBUTION = 0.01


def worth_citing(contributions: np.ndarray) -> list[int]:
    strongest = np.argsort(-contributions, kind="stable")[:_MOST_CITED]
    return strongest[contributions[strongest] >= _LEAST_CONTRIBUTION].tolist()


class Citer:
    def __init__(self, attribution: Attribution, vocabulary: Mapping[int, Entry]) -> None:
        self._attribution, self._probe = attribution, attribution.probe
        self._entries = [vocabulary[feature] for feature in attribution.dictionary.ids.tolist()]

    def cite(self, findings: Sequence[Finding], scores: TokenScores, threshold: float) -> list[Finding]:
        windows = window_probabilities(self._probe, scores)
        if not len(windows):
            return list(findings)
        firsts = np.searchsorted(scores.offsets[:, 1], [f.start for f in findings], "right").clip(max=len(windows) - 1)
        lasts = np.searchsorted(scores.offsets[:, 0], [f.end for f in findings]).clip(min=firsts + 1)
        cited = []
        # From the end, where the reader still has the activations.
        for finding, first, last in reversed(list(zip(findings, firsts.tolist(), lasts.tolist(), strict=True))):
            pause()
            # The window that gave the score can end just after the span. A forged turn's score came from none.
            scoring = windows[first : last + self._probe.pooling - 1] == finding.score
            end = first + int(scoring.argmax() if scoring.any() else windows[first:last].argmax())
            decided = self._attribution.reads_features and bool(windows[end] > threshold)
            cited.append(replace(finding, features=self.features(scores, end), features_decided=decided))
        return cited[::-1]

    def features(self, scores: TokenScores, last_token: int) -> tuple[Feature, ...]:
        """The features behind the window that ends at `last_token`."""
        if scores.streams is None:
            return ()
        dictionary = self._attribution.dictionary
        streams = scores.streams(max(0, last_token + 1 - self._attribution.tokens), last_token + 1)
        activations = dictionary.encode(streams[dictionary.layer])
        contributions = self._attribution.contributions(streams, activations, scores.matmul)
        return tuple(
            Feature(self._entries[row].id, self._entries[row].label, round(float(contributions[row]), 3))
            for row in worth_citing(contributions)
        )


def load_citers(
    bundle: Bundle, vocabulary: Mapping[int, Entry], probes: Mapping[ProbeRole, Probe]
) -> dict[ProbeRole, Citer]:
    """One for each probe that reads the autoencoder's layer, and none if the bundle names no features."""
    if not vocabulary:
        return {}
    dictionary = Dictionary.load(bundle.folder, bundle.manifest.model, bundle.manifest.layers, sorted(vocabulary))
    if others := {entry.autoencoder for entry in vocabulary.values()} - {"", dictionary.name}:
        raise GuardError(
            f"{bundle.folder / VOCABULARY_FILE} names the features of {min(others)!r:.40}, and the autoencoder "
            f"is {dictionary.name}. Restore the right file, or run `residual-guard features vocabulary`."
        )
    return {
        role: Citer(Attribution(dictionary, probe), vocabulary)
        for role, probe in probes.items()
        if dictionary.layer in probe.layers
    }
