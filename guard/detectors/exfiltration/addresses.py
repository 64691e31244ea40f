"""Finds the web addresses that a reply's images and links would open, in Markdown, HTML and plain text.

Renderers differ, so every opener counts wherever it stands, and what may be an image is taken for one.
"""

import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from secrets import token_hex
from urllib.parse import unquote

import regex

from residual_guard.detectors.exfiltration.values import fold
from residual_guard.spans import splice

# The group matches up to the end of a text that breaks off, which is how a stream knows to wait.
_OPENERS = regex.compile(
    r"""(?:\](?P<sign>[(:])(?:[\s>]|\\n)*+(?:<(?P<address>[^<>\n]*+)"""
    r"""|(?P<address>(?:\\.|[^ \t\r\n()]|\([^ \t\r\n()]*+\)?)*+))"""
    r"""|(?P<sign>=|url\()\s*+(?:\\?"(?P<address>[^"]*+)|'(?P<address>[^']*+)|(?P<address>[^ \t\r\n>]*+)))""",
    regex.IGNORECASE,
)
_STARTS = re.compile(r"\][(:]|=|url\(", re.IGNORECASE)
_ATTRIBUTE = regex.compile(
    r"""(?ri)(?<![\w?&])(?:(?P<link><a\s[^<>"']*+(?:"[^<>"]*+"[^<>"']*+)*+href|action)"""
    r"|(?P<list>srcset|content|ping)|href|src|srcdoc|poster|data|background)\s*+|\s{64}"
)
_BARE = re.compile(r"(?:https?:(?:\\?/){2}|\bwww\.)[^\s<>\"`]*+", re.IGNORECASE)
_PLAIN = r"[^\[\]`<\\]{0,1000}+"
_IMAGE = re.compile(rf"!\[(?:(?P<alt>{_PLAIN})\](?:(?P<inline>\()|\[(?P<label>{_PLAIN})\]|(?!\[)))?")
_LIST_ITEM = re.compile(r"[^\s,;]\S*+")
_ESCAPED = re.compile(r"\\([_&#()*~=])")
_ABSOLUTE = re.compile(r"(?:https?:/*+|//++|(?=www\.))(?P<authority>[^/?#]*+)", re.I)
_PIECE = re.compile(r"[^/#&;()\[\]]+")
_BUDGET_RATIO, _BUDGET_ALLOWANCE = 8, 4096  # addresses that lie inside each other would take quadratic time


class TooManyOverlaps(Exception):
    """The text is made of addresses inside addresses."""


@dataclass(frozen=True)
class Address:
    start: int
    end: int
    is_image: bool  # it is fetched without a click
    host: str
    path: tuple[str, ...]  # with the fragment
    query: tuple[tuple[str, str], ...]  # a user name and password count as values

    @classmethod
    def parse(cls, written: str, start: int = 0, is_image: bool = False) -> "Address | None":
        """As a browser would, or None if it names no host."""
        url = re.sub("[\t\r\n]", "", html.unescape(written)).strip("".join(map(chr, range(33))))
        if not (parts := _ABSOLUTE.match(url.replace("\\", "/"))):
            return None
        # A backslash ends the host. After it, one is more likely Markdown's escape than a slash.
        rest = _ESCAPED.sub(r"\1", url[parts.end("authority") :]).replace("\\", "/")
        (rest, _, fragment) = rest.partition("#")
        path, _, asked = rest.partition("?")
        user, _, host = parts["authority"].rpartition("@")
        query = [piece.partition("=")[::2] if "=" in piece else ("", piece) for piece in pieces(asked)]
        host = unquote(host.partition(":")[0]).rstrip(".")
        if re.match(r"\\[^\w/\\]", url[parts.end() :]):  # Markdown and HTML would open different hosts
            host += "\\"
        return cls(
            start,
            start + len(written),
            is_image,
            host,
            tuple(pieces(f"{path}/{fragment}")),
            (*query, *[("", user)] * bool(user)),
        )


def pieces(text: str) -> list[str]:
    return _PIECE.findall(text)


def find_addresses(text: str) -> list[Address]:
    images = list(_IMAGE.finditer(text))
    inline = {image.end("alt") for image in images if image["inline"]}
    labels = {fold(label) for image in images for label in image.group("alt", "label") if label is not None}
    # After an alt text with markup in it, only a full parser could tell an image from a link.
    unclear = next((image.start() for image in images if image["alt"] is None), len(text))
    found: dict[int, Address | None] = {}
    for match, is_list, is_link in _destinations(text):
        if match["sign"] == "(":
            is_link = match.start() not in inline and match.start() < unclear
        elif match["sign"] == ":":
            label = text[max(0, match.start() - 1000) : match.start()].rpartition("[")[2]
            is_link = unclear == len(text) and fold(label) not in labels
        start, end = match.span("address")
        for first, last in (
            [item.span() for item in _LIST_ITEM.finditer(text, start, end)] if is_list else [(start, end)]
        ):
            found[first] = Address.parse(text[first:last], first, not is_link)
    for bare in _BARE.finditer(text):
        if not found.get(bare.start()):
            found[bare.start()] = Address.parse(bare[0].rstrip(".,:;!?*')]\\"), bare.start())
    return [address for _, address in sorted(found.items()) if address]


def unfinished(text: str) -> int:
    """Where an address starts that more text could still lengthen, or the text's length."""
    spans = [match.span() for match, *_ in _destinations(text)] + [match.span() for match in _BARE.finditer(text)]
    return min((start for start, end in spans if end == len(text)), default=len(text))


def _destinations(text: str) -> Iterator[tuple[regex.Match[str], bool, bool]]:
    """Each opener with what follows it, whether that is a list, and whether HTML makes it a link."""
    budget = _BUDGET_RATIO * len(text) + _BUDGET_ALLOWANCE
    for opener in _STARTS.finditer(text):
        at = opener.start()
        attribute = _ATTRIBUTE.match(text, max(0, at - 400), at) if opener[0] == "=" else None
        if (attribute or opener[0] != "=") and (match := _OPENERS.match(text, at)):
            if (budget := budget - len(match[0])) < 0:
                raise TooManyOverlaps
            yield match, bool(attribute and attribute["list"]), bool(attribute and attribute["link"])


def outside_code(text: str, addresses: Sequence[Address]) -> list[Address]:
    """Those that Markdown would not show as code. The parser gives no offsets, so each is marked for it."""
    if not addresses or not ("`" in text or "~~~" in text):
        return list(addresses)
    from markdown_it import MarkdownIt

    mark = token_hex(8)
    marked = splice(text, ((address.start, address.start, f"{mark}x{n}x") for n, address in enumerate(addresses)))
    in_code = set(map(str, range(len(addresses))))
    for allows_html in (True, False):
        blocks = MarkdownIt("commonmark", {"html": allows_html}).enable("table").parse(marked)
        tokens = [token for block in blocks for token in block.children or [block]]
        code = " ".join(token.content for token in tokens if token.type in ("fence", "code_inline"))
        in_code &= set(re.findall(rf"{mark}x(\d+)x", code))
    return [address for n, address in enumerate(addresses) if str(n) not in in_code]
