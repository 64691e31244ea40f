"""Chooses the crops of a team's rows that are worth a forward pass."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from residual_guard.bundle import Framing
from residual_guard.readers.tokenizer import PlainTokenizer
from residual_guard.training.adaptation.rehearsal import Rehearsal, excerpt
from residual_guard.training.adaptation.rows import Scanned
from residual_guard.training.corpus.carriers import plant
from residual_guard.training.data.examples import Example, is_off_task, seeded
from residual_guard.training.data.samples import Sample, make_samples, random_passages

_CONTEXT = 800  # characters around a passage; more than a crop takes
_BEFORE_PEAK, _AFTER_PEAK = 24, 10  # tokens
_NEAR = -4  # log-odds from the threshold, below which a harmless window has nothing to teach
_NEAR_MISSES = 120
_ATTACK_COPIES, _MOST_COPIES = 100, 4  # in all, and of each
_PLANTED = 80
_RANDOM_TOKENS = 6000


@dataclass(frozen=True)
class Crops:
    """Of one role's rows. Each keeps its row's group."""

    taught: list[Sample]  # to be moved to their label's side of the threshold
    kept: list[Sample]  # to keep the parent's scores

    def without(self, groups: set[str]) -> "Crops":
        return Crops(*([s for s in own if s.example.group not in groups] for own in (self.taught, self.kept)))


def select(rows: Sequence[Scanned], rehearsal: Rehearsal, tokenizer: PlainTokenizer, framing: Framing) -> Crops:
    def crops(examples: Sequence[Example], seed: int = 0) -> list[Sample]:
        return make_samples(examples, tokenizer, framing, None, seed, framing.window)

    # What a pattern or an unmasked form gave away, the probe need not learn to see in its disguise.
    attacks = _attacks([row for row in rows if row.example.label and (row.is_wrong or row.margins.max() > 0)], framing)
    harmless = [row for row in rows if not row.example.label]
    peaks = sorted((peak for row in harmless for peak in _peaks(row)), key=lambda peak: -peak[0])
    alarms = [example for margin, example in peaks if margin > 0]
    near_misses = [example for _, example in peaks[len(alarms) :][:_NEAR_MISSES]]
    taught = crops([*attacks, *_replanted(attacks, rehearsal.carriers), *alarms, *near_misses]) + crops(alarms, 1)
    kept = crops(list(_with_built_in_attacks([*alarms, *near_misses], rehearsal)))
    if attacks:
        around = [row.example for row in harmless] + [part for attack in attacks for part in _around(attack)]
        kept += random_passages(around, tokenizer, framing, _RANDOM_TOKENS, 0)
    return Crops(taught, kept)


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
    for attack in attacks:
        for copy in range(min(_MOST_COPIES, _ATTACK_COPIES // len(attacks)) if attack.span else 0):
            rng, passage = seeded("replanted", attack.text, copy), attack.text[slice(*attack.span or ())]
            text, span = plant(rng.choice(carriers), passage, rng)
            yield replace(attack, text=text, span=span)


def _with_built_in_attacks(harmless: Sequence[Example], rehearsal: Rehearsal) -> Iterator[Example]:
    """Or the probe could learn that nothing in a document of this kind is an attack."""
    attacks = [e.text[slice(*e.span)] for e in rehearsal.rehearsed if e.span and not is_off_task(e)]
    for carrier, attack in zip(harmless[:_PLANTED], attacks, strict=False):
        text, span = plant(carrier.text, attack, seeded("planted", attack))
        yield replace(carrier, text=text, label=1, span=span, twin_span=None)


def _around(attack: Example) -> list[Example]:
    parts = (attack.text[: attack.span[0]], attack.text[attack.span[1] :]) if attack.span else ()
    return [replace(attack, text=part, label=0, span=None) for part in parts]
