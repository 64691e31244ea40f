"""Bits in upper and lower case. Mocking case looks the same, so only a readable message counts."""

import re
from collections.abc import Iterator
from string import ascii_lowercase, ascii_uppercase, digits

from residual_guard.detectors.hidden_characters.carrier import Carrier, Edit
from residual_guard.detectors.hidden_characters.channels.slots import read_slots
from residual_guard.detectors.hidden_characters.char_classes import char_classes, class_table

_CASE = class_table({ascii_lowercase: "a", ascii_uppercase: "A", digits + '_/+=(){}[]<>"\\|': "0"})
# Four words in close succession with a capital after a small letter. Identifiers are rarely so close, or so short.
_ERRATIC = re.compile(rb"aA[aA]{0,12}+(?: {1,3}+(?:[aA]{1,12} {1,3}){0,3}?A{0,8}a{1,6}A[aA]{0,12}+(?!0)){3}")
_LETTER = re.compile("[A-Za-z]")


def find_case(text: str) -> Iterator[Carrier]:
    cases = char_classes(text, _CASE)
    if cases.count(b"aA") < 6 or not (erratic := [match.span() for match in _ERRATIC.finditer(cases)]):
        return
    start, end = max(0, erratic[0][0] - 40), erratic[-1][1] + 80
    places = [letter.start() for letter in _LETTER.finditer(text, start, end)]
    bits = "".join("01"[text[place].isupper()] for place in places)

    def edits(part: slice) -> list[Edit]:
        return [Edit(place, place + 1, text[place].lower()) for place in places[part] if text[place].isupper()]

    yield from read_slots(text, bits, "0", "letter_case", edits)
