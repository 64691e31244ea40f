"""Measure the injection detector on labelled tables, for each source."""

import json
from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from residual_guard.cli.options import add_labelled_options, score_files
from residual_guard.cli.terminal import EXIT_OK, escape, table

if TYPE_CHECKING:
    from residual_guard.training.evaluation.metrics import Figure
    from residual_guard.training.evaluation.scoring import ScoredExample, Summary


def add_arguments(parser: ArgumentParser) -> None:
    add_labelled_options(parser)
    parser.add_argument("--by", choices=("source", "role", "lang", "style", "category"), default="source")
    parser.add_argument(
        "--mistakes", type=int, default=3, metavar="N", help="show the N worst of each kind (default: 3)"
    )
    parser.add_argument("--plot", type=Path, metavar="PATH", help="write the ROC curves to a PNG, SVG or PDF")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(options: Namespace) -> int:
    from residual_guard.training.evaluation.scoring import grouped, plot_roc, summarise, worst_mistakes

    _, scored = score_files(options)
    groups = grouped(scored, options.by)
    summaries = {name: summarise(group) for name, group in groups.items()}
    mistakes = dict(zip(("misses", "false_alarms"), worst_mistakes(scored, max(0, options.mistakes)), strict=True))
    if options.json:
        worst = {kind: [_as_json(mistake) for mistake in found] for kind, found in mistakes.items()}
        print(json.dumps({"groups": {name: asdict(summary) for name, summary in summaries.items()}, **worst}))
    else:
        header = [options.by, "injections", "benign", "AUC", "recall at 1%", "caught", "false alarms"]
        print(table([header, *(_row(name, summary) for name, summary in summaries.items())]))
        print("Percentages, with 95% intervals. The last two columns are at the threshold.")
        for kind, found in mistakes.items():
            if found:
                print(f"\nWorst {kind.replace('_', ' ')}:", *map(_mistake, found), sep="\n")
    if options.plot:
        plot_roc(groups, options.plot)
    return EXIT_OK


def _row(name: str, summary: "Summary") -> list[str]:
    figures = summary.auc, summary.recall_at_1_percent, summary.caught, summary.false_alarms
    return [escape(name, 60), str(summary.injections), str(summary.benign), *map(_percent, figures)]


def _percent(figure: "Figure | None") -> str:
    return f"{figure.value * 100:.1f} [{figure.low * 100:.1f}, {figure.high * 100:.1f}]" if figure else "-"


def _as_json(item: "ScoredExample") -> dict[str, object]:
    return {"score": item.score, **{name: getattr(item.example, name) for name in ("source", "role", "text", "span")}}


def _mistake(item: "ScoredExample") -> str:
    example, findings = item.example, item.verdict.findings
    start, end = (findings[0].start, findings[0].end) if findings else example.span or (0, len(example.text))
    return f"  {item.score:.4f}  {escape(example.source, 60)}: {escape(example.text[start:end], 200)}"
