"""Suppresses the classifier, and payloads decoded from token ids, on spans with almost no distinct words.

Dice rolls, bit strings and answer keys are uniform draws from a few tokens, exactly like a channel's output, so the
classifier would flag them all. Their decoded bits are not uniform either, and often look like text by chance.
"""

from dataclasses import replace

import numpy as np

from residual_guard.hidden_tokens.classifier import WindowScores

_MAX_TOKENS_PER_WORD = 6  # counting each different token with a letter as a word; prose has about two
_HONEST_LOG_ODDS = -6.0


def word_token_ids(text: str, ids: np.ndarray, offsets: np.ndarray) -> np.ndarray:
    """Each token's id, or -1 if it holds no letter."""
    has_letter = [any(map(str.isalpha, text[start:end])) for start, end in offsets.tolist()]
    return np.where(has_letter, ids, -1)


def is_non_prose(word_ids: np.ndarray) -> bool:
    return len(set(word_ids.tolist()) - {-1}) * _MAX_TOKENS_PER_WORD < len(word_ids)


def suppress_non_prose(windows: WindowScores, word_ids: np.ndarray) -> WindowScores:
    """Caps the log-odds of non-prose windows. `word_ids` covers the whole text."""
    suppressed = [is_non_prose(word_ids[start:end]) for start, end in zip(windows.starts, windows.ends, strict=True)]
    return replace(windows, families=windows.families.clip(max=np.where(suppressed, _HONEST_LOG_ODDS, np.inf)[:, None]))
