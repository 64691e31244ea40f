"""The strategy predictor's targets: the next-token distribution of every channel and sampler at each step.

One step thus gives soft labels for all strategies, whichever of them generated the text.
"""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy.special import softmax

from residual_guard.detectors.hidden_tokens import martingale, predictor, token_features
from residual_guard.detectors.output import CANDIDATES
from residual_guard.training.hidden_tokens.texts import GenerationSteps

_RANKS = np.arange(CANDIDATES)
_BAN, _NEARLY_GREEDY = 20, 0.1
_GREEN_SHARE, _GREEN_BIAS = 0.4, 2


def strategy_probs(steps: GenerationSteps) -> np.ndarray:
    """[tokens, CANDIDATES, STRATEGIES]. The remaining probability belongs to lower-ranked tokens."""
    best = steps.best.astype(np.float32)
    candidates = np.pad(steps.best_ids, ((len(steps.prompt), 0), (0, 0)))
    repeated = token_features.repeats(np.array([*steps.prompt, *steps.ids]), candidates)[:, len(steps.prompt) :]
    return np.stack(np.broadcast_arrays(*_channels(best), *_samplers(best, repeated)), 2, dtype=np.float32)


class VocabularyMap:
    """Maps a generator's probabilities onto the reader's candidates, whose vocabulary may differ."""

    def __init__(self, reader_pieces: Sequence[str]) -> None:
        self._reader_ids = {piece: token for token, piece in enumerate(reader_pieces)}
        # Keyed by id(), which is much faster than hashing a vocabulary. The stored reference keeps the id unique.
        self._tables: dict[int, tuple[Sequence[str], np.ndarray, np.ndarray]] = {}

    def targets(
        self, text: str, steps: GenerationSteps, ends: np.ndarray, best_ids: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """The reader's tokens that start where a generated token does, and their targets.

        The targets are [tokens, BUCKETS, STRATEGIES]. `ends` are the offsets of the reader's tokens in `text`, and
        `best_ids` its candidates.
        """
        _, first_tokens, lengths = self._table(steps.pieces)
        lengths = lengths[steps.ids]
        dropped_space = steps.pieces[steps.ids[0]].startswith(" ") and not text.startswith(" ")
        starts, read_starts = (lengths.cumsum() - lengths - dropped_space).clip(min=0), np.append(0, ends[:-1])
        # Part of a character has no length of its own, so offsets can't be trusted after one.
        whole = np.logical_and.accumulate([True, *(lengths[:-1] > 0)])
        _, written, read = np.intersect1d(starts[whole], read_starts, return_indices=True)
        same = best_ids[read, :, None] == first_tokens[steps.best_ids[written, None]]
        return read, predictor.bucket_probs(same.astype(np.float32) @ strategy_probs(steps)[written])

    def _table(self, pieces: Sequence[str]) -> tuple[Sequence[str], np.ndarray, np.ndarray]:
        if id(pieces) not in self._tables:
            lengths = [0 if "\N{REPLACEMENT CHARACTER}" in piece else len(piece) for piece in pieces]
            self._tables[id(pieces)] = (pieces, np.array([*map(self._first_token, pieces)]), np.array(lengths))
        return self._tables[id(pieces)]

    def _first_token(self, piece: str) -> int:
        openings = (piece[:end] for end in range(len(piece), 0, -1))
        return next((self._reader_ids[opening] for opening in openings if opening in self._reader_ids), -1)


def _channels(best: np.ndarray) -> Iterator[np.ndarray]:
    yield from martingale.BIN_AND_RANK_PROBS[:CANDIDATES, :9].T  # bins-1 to 5 and rank-1 to 4
    yield from (_huffman_probs(np.exp(best[:, : 2**width], dtype=np.float64)) for width in range(2, 6))


def _huffman_probs(weights: np.ndarray) -> np.ndarray:
    """2 ** -length for each of `huffman_codes`, vectorised over the steps."""
    steps, leaves = np.arange(len(weights)), weights.shape[1]
    nodes, probs = np.tile(np.arange(leaves), (len(weights), 1)), np.ones_like(weights)
    for _ in range(leaves - 1):
        light = weights.argmin(1)
        moved, weights[steps, light] = weights[steps, light], np.inf
        heavy = weights.argmin(1)
        weights[steps, heavy] += moved
        merged = (nodes == light[:, None]) | (nodes == heavy[:, None])
        nodes, probs = np.where(merged, heavy[:, None], nodes), probs / (1 + merged)
    return np.pad(probs, ((0, 0), (0, CANDIDATES - leaves)))


def _samplers(best: np.ndarray, repeated: np.ndarray) -> Iterator[np.ndarray]:
    def sampled(temperature: float, top_k: int = CANDIDATES, penalty: np.ndarray | float = 0) -> np.ndarray:
        return softmax((best - penalty) / temperature - 1e4 * (top_k <= _RANKS), 1)

    plain = np.exp(best)
    nucleus = plain * (plain.cumsum(1) - plain < 0.9)
    yield from (plain, nucleus / nucleus.sum(1, keepdims=True).clip(min=0.9))
    yield from (sampled(0.7), sampled(1, 50), sampled(1, 10), sampled(1.25, 50), sampled(_NEARLY_GREEDY))
    # Greedy decoding under a watermark takes the first green token that the bias can lift to the top.
    green = _GREEN_SHARE * (1 - _GREEN_SHARE) ** _RANKS * (best > best[:, :1] - _GREEN_BIAS)
    yield green + (_RANKS == 0) * (1 - green.sum(1, keepdims=True))
    yield from (sampled(0.9, penalty=_BAN * repeated[0]), sampled(0.9, 50, 3 * repeated[0]))
    yield sampled(_NEARLY_GREEDY, penalty=5 * repeated[0])
    for run in repeated[1:]:
        yield from (sampled(0.9, 50, _BAN * run), sampled(_NEARLY_GREEDY, penalty=_BAN * run))
