"""From a bundle and a team's labelled rows to a bundle that has learned them."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from residual_guard.bundle import Bundle
from residual_guard.training.adaptation.rehearsal import built_in_rehearsal
from residual_guard.training.adaptation.report import ALL_ROWS, BUILT_IN, HELD_OUT, PLANTED, AdaptationReport, compare
from residual_guard.training.adaptation.rows import Scanned, Scanner, checked, held_out_groups
from residual_guard.training.adaptation.saving import check_output, save
from residual_guard.training.adaptation.selection import planted_checks
from residual_guard.training.adaptation.stages import Stages
from residual_guard.training.data.examples import Example

_log = logging.getLogger(__name__)


def adapt(parent: Bundle, examples: Sequence[Example], output: Path, threads: int = 1) -> AdaptationReport:
    """Writes a bundle to `output`, unless the report has regressions."""
    check_output(output)
    examples = checked(examples)
    if grandparent := parent.manifest.parent:
        _log.warning("This bundle may forget what it was taught. Better give every table to %r.", grandparent.name)
    with TemporaryDirectory() as scratch:
        adapted, report = _fit_and_compare(parent, examples, Path(scratch), threads)
    if not report.regressions:
        save(parent, adapted.tensors, examples, output)
    return report


def _fit_and_compare(
    parent: Bundle, examples: Sequence[Example], scratch: Path, threads: int
) -> tuple[Bundle, AdaptationReport]:
    scanner = Scanner(parent, scratch, threads)
    rows, stages, built_in, planted = scanner.scan(parent, examples), [], [], []
    located = _located(rows, parent, scanner)
    for role in sorted({example.role for example in examples}):
        rehearsal, own = built_in_rehearsal(role), [row for row in located if row.example.role == role]
        stages.append(Stages(parent, role, own, rehearsal, scanner, scratch))
        built_in += (checks := scanner.scan(parent, rehearsal.checked))
        planted += scanner.scan(parent, planted_checks(own, checks))

    def fit(held_out: set[str]) -> Bundle:
        changed = {name: tensor for own in stages for name, tensor in own.fit(held_out).items()}
        return replace(parent, tensors=parent.tensors | changed)

    def rescan(bundle: Bundle, before: Sequence[Scanned]) -> list[Scanned]:
        return scanner.scan(bundle, [row.example for row in before])

    # A trial without some groups shows how well the rows generalise. The bundle itself then learns from them all.
    groups = held_out_groups(examples)
    held = [row for row in rows if row.example.group in groups]
    trial = rescan(fit(groups), held) if held else []
    after = rescan(adapted := fit(set()), rows)
    comparisons = [
        *compare(HELD_OUT, held, trial),
        *compare(ALL_ROWS, rows, after),
        *compare(BUILT_IN, built_in, rescan(adapted, built_in)),
        *compare(PLANTED, planted, rescan(adapted, planted)),
    ]
    return adapted, AdaptationReport(comparisons, [row.example for row in after if row.is_wrong])


def _located(rows: Sequence[Scanned], parent: Bundle, scanner: Scanner) -> list[Scanned]:
    """A long attack without a span is read in full, since its highest window is the only clue to where it lies."""
    window = parent.manifest.framing.window
    vague = [row.example for row in rows if row.example.label and not row.example.span and len(row.margins) > window]
    if vague:
        _log.warning("%d long attacks have no span, so their most suspect passages are taught. Add spans.", len(vague))
    thorough = {row.example: row for row in scanner.scan(parent, vague, early_exit=False)}
    return [thorough.get(row.example, row) for row in rows]
