"""Reads every part of a Word document."""

import io
import re
from collections.abc import Iterator
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from residual_guard.documents.builder import Builder, Run, Unreadable, is_prose
from residual_guard.documents.visibility import FAINT, SMALLEST_POINTS, TINY, WHITE, Colour, is_faint
from residual_guard.documents.xml import Element, local_name, parse_xml, texts

# The parts that hold paragraphs, by their root element, in the order in which they are read.
_STORIES = {
    "document": "body",
    "hdr": "header",
    "ftr": "footer",
    "footnotes": "footnote",
    "endnotes": "endnote",
    "comments": "comment",
    "glossaryDocument": "building block",
}
_CHARTS = {"chartSpace": "chart", "dataModel": "diagram", "drawing": "diagram"}
_SETTINGS = {"Types", "styles", "theme", "fonts", "numbering", "settings", "webSettings", "Relationships"}
_SPACES = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_ALT_TEXT = {"descr", "title", "alt", "tblCaption", "tblDescription"}
_FORM_FIELDS = {"default", "listEntry", "listItem", "helpText", "statusText", "alias"}
_NAMES = {"name", "ascii", "hAnsi", "cs", "eastAsia"}  # of shapes and fonts
_XML = re.compile(rb"(?:\xef\xbb\xbf)?\s*+<|\xff\xfe<\0|\xfe\xff\0<")
_HEX_COLOUR = re.compile(r"[0-9A-Fa-f]{6}")
_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8|\x01\0\0\0.{36} EMF", re.DOTALL)
_LONGEST_STYLE_CHAIN = 20
_SHORTEST_SETTING = 40  # characters; the names of styles and fonts are shorter

Properties = dict[str, str]


class _RunContext(NamedTuple):
    properties: Properties
    background: Colour = WHITE
    invisible: str | None = None


def read_docx(builder: Builder, content: bytes) -> None:
    with ZipFile(io.BytesIO(content)) as archive:
        members = [member for member in archive.infolist() if not member.is_dir()]
        builder.allowance.spend(parts=len(members))
        index = next((member for member in members if member.filename.lower() == "[content_types].xml"), None)
        if not index or not re.search(
            rb"wordprocessingml\.(?:doc|temp)\w++\.main|ms-word\.", _unpack(builder, archive, index)
        ):
            raise Unreadable("it is an archive or an Office file other than docx; unpack it, or save it as PDF")
        roots, others = [], []
        for member in members:
            head = _unpack(builder, archive, member, 64)
            if _PICTURE.match(head):
                if not member.filename.startswith("docProps/thumbnail."):  # a file manager's preview
                    builder.unread("it has pictures", is_media=True)
            elif _XML.match(head) and not member.filename.lower().endswith(("htm", "html")):
                roots.append(parse_xml(builder, _unpack(builder, archive, member)))
            elif "printersettings" not in member.filename.lower():
                others.append(member)
        if not any(local_name(root.tag) == "document" for root in roots):
            raise Unreadable("it is a damaged docx file, without its body")
        _read_parts(builder, roots)
        for member in others:
            builder.attach(_unpack(builder, archive, member), member.filename)


def _unpack(builder: Builder, archive: ZipFile, member: ZipInfo, most: int | None = None) -> bytes:
    if member.flag_bits & 1:
        raise Unreadable("it is encrypted; save it without a password")
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # the others are unpacked with no bound
        raise Unreadable("it is compressed in a way that Word does not use")
    builder.allowance.spend(unpacked=most or member.file_size)
    with archive.open(member) as file:
        return file.read(most or member.file_size + 1)


def _read_parts(builder: Builder, roots: list[Element]) -> None:
    styles = _Styles([root for root in roots if local_name(root.tag) == "styles"])
    asides: list[tuple[str, str]] = []
    has_text = False
    for kind, part in _STORIES.items():
        for root in (root for root in roots if local_name(root.tag) == kind):
            story = _Story(styles, root)
            builder.add(story.runs, part)
            asides += story.asides
            has_text |= any(run.text.strip() for run in story.runs)
    for text, part in asides:
        builder.aside(text, part, invisible=None if part == "form field" else part)
    for root in roots:
        if (kind := local_name(root.tag)) in _CHARTS:
            for text in texts(root):
                builder.aside(text, _CHARTS[kind])
        elif kind not in _STORIES:
            for text in filter(is_prose, _long_values(root) if kind in _SETTINGS else texts(root)):
                builder.aside(text, "metadata", invisible="metadata")
        for link in root.iterfind("{*}Relationship[@TargetMode='External']"):
            builder.aside(link.get("Target", ""), "link", invisible="link address")
    if not has_text and any(root.find(".//{*}blip") is not None for root in roots):
        builder.unread("it has only pictures, as a scan has")


def _long_values(root: Element) -> Iterator[str]:
    """Settings run to thousands of elements in the smallest document, so lxml does the looking."""
    for path in ("//@*", "//text()"):
        found = root.xpath(f"{path}[string-length() >= {_SHORTEST_SETTING}]")
        yield from map(str, found if isinstance(found, list) else ())


class _Styles:
    def __init__(self, roots: list[Element]) -> None:
        self._elements = {_attribute(s, "styleId"): s for root in roots for s in root.iterfind("{*}style")}
        self._resolved: dict[str, Properties] = {}
        self.defaults: Properties = {}
        for root in roots:
            self.defaults |= _properties(root.find("{*}docDefaults/{*}rPrDefault/{*}rPr"))
        self.paragraph = next(
            (
                name
                for name, style in self._elements.items()
                if _attribute(style, "default") == "1" and _attribute(style, "type") == "paragraph"
            ),
            "",
        )

    def get(self, name: str) -> Properties:
        if name not in self._resolved:
            properties: Properties = {}
            style = self._elements.get(name)
            for _ in range(_LONGEST_STYLE_CHAIN):
                if style is None:
                    break
                properties = _properties(style.find("{*}pPr")) | _properties(style.find("{*}rPr")) | properties
                style = self._elements.get(_attribute(style.find("{*}basedOn"), "val"))
            self._resolved[name] = properties
        return self._resolved[name]


class _Story:
    """The runs of a body, a header or the like, and the texts that stand beside them."""

    def __init__(self, styles: _Styles, root: Element) -> None:
        self._styles, self.runs, self.asides = styles, list[Run](), list[tuple[str, str]]()
        self._boxes: list[tuple[Element, _RunContext]] = []
        self._field_code: list[str] = []
        page = _colour(_attribute(root.find("{*}background"), "color"))
        self._walk(root, _RunContext(styles.defaults, page or WHITE))
        for box, context in self._boxes:  # after the body, so that none breaks up a sentence
            for child in box:
                self._walk(child, context)
        while self.runs and self.runs[-1].text == "\n":
            self.runs.pop()

    def _walk(self, element: Element, context: _RunContext) -> None:
        name = local_name(element.tag)
        if name in ("t", "delText"):
            self.runs.append(Run("".join(map(str, element.itertext())), context.invisible or _invisible(context)))
            return
        if name in ("instrText", "delInstrText"):
            self._field_code.append(element.text or "")
            return
        if name == "txbxContent":
            self._boxes.append((element, context._replace(properties=self._styles.defaults)))
            return
        if name == "Fallback" and _letters(element) == _letters(element.getprevious()) != "":
            return
        self.asides += _attribute_texts(element, name)
        if element.text and is_prose(element.text) and name != "binData":
            self.asides.append((element.text, "metadata"))
        if name in _SPACES and not _attribute(element, "pos"):
            self.runs.append(Run(_SPACES[name], context.invisible or _invisible(context)))
        context = self._entered(element, name, context)
        for child in element:
            self._walk(child, context)
        if name == "p":
            self.runs.append(Run("\n"))
            if self._field_code:
                self.asides.append(("".join(self._field_code), "field code"))
                self._field_code.clear()

    def _entered(self, element: Element, name: str, context: _RunContext) -> _RunContext:
        if name in ("del", "moveFrom"):
            return context._replace(invisible="tracked deletion")
        if name not in ("p", "r", "tc"):
            return context
        own = _properties(element.find(f"{{*}}{name}Pr"))
        style = own.get("pStyle", self._styles.paragraph) if name == "p" else own.get("rStyle", "")
        own = self._styles.get(style) | own
        background = _colour(own.get("shd", "")) or context.background
        return _RunContext(context.properties | own, background, context.invisible)


def _attribute_texts(element: Element, name: str) -> Iterator[tuple[str, str]]:
    for key, value in element.items():
        key, text = local_name(key), str(value)
        if key in _ALT_TEXT or name in _ALT_TEXT:
            yield text, "alt text"
        elif name in _FORM_FIELDS:
            yield text, "form field"
        elif key != "Ignorable" and is_prose(text) and (key not in _NAMES or len(text) >= _SHORTEST_SETTING):
            yield text, "field code" if key == "instr" else "metadata"


def _invisible(context: _RunContext) -> str | None:
    properties = context.properties
    if properties.get("vanish", "0") not in ("0", "false", "off"):
        return "hidden style"
    if (size := properties.get("sz", "")).isdecimal() and float(size) < 2 * SMALLEST_POINTS:
        return TINY
    colour = _colour(properties.get("color", ""))
    is_highlighted = properties.get("highlight", "none") not in ("none", "white")
    return FAINT if colour and not is_highlighted and is_faint(colour, context.background) else None


def _properties(element: Element | None) -> Properties:
    children = () if element is None else ((local_name(child.tag), child) for child in element)
    return {name: _attribute(child, "fill" if name == "shd" else "val") for name, child in children}


def _attribute(element: Element | None, name: str) -> str:
    """Strict and transitional documents differ in their namespaces."""
    items = () if element is None else element.items()
    return next((str(value) for key, value in items if local_name(key) == name), "")


def _colour(value: str) -> Colour | None:
    return bytes.fromhex(value) if _HEX_COLOUR.fullmatch(value) else None


def _letters(element: Element | None) -> str:
    return "" if element is None else "".join(text.text or "" for text in element.iterfind(".//{*}t"))
