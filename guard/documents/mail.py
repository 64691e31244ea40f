"""Reads email, mailboxes and pages saved as MHTML, with all that is attached."""

import base64
import quopri
import re
from collections.abc import Callable
from email import errors, message_from_bytes
from email.header import decode_header
from email.message import Message

from residual_guard.documents.builder import Builder
from residual_guard.documents.text import codec
from residual_guard.errors import InputTooLarge

MAX_CONTAINERS = 100  # in one message; the parser's time grows with their nesting

_HEADERS = re.compile(
    rb"(?:\xef\xbb\xbf)?\s*+(?:\d++[ ]*+\r?\n)?"  # Apple Mail starts with the length
    rb"(?P<message>(?:From [^\r\n]*+[\r\n]++)?(?:[!-9;-~]++:[^\r\n]*+(?:\r\n?|\n)(?:[ \t][^\r\n]*+(?:\r\n?|\n))*+)++)"
)
_MAIL_HEADER = re.compile(rb"(?<![^\r\n])(?:from|to|subject|received|mime-version|content-type):", re.IGNORECASE)
_NEXT_IN_MAILBOX = re.compile(rb"\n(?=From .*+\n[!-9;-~]++:)")
_CONTENT_HEADER = re.compile(rb"content-(?:type|disposition):[^\r\n]*+(?:[\r\n]{1,2}+[ \t][^\r\n]*+)*+")
_ENCODED_WORD = re.compile(r"=\?[\w*-]++\?[bq]\?[^?]*+\?=", re.IGNORECASE)
_SIGNATURE = re.compile(r"\b(bh?=)(?:[A-Za-z0-9+/=]{20,}+\s*+)++(?:[A-Za-z0-9+/=]++\s*+(?=;|\Z))?")
_SHOWN_HEADERS = {"from", "to", "cc", "bcc", "reply-to", "subject", "date"}
_MIME_VALUE = re.compile(r"[\w./+-]{1,80}(?:;\s*(?:charset|boundary|format|delsp|size)=\"?[^\s;]{1,72})*+\s*")
_PLAIN_ENCODINGS = ("", "7bit", "8bit", "binary")
_DECODERS: dict[str, Callable[[bytes], bytes]] = {"base64": base64.b64decode, "quoted-printable": quopri.decodestring}
_LONGEST_HEADER, _MOST_PARAMETERS = 20_000, 200  # decoding a header takes quadratic time
_LOSSES = (
    errors.StartBoundaryNotFoundDefect,
    errors.CloseBoundaryNotFoundDefect,
    errors.NoBoundaryInMultipartDefect,
    errors.InvalidBase64CharactersDefect,
    errors.InvalidBase64LengthDefect,
)


def parse(content: bytes) -> list[Message]:
    """The messages in a file. There are none if it is no mail, or says everything in plain UTF-8 as it stands."""
    if not ((headers := _HEADERS.match(content)) and _MAIL_HEADER.search(headers["message"])):
        return []
    messages, content = [], content[headers.start("message") :]
    if b"\n" not in content:
        content = content.replace(b"\r", b"\n")
    for mail in _NEXT_IN_MAILBOX.split(content) if content.startswith(b"From ") else [content]:
        fields = _CONTENT_HEADER.findall(mail.lower())
        if any(header.count(b";") > _MOST_PARAMETERS for header in fields):
            raise InputTooLarge(f"A header of the email is past the limit of {_MOST_PARAMETERS} parameters.")
        if sum(b"multipart/" in header or b"message/" in header for header in fields) > MAX_CONTAINERS:
            raise InputTooLarge(f"The email has too many nested parts: the limit is {MAX_CONTAINERS}.")
        messages.append(message_from_bytes(mail))
    return [] if all(map(_is_plain, messages)) else messages


def read_mail(builder: Builder, messages: list[Message]) -> None:
    if len(messages) == 1:
        _read_part(builder, messages[0])
        return
    for number, message in enumerate(messages, 1):
        with builder.inside(part=f"message {number}"):
            _read_part(builder, message)


def _is_plain(message: Message) -> bool:
    return (
        message.get_content_type() == "text/plain"
        and _encoding(message) in _PLAIN_ENCODINGS
        and codec(message.get_content_charset("utf-8")) == "utf-8"
        and not any(_ENCODED_WORD.search(str(value)) for value in message.values())
        and "-----BEGIN PGP MESSAGE" not in str(message.get_payload())
    )


def _read_part(builder: Builder, part: Message) -> None:
    builder.allowance.spend(parts=1, elements=len(part))
    _read_headers(builder, part)
    kind, name, payload = part.get_content_type(), _decoded(part.get_filename("")), part.get_payload()
    builder.aside(name, "file name")
    if kind in ("multipart/encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime"):
        builder.unread("it is encrypted")
    if isinstance(payload, list):
        for text in (part.preamble, part.epilogue):
            builder.aside(_from_raw(text or ""), "preamble", invisible="outside the message's parts")
        for child in payload:
            assert isinstance(child, Message)
            if part.get_content_maintype() != "message":
                _read_part(builder, child)
            elif decode := _DECODERS.get(_encoding(part)):
                builder.attach(decode(child.as_bytes()), name, kind)  # the parser takes no encoding off a message
            else:
                with builder.inside(name):
                    _read_part(builder, child)
    else:
        if _encoding(part) not in (*_PLAIN_ENCODINGS, "base64", "quoted-printable", "uuencode", "x-uuencode"):
            builder.unread("a part has an unknown transfer encoding")
        content = _content(part)
        is_body = kind.startswith(("text/", "multipart/")) and not name
        charset = part.get_content_charset()
        builder.attach(content, name, f"{kind}; charset={charset}" if charset else kind, "body" if is_body else "")
    if any(isinstance(defect, _LOSSES) for defect in part.defects):
        builder.unread("it is damaged: a part is cut short, wrongly encoded or can't be told apart from the next")


def _content(part: Message) -> bytes:
    """Mail may gain spaces at the ends of its lines, after which the parser would leave it encoded."""
    encoding = _encoding(part)
    del part["content-transfer-encoding"]
    if encoding == "base64":
        part.set_payload("".join(str(part.get_payload()).split()))
    if encoding != "quoted-printable":
        part["content-transfer-encoding"] = encoding
    content = part.get_payload(decode=True)
    assert isinstance(content, bytes)
    if encoding == "quoted-printable":
        return quopri.decodestring(re.sub(rb"=[ \t]++(?=[\r\n])", b"=", content))
    return content


def _read_headers(builder: Builder, part: Message) -> None:
    builder.aside(_from_raw(part.get_unixfrom() or ""), "headers", invisible="header")
    for name, raw in part.raw_items():
        value, key = _decoded(raw), name.lower()
        if key.endswith(("-signature", "-seal")):
            value = _SIGNATURE.sub(r"\1", value)
        if not (key.startswith(("content-", "mime-")) and _MIME_VALUE.fullmatch(value)):
            builder.aside(f"{name}: {value}", "headers", invisible=None if key in _SHOWN_HEADERS else "header")


def _decoded(header: str) -> str:
    header = re.sub(r"[\r\n]++[ \t]*+", " ", _from_raw(header))
    if len(header) > _LONGEST_HEADER and _ENCODED_WORD.search(header):
        raise InputTooLarge(f"An encoded header of the email is past the limit of {_LONGEST_HEADER:,} characters.")
    return re.sub(rf"(?i)(?:{_ENCODED_WORD.pattern}(?:\s++(?==\?))?)++", _decode_words, header)


def _decode_words(words: re.Match[str]) -> str:
    try:
        chunks = decode_header(words[0])
    except errors.HeaderParseError:
        return words[0]
    return "".join(raw.decode(codec(name or ""), "replace") if isinstance(raw, bytes) else raw for raw, name in chunks)


def _from_raw(text: str) -> str:
    return text.encode(errors="surrogateescape").decode(errors="replace")


def _encoding(part: Message) -> str:
    return str(part.get("content-transfer-encoding", "")).strip().lower()
