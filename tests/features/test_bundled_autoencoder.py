import msgspec
import numpy as np
import pytest
import torch

from residual_guard import GuardError
from residual_guard.bundle import ModelSpec
from residual_guard.detectors.injection.attribution import Attribution
from residual_guard.training.data.examples import Example
from residual_guard.training.data.samples import Sample
from residual_guard.training.features.bundled import ensure_autoencoder
from residual_guard.training.features.head import fit_features_head
from residual_guard.training.features.settings import AutoencoderConfig
from residual_guard.training.injection.activations import ActivationCache
from residual_guard.training.injection.batches import cached_scores
from residual_guard.training.recipe import Fitting, Recipe

MODEL, LAYERS = ModelSpec("toy", "one", "gpt2", 32, 4), [1, 2]
SETTINGS = AutoencoderConfig(features=32, active=2, passes=8, learning_rate=0.03)
SHARED, OF_ONE_SOURCE = 0, 1  # channels


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    """Every injection lights one channel, and those of one source light another more strongly."""
    rng, rows, samples = np.random.default_rng(0), {}, []
    for index in range(1200):
        label, source = index % 2, "abc"[index % 3]
        example = Example("", label, "tool", source, str(index), category=source)
        samples.append(sample := Sample(example, (), np.full(16, index), (4, 12) if label else None))
        rows[sample.key] = own = np.eye(32, dtype=np.float16)[rng.integers(2, 20, 16)] * 3
        own[4:8, SHARED], own[8:12, OF_ONE_SOURCE] = 3 * label, 6 * label * (source == "a")
    cache = ActivationCache(tmp_path_factory.mktemp("cache"))
    cache.fill(samples, LAYERS, lambda todo, layers: ((s, dict.fromkeys(layers, rows[s.key])) for s in todo))
    return samples, cache


def test_an_autoencoder_is_kept_while_it_fits_and_old_labels_are_never_lost(world, tmp_path):
    first = ensure_autoencoder(tmp_path, MODEL, *world, LAYERS, SETTINGS)
    (tmp_path / "features.csv").write_text("ours")
    assert ensure_autoencoder(tmp_path, MODEL, *world, LAYERS, SETTINGS, seed=1).name == first.name
    assert (tmp_path / "features.csv").exists()
    other = msgspec.structs.replace(MODEL, revision="two")
    assert ensure_autoencoder(tmp_path, other, *world, LAYERS, SETTINGS, seed=1).name != first.name
    assert [(path.name, path.read_text()) for path in tmp_path.glob("*.csv")] == [("features-old-1.csv", "ours")]


def test_the_head_keys_on_what_sources_share(world, tmp_path):
    samples, cache = world
    dictionary = ensure_autoencoder(tmp_path, MODEL, samples, cache, LAYERS, SETTINGS)
    recipe = Recipe("toy", fitting=Fitting(learning_rate=0.05))
    probe = fit_features_head(samples, cache, LAYERS, dictionary, recipe, torch.device("cpu"), count=1)
    assert dictionary.decoder[int(probe.weights["feature_ids"][0])].argmax() == SHARED
    scores = cached_scores(probe, samples, cache)
    assert scores[1::2].mean() > scores[::2].max()
    assert Attribution(dictionary, probe).reads_features
    with pytest.raises(GuardError, match="another autoencoder"):
        Attribution(ensure_autoencoder(tmp_path / "other", MODEL, samples, cache, LAYERS, SETTINGS, seed=1), probe)
