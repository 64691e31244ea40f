"""Reads HTML as it reads without its tags, and then all of its source that says anything more."""

import base64
import re
from collections.abc import Iterator, Sequence
from html import unescape
from html.parser import HTMLParser
from itertools import accumulate, pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from residual_guard.documents.builder import Builder, Fragment, Run, is_prose
from residual_guard.documents.document import MARKUP

MAX_DEPTH = 256  # deeper elements are read as siblings, as in a browser

_VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
_BLOCKS = {
    *("address", "article", "aside", "blockquote", "body", "br", "caption", "dd", "details", "div", "dl", "dt"),
    *("figcaption", "figure", "footer", "form", "h1", "h2", "h3", "h4", "h5", "h6", "header", "hr", "li", "main"),
    *("nav", "ol", "option", "p", "pre", "section", "summary", "table", "textarea", "title", "tr", "ul"),
}
_CELLS = {"td", "th"}
# Any other name may speak to a model, as <IMPORTANT> does, and so may </s>.
_STANDARD = {
    *(*_VOID, *_BLOCKS, *_CELLS, "a", "abbr", "b", "button", "center", "cite", "code", "del", "em", "font", "g"),
    *("head", "html", "i", "ins", "kbd", "label", "mark", "path", "select", "small", "span", "strong", "sub", "sup"),
    *("script", "style", "svg", "tbody", "tfoot", "thead", "time", "u"),
}
_BARE_TAG = re.compile(r"</?\w++ ?/?>")
_NOT_AS_SHOWN = re.compile(r"[<&\t\r\n\f]|  ")
_LINE_END = re.compile(r"(?<![ \t])[ \t]*+\r?\n")
# An element that these start tags end, though it has no end tag.
_ENDED_BY = {"p": _BLOCKS - {"br"}, "li": {"li"}, "tr": {"tr"}, "option": {"option"}, "head": {"body"}}
_ENDED_BY |= dict.fromkeys(_CELLS, _CELLS | {"tr"}) | {term: {"dd", "dt"} for term in ("dd", "dt")}
_UNSHOWN = {"script": "script", "style": "style sheet", "template": "template", "noscript": "fallback content"}
_ATTRIBUTE = re.compile(r"""(?<![\w:-])([\w:-]++)\s*+=\s*+("[^"]*+"|'[^']*+')""")
_ATTRIBUTES = {"alt": "alt text", "aria-label": "alt text", "content": "metadata", "value": "form field"}
_WORDS = re.compile(r"(?P<space>[ \t\r\n\f]++)|(?P<entity>&#?\w{1,32}+;?)|(?:[^ \t\r\n\f&]++| (?=[^ \t\r\n\f]))++|&")
_DATA_URL = re.compile(
    r"data:([\w.+-]++/[\w.+-]++)[\w;=-]{0,60};base64,((?:[A-Za-z0-9+/]{4}){64,}+(?:[A-Za-z0-9+/]{2,3}==?)?)"
)


class _Token(NamedTuple):
    start: int
    kind: str  # text, tag or comment
    element: Element


def read_html(builder: Builder, source: str) -> None:
    parser = _Parser(builder, source)
    try:
        from residual_guard.documents.css import hidden_elements

        hidden = hidden_elements(parser.root)
    except RecursionError:
        hidden = {}
        builder.notes.append("all text was read, but its styles are nested too deep to tell what they hide")
    except ModuleNotFoundError:
        hidden = {}
        builder.notes.append("all text was read, but telling which of it a style hides needs the documents extra")
    for parent in parser.root.iter():
        if reason := _UNSHOWN.get(parent.tag) or ("hidden attribute" if "hidden" in parent.attrib else None):
            parser.unshown.setdefault(parent, reason)
        if reason := parser.unshown.get(parent):
            parser.unshown.update(dict.fromkeys(parent, reason))
    hidden |= parser.unshown

    runs: list[Run] = []
    shown: list[Fragment] = []
    edges = [*(token.start for token in parser.tokens), len(source)]
    texts = [source[start:end] for start, end in pairwise(edges)]
    for token, text in zip(parser.tokens, texts, strict=True):
        tag = token.element.tag
        if token.kind == "text":
            runs.append(Run(text, hidden.get(token.element)))
            if tag not in ("script", "style"):
                for piece in _words(text, token.start, runs[-1].invisible):
                    _show(shown, piece)
        elif token.kind == "comment":
            runs.append(Run(text, "comment"))
        else:
            runs += _tag_runs(text)
            if tag in _BLOCKS or tag in _CELLS:
                _show(shown, Fragment("\n" if tag in _BLOCKS else " ", None, (token.start, token.start)))
    if not (written := builder.write(runs, "HTML")):
        return
    offset = written[0].origin[0]
    shown = [piece._replace(origin=(offset + piece.origin[0], offset + piece.origin[1])) for piece in shown]
    builder.read_again(shown)
    builder.separate_readings(shown)
    for n in set(range(len(texts))).difference(_says_more(parser.tokens, texts)):
        builder.skip((offset + edges[n], offset + edges[n + 1]))
    ends = [Fragment(end[0], None, (offset + end.start(), offset + end.end())) for end in _LINE_END.finditer(source)]
    if any(end.text[0] in " \t" for end in ends):  # bits can hide there
        builder.read_again(ends)
    for url in _DATA_URL.finditer(source):
        builder.skip((offset + url.start(2), offset + url.end(2)))
        builder.attach(base64.urlsafe_b64decode(url[2] + "=="), media_type=url[1])
    if parser.root.find(".//img") is not None:
        builder.notes.append("pictures that the page links to were not fetched")


def _says_more(tokens: Sequence[_Token], texts: Sequence[str]) -> Iterator[int]:
    """The tokens to read as they are written. Markup is most of a scan's work, so a tag that repeats is read once."""
    seen = set[str]()
    for n, (token, text) in enumerate(zip(tokens, texts, strict=True)):
        if token.kind == "text":
            if token.element.tag in ("script", "style") or _NOT_AS_SHOWN.search(text.strip(" \t\r\n")):
                yield from range(n - 1, n + 2)  # its tags keep it apart from the next
        elif token.kind == "comment" or token.element.tag not in _STANDARD or len(list(_tag_runs(text))) > 1:
            yield from range(n - 2, n + 3)  # its words may run on into the text beside it
        elif not _BARE_TAG.fullmatch(text) and not (text in seen and text.isascii()):
            seen.add(text)
            yield n


def _words(text: str, start: int, invisible: str | None) -> Iterator[Fragment]:
    for match in _WORDS.finditer(text):
        shown = " " if match["space"] else unescape(match[0]) if match["entity"] else match[0]
        yield Fragment(shown, invisible, (start + match.start(), start + match.end()))


def _show(shown: list[Fragment], piece: Fragment) -> None:
    """White space collapses, so that none of it looks like a hidden channel."""
    if piece.text in (" ", "\n"):
        if shown and shown[-1].text == " ":
            shown.pop()
        if not shown or shown[-1].text == "\n":
            return
    elif piece.text.endswith(" "):
        start, end = piece.origin
        shown.append(Fragment(piece.text[:-1], piece.invisible, (start, end - 1)))
        piece = Fragment(" ", piece.invisible, (end - 1, end))
    shown.append(piece)


def _tag_runs(tag: str) -> Iterator[Run]:
    position = 0
    for match in _ATTRIBUTE.finditer(tag):
        if (name := match[1].lower()) not in ("class", "style") and is_prose(match[2]):
            yield Run(tag[position : match.start(2)], MARKUP)
            yield Run(match[2], _ATTRIBUTES.get(name, "attribute"))
            position = match.end()
    yield Run(tag[position:], MARKUP)


class _Parser(HTMLParser):
    """Splits the source into tokens, and builds the tree that style sheets are matched against."""

    def __init__(self, builder: Builder, source: str) -> None:
        super().__init__()
        builder.allowance.spend(elements=source.count("<"))
        self.root, self.unshown = Element("html"), dict[Element, str]()
        self.tokens, self._open = [_Token(0, "text", self.root)], [self.root]
        self._lines = list(accumulate((len(line) + 1 for line in source.split("\n")), initial=0))
        self.feed(source)
        self._token("text")  # whatever was left open, on which `close` would take quadratic time

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        while tag in _ENDED_BY.get(self._open[-1].tag, ()) or len(self._open) > MAX_DEPTH:
            self._open.pop()
        attributes = {name: value or "" for name, value in reversed(attrs)}
        element = SubElement(self._open[-1], tag, attributes)
        self.tokens.append(_Token(self._offset(), "tag", element))
        if tag not in _VOID:
            self._open.append(element)

    def handle_endtag(self, tag: str) -> None:
        self.tokens.append(_Token(self._offset(), "tag", Element(tag)))
        for depth in range(len(self._open) - 1, 0, -1):
            if self._open[depth].tag == tag:
                del self._open[depth:]
                return

    def handle_data(self, data: str) -> None:
        self._token("text")
        if (element := self._open[-1]).tag == "style":
            element.text = (element.text or "") + data

    def handle_comment(self, data: str) -> None:
        self._token("comment")

    handle_decl = handle_pi = unknown_decl = handle_comment  # type: ignore[assignment]

    def parse_marked_section(self, i: int, report: int = 1) -> int:
        return self.parse_bogus_comment(i)  # as browsers do; some Python releases raise on an unknown one

    def _token(self, kind: str) -> None:
        self.tokens.append(_Token(self._offset(), kind, self._open[-1]))

    def _offset(self) -> int:
        line, column = self.getpos()
        return self._lines[line - 1] + column
