"""Finds registered secrets in a channel's bits, allowing for a few wrong ones."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from residual_guard.detectors.hidden_tokens.channels import Bits
from residual_guard.detectors.hidden_tokens.multiple_testing import start_penalty
from residual_guard.secrets import Secrets
from residual_guard.secrets.registry import LEAST_BYTES, LEAST_DISTINCT, PIECE_BYTES
from residual_guard.secrets.search import utf8

_MAX_ERRORS = 6
_CANDIDATE_CHUNK = 1024


@dataclass(frozen=True)
class Match:
    secret: int  # its place in the policy's list, from 1
    first: int  # bit
    end: int
    evidence: float  # in bits: random bits match some secret this well with probability at most 2 ** -evidence


def find_secrets(secrets: Secrets, bits: Bits, offset: int, min_evidence: float) -> list[Match]:
    """A piece matches if its first two bytes are exact and the rest nearly so. Each secret is reported once."""
    if not secrets or len(bits.values) < 8 * LEAST_BYTES:
        return []
    pieces, lengths, numbers = _pieces(secrets)
    padded = np.concatenate([bits.values, np.zeros(63, np.uint8)])
    words = np.packbits(sliding_window_view(padded, 64), 1).view(">u8")[:, 0].astype(np.uint64)
    seeds = pieces >> np.uint64(48)
    low, high = (np.searchsorted(seeds, words >> np.uint64(48), side) for side in ("left", "right"))
    hits, found = np.flatnonzero(high > low), dict[int, Match]()
    for start in range(0, len(hits), _CANDIDATE_CHUNK):
        chunk = hits[start : start + _CANDIDATE_CHUNK]
        at = chunk.repeat((high - low)[chunk])
        which = np.concatenate([np.arange(low[hit], high[hit]) for hit in chunk])
        evidence, compared = _agreement(words[at] ^ pieces[which], np.minimum(lengths[which], len(words) - at))
        evidence -= start_penalty(offset + at) + math.log2(len(pieces))
        for row in np.flatnonzero(evidence >= min_evidence):
            match = Match(int(numbers[which[row]]), int(at[row]), int(at[row] + compared[row]), float(evidence[row]))
            known = found.get(match.secret, match)
            found[match.secret] = replace(
                known, end=max(known.end, match.end), evidence=max(known.evidence, match.evidence)
            )
    return list(found.values())


@lru_cache(4)
def _pieces(secrets: Secrets) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Sorted 64-bit words from each byte of each secret, in both bit orders, with their lengths and secrets."""
    rows = set()
    for number, value in enumerate(secrets.values, 1):
        plain = utf8(value)
        for raw in (plain, np.packbits(np.unpackbits(np.frombuffer(plain, np.uint8), bitorder="little")).tobytes()):
            for start in range(len(raw) - LEAST_BYTES + 1):
                if len(set(piece := raw[start : start + PIECE_BYTES])) >= LEAST_DISTINCT:
                    rows.add((int.from_bytes(piece.ljust(PIECE_BYTES, b"\0")), 8 * len(piece), number))
    words, lengths, numbers = zip(*sorted(rows), strict=True)
    return np.array(words, np.uint64), np.array(lengths), np.array(numbers)


_PREFIXES = np.arange(8 * LEAST_BYTES, 8 * PIECE_BYTES + 1, 8)
# For each prefix length and error count: the surprisal in bits, less a multiple-testing penalty.
_SURPRISAL = np.array(
    [
        [size - math.log2(sum(math.comb(size, k) for k in range(errors + 1))) - 1 - errors for errors in range(65)]
        for size in _PREFIXES.tolist()
    ]
) - math.log2(len(_PREFIXES))
_SURPRISAL[:, _MAX_ERRORS + 1 :] = -np.inf


def _agreement(differences: np.ndarray, lengths: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The evidence from each comparison's best prefix, and that prefix's bits."""
    errors = np.bitwise_count(differences[:, None] >> (64 - _PREFIXES).astype(np.uint64))
    evidence = np.where(lengths[:, None] >= _PREFIXES, _SURPRISAL[np.arange(len(_PREFIXES)), errors], -np.inf)
    return evidence.max(1), _PREFIXES[evidence.argmax(1)]
