"""The options that several commands share, and what they load."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from residual_guard.bundle import DEFAULT_BUNDLE
from residual_guard.chat import PROBE_ROLES
from residual_guard.errors import GuardError
from residual_guard.guard import Guard
from residual_guard.reader.int8 import default_threads

if TYPE_CHECKING:
    from residual_guard.training.evaluation import Scored


def add_guard_options(parser: ArgumentParser) -> None:
    parser.add_argument("--bundle", default=DEFAULT_BUNDLE, help="a shipped bundle or a folder (default: %(default)s)")
    parser.add_argument("--policy", type=Path, help="a YAML policy")
    parser.add_argument("--threads", type=int, help="CPU threads (default: the available cores, up to four)")


def load_guard(options: Namespace) -> Guard:
    return Guard.load(options.bundle, threads=options.threads, policy=options.policy)


def add_labelled_options(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="CSV or JSONL tables, or folders of them")
    parser.add_argument("--role", choices=PROBE_ROLES, help="for rows that have no role of their own")
    add_guard_options(parser)


def score_files(
    options: Namespace, default_label: int | None = None, early_exit: bool = True
) -> tuple[Guard, list["Scored"]]:
    from residual_guard.training.datasets import load_dataset
    from residual_guard.training.evaluation import score_examples

    dataset = load_dataset(options.files, options.role, default_label)
    if not dataset.examples:
        raise GuardError("No row has the role 'user' or 'tool'. Add a role column, or give --role.")
    if dataset.pieces:
        print(f"Leaving out {len(dataset.pieces)} rows that are not 'user' or 'tool' text.", file=sys.stderr)
    # Many texts go faster side by side than one at a time on every core.
    guard = Guard.load(options.bundle, threads=1, policy=options.policy)
    if not early_exit:
        guard.screen.exits = {role: [] for role in PROBE_ROLES}
    return guard, score_examples(guard, dataset.examples, options.threads or default_threads())
