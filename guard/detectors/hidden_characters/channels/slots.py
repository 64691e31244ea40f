"""Channels in which each space, letter or line of the cover is a slot that is either plain or marked."""

import re
from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter

from residual_guard.detectors.hidden_characters.carrier import (
    Carrier,
    Edit,
    capacity,
    is_periodic,
    search_budget,
    switches,
)
from residual_guard.detectors.hidden_characters.decoding.decoder import CONVINCING, Decoding, decode
from residual_guard.spans import clusters

_MAX_BLANKS = 32  # in a row, within one message


def busy_stretches(symbols: str, blank: str) -> list[slice]:
    """Where marks come as often and as irregularly as a message's would, longest first."""
    marks = [mark.start() for mark in re.finditer(f"[^{blank}]", symbols)]
    stretches = [slice(marks[part.start], marks[part.stop - 1] + 1) for part in clusters(marks, _MAX_BLANKS)]
    busy = [part for part in stretches if _is_busy(symbols[part])]
    return sorted(busy, key=lambda part: part.start - part.stop)


def _is_busy(symbols: str) -> bool:
    return switches(symbols) >= max(8, len(symbols) / 6) and not is_periodic(symbols)


def _read(symbols: str, blank: str, min_bits: float) -> Decoding:
    """The plain symbol is a digit like the others, or only cover."""
    as_digit = decode([symbols], blank, min_bits=min_bits)
    as_cover = decode([symbols.replace(blank, "")], min_bits=min_bits)
    return as_cover if as_cover.text and blank not in symbols else max(as_digit, as_cover, key=attrgetter("evidence"))


def read_slots(
    text: str,
    symbols: str,
    blank: str,
    channel: str,
    edits: Callable[[slice], Sequence[Edit]],
    is_unnatural: Callable[[slice], bool] = lambda _: False,
) -> Iterator[Carrier]:
    """Stretches that read as text, or that no real writing would contain."""
    for rank, part in enumerate(busy_stretches(symbols, blank)):
        unnatural = is_unnatural(part)
        min_bits = 0 if unnatural else 1.7 * CONVINCING  # fewer can't hold a text and the evidence for it
        payload, evidence = _read(symbols[part], blank, min_bits) if rank < search_budget(text) else Decoding()
        if evidence >= CONVINCING or unnatural:
            yield Carrier.of(edits(part), channel, payload, capacity(symbols[part]))
