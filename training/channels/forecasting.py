"""Fits the forecast to what each habit would have made of the writers' own offers."""

from collections.abc import Sequence

import numpy as np
import torch

from residual_guard.hidden_tokens.forecast import HABITS, OUTCOME_FACTS, OUTCOMES, STEP_FACTS, Forecaster
from residual_guard.reader.deep import Predictions
from residual_guard.training.channels.descent import Weights, descend, initial_weights, shuffled_batches
from residual_guard.training.channels.table import Table

_WORDS, _UNITS, _CONTEXT_UNITS = 2000, 64, 128
_BATCH, _EPOCHS = 384, 3
_RATE, _DECAY, _WORD_DECAY, _STREAM_DROPOUT = 6e-3, 0.1, 0.5, 0.15
# Most of what there is to forecast is shared by all habits, and only their differences are evidence.
_CONTRAST_WEIGHT = 20.0


def word_rows(sample: Sequence[Predictions], vocabulary: int) -> np.ndarray:
    """Each token's row in the word table. All but the most offered share row 0."""
    offers = np.bincount(np.concatenate([read.best_ids[:, :4] for read in sample]).ravel(), minlength=vocabulary)
    common = np.argsort(-offers, kind="stable")[:_WORDS]
    rows = np.zeros(vocabulary, np.int16)
    rows[common] = 1 + np.arange(len(common))
    return rows


def fit_forecaster(table: Table, texts: np.ndarray, seed: int) -> Forecaster:
    """`texts` says for each of the table's texts whether to learn from it."""
    rng = torch.Generator().manual_seed(seed)
    lessons = torch.from_numpy(np.flatnonzero(texts[table.texts_of(table.taught)]))
    steps, facts, words, taught, chances = map(
        torch.from_numpy, (table.inputs.steps, table.inputs.facts, table.inputs.words, table.taught, table.chances)
    )
    weights = _initial_weights(steps.shape[1], rng)
    masks = (torch.rand(16 * _BATCH, steps.shape[1], generator=rng) > _STREAM_DROPOUT) / (1 - _STREAM_DROPOUT)
    masks[:, :STEP_FACTS] = 1

    def loss(batch: torch.Tensor) -> torch.Tensor:
        rows, mask = taught[lessons[batch]], masks[torch.randint(len(masks), batch.shape, generator=rng)]
        logits = Forecaster(weights).logits(steps[rows] * mask, facts[rows].float(), words[rows].long())
        forecast = logits.log_softmax(1)
        fit = (forecast + _CONTRAST_WEIGHT * forecast.log_softmax(2)) * chances[lessons[batch]]
        return -fit.sum(1).mean()

    batches = shuffled_batches(len(lessons), _BATCH, _EPOCHS, rng)
    return Forecaster(descend(weights, loss, batches, _RATE, lambda name: _WORD_DECAY if name == "words" else _DECAY))


def _initial_weights(step_inputs: int, rng: torch.Generator) -> Weights:
    matrices = {"step": (step_inputs, _CONTEXT_UNITS), "word_gain": (step_inputs, _UNITS)}
    matrices |= dict.fromkeys(("context", "later_context"), (_CONTEXT_UNITS, _UNITS))
    matrices |= dict.fromkeys(("favourite", "expected", "later"), (_UNITS, _UNITS))
    matrices |= {"facts": (OUTCOME_FACTS, _UNITS), "habits": (_UNITS, HABITS), "direct": (OUTCOME_FACTS, HABITS)}
    zeros = {"step_bias": (_CONTEXT_UNITS,), "later_bias": (_UNITS,), "words": (1 + _WORDS, _UNITS)}
    weights = initial_weights(matrices, zeros | {"rank": (OUTCOMES, _UNITS), "habit_bias": (OUTCOMES, HABITS)}, rng)
    weights["step"][STEP_FACTS:] *= 0.2
    weights["word_gain"] *= 0.2
    return weights
