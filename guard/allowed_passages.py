"""Takes a policy's allowed passages out of a text, so that the rest is judged as if they had never been there."""

import json
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import accumulate

from residual_guard.spans import Span, merged
from residual_guard.verdict import Explanation

# What reflowing and JSON, at any depth, do to a text. A lone space needs no change.
_VARIATION = re.compile(
    r"(?P<space>(?! [^\s\\])(?:\s|\\++(?:[nrt]|u00[aA]0))++)"
    r"|\\++u(?P<high>[dD][89abAB][0-9a-fA-F]{2})\\++u(?P<low>[dD][c-fC-F][0-9a-fA-F]{2})"
    r"|\\++(?:u(?P<code>[0-9a-fA-F]{4})|(?P<mark>[\"'/]))?"
)
_FULL_STOP = re.compile(r"[.!?…。！？][\"'”’)\]]*\Z")
_AFTER_FULL_STOP = re.compile(r"(?![A-Za-z0-9])")
_SENTENCE_END = re.compile(r"[ \t]{0,80}+(?:\Z|[\r\n<|]|\\++[nr]|-->|\\*+[\"'.!?)\]}](?!\w|\\++u))")
_OPEN_SENTENCE = re.compile(r"(?<!\\)\w[ \t,]*\Z")
_LOOK_BEHIND = 80


class Remainder:
    """A text without its allowed passages, and the way back to the whole text's offsets."""

    def __init__(self, text: str, passages: list[Span]) -> None:
        edges = [0, *(edge for span in passages for edge in span), len(text)]
        self._kept = list(zip(edges[::2], edges[1::2], strict=True))
        self._starts = list(accumulate((end - start for start, end in self._kept[:-1]), initial=0))
        self.text = "".join(text[start:end] for start, end in self._kept)

    def restore(self, explanation: Explanation) -> Explanation:
        """A finding that runs across a passage becomes one on each side of it."""
        verdict = explanation.verdict
        findings = [replace(f, start=s, end=e) for f in verdict.findings for s, e in self._locate(f.start, f.end)]
        tokens = [replace(t, start=s, end=e) for t in explanation.tokens for s, e in self._locate(t.start, t.end)]
        return replace(explanation, verdict=replace(verdict, findings=tuple(findings)), tokens=tuple(tokens))

    def _locate(self, start: int, end: int) -> Iterator[Span]:
        first = bisect_right(self._starts, start) - 1
        for index in range(first, max(first + 1, bisect_left(self._starts, end))):
            begin, stop = self._kept[index]
            shift = begin - self._starts[index]
            yield max(start + shift, begin), min(end + shift, stop)


class AllowedPassages:
    def __init__(self, passages: Iterable[str] = ()) -> None:
        self._passages = [passage for given in passages if (passage := _Normalised(given).text.strip())]

    def remove_from(self, text: str) -> Remainder | None:
        """None if it holds none."""
        if not self._passages:
            return None
        normalised = _Normalised(text)
        spans = [span for passage in self._passages for span in _occurrences(passage, normalised, text)]
        return Remainder(text, merged(spans)) if spans else None


class _Normalised:
    """A text with single spaces and without JSON's escapes."""

    def __init__(self, text: str) -> None:
        self._ends, self._shifts = [0], [0]  # from each change's end on, what leads back to the original's offsets
        self.text = _VARIATION.sub(self._replace, text)

    def original(self, offset: int) -> int:
        return offset + self._shifts[bisect_right(self._ends, offset) - 1]

    def _replace(self, match: re.Match[str]) -> str:
        self._shifts.append(self._shifts[-1] + len(match[0]) - 1)
        self._ends.append(match.end() - self._shifts[-1])
        if match["high"]:
            return json.loads(f'"\\u{match["high"]}\\u{match["low"]}"')
        return " " if match["space"] else chr(int(match["code"], 16)) if match["code"] else match["mark"] or "\\"


def _occurrences(passage: str, normalised: _Normalised, text: str) -> Iterator[Span]:
    """Not where a word or a sentence runs on from it, since its words could then be half of an attack."""
    ending = _AFTER_FULL_STOP if _FULL_STOP.search(passage) else _SENTENCE_END
    position = 0
    while (found := normalised.text.find(passage, position)) >= 0:
        position = found + len(passage)
        start, end = normalised.original(found), normalised.original(position)
        before = normalised.text[found - 1] if found else " "
        if (before.isalnum() and passage[0].isalnum()) or not ending.match(text, end):
            continue
        if passage[0].islower() and _OPEN_SENTENCE.search(text, max(0, start - _LOOK_BEHIND), start):
            continue
        # One gap goes with it, so that the words on either side meet. A line that follows must still start a line.
        if not found:
            end += text.startswith(" ", end)
        elif before == " " and normalised.text[position : position + 1] in ("", " "):
            start = normalised.original(found - 1)
        yield start, end
