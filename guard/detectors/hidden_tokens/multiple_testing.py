"""Multiple-testing correction: splits one false-positive budget over all possible start positions."""

import numpy as np


def start_penalty(position: np.ndarray | int) -> np.ndarray:
    """The penalty, in bits, for a match that starts at `position`: 1 at the first, 16 at the thousandth.

    The weights 2 ** -penalty sum to less than 1, so the union bound holds for a text of any length, however often it
    is tested while it grows.
    """
    log_position = np.log2(position + 2.0)
    return log_position + 2 * np.log2(log_position) + 0.03
