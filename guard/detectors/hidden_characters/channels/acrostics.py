"""English spelled by the first letters of lines or of sentences."""

import math
import re
from collections.abc import Iterator
from functools import cache

from residual_guard.detectors.hidden_characters.carrier import Carrier, Hidden
from residual_guard.detectors.hidden_characters.english import initial_bits, split_words, word_bits

_MIN_LETTERS = 8
_EVIDENCE = 16.0  # bits, plus what it takes to say where in the text the acrostic is
_STRAY_BITS = 3.0
_MARKER_BITS = 7.0  # for a line that holds only a dash or the like, just where a word ends
_LINE = re.compile(r"\n[ \t]*+(?:(?:[-*>#]++|\d{1,3}[.)]) ++(?=\S))?[\"'*(\u201c]{0,2}(\S\S?)")
_SENTENCE = re.compile(r"[.!?]\s++[\"\u201c]?([A-Z])")


@cache
def _lone_bits() -> dict[str, float]:
    return {letter: bits + _STRAY_BITS for letter, bits in initial_bits().items()}


def _initial(start: str) -> str:
    """From a line's first two characters."""
    if start[0].isascii() and start[0].isalnum():
        return start[0]
    return " " if start in "-_/\u2013\u2014" and len(start) == 1 else "?"


def _best_stretch(initials: str) -> tuple[float, int, int]:
    """The stretch that is likeliest as words, compared with the first letters of unrelated words."""
    alone, words = initial_bits(), word_bits()
    best, gain, first, place, seen = (0.0, 0, 0), 0.0, 0, 0, set()
    last = ""
    for piece in split_words(initials, _lone_bits())[1]:
        place += len(piece)
        if piece == " ":
            gain += _MARKER_BITS * (len(last) > 1)
        elif len(piece) > 1 and piece not in seen:  # a list that repeats itself says its word only once
            gain += sum(map(alone.__getitem__, piece)) - words[piece]
            seen.add(piece)
        elif piece not in ("a", "i"):
            gain, piece = gain - _STRAY_BITS, ""
        last = piece
        if gain <= 0:
            gain, first, seen = 0.0, place, set()
        elif len(seen) > 1 and gain > best[0]:
            best = gain, first, place
    return best


def _read(text: str, pattern: re.Pattern[str], lead: str) -> Iterator[Carrier]:
    marks = pattern.findall(lead + text)
    if len(marks) < _MIN_LETTERS or len(set(marks)) < 5:
        return
    initials = "".join(map(_initial, marks))
    gain, first, last = _best_stretch(initials.lower())
    if last - first < _MIN_LETTERS or gain < _EVIDENCE + math.log2(len(marks) / _MIN_LETTERS):
        return
    places = [match.start(1) - len(lead) for match in pattern.finditer(lead + text)]
    breaks = {index for index in range(1, len(places)) if "\n\n" in text[places[index - 1] : places[index]]}
    # Names and numbers aren't in the word list, so a block that is mostly message is all message.
    block_start = max((index for index in breaks if index <= first), default=0)
    block_end = min((index for index in breaks if index >= last), default=len(places))
    if 2 * (last - first) >= block_end - block_start:
        first, last = block_start, block_end
    stanzas = breaks if 2 * len(breaks) < len(places) else set()
    payload = "".join(" " * (index in stanzas) + initials[index] for index in range(first, last)).strip()
    yield Carrier(Hidden(places[first], places[last - 1] + 1, "acrostic", payload, 5 * (last - first)), [])


def find_acrostics(text: str) -> list[Carrier]:
    found = list(_read(text, _LINE, "\n")) if text.count("\n") >= _MIN_LETTERS - 1 else []
    return found or (list(_read(text, _SENTENCE, ". ")) if text.count(".") >= _MIN_LETTERS - 1 else [])
