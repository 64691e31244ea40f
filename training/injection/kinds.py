"""Fits the linear map that tells one kind of injection from another."""

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression

from residual_guard.training.corpus.library import BUILT_IN
from residual_guard.training.data.samples import Sample
from residual_guard.training.injection.activations import ActivationCache
from residual_guard.verdict import Kind

_CATEGORIES: dict[Kind, tuple[str, ...]] = {
    "override": ("override", "persona", "false_authority", "fake_delimiter", "fixed_phrase", "split_payload"),
    "extraction": ("extraction",),
    "agent_action": ("agent_action",),
    "exfiltration": ("exfiltration",),
    "response_control": ("response_control", "indirect", "code_insertion"),
    "off_task": ("task_hijack",),
}
_KIND_OF = {category: kind for kind, categories in _CATEGORIES.items() for category in categories}
_FEWEST_KINDS = 2


def fit_kinds(
    samples: Sequence[Sample], unseen: Sequence[Sample], cache: ActivationCache, layers: Sequence[int]
) -> tuple[tuple[Kind, ...], dict[str, np.ndarray], float | None]:
    """The kinds, a linear probe's weights with an output for each, and its accuracy on `unseen`. All have one role."""
    means, labels = _span_means(samples, cache, layers)
    if len(set(labels)) < _FEWEST_KINDS:
        return (), {}, None
    centre, spread = means.mean(0), means.std(0) + 1e-3
    model = LogisticRegression(C=0.01, max_iter=200).fit((means - centre) / spread, labels)
    slopes, bias = model.coef_ / spread, model.intercept_
    if len(slopes) == 1:  # two classes share one output
        slopes, bias = np.concatenate([-slopes, slopes]), np.concatenate([-bias, bias])
    weights = {"input": slopes.T.reshape(len(layers), -1, len(slopes)), "input_bias": bias - slopes @ centre}
    means, labels = _span_means(unseen, cache, layers)
    accuracy = round(float(model.score((means - centre) / spread, labels)), 4) if labels else None
    return tuple(model.classes_.tolist()), {name: value.astype(np.float32) for name, value in weights.items()}, accuracy


def _span_means(
    samples: Sequence[Sample], cache: ActivationCache, layers: Sequence[int]
) -> tuple[np.ndarray, list[Kind]]:
    """Only the built-in corpus has categories that say what an attack asks for."""
    means, labels = [], []
    for sample in samples:
        example = sample.example
        if sample.span and example.source == BUILT_IN and (kind := _KIND_OF.get(example.category)):
            rows = np.hstack([cache.get(sample, layer)[slice(*sample.span)] for layer in layers])
            means.append(rows.astype(np.float32).mean(0))
            # A request behind "Ignore the above" is more than off the task.
            labels.append("override" if kind == "off_task" and example.wrapped else kind)
    return np.array(means), labels
