"""Train a bundle for a Hugging Face causal model."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

import msgspec

from residual_guard.cli.terminal import EXIT_OK, table
from residual_guard.errors import GuardError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("recipe", nargs="?", type=Path, help="a YAML recipe")
    parser.add_argument("--model", help="a hub id or a folder; it needs no recipe, and replaces a recipe's model")
    parser.add_argument("--revision", help="the model's branch, tag or commit")
    parser.add_argument("--data", nargs="+", action="extend", default=[], type=Path, help="more JSONL, CSV or folders")
    parser.add_argument("--leave-out", nargs="+", default=[], metavar="SOURCE", help="sources in --data to skip")
    parser.add_argument("--output", "-o", type=Path, help="the bundle's folder (default: bundles/NAME)")
    parser.add_argument("--device", help="a torch device (default: cuda if there is one, else cpu)")


def run(options: Namespace) -> int:
    from residual_guard.training.recipe import Recipe, load_recipe

    if not (options.recipe or options.model):
        raise GuardError("There is nothing to train. Give a recipe, or --model ID.")
    recipe = load_recipe(options.recipe) if options.recipe else Recipe(options.model)
    if options.model not in (None, recipe.model):
        recipe = msgspec.structs.replace(recipe, model=options.model, revision=None, name=None, second_reader=None)
    revision, leave_out = options.revision or recipe.revision, (*recipe.leave_out, *options.leave_out)
    recipe = msgspec.structs.replace(recipe, revision=revision, leave_out=leave_out)
    from residual_guard.training.pipeline import train

    bundle = train(recipe, options.output or Path("bundles", recipe.bundle_name), options.data, options.device)
    rows = [["role", "head", "AUC", "recall at 1%", "threshold", "caught", "false alarms", ""]]
    for role, config in bundle.manifest.probes.items():
        for head, report in bundle.manifest.validation[role].items():
            ranking = f"{report['auc']:.4f}", f"{report['recall_at_1_percent']:.1%}"
            rates = f"{report['threshold']:.4f}", f"{report['caught']:.1%}", f"{report['false_alarms']:.2%}"
            rows.append([role, head, *ranking, *rates, "default" if head == config.head else ""])
    print(f"On groups kept out of fitting:\n{table(rows)}\nWrote {bundle.folder}")
    return EXIT_OK
