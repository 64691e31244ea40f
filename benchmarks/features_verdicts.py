"""Measures a bundle's features on labelled tables: the autoencoder, the ablation of cited features, and their cost."""

import argparse
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from timing import interleaved

from residual_guard import Guard
from residual_guard.arrays import log_odds
from residual_guard.cli.terminal import table
from residual_guard.detectors.injection.detector import InjectionDetector
from residual_guard.detectors.injection.probe import EVIDENCE
from residual_guard.features.autoencoder import Dictionary
from residual_guard.features.vocabulary import VOCABULARY_FILE
from residual_guard.readers.activations import read_all
from residual_guard.training.data.datasets import load_dataset
from residual_guard.training.data.examples import Example
from residual_guard.training.features.autoencoder import Autoencoder
from residual_guard.training.features.prompts import at_most

RANDOM_DRAWS = 5


def ablate(guard: Guard, dictionary: Dictionary, example: Example, stream: np.ndarray) -> dict[str, float] | None:
    """The text's best window in log-odds, with features taken out of every token. None unless the probe flags it."""
    probe, threshold = (
        guard.detector(InjectionDetector).probes[example.role],
        guard.detector(InjectionDetector).thresholds[example.role],
    )
    units = stream @ dictionary.encoder.T + dictionary.bias
    activations = units * (units > dictionary.threshold)

    def windows(removed: Sequence[int]) -> np.ndarray:
        left = stream - activations[:, removed] @ dictionary.decoder[removed]
        return probe.window_scores(probe.token_scores({dictionary.layer: left})[:, EVIDENCE]) - log_odds(threshold)

    findings = [f for f in guard.scan(example.text, example.role).findings if f.detector == "injection"]
    if (whole := windows([])).max() <= 0 or not findings:
        return None
    cited, end = sorted({feature.id for finding in findings for feature in finding.features}), whole.argmax() + 1
    in_window = activations[max(0, end - probe.pooling) : end].sum(0)
    others, rng = np.setdiff1d(in_window.nonzero(), cited), np.random.default_rng(0)
    draws = [rng.permutation(others)[: len(cited)] for _ in range(RANDOM_DRAWS)]
    return {
        "nothing": whole.max(),
        "the cited features": windows(cited).max(),
        "as many random active ones": np.mean([windows(draw).max() for draw in draws]),
        "as many of the most active others": windows(others[np.argsort(-in_window[others])[: len(cited)]]).max(),
        "cited": len(cited),
    }


def cost(guard: Guard, examples: Sequence[Example]) -> float:
    """The time to scan, over the time with the same bundle and no vocabulary."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(guard.bundle.folder, folder, dirs_exist_ok=True, ignore=lambda *_: [VOCABULARY_FILE])
        plain = Guard.load(folder, threads=1, cache_size=0)
    ratios = []
    for example in examples:
        jobs = {own: lambda own=own, e=example: own.scan(e.text, e.role) for own in (guard, plain)}
        seconds = interleaved(jobs, rounds=2)
        ratios.append(min(seconds[guard]) / min(seconds[plain]))
    return float(np.median(ratios))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle")
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--rows", type=int, default=80, help="the most to sample for a source and label")
    options = parser.parse_args()
    guard = Guard.load(options.bundle, threads=1, cache_size=0)
    manifest, reader = guard.bundle.manifest, guard.reader()
    dictionary = Dictionary.load(guard.bundle.folder, manifest.model, manifest.layers)
    ids = {example: reader.tokenizer.encode(example.text).ids for example in load_dataset(options.files).examples}
    short = {example.text: example for example in ids if 0 < len(ids[example]) <= manifest.framing.window}
    examples = at_most(list(short.values()), options.rows, lambda example: (example.source, example.label))
    streams = {example: read_all(reader, ids[example], example.role)[dictionary.layer] for example in examples}
    print("Autoencoder:", Autoencoder.load(guard.bundle.folder).measure(streams.values()))

    ablated = {e: result for e in examples if e.label and (result := ablate(guard, dictionary, e, streams[e]))}
    columns = {name: np.array([result[name] for result in ablated.values()]) for name in next(iter(ablated.values()))}
    cited, before = columns.pop("cited"), columns["nothing"]
    print(f"{len(cited)} flagged injections cite {cited.mean():.1f} features on average; {sum(cited == 0)} cite none")
    rows = [[name, f"{(before - after).mean():.2f}", f"{(after > 0).mean():.0%}"] for name, after in columns.items()]
    print(table([["removed", "fall in log-odds", "still flagged"], *rows]))
    allowed = [example for example in examples if not example.label]
    for name, own in (("flagged", list(ablated)), ("benign", allowed)):
        print(f"Time with features over without, {name} text: {cost(guard, at_most(own, 30, lambda _: 0)):.3f}")
