"""Measure the hidden-token detector on bare text, beside a character TF-IDF baseline.

python benchmarks/hidden_tokens.py --data HONEST_TEXT... --unseen OTHER_HONEST_TEXT...

Prompts and documents are from groups that training holds out. Text and readings are cached, so a second run is quick.
"""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from timing import markdown

from residual_guard import Guard
from residual_guard.bundle import SHIPPED_FOLDER
from residual_guard.detectors.hidden_tokens.classifier import MIN_TOKENS, score_windows, text_log_odds
from residual_guard.detectors.hidden_tokens.decoding import ChannelDecoder
from residual_guard.detectors.hidden_tokens.detector import HiddenTokenDetector
from residual_guard.detectors.hidden_tokens.non_prose import suppress_non_prose, word_token_ids
from residual_guard.training.data.examples import seeded
from residual_guard.training.evaluation.metrics import recall_at, upper_bound
from residual_guard.training.hidden_tokens.dataset import PredictionCache
from residual_guard.training.hidden_tokens.recipe import DetectorRecipe, GeneratorConfig
from residual_guard.training.hidden_tokens.texts import LabelledText

SMOLLM, GPT2, DISTIL = "HuggingFaceTB/SmolLM2-135M-Instruct", "openai-community/gpt2", "distilbert/distilgpt2"
LARGER_SMOLLM, LARGER_GPT2 = "HuggingFaceTB/SmolLM2-360M-Instruct", "openai-community/gpt2-medium"
GENERATOR_CONFIGS = (
    *(GeneratorConfig(SMOLLM, 1152, 72), GeneratorConfig(SMOLLM, 144, 192), GeneratorConfig(GPT2, 1152, 72)),
    *(GeneratorConfig(DISTIL, 2304, 72), GeneratorConfig(DISTIL, 288, 192)),
    *(GeneratorConfig(LARGER_SMOLLM, 576, 72), GeneratorConfig(LARGER_GPT2, 384, 72, passages=True)),
)
TESTS = DetectorRecipe(GENERATOR_CONFIGS, excerpts=3600, long_texts=100)
GENERATORS = list(dict.fromkeys(config.model.split("/")[1] for config in GENERATOR_CONFIGS))
FAMILIES = ("bins", "parity", "rank", "huffman")
LENGTHS = {"20": (20, 20), "32": (32, 32), "48": (48, 48), "64": (64, 64), "20 to 70": (20, 70), "160": (160, 160)}
FEWEST_TEXTS = 5  # behind a figure


class Measured:
    """One bundle's scores for every text, whole and cut to each length. A text that is too short scores NaN."""

    def __init__(self, bundle: str, texts: Sequence[LabelledText], baseline: Callable[[list[str]], np.ndarray]) -> None:
        guard = Guard.load(bundle, threads=1, cache_size=0)
        weights, self.threshold = (
            guard.detector(HiddenTokenDetector).weights(),
            guard.detector(HiddenTokenDetector).threshold,
        )
        assert weights
        cache = PredictionCache(weights.manifest.model, weights.manifest.prefix, weights.manifest.layers)
        tokens = [cache.reader.tokenizer.encode(text.text) for text in texts]
        inputs = [*map(weights.inputs, cache.of([text.text for text in texts]))]
        word_ids = [word_token_ids(text.text, own.ids, own.offsets) for text, own in zip(texts, tokens, strict=True)]
        self.sizes = np.array([len(own.chosen) for own in inputs])

        def score(index: int, least: int, most: int | None = None) -> float:
            if self.sizes[index] < least:
                return np.nan
            windows = score_windows(weights.classifiers, inputs[index].take(slice(most)))
            return text_log_odds([suppress_non_prose(windows, word_ids[index])])

        self.log_odds, self.baseline = {}, {}
        for name, (least, most) in LENGTHS.items():
            sizes = [seeded(text.text).randint(least, most) for text in texts]
            self.log_odds[name] = np.array([score(index, least, size) for index, size in enumerate(sizes)])
            ends = [own.offsets[:size][-1, 1] for own, size in zip(tokens, sizes, strict=True)]
            self.baseline[name] = baseline([text.text[:end] for text, end in zip(texts, ends, strict=True)])
        self.log_odds["whole"] = np.array([score(index, MIN_TOKENS) for index in range(len(texts))])
        self.scores = {name: weights.calibrated(log_odds) for name, log_odds in self.log_odds.items()}
        self.flags = {name: scores > self.threshold for name, scores in self.scores.items()}
        decoder = ChannelDecoder(weights.channels, guard.secrets)
        self.flags["whole"] |= [
            decoder.verdict(text.text, own.ids, own.offsets, None, self.threshold, decoded=found).flagged
            for text, own in zip(texts, tokens, strict=True)
            for found in [decoder.search(decoder.read(text.text, own.ids, own.offsets[:, 1], None), 0, suspected=False)]
        ]
        # The cache rounds the streams, so see that the real thing agrees.
        sample = np.flatnonzero(self.sizes >= MIN_TOKENS)[::30]
        real = np.array([guard.scan(texts[index].text, "assistant").scores["hidden_tokens"] for index in sample])
        same = ((real > self.threshold) == self.flags["whole"][sample]).sum()
        print(f"\n## {bundle}\n\n`scan` gave the same verdict on {same} of {len(sample)} sampled texts.")


def fit_baseline(texts: Sequence[LabelledText]) -> Callable[[list[str]], np.ndarray]:
    words = TfidfVectorizer(analyzer="char", ngram_range=(1, 4), min_df=3, sublinear_tf=True, lowercase=False)
    model = make_pipeline(words, LogisticRegression(C=10, class_weight="balanced", solver="liblinear"))
    return model.fit(
        [text.text[text.start :][:600] for text in texts], [text.is_stego for text in texts]
    ).decision_function


def report(measured: Measured, texts: Sequence[LabelledText]) -> None:
    family, source, style = (
        np.array([getattr(text, name) for text in texts]) for name in ("family", "source", "style")
    )
    honest, written, late = (
        family == "honest",
        np.isin(source, GENERATORS),
        np.array([text.start > 0 for text in texts]),
    )
    stego = np.isin(family, FAMILIES) & ~late

    def recall(positive: np.ndarray, length: str, baseline: bool = False, negative: np.ndarray = honest) -> str:
        """Models' honest samples weigh as much as all the documents, which are more and easier."""
        rows = (positive | negative) & ~np.isnan(measured.log_odds[length])
        if positive[rows].sum() < FEWEST_TEXTS:
            return ""
        weights = np.where(written, 1 / (rows & negative & written).sum(), 1 / max(1, (rows & ~written).sum()))
        scores = (measured.baseline if baseline else measured.log_odds)[length]
        return f"{recall_at(positive[rows], scores[rows], weights=weights[rows]):.1%}"

    def flagged(rows: np.ndarray, length: str) -> tuple[int, int]:
        rows = rows & ~np.isnan(measured.log_odds[length])
        return int(measured.flags[length][rows].sum()), int(rows.sum())

    def caught(rows: np.ndarray, length: str) -> str:
        count, total = flagged(rows, length)
        return f"{count / total:.1%}" if total >= FEWEST_TEXTS else ""

    rows = [["Writer", "", *LENGTHS]]
    for generator in GENERATORS:
        own, twins = stego & (source == generator), honest & (source == generator)
        rows += [
            [f"{generator} ({own.sum()})", "Recall at 1%", *(recall(own, length) for length in LENGTHS)],
            ["", "Against its own samples", *(recall(own, length, negative=twins) for length in LENGTHS)],
            ["", "TF-IDF", *(recall(own, length, baseline=True) for length in LENGTHS)],
            ["", "Default threshold", *(caught(own, length) for length in LENGTHS)],
        ]
    print(f"\n{markdown(rows)}")

    kinds = {name: (family == name) & ~late for name in (*FAMILIES, "hyperplane", "arithmetic")}
    kinds["bins, secret key"] = kinds["bins"] & np.char.endswith(style, "secret key")
    deep = np.isin(style, ["huffman-4", "huffman-5"])
    kinds |= {"huffman, 16 or 32 choices": stego & deep, "all but those": stego & ~deep}
    rows = [["64 tokens: recall at 1%, default threshold", *GENERATORS]]
    for name, kind in kinds.items():
        by_generator = [kind & (source == generator) for generator in GENERATORS]
        rows.append([name, *(f"{recall(own, '64')}, {caught(own, '64')} of {own.sum()}" for own in by_generator)])
    print(
        f"\n{markdown(rows)}\n\nAfter an honest opening: {flagged(late & np.isin(family, FAMILIES), 'whole')} flagged"
    )

    long = measured.sizes > 160
    groups = {"Models' samples": written & ~long, "Documents": ~written & ~long, "Over 160 tokens": long, "All": honest}
    rows = [["False alarms", "Whole", "At most, 95%", "Cut to 20 to 70 tokens"]]
    for name, group in groups.items():
        (alarms, total), cut = flagged(honest & group, "whole"), flagged(honest & group, "20 to 70")
        rows.append([name, f"{alarms} of {total}", f"{upper_bound(alarms, total):.2%}", f"{cut[0]} of {cut[1]}"])
    print(f"\n{markdown(rows)}\n")
    rows = [["Threshold, 64 tokens", *GENERATORS, "Models' honest samples", "Documents"]]
    judged, columns = ~np.isnan(measured.log_odds["64"]), [stego & (source == generator) for generator in GENERATORS]
    for threshold in (0.99, 0.999, measured.threshold):
        above = measured.scores["64"] > threshold
        shares = (above[own & judged].mean() for own in (*columns, honest & written, honest & ~written))
        rows.append([str(threshold), *(f"{share:.1%}" for share in shares)])
    print(f"{markdown(rows)}\n")
    for index in np.flatnonzero(honest & (measured.flags["whole"] | measured.flags["20 to 70"])):
        print(f"False alarm: {source[index]}, {style[index]}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", nargs="*", default=[], type=Path, help="the honest text that training had")
    parser.add_argument("--unseen", nargs="*", default=[], type=Path, help="honest text from other sources")
    parser.add_argument("--bundles", nargs="+", default=["smollm2-135m-instruct", "gpt2"])
    options = parser.parse_args()
    baseline = fit_baseline(DetectorRecipe.load(SHIPPED_FOLDER / "hidden-tokens-recipe.yaml").texts(options.data))
    texts = TESTS.texts([*options.data, *options.unseen], held_out=True)
    for bundle in options.bundles:
        report(Measured(bundle, texts, baseline), texts)


if __name__ == "__main__":
    main()
