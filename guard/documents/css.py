"""Works out which elements a page's own styles hide. It only labels text: all of it is read in any case."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2
from tinycss2.color3 import parse_color

from residual_guard.documents.visibility import BLACK, FAINT, SMALLEST_POINTS, TINY, WHITE, Colour, is_faint

MAX_COMPARISONS = 2_000_000  # of a rule with an element; further rules are left out

_POINTS = {"px": 0.75, "pt": 1, "pc": 12, "in": 72, "cm": 28.35, "mm": 2.835, "rem": 12, "vw": 10, "vh": 7}
_OFFSETS = ("left", "right", "top", "text-indent", "margin-left", "margin-top")
_OFF_THE_PAGE = -700  # points
_IGNORED = {"skip_comments": True, "skip_whitespace": True}

Declarations = dict[str, list[Any]]


class _Style(NamedTuple):
    """What an element hands down."""

    removed: str | None = None  # no descendant can undo it
    is_visible: bool = True
    points: float = 12
    colour: Colour = BLACK
    background: Colour | None = WHITE  # None for a picture

    @property
    def invisible(self) -> str | None:
        if self.removed or not self.is_visible:
            return self.removed or "hidden style"
        if self.points < SMALLEST_POINTS:
            return TINY
        return FAINT if self.background and is_faint(self.colour, self.background) else None


def hidden_elements(root: Element) -> dict[Element, str]:
    """Why a person would not see the text of each such element."""
    matcher, hidden = _matcher(root), {}
    pending = [(cssselect2.ElementWrapper.from_html_root(root), _Style())]
    while pending:
        wrapper, inherited = pending.pop()
        element = wrapper.etree_element
        sources = [_attribute_styles(element), *(match[3] for match in matcher.match(wrapper))]
        sources += [_declarations(element.get("style"))] if "style" in element.attrib else []
        declared = {name: value for level in (0, 1) for source in sources for name, value in source[level].items()}
        style = _computed(declared, inherited) if declared else inherited
        if reason := style.invisible:
            hidden[element] = reason
        pending += [(child, style) for child in wrapper.iter_children()]
    return hidden


def _matcher(root: Element) -> cssselect2.Matcher:
    matcher, depths, names, comparisons = cssselect2.Matcher(), {root: 1}, Counter[str](), 0
    for element in root.iter():
        depths.update(dict.fromkeys(element, depths[element] + 1))
        names.update([element.tag, element.get("id", ""), *element.get("class", "").split()])
    deepest = max(depths.values())
    for sheet in root.iter("style"):
        for rule in _rules(tinycss2.parse_stylesheet(sheet.text or "", **_IGNORED)):
            for prelude in tinycss2.serialize(rule.prelude).split(","):
                if "~" in prelude or ":" in prelude:  # these have no simple bound on their cost
                    continue
                with suppress(cssselect2.SelectorError, RecursionError):
                    [selector] = cssselect2.compile_selector_list(prelude)
                    name = selector.id or selector.class_name or selector.lower_local_name
                    ancestors = min(len(re.findall(r"(?<=[^\s>+])\s++[^>+]", prelude)), 30)
                    cost = (names[name] if name else len(depths)) * deepest**ancestors
                    if 0 < cost < MAX_COMPARISONS - comparisons:
                        comparisons += cost + len(rule.content) * (names[name] if name else len(depths))
                        matcher.add_selector(selector, _parse(rule.content))
    return matcher


def _rules(rules: list[Any]) -> Iterator[Any]:
    for rule in rules:
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule" and rule.content and tinycss2.serialize(rule.prelude).strip() in ("screen", "all"):
            yield from _rules(tinycss2.parse_rule_list(rule.content, **_IGNORED))


def _attribute_styles(element: Element) -> tuple[Declarations, Declarations]:
    names = {"bgcolor": "background", "color": "color"}
    return _declarations(";".join(f"{name}:{element.get(key)}" for key, name in names.items() if key in element.attrib))


def _parse(content: Any) -> tuple[Declarations, Declarations]:
    """The ordinary declarations, and the important ones."""
    levels: tuple[Declarations, Declarations] = {}, {}
    for item in tinycss2.parse_blocks_contents(content, **_IGNORED):
        if item.type == "declaration" and (value := [token for token in item.value if token.type != "whitespace"]):
            levels[item.important][item.lower_name] = value
    return levels


_declarations = lru_cache(maxsize=256)(_parse)


def _computed(declared: Declarations, style: _Style) -> _Style:
    def word(name: str) -> str:
        first = declared[name][0] if name in declared else None
        return getattr(first, "lower_value", "") or getattr(first, "lower_name", "")

    def points(name: str, default: float) -> float:
        lengths = (_points(token, style.points) for token in declared.get(name, ()))
        return next((length for length in lengths if length is not None), default)

    background, colour = style.background, style.colour
    for token in [*declared.get("background", ()), *declared.get("background-color", ())]:
        if token.type in ("url", "function") and not parse_color(token):
            background = None
        elif (rgba := parse_color(token)) and not isinstance(rgba, str) and rgba.alpha > 0.5:
            background = [255 * channel for channel in rgba[:3]]
    rgba = parse_color(declared["color"][0]) if "color" in declared else None
    if rgba and not isinstance(rgba, str):
        colour = [255 * channel for channel in rgba[:3]] if rgba.alpha > 0.1 else background or WHITE

    removed = style.removed
    is_collapsed = word("overflow") == "hidden" and any(
        points(name, 9) <= 1 for name in ("width", "height", "max-width", "max-height")
    )
    if word("display") == "none" or is_collapsed or word("clip") == "rect":
        removed = "hidden style"
    elif any(token.type in ("number", "percentage") and token.value < 0.1 for token in declared.get("opacity", ())):
        removed = "transparent"
    elif any(points(name, 0) < _OFF_THE_PAGE for name in _OFFSETS):
        removed = "off the page"
    is_visible = word("visibility") == "visible" if "visibility" in declared else style.is_visible
    return _Style(removed, is_visible, points("font-size", points("font", style.points)), colour, background)


def _points(token: Any, font: float) -> float | None:
    if token.type == "dimension":
        return token.value * _POINTS.get(token.lower_unit, font)
    if token.type == "percentage":
        return token.value * font / 100
    return 0 if token.type == "number" and token.value == 0 else None
