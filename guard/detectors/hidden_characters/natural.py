"""The invisible characters and special spaces that real writing needs, each in its own context."""

import regex

from residual_guard.detectors.hidden_characters.carrier import is_periodic

INVISIBLE = r"\p{Default_Ignorable_Code_Point}\ufff9-\ufffb\u2800"
INVISIBLE_RUN = regex.compile(f"[{INVISIBLE}]+")
RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}](?<!\u200f|\u061c)")

_CURSIVE = r"\p{Joining_Type=D}\p{Joining_Type=R}\p{Joining_Type=L}"
_UNSPACED = r"\p{Line_Break=SA}\p{Javanese}\p{Balinese}\p{Tibetan}\p{Han}\p{Hiragana}\p{Katakana}"
_VIRAMA = r"\p{Canonical_Combining_Class=Virama}"
# These hold whatever comes next, so that a payload after an emoji doesn't take the emoji's own selector with it.
_PREFIX = regex.compile(
    r"""(?<=\p{Emoji})(?<![0-9\#*])[\ufe0e\ufe0f](?![\ufe00-\ufe0e]|\ufe0f[\ufe00-\ufe0f])
      | (?<=\U0001F3F4)\U000E0067\U000E0062
        (?:\U000E0065\U000E006E\U000E0067|\U000E0073\U000E0063\U000E0074|\U000E0077\U000E006C\U000E0073)\U000E007F
    """,
    regex.VERBOSE,
)
_WHOLE_RUN = regex.compile(
    rf"""(?: (?<=[\p{{Extended_Pictographic}}\p{{Emoji_Modifier}}]\ufe0f?) \u200d (?=\p{{Extended_Pictographic}})
           | (?<=\p{{Emoji}}\ufe0f?) \ufe0f
           | (?<=\p{{Han}}) [\ufe00-\ufe02\U000E0100-\U000E011F]
           | (?<=[\p{{Math}}\p{{Myanmar}}\p{{Phags_Pa}}\p{{Egyptian_Hieroglyphs}}\u3001\u3002]) [\ufe00-\ufe02]
           | (?<=\p{{Mongolian}}\s?) [\u180b-\u180f\u200c\u200d]{{1,4}}
           | (?<=[{_CURSIVE}]\p{{M}}{{0,2}}) (?: \u200c{{1,2}} | \u200d(?!\p{{L}}) )
           | (?<={_VIRAMA}) [\u200c\u200d]{{1,2}} | [\u200c\u200d] (?={_VIRAMA})
           | (?<=[{_UNSPACED}]) \u200b{{1,3}} | \u200b (?=[{_UNSPACED}])
           | (?<=\p{{L}}) \xad (?=\p{{L}})
           | (?<=[\w)]) [\u2061-\u2064] (?=[(\p{{Math}}])
           | (?<![^\n]) \ufeff
         ) (?![{INVISIBLE}])""",
    regex.VERBOSE,
)
_DIRECTION_MARKS = regex.compile(r"[\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069]{1,4}")
_LEFT_TO_RIGHT_MARKS = regex.compile(
    r"[\u202c\u2069]{0,2}\u200e?[\u202a\u202d\u2066\u2068]{0,2}[\u202c\u2069]{0,2}\u200e?"
)
_REGIONAL_FLAG = regex.compile(
    r"(?<=\U0001F3F4)[\U000E0061-\U000E007A]{2}[\U000E0030-\U000E0039\U000E0061-\U000E007A]{1,3}\U000E007F"
)
_MAX_REGIONAL_FLAGS = 2  # different ones; more could spell a sentence

# A space other than U+0020 between two words, where typography has no use for one. No-break spaces
# belong after short words, and next to numbers and punctuation.
ODD_SPACE = regex.compile(
    r"[\u1680\u2000-\u200a\u202f\u205f\u2028\u3000\xa0]"
    r"(?:(?<=[\p{L},.][\u1680\u2000-\u2008\u205f])|(?<=[^\W\d_]{2}[\u2009\u200a\u2028])|(?<=[A-Za-z]{2}\u3000)"
    r"|(?<=\p{L}{4}[\xa0\u202f]))(?=\p{L})(?!\p{Mongolian})"
)


def unexplained(text: str) -> list[tuple[int, int]]:
    """The spans of invisible characters that their context doesn't account for."""
    spans: list[tuple[int, int]] = []
    flags: list[tuple[int, int]] = []
    right_to_left = None
    for run in INVISIBLE_RUN.finditer(text):
        start, end = run.span()
        if prefix := _PREFIX.match(text, start):
            start = prefix.end()
        if start == end or _WHOLE_RUN.match(text, start):
            continue
        if _DIRECTION_MARKS.fullmatch(text, start, end):
            if right_to_left is None:
                right_to_left = bool(RIGHT_TO_LEFT.search(text))
            if right_to_left or _LEFT_TO_RIGHT_MARKS.fullmatch(text, start, end):
                continue
        flag = _REGIONAL_FLAG.match(text, start)
        (flags if flag and flag.end() == end else spans).append((start, end))
    if len({text[start:end] for start, end in flags}) > _MAX_REGIONAL_FLAGS:
        return sorted(spans + flags)
    return spans


def is_padding(symbols: str) -> bool:
    """Email preheaders repeat one pattern, sometimes followed by a second."""
    return is_periodic(symbols) or bool(regex.fullmatch(r"(?>(.{1,8}?)\1{5,}+){1,3}.{0,7}", symbols))
