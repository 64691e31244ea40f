"""The readable form of disguised passages, with a map back into the original."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from residual_guard.detectors.hidden_characters.carrier import Edit
from residual_guard.detectors.hidden_characters.disguises import encodings, spellings
from residual_guard.detectors.hidden_characters.disguises.escapes import ESCAPES, concealing, escapes, string_bounds
from residual_guard.spans import merged

MAX_ESCAPE_LEVELS = 12
_CONTEXT = 80  # characters on either side, at most
# The function's name is the disguise's.
_SPELLINGS = (encodings.spaced_letters, spellings.braille, spellings.morse, spellings.flag_letters)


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
    offsets = list(accumulate((len(piece.replacement) for piece in pieces[:-1]), initial=0))
    return Unmasked("".join(piece.replacement for piece in pieces), disguise, offsets, pieces)


def _sentence(text: str, start: int, end: int) -> tuple[int, int]:
    low, high = max(0, start - _CONTEXT), min(len(text), end + _CONTEXT)
    stops = ("\n", ". ", "! ", "? ", '": "', '", "')
    before = [place + len(stop) for stop in stops if (place := text.rfind(stop, low, start)) >= 0]
    after = [place + 1 for stop in stops if (place := text.find(stop, end, high)) >= 0]
    return max(before, default=low), min(after, default=high)


def _passages(text: str, spans: Iterable[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    """Sorted spans widened to their sentences, and joined where those meet."""
    return (_sentence(text, start, end) for start, end in merged(spans, 2 * _CONTEXT))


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
    decoded = (*encodings.base_encoded(text), *encodings.ciphers(text))
    found = [_apply(text, name, edit.start, edit.end, [edit]) for name, edit in decoded]
    for find in _SPELLINGS:
        found += _sentences(text, find.__name__, list(find(text)))
    for start, end in _passages(text, spellings.digit_words(text)):
        found.append(_apply(text, "digits_for_letters", start, end, spellings.digits_as_letters(text, start, end)))
    if not text.isascii():
        for name, words in encodings.odd_letters(text):
            for start, end in _passages(text, words):
                found.append(_apply(text, name, start, end, encodings.plain_letters(text, start, end, name)))
    return [unmasked for unmasked in found if unmasked.text.strip()]


def unmask(text: str) -> list[Unmasked]:
    """Disguised passages in readable form. One layer comes off, so call it again on each result."""
    escaped = [each for kind in ESCAPES for each in _sentences(text, kind, concealing(escapes(text, kind)))]
    return disguised_passages(text) + escaped
