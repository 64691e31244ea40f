"""Distils a probe into early exits, and sets how sure each must be to clear a window."""

import logging
from collections.abc import Sequence

import torch
from msgspec import structs
from scipy.special import expit
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from residual_guard.arrays import log_odds
from residual_guard.detectors.injection.probe import EVIDENCE, Exit, Probe
from residual_guard.training.data.samples import Sample
from residual_guard.training.evaluation.metrics import tail_threshold
from residual_guard.training.injection.activations import ActivationCache
from residual_guard.training.injection.batches import Batch, cached_scores, cached_token_scores
from residual_guard.training.injection.fitting import Learner, fit, placing_losses
from residual_guard.training.recipe import Recipe

_log = logging.getLogger(__name__)
_DEPTHS = (1 / 7, 5 / 14)  # as shares of the deep probe's layer
_HIDDEN_UNITS, _EPOCHS = 128, 7
_SOFTENING = 2  # log-odds are divided by this, so that an exit also learns the order of what is plainly harmless
_TOKENS_OF_A_SAMPLE = 24  # scales the loss
_LOST_SHARE = 0.003  # of the attacks that the deep probe catches, over all exits
_FEWEST_ATTACKS = 200  # with fewer, a bar would be a guess
_MARGIN = 2  # log-odds that a bar stays below the threshold, so that no exit's score can flag a text


def exit_layers(layers: Sequence[int], recipe: Recipe) -> list[int]:
    wanted = recipe.exits if recipe.exits is not None else [max(1, round(min(layers) * depth)) for depth in _DEPTHS]
    return sorted({layer for layer in wanted if layer < min(layers)})


def fit_exits(
    deep: Probe,
    threshold: float,
    samples: Sequence[Sample],
    unseen_attacks: Sequence[Sample],
    cache: ActivationCache,
    layers: Sequence[int],
    recipe: Recipe,
    device: torch.device,
) -> list[Exit]:
    """All the samples have the deep probe's role."""
    if not layers:
        return []
    limit = log_odds(threshold)
    scores = cached_scores(deep, unseen_attacks, cache, in_span=True)
    caught = [sample for sample, score in zip(unseen_attacks, scores, strict=True) if score > limit]
    if len(caught) < _FEWEST_ATTACKS:
        _log.info("No early exits: %d caught attacks are too few to set their bars.", len(caught))
        return []
    evidence = _evidence(deep, samples, cache)
    exits = []
    for layer in layers:
        probe = _distil(deep, evidence, samples, cache, layer, recipe, device)
        harmlessness = expit(-cached_scores(probe, caught, cache, in_span=True))
        bar = -log_odds(tail_threshold(harmlessness, _LOST_SHARE / len(layers)))
        exits.append(Exit(probe, round(min(bar, limit - _MARGIN), 3)))
    return exits


def _evidence(probe: Probe, samples: Sequence[Sample], cache: ActivationCache) -> dict[int, torch.Tensor]:
    return {
        index: row[: len(samples[index].ids)]
        for batch, scores in cached_token_scores(probe, samples, cache)
        for index, row in zip(batch.indices, scores[..., EVIDENCE], strict=True)
    }


def _distil(
    deep: Probe,
    evidence: dict[int, torch.Tensor],
    samples: Sequence[Sample],
    cache: ActivationCache,
    layer: int,
    recipe: Recipe,
    device: torch.device,
) -> Probe:
    """The result keeps the deep probe's gain and offset, so that its token scores can stand in for the deep ones."""
    learner = Learner(samples, cache, [layer], _HIDDEN_UNITS, recipe.seed)
    learner.biases["offset"] = torch.nn.Parameter(torch.tensor(deep.weights["offset"]), requires_grad=False)

    def losses(probe: Probe, batch: Batch, scores: torch.Tensor) -> torch.Tensor:
        taught = pad_sequence([evidence[index] for index in batch.indices], batch_first=True).to(device)
        own, wanted = (probe.window_scores(e) / _SOFTENING for e in (scores[..., EVIDENCE], taught))
        errors = functional.binary_cross_entropy_with_logits(own, wanted.sigmoid(), reduction="none")
        return (errors * batch.real).sum(1) / _TOKENS_OF_A_SAMPLE + 0.1 * placing_losses(batch, scores)

    # It imitates a function and meets no noisy labels, so it needs little holding back.
    gentle = structs.replace(recipe, fitting=structs.replace(recipe.fitting, dropout=recipe.fitting.dropout / 4))
    return fit(learner, samples, cache, [layer], min(recipe.fitting.epochs, _EPOCHS), gentle, device, losses)
