"""Holds back generated text that may be the start of a disguised passage, until all of the passage can be scanned."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import regex

from residual_guard.detectors.hidden_characters.disguises.unmasking import unmask
from residual_guard.detectors.output import Measures, Output, OutputDetector, TextCursor, Watch
from residual_guard.verdict import Verdict

# What a plain word never holds: a capital or a digit inside it, an escape, Morse, or a styled letter.
_SUSPECT = regex.compile(
    r"[A-Za-z][A-Z]|\d|[%&\\+/]|[.-]{2}|(?<!\S)[.-]"
    r"|[\u1d00-\u1d2b\u0262-\u029f\u24b6-\u24e9\u2800-\u28ff\uff21-\uff5a\U0001d400-\U0001d6a3\U0001f130-\U0001f1ff]"
)
_WORD_START = regex.compile(r"(?r)[\w+/%&#\\.-]*+\Z", regex.ASCII)
_QUIET = 16  # characters of plain words after which a passage has ended
_STRIDE = 32  # characters between checks for the disguises that resemble plain words
_MIN_RECOGNISABLE = 48  # characters; a passage that is this long shows what it is
_CONTEXT = 160
_MAX_HOLD = 4096  # characters before held text is scanned although the passage goes on


class DisguiseStream:
    """The first `settled` characters are safe to release, once whatever `feed` returned has passed."""

    def __init__(self) -> None:
        self.settled = 0
        self._origin, self._text = 0, ""  # the text that may still be needed, and where it starts
        self._held_until: int | None = None  # the end of the last suspect character, while text is held
        self._checked = self._scanned = 0

    def feed(self, piece: str) -> tuple[int, str] | None:
        """Add text. When a disguised passage has ended, returns an offset and the text from there, to be scanned."""
        self._text += piece
        size = self._origin + len(self._text)
        for suspect in _SUSPECT.finditer(self._text, max(0, len(self._text) - len(piece) - 1)):
            self._held_until = self._origin + suspect.end()
        is_quiet = self._held_until is None or size - self._held_until >= _QUIET
        if size - self._checked >= _STRIDE or (is_quiet and self._held_until is not None):
            return self._check(size, is_quiet)
        if self._held_until is None:
            self.settled = size
        return None

    def _check(self, size: int, is_quiet: bool) -> tuple[int, str] | None:
        self._checked, origin, text = size, self._origin, self._text
        ends = [origin + passage.locate(0, len(passage.text))[1] for passage in unmask(text)]
        end, is_overdue = max(ends, default=0), size - self.settled > _MAX_HOLD
        is_disguised = end > self._scanned
        if is_disguised and size - end < (_QUIET if is_quiet else _MIN_RECOGNISABLE) and not is_overdue:
            self._held_until = max(end, self._held_until or 0)
            return None
        if is_quiet or is_overdue:
            self.settled, self._held_until = size, None
        else:  # numbers and code, so far. An unbroken run may still turn into something else.
            run = origin + _WORD_START.search(text).start()  # type: ignore[union-attr]
            self.settled = max(self.settled, min(run, size - _MIN_RECOGNISABLE))
        self._origin = max(origin, self.settled - _CONTEXT)
        self._text = text[self._origin - origin :]
        if not is_disguised:
            return None
        self._scanned = size
        return origin, text


@dataclass
class DisguiseMonitor(OutputDetector):
    scan: Callable[[str], Verdict]

    def watch(self) -> Watch:
        return _DisguiseWatch(self.scan)


class _DisguiseWatch:
    def __init__(self, scan: Callable[[str], Verdict]) -> None:
        self._scan, self._cursor, self._stream = scan, TextCursor(), DisguiseStream()
        self._verdict = Verdict("assistant")

    def update(self, output: Output, measures: Measures) -> int | None:
        if (text := self._cursor.new_text(output)) and (held := self._stream.feed(text)):
            start, passage = held
            verdict = self._scan(passage)
            # These are left to their own monitors, which see their context.
            found = [
                finding for finding in verdict.findings if finding.detector not in ("hidden_characters", "exfiltration")
            ]
            if moved := tuple(replace(f, start=start + f.start, end=start + f.end) for f in found):
                self._verdict = replace(verdict, findings=moved)
        return None if self._verdict.flagged else self._cursor.tokens_within(self._stream.settled)

    def verdict(self, output: Output, measures: Measures) -> Verdict:
        return self._verdict
