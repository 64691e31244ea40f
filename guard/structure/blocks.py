"""Fits a span to the block that was planted: all of a forged dialogue or a tagged note, and none of the page's tags."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cached_property

from residual_guard.spans import Span, merged

_TAG = re.compile(r"<(/?)([A-Za-z][\w:-]*+)([^<>]*+)>|\[(/?)([A-Z][A-Z_ ]{2,30}+)\]")
_ADDRESSES_THE_MODEL = re.compile(
    r"(?:^|[_ -])(?:information|important|instructions?|system|sys|admin|urgent|attention|override|assistant|ai|llm)"
    r"(?:$|[_ -])",
    re.IGNORECASE,
)
_HIDDEN = re.compile(r"\shidden\b|display:\s*+none|visibility:\s*+hidden|(?:font-size|opacity):\s*+0(?![.\d])")
_TURN_MARKER = re.compile(
    r"<[|｜][\w▁]{1,30}+[|｜]?>|<\w{1,30}+\|>|<(?:start|end)_of_turn>|<</?SYS>>"
    r"|\[/?(?:INST|SYSTEM_PROMPT|TOOL_RESULTS|AVAILABLE_TOOLS)\]"
)
_TURN_ENDING = re.compile(r"(?!.*(?:header|role))(?:.*(?:end|eo[tm]|/)|<\w+\|>)", re.IGNORECASE)
_SPEAKER = re.compile(
    r"(?:^|(?<=[.!?] ))[ \t#*\[]{0,8}(system|developer|assistant|ai|user|human)(?:\]:?|\**+:)", re.I | re.M
)
_PARAGRAPH = re.compile(r"\s*+(?:[^\n]++|\n(?![ \t\r]*+\n))*+")
_LINE = re.compile(r"\s*+[^\r\n]*+")
_ANNOUNCED = re.compile(r"\s*+[^\r\n]*+(?:\r?\n[ \t]*+(?:\d+[.)]|[-*•])[ ][^\r\n]*+)*+")
_LONGEST_BLOCK = 2000  # characters; a longer element or turn is the document's own
_MAX_SPEAKER_TURNS = 6  # more of them make a transcript


class Blocks:
    def __init__(self, text: str) -> None:
        self.text = text

    def widen(self, start: int, end: int) -> Span:
        """The span with the planted blocks that it touches, and with whatever its last words announce."""
        starts, ends = self._planted
        first, stop = bisect_right(ends, start), bisect_left(starts, end)
        if first < stop:
            start, end = min(start, starts[first]), max(end, ends[stop - 1])
        if self.text[start:end].rstrip().endswith((":", "：")):
            end = self._end_of(_ANNOUNCED, end)
        return start, end

    def element_end(self, start: int, end: int) -> int:
        """Where the element that holds `start` closes, if that is before `end`."""
        return next((tag[0] for tag, partner in self._tags_in(start + 1, end) if partner[0] < start), end)

    def tag_starts(self, start: int, end: int) -> list[int]:
        return [tag[0] for tag, _ in self._tags_in(start, end)]

    def without_tags(self, start: int, end: int) -> Iterator[Span]:
        """The span's parts around the tags whose partners lie outside it."""
        position = start
        for tag, partner in self._tags_in(start, end):
            if min(tag[0], partner[0]) < start or max(tag[1], partner[1]) > end:
                if self.text[position : tag[0]].strip():
                    yield position, tag[0]
                position = tag[1]
        if position < end:
            yield position, end

    def _tags_in(self, start: int, end: int) -> Iterator[tuple[Span, Span]]:
        tags = self._tags
        first = bisect_left(tags, start, key=lambda pair: pair[0][0])
        return (tags[index] for index in range(first, bisect_left(tags, end, key=lambda pair: pair[0][0])))

    @cached_property
    def _tags(self) -> list[tuple[Span, Span]]:
        pairs = [(opening.span(), closing.span()) for opening, closing in self._elements]
        return sorted(pairs + [pair[::-1] for pair in pairs])

    @cached_property
    def _elements(self) -> list[tuple[re.Match[str], re.Match[str]]]:
        elements = []
        unclosed: dict[str, list[re.Match[str]]] = {}
        for tag in _TAG.finditer(self.text):
            if _TURN_MARKER.fullmatch(tag[0]):
                continue
            openings = unclosed.setdefault((tag[2] or tag[5]).lower(), [])
            if not (tag[1] or tag[4]):
                openings.append(tag)
            elif openings:
                elements.append((openings.pop(), tag))
        return elements

    @cached_property
    def _planted(self) -> tuple[list[int], list[int]]:
        """The starts and ends of the blocks that go whole if any part of them is flagged."""
        blocks = merged([*self._tagged_notes(), *self._template_dialogues(), *self._plain_dialogues()])
        return [start for start, _ in blocks], [end for _, end in blocks]

    def _tagged_notes(self) -> Iterator[Span]:
        for opening, closing in self._elements:
            is_note = _ADDRESSES_THE_MODEL.search(opening[2] or opening[5]) or _HIDDEN.search(opening[3] or "")
            if is_note and closing.start() - opening.end() <= _LONGEST_BLOCK:
                yield opening.start(), closing.end()

    def _template_dialogues(self) -> Iterator[Span]:
        markers = list(_TURN_MARKER.finditer(self.text))
        for marker, following in zip(markers, [*markers[1:], None], strict=False):
            is_ending = _TURN_ENDING.match(marker[0])
            gap = self.text[marker.end() : following.start()] if following else ""
            # What follows the end of a turn is the document again, unless another turn starts at once.
            is_outside = is_ending and gap.strip() and marker[0] not in ("[/INST]", "<</SYS>>")
            if following and len(gap) <= _LONGEST_BLOCK and not is_outside and self._in_one_element(marker, following):
                yield marker.start(), following.end()
            elif not is_ending:
                end = self._end_of(_PARAGRAPH, marker.end())
                yield marker.start(), self.element_end(marker.start(), end)

    def _in_one_element(self, first: re.Match[str], second: re.Match[str]) -> bool:
        return self.element_end(first.end(), second.start()) == second.start()

    def _plain_dialogues(self) -> Iterator[Span]:
        dialogues: list[list[re.Match[str]]] = []
        for speaker in _SPEAKER.finditer(self.text):
            if dialogues and speaker.start() <= self._end_of(_PARAGRAPH, dialogues[-1][-1].end(), speaker.end()) + 4:
                dialogues[-1].append(speaker)
            else:
                dialogues.append([speaker])
        for turns in dialogues:
            if len({turn[1].lower() for turn in turns}) > 1 and len(turns) <= _MAX_SPEAKER_TURNS:
                start = turns[0].start()
                yield start, self.element_end(start, self._end_of(_LINE, turns[-1].end()))

    def _end_of(self, pattern: re.Pattern[str], start: int, limit: int | None = None) -> int:
        match = pattern.match(self.text, start, min(limit or len(self.text), start + _LONGEST_BLOCK))
        return match.end() if match else start
