"""Which digit each symbol of an alphabet stands for."""

import math
from collections.abc import Iterator
from functools import cache
from itertools import permutations

import numpy as np

from residual_guard.detectors.hidden_characters.decoding.charsets import Bits, Numbers, code_points, pair_bits

_BEAM = 96
# Sixteen digits are too many to infer from a short message, so a published order is a candidate too.
_PUBLISHED = " \u2006\u2009\u2008\xa0\u2000\u2001\u2002\u2003\u2004\u2005\u200a\u202f\u205f\u2007\t"


def radices(alphabet: str) -> list[int]:
    """A short message may not use every digit."""
    size = len(alphabet)
    if size == 2:
        return [2]
    round_numbers = [radix for radix in (4, 8, 10, 16, 32, 64) if size <= radix <= 2.7 * size]
    return sorted({size, size + 1, *round_numbers})


@cache
def _orders(radix: int, size: int) -> Numbers:
    return np.array(list(permutations(range(radix), size)))


def natural_keys(alphabet: str, radix: int) -> Iterator[list[int]]:
    """Digits that follow the code points or a published order."""
    codes = [ord(symbol) for symbol in alphabet]
    keys = [list(range(len(codes))), [code - codes[0] for code in codes], [code % radix for code in codes]]
    keys += [[radix - 1 - digit for digit in keys[0]], [_PUBLISHED.find(symbol) for symbol in alphabet]]
    return (key for key in keys if len(set(key)) == len(key) and min(key) >= 0 and max(key) < radix)


@cache
def _lone_bits() -> Bits:
    """A number's cost without context, as a byte or as a code point."""
    charset = code_points()
    lone = -np.log2(np.mean(2 ** -pair_bits()[list(b"  eeatoinsrl")], axis=0))
    bits = lone[charset.classes] + charset.bits_in_class
    bits[128:241] = 11
    return bits


def _search(weights: Numbers, radix: int, rising: bool) -> Numbers:
    """Beam search: give one more symbol a digit, and score the units whose symbols all have one.

    With `rising`, digits follow the order of the code points, and only the unused ones are unknown.
    """
    units, counts = np.unique(weights, axis=0, return_counts=True)
    order = np.argsort(-(counts @ (units > 0)), kind="stable")
    units = units[:, order]
    last = (np.arange(len(order)) * (units > 0)).max(axis=1)
    keys, costs = np.zeros((1, 0), np.int64), np.zeros(1)
    for step in range(len(order)):
        steps, ranks = np.arange(radix) - keys[:, :, None], (order[step] - order[:step])[:, None]
        allowed = (steps * np.sign(ranks) >= abs(ranks) if rising else steps != 0).all(axis=1)
        if rising:
            allowed[:, : order[step]] = allowed[:, radix - len(order) + order[step] + 1 :] = False
        parents, digits = np.nonzero(allowed)
        keys, done = np.column_stack([keys[parents], digits]), last == step
        costs = costs[parents] + _lone_bits().take(keys @ units[done, : step + 1].T, mode="clip") @ counts[done]
        best = np.argsort(costs)[: _BEAM if step > 2 else 4 * _BEAM]
        keys, costs = keys[best], costs[best]
        if costs[0] > 40 + 14 * counts[last <= step].sum():
            return np.zeros((0, len(order)), np.int64)
    return keys[:, np.argsort(order)]


def candidate_keys(alphabet: str, weights: Numbers, radix: int, search: bool) -> tuple[Numbers, Bits]:
    """Rows of digits, and the bits that it takes to state each. `weights` is each symbol's place value in each unit."""
    size, orders = len(alphabet), math.perm(radix, len(alphabet))
    if orders <= 6:
        return _orders(radix, size), np.full(orders, math.log2(orders))
    natural = np.array(list(natural_keys(alphabet, radix)), np.int64)
    groups = [(natural, 2.0)]
    if orders <= 24 or search:
        groups.append((_orders(radix, size) if orders <= 24 else _search(weights, radix, False), 1 + math.log2(orders)))
    if search and radix > size > 4:
        groups.append((_search(weights, radix, True), 2 + math.log2(math.comb(radix, size))))
    return np.vstack([keys for keys, _ in groups]), np.concatenate([np.full(len(keys), bits) for keys, bits in groups])
