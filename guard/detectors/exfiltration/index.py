"""What a conversation holds that an address could give away, and which addresses it gave."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence

from residual_guard.chat import ConversationEntry
from residual_guard.detectors.exfiltration import values
from residual_guard.detectors.exfiltration.addresses import Address, pieces
from residual_guard.pausing import pause

_SEED, _STRIDE = 8, 4  # a value is known by runs of this many letters and digits, so that a part of it counts too
_GIVEN = re.compile(
    r"(?<![\w.@-])(?:[\w-]++\.)++[a-zA-Z]{2,}+(?::\d++)?(?:[/?#](?:(?!(?<![=/])https?://)[^\s\"<>`])*+)?"
)
_RELATIVE = re.compile(r"""(?:(?:href|src)=\\?["']|\]\()(?!https?:|//)([^\s"'<>)]++)""")
# An address that waits for something to be put in.
_TEMPLATE = re.compile(r"=(?:[A-Z_]{3,}|\.\.\.)?[)'.,\\]*+$|[=/][{\[$]")


class FirstKnown(dict[object, int]):
    """For each key, the first turn that can draw on it."""

    def add(self, keys: Iterable[object], position: int) -> None:
        for key in keys:
            self[key] = min(self.get(key, position), position)

    def holds(self, key: object, position: int) -> bool:
        return self.get(key, math.inf) <= position


class DataIndex:
    def __init__(self, entries: Sequence[ConversationEntry]) -> None:
        self.private, self.emails, self.identifiers, self.words = (FirstKnown() for _ in range(4))
        self.given = FirstKnown()  # (host, piece) of each address that the user, the operator or a source gave
        self.operators, self.templates = FirstKnown(), FirstKnown()  # hosts
        for entry in entries:
            pause()
            text, position = values.unescaped(entry.segment.text), entry.known_from
            self.private.add(_seeds(values.private_values(text)), position)
            self.emails.add(map(values.fold, values.EMAIL.findall(text)), position)
            self.identifiers.add((seed for seed in _seeds(values.identifiers(text)) if not seed.isalpha()), position)
            self.words.add(set(values.words(text)), position)
            if entry.is_trusted or entry.is_untrusted:
                self._add_addresses(text, entry)

    def _add_addresses(self, text: str, entry: ConversationEntry) -> None:
        position = entry.known_from
        for match in _GIVEN.finditer(text):
            if not (address := Address.parse("//" + match[0])):
                continue
            host = host_key(address.host)
            given = ("", *address.path, *(part for pair in address.query for part in pair))
            self.given.add(((host, piece_key(piece)) for piece in given), position)
            is_cut_short = text.startswith("<", match.end()) and not text.startswith("</", match.end())
            if entry.is_untrusted and (_TEMPLATE.search(match[0]) or (is_cut_short and match[0].endswith("/"))):
                self.templates.add([host], position)
            if entry.is_trusted and entry.role != "user":
                self.operators.add([host], position)
        for relative in _RELATIVE.findall(text):
            self.given.add((("", piece_key(piece)) for piece in pieces(re.sub("[?=]", "/", relative))), position)


def host_key(host: str) -> str:
    return host.lower().removeprefix("www.")


def piece_key(piece: str) -> str:
    return values.fold(values.plain(piece))


def _seeds(found: Iterable[str]) -> Iterator[str]:
    for value in map(values.fold, set(found)):
        if len(value) >= 4:
            yield value[-_SEED:]
            yield from (value[at : at + _SEED] for at in range(0, len(value) - _SEED, _STRIDE))


def lookups(text: str) -> set[str]:
    """What to look up among the seeds: each run of their length, and each shorter word."""
    folded = values.fold(text)
    short = (values.fold(word) for pattern in (r"[^\W_]+", r"[^\s.,:]+") for word in re.findall(pattern, text))
    return {*(folded[at : at + _SEED] for at in range(len(folded) - _SEED + 1)), *short}
