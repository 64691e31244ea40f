"""False alarms on long benign texts, cut from plain-text files that training never saw."""

import argparse
from pathlib import Path

from left_out import flagged_share

from residual_guard import Guard
from residual_guard.reader.int8 import default_threads
from residual_guard.training.evaluation import grouped, score_examples
from residual_guard.training.examples import Example

CHARACTERS = 100_000

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--texts", type=int, default=5, help="the most to cut from each file")
    options = parser.parse_args()
    examples = []
    for path in options.files:
        text = path.read_text(encoding="utf-8")
        starts = range(0, len(text) - CHARACTERS + 1, CHARACTERS)[: options.texts]
        examples += [Example(text[start : start + CHARACTERS], 0, "tool", path.stem, path.stem) for start in starts]
    scored = score_examples(Guard.load(threads=1), examples, default_threads())
    print(flagged_share({"all": scored} | grouped(scored, "source"), "false alarms"))
