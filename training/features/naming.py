"""What an analyst needs to label a feature: its top activating examples, and similar features."""

import re
from collections import Counter
from dataclasses import dataclass

import numpy as np

from residual_guard.training.features.decomposition import Corpus, Decomposition
from residual_guard.training.features.prompts import LabelledPrompt

_BEFORE, _AFTER = 70, 30  # characters of an excerpt around its strongest token
_WORD = re.compile(r"[^\W_]{1,20}")


@dataclass(frozen=True)
class FeatureExample:
    """One prompt, with a feature's activation on each token."""

    prompt: LabelledPrompt
    offsets: np.ndarray
    activations: np.ndarray

    @classmethod
    def of(cls, item: Decomposition, feature: int) -> "FeatureExample":
        return cls(item.prompt, item.offsets, item.tokens[:, [feature]].toarray()[:, 0])

    @property
    def peak(self) -> float:
        return float(self.activations.max())

    @property
    def peak_span(self) -> tuple[int, int]:
        start, end = self.offsets[self.activations.argmax()].tolist()
        token = self.prompt.text[start:end]
        return (end - len(token.lstrip()) if token.strip() else start), end

    def pieces(self, before: int, after: int) -> list[tuple[str, float]]:
        """The text around the strongest token, cut into runs that each have one activation."""
        text, (start, end) = self.prompt.text, self.peak_span
        low, high = max(0, start - before), min(len(text), end + after)
        levels = np.zeros(high - low)
        for token in np.argsort(self.activations):  # tokens that share a character give it their highest
            first, last = (self.offsets[token] - low).clip(min=0)
            levels[first:last] = self.activations[token]
        cuts = [0, *(np.flatnonzero(np.diff(levels)) + 1).tolist()]
        ends = [*cuts[1:], len(levels)]
        runs = [(text[low + a : low + b], float(levels[a])) for a, b in zip(cuts, ends, strict=True)]
        return [*[("…", 0.0)] * (low > 0), *runs, *[("…", 0.0)] * (high < len(text))]

    def excerpt(self) -> str:
        """One printable line, with the strongest token in «guillemets»."""
        text, (start, end) = self.prompt.text, self.peak_span
        before, after = text[max(0, start - _BEFORE) : start], text[end : end + _AFTER]
        before = f"…{before.split(' ', 1)[-1]}" if start > _BEFORE else before
        after = f"{after.rsplit(' ', 1)[0]}…" if end + _AFTER < len(text) else after
        marked = f"{before}«{text[start:end]}»{after}".replace("\n", "⏎")
        return " ".join("".join(c if c.isprintable() else " " for c in marked).split())

    def word(self) -> str:
        """The word that holds the strongest token, or else the token."""
        text, (start, end) = self.prompt.text, self.peak_span
        words = _WORD.finditer(text, max(0, start - 20), end + 20)
        word = next((word[0] for word in words if word.start() <= start < word.end()), text[start:end])
        return word.lower() if word.isprintable() else ascii(word)[1:-1]


@dataclass(frozen=True)
class FeatureCard:
    feature: int
    label: str  # from the vocabulary, or else proposed from `firings`
    is_named: bool
    share: float  # of the prompts in which it fires at all
    firings: list[FeatureExample]
    near_duplicates: list[tuple[int, float]]
    neuronpedia: str | None


def top_examples(corpus: Corpus, feature: int, count: int = 10) -> list[FeatureExample]:
    peaks = corpus.peaks(feature)
    rows = np.argsort(-peaks, kind="stable")[:count]
    return [FeatureExample.of(corpus.items[row], feature) for row in rows if peaks[row] > 0]


def propose_label(firings: list[FeatureExample]) -> str:
    """The words that it fires on most, and the kind of text where most of the firings agree on one."""
    if not firings:
        return "does not fire on these prompts"
    words = ", ".join(f"“{word}”" for word, _ in Counter(firing.word() for firing in firings).most_common(3))
    kinds = Counter(f.prompt.labels.get("style") or f.prompt.labels.get("category", "") for f in firings)
    [(kind, count)] = kinds.most_common(1)
    return f"{words} in {kind.replace('_', ' ')} text" if kind and 2 * count >= len(firings) else words


def card(corpus: Corpus, feature: int, count: int = 10) -> FeatureCard:
    autoencoder, firings = corpus.autoencoder, top_examples(corpus, feature, count)
    label, share = autoencoder.label(feature), float((corpus.peaks(feature) > 0).mean())
    related = autoencoder.near_duplicates(feature), autoencoder.neuronpedia(feature)
    return FeatureCard(feature, label or propose_label(firings), bool(label), share, firings, *related)


def top_features_by_group(corpus: Corpus, groups: np.ndarray, count: int = 5) -> dict[str, list[int]]:
    """For each group, the features that are higher there than in any other, by how far they stand above the rest."""
    names = sorted(set(groups.tolist()) - {""})
    if not names:
        return {}
    means = np.array([corpus.mean(groups == name) for name in names])
    means[:, corpus.background()] = 0
    strengths = means * means / (means.sum(0) + 1e-9) * (means == means.max(0))
    return {
        name: [int(feature) for feature in np.argsort(-row)[:count] if row[feature] > 0]
        for name, row in zip(names, strengths, strict=True)
    }
