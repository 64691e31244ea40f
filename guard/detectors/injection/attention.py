"""The attention head: a few small transformers that weigh each token against those on both sides of it.

As in probe.py, the arithmetic serves numpy and torch alike.
"""

import operator
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from residual_guard.arrays import Array, MatMul, normalise
from residual_guard.detectors.injection.probe import EVIDENCE, Probe, rectify, unrectify

# Attention reaches this many tokens each way. So time is linear in a text's length, a score does not depend on
# where the text was cut far away, and padding can't thin out an attack.
REACH = 32
QUERIES = 96  # tokens that attend at once
_UNSEEN = -1e4


@dataclass(frozen=True)
class AttentionProbe(Probe):
    """An ensemble. Its `input` map gives every member's units side by side, and each other weight is stacked by member.

    `taps` [taps, members, 1, 1, units] is a convolution over tokens. `attend`, `merge`, `expand` and `contract`, with
    `expand_bias`, are [blocks, members, inputs, outputs]. `nearness` [heads, QUERIES, QUERIES + 2 * REACH] is each
    attention head's fixed preference for close tokens.
    """

    context: ClassVar[int] = REACH

    def read_units(self, units: Array, matmul: MatMul = operator.matmul, real: Array | None = None) -> Array:
        """The members' mean. Evidence is averaged after its ramp, since each member may put it on another token."""
        members = self.member_scores(units.reshape(-1, *units.shape[-2:]), matmul, real)
        scores = members.mean(0)
        if len(members) > 1:
            scores[..., EVIDENCE] = unrectify(rectify(members[..., EVIDENCE]).mean(0))
        return scores.reshape(*units.shape[:-1], 2)

    def member_scores(self, units: Array, matmul: MatMul = operator.matmul, real: Array | None = None) -> Array:
        """[members, rows, tokens, 2] from [rows, tokens, units]. `real` is 0 for each token of padding, and else 1."""
        weights, (rows, tokens, _) = self.weights, units.shape
        members = len(weights["output"])

        def apply(stream: Array, matrices: Array) -> Array:
            return matmul(stream.reshape(members, rows * tokens, -1), matrices).reshape(members, rows, tokens, -1)

        units = units.clip(min=0) if real is None else units.clip(min=0) * real[..., None]
        stream = _convolve(units.reshape(rows, tokens, members, -1).swapaxes(1, 2).swapaxes(0, 1), weights["taps"])
        for block in range(len(weights["attend"])):
            projections = apply(normalise(stream), weights["attend"][block])
            stream = stream + apply(_attend(projections, weights, matmul, real), weights["merge"][block])
            hidden = apply(normalise(stream), weights["expand"][block]) + weights["expand_bias"][block]
            stream = stream + apply(hidden.clip(min=0), weights["contract"][block])
        return apply(normalise(stream), weights["output"]) + weights["output_bias"]


def nearness(heads: int) -> np.ndarray:
    """Linear penalties for distance, as in ALiBi. The last head has none."""
    distance = abs(np.arange(QUERIES)[:, None] + REACH - np.arange(QUERIES + 2 * REACH))
    slopes = np.append(0.25 ** np.arange(1, heads), 0)[:, None, None]
    return np.where(distance > REACH, _UNSEEN, -slopes * distance).astype(np.float32)


def _convolve(stream: Array, taps: Array) -> Array:
    middle = len(taps) // 2
    mixed = stream * taps[middle]
    for shift in range(1, middle + 1):
        mixed[:, :, shift:] += stream[:, :, :-shift] * taps[middle - shift]
        mixed[:, :, :-shift] += stream[:, :, shift:] * taps[middle + shift]
    return mixed


def _attend(projections: Array, weights: Mapping[str, Array], matmul: MatMul, real: Array | None) -> Array:
    (members, rows, tokens, _), preference = projections.shape, weights["nearness"]
    split = projections.reshape(members, rows, tokens, 3, len(preference), -1)
    queries, keys, values = split.swapaxes(2, 4).swapaxes(2, 3).swapaxes(1, 2).swapaxes(0, 1)
    parts = []
    for start in range(0, tokens, QUERIES):
        end, low, high = min(tokens, start + QUERIES), max(0, start - REACH), min(tokens, start + QUERIES + REACH)
        bias = preference[:, : end - start, low - start + REACH : high - start + REACH]
        if real is not None:
            bias = bias + (1 - real[:, None, None, low:high]) * _UNSEEN
        logits = matmul(queries[..., start:end, :], keys[..., low:high, :].swapaxes(-1, -2)) + bias
        parts.append(matmul(_softmax(logits), values[..., low:high, :]).swapaxes(2, 3))
    return parts[0] if len(parts) == 1 else _join(parts, tokens)


def _softmax(logits: Array) -> Array:
    if not isinstance(logits, np.ndarray):
        return logits.softmax(-1)
    logits -= logits.max(-1, keepdims=True)
    shares = np.exp(logits, out=logits)
    shares /= shares.sum(-1, keepdims=True)
    return shares


def _join(parts: list[Array], tokens: int) -> Array:
    """Concatenate along the tokens, for which numpy and torch share no method."""
    whole = parts[0][:, :, [0] * tokens]
    for index, part in enumerate(parts):
        whole[:, :, index * QUERIES : (index + 1) * QUERIES] = part
    return whole
