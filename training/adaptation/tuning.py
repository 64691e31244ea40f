"""Fine-tunes one probe: taught samples cross its threshold, and the others keep their scores."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import torch
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from residual_guard.detectors.injection.attention import AttentionProbe
from residual_guard.detectors.injection.probe import EVIDENCE, Probe
from residual_guard.training.data.samples import Sample
from residual_guard.training.injection.activations import ActivationCache
from residual_guard.training.injection.batches import NO_WINDOW, Batch
from residual_guard.training.injection.fitting import channel_statistics, descend, window_losses
from residual_guard.training.recipe import Fitting, Recipe

_SETTINGS = Fitting(epochs=3, learning_rate=0.02, weight_decay=1.0, dropout=0.2)
_RECIPE = Recipe("")  # `descend` takes its seed from one
_ATTACK_MARGIN, _HARMLESS_MARGIN = 2.0, 0.4  # log-odds from the threshold
# The parent was fitted on most of the rehearsed texts, so other texts move further than they do.
_RISE_WEIGHT, _FALL_WEIGHT = 2.0, 8.0
_HARMLESS_SHARPNESS = 3.0  # its loss ends soon after its margin, since attacks that resemble it fall along with it


def fine_tune(
    parent: Probe, threshold: float, taught: Sequence[Sample], kept: Sequence[Sample], cache: ActivationCache
) -> dict[str, np.ndarray]:
    """The weights that change. `threshold` is in log-odds."""
    samples, cpu = [*kept, *taught], torch.device("cpu")
    frozen = parent.convert(torch.tensor)
    learner = _Change(frozen, *channel_statistics(kept, cache, parent.layers, _RECIPE.seed))
    aims = torch.tensor([threshold + (_ATTACK_MARGIN if s.span else -_HARMLESS_MARGIN) for s in samples])
    sharpness = torch.tensor([1.0 if sample.span else _HARMLESS_SHARPNESS for sample in samples])
    originals: dict[int, torch.Tensor] = {}

    def losses(batch: Batch) -> torch.Tensor:
        if not originals.keys() >= set(batch.indices):
            rows = _member_scores(frozen, batch).permute(1, 2, 0, 3)
            originals.update((i, row[real]) for i, row, real in zip(batch.indices, rows, batch.real, strict=True))
        before = pad_sequence([originals[index] for index in batch.indices]).permute(2, 1, 0, 3)
        after = _member_scores(replace(frozen, weights={**frozen.weights, **learner(_SETTINGS.dropout)}), batch)
        offsets, sharp = frozen.weights["offset"] - aims[batch.indices, None], sharpness[batch.indices, None]
        scale = {"gain": frozen.weights["gain"] * sharp, "offset": offsets * sharp}
        shifted = replace(frozen, weights={**frozen.weights, **scale})
        teaching = torch.stack([window_losses(shifted, batch, own) for own in after]).mean(0) / sharp[:, 0]
        is_taught = torch.tensor(batch.indices) >= len(kept)
        return is_taught * teaching + _drift(frozen, batch, before, after, is_taught[:, None])

    descend(learner, losses, samples, cache, parent.layers, _SETTINGS, _RECIPE, cpu)
    return {name: weight.numpy(force=True) for name, weight in learner(0).items()}


def _member_scores(probe: Probe, batch: Batch) -> torch.Tensor:
    """[members, rows, tokens, 2]"""
    if isinstance(probe, AttentionProbe):
        return probe.member_scores(probe.units(batch.streams), real=batch.real.float())
    return probe.token_scores(batch.streams)[None]


def _drift(probe: Probe, batch: Batch, before: torch.Tensor, after: torch.Tensor, taught: torch.Tensor) -> torch.Tensor:
    """For each sample: how far a harmless window rose or an attack fell, and how far the untaught tokens moved."""
    old, new = (probe.window_scores(scores[..., EVIDENCE]).mean(0) for scores in (before, after))
    rise = ((new - old) * batch.clean).amax(1)
    fall = old.masked_fill(~batch.hit, NO_WINDOW).amax(1) - new.masked_fill(~batch.hit, NO_WINDOW).amax(1)
    worse = torch.stack([rise, fall]).relu()
    rise, fall = functional.smooth_l1_loss(worse, torch.zeros_like(worse), reduction="none")
    steady = torch.where(taught, batch.clean & batch.hit.any(1, keepdim=True), batch.real)
    tokens = functional.smooth_l1_loss(after, before, reduction="none").mean((0, 3))
    return _RISE_WEIGHT * rise + _FALL_WEIGHT * fall + (tokens * steady).sum(1) / batch.real.sum(1)


class _Change(torch.nn.Module):
    """What is added to the parent's input map, over standardised channels. Weight decay pulls it back to nothing.

    The features head's input map is the autoencoder's, so there the output changes instead.
    """

    def __init__(self, parent: Probe, mean: torch.Tensor, spread: torch.Tensor) -> None:
        super().__init__()
        self._parent, self._mean, self._spread = parent.weights, mean[..., None], spread[..., None]
        self._generator = torch.Generator().manual_seed(_RECIPE.seed)
        name = "output" if "feature_ids" in parent.weights else "input"
        self.matrices = torch.nn.ParameterDict({name: torch.zeros_like(parent.weights[name])})
        self.biases = torch.nn.ParameterDict()
        # In units of the parent's own weights, so that one learning rate serves every kind of probe.
        self._unit = (parent.weights[name] * (self._spread if name == "input" else 1)).std()

    def forward(self, dropout: float) -> dict[str, torch.Tensor]:
        [(name, change)] = self.matrices.items()
        kept = torch.rand(*change.shape[:-1], 1, generator=self._generator) >= dropout
        change = change * self._unit * kept / (1 - dropout)
        if name == "output":
            return {name: self._parent[name] + change}
        change = change / self._spread
        bias = self._parent["input_bias"] - (self._mean * change).sum((0, 1))
        return {name: self._parent[name] + change, "input_bias": bias}
