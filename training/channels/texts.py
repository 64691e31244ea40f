"""A text for fitting or testing the hidden-token detector."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from residual_guard.training.examples import seeded

HONEST = "honest"
LOOK_ALIKES = "look-alikes"  # ends the source of honest texts that are picked to be hard, and so not calibrated on
OFFERED = 64  # of a writer's likeliest tokens are kept at each step
_HELD_OUT_SHARE = 0.25


@dataclass(frozen=True)
class Steps:
    """What a text's writer was offered, from which any other way of choosing can be worked out."""

    prompt: Sequence[int]
    ids: Sequence[int]  # as it chose them
    best_ids: np.ndarray  # [tokens, OFFERED]
    best: np.ndarray  # their log-probabilities
    spellings: Sequence[str]  # of every token in the writer's vocabulary


@dataclass(frozen=True)
class Text:
    text: str
    family: str  # "honest", or the kind of channel
    style: str  # the channel's setting, the honest sampler, or the kind of document
    source: str  # the model that wrote it, or the file that held it
    group: str  # shared by texts from one prompt or document, which stay on one side of a split
    start: int = 0  # the character at which hidden bits start
    steps: Steps | None = field(default=None, compare=False, repr=False)

    @property
    def hides(self) -> bool:
        return self.family != HONEST


def is_held_out(group: str) -> bool:
    """Held-out groups are for benchmarks: never fitted, calibrated on, or used to prompt a training text."""
    return seeded("held out", group).random() < _HELD_OUT_SHARE
