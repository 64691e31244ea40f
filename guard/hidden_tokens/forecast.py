"""Foretells what each habit of choosing would write next: 13 channels and 15 honest samplers.

The reader is not the writer and lacks its prompt, so its own chances are only a hint of what the writer was offered.
A small network has learnt how far to trust them, for which tokens and in which places.
"""

import operator
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from residual_guard.hidden_tokens.history import earlier_totals, repeats
from residual_guard.probe import Array, MatMul
from residual_guard.reader.deep import DEPTH, Predictions

HABITS = 28
# A step's outcomes are each of the reader's likeliest tokens, then three runs of ranks, then every other token.
NAMED = 12
_FIRST_RANKS = np.array([*range(NAMED), NAMED, 18, 26])
OUTCOMES = len(_FIRST_RANKS) + 1
OUTCOME_FACTS, STEP_FACTS = 16, 24

_SETTLED = 60  # tokens, after which the missing prompt matters no less
_MEMORIES = ([1], [0, 1], 0.3 * 0.8 ** np.arange(8), [0.1] * 24)  # weights on the latest tokens


@dataclass(frozen=True)
class Forecaster:
    weights: Mapping[str, Array]

    def logits(self, steps: Array, facts: Array, words: Array, matmul: MatMul = operator.matmul) -> Array:
        """[tokens, OUTCOMES, HABITS], for a softmax over the outcomes.

        `steps` holds each step's facts and then its stream. `words` are the outcomes' rows in the word table.
        """
        weights = self.weights

        def each(rows: Array, name: str) -> Array:
            return matmul(rows.reshape(-1, rows.shape[2]), weights[name]).reshape(len(rows), OUTCOMES, -1)

        context = (matmul(steps, weights["step"]) + weights["step_bias"]).clip(min=0)
        fit = 1 + matmul(steps, weights["word_gain"])[:, None]
        units = each(facts, "facts") + weights["words"][words] * fit + weights["rank"]
        units = (units + matmul(context, weights["context"])[:, None]).clip(min=0)
        shared = matmul(context, weights["later_context"]) + matmul(units[:, 0], weights["favourite"])
        shared = shared + matmul((units * facts[..., :1]).sum(1), weights["expected"]) + weights["later_bias"]
        units = (each(units, "later") + shared[:, None]).clip(min=0)
        return 2 * (each(units, "habits") + each(facts, "direct")) + weights["habit_bias"]


def outcomes(ranks: np.ndarray) -> np.ndarray:
    return np.searchsorted([*_FIRST_RANKS[1:], DEPTH], ranks, "right")


def by_outcome(chances: np.ndarray) -> np.ndarray:
    """From [steps, DEPTH, ...] to [steps, OUTCOMES, ...]. The last outcome is what they lack of 1."""
    runs = np.add.reduceat(chances, _FIRST_RANKS, 1)
    return np.concatenate([runs, (1 - runs.sum(1, keepdims=True)).clip(min=0)], 1)


def describe(read: Predictions) -> tuple[np.ndarray, np.ndarray]:
    """[steps, STEP_FACTS] and [steps, OUTCOMES, OUTCOME_FACTS]. Neither knows what its step or a later one chose."""
    by_rank = np.exp(read.best)
    chances = by_outcome(by_rank).clip(min=1e-6)
    is_offered = np.arange(OUTCOMES) < OUTCOMES - 1
    repeating = [by_outcome(by_rank * again) / chances * is_offered for again in repeats(read.ids, read.best_ids)]
    return _step_facts(read, chances, repeating), _outcome_facts(read, chances, repeating)


def _step_facts(read: Predictions, chances: np.ndarray, repeating: list[np.ndarray]) -> np.ndarray:
    """How sure the reader is, how far into the text, and how well it has foretold the text so far."""
    logs, places = np.log(chances), np.arange(len(chances))
    entropy = -(chances * logs).sum(1)
    excess = (-read.chosen.clip(-15, 0) - entropy) / 4
    columns = [
        *(logs[:, [0, 1, 2, 3, 7, 12, 14, 15]] / 5, chances[:, [0, 1, 2, 15]], entropy / 2),
        np.log(chances[:, 1:].sum(1)) / 3,
        *(np.log((1 - (chances * share).sum(1)).clip(min=1e-3)) / 3 for share in repeating),
        *(np.log1p(places.clip(max=_SETTLED)) / 2, places == 0, places.clip(max=16) / 16),
        *(np.convolve(excess, [0, *memory])[: len(places)] for memory in _MEMORIES),
    ]
    return np.column_stack(columns).astype(np.float32)


def _outcome_facts(read: Predictions, chances: np.ndarray, repeating: list[np.ndarray]) -> np.ndarray:
    """Its chance comes first. The rest place it among its rivals, and say how the text has treated it before."""
    logs, left, named = np.log(chances), chances[:, ::-1].cumsum(1)[:, ::-1], read.best_ids[:, :NAMED]
    history = (chances[:, :NAMED], (named == read.ids[:, None]).astype(np.float32))
    by_name = [np.log1p(named) / 5, *(np.log1p(earlier_totals(named, amounts)) for amounts in history)]
    facts = [
        *(chances, np.sqrt(chances), logs / 4, np.log(left) / 3, chances / left),
        *(np.log1p(abs(logs[:, :1] - logs)), np.diff(logs, axis=1, append=logs[:, -1:]) / 2),
        *np.pad(by_name, ((0, 0), (0, 0), (0, OUTCOMES - NAMED))),
        *repeating,
        *(np.log1p((1 - share).clip(min=0).cumsum(1)) / 2 for share in repeating),
    ]
    return np.stack(facts, 2, dtype=np.float32)
