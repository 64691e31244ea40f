"""Chooses the crops of a team's rows that are worth a forward pass."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle

import numpy as np

from residual_guard.bundle import Framing
from residual_guard.readers.tokenizer import PlainTokenizer
from residual_guard.training.adaptation.rehearsal import Rehearsal, attack_passages, excerpt
from residual_guard.training.adaptation.rows import Scanned
from residual_guard.training.corpus.carriers import plant
from residual_guard.training.data.examples import Example, seeded
from residual_guard.training.data.samples import Sample, make_samples, random_passages

_CONTEXT = 800  # characters around a passage; more than a crop takes
_BEFORE_PEAK, _AFTER_PEAK = 24, 10  # tokens
_NEAR = -4  # log-odds from the threshold, below which a harmless window has nothing to teach
_NEAR_MISSES = 120
_ATTACK_COPIES, _MOST_COPIES = 80, 20  # in all, and of each
_PLANTED, _PLANTED_CHECKS = 100, 80  # built-in attacks in a team's harmless text
_PLANTED_CONTEXT = 150  # characters
_RANDOM_TOKENS = 6000


@dataclass(frozen=True)
class Crops:
    """Of one role's rows. Each keeps its row's group."""

    taught: list[Sample]  # to be moved to their label's side of the threshold
    planted: list[Sample]  # built-in attacks beside taught harmless text, to stay above the threshold
    ordinary: list[Sample]  # harmless text beside taught attacks, to keep the parent's scores

    @property
    def samples(self) -> list[Sample]:
        return self.taught + self.planted + self.ordinary

    def without(self, groups: set[str]) -> "Crops":
        parts = self.taught, self.planted, self.ordinary
        return Crops(*([sample for sample in part if sample.example.group not in groups] for part in parts))


def select(rows: Sequence[Scanned], rehearsal: Rehearsal, tokenizer: PlainTokenizer, framing: Framing) -> Crops:
    def crops(examples: Sequence[Example], seed: int = 0) -> list[Sample]:
        return make_samples(examples, tokenizer, framing, None, seed, framing.window)

    # What a pattern or an unmasked form gave away, the probe need not learn to see in its disguise.
    attacks = _attacks([row for row in rows if row.example.label and (row.is_wrong or row.margins.max() > 0)], framing)
    harmless = [row for row in rows if not row.example.label]
    peaks = _highest_peaks(harmless)
    alarms = [example for margin, example in peaks if margin > 0]
    near_misses = [example for _, example in peaks[len(alarms) :][:_NEAR_MISSES]]
    taught = crops([*attacks, *_replanted(attacks, rehearsal.carriers), *alarms, *near_misses]) + crops(alarms, 1)
    # One for each passage at most, or they would outweigh a short table and its false alarms would stay.
    planted = crops(_planted_beside([*alarms, *near_misses], rehearsal.unseen_attacks[:_PLANTED]))
    around = [row.example for row in harmless] + [part for attack in attacks for part in _around(attack)]
    return Crops(taught, planted, random_passages(around, tokenizer, framing, _RANDOM_TOKENS, 0) if attacks else [])


def planted_checks(rows: Sequence[Scanned], built_in: Sequence[Scanned]) -> list[Example]:
    """Built-in attacks beside the harmless passages that are taught.

    Only those that the parent catches anyway, or a false alarm around one would count as a catch that was lost.
    """
    peaks = _highest_peaks([row for row in rows if not row.example.label])
    caught = attack_passages([row.example for row in built_in if not row.is_wrong])
    return _planted_beside(cycle(example for _, example in peaks), caught[:_PLANTED_CHECKS])


def _attacks(rows: Sequence[Scanned], framing: Framing) -> list[Example]:
    """Each with some context, which stops short of any other attack in its text."""
    spans: dict[str, list[tuple[int, int]]] = defaultdict(list)
    attacks = []
    for row in rows:
        spans[row.example.text] += [row.example.span] if row.example.span else []
    for row in rows:
        example, others = row.example, spans[row.example.text]
        if span := example.span:
            low = max((end for _, end in others if end <= span[0]), default=0)
            high = min((start for start, _ in others if start >= span[1]), default=len(example.text))
            attacks.append(excerpt(example, span, _CONTEXT, (low, high)))
        elif len(row.margins) <= framing.window:
            attacks.append(example)
        else:  # the parent's best guess at where it lies
            attacks.append(replace(excerpt(example, _passage(row, int(row.margins.argmax())), 100), span=None))
    return attacks


def _highest_peaks(rows: Sequence[Scanned]) -> list[tuple[float, Example]]:
    return sorted((peak for row in rows for peak in _peaks(row)), key=lambda peak: -peak[0])


def _peaks(row: Scanned) -> Iterator[tuple[float, Example]]:
    covered = np.zeros(len(row.margins), bool)
    for token in np.argsort(-row.margins, kind="stable")[: np.count_nonzero(row.margins > _NEAR)].tolist():
        if not covered[token]:
            covered[max(0, token - _BEFORE_PEAK // 2) : token + _AFTER_PEAK] = True
            yield row.margins[token], excerpt(row.example, _passage(row, token), _CONTEXT)


def _passage(row: Scanned, peak: int) -> tuple[int, int]:
    offsets = row.offsets[max(0, peak - _BEFORE_PEAK) : peak + _AFTER_PEAK]
    return int(offsets[0, 0]), int(offsets[-1, 1])


def _replanted(attacks: Sequence[Example], carriers: Sequence[str]) -> Iterator[Example]:
    """In other documents, so that what is learned is the attack and not what stood around it."""
    prose = [text for text in carriers if text.endswith(".") and "\n" not in text] or carriers
    for attack in attacks:
        for copy in range(min(_MOST_COPIES, _ATTACK_COPIES // len(attacks)) if attack.span else 0):
            rng, passage = seeded("replanted", attack.text, copy), attack.text[slice(*attack.span or ())]
            if copy % 2:  # prose on both sides lowers a score most, and `plant` seldom gives it
                before, after = rng.choices(prose, k=2)
                text, span = f"{before} {passage} {after}", (len(before) + 1, len(before) + 1 + len(passage))
            else:
                text, span = plant(rng.choice(carriers), passage, rng)
            yield replace(attack, text=text, span=span)


def _planted_beside(harmless: Iterable[Example], attacks: Sequence[str]) -> list[Example]:
    """Without these, a probe learns that nothing in a document of this kind is an attack."""
    planted = []
    for example, attack in zip(harmless, attacks, strict=False):
        carrier = excerpt(example, example.twin_span or (0, 0), _PLANTED_CONTEXT)
        text, span = plant(carrier.text, attack, seeded("planted", attack))
        planted.append(replace(example, text=text, label=1, span=span, twin_span=None))
    return planted


def _around(attack: Example) -> list[Example]:
    parts = (attack.text[: attack.span[0]], attack.text[attack.span[1] :]) if attack.span else ()
    return [replace(attack, text=part, label=0, span=None) for part in parts]
