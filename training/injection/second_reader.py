"""Fits the probe on the larger model, and sets when `scan` asks it and how much its word counts."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
from msgspec import structs
from scipy.special import expit
from tqdm import tqdm

from residual_guard.arrays import log_odds
from residual_guard.bundle import Bundle, Escalation, Framing, FurtherReader, ModelSpec
from residual_guard.detectors.injection.cascade import Cascade, SecondStage
from residual_guard.detectors.injection.probe import EVIDENCE, Probe
from residual_guard.detectors.injection.weights import load_cascade, named
from residual_guard.errors import GuardError
from residual_guard.policy import Policy
from residual_guard.readers.activations import ReaderActivations
from residual_guard.readers.onnx.reader import Int8Reader
from residual_guard.readers.tokenizer import PlainTokenizer
from residual_guard.roles import ProbeRole
from residual_guard.training.data.examples import Example
from residual_guard.training.data.mining import shuffled, spread
from residual_guard.training.data.samples import Sample
from residual_guard.training.data.splits import Splits
from residual_guard.training.evaluation.metrics import tail_threshold, threshold_allowing
from residual_guard.training.injection.activations import ActivationCache
from residual_guard.training.injection.attention import fit_attention
from residual_guard.training.injection.batches import cached_scores
from residual_guard.training.injection.capture import Capturer
from residual_guard.training.models import load_model
from residual_guard.training.recipe import Recipe, SecondReading

_SURE_FALSE_ALARMS = 0.0003  # of the first probe alone, above which the second is not asked


def worth_reading(
    samples: Sequence[Sample], trial: Mapping[ProbeRole, Probe], cache: ActivationCache, settings: SecondReading
) -> list[Sample]:
    """Attacks of every source and style, and the harmless samples that a `trial` probe doubts most."""
    chosen = []
    for role, probe in trial.items():
        own = [sample for sample in samples if sample.scanned and sample.example.role == role]
        attacks = {sample.example: sample for sample in own if sample.span}
        chosen += [attacks[example] for example in spread(shuffled(attacks, 0), settings.attacks[role])]
        harmless = [sample for sample in own if not sample.span]
        order = np.argsort(-cached_scores(probe, harmless, cache).round(3), kind="stable")
        chosen += [harmless[index] for index in order[: settings.harmless[role]]]
    return chosen


def add_second_reader(
    bundle: Bundle,
    reader: Int8Reader,
    samples: Sequence[Sample],
    splits: Splits,
    settings: SecondReading,
    recipe: Recipe,
    device: str | None,
) -> Bundle:
    """The same bundle with a second stage, not yet saved."""
    manifest, loaded = bundle.manifest, load_model(settings.model, settings.revision, device)
    own_ids = PlainTokenizer(loaded.tokenizer.backend_tokenizer.to_str()).encode(samples[0].example.text).ids
    if not np.array_equal(own_ids, reader.tokenizer.encode(samples[0].example.text).ids):
        raise GuardError(f"{settings.model} has another tokenizer. Choose a second reader from the same family.")
    capturer = Capturer(loaded, manifest.framing)
    cache = capturer.open_cache()
    cache.fill(samples, settings.layers, capturer)
    probes = fit_attention(samples, cache, settings.layers, settings.attention, recipe, loaded.model.device)
    configs, tensors = dict(manifest.probes), dict(bundle.tensors)
    for role, config in manifest.probes.items():
        threshold, texts = config.thresholds[config.head], splits.unseen_texts(role, settings.validation_texts[role])
        cascade = load_cascade(bundle, role, Policy(), threshold)
        escalation = _calibrate(
            cascade, threshold, loaded.facts, probes[role], texts, reader, manifest.framing, settings
        )
        configs[role] = structs.replace(config, escalation=escalation)
        tensors |= named(role, "second", probes[role].weights)
    manifest = structs.replace(manifest, probes=configs, second_reader=FurtherReader(loaded.facts, settings.layers))
    return replace(bundle, manifest=manifest, tensors=tensors)


def _calibrate(
    cascade: Cascade,
    threshold: float,
    model: ModelSpec,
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
    second, alone, mixed = SecondStage(model, probe, Escalation(above, math.inf, (1 - share, share))), [], []
    for example in tqdm(harmless, desc="Scanning", unit="text", leave=False):
        activations = ReaderActivations(lambda: reader, framing, example.text, role)
        scores = cascade.score(activations).token_scores
        alone.append(best_window(scores))
        second.revise(activations, first, scores)
        mixed.append(best_window(scores))
    rate, offset = settings.false_alarm_rate[role], first.weights["offset"].item()
    # Mixing pulls most doubtful texts far down and leaves a few high, which a fitted tail alone would overlook.
    own = log_odds(max(tail_threshold(expit(mixed), rate), threshold_allowing(expit(mixed), int(rate * len(mixed)))))
    scale = (log_odds(threshold) - offset) / (own - offset)
    below = max(log_odds(tail_threshold(expit(alone), _SURE_FALSE_ALARMS)), log_odds(threshold) + settings.margin[role])
    return Escalation(round(above, 3), round(below, 3), (round(scale * (1 - share), 4), round(scale * share, 4)))
