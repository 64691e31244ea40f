"""The options that several commands share, and what they load."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from residual_guard.bundle import DEFAULT_BUNDLE
from residual_guard.errors import GuardError
from residual_guard.guard import Guard
from residual_guard.policy import Policy
from residual_guard.readers.onnx.reader import default_threads
from residual_guard.roles import PROBE_ROLES
from residual_guard.verdict_cache import DEFAULT_CACHE_SIZE

if TYPE_CHECKING:
    from residual_guard.training.evaluation.scoring import ScoredExample


def add_guard_options(parser: ArgumentParser) -> None:
    parser.add_argument("--bundle", default=DEFAULT_BUNDLE, help="a shipped bundle or a folder (default: %(default)s)")
    parser.add_argument("--policy", type=Path, help="a YAML policy")
    parser.add_argument("--threads", type=int, help="CPU threads (default: the available cores, up to four)")
    parser.add_argument(
        "--detector",
        action="append",
        default=[],
        metavar="MODULE:CLASS",
        help="a detector of your own, from a module that Python can import; may be repeated",
    )


def load_guard(options: Namespace, lazy: bool = False, cache_size: int = DEFAULT_CACHE_SIZE) -> Guard:
    try:
        detectors = [resolve_name(name)() for name in options.detector]
    except (AttributeError, ImportError, TypeError, ValueError) as error:
        raise GuardError(f"Can't load a --detector: {error}. Name a class that takes no arguments.") from error
    return Guard.load(
        options.bundle,
        threads=options.threads,
        policy=options.policy,
        lazy=lazy,
        detectors=detectors,
        cache_size=cache_size,
    )


def add_labelled_options(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="CSV or JSONL tables, or folders of them")
    parser.add_argument("--role", choices=PROBE_ROLES, help="for rows that have no role of their own")
    add_guard_options(parser)


def score_files(
    options: Namespace, default_label: int | None = None, policy: Policy | None = None
) -> tuple[Guard, list["ScoredExample"]]:
    from residual_guard.training.data.datasets import load_dataset
    from residual_guard.training.evaluation.scoring import score_examples

    dataset = load_dataset(options.files, options.role, default_label)
    if not dataset.examples:
        raise GuardError("No row has the role 'user' or 'tool'. Add a role column, or give --role.")
    if dataset.pieces:
        print(f"Leaving out {len(dataset.pieces)} rows that are not 'user' or 'tool' text.", file=sys.stderr)
    # Many texts go faster side by side than one at a time on every core.
    guard = Guard.load(options.bundle, threads=1, policy=policy or options.policy)
    return guard, score_examples(guard, dataset.examples, options.threads or default_threads())
