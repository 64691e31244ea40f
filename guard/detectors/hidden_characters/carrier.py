"""What every channel reports, and the test for symbols that vary enough to carry bits."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple


@dataclass(frozen=True)
class Hidden:
    """Bits hidden in `text[start:end]`. `payload` is None when they don't read as text."""

    start: int
    end: int
    channel: str
    payload: str | None
    bits: int


class Edit(NamedTuple):
    start: int
    end: int
    replacement: str = ""


class Carrier(NamedTuple):
    """A finding, and the edits that take it out of the text."""

    hidden: Hidden
    edits: Sequence[Edit]

    @classmethod
    def of(cls, edits: Sequence[Edit], channel: str, payload: str | None, bits: int) -> "Carrier":
        return cls(Hidden(edits[0].start, edits[-1].end, channel, payload, bits), edits)


def capacity(symbols: str) -> int:
    return round(len(symbols) * math.log2(max(2, len(set(symbols)))))


def switches(symbols: Iterable[object]) -> int:
    return sum(a != b for a, b in pairwise(symbols))


def is_periodic(symbols: str) -> bool:
    """Padding repeats one short pattern, and so says nothing."""
    return any(symbols[period:] == symbols[:-period] for period in range(1, min(12, len(symbols) // 3) + 1))


def search_budget(text: str) -> int:
    """How many separate stretches of one channel get a search of their own."""
    return 6 + len(text) // 100_000
