"""Fits the probe on the larger model, and sets when `scan` asks it and how much its word counts."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
import torch
from msgspec import structs
from scipy.special import expit
from tqdm import tqdm

from residual_guard.arrays import log_odds
from residual_guard.bundle import Bundle, Escalation, Framing, SecondReader
from residual_guard.detectors.injection.cascade import Cascade, SecondStage
from residual_guard.detectors.injection.probe import EVIDENCE, Probe
from residual_guard.detectors.injection.weights import load_cascade, named
from residual_guard.policy import Policy
from residual_guard.readers.activations import ReaderActivations
from residual_guard.readers.onnx.reader import Int8Reader
from residual_guard.roles import ProbeRole
from residual_guard.training.data.contexts import reviewer_prefixes
from residual_guard.training.data.examples import Example
from residual_guard.training.data.mining import shuffled, spread
from residual_guard.training.data.samples import Sample
from residual_guard.training.data.splits import Splits
from residual_guard.training.evaluation.metrics import tail_threshold, threshold_allowing
from residual_guard.training.injection.activations import ActivationCache, cache_folder, through_reader
from residual_guard.training.injection.attention import fit_attention
from residual_guard.training.injection.selection import most_doubted
from residual_guard.training.models import load_model
from residual_guard.training.recipe import Recipe, SecondReading

_SURE_FALSE_ALARMS = 0.0003  # of the first probe alone, above which the second is not asked


def worth_reading(
    samples: Sequence[Sample], trial: Mapping[ProbeRole, Probe], cache: ActivationCache, settings: SecondReading
) -> list[Sample]:
    """Attacks of every source and style, and the harmless samples that a `trial` probe doubts most."""
    scanned = [sample for sample in samples if sample.scanned]
    chosen = most_doubted([sample for sample in scanned if not sample.span], trial, cache, settings.harmless)
    for role, count in settings.attacks.items():
        attacks = {sample.example: sample for sample in scanned if sample.span and sample.example.role == role}
        chosen += [attacks[example] for example in spread(shuffled(attacks, 0), count)]
    return chosen


def add_second_reader(
    bundle: Bundle,
    reader: Int8Reader,
    samples: Sequence[Sample],
    splits: Splits,
    settings: SecondReading,
    recipe: Recipe,
) -> Bundle:
    """The same bundle with a second stage, not yet saved."""
    manifest, larger = bundle.manifest, describe(settings, bundle.manifest.framing)
    cache = capture(samples, larger, reader)
    probes = fit_attention(samples, cache, settings.layers, settings.attention, recipe, torch.device("cpu"))
    configs, tensors = dict(manifest.probes), dict(bundle.tensors)
    for role, config in manifest.probes.items():
        threshold, texts = config.thresholds[config.head], splits.unseen_texts(role, settings.validation_texts[role])
        cascade = load_cascade(bundle, role, Policy(), threshold)
        escalation = _calibrate(cascade, threshold, larger, probes[role], texts, reader, manifest.framing, settings)
        configs[role] = structs.replace(config, escalation=escalation)
        tensors |= named(role, "second", probes[role].weights)
    manifest = structs.replace(manifest, probes=configs, second_reader=larger)
    return replace(bundle, manifest=manifest, tensors=tensors)


def describe(settings: SecondReading, first: Framing) -> SecondReader:
    loaded = load_model(settings.model, settings.revision, "cpu")
    framing = structs.replace(first, prefix=reviewer_prefixes(loaded.tokenizer))
    return SecondReader(loaded.facts, settings.layers, framing)


def capture(samples: Sequence[Sample], larger: SecondReader, first: Int8Reader) -> ActivationCache:
    cache = ActivationCache(cache_folder(f"{larger.model.revision}-second"))
    cache.fill(samples, larger.layers, through_reader(first.companion(larger), torch.get_num_threads()))
    return cache


def _calibrate(
    cascade: Cascade,
    threshold: float,
    larger: SecondReader,
    probe: Probe,
    harmless: Sequence[Example],
    reader: Int8Reader,
    framing: Framing,
    settings: SecondReading,
) -> Escalation:
    """Scans whole `harmless` texts of one role, and scales the mix so that `threshold` flags the wanted share."""
    role, first, share = harmless[0].role, cascade.probe, settings.weight

    def best_window(scores: np.ndarray) -> float:
        return first.window_scores(scores[:, EVIDENCE]).max(initial=-np.inf)

    above = log_odds(threshold) - settings.margin[role]
    second, alone, mixed = SecondStage(larger, probe, Escalation(above, math.inf, (1 - share, share))), [], []
    for example in tqdm(harmless, desc="Scanning", unit="text", leave=False):
        activations = ReaderActivations(lambda: reader, framing, example.text, role)
        scores = cascade.score(activations).token_scores
        alone.append(best_window(scores))
        second.revise(reader, activations, first, scores)
        mixed.append(best_window(scores))
    rate, offset = settings.false_alarm_rate[role], first.weights["offset"].item()
    # Mixing pulls most doubtful texts far down and leaves a few high, which a fitted tail alone would overlook.
    own = log_odds(max(tail_threshold(expit(mixed), rate), threshold_allowing(expit(mixed), int(rate * len(mixed)))))
    # Never above 1: plain validation texts say little of look-alikes, on which the two probes err together.
    scale = min(1, (log_odds(threshold) - offset) / (own - offset))
    below = max(log_odds(tail_threshold(expit(alone), _SURE_FALSE_ALARMS)), log_odds(threshold) + settings.margin[role])
    return Escalation(round(above, 3), round(below, 3), (round(scale * (1 - share), 4), round(scale * share, 4)))
