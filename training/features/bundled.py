"""Trains a bundle's autoencoder, unless it already has a usable one."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

import msgspec

from residual_guard.bundle import ModelSpec
from residual_guard.errors import GuardError
from residual_guard.features.autoencoder import AUTOENCODER_FOLDER, Dictionary, stream_hook
from residual_guard.features.vocabulary import VOCABULARY_FILE
from residual_guard.training.data.samples import Sample
from residual_guard.training.features.settings import AutoencoderConfig
from residual_guard.training.injection.activations import ActivationCache

_log = logging.getLogger(__name__)
_MIN_TOKENS_PER_FEATURE = 200  # with fewer, features memorise single texts


def ensure_autoencoder(
    folder: Path,
    model: ModelSpec,
    samples: Sequence[Sample],
    cache: ActivationCache,
    layers: Sequence[int],
    settings: AutoencoderConfig,
    seed: int = 0,
    device: str = "cpu",
) -> Dictionary:
    """Keeps an autoencoder in `folder`, and its labels, if it matches the model and one of `layers`."""
    with suppress(GuardError):
        dictionary = Dictionary.load(folder, model, layers)
        _log.info("Keeping the autoencoder in %s. Delete it to train another.", folder / AUTOENCODER_FOLDER)
        return dictionary
    from residual_guard.training.features.learning import train_and_measure  # sae_lens takes seconds to import

    layer = max(layers)
    texts = [cache.get(sample, layer) for sample in samples]
    features = min(settings.features, max(2 * settings.active, sum(map(len, texts)) // _MIN_TOKENS_PER_FEATURE))
    settings = msgspec.structs.replace(settings, kind="batchtopk", features=features)
    set_vocabulary_aside(folder)
    metadata = {"model_name": model.id, "model_revision": model.revision, "hook_name": stream_hook(layer)}
    groups = [sample.example.group for sample in samples]
    quality = train_and_measure(texts, groups, settings, folder / AUTOENCODER_FOLDER, metadata, seed, device)
    _log.info("Autoencoder: %s", quality)
    return Dictionary.load(folder, model, layers)


def set_vocabulary_aside(folder: Path) -> None:
    """Its ids mean nothing to another autoencoder, but it may hold hours of an analyst's work."""
    if (path := folder / VOCABULARY_FILE).exists():
        names = (path.with_stem(f"{path.stem}-old-{number}") for number in count(1))
        moved = path.rename(next(name for name in names if not name.exists()))
        _log.warning("The labels in %s were for another autoencoder, and are now in %s.", path.name, moved)
