"""The ways in which a stream of symbols may divide into units, one unit a character.

In the schemes from `packed` on, a character is not a whole number of symbols.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from typing import NamedTuple

import numpy as np

from residual_guard.detectors.hidden_characters.decoding.charsets import Numbers, pair_bits, utf8
from residual_guard.detectors.hidden_characters.decoding.digits import natural_keys, radices

_MAX_WIDTH = 32

_MAX_SYMBOLS = 50_000  # a longer stream is still a finding, but these slower decodings aren't tried


class Layout(NamedTuple):
    alphabet: str  # in code point order
    units: Numbers  # indices into the alphabet, most significant first; -1 pads a short unit
    penalty: float  # bits, for an unusual layout and for the symbols that it leaves unread


def _indices(symbols: str, alphabet: str) -> Numbers:
    codes, known = (np.frombuffer(part.encode("utf-32-le"), np.int32) for part in (symbols, alphabet))
    return np.where(codes == 0, -1, np.searchsorted(known, codes))


def fixed_widths(symbols: str, blank: str | None, widths: Sequence[int] | None = None) -> Iterator[Layout]:
    """Units of one width. With `blank`, the stream's ends are unknown, and blanks fill the outer units."""
    alphabet = "".join(sorted(set(symbols + (blank or ""))))
    size, count = len(alphabet), len(symbols)
    margin = (blank or "") * _MAX_WIDTH
    indices = _indices(margin + symbols + margin, alphabet)
    wide = () if blank else (9, 10, 11, 12, 21, 24, 32)  # a cover has too few slots to waste them
    usual = (5, 6, 7, 8, 16, *wide) if size == 2 else range(2, 9 if blank else 17)
    for width in widths or usual:
        if max(size + 2, 6) ** width < 27 or size**width > 2**32:
            continue
        for shift in range(width):
            if blank:
                start, units, penalty = len(margin) - shift, -(-(count + shift) // width), 2.0
            else:
                start, units = shift, (count - shift) // width
                unread = count - units * width
                penalty = unread * np.log2(size) + 4 * (shift > 0) + 4 * (unread > shift)
                if size > 4 and 0 < shift < unread:
                    continue
            if units >= 2:
                table = indices[start : start + units * width].reshape(units, width)
                penalty += 3 * (size == 2 and width not in (8, 16))
                yield Layout(alphabet, table, penalty)
                yield Layout(alphabet, table[:, ::-1], penalty + 1)


def _ragged(units: Sequence[str]) -> Iterator[Layout]:
    width = max(map(len, units), default=0)
    alphabet = "".join(sorted(set("".join(units))))
    if len(units) >= 2 and len(alphabet) >= 2 and width <= min(_MAX_WIDTH, 33 / np.log2(len(alphabet))):
        for step in 1, -1:
            padded = "".join(unit[::step].rjust(width, "\0") for unit in units)
            yield Layout(alphabet, _indices(padded, alphabet).reshape(-1, width), 2 - step)


def without_filler(runs: Sequence[str]) -> Sequence[str]:
    """Some tools join their digits with one more symbol."""
    symbols = "".join(runs)
    for joiners, digits in (symbols[1::2], symbols[::2]), (symbols[::2], symbols[1::2]):
        if len(set(joiners)) == 1 and joiners[0] not in digits:
            return [run.replace(joiners[0], "") for run in runs]
    return runs


def _unframed(symbols: str) -> str:
    """Without the symbols that only mark the start and the end."""
    edge = min(4, len(symbols) // 8)
    inner = set(symbols[edge : len(symbols) - edge])
    return symbols.strip("".join(set(symbols) - inner))


def layouts(runs: Sequence[str], blank: str | None) -> Iterator[Layout]:
    """Fixed widths, units that the cover text separates, and units that one of the symbols separates."""
    whole = "".join(runs)
    yield from _ragged(runs)
    for symbols in dict.fromkeys([whole, whole if blank else _unframed(whole)]):
        counts = Counter(symbols)
        if len(counts) < 2:
            continue
        frame = 6 * (len(whole) - len(symbols))
        found = list(fixed_widths(symbols, blank))
        for separator, count in counts.items():
            if len(counts) > 2 and count * (_MAX_WIDTH + 1) >= len(symbols) and (blank or separator * 3 not in symbols):
                units = symbols.strip(separator).split(separator)
                found += _ragged([*filter(None, units)] if units.count("") > len(units) / 3 else units)
        yield from (layout._replace(penalty=layout.penalty + frame) for layout in found)


def packed(symbols: str, blank: str | None) -> Iterator[Layout]:
    """Digits of 2, 3, 5 or 6 bits, packed into bytes."""
    alphabet = "".join(sorted(set(symbols)))
    for radix in {4, 8, 32, 64}.intersection(radices(alphabet)) if len(symbols) <= _MAX_SYMBOLS else ():
        for key in set(map(tuple, natural_keys(alphabet, radix))):
            for step in 1, -1:
                codes = [format(digit, f"0{radix.bit_length() - 1}b")[::step] for digit in key]
                bits = symbols.translate(dict(zip(map(ord, alphabet), codes, strict=True)))
                for layout in fixed_widths(bits, "0" if blank else None, [8]):
                    yield layout._replace(penalty=layout.penalty + 3)


def doubled(symbols: str) -> Iterator[Layout]:
    """Four digits, and two more symbols that each stand for one of them twice, after a two-digit header."""
    alphabet = sorted(set(symbols))
    if len(alphabet) == 6 and len(symbols) <= _MAX_SYMBOLS:
        for first, second in combinations(alphabet[:4], 2):
            expanded = symbols[1:].replace(alphabet[4], first * 2).replace(alphabet[5], second * 2)[1:]
            for layout in fixed_widths(expanded, None, [4]):
                yield layout._replace(penalty=layout.penalty + 8)


def one_number(symbols: str) -> Iterator[tuple[float, str]]:
    """All the bytes of the message as one large number."""
    alphabet = "".join(sorted(set(symbols)))
    radix = len(alphabet)
    if radix < 3 or len(symbols) > 2000:
        return
    for key in permutations(range(radix)) if radix <= 4 else natural_keys(alphabet, radix):
        digits = dict(zip(alphabet, key, strict=True))
        for step in 1, -1:
            number = 0
            for symbol in symbols[::step]:
                number = number * radix + digits[symbol]
            data = np.array(list(number.to_bytes(number.bit_length() // 8 + 1).lstrip(b"\0") or b"\0"))
            yield utf8().bits(data[None])[0] + 6 + math.log2(radix), utf8().render(data)


def unpadded(symbols: str) -> Iterator[tuple[float, str]]:
    """Binary ASCII with neither padding nor separators. A third symbol is a space."""
    alphabet = sorted(set(symbols))
    if len(alphabet) not in (2, 3) or len(symbols) > _MAX_SYMBOLS:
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
