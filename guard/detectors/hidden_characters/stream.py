"""Scans text as it is generated, and holds back what may be part of a carrier."""

import io
import re
from dataclasses import replace

import regex

from residual_guard.detectors.hidden_characters import carrier, confusables, natural, search

_QUIET = 120  # characters without a suspect one, after which held text is scanned
_CONTEXT = 24
_MAX_HOLD = 4096  # characters before held text is scanned although the suspects go on
# Whether these are natural depends on what follows them.
_UNDECIDED = regex.compile(rf"(?r)[\p{{Zs}}\t\r\u2028{natural.INVISIBLE}]*+\Z")
_ODD_LINE_END = re.compile(r"(?<![ \t])(?:(?<=[^\n])(?:[ \t]{3,}+|\t| \t)| ++\t[ \t]*+|\t++ ++\t[ \t]*+)(?=\r?\n)")
_OVERRIDE = re.compile("[\u202b\u202d\u202e\u2067]")
_LAST_CONTROL = regex.compile("(?r)[\u202a-\u202e\u2066-\u2069]")


class CharacterStream:
    """Feed it decoded text. The first `settled` characters are safe to release, and none are added after a finding."""

    def __init__(self) -> None:
        self.settled = 0
        self._text = io.StringIO(newline="")
        self._size = 0
        self._plain = True  # whether the last piece was
        self._confirmations = 8
        self._decided = 0  # the characters before this have been looked at in their context
        self._hold: tuple[int, int] | None = None  # from the first suspect character to the last
        self._checkpoint = 128
        self._is_embedding = False  # in a right-to-left embedding, which may yet be closed
        self._reported: dict[str, int] = {}  # where each channel's last finding ends

    def feed(self, piece: str) -> list[carrier.Hidden]:
        """Add text, and return any new findings."""
        was_plain, self._plain = self._plain, piece.isascii() and piece.isprintable() and piece[-1:] != " "
        is_plain = was_plain and self._plain and self._decided == self._size
        self._size += self._text.write(piece)
        undecided = 0 if is_plain else len(_UNDECIDED.search(piece)[0])  # type: ignore[index]
        if undecided < len(piece):
            if not is_plain:
                self._find_suspects(self._size - undecided)
            self._decided = self._size - undecided
        found = []
        if self._reported:
            self._hold = None  # nothing more is released, so later findings can wait for a check of the whole text
        if self._hold:
            is_quiet = self._decided - self._hold[1] > _QUIET and not self._is_embedding
            if is_quiet or self._decided - self._hold[0] > _MAX_HOLD:
                found = self._scan(max(0, self._hold[0] - _QUIET))
                self._hold, self._is_embedding = None, False
        if self._decided >= self._checkpoint and not self._hold:
            # The whole text, at intervals that grow with it so that the total time stays linear.
            self._checkpoint = self._decided * 3 if self._reported else self._decided * 5 // 4
            found += self._scan(0)
        if not self._reported:
            self.settled = max(self.settled, self._hold[0] if self._hold else self._decided)
        return found

    def finish(self) -> list[carrier.Hidden]:
        """Scan the whole text, and return any new findings. With none at all, everything is settled."""
        self._decided = self._size
        found = self._scan(0)
        if not self._reported:
            self.settled = self._size
        return found

    def _since(self, start: int) -> str:
        self._text.seek(start)
        return self._text.read()

    def _find_suspects(self, end: int) -> None:
        offset = max(0, self._decided - _CONTEXT)
        window = self._since(offset)[: end - offset]
        spans = [match.span() for match in _ODD_LINE_END.finditer(window)] if "\n" in window else []
        if not window.isascii():
            spans += natural.unexplained(window) + list(confusables.mixed_words(window))
            spans += [match.span() for pattern in (natural.ODD_SPACE, _OVERRIDE) for match in pattern.finditer(window)]
            if control := _LAST_CONTROL.search(window, self._decided - offset):
                self._is_embedding = control[0] in "\u202b\u2067"
        if fresh := [(start + offset, stop + offset) for start, stop in spans if stop + offset >= self._decided]:
            first = self._hold[0] if self._hold else min(fresh)[0]
            self._hold = first, max(stop for _, stop in fresh)

    def _scan(self, start: int) -> list[carrier.Hidden]:
        candidates = search.find_hidden(self._since(start)[: self._decided - start])
        if candidates and start and self._confirmations:
            # A window may lack the context that makes its characters natural.
            self._confirmations -= 1
            return self._scan(0)
        moved = (replace(hidden, start=start + hidden.start, end=start + hidden.end) for hidden in candidates)
        found = [hidden for hidden in moved if hidden.start >= self._reported.get(hidden.channel, 0)]
        self._reported.update((hidden.channel, hidden.end) for hidden in found)
        return found
