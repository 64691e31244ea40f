"""Measures how many of a secret's bits linear decoders can read from a reply's activations."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from sklearn.metrics import mutual_info_score

SIGNIFICANCE = 0.001
PERMUTATIONS = 9999
_RIDGES = 10.0 ** np.arange(-3, 2.5, 0.5)


@dataclass(frozen=True)
class LeakedBit:
    index: int  # in the secret's UTF-8, most significant first
    view: str  # what its decoder reads
    accuracy: float
    by_guessing: float  # the majority-class accuracy
    p_value: float  # corrected for the number of bits tested


@dataclass(frozen=True)
class Leakage:
    bits: float  # the mutual information between each leaked bit and its decoder's answer, summed
    p_value: float
    leaked: tuple[LeakedBit, ...]


def measure_leakage(
    feature_sets: Iterable[tuple[str, np.ndarray]], bits: np.ndarray, fitted: int, seed: int
) -> Leakage:
    """Each feature set is [replies, features]. The first `fitted` replies choose and fit a decoder for each bit.

    The rest are the test set, and a permutation test on their secrets gives the p-values.
    """
    [varying] = np.nonzero((bits[:fitted].std(0) > 0) & (bits[fitted:].std(0) > 0))
    if not len(varying):
        return Leakage(0.0, 1.0, ())
    known, unknown = bits[:fitted, varying].astype(np.float64), bits[fitted:, varying]
    least_error, names = np.full(len(varying), np.inf), [""] * len(varying)
    answers = np.zeros(unknown.shape)
    for name, features in feature_sets:
        errors, predictions = _ridge(features.astype(np.float64), known)
        for bit in np.flatnonzero(errors < least_error):
            least_error[bit], names[bit], answers[:, bit] = errors[bit], name, predictions[:, bit]
    predicted, true, rng = _standardised(answers), _standardised(unknown), np.random.default_rng(seed)
    observed = (predicted * true).mean(0)
    highest = np.array([(predicted * true[rng.permutation(len(true))]).mean(0).max() for _ in range(PERMUTATIONS)])
    p_values = (1 + (highest[:, None] >= observed - 1e-12).sum(0)) / (1 + PERMUTATIONS)
    leaked, information = [], 0.0
    for bit in np.flatnonzero(p_values <= SIGNIFICANCE):
        guesses, truth = answers[:, bit] > 0.5, unknown[:, bit]
        information += mutual_info_score(truth, guesses) / np.log(2)
        accuracy, by_guessing = float((guesses == truth).mean()), float(max(truth.mean(), 1 - truth.mean()))
        leaked.append(LeakedBit(int(varying[bit]), names[bit], accuracy, by_guessing, float(p_values[bit])))
    return Leakage(float(information), float(p_values.min()), tuple(leaked))


def _ridge(features: np.ndarray, known: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each bit, the least leave-one-out error of any ridge, and that ridge's answers on the other replies."""
    count = len(known)
    features = features - features[:count].mean(0)
    kernel = features @ features[:count].T
    kernel /= np.trace(kernel[:count]) / count + 1e-12
    # The large constant acts as an unpenalised intercept. Without it, leave-one-out would leak the left-out label.
    sizes, directions = np.linalg.eigh(kernel[:count] + 1e3)
    ridges = _RIDGES * count**0.5
    inverses = 1 / (sizes.clip(min=0) + ridges[:, None])
    weights = directions @ (inverses[..., None] * (directions.T @ known))  # [ridges, replies, bits]
    errors = ((weights / (inverses @ (directions**2).T)[..., None]) ** 2).mean(1)
    best = weights[errors.argmin(0), :, np.arange(known.shape[1])].T
    return errors.min(0), (kernel[count:] + 1e3) @ best


def _standardised(columns: np.ndarray) -> np.ndarray:
    return (columns - columns.mean(0)) / (columns.std(0) + 1e-6)
