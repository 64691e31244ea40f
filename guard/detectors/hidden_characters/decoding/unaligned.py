"""Schemes in which a character's boundaries aren't those of a whole number of symbols."""

import math
from collections.abc import Iterator
from itertools import combinations, permutations

import numpy as np

from residual_guard.detectors.hidden_characters.decoding.charsets import pair_bits, utf8
from residual_guard.detectors.hidden_characters.decoding.digits import natural_keys, radices
from residual_guard.detectors.hidden_characters.decoding.layouts import Layout, fixed_widths

_MAX_SYMBOLS = 50_000  # a longer stream is still a finding, but these slower decodings aren't tried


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
