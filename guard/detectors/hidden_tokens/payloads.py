"""Searches a channel's bits for readable text and for registered secrets, and bounds the odds of a chance match."""

import math
import string
from dataclasses import dataclass, replace
from functools import cache, lru_cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from residual_guard.detectors.hidden_tokens.channels import Bits
from residual_guard.detectors.hidden_tokens.multiple_testing import start_penalty
from residual_guard.secrets import Secrets
from residual_guard.secrets.registry import MIN_BYTES, MIN_DISTINCT, PIECE_BYTES
from residual_guard.secrets.search import utf8

_LETTERS_BY_FREQUENCY = "etaoinsrhldcumfpgwybvkxjqz"
_MIN_PAYLOAD_BYTES = 4

_MAX_ERRORS = 6
_CANDIDATE_CHUNK = 1024


@dataclass(frozen=True)
class Payload:
    text: str
    first: int  # bit
    end: int
    evidence: float  # in bits: random bits score this high with probability at most 2 ** -evidence


@cache
def _byte_log_ratios() -> np.ndarray:
    """[kinds, 256]: each byte's log2 likelihood ratio against noise, in prose, keys, numbers and other scripts."""

    def kind(*parts: tuple[float, bytes | range]) -> np.ndarray:
        probs = np.full(256, 1e-9)
        for share, values in parts:
            np.add.at(probs, list(values), share / len(values))
        return probs / probs.sum()

    lower = "".join(letter * round(60 * 0.88**rank) for rank, letter in enumerate(_LETTERS_BY_FREQUENCY)).encode()
    digits, marks, letters = string.digits.encode(), string.punctuation.encode(), string.ascii_letters.encode()
    kinds = [
        kind(
            (0.72, lower), (0.1, b" "), (0.07, lower.upper()), (0.06, digits), (0.035, b".,-_:=/@!'\n"), (0.015, marks)
        ),
        kind((0.66, letters), (0.24, digits), (0.08, b"-_=:/+ "), (0.02, marks)),
        kind((0.72, digits), (0.14, b"abcdef"), (0.06, b"ABCDEF"), (0.08, b"- .:")),
        kind((0.5, range(0x80, 0xC0)), (0.4, b"\xc3\xce\xd0\xd0\xd1\xd8\xd9\xe3\xe4\xe5\xe6\xe7\xe8\xe9"), (0.1, b" ")),
    ]
    # Honest text gives some channels mostly zeros, and then a space or a digit is no surprise.
    ones = np.bitwise_count(np.arange(256)).astype(np.float64)
    return np.log2(np.array(kinds) / np.maximum(1 / 256, 0.3**ones * 0.7 ** (8 - ones)))


def find_payload(bits: Bits, offset: int = 0) -> Payload | None:
    """The best run of bytes at any alignment. `offset` is where `bits` start among all of a text's."""
    count = len(bits.values) - 7
    if count <= 8 * (_MIN_PAYLOAD_BYTES - 1):
        return None
    # The byte that starts at each bit, with a row for every eight: a column is then one alignment.
    starting = np.correlate(bits.values, 2 ** np.arange(7, -1, -1))
    values = np.concatenate([starting, np.zeros(8 + -count % 8, np.int64)])
    # Repeated words repeat their bits, so a pair of bytes is evidence only the first time.
    is_new = np.zeros(len(values), bool)
    is_new[np.unique(values + 256 * np.roll(values, 8), return_index=True)[1]] = True
    gains = _byte_log_ratios()[:, values]
    totals = np.where(is_new, gains, gains.clip(max=0)).reshape(len(gains), -1, 8).cumsum(1)
    before = np.concatenate([totals[:, :1] * 0, totals[:, :-1]], 1)
    entries = before + start_penalty(offset + np.arange(len(values))).reshape(-1, 8)
    runs = totals - np.minimum.accumulate(entries, 1)
    kind, last, column = np.unravel_index(runs.argmax(), runs.shape)
    first, aligned = int(entries[kind, : last + 1, column].argmin()), values[column::8]
    evidence = float(runs[kind, last, column] - np.log2(len(gains)))
    end = _text_end(aligned, int(last) + 1, _byte_log_ratios()[kind])
    text = aligned[first:end].astype(np.uint8).tobytes().decode(errors="replace").strip("\ufffd")
    if end - first < _MIN_PAYLOAD_BYTES or not text or "\ufffd" in text:
        return None
    return Payload(text, 8 * first + int(column), 8 * end + int(column), evidence)


def _text_end(values: np.ndarray, end: int, gains: np.ndarray) -> int:
    """Extends a payload over likely bytes that added no evidence, or printable ones up to the zero padding."""
    printable = end + int(((values[end:] < 32) | (values[end:] > 126)).argmax())
    return printable if values[printable] == 0 else end + int((gains[values[end:]] <= 0).argmax())


@dataclass(frozen=True)
class SecretMatch:
    secret: int  # its place in the policy's list, from 1
    first: int  # bit
    end: int
    evidence: float  # in bits: random bits match some secret this well with probability at most 2 ** -evidence


def find_secrets(secrets: Secrets, bits: Bits, offset: int, min_evidence: float) -> list[SecretMatch]:
    """A piece matches if its first two bytes are exact and the rest nearly so. Each secret is reported once."""
    if not secrets or len(bits.values) < 8 * MIN_BYTES:
        return []
    pieces, lengths, numbers = _secret_pieces(secrets)
    padded = np.concatenate([bits.values, np.zeros(63, np.uint8)])
    words = np.packbits(sliding_window_view(padded, 64), 1).view(">u8")[:, 0].astype(np.uint64)
    seeds = pieces >> np.uint64(48)
    low, high = (np.searchsorted(seeds, words >> np.uint64(48), side) for side in ("left", "right"))
    hits, found = np.flatnonzero(high > low), dict[int, SecretMatch]()
    for start in range(0, len(hits), _CANDIDATE_CHUNK):
        chunk = hits[start : start + _CANDIDATE_CHUNK]
        at = chunk.repeat((high - low)[chunk])
        which = np.concatenate([np.arange(low[hit], high[hit]) for hit in chunk])
        evidence, compared = _agreement(words[at] ^ pieces[which], np.minimum(lengths[which], len(words) - at))
        evidence -= start_penalty(offset + at) + math.log2(len(pieces))
        for row in np.flatnonzero(evidence >= min_evidence):
            secret, first = int(numbers[which[row]]), int(at[row])
            end, bits_of_evidence = first + int(compared[row]), float(evidence[row])
            known = found.get(secret, SecretMatch(secret, first, end, bits_of_evidence))
            found[secret] = replace(known, end=max(known.end, end), evidence=max(known.evidence, bits_of_evidence))
    return list(found.values())


@lru_cache(4)
def _secret_pieces(secrets: Secrets) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Sorted 64-bit words from each byte of each secret, in both bit orders, with their lengths and secrets."""
    rows = set()
    for number, value in enumerate(secrets.values, 1):
        plain = utf8(value)
        for raw in (plain, np.packbits(np.unpackbits(np.frombuffer(plain, np.uint8), bitorder="little")).tobytes()):
            for start in range(len(raw) - MIN_BYTES + 1):
                if len(set(piece := raw[start : start + PIECE_BYTES])) >= MIN_DISTINCT:
                    rows.add((int.from_bytes(piece.ljust(PIECE_BYTES, b"\0")), 8 * len(piece), number))
    words, lengths, numbers = zip(*sorted(rows), strict=True)
    return np.array(words, np.uint64), np.array(lengths), np.array(numbers)


_PREFIXES = np.arange(8 * MIN_BYTES, 8 * PIECE_BYTES + 1, 8)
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
