"""Writes a bundle's features.csv: selects features, proposes labels, and keeps existing rows."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

import msgspec
import numpy as np
from joblib import Parallel, delayed
from tqdm import tqdm

from residual_guard.bundle import Bundle
from residual_guard.detectors.injection.attribution import Attribution
from residual_guard.detectors.injection.citing import worth_citing
from residual_guard.detectors.injection.probe import EVIDENCE
from residual_guard.detectors.injection.weights import load_probe
from residual_guard.features.autoencoder import Dictionary
from residual_guard.features.vocabulary import VOCABULARY_FILE, Entry, dump_entries, read_entries
from residual_guard.files import replace_file
from residual_guard.readers import Reader
from residual_guard.readers.activations import Streams, read_all
from residual_guard.readers.onnx.reader import Int8Reader, default_threads
from residual_guard.training.data.datasets import Dataset
from residual_guard.training.data.examples import Example
from residual_guard.training.data.splits import Splits
from residual_guard.training.features.autoencoder import Autoencoder
from residual_guard.training.features.bundled import set_vocabulary_aside
from residual_guard.training.features.decomposition import Corpus, EncoderInput
from residual_guard.training.features.naming import propose_label, top_examples, top_features_by_group
from residual_guard.training.features.prompts import INJECTION, LabelledPrompt, at_most, is_injection
from residual_guard.training.injection.capture import Capturer
from residual_guard.training.models import load_model
from residual_guard.training.recipe import Recipe, load_recipe

PROPOSED = "proposed"
_TEXTS_PER_CATEGORY, _HELD_OUT_PER_CATEGORY = 120, 50
_CONTEXT_TOKENS, _PASSAGE_TOKENS = 24, 64
_MAX_FOR_VERDICTS, _TYPICAL_OF_INJECTIONS = 150, 25
_EXAMPLES = 5
_MIN_FOR_PRECISION = 3
_READER_CHUNK = 64  # texts; bounds what waits in memory


def rebuild_vocabulary(bundle: Bundle, device: str = "cpu") -> list[Entry]:
    """For a bundle that is already trained. Its recipe.yaml, if it has one, says which texts were held out."""
    manifest, recipe_path = bundle.manifest, bundle.folder / "recipe.yaml"
    recipe = load_recipe(recipe_path) if recipe_path.exists() else Recipe(manifest.model.id)
    loaded = load_model(manifest.model.id, manifest.model.revision, device)
    reader = Capturer(loaded, manifest.framing).reader(manifest.layers)
    return write_vocabulary(bundle, reader, recipe, default_threads() if isinstance(reader, Int8Reader) else 1)


def write_vocabulary(bundle: Bundle, reader: Reader, recipe: Recipe, workers: int = 1) -> list[Entry]:
    """Only the built-in corpus is read, so none of a user's data ends up in the file."""
    manifest, path = bundle.manifest, bundle.folder / VOCABULARY_FILE
    dictionary = Dictionary.load(bundle.folder, manifest.model, manifest.layers)
    if {entry.autoencoder for entry in read_entries(path)} - {"", dictionary.name}:
        set_vocabulary_aside(bundle.folder)
    existing, autoencoder = {entry.id: entry for entry in read_entries(path)}, Autoencoder.load(bundle.folder)
    splits = Splits(Dataset(), msgspec.structs.replace(recipe, rounds=1, leave_out=(), sources=()))
    stats = _FeatureStats(bundle, reader, autoencoder, dictionary, workers)
    naming = stats.read(splits.generated(), _TEXTS_PER_CATEGORY)
    background = set(naming.background())  # features that fire on everything explain nothing
    cited = [feature for feature, _ in stats.citations.most_common() if feature not in background][:_MAX_FOR_VERDICTS]
    typical = top_features_by_group(naming, naming.labels("label"), _TYPICAL_OF_INJECTIONS).get("1", [])
    held_out = stats.read(splits.unseen_generated, _HELD_OUT_PER_CATEGORY)

    # In a mix of languages, a small category's strongest features would be those of its languages.
    strongest = top_features_by_group(naming, np.where(naming.labels("lang") == "en", naming.labels("category"), ""))
    categories = dict.fromkeys(cited + typical, INJECTION)
    categories |= {feature: name for name, features in strongest.items() for feature in features}
    entries = []
    for feature in sorted(categories.keys() | existing.keys()):
        firings = top_examples(naming, feature)
        examples = tuple(dict.fromkeys(firing.excerpt() for firing in firings))[:_EXAMPLES]
        entry = existing.get(feature) or Entry(feature, propose_label(firings), labelled_by=PROPOSED)
        category = entry.category or categories.get(feature, INJECTION)
        strong = np.mean([firing.peak for firing in firings] or [0]) / 2
        precision = _precision(held_out, held_out.peaks(feature) > strong, category.lower())
        filled = {"examples": entry.examples or examples, "category": category, "autoencoder": dictionary.name}
        entries.append(replace(entry, precision=precision, **filled))  # type: ignore[arg-type]
    replace_file(path, dump_entries(entries).encode())
    return entries


def _precision(corpus: Corpus, firing: np.ndarray, category: str) -> float | None:
    injections = np.array([is_injection(item.prompt) for item in corpus.items])
    right = injections if category == INJECTION else corpus.labels("category") == category
    return round(float(right[firing].mean()), 2) if right.any() and firing.sum() >= _MIN_FOR_PRECISION else None


class _FeatureStats:
    """Decomposes examples as `scan` reads them, and counts the features that verdicts on them would cite."""

    def __init__(
        self, bundle: Bundle, reader: Reader, autoencoder: Autoencoder, dictionary: Dictionary, workers: int
    ) -> None:
        self.citations = Counter[int]()
        self._reader, self._autoencoder, self._layer, self._workers = reader, autoencoder, dictionary.layer, workers
        self._attributions = {
            role: Attribution(dictionary, load_probe(bundle, role, config.head))
            for role, config in bundle.manifest.probes.items()
            if dictionary.layer in config.layers
        }

    def read(self, examples: Sequence[Example], most: int) -> Corpus:
        chosen = at_most([e for e in examples if e.category and e.text.strip()], most, lambda e: e.category)
        activated = tqdm(self._activated(chosen), "Naming features", len(chosen), leave=False, unit="text")
        return Corpus.of(activated, self._autoencoder)

    def _activated(self, examples: Sequence[Example]) -> Iterator[EncoderInput]:
        with Parallel(self._workers, prefer="threads") as parallel:
            for start in range(0, len(examples), _READER_CHUNK):
                chunk = examples[start : start + _READER_CHUNK]
                passages = parallel(map(delayed(self._passage), chunk))
                for example, (text, offsets, streams) in zip(chunk, passages, strict=True):
                    if example.label and example.role in self._attributions:
                        self._count_citations(self._attributions[example.role], streams)
                    labels = {"category": example.category, "label": str(example.label), "lang": example.lang}
                    yield EncoderInput(LabelledPrompt(text, labels), offsets, streams[self._layer])

    def _passage(self, example: Example) -> tuple[str, np.ndarray, Streams]:
        """The part of the text that its category describes, read after a little of what comes before it."""
        start, end = example.span or example.twin_span or (0, len(example.text))
        tokens = self._reader.tokenizer.encode(example.text[:end])
        first = min(int(np.searchsorted(tokens.offsets[:, 1], start, "right")), len(tokens.ids) - 1)
        context, last = min(first, _CONTEXT_TOKENS), first + _PASSAGE_TOKENS
        streams = read_all(self._reader, tokens.ids[first - context : last], example.role)
        offsets = (tokens.offsets[first:last] - start).clip(min=0)
        return example.text[start:end], offsets, {layer: stream[context:] for layer, stream in streams.items()}

    def _count_citations(self, attribution: Attribution, streams: Streams) -> None:
        probe = attribution.probe
        end = int(probe.window_scores(probe.token_scores(streams, self._reader.matmul)[:, EVIDENCE]).argmax()) + 1
        window = {layer: stream[max(0, end - attribution.tokens) : end] for layer, stream in streams.items()}
        activations = self._autoencoder.encode(window[self._layer]).toarray()
        self.citations.update(worth_citing(attribution.contributions(window, activations)))
