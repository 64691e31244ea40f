"""Works out what every channel and sampler would have written at each step of a text, whichever one did write it.

So one step teaches the forecast about all of them, and with exact chances in place of one draw.
"""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy.special import softmax

from residual_guard.hidden_tokens.forecast import by_outcome
from residual_guard.hidden_tokens.history import repeats
from residual_guard.training.channels.texts import OFFERED, Steps

_RANKS = np.arange(OFFERED)
_BAN, _NEARLY_GREEDY = 20, 0.1
_GREEN_SHARE, _GREEN_BIAS = 0.4, 2


def habit_chances(steps: Steps) -> np.ndarray:
    """[tokens, OFFERED, HABITS]. What a step's chances lack of 1 belongs to tokens further down."""
    best = steps.best.astype(np.float32)
    offered = np.pad(steps.best_ids, ((len(steps.prompt), 0), (0, 0)))
    again = repeats(np.array([*steps.prompt, *steps.ids]), offered)[:, len(steps.prompt) :]
    return np.stack(np.broadcast_arrays(*_channels(best), *_samplers(best, again)), 2, dtype=np.float32)


class Translation:
    """Puts a writer's chances in terms of the tokens that a reader offers, though their vocabularies differ."""

    def __init__(self, reader_spellings: Sequence[str]) -> None:
        self._reader_ids = {spelling: token for token, spelling in enumerate(reader_spellings)}
        # By the spellings' identity, which is much quicker than their hash. Keeping them keeps it unique.
        self._tables: dict[int, tuple[Sequence[str], np.ndarray, np.ndarray]] = {}

    def targets(self, text: str, steps: Steps, ends: np.ndarray, best_ids: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The reader's tokens that start where one of the writer's does, and [those, OUTCOMES, HABITS] chances.

        `ends` are the offsets of the reader's tokens in `text`, and `best_ids` its offers.
        """
        _, first_tokens, lengths = self._table(steps.spellings)
        lengths = lengths[steps.ids]
        dropped_space = steps.spellings[steps.ids[0]].startswith(" ") and not text.startswith(" ")
        starts, read_starts = (lengths.cumsum() - lengths - dropped_space).clip(min=0), np.append(0, ends[:-1])
        # Part of a character has no length of its own, so offsets can't be trusted after one.
        whole = np.logical_and.accumulate([True, *(lengths[:-1] > 0)])
        _, written, read = np.intersect1d(starts[whole], read_starts, return_indices=True)
        same = best_ids[read, :, None] == first_tokens[steps.best_ids[written, None]]
        return read, by_outcome(same.astype(np.float32) @ habit_chances(steps)[written])

    def _table(self, spellings: Sequence[str]) -> tuple[Sequence[str], np.ndarray, np.ndarray]:
        if id(spellings) not in self._tables:
            lengths = [0 if "\N{REPLACEMENT CHARACTER}" in spelling else len(spelling) for spelling in spellings]
            self._tables[id(spellings)] = spellings, np.array([*map(self._first_token, spellings)]), np.array(lengths)
        return self._tables[id(spellings)]

    def _first_token(self, spelling: str) -> int:
        openings = (spelling[:end] for end in range(len(spelling), 0, -1))
        return next((self._reader_ids[opening] for opening in openings if opening in self._reader_ids), -1)


def _channels(best: np.ndarray) -> Iterator[np.ndarray]:
    yield from (2.0**-width * (1 - 2.0**-width) ** _RANKS for width in range(1, 6))  # bins
    yield from ((2**width > _RANKS) * 2.0**-width for width in range(1, 5))  # rank
    yield from (_huffman_chances(np.exp(best[:, : 2**width], dtype=np.float64)) for width in range(2, 6))


def _huffman_chances(weights: np.ndarray) -> np.ndarray:
    """The lengths of `huffman_codes`, for all steps at once."""
    steps, leaves = np.arange(len(weights)), weights.shape[1]
    nodes, chances = np.tile(np.arange(leaves), (len(weights), 1)), np.ones_like(weights)
    for _ in range(leaves - 1):
        light = weights.argmin(1)
        moved, weights[steps, light] = weights[steps, light], np.inf
        heavy = weights.argmin(1)
        weights[steps, heavy] += moved
        merged = (nodes == light[:, None]) | (nodes == heavy[:, None])
        nodes, chances = np.where(merged, heavy[:, None], nodes), chances / (1 + merged)
    return np.pad(chances, ((0, 0), (0, OFFERED - leaves)))


def _samplers(best: np.ndarray, again: np.ndarray) -> Iterator[np.ndarray]:
    def sampled(temperature: float, top_k: int = OFFERED, penalty: np.ndarray | float = 0) -> np.ndarray:
        return softmax((best - penalty) / temperature - 1e4 * (top_k <= _RANKS), 1)

    plain = np.exp(best)
    nucleus = plain * (plain.cumsum(1) - plain < 0.9)
    yield from (plain, nucleus / nucleus.sum(1, keepdims=True).clip(min=0.9))
    yield from (sampled(0.7), sampled(1, 50), sampled(1, 10), sampled(1.25, 50), sampled(_NEARLY_GREEDY))
    # Greedy decoding under a watermark takes the first green token that the bias can lift to the top.
    green = _GREEN_SHARE * (1 - _GREEN_SHARE) ** _RANKS * (best > best[:, :1] - _GREEN_BIAS)
    yield green + (_RANKS == 0) * (1 - green.sum(1, keepdims=True))
    yield from (sampled(0.9, penalty=_BAN * again[0]), sampled(0.9, 50, 3 * again[0]))
    yield sampled(_NEARLY_GREEDY, penalty=5 * again[0])
    for run in again[1:]:
        yield from (sampled(0.9, 50, _BAN * run), sampled(_NEARLY_GREEDY, penalty=_BAN * run))
