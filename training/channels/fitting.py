"""Fits the hidden-token probe's networks, and puts their scores on the scale of false alarms."""

from collections.abc import Sequence

import numpy as np
import torch
from scipy.special import expit, logit
from torch.nn import functional

from residual_guard.hidden_tokens.forecast import HABITS, Forecaster
from residual_guard.hidden_tokens.probe import CLASSES, HONEST_KINDS, LEAST_TOKENS, LONGEST_WINDOW, Network
from residual_guard.hidden_tokens.signs import SIGNS
from residual_guard.training.channels.descent import Weights, descend, initial_weights, shuffled_batches
from residual_guard.training.channels.table import Table
from residual_guard.training.metrics import tail_threshold

_FIRST_UNITS, _SECOND_UNITS, _WINDOW_UNITS = 96, 48, 64
_BATCH, _WINDOWS_A_PIECE = 64, 4
_EPOCHS, _LEAST_PIECES_SEEN = (10, 25), 50_000  # a small set takes more epochs
_SHORT_PIECE, _EVIDENCE_ROWS = 80, 512
_RATE, _DECAY = 6e-3, 0.15
# A few thousand texts are soon known by their topics, which the stream gives away and the signs don't.
_STREAM_NOISE, _STREAM_DROPOUT = 0.7, 0.3
_HONEST_WEIGHT = 5.0  # the threshold lies far out among the honest texts, so those matter most
_CALIBRATION_RATES = np.array([1e-2, 1e-4])


def principal_components(streams: Sequence[np.ndarray], count: int) -> tuple[np.ndarray, np.ndarray]:
    """The centre, and the [width, count] map to the main directions of the standardised stream, each of unit size."""
    rows = torch.from_numpy(np.concatenate(streams))
    centre, spread = rows.mean(0), rows.std(0) + 1e-4
    rows = (rows - centre) / spread
    variances, directions = torch.linalg.eigh(rows.T @ rows / len(rows))
    scaled = directions[:, -count:] / variances[-count:].clamp(min=1e-4).sqrt() / spread[:, None]
    return centre.numpy(), scaled.flip(1).numpy()


def fit_network(table: Table, labels: np.ndarray, texts: np.ndarray, forecaster: Forecaster, seed: int) -> Network:
    """Trains through the pooling, on windows of every length. Each token alone is also asked for its text's label.

    `labels` and `texts` have an entry for each of the table's texts: its class, and whether to learn from it.
    """
    rng = torch.Generator().manual_seed(seed)
    signs, evidence = torch.from_numpy(table.inputs.signs), _evidence(table, forecaster)
    firsts, ends, classes = _pieces(table, labels, texts)
    weights = _initial_weights(signs.shape[1], rng)
    network = Network(forecaster, weights)
    noise = torch.randn(4 * _BATCH, LONGEST_WINDOW, signs.shape[1] - SIGNS, generator=rng) * _STREAM_NOISE

    def loss(batch: torch.Tensor) -> torch.Tensor:
        lengths = (ends - firsts)[batch, None]
        places = torch.arange(int(lengths.max()))
        rows = firsts[batch, None] + places.minimum(lengths - 1)
        noisy = signs[rows].float()
        noisy[..., SIGNS:] += noise[torch.randint(len(noise), batch.shape, generator=rng), : len(places)]
        noisy[..., SIGNS:] *= torch.rand(len(batch), 1, 1, generator=rng) > _STREAM_DROPOUT
        units, pooled = network.token_units(noisy, evidence[rows].float()), _random_windows(lengths, rng)
        sizes = pooled.sum(2, keepdim=True)
        logits = network.logits(pooled / sizes @ units, sizes).flatten(0, 1)
        token_classes = torch.where(places < lengths, classes[batch, None], -100).flatten()
        by_token = functional.cross_entropy((units @ weights["by_token"]).flatten(0, 1), token_classes)
        return _loss(logits, classes[batch].repeat_interleave(_WINDOWS_A_PIECE)) + by_token

    fitted = descend(weights, loss, _batches(ends - firsts, rng), _RATE, lambda _: _DECAY)
    del fitted["by_token"]
    return Network(forecaster, fitted)


def calibration(honest_log_odds: np.ndarray) -> np.ndarray:
    """The gain and offset after which a score's log-odds are those against an honest text reaching it."""
    low, high = (logit(tail_threshold(expit(honest_log_odds / 4), rate)) * 4 for rate in _CALIBRATION_RATES)
    wanted_low, wanted_high = logit(1 - _CALIBRATION_RATES)
    gain = (wanted_high - wanted_low) / max(high - low, 1.0)
    return np.array([gain, wanted_low - gain * low], np.float32)


def _loss(logits: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    hides, log_odds = (
        labels >= HONEST_KINDS,
        logits[:, HONEST_KINDS:].logsumexp(1) - logits[:, :HONEST_KINDS].logsumexp(1),
    )
    detection = functional.binary_cross_entropy_with_logits(
        log_odds, hides.float(), torch.where(hides, 1, _HONEST_WEIGHT)
    )
    return detection + functional.cross_entropy(logits, labels)


def _evidence(table: Table, forecaster: Forecaster) -> torch.Tensor:
    starts = range(0, table.edges[-1], _EVIDENCE_ROWS)
    parts = (table.rows(slice(start, start + _EVIDENCE_ROWS)).evidence(forecaster) for start in starts)
    return torch.cat([torch.from_numpy(part).half() for part in parts])


def _pieces(table: Table, labels: np.ndarray, texts: np.ndarray) -> torch.Tensor:
    """The first row, the end row and the class of each run of tokens that is wholly honest or wholly a channel's."""
    runs = [
        (first, min(first + LONGEST_WINDOW, table.edges[text + 1]), labels[text])
        for text in np.flatnonzero(texts)
        for first in range(table.firsts[text], table.edges[text + 1] - LEAST_TOKENS + 1, LONGEST_WINDOW)
    ]
    return torch.from_numpy(np.array(runs)).T


def _batches(lengths: torch.Tensor, rng: torch.Generator) -> list[torch.Tensor]:
    """Long pieces go in batches of their own, or every batch would be mostly padding."""
    epochs, batches = int(np.clip(_LEAST_PIECES_SEEN // len(lengths), *_EPOCHS)), list[torch.Tensor]()
    for is_long, size in ((False, _BATCH), (True, _BATCH // 2)):
        if len(pieces := torch.nonzero((lengths > _SHORT_PIECE) == is_long)[:, 0]):
            batches += [pieces[batch] for batch in shuffled_batches(len(pieces), size, epochs, rng)]
    return [batches[index] for index in torch.randperm(len(batches), generator=rng)]


def _random_windows(lengths: torch.Tensor, rng: torch.Generator) -> torch.Tensor:
    """[pieces, windows, tokens]: whether each token is pooled."""
    size, start = torch.rand(2, len(lengths), _WINDOWS_A_PIECE, generator=rng)
    size[:, 0], start[:, 1] = 1, 0  # always the whole piece, and one of its openings
    sizes = (LEAST_TOKENS + size * (lengths - LEAST_TOKENS)).round()[..., None]
    starts, places = (start[..., None] * (lengths[..., None] - sizes)).round(), torch.arange(int(lengths.max()))
    return (places >= starts) & (places < starts + sizes)


def _initial_weights(signs: int, rng: torch.Generator) -> Weights:
    matrices = {"signs": (signs, _FIRST_UNITS), "evidence": (HABITS, _FIRST_UNITS), "passed": (HABITS, _SECOND_UNITS)}
    matrices |= dict.fromkeys(("second", "earlier", "later"), (_FIRST_UNITS, _SECOND_UNITS))
    matrices |= dict.fromkeys(("mean", "total"), (_SECOND_UNITS, _WINDOW_UNITS))
    matrices |= {"output": (_WINDOW_UNITS, CLASSES), "direct": (_SECOND_UNITS, CLASSES)}
    zeros = {"first_bias": (_FIRST_UNITS,), "second_bias": (_SECOND_UNITS,), "by_token": (_SECOND_UNITS, CLASSES)}
    zeros |= {"window_bias": (_WINDOW_UNITS,), "length": (_WINDOW_UNITS,), "output_bias": (CLASSES,)}
    weights = initial_weights(matrices, zeros, rng)
    weights["signs"][SIGNS:] *= 0.2
    return weights
