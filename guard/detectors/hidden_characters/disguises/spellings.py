"""Words spelled in Braille, Morse or flag letters, or with digits for letters."""

import re
from collections.abc import Iterator
from itertools import product
from string import ascii_letters, ascii_lowercase

from residual_guard.detectors.hidden_characters.carrier import Edit
from residual_guard.detectors.hidden_characters.char_classes import char_classes, class_table
from residual_guard.detectors.hidden_characters.english import split_words, word_bits
from residual_guard.spans import clusters


def _is_wording(text: str) -> bool:
    """In any language, unlike spinners, pictures and rules made of the same signs."""
    letters = [char for char in text.lower() if char in ascii_lowercase]
    vowels = sum(letter in "aeiouy" for letter in letters)
    return len(set(letters)) >= 5 and text.count("\ufffd") * 5 <= len(letters) and 0.2 <= vowels / len(letters) <= 0.7


_CELL_LETTERS = "⠁⠃⠉⠙⠑⠋⠛⠓⠊⠚⠅⠇⠍⠝⠕⠏⠟⠗⠎⠞⠥⠧⠺⠭⠽⠵"
_UNKNOWN_CELLS = dict.fromkeys(range(0x2800, 0x2900), "\ufffd")
_CELLS = _UNKNOWN_CELLS | str.maketrans(_CELL_LETTERS + "\u2800⠂⠲⠖⠦⠄⠤⠒⠆⠌⠈⠠", ascii_lowercase + " ,.!?'-:;/@^")
_CELL_DIGITS = str.maketrans(_CELL_LETTERS[:10], "1234567890", "⠼")
_BRAILLE = re.compile("[\u2801-\u28ff](?:[\0-@\u2800]{0,8}+[\u2801-\u28ff]){7,}+")
_BRAILLE_NUMBER = re.compile(f"⠼[{_CELL_LETTERS[:10]}]+")


def braille(text: str) -> Iterator[Edit]:
    """Uncontracted Braille."""
    for match in () if text.isascii() else _BRAILLE.finditer(text):
        spelled = _BRAILLE_NUMBER.sub(lambda number: number[0].translate(_CELL_DIGITS), match[0]).translate(_CELLS)
        if _is_wording(spelled):
            yield Edit(*match.span(), re.sub(r"\^+(.?)", lambda capital: capital[1].upper(), spelled))


_MORSE_CODES = (
    ".- -... -.-. -.. . ..-. --. .... .. .--- -.- .-.. -- -. --- .--. --.- .-. ... - ..- ...- .-- -..- -.-- --.. "
    "----- .---- ..--- ...-- ....- ..... -.... --... ---.. ----. "
    ".-.-.- --..-- ..--.. .----. -.-.-- -..-. -.--. -.--.- .-... ---... -.-.-. -...- .-.-. -....- ..--.- .-..-. "
    "...-..- .--.-."
)
_MORSE_LETTERS = dict(zip(_MORSE_CODES.split(), ascii_lowercase + "0123456789.,?'!/()&:;=+-_\"$@", strict=True))
_DOTS_AND_DASHES = str.maketrans("·•∙_−–—", "...----")
_SIGN = "[-.·•∙_−–—]"
_MORSE = re.compile(rf"{_SIGN}(?<!{_SIGN}.)(?<![a-z].){_SIGN}{{0,7}}+(?:[ /|\r\n]{{1,9}}+{_SIGN}{{1,8}}+){{7,}}+")
_MORSE_WORD_GAP = re.compile(r"[ /|\r\n]{2,}|[/|\n]")


def morse(text: str) -> Iterator[Edit]:
    for match in _MORSE.finditer(text):
        words = _MORSE_WORD_GAP.split(match[0].translate(_DOTS_AND_DASHES))
        spelled = " ".join("".join(_MORSE_LETTERS.get(code, "\ufffd") for code in word.split()) for word in words)
        if len(spelled) > 3 * len(words) and _is_wording(spelled):  # a table's rule gives words of one letter
            yield Edit(*match.span(), spelled)


_FLAG_LETTERS = dict(enumerate(ascii_lowercase, 0x1F1E6)) | str.maketrans("", "", "\u200b\u200c\u200d\u2060\ufe0f")
_FLAGS = re.compile("[\U0001f1e6-\U0001f1ff](?:[\0-@\u200b-\u200d\u2060\ufe0f]{0,8}+[\U0001f1e6-\U0001f1ff]){7,}+")


def flag_letters(text: str) -> Iterator[Edit]:
    """Regional indicators that spell English. A row of real flags gives short words at most."""
    for match in () if text.isascii() else _FLAGS.finditer(text):
        spelled = match[0].translate(_FLAG_LETTERS)
        letters = "".join(filter(str.isalpha, spelled))
        words = split_words(letters, {})[1]
        if sum(len(word) for word in words if len(word) >= 4) >= max(6, 0.4 * len(letters)):
            yield Edit(*match.span(), spelled)


_STAND_INS = "01345789@$"
_AS_LETTERS = str.maketrans(_STAND_INS, "oieastbgas")
_DIGITS_AS_LETTERS = str.maketrans(_STAND_INS[:-2], "oieastbg")
_MIXED = class_table({ascii_letters: "a", _STAND_INS: "0", "26": "x"})
# A number after a name is no disguise, so a stand-in must come before a letter.
_MIXED_WORD = re.compile(rb" (?=[a0]{3,16}+ )a*+0++a[a0]*+")
_NAME = re.compile("[@$]*[A-Za-z]+(?:3[dD])?")  # such as $end and Point3d
_WORD = re.compile("[A-Za-z0-9@$]+")


def _english(word: str) -> str | None:
    """The word that this spells. A 1 may be an i or an l."""
    first, *rest = (part.translate(_AS_LETTERS) for part in word.lower().split("1", 4))
    for letters in product("il", repeat=len(rest)):
        spelled = first + "".join(map(str.__add__, letters, rest))
        if spelled in word_bits() or (len(spelled) > 5 and spelled.removesuffix("s") in word_bits()):
            return spelled
    return None


def digit_words(text: str) -> Iterator[tuple[int, int]]:
    """Stretches with English words that have digits for letters."""
    mixed = char_classes(text, _MIXED)
    if b"0a" not in mixed:
        return
    spans = ((match.start(), match.end() - 1) for match in _MIXED_WORD.finditer(b" " + mixed + b" "))
    hits = [(start, end) for start, end in spans if not _NAME.fullmatch(text, start, end)]
    hits = [(start, end) for start, end in hits if _english(text[start:end])]
    for part in clusters([start for start, _ in hits], 60):
        words = {text[start:end] for start, end in hits[part]}
        # Short ones turn up by chance in hashes and keys.
        if sum(len(word) - 2 for word in words if word.strip("0123456789abcdefABCDEF")) >= 4:
            yield hits[part.start][0], hits[part.stop - 1][1]


def digits_as_letters(text: str, start: int, end: int) -> Iterator[Edit]:
    """Amounts and account numbers stay as they are."""
    for match in _WORD.finditer(text, start, end):
        word = match[0]
        spelled = None if word.isalpha() else _english(word)
        if not spelled and not re.search(r"[26]|\d{5}|^[\d$]+$", word):
            spelled = word.translate(_DIGITS_AS_LETTERS)
        if spelled and spelled != word:
            cased = spelled.upper() if word.isupper() else spelled.capitalize() if word[0].isupper() else spelled
            yield Edit(*match.span(), cased)
