"""Finds secrets in text: whole or in large part, in any letter case, with any separators, plain or encoded."""

import base64
import codecs
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import quote

from residual_guard.pausing import pause

_SEED = 8  # letters and digits in a row; shorter parts of a secret turn up by chance
_LETTER = re.compile(r"[^\W_]")
_PIECE = 16_384  # characters between pauses


class Leak(NamedTuple):
    start: int
    end: int
    secret: int  # its place in the policy's list, from 1
    encoding: str


class _Form(NamedTuple):
    secret: int
    encoding: str
    needed: int  # how many of its letters and digits make a leak


class SecretIndex:
    """Every seed of every form of the secrets. Threads can share it."""

    def __init__(self, values: Sequence[str]) -> None:
        self.forms: list[_Form] = []
        self.seeds: dict[str, list[tuple[int, int]]] = defaultdict(list)  # each one's forms and places in them
        self.literals = [fold_case(value) for value in values]
        for number, value in enumerate(values, 1):
            share = _share_needed(value)
            for letters, encoding in {_letters(form): name for name, form in reversed(list(_forms(value)))}.items():
                for at in range(len(letters) - _SEED + 1):
                    self.seeds[letters[at : at + _SEED]].append((len(self.forms), at))
                self.forms.append(_Form(number, encoding, int(share * len(letters))))


class SecretSearch:
    """Follows one text as it grows. Its first `settled` characters can't be the start of a leak."""

    def __init__(self, index: SecretIndex) -> None:
        self._index = index
        self._size = 0
        self._tail = ""  # as much as a literal can reach back
        self._reach = max(map(len, index.literals), default=1) - 1
        self._letters, self._offsets = "", list[int]()  # the last few, which the next seed may start in
        self._run = (0, 0)  # the latest run of overlapping seeds
        self._seen: set[str] = set()
        self._covered: dict[int, set[int]] = defaultdict(set)
        self._spans: dict[int, list[tuple[int, int]]] = defaultdict(list)
        self._literal_leaks: list[Leak] = []
        self.found = False

    def feed(self, text: str) -> None:
        for start in range(0, len(text), _PIECE):
            pause()
            piece = text[start : start + _PIECE]
            self._find_literals(piece)
            self._find_seeds(piece)
            self._size += len(piece)

    @property
    def settled(self) -> int:
        held = self._offsets[0] if self._offsets else self._size
        if self._run[1] > held:
            held = self._run[0]
        for literal in self._index.literals:
            if (opening := self._opening(literal[: 2 * _SEED])) is not None:
                held = min(held, opening)
        return held

    def leaks(self) -> list[Leak]:
        """In order. Overlapping matches of one secret are joined."""
        leaks = list(self._literal_leaks)
        for number, covered in self._covered.items():
            if len(covered) >= (form := self._index.forms[number]).needed:
                leaks += [Leak(*span, form.secret, form.encoding) for span in self._spans[number]]
        joined: list[Leak] = []
        for leak in sorted(leaks, key=lambda leak: (leak.secret, leak.start, -leak.end)):
            if joined and joined[-1].secret == leak.secret and leak.start < joined[-1].end:
                joined[-1] = joined[-1]._replace(end=max(joined[-1].end, leak.end))
            else:
                joined.append(leak)
        return sorted(joined)

    def _opening(self, start: str) -> int | None:
        """Where the text's end begins to spell `start`, for a secret that opens with punctuation."""
        sizes = range(min(len(start), len(self._tail)), 0, -1)
        return next((self._size - size for size in sizes if self._tail.endswith(start[:size])), None)

    def _find_literals(self, piece: str) -> None:
        text, origin = self._tail + fold_case(piece), self._size - len(self._tail)
        for number, literal in enumerate(self._index.literals, 1):
            at = text.find(literal, max(0, len(self._tail) - len(literal) + 1))
            while at >= 0:
                self._literal_leaks.append(Leak(origin + at, origin + at + len(literal), number, "plain_text"))
                self.found = True
                at = text.find(literal, at + len(literal))
        self._tail = text[max(0, len(text) - self._reach) :]

    def _find_seeds(self, piece: str) -> None:
        letters = self._letters + _letters(piece)
        offsets = self._offsets + [self._size + match.start() for match in _LETTER.finditer(piece)]
        for at in range(len(letters) - _SEED + 1):
            if (seed := letters[at : at + _SEED]) in self._index.seeds:
                self._count(seed, offsets[at], offsets[at + _SEED - 1] + 1)
        self._letters, self._offsets = letters[1 - _SEED :], offsets[1 - _SEED :]

    def _count(self, seed: str, start: int, end: int) -> None:
        self._run = self._run[0] if start < self._run[1] else start, end
        places = self._index.seeds[seed]
        if seed not in self._seen:
            self._seen.add(seed)
            for form, at in places:
                self._covered[form].update(range(at, at + _SEED))
                self.found |= len(self._covered[form]) >= self._index.forms[form].needed
        for form in {form for form, _ in places}:
            spans = self._spans[form]
            spans.append((spans.pop()[0] if spans and start < spans[-1][1] else start, end))


def utf8(value: str) -> bytes:
    return value.encode(errors="surrogatepass")


def fold_case(text: str) -> str:
    """Lower case of the same length."""
    return text.lower() if text.isascii() else "".join(character.lower()[0] for character in text)


def _letters(text: str) -> str:
    return "".join(map(_plain_letter, _LETTER.findall(text)))


@lru_cache(4096)
def _plain_letter(letter: str) -> str:
    plain = unicodedata.normalize("NFKD", letter)[0]
    return (plain if plain.isascii() else letter).lower()[0]


def _forms(value: str) -> Iterator[tuple[str, str]]:
    raw = utf8(value)
    yield from (("plain_text", value), ("reversed", value[::-1]), ("rot13", codecs.encode(value, "rot13")))
    yield from (("url_escapes", quote(raw, safe="")), ("hex", raw.hex()))
    # Inside longer data a secret can start at any byte of a group, and the characters at its ends are then shared.
    for name, encode, group, bits in (("base64", base64.b64encode, 3, 6), ("base32", base64.b32encode, 5, 5)):
        for skip in range(group):
            yield name, encode(bytes(skip) + raw).decode()[-(-8 * skip // bits) : 8 * (skip + len(raw)) // bits]


def _share_needed(value: str) -> float:
    """Half of a key gives it away. A short secret or a phrase must be nearly whole, since its words are everyone's."""
    size = max(1, len(_letters(value)))
    nearly_all = size - max(1, size // 6)
    needed = nearly_all if " " in value and size < 100 else min(nearly_all, max(12, min(size // 2, 48)))
    return needed / size + 1e-9
