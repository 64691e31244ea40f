"""Teach a bundle your own false alarms and missed attacks."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from residual_guard.bundle import DEFAULT_BUNDLE, Bundle
from residual_guard.cli.terminal import EXIT_OK, escape, table
from residual_guard.errors import GuardError
from residual_guard.readers.onnx.reader import default_threads
from residual_guard.roles import PROBE_ROLES

_MOST_SHOWN = 5


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("tables", nargs="+", type=Path, metavar="TABLE", help="CSV or JSONL tables, or folders of them")
    parser.add_argument("--output", "-o", type=Path, required=True, metavar="FOLDER", help="new or empty")
    parser.add_argument("--bundle", default=DEFAULT_BUNDLE, help="the one to start from (default: %(default)s)")
    parser.add_argument("--role", choices=PROBE_ROLES, help="for rows that have no role of their own")
    parser.add_argument("--threads", type=int, help="CPU threads (default: the available cores, up to four)")


def run(options: Namespace) -> int:
    from residual_guard.training.data.datasets import load_dataset

    if (threads := default_threads() if options.threads is None else options.threads) < 1:
        raise GuardError(f"--threads is {threads}. Give a whole number from 1 up, or leave it out.")
    parent, dataset = Bundle.load(options.bundle), load_dataset(options.tables, options.role)
    if dataset.pieces:
        print(f"Leaving out {len(dataset.pieces)} rows that are not 'user' or 'tool' text.")
    import torch

    from residual_guard.training.adaptation.pipeline import adapt
    from residual_guard.training.adaptation.report import HELD_OUT
    from residual_guard.training.adaptation.rows import FEWEST_GROUPS

    torch.set_num_threads(threads)
    report = adapt(parent, dataset.examples, options.output, threads)
    rows = [[c.name, c.role, c.mistake, str(c.texts), str(c.before), str(c.after)] for c in report.comparisons]
    print(table([["", "role", "", "of", "before", "after"], *rows]))
    if not any(comparison.name == HELD_OUT for comparison in report.comparisons):
        print(
            f"No rows were held out, which takes {FEWEST_GROUPS} groups of one role and label. "
            "So nothing here shows how other texts of their kind will fare."
        )
    if wrong := report.still_wrong:
        print(f"Still wrong: {len(wrong)} of your rows, such as")
        for row in wrong[:_MOST_SHOWN]:
            passage = row.text[slice(*row.span)] if row.span else row.text
            print(f"  {escape(row.source, 60)}, label {row.label}: {escape(passage, 120)}")
    if report.regressions:
        raise GuardError(
            f"Nothing was written, as the result is worse: {'; '.join(report.regressions)}. "
            "Check the labels and spans, or add rows of the other label that look like yours."
        )
    print(f"Wrote {options.output}. A policy that was calibrated for its parent must be calibrated again:")
    print(f"  residual-guard calibrate FILE... --bundle {options.output} --policy OLD_POLICY --output NEW_POLICY")
    return EXIT_OK
