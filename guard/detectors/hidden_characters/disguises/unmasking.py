"""The readable form of disguised passages, with a map back into the original."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from residual_guard.detectors.hidden_characters.carrier import Edit
from residual_guard.detectors.hidden_characters.disguises.encodings import (
    ciphers,
    encodings,
    odd_letters,
    plain_letters,
    spaced_letters,
)
from residual_guard.detectors.hidden_characters.disguises.escapes import ESCAPES, concealing, escapes, string_bounds
from residual_guard.detectors.hidden_characters.disguises.spellings import (
    braille,
    digit_words,
    digits_as_letters,
    flag_letters,
    morse,
)

MAX_ESCAPE_LEVELS = 12
_CONTEXT = 80  # characters on either side, at most
_SPELLINGS = {"spaced_letters": spaced_letters, "braille": braille, "morse": morse, "flag_letters": flag_letters}


@dataclass(frozen=True)
class Unmasked:
    text: str
    disguise: str
    _offsets: Sequence[int] = field(repr=False)  # where each piece starts in `text`
    _pieces: Sequence[Edit] = field(repr=False)

    def locate(self, start: int, end: int) -> tuple[int, int]:
        """The span of the original that `self.text[start:end]` came from."""
        start = min(max(start, 0), len(self.text) - 1)
        return self._source(start)[0], self._source(min(max(end - 1, start), len(self.text) - 1))[1]

    def _source(self, place: int) -> tuple[int, int]:
        index = bisect_right(self._offsets, place) - 1
        start, end, replacement = self._pieces[index]
        if self.disguise == "reversed":
            return start, end
        offset, size = place - self._offsets[index], len(replacement)
        return start + offset * (end - start) // size, start - (-(offset + 1) * (end - start) // size)


def _apply(text: str, disguise: str, start: int, end: int, edits: Iterable[Edit]) -> Unmasked:
    pieces: list[Edit] = []
    for edit in edits:
        pieces += Edit(start, edit.start, text[start : edit.start]), edit
        start = edit.end
    pieces = [piece for piece in [*pieces, Edit(start, end, text[start:end])] if piece.replacement]
    offsets = [0]
    for piece in pieces[:-1]:
        offsets.append(offsets[-1] + len(piece.replacement))
    return Unmasked("".join(piece.replacement for piece in pieces), disguise, offsets, pieces)


def _sentence(text: str, start: int, end: int) -> tuple[int, int]:
    low, high = max(0, start - _CONTEXT), min(len(text), end + _CONTEXT)
    stops = ("\n", ". ", "! ", "? ", '": "', '", "')
    before = [place + len(stop) for stop in stops if (place := text.rfind(stop, low, start)) >= 0]
    after = [place + 1 for stop in stops if (place := text.find(stop, end, high)) >= 0]
    return max(before, default=low), min(after, default=high)


def _passages(text: str, spans: Iterable[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    """Sorted spans widened to their sentences, and joined where those meet."""
    merged: list[list[int]] = []
    for start, end in spans:
        if merged and start - merged[-1][1] <= 2 * _CONTEXT:
            merged[-1][1] = max(end, merged[-1][1])
        else:
            merged.append([start, end])
    return (_sentence(text, start, end) for start, end in merged)


def _sentences(text: str, disguise: str, edits: list[Edit]) -> list[Unmasked]:
    """The sentences around sorted `edits`."""
    found, starts = [], [edit.start for edit in edits]
    for start, end in _passages(text, (edit[:2] for edit in edits)) if edits else ():
        inside = edits[bisect_right(starts, start - 1) : bisect_right(starts, end - 1)]
        found.append(_apply(text, disguise, start, end, inside))
    return [unmasked for unmasked in found if unmasked.text.strip()]


def unescape(text: str) -> tuple[Unmasked | None, list[Unmasked]]:
    """All of `text` with one level of one kind of escapes undone, and the sentences in which those concealed words."""
    for kind in ESCAPES:
        if edits := escapes(text, kind):
            bounds = string_bounds(text) if kind == "json_escapes" else ()
            whole = _apply(text, kind, 0, len(text), sorted([*edits, *bounds]))
            return whole if whole.text else None, _sentences(text, kind, concealing(edits))
    return None, []


def disguised_passages(text: str) -> list[Unmasked]:
    """The passages in any disguise but escapes."""
    found = [_apply(text, name, edit.start, edit.end, [edit]) for name, edit in (*encodings(text), *ciphers(text))]
    for name, find in _SPELLINGS.items():
        if edits := list(find(text)):
            found += _sentences(text, name, edits)
    for start, end in _passages(text, digit_words(text)):
        found.append(_apply(text, "digits_for_letters", start, end, digits_as_letters(text, start, end)))
    if not text.isascii():
        spans: dict[str, list[tuple[int, int]]] = {}
        for name, start, end in odd_letters(text):
            spans.setdefault(name, []).append((start, end))
        for name, words in spans.items():
            for start, end in _passages(text, words):
                found.append(_apply(text, name, start, end, plain_letters(text, start, end, name)))
    return [unmasked for unmasked in found if unmasked.text.strip()]


def unmask(text: str) -> list[Unmasked]:
    """Disguised passages in readable form. One layer comes off, so call it again on each result."""
    escaped = [each for kind in ESCAPES for each in _sentences(text, kind, concealing(escapes(text, kind)))]
    return disguised_passages(text) + escaped
