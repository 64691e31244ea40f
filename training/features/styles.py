"""Which features injection styles share, and which belong to one style alone."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from residual_guard.errors import GuardError
from residual_guard.training.features.decomposition import Corpus
from residual_guard.training.features.fingerprints import Pooling
from residual_guard.training.features.prompts import is_injection


@dataclass(frozen=True)
class StyleThresholds:
    """Thresholds on a feature's pooled activation, averaged over prompts."""

    present: float = 0.2
    absent: float = 0.05
    benign_ratio: float = 0.5  # a feature is left out when benign prompts reach this share of a style's mean


@dataclass(frozen=True)
class StyleFeatures:
    means: dict[str, np.ndarray]  # every feature's mean, for each style
    benign: np.ndarray
    shared: list[int]  # strongest first, as are the lists in `specific`
    specific: dict[str, list[int]]


def compare_styles(
    corpus: Corpus, styles: Sequence[str] = (), limits: StyleThresholds | None = None, pooling: Pooling = "max"
) -> StyleFeatures:
    """With no `styles`, all that the injections' `style` labels name.

    A style shows in a few tokens, which a mean over the prompt would dilute.
    """
    limits = limits or StyleThresholds()
    injected = np.array([is_injection(item.prompt) for item in corpus.items])
    style_of = np.where(injected, corpus.labels("style"), "")
    known = sorted(set(style_of.tolist()) - {""})
    styles = list(dict.fromkeys(styles)) or known
    if len(styles) < 2 or not set(styles) <= set(known):
        raise GuardError(
            f"Choose two or more of the traces' injection styles: {', '.join(known) or 'there are none'}. "
            "They come from a table's style column."
        )
    if injected.all():
        raise GuardError("The traces have no benign prompts to compare with. Add rows with the label 0.")
    vectors = corpus.pooled(pooling)
    means, benign = np.array([vectors[style_of == style].mean(0) for style in styles]), vectors[~injected].mean(0)

    def strongest(level: np.ndarray, allowed: np.ndarray | bool = True) -> list[int]:
        [features] = (allowed & (level > limits.present) & (benign < limits.benign_ratio * level)).nonzero()
        return features[np.argsort(-level[features])].tolist()

    specific = {
        style: strongest(means[index], np.delete(means, index, 0).max(0) < limits.absent)
        for index, style in enumerate(styles)
    }
    return StyleFeatures(dict(zip(styles, means, strict=True)), benign, strongest(means.min(0)), specific)
