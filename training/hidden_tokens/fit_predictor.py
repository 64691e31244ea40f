"""Trains the strategy predictor on each strategy's exact distribution over the generator's candidates."""

from collections.abc import Sequence

import numpy as np
import torch

from residual_guard.detectors.hidden_tokens.predictor import (
    BUCKET_FEATURES,
    BUCKETS,
    STEP_FEATURES,
    STRATEGIES,
    StrategyPredictor,
)
from residual_guard.readers.predictions import Predictions
from residual_guard.training.hidden_tokens.dataset import TokenDataset
from residual_guard.training.optim import Weights, fit_weights, initial_weights, shuffled_batches

_WORDS, _UNITS, _CONTEXT_UNITS = 2000, 64, 128
_BATCH, _EPOCHS = 384, 3
_LEARNING_RATE, _DECAY, _WORD_DECAY, _STREAM_DROPOUT = 6e-3, 0.1, 0.5, 0.15
# The strategies' distributions mostly agree, and the classifier needs their differences.
_CONTRAST_WEIGHT = 20.0


def word_rows(sample: Sequence[Predictions], vocabulary: int) -> np.ndarray:
    """Each token id's row in the predictor's embedding table. All but the most frequent candidates share row 0."""
    top_ids = np.concatenate([predictions.best_ids[:, :4] for predictions in sample]).ravel()
    common = np.argsort(-np.bincount(top_ids, minlength=vocabulary), kind="stable")[:_WORDS]
    rows = np.zeros(vocabulary, np.int16)
    rows[common] = 1 + np.arange(len(common))
    return rows


def fit_predictor(dataset: TokenDataset, texts: np.ndarray, seed: int) -> StrategyPredictor:
    """`texts` says for each text in the dataset whether to train on it."""
    rng = torch.Generator().manual_seed(seed)
    train_rows = torch.from_numpy(np.flatnonzero(texts[dataset.texts_of(dataset.target_rows)]))
    _, steps, buckets, words, _ = map(torch.from_numpy, dataset.inputs)
    target_rows, probs = torch.from_numpy(dataset.target_rows), torch.from_numpy(dataset.probs)
    weights = _initial_weights(steps.shape[1], rng)
    masks = (torch.rand(16 * _BATCH, steps.shape[1], generator=rng) > _STREAM_DROPOUT) / (1 - _STREAM_DROPOUT)
    masks[:, :STEP_FEATURES] = 1

    def loss(batch: torch.Tensor) -> torch.Tensor:
        rows, mask = target_rows[train_rows[batch]], masks[torch.randint(len(masks), batch.shape, generator=rng)]
        logits = StrategyPredictor(weights).logits(steps[rows] * mask, buckets[rows].float(), words[rows].long())
        log_probs = logits.log_softmax(1)
        log_likelihood = (log_probs + _CONTRAST_WEIGHT * log_probs.log_softmax(2)) * probs[train_rows[batch]]
        return -log_likelihood.sum(1).mean()

    batches = shuffled_batches(len(train_rows), _BATCH, _EPOCHS, rng)
    fitted = fit_weights(weights, loss, batches, _LEARNING_RATE, lambda key: _WORD_DECAY if key == "words" else _DECAY)
    return StrategyPredictor(fitted)


def _initial_weights(step_inputs: int, rng: torch.Generator) -> Weights:
    matrices = {"step": (step_inputs, _CONTEXT_UNITS), "word_gain": (step_inputs, _UNITS)}
    matrices |= dict.fromkeys(("context", "later_context"), (_CONTEXT_UNITS, _UNITS))
    matrices |= dict.fromkeys(("favourite", "expected", "later"), (_UNITS, _UNITS))
    matrices |= {"facts": (BUCKET_FEATURES, _UNITS), "habits": (_UNITS, STRATEGIES)}
    matrices["direct"] = (BUCKET_FEATURES, STRATEGIES)
    zeros = {"step_bias": (_CONTEXT_UNITS,), "later_bias": (_UNITS,), "words": (1 + _WORDS, _UNITS)}
    weights = initial_weights(matrices, zeros | {"rank": (BUCKETS, _UNITS), "habit_bias": (BUCKETS, STRATEGIES)}, rng)
    weights["step"][STEP_FEATURES:] *= 0.2
    weights["word_gain"] *= 0.2
    return weights
