"""Character spans: joining them, and replacing them in a text."""

from collections.abc import Iterable, Iterator, Sequence

Span = tuple[int, int]


def merged(spans: Iterable[Span], gap: int = 0) -> list[Span]:
    """In order, and joined where at most `gap` characters lie between two."""
    result: list[Span] = []
    for start, end in sorted(spans):
        if result and start - result[-1][1] <= gap:
            result[-1] = result[-1][0], max(result[-1][1], end)
        else:
            result.append((start, end))
    return result


def clusters(positions: Sequence[int], gap: int) -> Iterator[slice]:
    """Split sorted positions wherever two neighbours are more than `gap` apart."""
    first = 0
    for index in range(1, len(positions) + 1):
        if index == len(positions) or positions[index] - positions[index - 1] > gap:
            yield slice(first, index)
            first = index


def splice(text: str, edits: Iterable[tuple[int, int, str]]) -> str:
    """Applies (start, end, replacement) edits, sorted by start. One that starts inside an earlier one is skipped."""
    kept, position = list[str](), 0
    for start, end, replacement in edits:
        if start >= position:
            kept += text[position:start], replacement
            position = end
    return "".join(kept) + text[position:]
