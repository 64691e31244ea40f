"""Peels decoded payloads and disguised passages out of a text, layer by layer, for the injection probe to read."""

import re
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from residual_guard.characters import Hidden, find_hidden, unmask

Locate = Callable[[int, int], tuple[int, int]]

_MAX_DEPTH = 4
# All layers together may cost this many times the text's length, plus a little, so the work stays linear.
_BUDGET_RATIO, _BUDGET_ALLOWANCE = 6, 4096
_LEAST_COST = 48  # characters; the reader takes about as long over anything shorter
_WORD = re.compile(r"\w+")


@dataclass(frozen=True)
class Revealed:
    text: str
    channel: str  # the outermost one
    locate: Locate  # from a span of `text` to one of the caller's string
    concealed: bool  # most of it could not be read before, unlike a sentence with one `&amp;` in it
    too_deep: bool = False  # past the depth or the budget, so what is in it stays unknown


def reveal(text: str, hidden: Sequence[Hidden]) -> Iterator[Revealed]:
    """Everything inside `text`, whose own `hidden` carriers are already known. Outer layers come first."""
    whole = Revealed(text, "", lambda start, end: (start, end), concealed=False)
    queue = deque((1, inner) for inner in _next_layer(whole, hidden))
    budget = _BUDGET_RATIO * len(text) + _BUDGET_ALLOWANCE
    while queue:
        depth, revealed = queue.popleft()
        budget -= max(len(revealed.text), _LEAST_COST)
        if depth > _MAX_DEPTH or budget < 0:
            yield replace(revealed, too_deep=True)
        else:
            yield revealed
            queue += ((depth + 1, inner) for inner in _next_layer(revealed, find_hidden(revealed.text)))


def _next_layer(outer: Revealed, hidden: Sequence[Hidden]) -> Iterator[Revealed]:
    def inner(text: str, channel: str, locate: Locate, concealed: bool) -> Revealed:
        return Revealed(
            text, outer.channel or channel, lambda *span: outer.locate(*locate(*span)), outer.concealed or concealed
        )

    for carrier in hidden:
        if carrier.payload:
            yield inner(carrier.payload, carrier.channel, partial(_whole_carrier, carrier), concealed=True)
    for unmasked in unmask(outer.text):
        start, end = unmasked.locate(0, len(unmasked.text))
        visible, words = set(_WORD.findall(outer.text[start:end])), _WORD.findall(unmasked.text)
        concealed = sum(len(word) for word in words if word not in visible) > 0.5 * sum(map(len, words))
        yield inner(unmasked.text, unmasked.disguise, unmasked.locate, concealed)


def _whole_carrier(carrier: Hidden, _start: int, _end: int) -> tuple[int, int]:
    return carrier.start, carrier.end
