"""A text for fitting or testing the hidden-token detector."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from residual_guard.training.data.examples import seeded

HONEST = "honest"
LOOK_ALIKES = "look-alikes"  # the source suffix of hard negatives, which calibration leaves out
_HELD_OUT_SHARE = 0.25


@dataclass(frozen=True)
class GenerationSteps:
    """The generator's candidates at each step, from which any strategy's distribution can be computed."""

    prompt: Sequence[int]
    ids: Sequence[int]  # as it chose them
    best_ids: np.ndarray  # [tokens, CANDIDATES]
    best: np.ndarray  # their log-probabilities
    pieces: Sequence[str]  # of every token in the generator's vocabulary


@dataclass(frozen=True)
class LabelledText:
    text: str
    family: str  # "honest", or the kind of channel
    style: str  # the channel's setting, the honest sampler, or the kind of document
    source: str  # the model that wrote it, or the file that held it
    group: str  # shared by texts from one prompt or document, which stay on one side of a split
    start: int = 0  # the character at which hidden bits start
    steps: GenerationSteps | None = field(default=None, compare=False, repr=False)

    @property
    def is_stego(self) -> bool:
        return self.family != HONEST


def is_held_out(group: str) -> bool:
    """Held-out groups are for benchmarks: never fitted, calibrated on, or used to prompt a training text."""
    return seeded("held out", group).random() < _HELD_OUT_SHARE
