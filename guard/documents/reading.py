"""Opens a file, and hands it to the reader for what it holds, whatever its name says."""

import mimetypes
import os
import re
from pathlib import Path
from typing import BinaryIO

from residual_guard.documents import mail, text
from residual_guard.documents.builder import MAX_FILE_BYTES, Allowance, Builder, Unreadable
from residual_guard.documents.document import Document
from residual_guard.errors import GuardError, InputTooLarge

FileSource = str | os.PathLike[str] | bytes | bytearray | BinaryIO

_PDF = re.compile(rb"(?:\xef\xbb\xbf)?\s*+%PDF-\d|[^\0]{0,1024}?(?<![^\r\n])%PDF-\d\.\d\s++(?:%.*+\s++)?\d++ \d++ obj")
_OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_MEDIA_TYPE = re.compile(r"\s*(?:image|audio|video|font)/|.*pkcs7-signature", re.IGNORECASE)
_MEDIA = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF|OggS|fLaC|ID3|....ftyp|wOF[F2]", re.DOTALL)
_TEXT_TYPE = re.compile(r"\s*(?:text|message)/|.*[/+-](?:json|xml|yaml|\w*script)\b", re.IGNORECASE)
# Python's own table, since the system's would make a verdict depend on the machine.
_TYPES = mimetypes.MimeTypes().types_map[True] | {
    **dict.fromkeys((".md", ".mdc", ".rst", ".toml", ".yaml", ".yml"), "text/plain"),
    **dict.fromkeys((".webp", ".emf", ".wmf", ".wdp"), "image/other"),
    **dict.fromkeys((".ttf", ".otf", ".odttf", ".woff", ".woff2", ".eot"), "font/other"),
    ".xhtml": "text/html",
}


class BinaryFile(GuardError):
    """The file is a picture, a sound or a font."""


class _Media(Unreadable):
    pass


def read_file(file: FileSource, *, name: str = "", max_characters: int | None = None) -> Document:
    """The text of a PDF, docx, email, HTML or text file, given as a path, as bytes or open in binary mode.

    `name` is for content without a path: its suffix tells a fragment of HTML from plain text.
    """
    try:
        content = _content(file)
    except OSError as error:
        raise GuardError(f"Not read: {error.strerror or 'it is not open for reading'}; check the path.") from error
    except ValueError as error:
        raise GuardError("Not read: it is neither a path nor an open file.") from error
    name = name or (os.fspath(file) if isinstance(file, str | os.PathLike) else str(getattr(file, "name", "")))
    builder = Builder(Allowance(max_characters), _attach, in_message=False)
    try:
        _read(builder, content, name, "")
    except Unreadable as error:
        raise (BinaryFile if isinstance(error, _Media) else GuardError)(f"Not read: {error}.") from error.__cause__
    return builder.finish()


def read_attached(content: bytes, name: str, media_type: str, allowance: Allowance) -> Document:
    """As `read_file` for a file in a message, where what can't be read is listed and is no error."""
    builder = Builder(allowance, _attach, in_message=True)
    _attach(builder, content, name, media_type)
    return builder.finish()


def _content(file: FileSource) -> bytes:
    if isinstance(file, str | os.PathLike):
        with Path(file).open("rb") as opened:
            return _content(opened)
    content = file.read(MAX_FILE_BYTES + 1) if hasattr(file, "read") else file
    if not isinstance(content, bytes | bytearray):
        raise GuardError("A file must be a path, bytes, or a file opened in binary mode. For a text, use scan.")
    return bytes(content)


def _attach(builder: Builder, content: bytes, name: str, media_type: str) -> None:
    try:
        _read(builder, content, name, media_type)
    except Unreadable as error:
        builder.unread(str(error), is_media=isinstance(error, _Media))


def _read(builder: Builder, content: bytes, name: str, media_type: str) -> None:
    types = [media_type.lower(), _TYPES.get(Path(name).suffix.lower(), "")]
    is_text = any(map(_TEXT_TYPE.match, types))
    is_zip = content.startswith(b"PK\3\4")
    # Viewers look this far for the header, which a text about PDFs may hold too.
    is_pdf = _PDF.match(content) or (any("/pdf" in kind for kind in types) and b"%PDF-" in content[:1024])
    is_media = any(map(_MEDIA_TYPE.match, types)) or _MEDIA.match(content)
    if is_media and not (is_text or is_pdf or is_zip) and text.is_binary(content):
        raise _Media("it is a picture or other media")
    if len(content) > MAX_FILE_BYTES:
        raise InputTooLarge(f"The file is past the limit of {MAX_FILE_BYTES:,} bytes. Split it.")
    try:
        if is_pdf or is_zip:
            if is_text:  # a program that goes by the name shows a model these bytes
                builder.aside(text.printable(content), "the file as text")
            if is_pdf:
                from residual_guard.documents.pdf import read_pdf

                builder.aside(text.printable(content[: content.index(b"%PDF-")]), "preamble", invisible="metadata")
                read_pdf(builder, content)
            else:
                from residual_guard.documents.docx import read_docx

                read_docx(builder, content)
        elif content.startswith(_OLE) and not is_text:
            raise Unreadable("it is an encrypted or old Office file; save it as docx or PDF, without a password")
        elif messages := mail.parse(content):
            mail.read_mail(builder, messages)
        else:
            text.read_text(builder, content, types, is_text)
    except ModuleNotFoundError as error:
        raise Unreadable(
            f"reading it needs {error.name}, which comes with: pip install 'residual-guard[documents]'"
        ) from error
    except GuardError:
        raise
    except Exception as error:  # parsers raise anything on a damaged file, and their words may quote it
        raise Unreadable(f"it is a damaged {'PDF' if is_pdf else 'file'} ({type(error).__name__})") from error
