"""Teaches each stage of one role's cascade."""

import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from residual_guard.arrays import log_odds
from residual_guard.bundle import Bundle, Tensors
from residual_guard.detectors.injection.cascade import SecondStage
from residual_guard.detectors.injection.probe import Probe
from residual_guard.detectors.injection.weights import load_cascade
from residual_guard.policy import Policy
from residual_guard.readers.sentences import sentences
from residual_guard.roles import ProbeRole
from residual_guard.training.adaptation.activations import CropActivations
from residual_guard.training.adaptation.rehearsal import Rehearsal
from residual_guard.training.adaptation.rows import Scanned, Scanner
from residual_guard.training.adaptation.selection import select
from residual_guard.training.adaptation.tuning import fine_tune
from residual_guard.training.data.samples import Sample, make_samples

_SECOND_STRIDE = 3  # the second reader is three times as slow, so it rehearses a third as much
_FEWEST_TAUGHT = 100  # in an epoch


class Stages:
    """Reads the crops of `rows` once, and can then be fitted without any of their groups."""

    def __init__(
        self,
        parent: Bundle,
        role: ProbeRole,
        rows: Sequence[Scanned],
        rehearsal: Rehearsal,
        scanner: Scanner,
        scratch: Path,
    ) -> None:
        manifest, reader, config = parent.manifest, scanner.reader, parent.manifest.probes[role]
        self._role, self._head, self._threshold = role, config.head, log_odds(config.thresholds[config.head])
        self._cascade = load_cascade(parent, role, Policy(), config.thresholds[config.head])
        self._crops = crops = select(rows, rehearsal, reader.tokenizer, manifest.framing)
        self._second_crops = replace(crops, ordinary=crops.ordinary[::_SECOND_STRIDE])
        self._rehearsed = make_samples(
            rehearsal.rehearsed if crops.taught else [], reader.tokenizer, manifest.framing, None, 0, 0
        )
        self._first = CropActivations(manifest.model, reader, scratch, scanner.threads)
        self._first.read(self._rehearsed, crops.samples, sorted({*config.layers, *config.exits}))
        if second := self._cascade.second:
            larger = reader.companion(second.reader)
            self._second = CropActivations(second.reader.model, larger, scratch, scanner.threads)
            self._second.read(self._rehearsed[::_SECOND_STRIDE], self._second_crops.samples, second.probe.layers)
        self._multilingual: CropActivations | None = None
        if stage := self._cascade.multilingual:
            encoder = reader.multilingual(stage.model, stage.probe.layers[0])
            if any(
                encoder.prefers(text) for s in crops.taught for text in sentences(reader.tokenizer.decode(s.ids)[0])
            ):
                self._multilingual = CropActivations(stage.model, encoder, scratch, scanner.threads)
                self._multilingual.read(self._rehearsed, crops.samples, stage.probe.layers)

    def fit(self, held_out: set[str]) -> Tensors:
        """The tensors that change. They bear the role's name, so they take the place of any that the roles share."""
        cascade, crops = self._cascade, self._crops.without(held_out)
        if not crops.taught:
            return {}
        taught, kept = _repeated(crops.taught) + crops.planted, self._rehearsed + crops.ordinary
        tuned = {str(self._head): fine_tune(cascade.probe, self._threshold, taught, kept, self._first)}
        # A cheap stage flags nothing, so all that it must learn is to pass the attacks on.
        if attacks := [sample for sample in crops.taught if sample.span]:
            for stage in filter(None, (cascade.prefilter, *cascade.exits)):
                name = f"exit{stage.layer}" if stage.layer else "prefilter"
                tuned[name] = fine_tune(stage.probe, stage.threshold, _repeated(attacks), kept, self._first)
        if cascade.multilingual and self._multilingual:
            probe = cascade.multilingual.probe
            tuned["multilingual"] = fine_tune(probe, self._threshold, taught, kept, self._multilingual)
        if second := cascade.second:
            kept = self._rehearsed[::_SECOND_STRIDE] + self._second_crops.without(held_out).ordinary
            threshold = _second_threshold(cascade.probe, second, self._threshold)
            tuned["second"] = fine_tune(second.probe, threshold, taught, kept, self._second)
        return {f"{self._role}.{name}.{key}": value for name, own in tuned.items() for key, value in own.items()}


def _repeated(samples: list[Sample]) -> list[Sample]:
    return samples * math.ceil(_FEWEST_TAUGHT / len(samples))


def _second_threshold(first: Probe, second: SecondStage, threshold: float) -> float:
    """The second probe's score at which their mix reaches `threshold`, if the first finds as much evidence."""
    evidence = (threshold - first.weights["offset"].item()) / sum(second.settings.weights)
    return evidence + second.probe.weights["offset"].item()
