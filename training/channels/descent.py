"""The gradient descent that both of the hidden-token probe's networks are fitted by."""

from collections.abc import Callable, Mapping

import numpy as np
import torch

Weights = dict[str, torch.Tensor]


def initial_weights(
    matrices: Mapping[str, tuple[int, int]], zeros: Mapping[str, tuple[int, ...]], rng: torch.Generator
) -> Weights:
    weights = {name: torch.randn(shape, generator=rng) * (3 * shape[0]) ** -0.5 for name, shape in matrices.items()}
    return weights | {name: torch.zeros(shape) for name, shape in zeros.items()}


def shuffled_batches(count: int, size: int, epochs: int, rng: torch.Generator) -> list[torch.Tensor]:
    return [rows for _ in range(epochs) for rows in torch.randperm(count, generator=rng).split(size)]


def descend(
    weights: Weights,
    loss: Callable[[torch.Tensor], torch.Tensor],
    batches: list[torch.Tensor],
    rate: float,
    decay: Callable[[str], float],
) -> dict[str, np.ndarray]:
    """`decay` gives the weight decay for each weight's name."""
    groups = [{"params": [weight.requires_grad_()], "weight_decay": decay(name)} for name, weight in weights.items()]
    optimiser = torch.optim.AdamW(groups, rate, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, total_steps=max(20, len(batches)), pct_start=0.12)
    for rows in batches:
        optimiser.zero_grad()
        loss(rows).backward()
        torch.nn.utils.clip_grad_norm_(list(weights.values()), 1.0)
        optimiser.step()
        schedule.step()
    return {name: weight.detach().numpy() for name, weight in weights.items()}
