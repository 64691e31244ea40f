"""Fits the cheap stages in front of a probe, and sets how sure each must be to clear a window."""

import logging
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import torch
from scipy.special import expit

from residual_guard.arrays import log_odds
from residual_guard.detectors.injection.probe import Exit, Probe
from residual_guard.roles import ProbeRole
from residual_guard.training.data.samples import Sample
from residual_guard.training.evaluation.metrics import tail_threshold
from residual_guard.training.injection.activations import ActivationCache
from residual_guard.training.injection.attention import fit_attention
from residual_guard.training.injection.batches import cached_scores
from residual_guard.training.recipe import Attention, Recipe

_log = logging.getLogger(__name__)
_DEPTHS = (0, 5 / 14)  # as shares of the deep probe's layer
_SETTINGS = Attention(members=1, units=64, blocks=1, epochs=2, dropout=0.1, learning_rate=3e-3)
FEWEST_ATTACKS = 200  # with fewer, a threshold would be a guess
_MARGIN = 2  # log-odds that an exit's threshold stays below the probe's, so that no exit's score can flag a text


def exit_layers(layers: Sequence[int], recipe: Recipe) -> list[int]:
    """Layer 0 is the prefilter's."""
    wanted = recipe.exits if recipe.exits is not None else [round(min(layers) * depth) for depth in _DEPTHS]
    return sorted({layer for layer in wanted if layer < min(layers)})


def fit_exit(
    samples: Sequence[Sample], cache: ActivationCache, layer: int, recipe: Recipe, device: torch.device
) -> dict[ProbeRole, Probe]:
    return fit_attention(samples, cache, [layer], _SETTINGS, recipe, device)


def caught_by(deep: Probe, threshold: float, attacks: Sequence[Sample], cache: ActivationCache) -> list[Sample]:
    """None if they are too few to set an exit's threshold on."""
    scores = cached_scores(deep, attacks, cache, in_span=True)
    caught = [sample for sample, score in zip(attacks, scores, strict=True) if score > log_odds(threshold)]
    if len(caught) < FEWEST_ATTACKS:
        _log.info("No early exits: %d caught attacks are too few to set their thresholds.", len(caught))
        return []
    return caught


def as_exit(
    probe: Probe, deep: Probe, threshold: float, caught: Sequence[Sample], cache: ActivationCache, lost_share: float
) -> Exit:
    probe = with_offset_of(probe, deep)
    return Exit(probe, exit_threshold(cached_scores(probe, caught, cache, in_span=True), lost_share, threshold))


def with_offset_of(probe: Probe, deep: Probe) -> Probe:
    """So that its token scores can stand in for the deep ones, or be mixed with them."""
    return replace(probe, weights={**probe.weights, "offset": deep.weights["offset"]})


def exit_threshold(attack_scores: np.ndarray, lost_share: float, deep_threshold: float) -> float:
    own = -log_odds(tail_threshold(expit(-attack_scores), lost_share))
    return round(min(own, log_odds(deep_threshold) - _MARGIN), 3)
