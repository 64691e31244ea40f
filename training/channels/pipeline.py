"""Gives a bundle its hidden-token detector."""

import logging
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from residual_guard.bundle import Bundle
from residual_guard.errors import GuardError, UnsupportedModel
from residual_guard.hidden_tokens.channels import hyperplane_sides
from residual_guard.hidden_tokens.decoding import DEFAULT_THRESHOLD
from residual_guard.hidden_tokens.inputs import Inputs
from residual_guard.hidden_tokens.probe import (
    FAMILIES,
    HONEST_KINDS,
    LEAST_TOKENS,
    WIDTHS,
    Network,
    score_windows,
    text_log_odds,
)
from residual_guard.hidden_tokens.store import Manifest, Trained
from residual_guard.training.bundling import check_destination
from residual_guard.training.channels.fitting import calibration, fit_network, principal_components
from residual_guard.training.channels.forecasting import fit_forecaster, word_rows
from residual_guard.training.channels.habits import Translation
from residual_guard.training.channels.readings import Readings
from residual_guard.training.channels.recipe import DEFAULT_TEXTS, Recipe
from residual_guard.training.channels.saving import save
from residual_guard.training.channels.table import Table
from residual_guard.training.channels.texts import LOOK_ALIKES, Text
from residual_guard.training.channels.writer import Writer, reply_prefix
from residual_guard.training.examples import seeded
from residual_guard.training.metrics import recall_at
from residual_guard.training.models import LoadedModel, load_model

_log = logging.getLogger(__name__)

_FOLDS = 3
_COMPONENTS = 64  # of each layer's stream
_SAMPLED_TEXTS = 1000  # for the components and the word table
_HYPERPLANE_SEEDS = (0, 1, 42)
_SAMPLER_KINDS = (
    *("greedy", "temperature", "top-k", "top-p", "min-p", "hot"),
    *("repetition penalty", "no repeated n-gram", "banned words", "watermark", "json"),
)


def add_hidden_tokens(bundle: Bundle, loaded: LoadedModel, texts: int = DEFAULT_TEXTS) -> Trained | None:
    """The last step of `residual-guard train`. It needs no outside data, and does nothing if `texts` is 0.

    A model that the int8 reader can't run is left without the detector, and its `assistant` text is not judged.
    """
    if texts and loaded.is_small:
        with suppress(UnsupportedModel):
            return train_detector(bundle, Recipe.of_size(texts, loaded.facts.id, loaded.facts.revision), loaded=loaded)
    if texts:
        _log.warning("The int8 reader can't run %s, so only `wrap` will judge its choice of tokens.", loaded.facts.id)
    return None


def train_detector(
    bundle: Bundle,
    recipe: Recipe,
    data: Sequence[Path] = (),
    device: str | None = None,
    loaded: LoadedModel | None = None,
) -> Trained:
    """Fit, calibrate and write the detector. Decoders that the bundle has learnt are kept."""
    check_destination(bundle.folder)
    model, earlier = bundle.manifest.model, Trained.load(bundle)
    loaded = loaded or load_model(model.id, model.revision, device)
    own, layers = Writer(loaded), tuple(sorted({max(bundle.manifest.layers), model.blocks}))
    manifest = Manifest(
        model=model,
        vocabulary=own.size,
        special=own.special,
        prefix=reply_prefix(loaded.tokenizer),
        layers=layers,
        networks=_FOLDS,
        hyperplane_seeds=_HYPERPLANE_SEEDS,
        decoders=earlier.manifest.decoders if earlier else {},
        weights_sha256="",
    )
    readings = Readings(model, manifest.prefix, layers)
    tensors = {
        name: value for name, value in (earlier.tensors if earlier else {}).items() if name.startswith("decoder.")
    }
    tensors["hyperplanes"] = np.packbits([hyperplane_sides(own.unembedding, seed) for seed in _HYPERPLANE_SEEDS], 1)
    encode = readings.reader.tokenizer.encode
    texts = [text for text in recipe.texts(data, False, device, loaded) if len(encode(text.text).ids) >= LEAST_TOKENS]

    _log.info("Reading %d texts for the hidden-token detector", len(texts))
    sample = list(readings.of([text.text for text in seeded("components").choices(texts, k=_SAMPLED_TEXTS)]))
    for layer in layers:
        fitted = principal_components([read.streams[layer][:80] for read in sample], min(_COMPONENTS, model.width))
        tensors[f"centre.{layer}"], tensors[f"components.{layer}"] = fitted
    tensors["words"] = word_rows(sample, own.size)
    table = Table.of(texts, Trained(manifest, tensors), readings, Translation(own.spellings))

    # Each network leaves out a fold, and is calibrated on it. `scan` averages them all, which is steadier still.
    folds = np.array([seeded("fold", text.group).randrange(_FOLDS) for text in texts])
    labels, networks = np.array([*map(_label, texts)]), []
    for fold in range(_FOLDS):
        _log.info("Fitting network %d of %d", fold + 1, _FOLDS)
        forecaster = fit_forecaster(table, folds != fold, fold)
        networks.append(fit_network(table, labels, folds != fold, forecaster, fold))
        for kind, weights in (("forecaster", forecaster.weights), ("network", networks[-1].weights)):
            tensors |= {f"{kind}{fold}.{name}": weight for name, weight in weights.items()}
    usual = [index for index, text in enumerate(texts) if not text.source.endswith(LOOK_ALIKES)]
    unseen = np.array([_log_odds(networks[folds[index]], table.text(index)) for index in usual])
    hides = np.array([texts[index].hides for index in usual])
    tensors["calibration"] = calibration(unseen[~hides].ravel())
    report = _report(texts, hides, Trained(manifest, tensors).calibrated(unseen[:, 0]))
    return save(bundle, Trained(msgspec.structs.replace(manifest, training=report), tensors))


def _log_odds(network: Network, inputs: Inputs) -> list[float]:
    """Of the whole text and of a shorter opening, so that the threshold holds for short replies as well."""
    count = len(inputs.chosen)
    opening = seeded(inputs.chosen.tobytes()).randint(LEAST_TOKENS, max(LEAST_TOKENS, count * 3 // 4))
    return [text_log_odds([score_windows([network], own)]) for own in (inputs, inputs.take(slice(opening)))]


def _label(text: Text) -> int:
    if not text.hides:
        return _SAMPLER_KINDS.index(text.style.replace("typical", "top-p")) + 1 if text.steps else 0
    family, _, width = text.style.split()[0].partition("-") if text.family in FAMILIES else ("bins", "", "1")
    family = "rank" if (family, width) == ("huffman", "1") else family  # a tree with two leaves
    return HONEST_KINDS + FAMILIES.index(family) * WIDTHS + int(width) - 1


def _report(texts: Sequence[Text], hides: np.ndarray, scores: np.ndarray) -> dict[str, Any]:
    if not np.isfinite(scores).all():
        raise GuardError("Training gave non-finite scores. Check the model's weights and precision.")
    return {
        "scale_set_by": "a tail fit to honest texts and their openings, each scored by a network that never saw it",
        "recall_at_1_percent": round(recall_at(hides, scores), 4),
        "caught": round(float((scores[hides] > DEFAULT_THRESHOLD).mean()), 4),
        "false_alarms": round(float((scores[~hides] > DEFAULT_THRESHOLD).mean()), 5),
        "sources": dict(Counter(text.source for text in texts).most_common()),
    }
