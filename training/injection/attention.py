"""Fits the attention head, on both roles at once."""

from collections.abc import Sequence

import torch

from residual_guard.detectors.injection.attention import AttentionProbe, nearness
from residual_guard.detectors.injection.probe import Probe
from residual_guard.roles import PROBE_ROLES, ProbeRole
from residual_guard.training.data.samples import Sample
from residual_guard.training.injection.activations import ActivationCache
from residual_guard.training.injection.batches import Batch
from residual_guard.training.injection.fitting import GAIN, channel_statistics, descend, window_losses
from residual_guard.training.recipe import Attention, Recipe

_TAPS = 5
_UNITS_OF_A_HEAD = 32


def fit_attention(
    samples: Sequence[Sample],
    cache: ActivationCache,
    layers: Sequence[int],
    settings: Attention,
    recipe: Recipe,
    device: torch.device,
) -> dict[ProbeRole, Probe]:
    """The roles' probes differ only in `input_bias`."""
    learner = _Learner(*channel_statistics(samples, cache, layers, recipe.seed), settings, recipe.seed).to(device)
    roles = torch.tensor([PROBE_ROLES.index(sample.example.role) for sample in samples], device=device)

    def losses(batch: Batch) -> torch.Tensor:
        weights = learner(settings.dropout)
        weights["input_bias"] = weights["input_bias"][roles[batch.indices], None]
        probe = AttentionProbe(layers, recipe.fitting.pooling, weights)
        # Each member has its own loss, so that they make different mistakes.
        scores = probe.member_scores(probe.units(batch.streams), real=batch.real.float())
        return torch.stack([window_losses(probe, batch, own) for own in scores]).sum(0)

    descend(learner, losses, samples, cache, layers, settings, recipe, device)
    weights = {name: weight.numpy(force=True) for name, weight in learner(0).items()}
    return {
        role: AttentionProbe(layers, recipe.fitting.pooling, weights | {"input_bias": bias})
        for role, bias in zip(PROBE_ROLES, weights["input_bias"], strict=True)
    }


class _Learner(torch.nn.Module):
    mean: torch.Tensor
    spread: torch.Tensor
    nearness: torch.Tensor

    def __init__(self, mean: torch.Tensor, spread: torch.Tensor, settings: Attention, seed: int) -> None:
        super().__init__()
        members, units, blocks = settings.members, settings.units, settings.blocks
        self.register_buffer("mean", mean)
        self.register_buffer("spread", spread)
        self.register_buffer("nearness", torch.from_numpy(nearness(max(1, units // _UNITS_OF_A_HEAD))))
        self._generator = torch.Generator().manual_seed(seed)

        def matrix(*shape: int, scale: float) -> torch.Tensor:
            return torch.randn(shape, generator=self._generator) * scale * shape[-2] ** -0.5

        taps = torch.randn(_TAPS, members, 1, 1, units, generator=self._generator) * 0.15
        taps[_TAPS // 2] = 1
        self.matrices = torch.nn.ParameterDict(
            {
                "input": matrix(*mean.shape, members * units, scale=0.6),
                "attend": matrix(blocks, members, units, 3 * units, scale=0.4),
                "merge": matrix(blocks, members, units, units, scale=0.5),
                "expand": matrix(blocks, members, units, 2 * units, scale=0.6),
                "contract": matrix(blocks, members, 2 * units, units, scale=0.4),
                "output": matrix(members, units, 2, scale=0.3),
            }
        )
        self.biases = torch.nn.ParameterDict(
            {
                "input_bias": torch.zeros(len(PROBE_ROLES), members * units),
                "taps": taps,
                "expand_bias": torch.zeros(blocks, members, 1, 1, 2 * units),
                "output_bias": torch.zeros(members, 1, 1, 2),
                "offset": torch.tensor([-5.0]),
            }
        )

    def forward(self, dropout: float) -> dict[str, torch.Tensor]:
        """Standardising and dropout are folded into the input map. Each member loses different channels."""
        weights = {**self.matrices, **self.biases, "gain": self.mean.new_tensor([GAIN]), "nearness": self.nearness}
        members = len(weights["output"])
        kept = (torch.rand(*self.mean.shape, members, 1, generator=self._generator) >= dropout).to(self.mean.device)
        scale = kept / (1 - dropout) / self.spread[..., None, None]
        weights["input"] = (weights["input"].unflatten(-1, (members, -1)) * scale).flatten(-2)
        weights["input_bias"] = weights["input_bias"] - (self.mean[..., None] * weights["input"]).sum((0, 1))
        return weights
