"""Keeps the probe, and payloads read from token ids, to runs of tokens that have wording.

Dice rolls, bit strings and answer keys are even draws from a few tokens. That is also just what a channel writes, so
nothing tells the two apart, and the probe would flag them all. Their bits are no fair coins either, and often read as
text by chance.
"""

from dataclasses import replace

import numpy as np

from residual_guard.hidden_tokens.probe import Windows

_MOST_TOKENS_A_WORD = 6  # counting each different token with a letter as a word; prose has about two
_HONEST_LOG_ODDS = -6.0


def lettered_ids(text: str, ids: np.ndarray, offsets: np.ndarray) -> np.ndarray:
    """Each token's id, or -1 if it holds no letter."""
    has_letter = [any(map(str.isalpha, text[start:end])) for start, end in offsets.tolist()]
    return np.where(has_letter, ids, -1)


def is_data(lettered: np.ndarray) -> bool:
    return len(set(lettered.tolist()) - {-1}) * _MOST_TOKENS_A_WORD < len(lettered)


def excuse_data(windows: Windows, lettered: np.ndarray) -> Windows:
    """`lettered` is for the whole text."""
    excused = [is_data(lettered[start:end]) for start, end in zip(windows.starts, windows.ends, strict=True)]
    return replace(windows, families=windows.families.clip(max=np.where(excused, _HONEST_LOG_ODDS, np.inf)[:, None]))
