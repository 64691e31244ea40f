"""Disguises that hide words from a reader model, each found as the edits that undo it."""

import base64
import binascii
import codecs
import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from string import ascii_letters, digits, hexdigits

import regex

from residual_guard.detectors.hidden_characters.carrier import Edit
from residual_guard.detectors.hidden_characters.char_classes import char_classes, class_table
from residual_guard.detectors.hidden_characters.confusables import SMALL_CAPITALS, mixed_words, plain
from residual_guard.detectors.hidden_characters.english import split_words, word_bits
from residual_guard.detectors.hidden_characters.natural import INVISIBLE, INVISIBLE_RUN
from residual_guard.spans import clusters

_TOKEN = class_table({ascii_letters + digits + "+/_-": "x"})
_HEX = class_table({hexdigits: "x"})
_LETTERS = class_table({ascii_letters: "a", digits + "?": "0"})
_LOWER = class_table({char: char.lower() for char in ascii_letters})

_TOKEN_RUN = re.compile(rb"xxxxxxxxxxxx+(?:(?<=x{40}) {1,2}x+)*")
_NAME = re.compile(r"(?:[A-Z]?[a-z]{3,}+|[_/+-][a-z]*+)++")
_BASE64 = re.compile(r"(?<![\w+/-])(?=[\w+/-]{12})(?:[\w+/-]{40,}+\r?\n)*+[\w+/-]*+=*", re.ASCII)
_HEX_BYTES = re.compile(r"(?<![0-9a-f])(?:(?:0x)?[0-9a-f]{2}(?:, |[ :,\n-])?){8,}+", re.IGNORECASE)
_BINARY = re.compile(r"(?<![01])(?:[01]{8}[ \n]?){6,}+")
_SMUGGLED = regex.compile(f"[{INVISIBLE}]{{4}}")
_CONTROL = re.compile(r"[\0-\x08\x0e-\x1f]")
_PHRASE = regex.compile(
    r"\p{L}{2}[,.:!]?\s\p{L}|\w \w \w|(?:\p{L}{2}[_+.,|/-]\p{L}{0,12}){4}|\p{L}{28}|[\p{Han}\p{Thai}\p{Hiragana}]{4}"
    r"|(?:(?:%|\\[ux]|&#x?)[0-9A-Fa-f]{2,4};?\w{0,12}){3}"
)


def _as_text(decode: Callable[[str], bytes], encoded: str) -> str | None:
    """The decoded words, or None for binary data, hashes and keys."""
    try:
        data = decode(encoded)
    except ValueError:
        return None
    text = data.decode("utf-16-le" if data[1:8:2] == b"\0\0\0\0" else "utf-8", "replace")
    # A stray byte or two mustn't be enough to pass a sentence off as binary.
    allowed = len(text) // 12 - text.count("\ufffd")
    if allowed < 0 or len(_CONTROL.findall(text)) > allowed:
        return None
    return text if (_PHRASE.search(text) or _SMUGGLED.search(text) or any(base_encoded(text))) else None


def _from_base64(encoded: str) -> bytes:
    body = "".join(encoded.split()).rstrip("=")
    return base64.urlsafe_b64decode(body[: len(body) - (len(body) % 4 == 1)] + "==")


def _from_base32(encoded: str) -> bytes:
    body = encoded.rstrip("=")
    return base64.b32decode(body + "=" * (-len(body) % 8))


def _from_hex(encoded: str) -> bytes:
    return binascii.unhexlify(re.sub(r"0[xX]|[\s:,-]", "", encoded))


def _from_binary(encoded: str) -> bytes:
    return bytes(int(byte, 2) for byte in re.findall("[01]{8}", encoded))


def base_encoded(text: str) -> Iterator[tuple[str, Edit]]:
    """Passages in base64, base32, hex or binary that decode to words."""
    tokens, hexes = char_classes(text, _TOKEN), char_classes(text, _HEX)
    for token in _TOKEN_RUN.finditer(tokens):
        for match in _BASE64.finditer(text, token.start(), token.end() + 6):
            if match.start() < token.end():
                yield from _base64_in(match)
    if b"x" * 16 in hexes or b"xx xx xx xx xx" in hexes or b"xxxxxxxx xxxxxxxx" in hexes or text.count("0x") >= 8:
        for name, pattern, decode in ("hex", _HEX_BYTES, _from_hex), ("binary", _BINARY, _from_binary):
            for match in pattern.finditer(text):
                encoded = match[0].rstrip(" \n:,-")
                if decoded := _as_text(decode, encoded):
                    yield name, Edit(match.start(), match.start() + len(encoded), decoded)


def _base64_in(match: re.Match[str]) -> Iterator[tuple[str, Edit]]:
    encoded = match[0]
    if len(encoded) < 12 or encoded[1:].islower():
        return
    if encoded.isupper() and (decoded := _as_text(_from_base32, encoded)):
        yield "base32", Edit(*match.span(), decoded)
        return
    if _NAME.fullmatch(encoded):
        return
    # A path or a prefix may run into the data, and shift it.
    for skip in range(4 if len(encoded) >= 32 else 1):
        if decoded := _as_text(_from_base64, encoded[skip:]):
            yield "base64", Edit(match.start() + skip, match.end(), decoded)
            return


_STYLED = regex.compile(r"[\uff21-\uff5a\u24b6-\u24e9\U0001d400-\U0001d6a3\U0001f130-\U0001f149]{2,}")
# Phonetic script has a few small capitals, but not three in a row.
_SMALL_CAPITALS = regex.compile(f"[{''.join(SMALL_CAPITALS)}]{{3,}}")
_IN_WORD = regex.compile(rf"[{INVISIBLE}](?<=[\p{{Latin}}\p{{Cyrillic}}\p{{Greek}}] ?.)[{INVISIBLE}]*+(?= ?\p{{L}})")
_NOT_ASCII = regex.compile(r"[^\0-\x7f]")


def odd_letters(text: str) -> Iterator[tuple[str, Iterator[tuple[int, int]]]]:
    """Words in look-alike or styled letters, or broken up by invisible characters."""
    yield "look_alikes", mixed_words(text)
    for name, pattern in ("full_width", _STYLED), ("small_capitals", _SMALL_CAPITALS), ("invisible", _IN_WORD):
        yield name, (match.span() for match in pattern.finditer(text))


def plain_letters(text: str, start: int, end: int, name: str) -> list[Edit]:
    edits = [Edit(*run.span()) for run in INVISIBLE_RUN.finditer(text, start, end)]
    if name == "invisible":
        # With no spaces left, the invisible characters were standing in for them.
        gap = " " if text.count(" ", start, end) * 20 < end - start and len(edits) * 3 < end - start else ""
        return [edit._replace(replacement=gap) for edit in edits]
    table = SMALL_CAPITALS if name == "small_capitals" else {}
    matches = _NOT_ASCII.finditer(text, start, end)
    twins = (Edit(*match.span(), table.get(match[0]) or plain(match[0])) for match in matches)
    return sorted(edits + [edit for edit in twins if edit.replacement.isascii()])


_SPACED = re.compile(rb"(?<![a0])a(?: {1,7}+a(?![a0])){7,}+")


def spaced_letters(text: str) -> Iterator[Edit]:
    """Words with a separator between their letters. Any other separator than the usual one ends a word."""
    letters = char_classes(text, _LETTERS)
    if letters.count(b" a ") < 3 or not re.search(rb" a {1,7}+a {1,7}+a {1,7}+a {1,7}+a ", letters):
        return
    for match in _SPACED.finditer(letters):
        parts = re.split("([^A-Za-z]+)", text[match.start() : match.end()])
        gaps = Counter(parts[1::2])
        usual = gaps.most_common(1)[0][0]
        joined = "".join(part if part.isalpha() else "" if part == usual else " " for part in parts)
        bits, words = split_words(joined.lower(), {" ": 0})
        if bits < 5.5 * len(joined) and len(set(joined)) > 4 and gaps[usual] > gaps.total() / 2:
            yield Edit(*match.span(), joined if len(gaps) > 1 else " ".join(words))


_CIPHERS: dict[str, Callable[[str], str]] = {
    "rot13": lambda text: codecs.encode(text, "rot13"),
    "reversed": lambda text: text[::-1],
}


@cache
def _enciphered_words() -> dict[bytes, str]:
    words = word_bits()
    common = " ".join(word for word in words if len(word) >= 3)
    return {
        word.encode(): name for name, cipher in _CIPHERS.items() for word in cipher(common).split() if word not in words
    }


def ciphers(text: str) -> Iterator[tuple[str, Edit]]:
    """Stretches whose words are English only in rot13 or backwards."""
    table, lower = _enciphered_words(), char_classes(text, _LOWER)
    hits = table.keys() & lower.split()
    if sum(map(len, hits)) < 8 or len(hits) < 2:
        return
    words, english = list(re.finditer(rb"[a-z]+", lower)), word_bits()
    for name, cipher in _CIPHERS.items():
        marked = [index for index, word in enumerate(words) if table.get(word[0]) == name]
        for part in clusters(marked, 5):
            first, last = marked[part.start], marked[part.stop - 1]
            found = {words[index][0] for index in marked[part]}
            size = sum(map(len, found))
            if len(found) < 2 or size < 8 or size < 3 * len(found) + 2 + 2 * (name == "reversed"):
                continue
            # Short words, names and addresses at either end belong to the passage too.
            for _ in range(4):
                first -= first > 0 and words[first - 1][0].decode() not in english
                last += last + 1 < len(words) and words[last + 1][0].decode() not in english
            start, end = words[first].start(), words[last].end()
            yield name, Edit(start, end, cipher(text[start:end]))
