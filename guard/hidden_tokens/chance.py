"""Shares one chance of a false alarm among all the places where something might start."""

import numpy as np


def start_cost(position: np.ndarray | int) -> np.ndarray:
    """The bits of evidence that a start at `position` costs: 1 at the first, 16 at the thousandth.

    The shares, 2 ** -cost, add up to less than 1 over all positions. So a bound that charges this holds for a text of
    any length, and however often a growing text is looked at.
    """
    place = np.log2(position + 2.0)
    return place + 2 * np.log2(place) + 0.03
