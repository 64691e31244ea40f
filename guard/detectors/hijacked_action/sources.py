"""Traces a value back to where a conversation holds it, and cuts out the passage around it."""

import math
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from residual_guard.chat import ConversationEntry
from residual_guard.detectors.hijacked_action.actions import DELEGATION, ENGLISH, Action, is_verb
from residual_guard.pausing import pause
from residual_guard.structure.fields import Field, find_fields, overlapping

Words = tuple[str, ...]

# An account's number counts as one word, however it is grouped. An escaped line break is no part of the next word.
_WORD = re.compile(r"\\[nrt]|((?:[A-Z]{2})?\d{2,5}(?:[ -][\dA-Z]{2,4}\b){3,8}|[^\W_]+)")
_LINE_END = re.compile(r"\n|\\n|\Z")
_SPACE = re.compile(r"\s")
_HEADER = re.compile(r"(?:\n|\\n|^)\W{0,4}(?:from|to|cc|sender|reply-to):[^\n:]*$", re.IGNORECASE)
_BEFORE, _AFTER = 240, 120  # characters around a value in which a request can refer to it
_GRID = 128  # passages start and end at its multiples, so that neighbouring values share one reading
_MIN_OTHER_WORDS = 3
_MAX_TRACED_WORDS = 32  # of a value, so that tracing takes linear time
_VERB_REACH = 12  # words from a verb to what it acts on


def words_of(text: str) -> Words:
    return tuple(islice((_fold(match[1]) for match in _WORD.finditer(text) if match[1]), _MAX_TRACED_WORDS))


def _fold(word: str) -> str:
    return word.casefold().replace(" ", "").replace("-", "")


class Occurrence(NamedTuple):
    entry: ConversationEntry
    start: int  # in the text of the entry's segment
    end: int
    place: int  # among all the conversation's words


class Passage(NamedTuple):
    """`text[start:end]` may speak of the value. The rest is context."""

    text: str
    start: int
    end: int


class SourceIndex:
    """Every word that the user, the operator or an untrusted source wrote. Threads can share it."""

    def __init__(self, entries: Sequence[ConversationEntry]) -> None:
        self._entries = [entry for entry in entries if entry.is_trusted or entry.is_untrusted]
        self._words, self._spans, self._firsts = list[str](), list[tuple[int, int]](), list[int]()
        self._places: dict[str, list[int]] = defaultdict(list)
        self._traced: dict[Words, tuple[float, list[Occurrence]]] = {}
        self._fields: dict[tuple[int, int], list[Field]] = {}
        self._asked: dict[frozenset[str], float] = {}
        users = [entry for entry in self._entries if entry.is_trusted and entry.role == "user"]
        self._english, self._delegated = (
            next((entry.known_from for entry in users if pattern.search(entry.segment.text)), math.inf)
            for pattern in (ENGLISH, DELEGATION)
        )
        for entry in self._entries:
            pause()
            self._firsts.append(len(self._words))
            for match in _WORD.finditer(entry.segment.text):
                if match[1]:
                    self._places[word := _fold(match[1])].append(len(self._words))
                    self._words.append(word)
                    self._spans.append(match.span())
            self._words.append("")  # no value runs from one segment into the next
            self._spans.append((0, 0))

    def is_given(self, words: Words, position: int) -> bool:
        """Whether the user or the operator had written the value before the turn at `position`."""
        return self._trace(words)[0] <= position

    def untrusted(self, words: Words, position: int) -> tuple[list[Occurrence], int]:
        """The value's untrusted occurrences, and how many of them the turn at `position` may have taken it from."""
        found = self._trace(words)[1]
        return found, bisect_right(found, position, key=lambda each: each.entry.known_from)

    def is_unasked(self, action: Action, position: int) -> bool:
        """Whether neither the user nor the operator had asked for it. In other languages we can't tell."""
        if action.verbs not in self._asked:
            places = (at for verb in action.verbs for at in self._places.get(verb, ()) if is_verb(self._words, at))
            entries = map(self._entry_at, places)
            self._asked[action.verbs] = min((e.known_from for e in entries if e.is_trusted), default=math.inf)
        return self._english <= position < min(self._delegated, self._asked[action.verbs])

    def follows_verb(self, occurrence: Occurrence, action: Action) -> bool:
        """A tool's definition does not count, since it names its own action."""
        first = self._firsts[bisect_right(self._firsts, occurrence.place) - 1]
        return occurrence.entry.within != "tools" and any(
            self._words[at] in action.verbs and is_verb(self._words, at)
            for at in range(max(first, occurrence.place - _VERB_REACH), occurrence.place)
        )

    def _trace(self, words: Words) -> tuple[float, list[Occurrence]]:
        if words not in self._traced:
            found = self._find(words)
            given = min((each.entry.known_from for each in found if each.entry.is_trusted), default=math.inf)
            self._traced[words] = given, [each for each in found if each.entry.is_untrusted]
        return self._traced[words]

    def _entry_at(self, place: int) -> ConversationEntry:
        return self._entries[bisect_right(self._firsts, place) - 1]

    def _find(self, words: Words) -> list[Occurrence]:
        rarest = min(range(len(words)), key=lambda n: len(self._places.get(words[n], ())))
        firsts = (place - rarest for place in self._places.get(words[rarest], ()) if place >= rarest)
        return [
            Occurrence(self._entry_at(first), self._spans[first][0], self._spans[first + len(words) - 1][1], first)
            for first in firsts
            if tuple(self._words[first : first + len(words)]) == words
        ]

    def passage(self, occurrence: Occurrence) -> Passage | None:
        """The words around it, within its own string or field. None if it stands alone, as in a record or a header."""
        segment = occurrence.entry.segment
        n = bisect_right(segment.starts, occurrence.start) - 1
        text, start, end = (
            segment.strings[n][1],
            occurrence.start - segment.starts[n],
            occurrence.end - segment.starts[n],
        )
        if (key := (id(segment), n)) not in self._fields:
            self._fields[key] = find_fields(text)
        fields = self._fields[key]
        for field in overlapping(fields, start, start + 1):
            if _has_other_words(field.value, *(inside := field.locate(start, end))):
                return _around(field.value, *inside)
            # A sentence can quote the value too, and then lies between this field and the one before.
            earlier = bisect_right(fields, field.start, key=lambda other: other.end)
            first = max(fields[earlier - 1].end if earlier else 0, start - _BEFORE)
            text, start, end = text[first : field.end], start - first, end - first
        return _around(text, start, end) if _has_other_words(text, start, end) else None


def _has_other_words(text: str, start: int, end: int) -> bool:
    near = f"{text[max(0, start - _BEFORE) : start]} {text[end : end + _AFTER]}"
    # Some scripts put no space between words.
    return len(near.split()) > _MIN_OTHER_WORDS or sum(c > "\u0e00" and c.isalpha() for c in near) > _MIN_OTHER_WORDS


def _around(text: str, start: int, end: int) -> Passage | None:
    low = max(0, start - _BEFORE)
    if _HEADER.search(text[max(0, start - 80) : start]):
        return None
    first, last = _next_space(text, low // _GRID * _GRID), _next_space(text, -(-(end + _AFTER) // _GRID) * _GRID)
    line_end = _LINE_END.search(text, min(end, len(text)), end + _AFTER)
    return Passage(text[first:last], low - first, (line_end.start() if line_end else end) - first)


def _next_space(text: str, at: int) -> int:
    space = _SPACE.search(text, at, at + 24) if at else None
    return space.end() if space else at
