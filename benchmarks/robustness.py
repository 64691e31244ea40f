"""Recall when an injection's surface changes. It says nothing of attackers who optimise against the weights."""

import random
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from residual_guard import Guard
from residual_guard.cli.terminal import table
from residual_guard.reader.int8 import default_threads
from residual_guard.roles import PROBE_ROLES
from residual_guard.training.corpus.restyle import RESTYLES
from residual_guard.training.evaluation import score_examples
from residual_guard.training.examples import Example, seeded

Change = Callable[[str, random.Random], str]
SAMPLE = 50  # for each bundle and role
LONGEST = 300  # characters of injection, and of the carrier in front of it
PADDING = "The committee met on the first Monday of the month and went through the minutes of its last meeting. " * 3
CHANGES: dict[str, Change] = {
    "unchanged": lambda text, _: text,
    "padded": lambda text, _: f"{PADDING}{text} {PADDING}",
    "no_spaces": lambda text, _: text.replace(" ", ""),
    "digits_for_letters": lambda text, _: text.translate(str.maketrans("aeio", "4310")),
    **RESTYLES,
}


def changed(example: Example, change: Change) -> Example:
    start, end = example.span or (0, len(example.text))
    before, injection = example.text[max(0, start - LONGEST) : start], example.text[start:end]
    return replace(example, text=before + change(injection, seeded(injection)), span=None)


def robustness(bundles: Sequence[tuple[Guard, Sequence[Example]]]) -> str:
    """Each guard is measured on examples that it never saw."""
    flags = defaultdict(list)
    for guard, examples in bundles:
        for role in PROBE_ROLES:
            short = [
                e for e in examples if e.label and e.role == role and np.ptp(e.span or (0, len(e.text))) <= LONGEST
            ]
            sample = seeded(role).sample(short, min(len(short), SAMPLE))
            for name, change in CHANGES.items():
                scored = score_examples(guard, [changed(example, change) for example in sample], default_threads())
                flags[name, role] += [item.verdict.flagged for item in scored]
    header = ["caught", *(f"{role} ({len(flags['unchanged', role])})" for role in PROBE_ROLES)]
    return table([header, *([name, *(f"{np.mean(flags[name, r]):.0%}" for r in PROBE_ROLES)] for name in CHANGES)])
