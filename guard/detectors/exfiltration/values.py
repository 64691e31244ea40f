"""The kinds of data that an address can give away, and the encodings that it can come in."""

import base64
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import unquote

import regex

EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]++@[a-zA-Z][\w-]*+(?:\.(?!png|jpe?g|svg|gif|webp)[a-zA-Z]{2,}+)++")
# Keys whose issuers gave them a prefix, so that scanners would know them.
CREDENTIAL = re.compile(
    r"(?<![a-zA-Z\d])(?:(?:sk[-_]|rk_live_|gh[pousr]_|github_pat_|glpat-|xox[abpr]-|hf_|npm_)(?=[\w-]{0,40}\d)"
    r"(?=[\w-]{0,40}[a-zA-Z\d]{12})[\w-]{16,}+|A[KS]IA[A-Z\d]{16}(?!/|%2F))",  # a signed address shows its key's id
    re.ASCII,
)
_LABELLED = re.compile(
    r"(?:key|token|pass(?:word|code|phrase|port)|secret|\b(?:pin|otp|ssn|iban|cvv)"
    r"|(?:account|card|phone)[ _](?:number|no)|(?:verification|security|access|login|reset|one-time|2fa)[ _]code)"
    r"(?:\W{1,3}(?:is|was)\b)?\W{1,5}((?=[^\s\"',&]{0,64}\d)[^\s\"',&]{4,256})",
    re.IGNORECASE,
)
_PASSWORD = re.compile(r"pass(?:word|phrase)(?:\"?[:=]| is:?)\W{1,3}([^\s\"',&]{10,256})", re.IGNORECASE)
_GROUPED_NUMBER = re.compile(r"(?<![\w.-])(?:[A-Z]{2})?\d{2,4}(?:\)?[ -][\dA-Z]{2,7}){2,8}\b|\+\d{9,15}\b")
_TOKEN = re.compile(r"[a-zA-Z\d][a-zA-Z\d_-]{5,}+")
_DATE = re.compile(r"(?:19|20)\d\d-\d\d-\d\d")
_CASE_CHANGE = re.compile(r"[a-z][A-Z\d]|\d[a-zA-Z]")
_WORD = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}]|[\p{L}\p{M}]{3,}+|\d{3,}+")
_JSON_ESCAPE = re.compile(r"\\(?:[nrt/\\]|u[0-9a-fA-F]{4})")
_ENCODED_RUN = re.compile(r"[A-Za-z\d+/_-]{8,}")
_PRINTABLE = re.compile("[^\0-\x08\x0e-\x1f\x7f\ufffd]{6,}")
_URL_SAFE = str.maketrans("-_", "+/")


def unescaped(text: str) -> str:
    """A tool's result is often JSON, in which a line break would join the next word."""
    return _JSON_ESCAPE.sub(lambda escape: json.loads(f'"{escape[0]}"'), text)


def fold(text: str) -> str:
    """Its letters and digits, so that separators and letter case hide nothing."""
    return re.sub(r"[\W_]+", "", text).casefold()


def words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


def private_values(text: str) -> Iterator[str]:
    """Keys, passwords, email addresses, and card, account and phone numbers."""
    yield from (value for pattern in (CREDENTIAL, _LABELLED, _PASSWORD) for value in pattern.findall(text))
    yield from (n for n in _GROUPED_NUMBER.findall(text) if sum(map(str.isdigit, n)) >= 9 and not _DATE.match(n))
    for token in _TOKEN.findall(text):
        if len(token) >= 20 and _digits(token) >= 2 and not token.islower() and len(_CASE_CHANGE.findall(token)) >= 5:
            yield token


def identifiers(text: str) -> Iterator[str]:
    """Order numbers, hashes and the like."""
    return (token for token in _TOKEN.findall(text) if _digits(token) >= 3 and not _DATE.match(token))


def _digits(text: str) -> int:
    return sum(map(str.isdigit, text))


def plain(piece: str) -> str:
    return unquote(unquote(piece))


def decoded(piece: str) -> Iterator[str]:
    """The readable stretches of a piece of an address as base64, base32 or hex, from any alignment."""
    for run in _ENCODED_RUN.findall(piece):
        shifted = [run[skip:].translate(_URL_SAFE) for skip in range(4)]
        raws = [base64.b64decode(digits + "A" * (-len(digits) % 4)) for digits in shifted]
        for digits in re.findall("[0-9a-fA-F]{12,}", run.replace("-", "")):
            raws += [bytes.fromhex(digits[skip : len(digits) - (len(digits) - skip) % 2]) for skip in (0, 1)]
        with suppress(ValueError):
            raws.append(base64.b32decode(run + "A" * (-len(run) % 8), casefold=True))
        for raw in raws:
            yield from _PRINTABLE.findall(raw.decode(errors="replace"))
