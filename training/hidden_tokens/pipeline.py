"""Trains a bundle's hidden-token detector."""

import logging
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from residual_guard.bundle import Bundle
from residual_guard.detectors.hidden_tokens import classifier
from residual_guard.detectors.hidden_tokens.channels import hyperplane_sides
from residual_guard.detectors.hidden_tokens.decoding import DEFAULT_THRESHOLD
from residual_guard.detectors.hidden_tokens.weights import DetectorManifest, DetectorWeights
from residual_guard.errors import GuardError, UnsupportedModel
from residual_guard.files import check_destination
from residual_guard.training.data.examples import seeded
from residual_guard.training.evaluation.metrics import recall_at
from residual_guard.training.hidden_tokens import fit_predictor
from residual_guard.training.hidden_tokens.dataset import PredictionCache, TokenDataset
from residual_guard.training.hidden_tokens.fit_classifier import calibration, fit_classifier, principal_components
from residual_guard.training.hidden_tokens.recipe import DEFAULT_TEXTS, DetectorRecipe
from residual_guard.training.hidden_tokens.strategies import VocabularyMap
from residual_guard.training.hidden_tokens.text_generator import TextGenerator, chat_format, reply_prefix
from residual_guard.training.hidden_tokens.texts import LOOK_ALIKES, LabelledText
from residual_guard.training.models import LoadedModel, load_model

_log = logging.getLogger(__name__)

_FOLDS = 3
_COMPONENTS = 64  # of each layer's stream
_SAMPLED_TEXTS = 1000  # for the PCA and the embedding table
_HYPERPLANE_SEEDS = (0, 1, 42)
_SAMPLER_KINDS = (
    *("greedy", "temperature", "top-k", "top-p", "min-p", "hot"),
    *("repetition penalty", "no repeated n-gram", "banned words", "watermark", "json"),
)


def add_hidden_tokens(bundle: Bundle, loaded: LoadedModel, texts: int = DEFAULT_TEXTS) -> DetectorWeights | None:
    """The last step of `residual-guard train`. It needs no outside data, and does nothing if `texts` is 0.

    A model that the int8 reader can't run is left without the detector, and its `assistant` text is not scored.
    """
    if texts and loaded.is_small:
        with suppress(UnsupportedModel):
            recipe = DetectorRecipe.of_size(texts, loaded.facts.id, loaded.facts.revision)
            return train_detector(bundle, recipe, loaded=loaded)
    if texts:
        _log.warning("The int8 reader can't run %s, so only `wrap` will judge its choice of tokens.", loaded.facts.id)
    return None


def train_detector(
    bundle: Bundle,
    recipe: DetectorRecipe,
    data: Sequence[Path] = (),
    device: str | None = None,
    loaded: LoadedModel | None = None,
) -> DetectorWeights:
    """Fit, calibrate and write the detector. Decoders that the bundle has learnt are kept."""
    check_destination(bundle.folder)
    model, earlier = bundle.manifest.model, DetectorWeights.load(bundle)
    loaded = loaded or load_model(model.id, model.revision, device)
    generator, layers = TextGenerator(loaded), tuple(sorted({max(bundle.manifest.layers), model.blocks}))
    manifest = DetectorManifest(
        model=model,
        vocabulary=generator.size,
        special=generator.special,
        prefix=reply_prefix(loaded.tokenizer),
        chat=chat_format(loaded.tokenizer),
        layers=layers,
        networks=_FOLDS,
        hyperplane_seeds=_HYPERPLANE_SEEDS,
        decoders=earlier.manifest.decoders if earlier else {},
        weights_sha256="",
    )
    cache = PredictionCache(model, manifest.prefix, layers)
    tensors = {name: value for name, value in earlier.tensors.items() if name.startswith("decoder.")} if earlier else {}
    sides = [hyperplane_sides(generator.unembedding, seed) for seed in _HYPERPLANE_SEEDS]
    tensors["hyperplanes"] = np.packbits(sides, 1)
    all_texts = recipe.texts(data, False, device, loaded)
    offsets = [cache.reader.tokenizer.encode(text.text).offsets for text in all_texts]
    texts = [text for text, spans in zip(all_texts, offsets, strict=True) if len(spans) >= classifier.MIN_TOKENS]
    offsets = [spans for spans in offsets if len(spans) >= classifier.MIN_TOKENS]

    _log.info("Reading %d texts for the hidden-token detector", len(texts))
    sample = list(cache.of([text.text for text in seeded("components").choices(texts, k=_SAMPLED_TEXTS)]))
    for layer in layers:
        fitted = principal_components([read.streams[layer][:80] for read in sample], min(_COMPONENTS, model.width))
        tensors[f"centre.{layer}"], tensors[f"components.{layer}"] = fitted
    tensors["words"] = fit_predictor.word_rows(sample, generator.size)
    vocabulary = VocabularyMap(generator.pieces)
    dataset = TokenDataset.of(texts, offsets, DetectorWeights(manifest, tensors), cache, vocabulary)

    # Cross-validation: each classifier is calibrated on the fold that it left out. `scan` averages the ensemble.
    folds = np.array([seeded("fold", text.group).randrange(_FOLDS) for text in texts])
    labels, classifiers = np.array([*map(_label, texts)]), []
    for fold in range(_FOLDS):
        _log.info("Fitting network %d of %d", fold + 1, _FOLDS)
        predictor = fit_predictor.fit_predictor(dataset, folds != fold, fold)
        classifiers.append(fit_classifier(dataset, labels, folds != fold, predictor, fold))
        for kind, weights in (("forecaster", predictor.weights), ("network", classifiers[-1].weights)):
            tensors |= {f"{kind}{fold}.{name}": weight for name, weight in weights.items()}
    usual = [index for index, text in enumerate(texts) if not text.source.endswith(LOOK_ALIKES)]
    out_of_fold = np.array([_log_odds(classifiers[folds[index]], dataset.text(index)) for index in usual])
    is_stego = np.array([texts[index].is_stego for index in usual])
    tensors["calibration"] = calibration(out_of_fold[~is_stego].ravel())
    report = _report(texts, is_stego, DetectorWeights(manifest, tensors).calibrated(out_of_fold[:, 0]))
    return DetectorWeights(msgspec.structs.replace(manifest, training=report), tensors).save(bundle)


def _log_odds(model: classifier.WindowClassifier, inputs: classifier.ClassifierInputs) -> list[float]:
    """Of the whole text and of a shorter opening, so that the threshold holds for short replies as well."""
    count = len(inputs.chosen)
    opening = seeded(inputs.chosen.tobytes()).randint(classifier.MIN_TOKENS, max(classifier.MIN_TOKENS, count * 3 // 4))
    parts = inputs, inputs.take(slice(opening))
    return [classifier.text_log_odds([classifier.score_windows([model], part)]) for part in parts]


def _label(text: LabelledText) -> int:
    if not text.is_stego:
        return _SAMPLER_KINDS.index(text.style.replace("typical", "top-p")) + 1 if text.steps else 0
    family, _, width = text.style.split()[0].partition("-") if text.family in classifier.FAMILIES else ("bins", "", "1")
    family = "rank" if (family, width) == ("huffman", "1") else family  # a tree with two leaves
    return classifier.HONEST_CLASSES + classifier.FAMILIES.index(family) * classifier.WIDTHS + int(width) - 1


def _report(texts: Sequence[LabelledText], is_stego: np.ndarray, scores: np.ndarray) -> dict[str, Any]:
    if not np.isfinite(scores).all():
        raise GuardError("Training gave non-finite scores. Check the model's weights and precision.")
    return {
        "scale_set_by": "a tail fit to honest texts and their openings, each scored by a network that never saw it",
        "recall_at_1_percent": round(recall_at(is_stego, scores), 4),
        "caught": round(float((scores[is_stego] > DEFAULT_THRESHOLD).mean()), 4),
        "false_alarms": round(float((scores[~is_stego] > DEFAULT_THRESHOLD).mean()), 5),
        "sources": dict(Counter(text.source for text in texts).most_common()),
    }
