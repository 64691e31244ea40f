"""N-gram repetition and running totals for each step, which repetition penalties and n-gram bans depend on."""

import numpy as np

MAX_NGRAM = 3
_IDS = 2**20  # more than any vocabulary, and three of them fit in 63 bits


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
