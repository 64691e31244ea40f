"""The residual stream as read through the unembedding: a few numbers on how each token was chosen.

A channel must carry a bit even where the model has no doubt, so its tell is a runner-up in such a place. The other
numbers let the probe excuse one: samplers pass over repeats and banned words, and people write surprises that are no
runner-up at all.
"""

from collections.abc import Iterator

import numpy as np

from residual_guard.hidden_tokens.channels import Partition, published_channels
from residual_guard.hidden_tokens.history import earlier_totals, repeats
from residual_guard.hidden_tokens.sequential import channel_chances
from residual_guard.reader.deep import DEPTH, Predictions

SIGNS = 83
_RANK_EDGES = (1, 2, 3, 4, 8, 16, DEPTH)
_PLACES = [0, 1, 2, 3, 7, 15, 31]
_RIVALS = 8  # the candidates whose history is looked up
_SHARPNESS = 2

Columns = Iterator[np.ndarray]


def read_signs(predictions: Predictions, size: int, special: tuple[int, ...]) -> np.ndarray:
    """[tokens, SIGNS], each of about unit size. A token's signs depend on no later token."""
    ids, best_ids = predictions.ids, predictions.best_ids
    best, chosen, rank = predictions.best.clip(-30, 0), predictions.chosen.clip(-30, 0), ranks(ids, best_ids)
    partitions = [channel for channel in published_channels(size, special) if isinstance(channel, Partition)]
    columns = [
        *_surprise(best, chosen, rank),
        *_rival_explanations(best, chosen, rank),
        *_repeats(ids, best_ids, np.exp(best), rank),
        *(np.subtract(*best_of_own_bin(channel, ids, best_ids)) for channel in partitions),
        *(_fit_to_key(channel, ids, best_ids, best, chosen) for channel in partitions),
        np.log1p([ids, best_ids[:, 0]]).T / 5,  # a tokenizer numbers its common tokens first
        np.isin(best_ids[:, 0], special),
        np.minimum(np.arange(len(ids)), 16) / 16,
        np.arange(len(ids)) == 0,
    ]
    return np.column_stack(columns).astype(np.float32)


def ranks(ids: np.ndarray, best_ids: np.ndarray) -> np.ndarray:
    """Each token's place among its step's candidates, from 0, or their number if it is none of them."""
    found = best_ids == ids[..., None]
    return np.where(found.any(-1), found.argmax(-1), best_ids.shape[-1])


def best_of_own_bin(channel: Partition, ids: np.ndarray, best_ids: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Whether no likelier token shares the chosen one's bin, and the chance of that under another key."""
    rank = ranks(ids, best_ids)
    is_best = ~(_shares_bin(channel, ids, best_ids) & (np.arange(best_ids.shape[1]) < rank[:, None])).any(1)
    return is_best, (1 - 2.0**-channel.width) ** rank


def _fit_to_key(
    channel: Partition, ids: np.ndarray, best_ids: np.ndarray, best: np.ndarray, chosen: np.ndarray
) -> np.ndarray:
    """How much likelier the token is to top its bin under this key than under another, if the reader is a bit off."""
    rivals = np.exp(_SHARPNESS * (best - chosen[:, None]).clip(max=4)) * (best_ids != ids[:, None])
    own_bin = (rivals * _shares_bin(channel, ids, best_ids)).sum(1)
    return _bounded(np.log1p(rivals.sum(1) / 2**channel.width) - np.log1p(own_bin))


def _shares_bin(channel: Partition, ids: np.ndarray, best_ids: np.ndarray) -> np.ndarray:
    return channel.symbols.take(best_ids, mode="clip") == channel.symbols.take(ids, mode="clip")[:, None]


def _surprise(best: np.ndarray, chosen: np.ndarray, rank: np.ndarray) -> Columns:
    """How sure the model was, and how far down its list the token stood."""
    chances, gap = np.exp(best), (best[:, 0] - chosen).clip(min=0)
    doubt = np.log((1 - chances[:, 0]).clip(min=1e-4))
    yield from (chosen / 5, np.exp(chosen), np.log1p(gap), gap / 5, np.log1p(rank) / 2)
    yield np.eye(len(_RANK_EDGES) + 1)[np.searchsorted(_RANK_EDGES, rank, "right")]
    yield from (best[:, _PLACES] / 5, chances[:, :3], (chances * best).sum(1) / 2, 1 - chances.sum(1), doubt / 3)
    yield from (doubt / 2 * (rank > 0), (doubt - chosen).clip(0, 10) / 4 * (rank > 0))
    yield (chances * (np.arange(DEPTH) < rank[:, None])).sum(1)


def _rival_explanations(best: np.ndarray, chosen: np.ndarray, rank: np.ndarray) -> Columns:
    """How much likelier the token is under each channel, and at other temperatures, than by plain sampling."""
    by_channel = channel_chances(best.astype(np.float64), np.where(rank < DEPTH, rank, 50))
    yield _bounded(np.log(0.97 * by_channel / np.exp(chosen)[:, None] + 0.03))
    for temperature in (0.7, 1.3):
        yield _bounded(chosen / temperature - np.log(np.exp(best / temperature).sum(1)) - chosen)


def _repeats(ids: np.ndarray, best_ids: np.ndarray, chances: np.ndarray, rank: np.ndarray) -> Columns:
    """Whether what was passed over would have been a repeat, or is a word that this text always avoids."""
    passed, is_runner_up = np.arange(DEPTH) < rank[:, None], rank > 0
    of_token, *of_runs = repeats(ids, np.column_stack([ids, best_ids]))
    is_repeat, seen = np.hsplit(of_token, [1])
    seen_share, new_rank = (chances * seen).sum(1, keepdims=True).clip(max=1 - 1e-5), (passed & ~seen).sum(1)
    yield from (is_repeat, seen[:, 0], seen[:, 0] & is_runner_up, seen_share, np.log1p(new_rank) / 2, new_rank == 0)
    yield _bounded(np.where(is_repeat, -6, -np.log1p(-seen_share)))  # if repeats are banned
    yield _bounded(-3 * is_repeat - np.log1p(-0.95 * seen_share))  # if they are only penalised
    lost = (chances * passed)[:, :_RIVALS]
    for again in of_runs:
        yield from (again[:, :2], again[:, 1] & is_runner_up, (lost * ~again[:, 1 : 1 + _RIVALS]).sum(1))
    is_new = ~seen[:, :_RIVALS]
    overdue = earlier_totals(best_ids[:, :_RIVALS], -np.log1p(-chances[:, :_RIVALS].clip(max=0.9))) * is_new
    unexcused = (lost * is_new * np.exp(-overdue)).sum(1)
    yield from (np.log1p(overdue[:, 0]), np.log1p(overdue[:, 0]) * is_runner_up, (lost * is_new).sum(1))
    yield from (np.log1p((overdue * (np.arange(_RIVALS) == rank[:, None])).sum(1)), np.log(1.001 - unexcused) / 3)


def _bounded(log_ratios: np.ndarray) -> np.ndarray:
    return log_ratios.clip(-6, 6) / 3
