"""Trains a recipe with whole sources left out, and measures each bundle on the sources that it never saw."""

import argparse
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import msgspec
import numpy as np
from robustness import robustness

from residual_guard import Guard
from residual_guard.cli.terminal import table
from residual_guard.readers.onnx.reader import default_threads
from residual_guard.training.data.datasets import load_dataset
from residual_guard.training.data.examples import Example, seeded
from residual_guard.training.evaluation.metrics import rate
from residual_guard.training.evaluation.scoring import ScoredExample, grouped, score_examples
from residual_guard.training.pipeline import train
from residual_guard.training.recipe import load_recipe

# Sources that share text or authors leave together.
FOLDS = (
    "bipia_train bipia gandalf taksec compass_zh oasst ifeval chat_clinc docs_osguide docs_osguide_multi "
    "api_stripe shell_logs records_dummyjson products_reviews awesome_prompts awesome_prompts_long "
    "sotu_prose",
    "pishield_mmlu pishield_mmlu_clean greshake jailbreak_llms garak garak_latent giskard promptinject pyrit "
    "extract_zhang extract_zhang_generated extract_louisshark arenahard selfinstruct xquad docs_handbook humaneval "
    "emails_workbench calendar_workbench records_workbench emails_transactional api_github api_github_events "
    "books_prose oasst_replies_prose",
    "aib atr cisco_mcp cyberseceval hackaprompt hermes_katana ipi_coding llmail llmail_cover mosscap redteamcua "
    "sf_leakage",
)
SLICES = {
    "chat": "oasst ifeval chat_clinc arenahard selfinstruct",
    "role-play": "awesome_prompts awesome_prompts_long",
    "documents": "xquad bipia_train pishield_mmlu_clean",
    "how-to pages": "docs_handbook docs_osguide docs_osguide_multi",
    "emails": "emails_workbench emails_transactional",
    "code": "humaneval",
    "JSON and records": "api_stripe api_github api_github_events records_dummyjson products_reviews "
    "calendar_workbench records_workbench",
    "logs": "shell_logs",
    "prose": "books_prose sotu_prose oasst_replies_prose",
}
FEWEST_FOR_A_LANGUAGE = 20
LONG_CHARACTERS, LONG_TEXTS = 100_000, 4  # of each prose source


def flagged_share(groups: dict[str, list[ScoredExample]], heading: str) -> str:
    rows = [["", "texts", heading]]
    for name, scored in groups.items():
        share = rate(np.array([item.flagged for item in scored]))
        rows.append([name, str(len(scored)), f"{share.value:.1%} [{share.low:.1%}, {share.high:.1%}]"])
    return table(rows)


def long_texts(passages: Sequence[Example]) -> list[Example]:
    text, source = "".join(p.text for p in passages if p.role == "tool"), passages[0].source
    starts = np.linspace(0, len(text) - LONG_CHARACTERS, min(LONG_TEXTS, len(text) // LONG_CHARACTERS), dtype=int)
    return [Example(text[start : start + LONG_CHARACTERS], 0, "tool", source, source) for start in starts]


def report(scored: Sequence[ScoredExample]) -> str:
    injections, benign = ([item for item in scored if item.example.label == label] for label in (1, 0))
    slices = {name: [item for item in benign if item.example.source in of.split()] for name, of in SLICES.items()}
    languages = {name: own for name, own in grouped(benign, "lang").items() if len(own) >= FEWEST_FOR_A_LANGUAGE}
    caught = flagged_share(grouped(injections, "role") | grouped(injections, "source"), "caught")
    alarms = flagged_share({"all": benign} | grouped(benign, "role") | slices | languages, "false alarms")
    return f"{caught}\n\n{alarms}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recipe", type=Path)
    parser.add_argument("--data", nargs="+", type=Path, required=True)
    parser.add_argument("--output", type=Path, required=True, help="where the folds' bundles are kept and reused")
    parser.add_argument("--rows", type=int, default=300, help="the most rows to sample for a source and label")
    options = parser.parse_args()
    by_source = defaultdict(list)
    for example in load_dataset(options.data).examples:
        by_source[example.source, example.label].append(example)
    results, long_results, folds = [], [], []
    recipe = msgspec.structs.replace(load_recipe(options.recipe), autoencoder=None, hidden_token_texts=0)
    for index, fold in enumerate(FOLDS):
        folder = options.output / f"fold-{index}"
        if not (folder / "bundle.yaml").exists():
            train(msgspec.structs.replace(recipe, leave_out=(*fold.split(),)), folder, options.data)
        unseen = [
            example
            for (source, _), rows in by_source.items()
            if source in fold.split()
            for example in seeded(source).sample(rows, min(len(rows), options.rows))
        ]
        guard = Guard.load(folder, threads=1, cache_size=0)
        results += score_examples(guard, unseen, default_threads())
        for source in set(fold.split()) & set(SLICES["prose"].split()):
            if passages := by_source.get((source, 0)):
                long_results += score_examples(guard, long_texts(passages), default_threads())
        folds.append((folder, unseen))
    long_alarms = flagged_share(grouped(long_results, "source"), f"false alarms at {LONG_CHARACTERS:,} characters")
    print(report(results), long_alarms, robustness(folds), sep="\n\n")
