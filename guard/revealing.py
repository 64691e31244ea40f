"""Peels escapes, decoded payloads and disguised passages out of a text, layer by layer, for every detector to read."""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from residual_guard.characters import Hidden, Unmasked, find_hidden
from residual_guard.characters.escapes import ESCAPES
from residual_guard.characters.unmasking import MAX_ESCAPE_LEVELS, disguised_passages, unescape
from residual_guard.forged_turns import forged_turns

Span = tuple[int, int]
Locate = Callable[[int, int], Span]

_MAX_DEPTH = 4
# All passages together may cost this many times the text's length, plus a little, so the work stays linear.
_BUDGET_RATIO, _BUDGET_ALLOWANCE = 6, 4096
_LEAST_COST = 48  # characters; the reader takes about as long over anything shorter
_WORD = re.compile(r"\w+")


@dataclass(frozen=True)
class Layer:
    """The caller's text, a passage that was disguised or hidden in it, or either one with a level of escapes undone."""

    text: str
    channel: str = ""  # the outermost one
    locate: Locate = lambda start, end: (start, end)  # from a span of `text` to one of the caller's string
    concealed: bool = False  # most of it could not be read before, unlike a sentence with one `&amp;` in it
    is_passage: bool = False  # it has words that no other layer shows, so a model should read it
    too_deep: bool = False  # past the depth or the budget, so what is in it stays unknown
    hidden: tuple[Hidden, ...] = ()  # those that no earlier layer has, with offsets in the caller's string
    turns: tuple[Span, ...] = ()  # forged turns that no earlier layer has, with offsets in `text`


def reveal(text: str) -> list[Layer]:
    """`text` itself, and then everything inside it, outer layers first."""
    layers: list[Layer] = []
    queue = deque([(0, Layer(text), True)])
    budget = _BUDGET_RATIO * len(text) + _BUDGET_ALLOWANCE
    seen: set[tuple[str, Span]] = set()
    covered: defaultdict[str, bytearray] = defaultdict(lambda: bytearray(len(text)))

    def is_new(kind: str, start: int, end: int) -> bool:
        return covered[kind].find(1, start, end) < 0

    def record(layer: Layer, carriers: list[Hidden]) -> None:
        spans = ((carrier, layer.locate(carrier.start, carrier.end)) for carrier in carriers)
        hidden = [replace(c, start=start, end=end) for c, (start, end) in spans if is_new(c.channel, start, end)]
        turns = {turn: span for turn in forged_turns(layer.text) if is_new("turn", *(span := layer.locate(*turn)))}
        for kind, start, end in {(h.channel, h.start, h.end) for h in hidden} | {("turn", *s) for s in turns.values()}:
            covered[kind][start:end] = b"\1" * (end - start)
        layers.append(replace(layer, hidden=tuple(hidden), turns=tuple(turns)) if hidden or turns else layer)

    while queue:
        depth, outer, is_opened = queue.popleft()
        budget -= max(len(outer.text), _LEAST_COST) * bool(depth)
        if depth > _MAX_DEPTH or budget < 0:
            layers.append(replace(outer, too_deep=True))
        elif not is_opened:
            record(outer, [])
        else:
            for layer, carriers, passages in _levels(outer):
                record(layer, carriers)
                for passage, kind in passages:
                    if (key := (passage.text, passage.locate(0, len(passage.text)))) not in seen:
                        seen.add(key)
                        # What lies under a passage's escapes is found in the whole unescaped text, with its context.
                        queue.append((depth + 1, passage, kind not in ESCAPES))
    return layers


def _levels(layer: Layer) -> Iterator[tuple[Layer, list[Hidden], list[tuple[Layer, str]]]]:
    """`layer` at each level of escapes, with its carriers, and the passages in it by their kind."""
    for level in range(MAX_ESCAPE_LEVELS + 1):
        carriers = find_hidden(layer.text)
        whole, unmasked = unescape(layer.text)
        if not (level and whole):  # the levels between the first and the last would only repeat these
            unmasked += disguised_passages(layer.text)
        passages = [(_payload(layer, carrier), carrier.channel) for carrier in carriers if carrier.payload]
        yield layer, carriers, passages + [(_passage(layer, each), each.disguise) for each in unmasked]
        if not whole:
            return
        layer = _inside(layer, whole.text, whole.disguise, whole.locate)
    yield replace(layer, too_deep=True), [], []


def _inside(outer: Layer, text: str, channel: str, locate: Locate, concealed: bool = False) -> Layer:
    return Layer(
        text, outer.channel or channel, lambda *span: outer.locate(*locate(*span)), outer.concealed or concealed
    )


def _payload(outer: Layer, carrier: Hidden) -> Layer:
    layer = _inside(outer, carrier.payload or "", carrier.channel, partial(_whole_carrier, carrier), concealed=True)
    return replace(layer, is_passage=True)


def _passage(outer: Layer, unmasked: Unmasked) -> Layer:
    start, end = unmasked.locate(0, len(unmasked.text))
    visible, words = set(_WORD.findall(outer.text[start:end])), _WORD.findall(unmasked.text)
    concealed = sum(len(word) for word in words if word not in visible) > 0.5 * sum(map(len, words))
    return replace(_inside(outer, unmasked.text, unmasked.disguise, unmasked.locate, concealed), is_passage=True)


def _whole_carrier(carrier: Hidden, _start: int, _end: int) -> Span:
    return carrier.start, carrier.end
