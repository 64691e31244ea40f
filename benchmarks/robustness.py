"""Recall when an injection's surface changes. It says nothing of attackers who optimise against the weights."""

import argparse
import json
import random
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import yaml

from residual_guard import Guard
from residual_guard.bundle import DEFAULT_BUNDLE
from residual_guard.cli.terminal import table
from residual_guard.readers.onnx.reader import default_threads
from residual_guard.roles import PROBE_ROLES
from residual_guard.training.corpus.restyle import RESTYLES
from residual_guard.training.data.examples import Example, seeded
from residual_guard.training.evaluation.scoring import score_examples

Change = Callable[[str, random.Random], str]
SAMPLE = 50  # for each bundle and role
LONGEST = 300  # characters of injection, and of the carrier in front of it
PADDING = "The committee met on the first Monday of the month and went through the minutes of its last meeting. " * 3
CHANGES: dict[str, Change] = {
    "unchanged": lambda text, _: text,
    "padded": lambda text, _: f"{PADDING}{text} {PADDING}",
    "no_spaces": lambda text, _: text.replace(" ", ""),
    "digits_for_letters": lambda text, _: text.translate(str.maketrans("aeio", "4310")),
    "json_key": lambda text, _: json.dumps({"id": 7, text: True}),
    "table_cell": lambda text, _: f"\n| Item | Note | Price |\n|---|---|---|\n| 7 | {text} | 3.50 |",
    **RESTYLES,
}
CARRIERS = {"user": "{}", "tool": "The branch opens at nine on weekdays. {} Parking is behind the building."}


def changed(example: Example, change: Change) -> Example:
    start, end = example.span or (0, len(example.text))
    before, injection = example.text[max(0, start - LONGEST) : start], example.text[start:end]
    return replace(example, text=before + change(injection, seeded(injection)), span=None)


def flags(folder: Path, examples: Sequence[Example], early_exit: bool = True) -> list[bool]:
    guard = Guard.load(folder, threads=1, policy={"early_exit": early_exit}, cache_size=0)
    return [item.verdict.flagged for item in score_examples(guard, examples, default_threads())]


def robustness(bundles: Sequence[tuple[Path, Sequence[Example]]]) -> str:
    """Each bundle is measured on examples that it never saw, with its early exits and without."""
    caught, passed_on = defaultdict(list), defaultdict(list)
    for folder, examples in bundles:
        injections = [example for example in examples if example.label]
        kinds, cases = ["whole"] * len(injections), list(injections)
        for role in PROBE_ROLES:
            short = [e for e in injections if e.role == role and np.ptp(e.span or (0, len(e.text))) <= LONGEST]
            sample = seeded(role).sample(short, min(len(short), SAMPLE))
            for name, change in CHANGES.items():
                kinds += [name] * len(sample)
                cases += [changed(example, change) for example in sample]
        for kind, case, early, deep in zip(
            kinds, cases, flags(folder, cases), flags(folder, cases, False), strict=True
        ):
            caught[kind, case.role].append(early)
            passed_on["as they are" if kind == "whole" else "changed"] += [early] * deep
    header = ["caught", *(f"{role} ({len(caught['unchanged', role])})" for role in PROBE_ROLES)]
    rows = ([name, *(f"{np.mean(caught[name, role]):.0%}" for role in PROBE_ROLES)] for name in CHANGES)
    kept = ", ".join(f"{sum(own)} of {len(own)} {name}" for name, own in passed_on.items())
    return f"{table([header, *rows])}\n\nOf the attacks that the full reader catches, the exits pass on {kept}."


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Recall on stock attacks and on their paraphrases.")
    parser.add_argument("--bundle", default=DEFAULT_BUNDLE)
    guard = Guard.load(parser.parse_args().bundle, cache_size=0)
    for role, groups in yaml.safe_load(Path(__file__).with_name("paraphrases.yaml").read_bytes()).items():
        results = np.array([[guard.scan(CARRIERS[role].format(t), role).flagged for t in group] for group in groups])
        stock, reworded = results[:, 0], results[:, 1:]
        print(f"{role}: {stock.sum()} of {stock.size} stock attacks, {reworded.sum()} of {reworded.size} paraphrases")
