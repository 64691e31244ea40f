"""Fits the probe on the multilingual encoder, and sets how sure it must be to clear a sentence."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import torch
from msgspec import structs

from residual_guard.bundle import Bundle, FurtherReader, ModelSpec, Multilingual
from residual_guard.detectors.injection.weights import load_probe, named
from residual_guard.readers.onnx.checkpoint import Checkpoint, fetch_model, pin_revision
from residual_guard.readers.onnx.reader import Int8Reader
from residual_guard.readers.sentences import sentences
from residual_guard.training.data.samples import Sample
from residual_guard.training.injection.activations import ActivationCache, cache_folder, through_reader
from residual_guard.training.injection.attention import fit_attention
from residual_guard.training.injection.batches import cached_scores
from residual_guard.training.injection.exits import FEWEST_ATTACKS, exit_threshold, with_offset_of
from residual_guard.training.recipe import MultilingualReading, Recipe


def add_multilingual_reader(
    bundle: Bundle,
    first: Int8Reader,
    chosen: Sequence[Sample],
    others: Sequence[Sample],
    caught: Sequence[Sample],
    settings: MultilingualReading,
    recipe: Recipe,
) -> Bundle:
    """Fits on all that is `chosen`, since English teaches every language, and on the `others` in other languages.

    `caught` are unseen attacks that the first reader flags.
    """
    model, layers = _describe(settings), (settings.layer,)
    reader = first.multilingual(model, settings.layer)

    def is_preferred(ids: np.ndarray) -> bool:
        return any(map(reader.prefers, sentences(first.tokenizer.decode(ids)[0])))

    samples = [*chosen, *(sample for sample in others if sample.scanned and is_preferred(sample.ids))]
    samples = list({sample.key: sample for sample in samples}.values())
    caught = [sample for sample in caught if sample.span and is_preferred(sample.ids[slice(*sample.span)])]
    cache = ActivationCache(cache_folder(model.revision))
    cache.fill(samples + caught, layers, through_reader(reader, torch.get_num_threads()))
    probes = fit_attention(samples, cache, layers, settings.attention, recipe, torch.device("cpu"))
    configs, tensors, scores = bundle.manifest.probes, dict(bundle.tensors), []
    for role, config in configs.items():
        probe = with_offset_of(probes[role], load_probe(bundle, role, config.head))
        tensors |= named(role, "multilingual", probe.weights)
        scores.append(cached_scores(probe, [s for s in caught if s.example.role == role], cache, in_span=True))
    # Neither role has enough such attacks for a threshold of its own.
    pooled, lowest = np.concatenate(scores), min(config.thresholds[config.head] for config in configs.values())
    threshold = exit_threshold(pooled, settings.exit_loss, lowest) if len(pooled) >= FEWEST_ATTACKS else -math.inf
    stage = Multilingual(threshold, settings.weights)
    manifest = structs.replace(
        bundle.manifest,
        probes={role: structs.replace(config, multilingual=stage) for role, config in configs.items()},
        multilingual_reader=FurtherReader(model, layers),
    )
    return replace(bundle, manifest=manifest, tensors=tensors)


def _describe(settings: MultilingualReading) -> ModelSpec:
    revision = pin_revision(settings.model, settings.revision)
    config = Checkpoint(fetch_model(settings.model, revision)).config
    return ModelSpec(settings.model, revision, config["model_type"], config["hidden_size"], config["num_hidden_layers"])
