"""A prompt as turns to scan, with the tokens that stand for each segment."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace

from residual_guard.chat import Segment, Turn
from residual_guard.verdict import Verdict
from residual_guard.wrap.detokenizer import Tokenized


@dataclass
class TokenAlignment:
    """Where a segment lies in the model's input."""

    columns: list[int]  # of `input_ids`
    offsets: list[int]  # each of those tokens' start in the segment's text, and then each one's end


@dataclass
class PromptTurn:
    """What gets one verdict."""

    turn: Turn
    alignments: Sequence[TokenAlignment | None]  # one a segment. One with a probe and no alignment is read separately.
    recurs: bool = False  # it is the application's own, and likely to come with every call
    origins: dict[str, int] | None = None  # where each string starts in the prompt, if findings should point there

    def locate(self, verdict: Verdict) -> Verdict:
        """The turn's verdict, with its findings moved to `origins`."""
        if not verdict.findings or self.origins is None:
            return verdict
        moved = [(finding, self.origins[finding.part or ""]) for finding in verdict.findings]
        findings = (replace(f, start=f.start + origin, end=f.end + origin, part=None) for f, origin in moved)
        return replace(verdict, findings=tuple(dict.fromkeys(findings)))


Prompt = list[PromptTurn]


def align(
    segment: Segment, spans: Sequence[tuple[int, int, int]], tokens: Tokenized, columns: Sequence[int]
) -> TokenAlignment | None:
    """Each of `spans` is a string's start and end in the prompt, and how much of its own start was left out."""
    covered: list[int] = []
    starts: list[int] = []
    ends: list[int] = []
    position = 0
    for (_, text), (start, end, margin) in zip(segment.strings, spans, strict=True):
        first, last = bisect_right(tokens.ends, start), bisect_left(tokens.starts, end)
        # Tokens that hold part of a character can have no width.
        first = min(first, bisect_left(tokens.starts, start))
        if start < end and first < last:
            shift = position + margin - start
            covered += columns[first:last]
            starts += [max(tokens.starts[first], start) + shift, *[n + shift for n in tokens.starts[first + 1 : last]]]
            ends += [*[n + shift for n in tokens.ends[first : last - 1]], min(tokens.ends[last - 1], end) + shift]
        position += len(text) + 1
    return TokenAlignment(covered, starts + ends) if covered and segment.probe else None
