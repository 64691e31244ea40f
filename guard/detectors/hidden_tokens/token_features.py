"""The classifier's input features: statistics of each token against the reader's next-token distribution.

A channel must encode a bit even where the model is confident, so the main signal is a runner-up token in such a place.
The other features account for innocent causes: samplers skip repeats and banned words, and people write tokens that
are not among the candidates at all.
"""

from collections.abc import Iterator

import numpy as np

from residual_guard.detectors.hidden_tokens.channels import Partition, published_channels
from residual_guard.detectors.hidden_tokens.martingale import channel_probs
from residual_guard.readers.predictions import DEPTH, Predictions

TOKEN_FEATURES = 83
_RANK_EDGES = (1, 2, 3, 4, 8, 16, DEPTH)
_SAMPLED_RANKS = [0, 1, 2, 3, 7, 15, 31]
_TRACKED = 8  # the candidates whose history is looked up
_SHARPNESS = 2

Columns = Iterator[np.ndarray]

MAX_NGRAM = 3
_IDS = 2**20  # more than any vocabulary, and three of them fit in 63 bits


def token_features(
    predictions: Predictions, rank: np.ndarray, repeated: np.ndarray, size: int, special: tuple[int, ...]
) -> np.ndarray:
    """[tokens, TOKEN_FEATURES], each of about unit scale. A token's features depend on no later token."""
    ids, best_ids = predictions.ids, predictions.best_ids
    best, chosen = predictions.best.clip(-30, 0), predictions.chosen.clip(-30, 0)
    partitions = [channel for channel in published_channels(size, special) if isinstance(channel, Partition)]
    keys = [(same_bin(channel, ids, best_ids), channel.width) for channel in partitions]
    others = np.exp(_SHARPNESS * (best - chosen[:, None]).clip(max=4)) * (best_ids != ids[:, None])
    columns = [
        *_surprisal_features(best, chosen, rank),
        *_likelihood_ratios(best, chosen, rank),
        *_repetition_features(repeated, best_ids, np.exp(best), rank),
        *(np.subtract(*tops_its_bin(in_bin, rank, width)) for in_bin, width in keys),
        # A soft version of the above, which tolerates small errors in the reader's ranking.
        *(_bounded(np.log1p(others.sum(1) / 2**width) - np.log1p((others * in_bin).sum(1))) for in_bin, width in keys),
        np.log1p([ids, best_ids[:, 0]]).T / 5,  # a tokenizer numbers its common tokens first
        np.isin(best_ids[:, 0], special),
        np.minimum(np.arange(len(ids)), 16) / 16,
        np.arange(len(ids)) == 0,
    ]
    return np.column_stack(columns).astype(np.float32)


def ranks(ids: np.ndarray, best_ids: np.ndarray) -> np.ndarray:
    """Each token's rank among its step's candidates, from 0, or their count if it is not among them."""
    found = best_ids == ids[..., None]
    return np.where(found.any(-1), found.argmax(-1), best_ids.shape[-1])


def same_bin(channel: Partition, ids: np.ndarray, best_ids: np.ndarray) -> np.ndarray:
    """[tokens, candidates]: whether each candidate is in the actual token's bin."""
    return channel.symbols.take(best_ids, mode="clip") == channel.symbols.take(ids, mode="clip")[:, None]


def tops_its_bin(in_bin: np.ndarray, rank: np.ndarray, width: int) -> tuple[np.ndarray, np.ndarray]:
    """Whether each token is the most likely of its bin, and the probability of that under a random key."""
    return ~(in_bin & (np.arange(in_bin.shape[1]) < rank[:, None])).any(1), (1 - 2.0**-width) ** rank


def _surprisal_features(best: np.ndarray, chosen: np.ndarray, rank: np.ndarray) -> Columns:
    """The reader's confidence, and the token's surprisal and rank."""
    probs, gap = np.exp(best), (best[:, 0] - chosen).clip(min=0)
    uncertainty = np.log((1 - probs[:, 0]).clip(min=1e-4))
    yield from (chosen / 5, np.exp(chosen), np.log1p(gap), gap / 5, np.log1p(rank) / 2)
    yield np.eye(len(_RANK_EDGES) + 1)[np.searchsorted(_RANK_EDGES, rank, "right")]
    yield from (best[:, _SAMPLED_RANKS] / 5, probs[:, :3], (probs * best).sum(1) / 2, 1 - probs.sum(1), uncertainty / 3)
    yield from (uncertainty / 2 * (rank > 0), (uncertainty - chosen).clip(0, 10) / 4 * (rank > 0))
    yield (probs * (np.arange(DEPTH) < rank[:, None])).sum(1)


def _likelihood_ratios(best: np.ndarray, chosen: np.ndarray, rank: np.ndarray) -> Columns:
    """Log-likelihood ratios of each channel, and of other temperatures, against plain sampling."""
    by_channel = channel_probs(best.astype(np.float64), np.where(rank < DEPTH, rank, 50))
    yield _bounded(np.log(0.97 * by_channel / np.exp(chosen)[:, None] + 0.03))
    for temperature in (0.7, 1.3):
        yield _bounded(chosen / temperature - np.log(np.exp(best / temperature).sum(1)) - chosen)


def _repetition_features(repeated: np.ndarray, best_ids: np.ndarray, probs: np.ndarray, rank: np.ndarray) -> Columns:
    """Whether the skipped candidates would have been repeats, or are tokens that this text always avoids."""
    skipped, is_runner_up = np.arange(DEPTH) < rank[:, None], rank > 0
    unigrams, *ngrams = repeated
    is_repeat, seen = np.hsplit(unigrams, [1])
    seen_share, new_rank = (probs * seen).sum(1, keepdims=True).clip(max=1 - 1e-5), (skipped & ~seen).sum(1)
    yield from (is_repeat, seen[:, 0], seen[:, 0] & is_runner_up, seen_share, np.log1p(new_rank) / 2, new_rank == 0)
    yield _bounded(np.where(is_repeat, -6, -np.log1p(-seen_share)))  # if repeats are banned
    yield _bounded(-3 * is_repeat - np.log1p(-0.95 * seen_share))  # if they are only penalised
    skipped_probs = (probs * skipped)[:, :_TRACKED]
    for repeats_ngram in ngrams:
        yield from (repeats_ngram[:, :2], repeats_ngram[:, 1] & is_runner_up)
        yield (skipped_probs * ~repeats_ngram[:, 1 : 1 + _TRACKED]).sum(1)
    is_new = ~seen[:, :_TRACKED]
    expected_count = earlier_totals(best_ids[:, :_TRACKED], -np.log1p(-probs[:, :_TRACKED].clip(max=0.9))) * is_new
    unexplained = (skipped_probs * is_new * np.exp(-expected_count)).sum(1)
    top_avoided = np.log1p(expected_count[:, 0])
    yield from (top_avoided, top_avoided * is_runner_up, (skipped_probs * is_new).sum(1))
    yield np.log1p((expected_count * (np.arange(_TRACKED) == rank[:, None])).sum(1))
    yield np.log(1.001 - unexplained) / 3


def _bounded(log_ratios: np.ndarray) -> np.ndarray:
    return log_ratios.clip(-6, 6) / 3


def repeats(ids: np.ndarray, candidates: np.ndarray) -> np.ndarray:
    """[MAX_NGRAM, steps, candidates]: whether each candidate would repeat a 1-, 2- or 3-gram of `ids`."""
    leads = [np.zeros(len(ids), np.int64)]
    for back in range(1, MAX_NGRAM):
        leads.append((leads[-1] + np.concatenate([[_IDS - 1] * back, ids])[: len(ids)]) * _IDS)
    return np.array([_seen_before(lead + ids, lead[:, None] + candidates) for lead in leads])


def earlier_totals(keys: np.ndarray, amounts: np.ndarray) -> np.ndarray:
    """For each entry, the sum of the amounts that its key had at earlier steps."""
    order = keys.argsort(None, kind="stable")
    before = amounts.ravel()[order].cumsum(dtype=np.float64) - amounts.ravel()[order]
    starts_key = np.diff(keys.ravel()[order], prepend=-1) != 0
    totals = np.empty(keys.size)
    totals[order] = before - np.maximum.accumulate(before * starts_key)
    return totals.reshape(keys.shape)


def _seen_before(keys: np.ndarray, asked: np.ndarray) -> np.ndarray:
    """Whether each of a step's `asked` is the key of an earlier step."""
    distinct, first = np.unique(keys, return_index=True)
    at = np.searchsorted(distinct, asked).clip(max=len(distinct) - 1)
    return (distinct[at] == asked) & (first[at] < np.arange(len(keys))[:, None])
