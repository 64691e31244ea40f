"""Which characters pass for ASCII, from Unicode's confusables and compatibility forms."""

import unicodedata
from collections.abc import Iterator
from functools import cache

import regex

# These, and letters of Latin alphabets such as the dotless i, are at home among ASCII letters.
SCIENTIFIC = "\u03b1\u03b3\u03bd\u03c1\u03c3\xb5"
# Unicode has no small capital x, and text generators borrow their f and q from other letters.
SMALL_CAPITALS = dict(zip("ᴀʙᴄᴅᴇꜰғɢʜɪᴊᴋʟᴍɴᴏᴘꞯǫʀꜱᴛᴜᴠᴡʏᴢ", "abcdeffghijklmnopqqrstuvwyz", strict=True))
_FOREIGN = r"[\p{L}\p{Nl}--\p{Latin}\p{Lm}\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}" + SCIENTIFIC + "]"
_STYLED = r"[\uff21-\uff3a\uff41-\uff5a\u2160-\u217f]"
_TOUCHING = regex.compile(
    rf"[{_FOREIGN}{_STYLED}](?:(?<=[A-Za-z].)|(?=[A-Za-z])|(?<={_FOREIGN})(?={_STYLED}))", regex.V1
)
_WORD = regex.compile(r"[\p{L}\p{Nl}]+")


@cache
def _confusables() -> dict[str, str]:
    # Slow to load, and most text never needs it.
    from confusable_homoglyphs.confusables import confusables_data

    table = {}
    for char, twins in confusables_data.items():
        letters = [twin["c"] for twin in twins if len(twin["c"]) == 1 and twin["c"].isascii() and twin["c"].isalpha()]
        if len(char) == 1 and letters:
            table[char] = "I" if letters[0] == "l" and char.isupper() else letters[0]
    return table


@cache
def imitable() -> frozenset[str]:
    """The ASCII letters that a letter of another script passes for."""
    return frozenset(twin for char, twin in _confusables().items() if _TOUCHING.match(char + "a") and char < "\u2000")


def plain(char: str) -> str:
    """The ASCII character that `char` passes for, else `char`."""
    if char.isascii():
        return char
    compatible = unicodedata.normalize("NFKC", char)
    return compatible if len(compatible) == 1 and compatible.isascii() else _confusables().get(char, char)


def mixed_words(text: str) -> Iterator[tuple[int, int]]:
    """Words that look like plain ASCII, but mix it with letters of another script."""
    if _TOUCHING.search(text):
        for word in _WORD.finditer(text):
            if not word[0].isascii() and _TOUCHING.search(word[0]) and all(plain(c).isascii() for c in set(word[0])):
                yield word.span()
