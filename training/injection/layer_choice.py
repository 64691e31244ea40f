"""Chooses which layers to read, by a small trial on each candidate."""

import logging
from collections.abc import Sequence

import numpy as np
from sklearn.metrics import roc_auc_score

from residual_guard.roles import PROBE_ROLES
from residual_guard.training.data.examples import seeded
from residual_guard.training.data.samples import Sample
from residual_guard.training.injection.activations import ActivationCache
from residual_guard.training.injection.batches import cached_scores
from residual_guard.training.injection.capture import Capturer
from residual_guard.training.injection.fitting import fit_probe
from residual_guard.training.recipe import Recipe

_log = logging.getLogger(__name__)
# As shares of the depth. Later blocks turn from meaning to the next token, and each one slows `scan`.
_CANDIDATE_DEPTHS = (1 / 4, 1 / 3, 1 / 2, 2 / 3)
_TRIAL_SAMPLES = 4000


def choose_layers(capturer: Capturer, samples: Sequence[Sample], cache: ActivationCache, recipe: Recipe) -> list[int]:
    """The candidate whose probes rank unseen samples best, over both roles."""
    loaded = capturer.loaded
    candidates = sorted({max(1, round(loaded.facts.blocks * depth)) for depth in _CANDIDATE_DEPTHS})
    if len(candidates) == 1:
        return candidates
    trial = seeded(recipe.seed, "trial").sample(list(samples), min(len(samples), _TRIAL_SAMPLES))
    cache.fill(trial, candidates, capturer)
    unseen = {sample.key for sample in trial if seeded(recipe.seed, "trial", sample.example.group).random() < 0.3}

    def quality(layer: int) -> float:
        aucs = []
        for role in PROBE_ROLES:
            fit, test = (
                [s for s in trial if s.example.role == role and (s.key in unseen) == side] for side in (False, True)
            )
            probe = fit_probe(fit, cache, [layer], recipe.fitting.hidden_units, recipe, loaded.model.device)
            aucs.append(roc_auc_score([s.example.label for s in test], cached_scores(probe, test, cache)))
        _log.info("Layer %d: AUC %.4f for user, %.4f for tool", layer, *aucs)
        return float(np.mean(aucs))

    return [max(candidates, key=quality)]
