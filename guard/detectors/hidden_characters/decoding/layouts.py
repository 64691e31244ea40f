"""The ways in which a stream of symbols may divide into units, one unit a character."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from residual_guard.detectors.hidden_characters.decoding.charsets import Numbers

_MAX_WIDTH = 32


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
