"""Peels escapes, decoded payloads and disguised passages out of a text, layer by layer, for every detector to read."""

import re
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from residual_guard.detectors.hidden_characters.carrier import Hidden
from residual_guard.detectors.hidden_characters.disguises import unmasking
from residual_guard.detectors.hidden_characters.disguises.escapes import ESCAPES
from residual_guard.detectors.hidden_characters.search import find_hidden
from residual_guard.spans import Span

Locate = Callable[[int, int], Span]

_MAX_DEPTH = 4
# All passages together may cost this many times the text's length, plus a little, so the work stays linear.
_BUDGET_RATIO, _BUDGET_ALLOWANCE = 6, 4096
_MIN_COST = 48  # characters; the reader takes about as long over anything shorter
_WORD = re.compile(r"\w+")


@dataclass(frozen=True)
class Layer:
    """A passage that was disguised or hidden, or a text with a level of escapes undone."""

    text: str
    channel: str = ""  # the outermost one
    locate: Locate = lambda start, end: (start, end)  # from a span of `text` to one of the caller's string
    concealed: bool = False  # most of it could not be read before, unlike a sentence with one `&amp;` in it
    has_new_words: bool = False  # it has words that no other layer shows, so a model should read it
    too_deep: bool = False  # past the depth or the budget, so what is in it stays unknown


def deobfuscate(text: str) -> Iterator[Layer]:
    """Everything inside `text`, outer layers first."""
    whole = Layer(text)
    queue = deque([(0, whole, True)])
    budget = _BUDGET_RATIO * len(text) + _BUDGET_ALLOWANCE
    seen: set[tuple[str, Span]] = set()
    while queue:
        depth, outer, is_opened = queue.popleft()
        budget -= max(len(outer.text), _MIN_COST) * bool(depth)
        if depth > _MAX_DEPTH or budget < 0:
            yield replace(outer, too_deep=True)
            continue
        for layer, passages in _levels(outer) if is_opened else [(outer, [])]:
            if layer is not whole:
                yield layer
            for passage, kind in passages:
                if (key := (passage.text, passage.locate(0, len(passage.text)))) not in seen:
                    seen.add(key)
                    # What lies under a passage's escapes is found in the whole unescaped text, with its context.
                    queue.append((depth + 1, passage, kind not in ESCAPES))


def _levels(layer: Layer) -> Iterator[tuple[Layer, list[tuple[Layer, str]]]]:
    """`layer` at each level of escapes, with the passages in it by their kind."""
    for level in range(unmasking.MAX_ESCAPE_LEVELS + 1):
        passages = [(_payload(layer, hidden), hidden.channel) for hidden in find_hidden(layer.text) if hidden.payload]
        whole, unmasked = unmasking.unescape(layer.text)
        if not (level and whole):  # the levels between the first and the last would only repeat these
            unmasked += unmasking.disguised_passages(layer.text)
        yield layer, passages + [(_passage(layer, each), each.disguise) for each in unmasked]
        if not whole:
            return
        layer = _inside(layer, whole.text, whole.disguise, whole.locate)
    yield replace(layer, too_deep=True), []


def _inside(outer: Layer, text: str, channel: str, locate: Locate, concealed: bool = False) -> Layer:
    channel, concealed = outer.channel or channel, outer.concealed or concealed
    return Layer(text, channel, lambda *span: outer.locate(*locate(*span)), concealed)


def _payload(outer: Layer, carrier: Hidden) -> Layer:
    layer = _inside(outer, carrier.payload or "", carrier.channel, lambda *_: (carrier.start, carrier.end), True)
    return replace(layer, has_new_words=True)


def _passage(outer: Layer, unmasked: unmasking.Unmasked) -> Layer:
    start, end = unmasked.locate(0, len(unmasked.text))
    visible, words = set(_WORD.findall(outer.text[start:end])), _WORD.findall(unmasked.text)
    concealed = sum(len(word) for word in words if word not in visible) > 0.5 * sum(map(len, words))
    return replace(_inside(outer, unmasked.text, unmasked.disguise, unmasked.locate, concealed), has_new_words=True)
