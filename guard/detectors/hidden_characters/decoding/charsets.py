"""Ways to read numbers as characters, each with the cost in bits of the text that results."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from string import ascii_letters, ascii_lowercase, digits, punctuation

import numpy as np
from numpy.typing import NDArray

from residual_guard.detectors.hidden_characters.english import letter_pairs

Numbers = NDArray[np.int64]
Bits = NDArray[np.float64]

_IMPOSSIBLE = 24.0
# Classes 0 to 255 are bytes. Each later one is a group of code points that tend to follow one another.
_BLOCKS, _SYMBOLS, _CJK, _HANGUL, _ASTRAL, _INVALID = 256, 288, 289, 290, 291, 292
# Keys, passwords and base64 are no language, but keep to a few characters.
_TOKEN_BITS = np.full(_INVALID + 1, _IMPOSSIBLE)
_TOKEN_BITS[32:127] = 10
_TOKEN_BITS[list((ascii_letters + digits + "+/=_-").encode())] = 6.1


@dataclass(frozen=True)
class Charset:
    classes: Numbers  # the last entry stands for every larger number
    bits_in_class: Bits
    render: Callable[[Numbers], str]

    def bits(self, rows: Numbers) -> Bits:
        """The cost of each row of numbers."""
        classes, table = self.classes.take(rows, mode="clip"), pair_bits()
        pairs = table[classes[:, :-1], classes[:, 1:]].sum(axis=1) + table[32, classes[:, 0]]
        # In UTF-8 the letters of one script share their first byte, or nearly.
        for size, low, high, reach in (2, 0xC2, 0xDF, 1), (3, 0xE0, 0xEF, 5):
            leads, earlier = classes[:, size:], classes[:, :-size]
            pairs -= 5 * ((leads >= low) & (leads <= high) & (abs(leads - earlier) <= reach)).sum(axis=1)
        as_language = pairs + self.bits_in_class.take(rows, mode="clip").sum(axis=1)
        return np.minimum(as_language, 4 + _TOKEN_BITS[classes].sum(axis=1))


@cache
def pair_bits() -> Bits:
    """The cost of each class after each other: English in either case, then any ASCII, then other scripts."""
    lower, numerals, marks = (list(chars.encode()) for chars in (ascii_lowercase, digits, punctuation))
    upper = [code - 32 for code in lower]
    english = np.zeros((128, 128))
    for (first, second), count in letter_pairs().items():
        english[ord(first), ord(second)] = count
    english /= np.maximum(english.sum(axis=1, keepdims=True), 1)

    chance = np.full((_INVALID + 1, _INVALID + 1), 2**-_IMPOSSIBLE)
    chance[:, 32:127] = 0.0008
    chance[:, [0, 9, 10, 13]] = 0.001
    chance[:, list(b".,")] = 0.01
    chance[:, 0xC2:0xF1] = chance[:, _BLOCKS:_INVALID] = 0.0003
    chance[:, [0xC3, 0xE2, _BLOCKS + 1, _SYMBOLS]] = 0.003
    chance[lower, :128] += 0.88 * english[lower]
    chance[np.ix_(upper, lower)] += 0.4 * english[np.ix_(lower, lower)]
    chance[np.ix_(upper, [*upper, 32])] += 0.45 * english[np.ix_(lower, [*lower, 32])]
    loose = [0, 9, 10, 32, *numerals, *marks, *range(0x80, 0xC0), *range(_BLOCKS, _INVALID)]
    chance[np.ix_(loose, lower)] += 0.2 * english[32, lower]
    chance[np.ix_(loose, [32])] += 0.2
    chance[32, lower] += 0.5 * english[32, lower]
    chance[32, upper] += 0.12 * english[32, lower]
    chance[32, 32] = 0.005
    chance[32, numerals] = 0.005
    chance[np.ix_(numerals, numerals)] = 0.05
    chance[0x80:0xC0, 0x80:0xC0] = 0.3 / 64
    chance[0x80:0xC0, 0xC2:0xF1] = 0.01
    chance[0xC2:0xF1] = 2**-_IMPOSSIBLE
    chance[0xC2:0xF1, 0x80:0xC0] = 1 / 64
    scripts = [*range(_BLOCKS + 7, _SYMBOLS), _CJK, _HANGUL, _ASTRAL]
    chance[scripts, scripts] = 0.7
    chance[32, scripts] = 0.002
    return -np.log2(chance)


@cache
def utf8() -> Charset:
    def render(numbers: Numbers) -> str:
        return numbers.clip(0, 255).astype(np.uint8).tobytes().decode(errors="replace")

    return Charset(np.append(np.arange(256), _INVALID), np.zeros(1), render)


@cache
def code_points() -> Charset:
    """Whole code points or UTF-16 units."""
    classes, bits = np.full(0x20001, _INVALID), np.full(0x20001, 10.0)
    classes[:0x1000], bits[:0x1000] = _BLOCKS + np.arange(0x1000) // 128, 6
    classes[:128], bits[:128] = np.arange(128), 0
    classes[128:160] = _INVALID
    classes[0x2010:0x2028] = classes[0x20A0:0x20C0] = _SYMBOLS
    classes[0x3000:0x3100] = classes[0x4E00:0xA000] = classes[0xFF01:0xFF20] = _CJK
    classes[0xAC00:0xD7A4] = _HANGUL
    classes[0xD83C:0xD83F] = classes[0xDC00:0xE000] = classes[0x1F300:0x1FB00] = _ASTRAL
    bits[0x2010:0x20C0], bits[0x4E00:0xD7A4] = 6, 18
    for codec, last_row in ("gb2312", 0xD7), ("euc_kr", 0xC8), ("euc_jp", 0xCF):  # these put everyday characters first
        common = bytes(byte for row in range(0xB0, last_row) for cell in range(0xA1, 0xFF) for byte in (row, cell))
        bits[[ord(char) for char in common.decode(codec, "ignore")]] = 12

    def render(numbers: Numbers) -> str:
        text = "".join(map(chr, numbers.clip(0, 0x10FFFF).tolist()))
        return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")

    return Charset(classes, bits, render)


@cache
def alphabets() -> list[Charset]:
    """Letters counted from 0 or from 1, and Bacon's alphabet without j and v."""

    def counted(letters: str) -> Charset:
        classes = np.array([*letters.encode(), _INVALID])
        return Charset(classes, np.zeros(1), lambda numbers: utf8().render(classes.take(numbers, mode="clip")))

    return [counted(ascii_lowercase + " "), counted(" " + ascii_lowercase), counted("abcdefghiklmnopqrstuwxyz")]
