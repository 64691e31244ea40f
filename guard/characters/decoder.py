"""The general decoder: try each layout, radix, key and charset, and keep the reading that is cheapest to describe."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise, permutations
from typing import NamedTuple

import numpy as np

from .charsets import Charset, Numbers, alphabets, code_points, pair_bits, utf8
from .digits import candidate_keys, natural_keys, radices
from .english import split_words
from .layouts import Layout, fixed_widths, layouts

CONVINCING = 24.0  # bits of evidence at which a reading alone shows that something is hidden
_SAMPLE = 64  # units on which the candidates compete
_CONTROLS = "".join(map(chr, range(32))) + "\x7f\ufffd"


class Reading(NamedTuple):
    text: str | None = None
    evidence: float = 0.0  # bits saved by describing the symbols as this text


class _Candidate(NamedTuple):
    bits: float
    overhead: float
    charset: Charset
    units: Numbers
    key: Numbers
    radix: int

    def read(self) -> tuple[float, str]:
        places = self.radix ** np.arange(self.units.shape[1])[::-1]
        text = self.charset.render(np.append(self.key, 0)[self.units] @ places)
        # Whole words say more than pairs of letters do, but are too slow to score every candidate with.
        sample = text[:_SAMPLE]
        as_words = split_words(sample.lower(), {" ": 0.5})[0] * len(text) / len(sample)
        as_words += 2 + 4 * sum(a.islower() and b.isupper() for a, b in pairwise(sample))
        return min(self.bits, as_words + self.overhead) if sample.isascii() else self.bits, text


def _candidates(layout: Layout, search: bool) -> Iterator[_Candidate]:
    alphabet, units, penalty = layout
    sample, width = units[:_SAMPLE], units.shape[1]
    uses = sample[:, None, :] == np.arange(len(alphabet))[:, None]
    for radix in radices(alphabet):
        span = radix**width
        if not 25 <= span <= 2**33:
            continue
        weights = uses @ radix ** np.arange(width)[::-1]
        keys, key_bits = candidate_keys(alphabet, weights, radix, search and span >= 100)
        numbers = keys @ weights.T
        for charset in alphabets() if span < 100 else [utf8(), code_points()] if span > 128 else [utf8()]:
            bits = charset.bits(numbers) * (len(units) / len(sample)) + key_bits + penalty
            best = bits.argmin()
            yield _Candidate(bits[best], key_bits[best] + penalty, charset, units, keys[best], radix)


def _best(found: Iterable[Layout]) -> Iterator[tuple[float, str]]:
    candidates = chain.from_iterable(_candidates(layout, search=_worth_searching(layout)) for layout in found)
    return (candidate.read() for candidate in sorted(candidates, key=lambda candidate: candidate.bits)[:6])


def _worth_searching(layout: Layout) -> bool:
    """Text repeats its characters, and so its units, whatever the key."""
    sample = layout.units[:_SAMPLE]
    return len(layout.alphabet) <= 16 and len({unit.tobytes() for unit in sample}) <= 8 + 0.6 * len(sample)


def _packed(symbols: str, blank: str | None) -> Iterator[Layout]:
    """Digits of 2, 3, 5 or 6 bits, packed into bytes without regard to their boundaries."""
    alphabet = "".join(sorted(set(symbols)))
    for radix in {4, 8, 32, 64}.intersection(radices(alphabet)):
        for key in set(map(tuple, natural_keys(alphabet, radix))):
            for step in 1, -1:
                codes = [format(digit, f"0{radix.bit_length() - 1}b")[::step] for digit in key]
                bits = symbols.translate(dict(zip(map(ord, alphabet), codes, strict=True)))
                # Copied small, since a view would keep every expansion of a long stream alive.
                for layout in fixed_widths(bits[:200_000], "0" if blank else None, [8]):
                    if len(bits) <= 200_000 and len(layout.alphabet) == 2:
                        yield layout._replace(penalty=layout.penalty + 3)


def _unpadded(symbols: str) -> Iterator[tuple[float, str]]:
    """Binary ASCII with neither padding nor separators. A third symbol is a space."""
    alphabet = sorted(set(symbols))
    if len(alphabet) not in (2, 3) or len(symbols) > 20_000:
        return
    table = pair_bits()
    for order in permutations("01 "[: len(alphabet)]):
        stream = symbols.translate(dict(zip(map(ord, alphabet), order, strict=True)))
        paths = {0: (6.0, 0, 32)}  # end -> cost, start and code of the last character
        for start in range(len(stream)):
            if start in paths and stream[start] != "0":
                for width in (1,) if stream[start] == " " else (6, 7):
                    unit = stream[start : start + width]
                    if unit == " " or (len(unit) == width and " " not in unit):
                        code = 32 if unit == " " else int(unit, 2)
                        path = (paths[start][0] + table[paths[start][2], code], start, code)
                        paths[start + width] = min(path, paths.get(start + width, path))
        if (end := len(stream)) in paths:
            codes = []
            while end:
                _, end, code = paths[end]
                codes.append(code)
            yield paths[len(stream)][0], bytes(codes[::-1]).decode()


def _noise_bits(symbols: str) -> float:
    """The cost of the symbols if they mean nothing: drawn one by one, or each in the light of the last."""

    def entropy(counts: Iterable[int]) -> float:
        seen = list(counts)
        total = sum(seen)
        return sum(count * math.log2(total / count) for count in seen) + len(seen) * math.log2(total) / 2

    sample = symbols[:4096]
    singles, pairs = Counter(sample), Counter(pairwise(sample))
    alone = entropy(singles.values())
    chained = entropy(pairs.values()) - alone + len(singles) ** 2 * math.log2(len(sample)) / 2
    return min(alone, chained) * len(symbols) / len(sample)


def _choose(readings: Iterable[tuple[float, str]], noise_bits: float) -> Reading:
    for bits, raw in sorted(readings):
        text = raw.strip(_CONTROLS).replace("\0", " ")  # length prefixes and terminators aren't part of the message
        broken = sum(not (char.isprintable() or char.isspace()) or char == "\ufffd" for char in text)
        margin = 0 if text.replace(" ", "").isalnum() and text.isascii() and text == text.strip() else 8
        if (
            bits + margin < noise_bits
            and len(set(text)) >= min(4, max(2, len(text) // 2))
            and broken <= len(text) // 16
        ):
            return Reading(text, noise_bits - bits)
    return Reading()


def decode(runs: Sequence[str], blank: str | None = None) -> Reading:
    """Read runs of symbols as digits. `blank` is the symbol that the cover text shows where nothing is hidden."""
    symbols = "".join(runs).strip(blank or "")
    if len(symbols) < 8 or not 2 <= len(set(symbols)) <= 64:
        return Reading()
    found = chain(layouts([symbols] if blank else runs, blank), _packed(symbols, blank))
    return _choose(chain(_best(found), _unpadded(symbols)), _noise_bits(symbols))


def decode_numbers(numbers: Sequence[int], usual_shifts: Sequence[int] = (0,)) -> Reading:
    """Read one number a character, shifted by any constant."""
    values, shifts = np.array(numbers), np.arange(256)
    sample = (values[:_SAMPLE] + shifts[:, None]) % 256
    surprise = np.where(np.isin(shifts, np.mod(usual_shifts, 256)), 0, 16)
    readings = []
    for charset in utf8(), code_points():
        bits = charset.bits(sample) * (len(values) / sample.shape[1]) + surprise
        readings.append((bits.min(), charset.render((values + bits.argmin()) % 256)))
    reading = _choose(readings, 7.0 * len(values))
    # At a usual shift, being printable is enough: the payload may be a password or a key.
    return reading if reading.text or surprise[bits.argmin()] else Reading(_choose(readings, 12.0 * len(values)).text)
