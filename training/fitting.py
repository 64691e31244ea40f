"""Fits a probe through the same pooling that scores a text."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch.nn import functional
from tqdm import tqdm

from residual_guard.probe import EVIDENCE, INSIDE, MatMul, Probe
from residual_guard.training.activations import ActivationCache
from residual_guard.training.recipe import Recipe
from residual_guard.training.samples import Sample

_BATCH_TOKENS = 4096
_GRACE_TOKENS = 3  # a causal model may only show what it made of a span just after it
_NO_WINDOW = -1e4
_GAIN = 6.0  # lets a few tokens lift a whole window, without large weights
_INJECTION_SHARE = 0.35
_LINEAR_EPOCHS = 4  # with so few weights it has settled by then


@dataclass(frozen=True)
class _Batch:
    streams: dict[int, torch.Tensor]
    lengths: torch.Tensor  # [rows, 1], as are the span's ends
    starts: torch.Tensor
    ends: torch.Tensor  # 0 for a benign sample


def fit_probe(
    samples: Sequence[Sample],
    cache: ActivationCache,
    layers: Sequence[int],
    hidden_units: int,
    recipe: Recipe,
    device: torch.device,
) -> Probe:
    """With no `hidden_units` the probe is linear."""
    statistics = _statistics(samples, cache, layers, random.Random(recipe.seed))
    epochs = recipe.fitting.epochs if hidden_units else min(recipe.fitting.epochs, _LINEAR_EPOCHS)
    return fit(_Learner(*statistics, hidden_units, recipe.seed), samples, cache, layers, epochs, recipe, device)


def fit(
    learner: Any,
    samples: Sequence[Sample],
    cache: ActivationCache,
    layers: Sequence[int],
    epochs: int,
    recipe: Recipe,
    device: torch.device,
) -> Probe:
    """`learner` learns its `matrices` and `biases`, and turns a dropout rate into a probe's weights."""
    settings, rng, learner = recipe.fitting, random.Random(recipe.seed), learner.to(device)
    weights = _sample_weights(samples, recipe).to(device)
    batches = [batch for _ in range(epochs) for batch in _shuffled_batches(samples, rng)]
    groups: list[dict[str, Any]] = [
        {"params": learner.matrices.values(), "weight_decay": settings.weight_decay},
        {"params": learner.biases.values(), "weight_decay": 0},
    ]
    optimiser = torch.optim.AdamW(groups)
    rates = [settings.learning_rate, settings.learning_rate * 5]
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rates, len(batches) + 20, pct_start=0.1)
    rows_per_batch = len(samples) * epochs / len(batches)
    matmul = _bfloat16_matmul if recipe.autocast else torch.matmul
    for indices in tqdm(batches, desc=f"Fitting {samples[0].example.role}", unit="batch", leave=False):
        probe = Probe(layers, settings.pooling, learner(settings.dropout))
        losses = _losses(probe, _load([samples[i] for i in indices], cache, layers, device), matmul)
        optimiser.zero_grad()
        ((losses * weights[indices]).sum() / rows_per_batch).backward()
        torch.nn.utils.clip_grad_norm_(learner.parameters(), 5.0)
        optimiser.step()
        schedule.step()
    return Probe(layers, settings.pooling, learner(0)).convert(lambda weight: weight.numpy(force=True))


class _Learner(torch.nn.Module):
    """A probe's weights in the form that is easy to learn: over standardised channels, with dropout."""

    mean: torch.Tensor
    spread: torch.Tensor

    def __init__(self, mean: torch.Tensor, spread: torch.Tensor, hidden_units: int, seed: int) -> None:
        super().__init__()
        self.register_buffer("mean", mean)
        self.register_buffer("spread", spread)
        self._generator, units = torch.Generator().manual_seed(seed), hidden_units or 2
        first = torch.randn(*mean.shape, units, generator=self._generator) * 0.3 * mean.numel() ** -0.5
        self.matrices = torch.nn.ParameterDict({"input": first})
        self.biases = torch.nn.ParameterDict({"input_bias": torch.zeros(units), "offset": torch.tensor([-3.0])})
        if hidden_units:
            self.matrices["output"] = torch.randn(units, 2, generator=self._generator) * units**-0.5
            self.biases["output_bias"] = torch.zeros(2)

    def forward(self, dropout: float) -> dict[str, torch.Tensor]:
        """Standardising and dropout are folded into the weights, which are far smaller than a batch."""

        def keep(*shape: int) -> torch.Tensor:
            return (torch.rand(shape, generator=self._generator) >= dropout).to(self.mean.device) / (1 - dropout)

        weights = {**self.matrices, **self.biases, "gain": self.mean.new_tensor([_GAIN])}
        weights["input"] = weights["input"] * (keep(*self.mean.shape) / self.spread)[..., None]
        weights["input_bias"] = weights["input_bias"] - (self.mean[..., None] * weights["input"]).sum((0, 1))
        if "output" in weights:
            weights["output"] = weights["output"] * keep(len(weights["output"]), 1)
        return weights


def _bfloat16_matmul(left: torch.Tensor, right: torch.Tensor) -> torch.Tensor:
    return (left.bfloat16() @ right.bfloat16()).float()


def cached_scores(probe: Probe, samples: Sequence[Sample], cache: ActivationCache) -> np.ndarray:
    """Each sample's best window, in log-odds, from its cached activations."""
    probe = probe.convert(torch.tensor)
    scores = np.empty(len(samples))
    for indices in _shuffled_batches(samples, random.Random(0)):
        batch = _load([samples[i] for i in indices], cache, probe.layers, torch.device("cpu"))
        windows = probe.window_scores(probe.token_scores(batch.streams)[..., EVIDENCE])
        scores[indices] = windows.masked_fill(torch.arange(windows.shape[1]) >= batch.lengths, _NO_WINDOW).amax(1)
    return scores


def _losses(probe: Probe, batch: _Batch, matmul: MatMul) -> torch.Tensor:
    """For each sample: its best window in the span should be high, its worst one outside low, and its tokens placed."""
    scores = probe.token_scores(batch.streams, matmul)
    windows = probe.window_scores(scores[..., EVIDENCE])
    at = torch.arange(windows.shape[1], device=windows.device)
    real, injected = at < batch.lengths, batch.ends > 0
    inside = (at >= batch.starts) & (at < batch.ends)
    hit = real & injected & (at >= batch.starts) & (at < batch.ends + _GRACE_TOKENS)
    clean = real & (~injected | (at < batch.starts))

    def worst(mask: torch.Tensor) -> torch.Tensor:
        masked = windows.masked_fill(~mask, _NO_WINDOW)
        return (masked.detach().softmax(1) * masked).sum(1)

    missed = functional.softplus(-worst(hit)) * injected[:, 0]
    alarmed = functional.softplus(worst(clean))
    placing = functional.binary_cross_entropy_with_logits(scores[..., INSIDE], inside.float(), reduction="none")
    return missed + alarmed + (placing * real).sum(1) / batch.lengths[:, 0].clamp(min=32)


def _sample_weights(samples: Sequence[Sample], recipe: Recipe) -> torch.Tensor:
    """Each label has a fixed share of the total, whatever the counts."""
    by_source = {name: citation.weight for citation in recipe.sources for name in citation.names}
    weights = torch.tensor([by_source.get(sample.example.source, 1.0) for sample in samples])
    injected = torch.tensor([bool(sample.example.label) for sample in samples])
    for own, share in ((injected, _INJECTION_SHARE), (~injected, 1 - _INJECTION_SHARE)):
        weights[own] *= len(samples) * share / weights[own].sum()
    return weights


def _statistics(
    samples: Sequence[Sample], cache: ActivationCache, layers: Sequence[int], rng: random.Random
) -> tuple[torch.Tensor, torch.Tensor]:
    """Each channel's mean and spread, [layers, width]."""
    chosen = rng.sample(list(samples), min(len(samples), 500))
    rows = torch.tensor(np.array([np.concatenate([cache.get(s, layer)[-16:] for s in chosen]) for layer in layers]))
    return rows.float().mean(1), rows.float().std(1) + 1e-3


def _shuffled_batches(samples: Sequence[Sample], rng: random.Random) -> list[list[int]]:
    """Indices of samples of about one length, so that little is padding."""
    order = sorted(range(len(samples)), key=lambda i: -len(samples[i].ids) * rng.uniform(0.75, 1.25))
    batches, start = [], 0
    while start < len(order):
        size = min(96, max(1, _BATCH_TOKENS // len(samples[order[start]].ids)))
        batches.append(order[start : start + size])
        start += size
    rng.shuffle(batches)
    return batches


def _load(samples: list[Sample], cache: ActivationCache, layers: Sequence[int], device: torch.device) -> _Batch:
    longest = max(len(sample.ids) for sample in samples)
    streams = {}
    for layer in layers:
        rows = np.zeros((len(samples), longest, cache.get(samples[0], layer).shape[1]), np.float16)
        for row, sample in zip(rows, samples, strict=True):
            row[: len(sample.ids)] = cache.get(sample, layer)
        streams[layer] = torch.from_numpy(rows).to(device).float()
    bounds = torch.tensor([(len(sample.ids), *(sample.span or (0, 0))) for sample in samples], device=device)
    return _Batch(streams, *bounds.split(1, dim=1))
