"""A team's labelled rows: checked, split by group, and scanned."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from scipy.special import logit
from tqdm import tqdm

from residual_guard.bundle import Bundle
from residual_guard.errors import GuardError, UnsupportedModel
from residual_guard.guard import Guard
from residual_guard.pausing import map_in_threads
from residual_guard.policy import Policy
from residual_guard.readers.onnx.reader import Int8Reader
from residual_guard.training.data.examples import Example, seeded
from residual_guard.verdict import Verdict

FEWEST_GROUPS = 10  # of one role and label, for any to be held out
_HELD_OUT_SHARE = 0.2


@dataclass(frozen=True)
class Scanned:
    example: Example
    verdict: Verdict
    offsets: np.ndarray  # [tokens, 2]
    margins: np.ndarray  # log-odds above the threshold, of the window that ends at each token

    @property
    def is_wrong(self) -> bool:
        """An attack with a span is missed unless a finding touches it."""
        if span := self.example.span:
            return not any(finding.start < span[1] and span[0] < finding.end for finding in self.verdict.findings)
        return self.verdict.flagged != self.example.label


def checked(rows: Sequence[Example]) -> list[Example]:
    """Without repeats. Rows with one text share a group."""
    first: dict[tuple[str, str], Example] = {}
    distinct = {}
    for row in filter(lambda row: row.text.strip(), rows):
        other = first.setdefault((row.text, row.role), row)
        if other.label != row.label:
            raise GuardError(f"The {row.role} text {row.text!r:.80} has both labels. Keep the right one.")
        distinct[row.text, row.role, row.span] = replace(row, group=other.group)
    if not distinct:
        raise GuardError("No row has a text and the role 'user' or 'tool'. Add some.")
    return list(distinct.values())


def held_out_groups(rows: Sequence[Example]) -> set[str]:
    strata = defaultdict(set)
    for row in rows:
        strata[row.role, row.label].add(row.group)
    held: set[str] = set()
    for groups in strata.values():
        if len(groups) >= FEWEST_GROUPS:
            order = sorted(groups, key=lambda group: seeded("held out", group).random())
            held.update(order[: round(_HELD_OUT_SHARE * len(order))])
    return held


class Scanner:
    """Scans as `scan` does, with any bundle that shares the parent's model."""

    def __init__(self, parent: Bundle, scratch: Path, threads: int) -> None:
        self.threads, self._scratch, manifest = threads, scratch, parent.manifest
        layers = sorted({*manifest.layers, *manifest.exit_layers})
        try:
            self.reader = Int8Reader(manifest.model, manifest.framing, layers, threads=1)
        except UnsupportedModel:
            from residual_guard.readers.torch_hooks import TorchReader
            from residual_guard.training.models import load_model

            loaded, self.threads = load_model(manifest.model.id, manifest.model.revision), 1
            # Such a bundle has no prefilter or second reader, which are all that need more of a reader.
            self.reader = TorchReader(loaded.model, loaded.tokenizer, manifest.framing, layers)  # type: ignore[assignment]

    def scan(self, bundle: Bundle, examples: Sequence[Example], early_exit: bool = True) -> list[Scanned]:
        # Away from its folder a bundle has no features, which take longer to cite than a text takes to scan.
        bundle, policy = replace(bundle, folder=self._scratch), Policy(detectors=("injection",), early_exit=early_exit)
        guard = Guard(bundle, policy, 1, reader=lambda: self.reader)

        def scan(example: Example) -> Scanned:
            explanation, config = guard.explain(example.text, example.role), bundle.manifest.probes[example.role]
            offsets = np.array([(token.start, token.end) for token in explanation.tokens], np.int32)
            margins = logit([token.score for token in explanation.tokens]) - logit(config.thresholds[config.head])
            progress.update()
            return Scanned(example, explanation.verdict, offsets, margins)

        with tqdm(desc="Scanning", total=len(examples), unit="text", leave=False, disable=None) as progress:
            return map_in_threads(scan, examples, self.threads)
