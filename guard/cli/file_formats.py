"""Recognises files that are valid UTF-8 but keep their text in an encoding that a scan would not see through."""

import re
from email import message_from_string
from email.message import Message

_SIGNATURES = {
    "a PDF": r"\A%PDF-\d|\A[^\0]{0,1024}?^%PDF-\d\.\d\s++(?:%.*+\s++)?\d++ \d++ obj",
    "an RTF document": r"\A\{\\rtf",
    "a PostScript document": r"\A\x04?%!(?:PS|$)",
    "a uuencoded file": r"^begin [0-7]{3,4} .++\n(?:[!-M][ -`]++\n)++[` ]?\nend",
    "a BinHex file": r"\A\(This file must be converted with BinHex",
    "an encrypted message": r"\A-----BEGIN PGP MESSAGE-----",
    "UTF-7 text": r"\A\+/v[89+/]",
    "ISO-2022 text": r"\x1b\$[@AB()]",
    "UTF-16, UTF-32 or binary data": r"(?:[^\0]\0{1,3}+){8}",
}
_CONTROL = re.compile(r"[\0-\x06\x0e-\x1a]")
_HEADERS = re.compile(r"(?:\d++[ ]*+\n)?(?P<message>(?:From .*+\n)?(?:[!-9;-~]++:.*+\n(?:[ \t].*+\n)*+)++)")
_MAIL_HEADER = re.compile(r"^(?:from|to|subject|received|mime-version|content-type):", re.IGNORECASE | re.MULTILINE)
_NEXT_IN_MAILBOX = re.compile(r"^(?=From .*+\n[!-9;-~]++:)", re.MULTILINE)
_ENCODED_WORD = re.compile(r"=\?[\w*-]++\?[bq]\?[^?]*+\?=", re.IGNORECASE)
_QUOTED_PRINTABLE = re.compile(r"=(?:[0-9A-Fa-f]{2}|[ \t]*+\n)")
_MOST_MULTIPARTS = 100  # the parser's time grows with their nesting


def unreadable_format(text: str) -> str | None:
    """What the file is, in words, if scanning it as text would leave some of its content unread."""
    text = re.sub(r"\r\n?", "\n", text.lstrip("\ufeff \t\r\n"))
    for name, signature in _SIGNATURES.items():
        if re.search(signature, text, re.MULTILINE):
            return name
    if len(_CONTROL.findall(text)) > max(1, len(text) / 20):
        return "UTF-16, UTF-32 or binary data"
    if (headers := _HEADERS.match(text)) and _MAIL_HEADER.search(headers[0]):
        text = text[headers.start("message") :]
        for mail in _NEXT_IN_MAILBOX.split(text):
            if mail.lower().count("multipart/") + mail.lower().count("message/") > _MOST_MULTIPARTS:
                return "an email with too many nested parts"
            message = message_from_string(mail)
            if cause := next(filter(None, map(_unreadable_part, message.walk())), None):
                is_page = message.get_content_type() == "multipart/related" and "to" not in message
                kind = "an mbox file" if text.startswith("From ") else "an MHTML page" if is_page else "an email"
                return f"{kind} with {cause}"
    return None


def _unreadable_part(part: Message) -> str | None:
    encoding = str(part.get("content-transfer-encoding", "")).strip().lower()
    body = "" if part.is_multipart() else str(part.get_payload())
    if part.get_content_disposition() == "attachment":
        return "an attachment"
    if encoding == "quoted-printable":
        if _QUOTED_PRINTABLE.search(body):
            return "a quoted-printable part"
    elif encoding not in ("", "7bit", "8bit", "binary"):
        return "a base64 part" if encoding == "base64" else "an encoded part"
    if part.get_content_maintype() == "multipart" and body:
        return "parts that can't be told apart"
    if part.get_content_maintype() not in ("text", "multipart", "message") or "rtf" in part.get_content_subtype():
        return "a part that is not plain text"
    if part.get_content_charset() == "utf-7":
        return "a UTF-7 part"
    if any(_ENCODED_WORD.search(str(value)) for value in part.values()):
        return "an encoded header"
    return None
