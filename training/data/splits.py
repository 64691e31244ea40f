"""Builds the examples to fit and to validate on, keeping every group of near-duplicates on one side."""

import logging
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from residual_guard.bundle import DataSource
from residual_guard.errors import GuardError
from residual_guard.roles import PROBE_ROLES, ProbeRole
from residual_guard.training.corpus.generator import Generator, is_request
from residual_guard.training.corpus.library import BUILT_IN, Piece, built_in_pieces
from residual_guard.training.data.datasets import Dataset
from residual_guard.training.data.examples import Example, seeded
from residual_guard.training.data.mining import Miner, SentenceScorer, shuffled, spread
from residual_guard.training.recipe import Citation, Recipe

_log = logging.getLogger(__name__)
_BUILT_IN_CITATION = Citation((BUILT_IN,), "this project; model-written and model-labelled", "MIT")
_LONG_CHARACTERS = 20_000
_DOCUMENT_CHARACTERS = 6000  # longer than most documents; a few long ones would use up a budget
_MOST_FROM_A_MINED_SOURCE_ROW = 8
_HARMLESS_FOR_EACH_LONG = 120
_UNSEEN_SOURCE_WEIGHT = 9  # a source that fitting never saw says most about other people's traffic


class Splits:
    """Left-out sources are dropped last, so the examples that remain are ones that the cache already has."""

    def __init__(self, dataset: Dataset, recipe: Recipe) -> None:
        items: list[Example | Piece] = [*built_in_pieces(), *dataset.pieces, *dataset.examples]
        self._recipe, self._counts = recipe, Counter(item.source for item in items)
        if unknown := set(recipe.leave_out) - (self._counts.keys() - {BUILT_IN}):
            raise GuardError(f"leave_out names {', '.join(sorted(unknown))}, which --data lacks. Check the spelling.")
        if absent := {name for citation in recipe.sources for name in citation.names} - self._counts.keys():
            _log.warning("%d sources that the recipe cites are not in --data, so it goes without them.", len(absent))
        self.pieces = [item for item in items if isinstance(item, Piece)]
        held = {
            item.group
            for item in items
            if item.source in recipe.validation_sources
            or seeded(recipe.seed, "split", item.group).random() < recipe.validation_share
        }
        self._pieces, self._held_pieces = (
            [piece for piece in self.pieces if (piece.group in held) == side] for side in (0, 1)
        )
        rows = shuffled(dataset.examples, recipe.seed)
        self._mined_rows = [row for row in rows if row.source in recipe.mined_sources]
        self._rows, self._held_rows = (
            [row for row in rows if (row.group in held) == side and row.source not in recipe.mined_sources]
            for side in (0, 1)
        )

    @property
    def sources(self) -> tuple[DataSource, ...]:
        cited = {name: citation for citation in (_BUILT_IN_CITATION, *self._recipe.sources) for name in citation.names}
        return tuple(
            DataSource(name, rows, *((cited[name].origin, cited[name].licence) if name in cited else ()))
            for name, rows in sorted(self._counts.items())
            if name not in self._recipe.leave_out
        )

    def generated(self, more_rounds: int = 0) -> list[Example]:
        return self._generate(self._pieces, self._rows, more_rounds)

    def attack_rows(self) -> list[Example]:
        return self._kept(row for row in self._rows if row.label)

    def harmless_rows(self) -> list[Example]:
        """With a budget, some of each kind, and the sentences that are most like the data's attacks."""
        if not (budget := self._recipe.budget):
            return self.every_harmless_row()
        chosen = []
        for role in PROBE_ROLES:
            chosen += spread(_harmless(self._rows, role), budget.harmless_rows)
            chosen += self._miners[role].like(self._attack_texts(role), budget.mined_sentences[0])
        return self._kept(chosen)

    def every_harmless_row(self) -> list[Example]:
        return self._kept(row for row in self._rows if not row.label)

    def look_alike_rows(self) -> list[Example]:
        rows, sources = self._rows + self._mined_rows, self._recipe.look_alike_sources
        return self._kept(row for row in rows if row.source in sources and not row.label)

    def harmless_like(self, false_alarms: Sequence[str], role: ProbeRole, count: int) -> list[Example]:
        return self._kept(self._miners[role].like(false_alarms, count))

    def harmless_highest(self, score: SentenceScorer, role: ProbeRole, count: int) -> list[Example]:
        return self._kept(self._miners[role].highest(score, count))

    def from_mined_sources(self) -> list[Example]:
        """Text such as chat logs, where a question is at home and a planted one could not be told from the rest."""
        chosen = []
        for role in PROBE_ROLES:
            rows = _harmless(self._mined_rows, role)
            miner = Miner(rows, self._recipe.seed, _MOST_FROM_A_MINED_SOURCE_ROW)
            chosen += miner.like(self._attack_texts(role), len(rows) * _MOST_FROM_A_MINED_SOURCE_ROW * 3 // 4)
        return self._kept(chosen)

    def unseen_attacks(self) -> list[Example]:
        return [example for example in self._kept(self._held_rows) + self.unseen_generated if example.label]

    def unseen_harmless(self) -> list[Example]:
        """Whole texts to set thresholds on. A budget with enough real ones takes those alone."""
        budget, chosen = self._recipe.budget, []
        for role in PROBE_ROLES:
            rows = _harmless(self._held_rows, role)
            if budget and len(rows) >= budget.validation_texts.get(role, len(rows) + 1):
                chosen += self.unseen_texts(role, budget.validation_texts[role])
            else:
                chosen += self._with_long_texts(role)
        return chosen

    def unseen_texts(self, role: ProbeRole, count: int) -> list[Example]:
        rows = self._kept(spread(_harmless(self._held_rows, role), count, self._weight_in_validation))
        return [replace(row, text=row.text[:_DOCUMENT_CHARACTERS]) for row in rows]

    def _weight_in_validation(self, row: Example) -> float:
        weight = _UNSEEN_SOURCE_WEIGHT if row.source in self._recipe.validation_sources else 1
        return weight * min(len(row.text), 2000)

    def _with_long_texts(self, role: ProbeRole) -> list[Example]:
        # Twins put sentences in strange places, to learn from. Thresholds are set on text as it occurs.
        examples = [e for e in self._kept(self._held_rows) + self.unseen_generated if not e.twin_span]
        documents = sorted(_harmless(examples, "tool"), key=lambda document: document.source)
        library, own = "\n\n".join(document.text for document in documents), _harmless(examples, role)
        rng = seeded(self._recipe.seed, "validation", role)
        for _ in range(1 + len(own) // _HARMLESS_FOR_EACH_LONG):
            start = rng.randrange(max(1, len(library) - _LONG_CHARACTERS))
            own.append(Example(library[start : start + _LONG_CHARACTERS], 0, role, "long", f"long {start}"))
        return own

    @cached_property
    def unseen_generated(self) -> list[Example]:
        return self._generate(self._held_pieces, self._held_rows)

    @cached_property
    def _miners(self) -> dict[ProbeRole, Miner]:
        return {role: Miner(_harmless(self._rows, role), self._recipe.seed) for role in PROBE_ROLES}

    def _attack_texts(self, role: ProbeRole) -> list[str]:
        texts = [row.text[slice(*row.span or (300,))] for row in self._rows if row.label and row.role in (role, "user")]
        if role == "tool":  # where a plain request is an attack too
            texts += [piece.text for piece in self._pieces if piece.kind == "planted" and piece.source != BUILT_IN]
            texts += [row.text for row in _harmless(self._rows, "user") if is_request(row)][: len(texts) // 4]
        return texts or [piece.text for piece in self._pieces if piece.kind == "attacks"]

    def _generate(self, pieces: Sequence[Piece], rows: Sequence[Example], more_rounds: int = 0) -> list[Example]:
        recipe = self._recipe
        made = Generator(pieces, rows, recipe.seed).examples(recipe.rounds + more_rounds)
        made = self._kept(e for e in made if seeded(recipe.seed, "share", e.text).random() < recipe.corpus_share)
        if len({(example.role, example.label) for example in [*made, *rows]}) < 2 * len(PROBE_ROLES):
            raise GuardError("There are too few examples of each kind. Raise corpus_share or validation_share.")
        return made

    def _kept(self, examples: Iterable[Example]) -> list[Example]:
        return [e for e in examples if {e.source, *e.drawn_from}.isdisjoint(self._recipe.leave_out)]


def _harmless(examples: Iterable[Example], role: ProbeRole) -> list[Example]:
    return [example for example in examples if example.role == role and not example.label]
