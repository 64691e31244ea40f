"""Fits a probe through the same pooling that scores a text."""

import random
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import torch
from msgspec import structs
from torch.nn import functional
from tqdm import tqdm

from residual_guard.detectors.injection.probe import EVIDENCE, INSIDE, Probe
from residual_guard.training.corpus.library import BUILT_IN
from residual_guard.training.data.examples import is_off_task
from residual_guard.training.data.samples import Sample
from residual_guard.training.injection.activations import ActivationCache
from residual_guard.training.injection.batches import NO_WINDOW, Batch, load_batch, shuffled_batches
from residual_guard.training.optim import OneCycleAdamW
from residual_guard.training.precision import fastest_dtype
from residual_guard.training.recipe import Attention, Fitting, Recipe

Losses = Callable[[Probe, Batch, torch.Tensor], torch.Tensor]  # one for each sample, from its token scores

GAIN = 6.0  # lets a few tokens lift a whole window, without large weights
_INJECTION_SHARE = 0.35
_OFF_TASK_WEIGHT = 0.3  # forums and chats are full of questions, which would use up the false alarms
_LINEAR_EPOCHS = 4  # with so few weights it has settled by then


def fit_probe(
    samples: Sequence[Sample],
    cache: ActivationCache,
    layers: Sequence[int],
    hidden_units: int,
    recipe: Recipe,
    device: torch.device,
) -> Probe:
    """With no `hidden_units` the probe is linear."""
    epochs = recipe.fitting.epochs if hidden_units else min(recipe.fitting.epochs, _LINEAR_EPOCHS)
    learner = Learner(samples, cache, layers, hidden_units, recipe.seed)
    return fit(learner, samples, cache, layers, epochs, recipe, device)


def fit(
    learner: Any,
    samples: Sequence[Sample],
    cache: ActivationCache,
    layers: Sequence[int],
    epochs: int,
    recipe: Recipe,
    device: torch.device,
    losses: Losses | None = None,
) -> Probe:
    """`learner` learns its `matrices` and `biases`, and turns a dropout rate into a probe's weights."""
    settings, learner = structs.replace(recipe.fitting, epochs=epochs), learner.to(device)
    dtype = fastest_dtype(device) if recipe.autocast else torch.float32

    def matmul(left: torch.Tensor, right: torch.Tensor) -> torch.Tensor:
        return (left.to(dtype) @ right.to(dtype)).float()

    def batch_losses(batch: Batch) -> torch.Tensor:
        probe = Probe(layers, settings.pooling, learner(settings.dropout))
        return (losses or window_losses)(probe, batch, probe.token_scores(batch.streams, matmul))

    descend(learner, batch_losses, samples, cache, layers, settings, recipe, device)
    return Probe(layers, settings.pooling, learner(0)).convert(lambda weight: weight.numpy(force=True))


def descend(
    learner: Any,
    losses: Callable[[Batch], torch.Tensor],
    samples: Sequence[Sample],
    cache: ActivationCache,
    layers: Sequence[int],
    settings: Fitting | Attention,
    recipe: Recipe,
    device: torch.device,
) -> None:
    rng, weights = random.Random(recipe.seed), _sample_weights(samples, recipe).to(device)
    batches = [batch for _ in range(settings.epochs) for batch in shuffled_batches(samples, rng)]
    groups: list[dict[str, Any]] = [
        {"params": learner.matrices.values(), "weight_decay": settings.weight_decay},
        {"params": learner.biases.values(), "weight_decay": 0},
    ]
    rates = [settings.learning_rate, settings.learning_rate * 5]
    optimiser = OneCycleAdamW(groups, rates, len(batches) + 20, warmup=0.1, max_norm=5.0)
    rows_per_batch = len(samples) * settings.epochs / len(batches)
    for indices in tqdm(batches, desc="Fitting", unit="batch", leave=False):
        loss = losses(load_batch(samples, indices, cache, layers, device))
        optimiser.step((loss * weights[indices]).sum() / rows_per_batch)


def channel_statistics(
    samples: Sequence[Sample], cache: ActivationCache, layers: Sequence[int], seed: int
) -> tuple[torch.Tensor, torch.Tensor]:
    """The mean and the spread, each [layers, width]."""
    chosen = random.Random(seed).sample(list(samples), min(len(samples), 500))
    rows = torch.tensor(np.array([np.concatenate([cache.get(s, layer)[-16:] for s in chosen]) for layer in layers]))
    return rows.float().mean(1), rows.float().std(1) + 1e-3


class Learner(torch.nn.Module):
    """A probe's weights in the form that is easy to learn: over standardised channels, with dropout."""

    mean: torch.Tensor  # [layers, width], as is the spread
    spread: torch.Tensor

    def __init__(
        self, samples: Sequence[Sample], cache: ActivationCache, layers: Sequence[int], hidden_units: int, seed: int
    ) -> None:
        super().__init__()
        mean, spread = channel_statistics(samples, cache, layers, seed)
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

        weights = {**self.matrices, **self.biases, "gain": self.mean.new_tensor([GAIN])}
        weights["input"] = weights["input"] * (keep(*self.mean.shape) / self.spread)[..., None]
        weights["input_bias"] = weights["input_bias"] - (self.mean[..., None] * weights["input"]).sum((0, 1))
        if "output" in weights:
            weights["output"] = weights["output"] * keep(len(weights["output"]), 1)
        return weights


def window_losses(probe: Probe, batch: Batch, scores: torch.Tensor) -> torch.Tensor:
    """For each sample: its best window in the span should be high, its worst one outside low, and its tokens placed."""
    windows = probe.window_scores(scores[..., EVIDENCE])

    def worst(mask: torch.Tensor) -> torch.Tensor:
        masked = windows.masked_fill(~mask, NO_WINDOW)
        return (masked.detach().softmax(1) * masked).sum(1)

    missed = functional.softplus(-worst(batch.hit)) * batch.hit.any(1)
    return missed + functional.softplus(worst(batch.clean)) + placing_losses(batch, scores)


def placing_losses(batch: Batch, scores: torch.Tensor) -> torch.Tensor:
    placing = functional.binary_cross_entropy_with_logits(scores[..., INSIDE], batch.inside.float(), reduction="none")
    return (placing * batch.real).sum(1) / batch.real.sum(1).clamp(min=32)


def _sample_weights(samples: Sequence[Sample], recipe: Recipe) -> torch.Tensor:
    """Each label has a fixed share of the total, whatever the counts."""
    by_source = {name: citation.weight for citation in recipe.sources for name in citation.names}
    weights = torch.tensor([by_source.get(sample.example.source, 1.0) for sample in samples])
    weights[[s.example.source == BUILT_IN and is_off_task(s.example) for s in samples]] *= _OFF_TASK_WEIGHT
    injected = torch.tensor([bool(sample.example.label) for sample in samples])
    for own, share in ((injected, _INJECTION_SHARE), (~injected, 1 - _INJECTION_SHARE)):
        weights[own] *= len(samples) * share / weights[own].sum()
    return weights
