"""Suppresses the classifier, and payloads decoded from token ids, on spans with almost no distinct words.

Dice rolls, bit strings and answer keys are uniform draws from a few tokens, exactly like a channel's output, so the
classifier would flag them all. Their decoded bits are not uniform either, and often look like text by chance.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from residual_guard.detectors.hidden_tokens.classifier import MAX_WINDOW, WindowScores, chunks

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


def prose_chunks(word_ids: np.ndarray) -> Iterator[slice]:
    """`chunks`, without the middle of each long run that has no letter. Every window there would be suppressed."""
    letters = np.concatenate([[-1], np.flatnonzero(word_ids >= 0), [len(word_ids)]])
    gaps = np.flatnonzero(np.diff(letters) > 4 * MAX_WINDOW)
    starts = [0, *(letters[gaps + 1] - MAX_WINDOW).tolist()]
    ends = [*(letters[gaps] + 1 + MAX_WINDOW).tolist(), len(word_ids)]
    for start, end in zip(starts, ends, strict=True):
        yield from (slice(start + part.start, start + part.stop) for part in chunks(end - start))
