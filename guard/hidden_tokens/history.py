"""What a text has already said by each step, which is what penalties and bans on repeats act on."""

import numpy as np

LONGEST_REPEAT = 3
_IDS = 2**20  # more than any vocabulary, and three of them fit in 63 bits


def repeats(ids: np.ndarray, offered: np.ndarray) -> np.ndarray:
    """[LONGEST_REPEAT, steps, offers]: whether each offer would repeat a token, a pair or a triple of `ids`."""
    leads = [np.zeros(len(ids), np.int64)]
    for back in range(1, LONGEST_REPEAT):
        leads.append((leads[-1] + np.concatenate([[_IDS - 1] * back, ids])[: len(ids)]) * _IDS)
    return np.array([_seen_before(lead + ids, lead[:, None] + offered) for lead in leads])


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
