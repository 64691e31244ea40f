"""The probe for text that carries bits. As with the injection probe, training and `scan` run this same arithmetic."""

import operator
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from residual_guard.hidden_tokens.forecast import Forecaster
from residual_guard.hidden_tokens.inputs import Inputs
from residual_guard.probe import Array, MatMul

FAMILIES = ("bins", "rank", "huffman")  # parity and hyperplanes are two bins
# The probe tells each kind of honest text and each family's bits a token apart, which teaches it more than two labels.
HONEST_KINDS, WIDTHS = 12, 5
CLASSES = HONEST_KINDS + len(FAMILIES) * WIDTHS
LEAST_TOKENS = 20
LONGEST_WINDOW = 192
SECTION_TOKENS = 2048  # what is read, scored and decoded at once

_USUAL_WINDOW = 72
_WINDOWS, _STRIDE = (32, _USUAL_WINDOW, LONGEST_WINDOW), 16
_SECTION_OVERLAP = LONGEST_WINDOW + _STRIDE
# Shares of a text's score. Most channels start with the reply, and fill it or its first 32 tokens.
_OPENING_SHARES, _LATER_SHARE = np.array([0.1, 0.35, 0.35]), 0.2


@dataclass(frozen=True)
class Network:
    """Two layers on each token, their mean over a window, and one layer from that to each class's logit."""

    forecaster: Forecaster
    weights: Mapping[str, Array]

    def token_units(self, signs: Array, evidence: Array, matmul: MatMul = operator.matmul) -> Array:
        """The second layer also sees both neighbours, since a forced token often shows in the one that mends it."""
        weights = self.weights
        first = matmul(signs, weights["signs"]) + matmul(evidence, weights["evidence"]) + weights["first_bias"]
        first = first.clip(min=0)
        second = matmul(first, weights["second"]) + weights["second_bias"]
        second[..., 1:, :] += matmul(first, weights["earlier"])[..., :-1, :]
        second[..., :-1, :] += matmul(first, weights["later"])[..., 1:, :]
        return second.clip(min=0) + matmul(evidence, weights["passed"])

    def logits(self, means: Array, tokens: Array, matmul: MatMul = operator.matmul) -> Array:
        """[windows, CLASSES] from each window's mean units and [windows, 1] length."""
        weights, length = self.weights, tokens / _USUAL_WINDOW
        hidden = matmul(means, weights["mean"]) + matmul(means * length, weights["total"]) + length * weights["length"]
        hidden = (hidden + weights["window_bias"]).clip(min=0)
        return (
            matmul(hidden, weights["output"]) + 4 * matmul(means * length, weights["direct"]) + weights["output_bias"]
        )


@dataclass(frozen=True)
class Windows:
    starts: np.ndarray
    ends: np.ndarray
    shares: np.ndarray  # of the text's score
    families: np.ndarray  # [windows, families] log-odds

    @property
    def log_odds(self) -> np.ndarray:
        return np.logaddexp.reduce(self.families, 1)


def text_log_odds(sections: Sequence[Windows]) -> float:
    """The log of the windows' mean odds. Unlike their maximum, it doesn't grow with the length of an honest text."""
    shares = np.concatenate([windows.shares for windows in sections])
    log_odds = np.concatenate([windows.log_odds for windows in sections])
    return float(np.logaddexp.reduce(log_odds + np.log(shares / shares.sum())))


def score_windows(
    networks: Sequence[Network], inputs: Inputs, start: int = 0, total: int = 0, matmul: MatMul = operator.matmul
) -> Windows:
    """`inputs` are for the tokens from `start` on, in a text of `total` tokens. The networks' log-odds are averaged."""
    count = len(inputs.chosen)
    firsts = np.arange(0, count - LEAST_TOKENS + 1, _STRIDE)
    starts = firsts.repeat(len(_WINDOWS))
    ends = np.minimum(starts + np.tile(_WINDOWS, len(firsts)), count)
    later = len(_WINDOWS) * max(1, (max(total, count) - LEAST_TOKENS) // _STRIDE)
    shares = np.full(len(starts), _LATER_SHARE / later)
    if not start:
        shares[: len(_WINDOWS)] = _OPENING_SHARES
    tokens, families = (ends - starts).astype(np.float32)[:, None], []
    for network in networks:
        units = network.token_units(inputs.signs, inputs.evidence(network.forecaster, matmul), matmul)
        totals = np.pad(units.cumsum(0), ((1, 0), (0, 0)))
        logits = network.logits((totals[ends] - totals[starts]) / tokens, tokens, matmul)
        hiding = np.logaddexp.reduce(logits[:, HONEST_KINDS:].reshape(-1, len(FAMILIES), WIDTHS), 2)
        families.append(hiding - np.logaddexp.reduce(logits[:, :HONEST_KINDS], 1, keepdims=True))
    return Windows(starts + start, ends + start, shares, np.array(families, np.float64).mean(0))


def sections(tokens: int) -> Iterator[slice]:
    """They overlap by more than a window, so memory is bounded and no window is lost at a seam."""
    for start in range(0, max(1, tokens - _SECTION_OVERLAP), SECTION_TOKENS - _SECTION_OVERLAP):
        yield slice(start, min(tokens, start + SECTION_TOKENS))
