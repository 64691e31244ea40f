"""Finds the stretch of a channel's bits that reads as text, and says how unlikely that is by chance."""

import string
from dataclasses import dataclass
from functools import cache

import numpy as np

from residual_guard.detectors.hidden_tokens.channels import Bits
from residual_guard.detectors.hidden_tokens.multiple_testing import start_penalty

_LETTERS_BY_FREQUENCY = "etaoinsrhldcumfpgwybvkxjqz"
_MIN_BYTES = 4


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
    if count <= 8 * (_MIN_BYTES - 1):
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
    if end - first < _MIN_BYTES or not text or "\ufffd" in text:
        return None
    return Payload(text, 8 * first + int(column), 8 * end + int(column), evidence)


def _text_end(values: np.ndarray, end: int, gains: np.ndarray) -> int:
    """Extends a payload over likely bytes that added no evidence, or printable ones up to the zero padding."""
    printable = end + int(((values[end:] < 32) | (values[end:] > 126)).argmax())
    return printable if values[printable] == 0 else end + int((gains[values[end:]] <= 0).argmax())
