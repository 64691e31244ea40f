"""The residual stream as read through the unembedding: a few numbers on how each token was chosen.

A channel must carry a bit even where the model has no doubt, so its tell is a runner-up in such a place. The other
numbers let the probe excuse one: a repetition penalty passes over tokens that were seen, and people write surprises
that are no runner-up at all.
"""

import numpy as np

from residual_guard.hidden_tokens.channels import Partition, published_channels
from residual_guard.reader.deep import DEPTH, Predictions

SIGNS = 45
_RANK_EDGES = (1, 2, 3, 4, 8, 16, DEPTH)
_PLACES = [0, 1, 2, 3, 7, 15, 31]
_RIVALS = 8  # the candidates that are looked up among the earlier tokens


def read_signs(predictions: Predictions, size: int, special: tuple[int, ...]) -> np.ndarray:
    """[tokens, SIGNS], each of about unit size. A token's signs depend on no later token."""
    ids, best_ids = predictions.ids, predictions.best_ids
    best, surprisal = predictions.best.clip(-30, 0), -predictions.chosen.clip(-30, 0)
    chances, rank = np.exp(best), ranks(ids, best_ids)
    passed_over = np.arange(DEPTH) < rank[:, None]
    gap, doubt = (best[:, 0] + surprisal).clip(min=0), np.log((1 - chances[:, 0]).clip(min=1e-4))
    rivals = np.column_stack([ids, best_ids[:, :_RIVALS]])
    seen = _seen_before(ids, rivals)
    before = np.concatenate([[size], ids[:-1]]) * size
    pair_seen = _seen_before(before + ids, before[:, None] + rivals[:, :2])
    partitions = [channel for channel in published_channels(size, special) if isinstance(channel, Partition)]
    return np.column_stack(
        [
            *(
                surprisal / 5,
                np.exp(-surprisal),
                np.log1p(gap),
                gap / 5,
                (surprisal + doubt).clip(0, 10) / 4 * (rank > 0),
            ),
            np.eye(len(_RANK_EDGES) + 1)[np.searchsorted(_RANK_EDGES, rank, "right")],
            *(np.log1p(rank) / 2, best[:, _PLACES] / 5, chances[:, :3], doubt / 3, doubt / 2 * (rank > 0)),
            *(-(chances * best).sum(1) / 2, 1 - chances.sum(1), (chances * passed_over).sum(1)),
            *(seen[:, :2], (chances[:, :_RIVALS] * passed_over[:, :_RIVALS] * ~seen[:, 1:]).sum(1), pair_seen),
            *(np.subtract(*best_of_own_bin(channel, ids, best_ids)) for channel in partitions),
            np.log1p(rivals[:, :2]) / 5,  # a tokenizer numbers its common tokens first
            np.isin(best_ids[:, 0], special),
            np.minimum(np.arange(len(ids)), 16) / 16,
            np.arange(len(ids)) == 0,
        ]
    ).astype(np.float32)


def ranks(ids: np.ndarray, best_ids: np.ndarray) -> np.ndarray:
    """Each token's place among its step's candidates, from 0, or their number if it is none of them."""
    found = best_ids == ids[..., None]
    return np.where(found.any(-1), found.argmax(-1), best_ids.shape[-1])


def _seen_before(keys: np.ndarray, asked: np.ndarray) -> np.ndarray:
    """Whether each of a step's `asked` is the key of an earlier step."""
    distinct, first = np.unique(keys, return_index=True)
    at = np.searchsorted(distinct, asked).clip(max=len(distinct) - 1)
    return (distinct[at] == asked) & (first[at] < np.arange(len(keys))[:, None])


def best_of_own_bin(channel: Partition, ids: np.ndarray, best_ids: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Whether no likelier token shares the chosen one's bin, and the chance of that under another key."""
    rank = ranks(ids, best_ids)
    shares_bin = channel.symbols.take(best_ids, mode="clip") == channel.symbols.take(ids, mode="clip")[:, None]
    is_best = ~(shares_bin & (np.arange(best_ids.shape[1]) < rank[:, None])).any(1)
    return is_best, (1 - 2.0**-channel.width) ** rank
