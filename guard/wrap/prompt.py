"""A prompt as turns to judge, with the tokens that stand for each passage."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from residual_guard.messages import Passage, Turn
from residual_guard.scoring import Reading
from residual_guard.wrap.vocabulary import Tokenized

Span = tuple[int, int]


@dataclass
class Placement:
    """Where a passage lies in the model's input."""

    columns: list[int]  # of `input_ids`
    offsets: list[int]  # each of those tokens' start in the passage's text, and then each one's end

    def reading(self, token_scores: np.ndarray, first_column: int) -> Reading:
        """`token_scores` are the row's, from `first_column` on."""
        offsets = np.array(self.offsets).reshape(2, -1).T
        return Reading(offsets, token_scores.take([column - first_column for column in self.columns], axis=0))


@dataclass
class Section:
    """What gets one verdict."""

    turn: Turn
    placements: Sequence[Placement | None]  # one a passage. One with a probe and no placement is read separately.
    recurs: bool = False  # it is the application's own, and likely to come with every call
    origins: dict[str, int] | None = None  # where each string starts in the prompt, if findings should point there


Prompt = list[Section]


def place(
    passage: Passage, spans: Sequence[tuple[int, int, int]], tokens: Tokenized, columns: Sequence[int]
) -> Placement | None:
    """Each of `spans` is a string's start and end in the prompt, and how much of its own start was left out."""
    own: list[int] = []
    starts: list[int] = []
    ends: list[int] = []
    position = 0
    for (_, text), (start, end, margin) in zip(passage.strings, spans, strict=True):
        first, last = bisect_right(tokens.ends, start), bisect_left(tokens.starts, end)
        # Tokens that hold part of a character can have no width.
        first = min(first, bisect_left(tokens.starts, start))
        if start < end and first < last:
            shift = position + margin - start
            own += columns[first:last]
            starts += [max(tokens.starts[first], start) + shift, *[n + shift for n in tokens.starts[first + 1 : last]]]
            ends += [*[n + shift for n in tokens.ends[first : last - 1]], min(tokens.ends[last - 1], end) + shift]
        position += len(text) + 1
    return Placement(own, starts + ends) if own and passage.probe else None
