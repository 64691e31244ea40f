"""The general decoder: try each layout, radix, key and charset, and keep the decoding that is cheapest to describe."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np

from residual_guard.detectors.hidden_characters.decoding.charsets import Charset, Numbers, alphabets, code_points, utf8
from residual_guard.detectors.hidden_characters.decoding.digits import candidate_keys, radices
from residual_guard.detectors.hidden_characters.decoding.layouts import Layout, layouts, without_filler
from residual_guard.detectors.hidden_characters.decoding.unaligned import doubled, one_number, packed, unpadded
from residual_guard.detectors.hidden_characters.english import split_words, word_bits

CONVINCING = 24.0  # bits of evidence at which a decoding alone shows that something is hidden
_SAMPLE = 64  # units on which the candidates compete
_CONTROLS = "".join(map(chr, range(32))) + "\x7f\ufffd"


class Decoding(NamedTuple):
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
        as_words += 2 + 8 * sample.count("  ") + 4 * sum(a.islower() and b.isupper() for a, b in pairwise(sample))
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
    ranked = sorted(candidates, key=lambda candidate: candidate.bits)
    # Letters without spaces score poorly until they are split into words.
    unspaced = [candidate for candidate in ranked[6:] if len(candidate.charset.classes) < 32]
    return (candidate.read() for candidate in ranked[:6] + unspaced[:3])


def _worth_searching(layout: Layout) -> bool:
    """Text repeats its characters, and so its units, whatever the key."""
    sample = layout.units[:_SAMPLE]
    return len(layout.alphabet) <= 16 and len({unit.tobytes() for unit in sample}) <= 8 + 0.6 * len(sample)


def _noise_bits(symbols: str) -> float:
    """The cost of the symbols if they mean nothing: drawn one by one, each after the last, or as a worn pattern."""

    def entropy(counts: Iterable[int]) -> float:
        seen = [count for count in counts if count]
        total = sum(seen)
        return sum(count * math.log2(total / count) for count in seen) + len(seen) * math.log2(total) / 2

    sample = symbols[:4096]
    singles, pairs = Counter(sample), Counter(pairwise(sample))
    alone = entropy(singles.values())
    chained = entropy(pairs.values()) - alone + len(singles) ** 2 * math.log2(len(sample)) / 2
    codes, symbol_bits = np.array(list(map(ord, sample))), math.log2(len(singles))
    changes = {lag: int((codes[lag:] != codes[:-lag]).sum()) for lag in range(1, min(33, len(sample)))}
    repeated = min(
        5 + entropy([count, len(sample) - lag - count]) + lag * symbol_bits + count * math.log2(len(singles) - 1)
        for lag, count in changes.items()
    )
    return min(alone, chained, 1.25 * repeated) * len(symbols) / len(sample)


def _choose(decodings: Iterable[tuple[float, str]], noise_bits: float) -> Decoding:
    for bits, raw in sorted(decodings):
        text = raw.strip(_CONTROLS).replace("\0", " ")  # length prefixes and terminators aren't part of the message
        broken = sum(not (char.isprintable() or char.isspace()) or char == "\ufffd" for char in text)
        if len(raw.strip("\0")) - len(text) > 2 + len(text) // 8 or raw.count("\0") > 4 + len(text) // 3:
            continue
        margin = 0 if text.lower() in word_bits() else 8 if len(text) > 8 else 12
        if bits + margin < noise_bits and len(set(text)) >= min(4, max(2, len(text) - 1)) and broken <= len(text) // 16:
            # Very wide units can make a few characters look like a great saving.
            return Decoding(text, min(noise_bits - bits, 5.0 * len(text.encode())))
    return Decoding()


def decode(runs: Sequence[str], blank: str | None = None, *, min_bits: float = 0) -> Decoding:
    """Read runs of symbols as digits.

    `blank` is the symbol that the cover shows where nothing is hidden. Symbols that hold under `min_bits` aren't read.
    """
    runs = runs if blank else without_filler(runs)
    symbols = "".join(runs).strip(blank or "")
    if len(symbols) < 8 or not 2 <= len(set(symbols)) <= 64 or (noise_bits := _noise_bits(symbols)) < min_bits:
        return Decoding()
    found = chain(layouts([symbols] if blank else runs, blank), packed(symbols, blank), doubled(symbols))
    return _choose(chain(_best(found), unpadded(symbols), one_number(symbols)), noise_bits)


def decode_numbers(numbers: Sequence[int], shifts: Sequence[int] = (0,), *, any_shift: bool = True) -> Decoding:
    """Read one number a character, after adding one of the usual `shifts` or, if need be, any other."""
    values = np.array(numbers)
    tried = np.array([*shifts, *range(256 * any_shift)])
    sample = (values[:_SAMPLE] + tried[:, None]) % 256
    surprise = 16 * (np.arange(len(tried)) >= len(shifts))
    decodings = []
    for charset in utf8(), code_points():
        costs = charset.bits(sample) * (len(values) / sample.shape[1]) + surprise
        best = costs.argmin()
        decodings.append((costs[best], charset.render((values + tried[best]) % 256), surprise[best] == 0))
    bits, text, is_usual = min(decodings)
    if not any_shift:
        return _choose([(bits, text)], 7.0 * len(values) - CONVINCING)
    decoding = _choose([(bits, text)], 7.0 * len(values))
    # At a usual shift, being printable is enough: the payload may be a password or a key.
    is_printable = is_usual and text.isprintable() and "\ufffd" not in text
    return Decoding(text) if is_printable and not decoding.text else decoding
