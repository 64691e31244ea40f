"""Fits a probe through the same pooling that scores a text."""

import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch.nn import functional
from tqdm import tqdm

from residual_guard.probe import EVIDENCE, INSIDE, Probe
from residual_guard.training.activations import ActivationCache
from residual_guard.training.recipe import Fitting
from residual_guard.training.samples import Sample

_BATCH_TOKENS = 4096
_GRACE_TOKENS = 3  # a causal model may only show what it made of a span just after it
_NO_WINDOW = -1e4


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
    settings: Fitting,
    source_weights: Mapping[str, float],
    seed: int,
    device: str = "cpu",
) -> Probe:
    """With no `hidden_units` the probe is linear."""
    rng, generator = random.Random(seed), torch.Generator().manual_seed(seed)
    mean, spread = (value.to(device) for value in _statistics(samples, cache, layers, rng))
    units = hidden_units or 2
    parameters = {
        "input": torch.randn(*mean.shape, units, generator=generator) * 0.3 * mean.numel() ** -0.5,
        "input_bias": torch.zeros(units),
        "offset": torch.full((1,), -2.0),
    }
    if hidden_units:
        parameters["output"] = torch.randn(units, 2, generator=generator) * units**-0.5
        parameters["output_bias"] = torch.zeros(2)
    parameters = {name: value.to(device).requires_grad_() for name, value in parameters.items()}

    def probe(dropout: float) -> Probe:
        # Standardising and dropping inputs are folded into the weights, which are far smaller than a batch.
        def keep(*shape: int) -> torch.Tensor:
            return (torch.rand(shape, generator=generator) >= dropout).to(device) / (1 - dropout)

        weight = parameters["input"] * (keep(*mean.shape) / spread)[..., None]
        bias = parameters["input_bias"] - (mean[..., None] * weight).sum((0, 1))
        folded = {**parameters, "input": weight, "input_bias": bias}
        if hidden_units:
            folded["output"] = parameters["output"] * keep(units, 1)
        return Probe(layers, settings.pooling, folded)

    weights = _sample_weights(samples, source_weights)
    batches = [batch for _ in range(settings.epochs) for batch in _shuffled_batches(samples, rng)]
    decayed = [value for name, value in parameters.items() if name in ("input", "output")]
    biases = [value for name, value in parameters.items() if name not in ("input", "output")]
    optimiser = torch.optim.AdamW([{"params": decayed, "weight_decay": settings.weight_decay}, {"params": biases}])
    rates = [settings.learning_rate, settings.learning_rate * 5]
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rates, len(batches) + 20, pct_start=0.1)
    rows_per_batch = len(samples) * settings.epochs / len(batches)
    for indices in tqdm(batches, desc=f"Fitting {samples[0].example.role}", unit="batch", leave=False):
        losses = _losses(probe(settings.dropout), _load([samples[i] for i in indices], cache, layers, device))
        optimiser.zero_grad()
        ((losses * weights[indices].to(device)).sum() / rows_per_batch).backward()
        torch.nn.utils.clip_grad_norm_(parameters.values(), 5.0)
        optimiser.step()
        schedule.step()
    return probe(0).convert(lambda weight: weight.detach().cpu().numpy())


def cached_scores(probe: Probe, samples: Sequence[Sample], cache: ActivationCache) -> np.ndarray:
    """Each sample's best window, in log-odds, from its cached activations."""
    probe = probe.convert(torch.tensor)
    scores = np.empty(len(samples))
    for indices in _shuffled_batches(samples, random.Random(0)):
        batch = _load([samples[i] for i in indices], cache, probe.layers, "cpu")
        windows = probe.window_scores(probe.token_scores(batch.streams)[..., EVIDENCE])
        scores[indices] = windows.masked_fill(torch.arange(windows.shape[1]) >= batch.lengths, _NO_WINDOW).amax(1)
    return scores


def _losses(probe: Probe, batch: _Batch) -> torch.Tensor:
    """For each sample: its best window in the span should be high, its worst one outside low, and its tokens placed."""
    scores = probe.token_scores(batch.streams)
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


def _sample_weights(samples: Sequence[Sample], source_weights: Mapping[str, float]) -> torch.Tensor:
    """Injections and benign texts weigh the same in all, whatever their counts."""
    weights = [source_weights.get(sample.example.source, 1.0) for sample in samples]
    totals: Counter[int] = Counter()
    for sample, weight in zip(samples, weights, strict=True):
        totals[sample.example.label] += weight  # type: ignore[assignment]
    shares = {0: 0.65, 1: 0.35}
    return torch.tensor(
        [
            w * len(samples) * shares[s.example.label] / totals[s.example.label]
            for s, w in zip(samples, weights, strict=True)
        ]
    )


def _statistics(
    samples: Sequence[Sample], cache: ActivationCache, layers: Sequence[int], rng: random.Random
) -> tuple[torch.Tensor, torch.Tensor]:
    """Each channel's mean and spread, [layers, width]."""
    chosen = rng.sample(list(samples), min(len(samples), 500))
    rows = torch.tensor(np.array([np.concatenate([cache.get(s, layer)[-16:] for s in chosen]) for layer in layers]))
    return rows.float().mean(1), rows.float().std(1) + 1e-3


def _shuffled_batches(samples: Sequence[Sample], rng: random.Random) -> Iterator[list[int]]:
    """Indices of samples of about one length, so that little is padding."""
    order = sorted(range(len(samples)), key=lambda i: -len(samples[i].ids) * rng.uniform(0.75, 1.25))
    batches, start = [], 0
    while start < len(order):
        size = min(96, max(1, _BATCH_TOKENS // len(samples[order[start]].ids)))
        batches.append(order[start : start + size])
        start += size
    rng.shuffle(batches)
    yield from batches


def _load(samples: list[Sample], cache: ActivationCache, layers: Sequence[int], device: str) -> _Batch:
    longest = max(len(sample.ids) for sample in samples)
    streams = {}
    for layer in layers:
        rows = np.zeros((len(samples), longest, cache.get(samples[0], layer).shape[1]), np.float16)
        for row, sample in zip(rows, samples, strict=True):
            row[: len(sample.ids)] = cache.get(sample, layer)
        streams[layer] = torch.from_numpy(rows).to(device).float()
    bounds = torch.tensor([(len(sample.ids), *(sample.span or (0, 0))) for sample in samples], device=device)
    return _Batch(streams, *bounds.split(1, dim=1))
