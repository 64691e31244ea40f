"""What goes into and comes out of a reading of `assistant` text, through every block and the unembedding."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from residual_guard.bundle import Framing
from residual_guard.roles import PROBE_ROLES

DEPTH = 36  # likeliest tokens kept at each step: enough for five bits a token, and a few banned ones


@dataclass(frozen=True)
class Predictions:
    """What the model expected at each of a run of tokens, and its residual stream there."""

    ids: np.ndarray
    chosen: np.ndarray  # each token's log-probability
    best: np.ndarray  # [tokens, DEPTH]: the highest log-probabilities, in order
    best_ids: np.ndarray
    streams: dict[int, np.ndarray]  # normalised [1 + tokens, width], from the position before the first token


def reply_framing(prefix: Sequence[int]) -> Framing:
    """Each window of a reply is read after `prefix`."""
    return Framing(dict.fromkeys(PROBE_ROLES, tuple(prefix)), window=256, overlap=48)
