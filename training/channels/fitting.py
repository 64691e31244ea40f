"""Fits the hidden-token probe's networks, and puts their scores on the scale of false alarms."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from scipy.special import expit, logit
from torch.nn import functional

from residual_guard.hidden_tokens.probe import CLASSES, FITTED_TOKENS, HONEST_KINDS, LEAST_TOKENS, Network
from residual_guard.hidden_tokens.signs import SIGNS
from residual_guard.training.metrics import tail_threshold

_FIRST_UNITS, _SECOND_UNITS, _WINDOW_UNITS = 96, 48, 64
_BATCH, _WINDOWS_A_PIECE = 64, 4
_RATE, _DECAY = 6e-3, 0.15
# A few thousand texts are soon known by their topics, which the stream gives away and the signs don't.
_STREAM_NOISE, _STREAM_DROPOUT = 0.7, 0.3
_SIGN_NOISE, _TOKEN_DROPOUT = 0.1, 0.15
_HONEST_WEIGHT = 5.0  # the threshold lies far out among the honest texts, so those matter most
_CALIBRATION_RATES = np.array([1e-2, 1e-4])


@dataclass(frozen=True)
class Pieces:
    """Runs of tokens that are wholly honest or wholly a channel's, padded to one length."""

    inputs: torch.Tensor  # [pieces, FITTED_TOKENS, inputs]
    lengths: torch.Tensor
    labels: torch.Tensor  # below HONEST_KINDS for honest text
    texts: np.ndarray  # the index of each one's text

    @classmethod
    def cut(cls, texts: Iterable[tuple[np.ndarray, int]]) -> "Pieces":
        rows = [
            (torch.from_numpy(inputs[start : start + FITTED_TOKENS]), label, index)
            for index, (inputs, label) in enumerate(texts)
            for start in range(0, len(inputs) - LEAST_TOKENS + 1, FITTED_TOKENS)
        ]
        runs, labels, indices = zip(*rows, strict=True)
        padded = torch.nn.utils.rnn.pad_sequence(list(runs), batch_first=True)
        return cls(padded, torch.tensor([len(run) for run in runs]), torch.tensor(labels), np.array(indices))


def principal_components(streams: Sequence[np.ndarray], count: int) -> tuple[np.ndarray, np.ndarray]:
    """The centre, and the [width, count] map to the main directions of the standardised stream, each of unit size."""
    rows = torch.from_numpy(np.concatenate(streams))
    centre, spread = rows.mean(0), rows.std(0) + 1e-4
    rows = (rows - centre) / spread
    variances, directions = torch.linalg.eigh(rows.T @ rows / len(rows))
    scaled = directions[:, -count:] / variances[-count:].clamp(min=1e-4).sqrt() / spread[:, None]
    return centre.numpy(), scaled.flip(1).numpy()


def fit_network(pieces: Pieces, chosen: np.ndarray, epochs: int, seed: int) -> Network:
    """Trains through the pooling, on windows of every length. Each token alone is also asked for its text's label."""
    rng = torch.Generator().manual_seed(seed)
    network = Network(_initial_weights(pieces.inputs.shape[2], rng))
    by_token = torch.zeros(_SECOND_UNITS, CLASSES, requires_grad=True)
    optimiser = torch.optim.AdamW([*network.weights.values(), by_token], _RATE, weight_decay=_DECAY, fused=True)
    batches = [
        rows
        for _ in range(epochs)
        for rows in torch.from_numpy(chosen)[torch.randperm(len(chosen), generator=rng)].split(_BATCH)
    ]
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, total_steps=max(20, len(batches)), pct_start=0.15)
    longest = pieces.inputs.shape[1]
    places = torch.arange(longest)
    noise = torch.randn(8 * _BATCH, *pieces.inputs.shape[1:], generator=rng)
    noise *= torch.where(torch.arange(noise.shape[2]) < SIGNS, _SIGN_NOISE, _STREAM_NOISE)
    for rows in batches:
        inputs, lengths, labels = pieces.inputs[rows], pieces.lengths[rows, None], pieces.labels[rows]
        inputs += noise[torch.randint(len(noise), (len(rows),), generator=rng)]
        inputs[..., SIGNS:] *= torch.rand(len(rows), 1, 1, generator=rng) > _STREAM_DROPOUT
        units = network.token_units(inputs)
        size, start = torch.rand(2, len(rows), _WINDOWS_A_PIECE, generator=rng)
        size[:, 0], start[:, 1] = 1, 0  # always the whole piece, and one of its openings
        sizes = (LEAST_TOKENS + size * (lengths - LEAST_TOKENS)).round()[..., None]
        starts = (start[..., None] * (lengths[..., None] - sizes)).round()
        pooled = (places >= starts) & (places < starts + sizes)
        pooled &= torch.rand(pooled.shape, generator=rng) > _TOKEN_DROPOUT
        sizes = pooled.sum(2, keepdim=True).clamp(min=1)
        logits = network.logits(pooled / sizes @ units, sizes)
        loss = _loss(logits.flatten(0, 1), labels.repeat_interleave(_WINDOWS_A_PIECE))
        token_labels = torch.where(places < lengths, labels[:, None], -100)
        loss = loss + functional.cross_entropy((units @ by_token).flatten(0, 1), token_labels.flatten())
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(list(network.weights.values()), 1.0)
        optimiser.step()
        schedule.step()
    return Network({name: weight.detach().numpy() for name, weight in network.weights.items()})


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


def _initial_weights(inputs: int, rng: torch.Generator) -> dict[str, torch.Tensor]:
    shapes = {
        "first": (inputs, _FIRST_UNITS),
        "second": (_FIRST_UNITS, _SECOND_UNITS),
        "mean": (_SECOND_UNITS, _WINDOW_UNITS),
        "total": (_SECOND_UNITS, _WINDOW_UNITS),
        "output": (_WINDOW_UNITS, CLASSES),
        "direct": (_SECOND_UNITS, CLASSES),
    }
    weights = {name: torch.randn(shape, generator=rng) * (3 * shape[0]) ** -0.5 for name, shape in shapes.items()}
    weights["first"][SIGNS:] *= 0.2
    sizes = {"first_bias": _FIRST_UNITS, "second_bias": _SECOND_UNITS, "output_bias": CLASSES}
    sizes |= {"window_bias": _WINDOW_UNITS, "length": _WINDOW_UNITS}
    weights |= {name: torch.zeros(size) for name, size in sizes.items()}
    return {name: weight.requires_grad_() for name, weight in weights.items()}
