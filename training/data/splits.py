"""Builds the examples to fit and to validate on, keeping every group of near-duplicates on one side."""

import logging
from collections import Counter
from dataclasses import dataclass

from residual_guard.bundle import Source
from residual_guard.errors import GuardError
from residual_guard.roles import PROBE_ROLES
from residual_guard.training.corpus.generator import Generator
from residual_guard.training.corpus.library import BUILT_IN, Piece, built_in_pieces
from residual_guard.training.data.datasets import Dataset
from residual_guard.training.data.examples import Example, seeded
from residual_guard.training.injection.validation import validation_examples
from residual_guard.training.recipe import Citation, Recipe

_log = logging.getLogger(__name__)
_BUILT_IN_CITATION = Citation((BUILT_IN,), "this project; model-written and model-labelled", "MIT")


@dataclass(frozen=True)
class Splits:
    fit: list[Example]
    validation: list[Example]
    unseen_attacks: list[Example]  # many more than `validation` has, from the same groups
    sources: tuple[Source, ...]


def make_splits(dataset: Dataset, recipe: Recipe) -> Splits:
    items: list[Example | Piece] = [*built_in_pieces(), *dataset.pieces, *dataset.examples]
    counts = Counter(item.source for item in items)
    if unknown := set(recipe.leave_out) - (counts.keys() - {BUILT_IN}):
        raise GuardError(f"leave_out names {', '.join(sorted(unknown))}, which --data lacks. Check the spelling.")
    if absent := {name for citation in recipe.sources for name in citation.names} - counts.keys():
        _log.warning("%d sources that the recipe cites are not in --data, so training goes without them.", len(absent))
    held = {item.group for item in items if seeded(recipe.seed, "split", item.group).random() < recipe.validation_share}

    def side(validation: bool, rounds: int) -> list[Example]:
        kept = [item for item in items if (item.group in held) == validation]
        pieces = [item for item in kept if isinstance(item, Piece)]
        rows = [item for item in kept if isinstance(item, Example)]
        made = Generator(pieces, rows, recipe.seed).examples(rounds)
        # Twins put sentences in strange places, to learn from. Thresholds are set on text as it occurs.
        made = [example for example in made if not (validation and example.twin_span)]
        examples = rows + [e for e in made if seeded(recipe.seed, "share", e.text).random() < recipe.corpus_share]
        # Left-out sources are dropped last, so the examples that remain are ones that the cache already has.
        examples = [e for e in examples if {e.source, *e.drawn_from}.isdisjoint(recipe.leave_out)]
        if len({(example.role, example.label) for example in examples}) < 2 * len(PROBE_ROLES):
            raise GuardError("There are too few examples of each kind. Raise corpus_share or validation_share.")
        return examples

    citations = {name: citation for citation in (_BUILT_IN_CITATION, *recipe.sources) for name in citation.names}
    sources = tuple(
        Source(name, rows, *((citations[name].origin, citations[name].licence) if name in citations else ()))
        for name, rows in sorted(counts.items())
        if name not in recipe.leave_out
    )
    attacks = [example for example in side(True, recipe.rounds) if example.label]
    return Splits(side(False, recipe.rounds), validation_examples(side(True, 1), recipe.seed), attacks, sources)
