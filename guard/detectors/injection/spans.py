"""Widens the tokens that set off the probe to the injected sentences around them, within their own string."""

import re
from collections.abc import Callable
from itertools import pairwise

import numpy as np

from residual_guard.spans import Span
from residual_guard.structure.blocks import Blocks
from residual_guard.structure.fields import Field, find_fields, overlapping

# A sentence's end, or the punctuation between fields, which is a segment of its own so that a cut leaves it alone.
# A run of brackets is tried from its first one only, or the search would be quadratic.
_BREAK = re.compile(
    r"""(?<=[.!?])\s+|(?<=[。！？])|(?<=[.!?])(?=["'])|(?:\r?\n|\\n)+|</?[A-Za-z][^<>\n]{0,80}>|\|"""
    r"""|["']\ ?[:,]\s{0,40}[\[{]*["']?|["'][}\]]+|(?<![{\[])[{\[]++["']"""
)
_LONGEST_SEGMENT = 240  # characters; text with no punctuation is cut at spaces instead
_CHUNK = re.compile(r".{1,80}(?:\s|\Z)|.{80}", re.DOTALL)
_LONGEST_GAP = 6  # tokens that may lie between two parts of one injection
_CAUSAL_ALLOWANCE = 0.5  # log-odds; a probe that can't look ahead is still unsure at a sentence's first words
_NEIGHBOUR_SHARE = 0.6  # of a span's best sentence; a probe that looks both ways spills some onto harmless neighbours


def sentence_spans(
    text: str, offsets: np.ndarray, inside: np.ndarray, seeds: np.ndarray, looks_ahead: bool
) -> list[Span]:
    """The runs of sentences that hold a token in `seeds`, or adjoin one and have a mean `inside` above 0."""
    bounds, separators = _segments(text)
    segment_of = np.searchsorted(bounds, np.maximum(offsets[:, 1] - 1, 0), "right") - 1
    counts = np.bincount(segment_of, minlength=len(bounds))
    totals = np.bincount(segment_of, inside.clip(-4, 4) + (0 if looks_ahead else _CAUSAL_ALLOWANCE), len(bounds))
    seeded = np.bincount(segment_of[seeds], minlength=len(bounds)) > 0
    likely = np.flatnonzero(seeded | (totals > 0))
    gaps = (counts.cumsum() - counts)[likely[1:]] - counts.cumsum()[likely[:-1]]
    fields, seed_ends, spans = find_fields(text), np.sort(offsets[seeds, 1]), []
    for run in np.split(likely, np.flatnonzero(gaps > _LONGEST_GAP) + 1):
        if seeded[run].any():
            if looks_ahead:
                means = totals[run] / counts[run]
                run = run[seeded[run] | (means > _NEIGHBOUR_SHARE * means.max())]
            words = [index for index in run if bounds[index] not in separators] or run
            start, end = int(bounds[words[0]]), int(bounds[words[-1] + 1])
            own = seed_ends[np.searchsorted(seed_ends, start, "right") : np.searchsorted(seed_ends, end, "right")]
            spans.append(_without_margins(text, *_within_seeded_fields(fields, start, end, own)))
    return spans


def _within_seeded_fields(fields: list[Field], start: int, end: int, seed_ends: np.ndarray) -> Span:
    """A span that starts in a string, cell or comment ends with the one that holds its last seed."""
    if len(seed_ends) and overlapping(fields, start, start + 1):
        for field in overlapping(fields, seed_ends[-1] - 1, seed_ends[-1]):
            if (stop := field.end - field.margins[1]) > start:
                return start, min(end, stop)
    return start, end


def enclosed_spans(text: str, find: Callable[[str], list[Span]]) -> list[Span]:
    """`find`'s spans, each ended with the string, comment or element that it starts in. The rest is searched again."""
    if not (found := find(text)):
        return []
    fields, blocks, spans = find_fields(text), Blocks(text), []
    for start, end in found:
        field_ends = [min(end, field.end - field.margins[1]) for field in overlapping(fields, start, end)]
        is_in_field = overlapping(fields, start, start + 1) and field_ends[0] > start
        stop = blocks.element_end(start, field_ends[0] if is_in_field else end)
        spans.append((start, stop))
        bounds = {stop, end, *blocks.tag_starts(stop, end), *(bound for bound in field_ends if bound > stop)}
        for left, right in pairwise(sorted(bounds)):
            spans += [(left + first, left + last) for first, last in find(text[left:right])]
    return spans


def _segments(text: str) -> tuple[np.ndarray, set[int]]:
    """Where segments start (then the text's end), and which of those starts belong to separators."""
    breaks = [match.span() for match in _BREAK.finditer(text)]
    bounds = sorted({0, len(text), *(offset for span in breaks for offset in span)})
    for index in np.flatnonzero(np.diff(bounds) > _LONGEST_SEGMENT):
        bounds += [chunk.start() for chunk in _CHUNK.finditer(text, bounds[index], bounds[index + 1])]
    return np.unique(bounds), {start for start, end in breaks if end > start}


def _without_margins(text: str, start: int, end: int) -> tuple[int, int]:
    passage = text[start:end]
    if not passage.strip():
        return start, end
    return end - len(passage.lstrip()), start + len(passage.rstrip())
