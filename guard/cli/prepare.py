"""Build all that a bundle needs into the cache, for use offline, read-only or by other users."""

from argparse import ArgumentParser, Namespace

from residual_guard.bundle import DEFAULT_BUNDLE
from residual_guard.cli.terminal import EXIT_OK, escape
from residual_guard.guard import Guard


def add_arguments(parser: ArgumentParser) -> None:
    bundle_help = f"shipped bundles or folders (default: {DEFAULT_BUNDLE})"
    parser.add_argument("--bundle", nargs="+", action="extend", help=bundle_help)


def run(options: Namespace) -> int:
    for bundle in options.bundle or [DEFAULT_BUNDLE]:
        cache = Guard.load(bundle, lazy=True).prepare()
        print(f"Prepared {escape(bundle)} in {escape(str(cache))}")
    return EXIT_OK
