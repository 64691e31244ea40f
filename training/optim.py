"""AdamW with a one-cycle schedule and gradient clipping, shared by the probes and the hidden-token networks."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
import torch

Weights = dict[str, torch.Tensor]


class OneCycleAdamW:
    def __init__(
        self, groups: list[dict[str, Any]], peak_rates: float | list[float], steps: int, warmup: float, max_norm: float
    ) -> None:
        self._optimiser, self._max_norm = torch.optim.AdamW(groups, fused=True), max_norm
        self._schedule = torch.optim.lr_scheduler.OneCycleLR(self._optimiser, peak_rates, steps, pct_start=warmup)
        self._parameters = [weight for group in self._optimiser.param_groups for weight in group["params"]]

    def step(self, loss: torch.Tensor) -> None:
        self._optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(self._parameters, self._max_norm)
        self._optimiser.step()
        self._schedule.step()


def initial_weights(
    matrices: Mapping[str, tuple[int, int]], zeros: Mapping[str, tuple[int, ...]], rng: torch.Generator
) -> Weights:
    weights = {name: torch.randn(shape, generator=rng) * (3 * shape[0]) ** -0.5 for name, shape in matrices.items()}
    return weights | {name: torch.zeros(shape) for name, shape in zeros.items()}


def shuffled_batches(count: int, size: int, epochs: int, rng: torch.Generator) -> list[torch.Tensor]:
    return [rows for _ in range(epochs) for rows in torch.randperm(count, generator=rng).split(size)]


def fit_weights(
    weights: Weights,
    loss: Callable[[torch.Tensor], torch.Tensor],
    batches: list[torch.Tensor],
    rate: float,
    decay: Callable[[str], float],
) -> dict[str, np.ndarray]:
    """`decay` gives the weight decay for each weight's name."""
    groups = [{"params": [weight.requires_grad_()], "weight_decay": decay(name)} for name, weight in weights.items()]
    optimiser = OneCycleAdamW(groups, rate, max(20, len(batches)), warmup=0.12, max_norm=1.0)
    for rows in batches:
        optimiser.step(loss(rows))
    return {name: weight.detach().numpy() for name, weight in weights.items()}
