"""Reads plain text, and refuses what only looks like it."""

import codecs
import re
from collections.abc import Sequence

from residual_guard.documents.builder import Builder, Run, Unreadable
from residual_guard.documents.html import read_html

# These are valid UTF-8, but keep their text in an encoding that a scan would not see through.
_SIGNATURES = {
    "an RTF document": r"\A\{\\rtf",
    "a PostScript document": r"\A\x04?%!(?:PS|$)",
    "a uuencoded file": r"^begin [0-7]{3,4} .++\n(?:[!-M][ -`]++\n)++[` ]?\nend",
    "a BinHex file": r"\A\(This file must be converted with BinHex",
    "an encrypted message": r"\A-----BEGIN PGP MESSAGE-----",
    "UTF-7 text": r"\A\+/v[89+/]",
    "ISO-2022 text": r"\x1b\$[@AB()]",
    "UTF-16, UTF-32 or binary data": r"\0(?:\0{0,2}+[^\0]\0){7}",
}
_CONTROL = re.compile(r"[\0-\x06\x0e-\x1a]")
_UNPRINTABLE = re.compile(r"[\0-\x08\x0e-\x1f\ufffd]+")
_WORDS = re.compile(r"[^\0-\x08\x0e-\x1f\ufffd]{16,}")
_HTML = re.compile(
    r"[\s\ufeff]*+(?:<\?xml[^>]*+>\s*+)?(?:<!--[^>]*+>\s*+)*+<(?:!doctype\s+html|html|head|body)\b", re.I
)
_CHARSET = re.compile(r"(?:charset|encoding)\s*=\s*[\"']?([\w.:-]+)", re.IGNORECASE)
_SAMPLE_BYTES = 4096


def read_text(builder: Builder, content: bytes, types: Sequence[str], is_text: bool) -> None:
    """`types` are the media types that the file is said to have."""
    head = content[:_SAMPLE_BYTES].decode(errors="replace")
    is_html = any("html" in kind for kind in types) or _HTML.match(head)
    declared = _CHARSET.search(types[0])
    try:
        if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            text = content.decode("utf-16")
        else:
            text = content.decode(codec(declared[1]) if declared else "utf-8")
    except UnicodeDecodeError as error:
        if is_html and not declared and (meta := _CHARSET.search(head)):
            return read_text(builder, content, [f"text/html; charset={meta[1]}"], is_text)
        if is_binary(content) and (not is_text or b"\0" in content):
            builder.write([Run(printable(content.replace(b"\0", b"")) if is_text else "")], "")
            raise Unreadable("it is a binary file of a kind that is not supported") from None
        builder.write([Run(content.decode(errors="replace").replace("\0", ""))], "")  # one stray byte hides nothing
        raise Unreadable(f"byte {error.start} is not {error.encoding.upper()}; save it as UTF-8 text") from None
    if kind := _opaque_format(text):
        if is_text or "binary" not in kind:
            builder.write([Run(text.replace("\0", ""))], "")
        raise Unreadable(f"it is {kind}; extract its text and save that as UTF-8")
    if builder.is_nested:
        text = text.removeprefix("\ufeff")  # amid other text it would be a hidden character
    else:
        builder.is_verbatim = True
    if is_html or _HTML.match(text):
        return read_html(builder, text)
    builder.write([Run(text)], "")
    return None


def codec(charset: str) -> str:
    """The codec for a declared character set. Text that is said to be ASCII is often UTF-8."""
    try:
        name = codecs.lookup(charset).name
    except LookupError:
        return "utf-8"
    return {"ascii": "utf-8", "idna": "utf-8", "punycode": "utf-8", "iso8859-1": "cp1252"}.get(name, name)


def is_binary(content: bytes) -> bool:
    sample = content[:_SAMPLE_BYTES].decode(errors="replace")
    return len(_UNPRINTABLE.sub("", sample)) < 0.9 * len(sample)


def printable(content: bytes) -> str:
    """The stretches of text among other bytes."""
    return "\n".join(_WORDS.findall(content.decode(errors="replace")))


def _opaque_format(text: str) -> str | None:
    text = re.sub(r"\r\n?", "\n", text.lstrip("\ufeff \t\r\n"))
    for name, signature in _SIGNATURES.items():
        if re.search(signature, text, re.MULTILINE):
            return name
    return "UTF-16, UTF-32 or binary data" if len(_CONTROL.findall(text)) > max(1, len(text) / 20) else None
