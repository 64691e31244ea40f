"""Trains the window classifier, and calibrates its scores to false-positive rates."""

from collections.abc import Sequence

import numpy as np
import torch
from scipy.special import expit, logit
from torch.nn import functional

from residual_guard.detectors.hidden_tokens.classifier import (
    CLASSES,
    HONEST_CLASSES,
    MAX_WINDOW,
    MIN_TOKENS,
    WindowClassifier,
)
from residual_guard.detectors.hidden_tokens.predictor import STRATEGIES, StrategyPredictor
from residual_guard.detectors.hidden_tokens.token_features import TOKEN_FEATURES
from residual_guard.training.evaluation.metrics import tail_threshold
from residual_guard.training.hidden_tokens.dataset import TokenDataset
from residual_guard.training.optim import Weights, fit_weights, initial_weights, shuffled_batches

_FIRST_UNITS, _SECOND_UNITS, _WINDOW_UNITS = 96, 48, 64
_BATCH, _WINDOWS_PER_PIECE = 64, 4
_EPOCHS, _MIN_PIECES_SEEN = (10, 25), 50_000  # a small set takes more epochs
_SHORT_PIECE, _PREDICTOR_ROWS = 80, 512
_LEARNING_RATE, _DECAY = 6e-3, 0.15
# The residual stream reveals a text's topic, so without noise the classifier would memorise the training texts.
_STREAM_NOISE, _STREAM_DROPOUT = 0.7, 0.3
_HONEST_WEIGHT = 5.0  # the threshold lies far out among the honest texts, so those matter most
_CALIBRATION_RATES = np.array([1e-2, 1e-4])


def principal_components(streams: Sequence[np.ndarray], count: int) -> tuple[np.ndarray, np.ndarray]:
    """The mean, and the [width, count] whitened PCA projection of the standardised residual stream."""
    rows = torch.from_numpy(np.concatenate(streams))
    centre, spread = rows.mean(0), rows.std(0) + 1e-4
    rows = (rows - centre) / spread
    variances, directions = torch.linalg.eigh(rows.T @ rows / len(rows))
    scaled = directions[:, -count:] / variances[-count:].clamp(min=1e-4).sqrt() / spread[:, None]
    return centre.numpy(), scaled.flip(1).numpy()


def fit_classifier(
    dataset: TokenDataset, labels: np.ndarray, texts: np.ndarray, predictor: StrategyPredictor, seed: int
) -> WindowClassifier:
    """Trains end to end on windows of every length, with an auxiliary loss on each token.

    `labels` and `texts` have an entry for each text in the dataset: its class, and whether to train on it.
    """
    rng = torch.Generator().manual_seed(seed)
    features, log_ratios = (torch.from_numpy(dataset.inputs.features), _log_ratios(dataset, predictor))
    firsts, ends, classes = _pieces(dataset, labels, texts)
    weights = _initial_weights(features.shape[1], rng)
    model = WindowClassifier(predictor, weights)
    noise = torch.randn(4 * _BATCH, MAX_WINDOW, features.shape[1] - TOKEN_FEATURES, generator=rng) * _STREAM_NOISE

    def loss(batch: torch.Tensor) -> torch.Tensor:
        lengths = (ends - firsts)[batch, None]
        positions = torch.arange(int(lengths.max()))
        rows = firsts[batch, None] + positions.minimum(lengths - 1)
        noisy = features[rows].float()
        noisy[..., TOKEN_FEATURES:] += noise[torch.randint(len(noise), batch.shape, generator=rng), : len(positions)]
        noisy[..., TOKEN_FEATURES:] *= torch.rand(len(batch), 1, 1, generator=rng) > _STREAM_DROPOUT
        units = model.encode_tokens(noisy, log_ratios[rows].float())
        pooled = _random_windows(lengths, rng)
        sizes = pooled.sum(2, keepdim=True)
        logits = model.logits(pooled / sizes @ units, sizes).flatten(0, 1)
        token_classes = torch.where(positions < lengths, classes[batch, None], -100).flatten()
        by_token = functional.cross_entropy((units @ weights["by_token"]).flatten(0, 1), token_classes)
        return _loss(logits, classes[batch].repeat_interleave(_WINDOWS_PER_PIECE)) + by_token

    fitted = fit_weights(weights, loss, _batches(ends - firsts, rng), _LEARNING_RATE, lambda _: _DECAY)
    del fitted["by_token"]
    return WindowClassifier(predictor, fitted)


def calibration(honest_log_odds: np.ndarray) -> np.ndarray:
    """The gain and offset that map log-odds to scores, such that about `1 - score` of honest texts score higher."""
    low, high = (logit(tail_threshold(expit(honest_log_odds / 4), rate)) * 4 for rate in _CALIBRATION_RATES)
    wanted_low, wanted_high = logit(1 - _CALIBRATION_RATES)
    gain = (wanted_high - wanted_low) / max(high - low, 1.0)
    return np.array([gain, wanted_low - gain * low], np.float32)


def _loss(logits: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    is_stego = labels >= HONEST_CLASSES
    log_odds = logits[:, HONEST_CLASSES:].logsumexp(1) - logits[:, :HONEST_CLASSES].logsumexp(1)
    weights = torch.where(is_stego, 1, _HONEST_WEIGHT)
    detection = functional.binary_cross_entropy_with_logits(log_odds, is_stego.float(), weights)
    return detection + functional.cross_entropy(logits, labels)


def _log_ratios(dataset: TokenDataset, predictor: StrategyPredictor) -> torch.Tensor:
    starts = range(0, dataset.edges[-1], _PREDICTOR_ROWS)
    parts = (dataset.rows(slice(start, start + _PREDICTOR_ROWS)).log_ratios(predictor) for start in starts)
    return torch.cat([torch.from_numpy(part).half() for part in parts])


def _pieces(dataset: TokenDataset, labels: np.ndarray, texts: np.ndarray) -> torch.Tensor:
    """The first row, the end row and the class of each run of tokens that is wholly honest or wholly a channel's."""
    runs = [
        (first, min(first + MAX_WINDOW, dataset.edges[text + 1]), labels[text])
        for text in np.flatnonzero(texts)
        for first in range(dataset.firsts[text], dataset.edges[text + 1] - MIN_TOKENS + 1, MAX_WINDOW)
    ]
    return torch.from_numpy(np.array(runs)).T


def _batches(lengths: torch.Tensor, rng: torch.Generator) -> list[torch.Tensor]:
    """Long pieces go in batches of their own, or every batch would be mostly padding."""
    epochs, batches = int(np.clip(_MIN_PIECES_SEEN // len(lengths), *_EPOCHS)), list[torch.Tensor]()
    for is_long, size in ((False, _BATCH), (True, _BATCH // 2)):
        if len(pieces := torch.nonzero((lengths > _SHORT_PIECE) == is_long)[:, 0]):
            batches += [pieces[batch] for batch in shuffled_batches(len(pieces), size, epochs, rng)]
    return [batches[index] for index in torch.randperm(len(batches), generator=rng)]


def _random_windows(lengths: torch.Tensor, rng: torch.Generator) -> torch.Tensor:
    """[pieces, windows, tokens]: whether each token is pooled."""
    size, start = torch.rand(2, len(lengths), _WINDOWS_PER_PIECE, generator=rng)
    size[:, 0], start[:, 1] = 1, 0  # always the whole piece, and one of its openings
    sizes = (MIN_TOKENS + size * (lengths - MIN_TOKENS)).round()[..., None]
    starts, positions = (start[..., None] * (lengths[..., None] - sizes)).round(), torch.arange(int(lengths.max()))
    return (positions >= starts) & (positions < starts + sizes)


def _initial_weights(features: int, rng: torch.Generator) -> Weights:
    matrices = {"signs": (features, _FIRST_UNITS), "evidence": (STRATEGIES, _FIRST_UNITS)}
    matrices["passed"] = (STRATEGIES, _SECOND_UNITS)
    matrices |= dict.fromkeys(("second", "earlier", "later"), (_FIRST_UNITS, _SECOND_UNITS))
    matrices |= dict.fromkeys(("mean", "total"), (_SECOND_UNITS, _WINDOW_UNITS))
    matrices |= {"output": (_WINDOW_UNITS, CLASSES), "direct": (_SECOND_UNITS, CLASSES)}
    zeros = {"first_bias": (_FIRST_UNITS,), "second_bias": (_SECOND_UNITS,), "by_token": (_SECOND_UNITS, CLASSES)}
    zeros |= {"window_bias": (_WINDOW_UNITS,), "length": (_WINDOW_UNITS,), "output_bias": (CLASSES,)}
    weights = initial_weights(matrices, zeros, rng)
    weights["signs"][TOKEN_FEATURES:] *= 0.2
    return weights
