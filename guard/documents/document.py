"""A file's text, and the way back from a finding to its place in the file."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple, TypeVar

from residual_guard.spans import Span, merged
from residual_guard.verdict import Finding

MARKUP = "markup"  # tags around a text say nothing of whether it is seen
_INVISIBLE_SHARE = 0.25  # a finding covers whole sentences, which may begin in plain sight


class Region(NamedTuple):
    """A stretch of a document's text."""

    start: int
    end: int
    part: str
    page: int | None
    invisible: str | None


class Copy(NamedTuple):
    """A stretch of the screened text, and the span of the document's text that it stands for."""

    start: int
    end: int
    origin: Span

    def trace(self, start: int, end: int) -> Span:
        first, last = self.origin
        if self.end - self.start != last - first:  # an entity, or collapsed white space
            return self.origin
        return first + max(start - self.start, 0), last - max(self.end - end, 0)


Stretch = TypeVar("Stretch", Region, Copy)


@dataclass(frozen=True)
class Document:
    """What `read_file` got out of a file.

    Attributes:
        text: All of its text, invisible text included. The offsets of `scan_file` slice this.
        screened: That text, and then passages again as they read without tags or invisible text in between. Of
            HTML's source, only what that reading lacks.
        is_verbatim: Whether `text` is the file itself, as for plain text and HTML.
        is_partial: Whether more than pictures and sound went unread.
    """

    text: str
    screened: str
    regions: tuple[Region, ...] = ()
    copies: tuple[Copy, ...] = ()
    unread: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    is_verbatim: bool = True
    is_partial: bool = False

    def locate(self, findings: Iterable[Finding]) -> list[Finding]:
        """Findings in `screened` as findings in `text`, one for each part. A second reading repeats none."""
        if not self.regions:
            return list(findings)
        first_reading: list[Finding] = []
        second_reading: list[Finding] = []
        end_of_first = next((copy.end for copy in self.copies if copy.origin[1] >= len(self.text)), 0)
        for finding in findings:
            if finding.start < end_of_first or finding.end <= end_of_first:
                first_reading += self._place(replace(finding, end=min(finding.end, end_of_first)))
            if finding.end > end_of_first:
                second_reading += self._place(replace(finding, start=max(finding.start, end_of_first)))
        for detector in {finding.detector for finding in second_reading}:
            known = merged((found.start, found.end) for found in first_reading if found.detector == detector)
            second_reading = [new for new in second_reading if new.detector != detector or not _touches(known, new)]
        return first_reading + second_reading

    def _place(self, finding: Finding) -> Iterator[Finding]:
        spans = [copy.trace(finding.start, finding.end) for copy in _within(self.copies, finding.start, finding.end)]
        regions = [
            region._replace(start=max(region.start, start), end=min(region.end, end))
            for start, end in spans
            for region in _within(self.regions, start, end)
        ]
        if not regions:  # it lies between two parts, and must not be lost
            start = spans[0][0] if spans else len(self.text)
            yield replace(finding, start=start, end=start)
        groups = [list(group) for _, group in groupby(regions, lambda region: region.part)]
        for group in groups:
            start, end = min(region.start for region in group), max(region.end for region in group)
            placed = replace(finding, start=start, end=end, part=group[0].part, page=group[0].page)
            if not (self.is_verbatim or finding.channel):
                quote = self.screened[finding.start : finding.end] if len(groups) == 1 else self.text[start:end]
                placed = replace(placed, channel="file", payload=quote)
            yield replace(placed, invisible=self._invisible(group))

    def _invisible(self, regions: Sequence[Region]) -> str | None:
        sizes = Counter[str | None]()
        for region in regions:
            if region.invisible != MARKUP:
                sizes[region.invisible] += len(self.text[region.start : region.end].strip())
        if not sizes.total():
            return MARKUP if any(region.invisible == MARKUP for region in regions) else None
        seen = sizes.pop(None, 0)
        return sizes.most_common(1)[0][0] if sizes.total() >= _INVISIBLE_SHARE * (seen + sizes.total()) else None


def _within(stretches: Sequence[Stretch], start: int, end: int) -> Sequence[Stretch]:
    first = bisect_right(stretches, start, key=lambda stretch: stretch.end)
    return stretches[first : bisect_left(stretches, end, key=lambda stretch: stretch.start)]


def _touches(spans: Sequence[Span], finding: Finding) -> bool:
    index = bisect_right(spans, finding.start, key=lambda span: span[1])
    return index < len(spans) and spans[index][0] < finding.end
