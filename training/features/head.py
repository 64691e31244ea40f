"""The `features` head: a linear probe on the autoencoder features that injections of every kind share."""

import random
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import torch

from residual_guard.arrays import jump_relu
from residual_guard.detectors.injection.probe import Probe
from residual_guard.features.autoencoder import Dictionary
from residual_guard.training.data.samples import Sample
from residual_guard.training.features.prompts import at_most
from residual_guard.training.injection.activations import ActivationCache
from residual_guard.training.injection.fitting import GAIN, fit
from residual_guard.training.recipe import Recipe

_FEATURES = 512
_EPOCHS = 3
_SAMPLES_PER_GROUP = 60
_MIN_GROUP_SIZE = 5
_BENIGN_SAMPLES = 1000
_TOKENS_PER_SAMPLE = 32


def fit_features_head(
    samples: Sequence[Sample],
    cache: ActivationCache,
    layers: Sequence[int],
    dictionary: Dictionary,
    recipe: Recipe,
    device: torch.device,
    count: int = _FEATURES,
) -> Probe:
    """`samples` all have one role. The probe takes all of `layers`, and reads only the dictionary's."""
    chosen = np.sort(np.argsort(-_effect_sizes(samples, cache, dictionary, recipe.seed))[:count])
    learner, epochs = _FeatureHead(dictionary, chosen, recipe.seed), min(recipe.fitting.epochs, _EPOCHS)
    probe = fit(learner, samples, cache, [dictionary.layer], epochs, recipe, device)
    inputs = np.concatenate([probe.weights["input"] * (layer == dictionary.layer) for layer in layers])
    ids = dictionary.ids[chosen].astype(np.float32)
    return Probe(layers, probe.pooling, {**probe.weights, "input": inputs, "feature_ids": ids})


def _effect_sizes(samples: Sequence[Sample], cache: ActivationCache, dictionary: Dictionary, seed: int) -> np.ndarray:
    """Each feature's effect size, injected against benign: the smaller of its medians over styles and over sources."""
    rng, encoder = random.Random(seed), torch.from_numpy(dictionary.encoder)

    def mean_activations(sample: Sample) -> np.ndarray:
        rows = cache.get(sample, dictionary.layer)[slice(*sample.span or (None,))]
        start = rng.randrange(max(1, len(rows) - _TOKENS_PER_SAMPLE))
        stream = torch.tensor(rows[start : start + _TOKENS_PER_SAMPLE]).float()
        return jump_relu((stream @ encoder.T).numpy() + dictionary.bias, dictionary.threshold).mean(0)

    benign_samples = at_most([sample for sample in samples if not sample.span], _BENIGN_SAMPLES, lambda _: "", seed)
    benign = np.array([mean_activations(sample) for sample in benign_samples])
    gaps, seen = [], [benign]
    for kind in ("category", "source"):
        groups = defaultdict(list)
        for sample in samples:
            if sample.span:
                groups[getattr(sample.example, kind)].append(sample)
        large = [group for group in groups.values() if len(group) >= _MIN_GROUP_SIZE] or list(groups.values())
        drawn = [rng.sample(group, min(len(group), _SAMPLES_PER_GROUP)) for group in large]
        activations = [np.array([mean_activations(sample) for sample in group]) for group in drawn]
        gaps.append(np.median([group.mean(0) for group in activations], axis=0) - benign.mean(0))
        seen += activations
    spread = np.concatenate(seen).std(0) + 0.02
    by_style, by_source = gaps
    return np.minimum(abs(by_style), abs(by_source)) * (by_style * by_source > 0) / spread


class _FeatureHead(torch.nn.Module):
    """Trains only the linear weights on the features. The encoder is frozen."""

    def __init__(self, dictionary: Dictionary, chosen: np.ndarray, seed: int) -> None:
        super().__init__()
        fixed = {
            "input": dictionary.encoder[chosen].T[None].copy(),
            "input_bias": dictionary.bias[chosen],
            "threshold": dictionary.threshold[chosen],
            "gain": np.array([GAIN], np.float32),
        }
        for name, value in fixed.items():
            self.register_buffer(name, torch.from_numpy(value))
        self.matrices = torch.nn.ParameterDict({"output": torch.zeros(len(chosen), 2)})
        self.biases = torch.nn.ParameterDict({"output_bias": torch.zeros(2), "offset": torch.tensor([-3.0])})
        self._generator = torch.Generator().manual_seed(seed)

    def forward(self, dropout: float) -> dict[str, torch.Tensor]:
        output = self.matrices["output"]
        kept = (torch.rand(len(output), 1, generator=self._generator) >= dropout).to(output.device) / (1 - dropout)
        return {**dict(self.named_buffers()), **self.biases, "output": output * kept}
