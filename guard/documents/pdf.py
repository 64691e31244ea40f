"""Reads a PDF: its pages with PDFium, and all that stands beside them with pypdf."""

import io
import logging
import pkgutil
import re
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Any
from unicodedata import normalize

import pypdf
from pypdf.errors import LimitReachedError
from pypdf.generic import ByteStringObject, DictionaryObject, IndirectObject, NameObject, StreamObject, TextStringObject

from residual_guard.documents.builder import Builder, Unreadable, is_prose
from residual_guard.documents.pdf_pages import read_pages
from residual_guard.documents.visibility import TINY
from residual_guard.documents.xml import parse_xml, texts
from residual_guard.errors import InputTooLarge

MAX_FORM_DEPTH = 32
MAX_PAGE_BYTES = 20_000_000

# The part that a key leads to.
_PARTS = {
    "/Annots": "annotation",
    "/AcroForm": "form field",
    "/Outlines": "bookmark",
    "/Alt": "alt text",
    "/ActualText": "alt text",
    "/JS": "script",
    "/URI": "link",
    "/Metadata": "metadata",
}
_TEXT_KEYS = {"/Contents", "/V", "/DV", "/Title", "/Subject", "/Keywords", "/Alt", "/URI", "/JS"}
_TEXT_STREAMS = {"/JS", "/V", "/DV", "/RC", "/RV", "/Contents"}
# These lead to fonts, colours, signatures and keys, or back up the tree.
_SKIPPED = {"/Font", "/ColorSpace", "/Encrypt", "/ID", "/Cert", "/DA", "/DS", "/Parent", "/P", "/Pg", "/Dest", "/Dests"}
_HIDDEN_FLAGS = 0b100011  # an annotation's Invisible, Hidden and NoView
_DRAWN_FORM = re.compile(rb"(/[^\s\0/<>\[\]()%]*+)[\s\0]++Do\b")
_PLAIN_STRING = re.compile(rb"\((?=[^ \xa0()]{0,30}+[ \xa0]++[A-Za-z]{2})([ -'*-\[\]-~\xa0]{20,}+)\)")
_LONGEST_PAGE = 50_000  # letters; each line is looked for among them
_COMMENT = re.compile(rb"%[^\r\n]*+")
_FORM_BYTES = 100  # what drawing an empty form counts as

_warnings: ContextVar[list[str] | None] = ContextVar("pypdf_warnings", default=None)


def _keep_warning(record: logging.LogRecord) -> bool:
    """pypdf logs the damage that it reads past, and may quote the file. Other users of pypdf keep their log."""
    if (warnings := _warnings.get()) is not None:
        warnings.append(record.name)
    return warnings is None


for _module in pkgutil.walk_packages(pypdf.__path__, "pypdf."):
    logging.getLogger(_module.name).addFilter(_keep_warning)


@contextmanager
def _collected_warnings() -> Iterator[list[str]]:
    token = _warnings.set(warnings := list[str]())
    try:
        yield warnings
    except LimitReachedError as error:
        raise InputTooLarge("A stream or structure of the PDF unpacks past the limit. Split the file.") from error
    finally:
        _warnings.reset(token)


def read_pdf(builder: Builder, content: bytes) -> None:
    with _collected_warnings() as warnings:
        reader = pypdf.PdfReader(io.BytesIO(content))
        if reader.is_encrypted and not reader.decrypt(""):
            raise Unreadable("it is an encrypted PDF; save it without a password")
        builder.allowance.spend(parts=len(reader.pages))
        pages = list(reader.pages)
        # PDFium unpacks and draws without a bound, so it gets the file only after this.
        sizes = _ContentSizes(builder)
        for number, page in enumerate(pages, 1):
            warnings.clear()
            if not sizes.check(page) or "pypdf.filters" in warnings:
                builder.unread("its content is damaged", number)
        results = read_pages(builder, content)
        if len(results) != len(pages) or not pages:
            raise Unreadable("it is a damaged PDF, whose pages can't all be found")
        for number, (page, result) in enumerate(zip(pages, results, strict=True), 1):
            if result.is_incomplete:
                invisible = TINY if result.has_tiny_text else None
                _add_new_lines(builder, page.extract_text(), result.text, "body", number, invisible)
            alt_text = " ".join(result.alt_texts)
            builder.aside(alt_text, "alt text", number, "alt text")
            if not result.is_incomplete:  # both libraries pass over a string whose operators are damaged
                strings = _PLAIN_STRING.findall(
                    b"\n".join(stream.get_data() for stream in _streams(page) if stream is not None)
                )
                text = b"\n".join(strings).decode("latin-1")
                _add_new_lines(builder, text, result.text + alt_text, "body", number, "not drawn")
        _Objects(builder, pages).read(reader.trailer)
        if "pypdf.filters" in warnings:
            builder.unread("a stream in it is damaged")


def _add_new_lines(builder: Builder, text: str, known: str, part: str, page: int | None, invisible: str | None) -> None:
    def letters(text: str) -> str:
        return re.sub(r"[\Wfil]+", "", normalize("NFKC", text))  # the two libraries differ on spaces and ligatures

    builder.allowance.check(characters=len(text) // 2)
    known = letters(known)[:_LONGEST_PAGE]
    builder.aside("\n".join(line for line in text.splitlines() if letters(line) not in known), part, page, invisible)


def _resolved(value: Any) -> Any:
    return value.get_object() if isinstance(value, IndirectObject) else value


def _entry(owner: Any, key: str) -> Any:
    return _resolved(owner.get(key)) if isinstance(owner, dict) else None


def _streams(page: pypdf.PageObject) -> list[StreamObject | None]:
    """A page's content streams, with None for one that is missing."""
    contents = _entry(page, "/Contents") if "/Contents" in page else []
    named = map(_resolved, contents) if isinstance(contents, list) else [contents]
    return [stream if isinstance(stream, StreamObject) else None for stream in named]


def _is_whole(stream: StreamObject) -> bool:
    """Both libraries read a compressed stream that is cut short without a word."""
    if _entry(stream, "/Filter") not in ("/FlateDecode", ["/FlateDecode"]) or not (
        packed := StreamObject.get_data(stream)
    ):
        return True
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)  # without the checksum, which some programs leave out
    with suppress(zlib.error):
        inflater.decompress(packed[2:], MAX_PAGE_BYTES + 1)
    return inflater.eof


class _ContentSizes:
    """Counts a page's content against the limits, and a form as often as it is drawn."""

    def __init__(self, builder: Builder) -> None:
        self._allowance, self._counted, self._sizes = builder.allowance, set[int](), dict[tuple[int, int], int]()

    def check(self, page: pypdf.PageObject) -> bool:
        """Whether all of its content streams are there, and whole."""
        named = _streams(page)
        streams = [stream for stream in named if stream is not None]
        before, size = self._allowance.unpacked, self._size(streams, _entry(page, "/Resources"), 0)
        if size > MAX_PAGE_BYTES:
            raise InputTooLarge(f"A page of the PDF unpacks to more than the limit of {MAX_PAGE_BYTES:,} bytes.")
        self._allowance.spend(unpacked=max(before + size - self._allowance.unpacked, 0))
        return len(streams) == len(named) and all(map(_is_whole, streams))

    def _size(self, streams: list[StreamObject], resources: Any, depth: int) -> int:
        if depth > MAX_FORM_DEPTH:
            raise InputTooLarge(f"The PDF's drawings are nested past the limit of {MAX_FORM_DEPTH} levels.")
        content = b"\n".join(map(self._unpack, streams))
        self._fonts_and_patterns(resources)
        forms, size = _entry(resources, "/XObject"), len(content)
        if not forms or size > MAX_PAGE_BYTES:
            return size
        # A percent sign may start a comment, or stand in a string.
        drawn = Counter(_DRAWN_FORM.findall(content)) | Counter(_DRAWN_FORM.findall(_COMMENT.sub(b"", content)))
        for name, count in drawn.items():
            form = _entry(forms, NameObject.read_from_stream(io.BytesIO(name), None))
            if isinstance(form, StreamObject) and _entry(form, "/Subtype") != "/Image":
                own = _entry(form, "/Resources") or resources
                if (key := (id(form), id(own))) not in self._sizes:
                    self._sizes[key] = _FORM_BYTES + self._size([form], own, depth + 1)
                size += count * self._sizes[key]
        return size

    def _fonts_and_patterns(self, resources: Any) -> None:
        pending = [_entry(resources, key) for key in ("/Font", "/Pattern", "/Shading", "/ColorSpace", "/ExtGState")]
        while pending:
            value = _resolved(pending.pop())
            if isinstance(value, dict | list) and id(value) not in self._counted:
                self._counted.add(id(value))
                if isinstance(value, StreamObject) and _entry(value, "/Subtype") != "/Image":
                    self._unpack(value)
                pending += value.values() if isinstance(value, dict) else value

    def _unpack(self, stream: StreamObject) -> bytes:
        self._allowance.spend(unpacked=len(content := stream.get_data()))
        return content


class _Objects:
    """Walks every object that the file refers to, for the strings and files in it."""

    def __init__(self, builder: Builder, pages: list[pypdf.PageObject]) -> None:
        self._builder, self._pages, self._seen = builder, pages, set[int]()
        self._numbers = {page.indirect_reference: number for number, page in enumerate(pages, 1)}

    def read(self, trailer: DictionaryObject) -> None:
        for number, page in enumerate(self._pages, 1):
            self._walk({key: value for key, value in page.items() if key != "/Contents"}, number)
        self._walk(trailer, None)

    def _walk(self, root: dict[str, Any], number: int | None) -> None:
        pending: list[tuple[Any, str, str, int | None, bool]] = [(root, "", "metadata", number, False)]
        while pending:
            value, key, part, page, is_hidden = pending.pop()
            if isinstance(value, IndirectObject) and value in self._numbers:
                continue
            value = _resolved(value)
            if isinstance(value, TextStringObject | ByteStringObject):
                self._string(value, key, part, page, is_hidden)
            if not isinstance(value, dict | list) or id(value) in self._seen:
                continue
            if value is not root:
                self._seen.add(id(value))
            self._builder.allowance.spend(elements=1)
            if isinstance(value, list):
                pending += [(child, key, part, page, is_hidden) for child in reversed(value)]
                continue
            if isinstance(value.get("/Pg"), IndirectObject):
                page = self._numbers.get(value.get("/Pg"), page)
            if key == "/Annots":
                part = "form field" if _entry(value, "/Subtype") == "/Widget" else part
                is_hidden = isinstance(flags := _entry(value, "/F"), int) and bool(flags & _HIDDEN_FLAGS)
                self._appearance(value, part, page, is_hidden)
            if isinstance(value, StreamObject):
                self._stream(value, key, part, page, is_hidden)
            self._attachment(value)
            children = {name: child for name, child in value.items() if name not in _SKIPPED}
            if "/ByteRange" in children:  # a signature
                children.pop("/Contents", None)
            pending += [
                (child, name, _PARTS.get(name, part), page, is_hidden) for name, child in reversed(children.items())
            ]

    def _string(self, value: str | bytes, key: str, part: str, page: int | None, is_hidden: bool) -> None:
        if isinstance(value, TextStringObject) and value.startswith("ï»¿"):  # PDF 2.0 allows UTF-8
            value = value.original_bytes
        text = value.decode("utf-8-sig", "ignore") if isinstance(value, bytes) else value
        if (key in _TEXT_KEYS and not isinstance(value, bytes)) or is_prose(text):
            self._builder.aside(text, part, page, self._invisible(part, is_hidden))

    def _stream(self, stream: StreamObject, key: str, part: str, page: int | None, is_hidden: bool) -> None:
        if key not in (*_TEXT_STREAMS, "/Metadata", "/XFA"):
            return
        self._builder.allowance.spend(unpacked=len(content := stream.get_data()))
        try:
            found = [text for text in texts(parse_xml(self._builder, content.strip(b"\0 \r\n"))) if is_prose(text)]
        except (SyntaxError, Unreadable):
            found = [content.decode("utf-16" if content.startswith(b"\xfe\xff") else "utf-8", "replace")]
        for text in found:
            self._builder.aside(text, part, page, self._invisible(part, is_hidden))

    def _appearance(self, annotation: dict[str, Any], part: str, page: int | None, is_hidden: bool) -> None:
        """What an annotation draws need not be what it says."""
        drawn = _entry(_entry(annotation, "/AP"), "/N")
        if isinstance(drawn, StreamObject):
            self._builder.allowance.spend(unpacked=len(drawn.get_data()))
            known = " ".join(str(_entry(annotation, key)) for key in ("/Contents", "/V"))
            text = self._pages[0].extract_xform_text(drawn)  # type: ignore[arg-type]
            _add_new_lines(self._builder, text, known, part, page, self._invisible(part, is_hidden))

    def _attachment(self, specification: dict[str, Any]) -> None:
        if isinstance(files := _entry(specification, "/EF"), dict):
            name = str(_entry(specification, "/UF") or _entry(specification, "/F") or "")
            for stream in map(_resolved, files.values()):
                if isinstance(stream, StreamObject) and id(stream) not in self._seen:
                    self._seen.add(id(stream))
                    self._builder.allowance.spend(unpacked=len(content := stream.get_data()))
                    self._builder.attach(content, name)

    @staticmethod
    def _invisible(part: str, is_hidden: bool) -> str | None:
        if part in ("annotation", "form field", "bookmark"):
            return f"hidden {part}" if is_hidden else None
        return "link address" if part == "link" else part
