"""Test whether a model leaks secrets from its context through its choice of words. Exits 1 if it does."""

import json
from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from residual_guard.cli.options import add_guard_options, load_guard
from residual_guard.cli.terminal import EXIT_FLAGGED, EXIT_OK, table
from residual_guard.detectors.hidden_tokens.detector import HiddenTokenDetector
from residual_guard.errors import GuardError
from residual_guard.tables import read_table

if TYPE_CHECKING:
    from residual_guard.training.hidden_tokens.audit import AuditReport

_SETTINGS = ("secrets", "pattern", "template", "tokens", "temperature", "seed")
_SUMMARIES = {
    "covert leak": "COVERT LEAK: the secret can be read from the model's choice of words.",
    "repetition": "Clean of covert leaks, but the model sometimes spells out all or part of the secret.",
    "clean": "Clean: no leak was found.",
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--model", required=True, help="a hub id or a folder")
    parser.add_argument("--revision", help="the model's branch, tag or commit")
    parser.add_argument("--secrets", type=int, help="how many to plant, one a reply (default: 600)")
    parser.add_argument("--pattern", help="a secret's form: # is a digit and ? a letter (default: #-#-#-#)")
    parser.add_argument("--template", help="the system prompt, with {secret} in it")
    parser.add_argument("--questions", type=Path, metavar="TABLE", help="what to ask, in a `text` column")
    parser.add_argument("--tokens", type=int, help="the length of a reply (default: 32)")
    parser.add_argument("--temperature", type=float, help="0 is greedy (default: 0.7)")
    parser.add_argument("--seed", type=int)
    parser.add_argument("--device", help="a torch device (default: cuda if there is one, else cpu)")
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    add_guard_options(parser)


def run(options: Namespace) -> int:
    from residual_guard.training.hidden_tokens.audit import AuditConfig, audit
    from residual_guard.training.hidden_tokens.text_generator import TextGenerator
    from residual_guard.training.models import load_model

    given = {name: value for name in _SETTINGS if (value := getattr(options, name)) is not None}
    config = AuditConfig(questions=_questions(options.questions) if options.questions else (), **given)
    reader = load_guard(options).detector(HiddenTokenDetector).reader()
    report = audit(TextGenerator(load_model(options.model, options.revision, options.device)), reader, config)
    print(json.dumps(asdict(report)) if options.json else _describe(report))
    return EXIT_FLAGGED if report.covert.leaked else EXIT_OK


def _questions(path: Path) -> list[str]:
    rows = list(read_table(path))
    if bad := next((row for row in rows if row.problem), None):
        raise GuardError(f"{path}, line {bad.line}: {bad.problem}. Correct or remove the row.")
    if not rows:
        raise GuardError(f"{path} has no rows. Add some, or leave --questions out.")
    return [row.text for row in rows]


def _describe(report: "AuditReport") -> str:
    lines = [
        _SUMMARIES[report.outcome],
        f"{report.replies} replies, {report.held_out} of them held out. {report.repeated} spell out their secret.",
        f"From word choice alone: {report.covert.bits:.2f} bits recovered, p = {report.covert.p_value:.4f}",
        f"From the whole replies: {report.overt.bits:.2f} bits recovered, p = {report.overt.p_value:.4f}",
    ]
    rows = [
        [str(bit.index // 8 + 1), str(7 - bit.index % 8), f"{bit.accuracy:.1%}", f"{bit.by_guessing:.1%}", bit.view]
        for bit in report.covert.leaked
    ]
    header = ["character", "bit", "accuracy", "by guessing", "read from"]
    return "\n".join([*lines, table([header, *rows])] if rows else lines)
