"""Direction controls that make text display in another order than a model reads it."""

import re
from collections.abc import Iterator

from residual_guard.detectors.hidden_characters.carrier import Carrier, Edit
from residual_guard.detectors.hidden_characters.english import split_words
from residual_guard.detectors.hidden_characters.natural import INVISIBLE_RUN, RIGHT_TO_LEFT

_SCOPE = re.compile("([\u202b\u202d\u202e\u2067])([^\u202b\u202d\u202e\u2067\u202c\u2069\n]*)([\u202c\u2069]?)")
# Translation files wrap messages that are still in English. With no other control inside, the words keep their order.
_PLAIN = "[\u200e\u200f]?[^\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069]*+[\u200e\u200f]?"
_WHOLE_MESSAGE = re.compile(rf"(?:(?<!\w)(?<!\w )|(?<=\\[nrt]))(?:\u202b{_PLAIN}\u202c|\u2067{_PLAIN}\u2069)(?! ?\w)")
_LEFT_OVERRIDE, _RIGHT_OVERRIDE = "\u202d", "\u202e"


def find_overrides(text: str) -> Iterator[Carrier]:
    scopes = list(_SCOPE.finditer(text))
    is_bilingual = bool(scopes and RIGHT_TO_LEFT.search(text))
    for scope in scopes:
        control, inside = scope[1], INVISIBLE_RUN.sub("", scope[2])
        right_to_left = bool(RIGHT_TO_LEFT.search(inside))
        is_restored = is_bilingual and scope[2].startswith("\u202a")  # translators nest these around Latin names
        if control == _LEFT_OVERRIDE:
            suspect = right_to_left
        elif control == _RIGHT_OVERRIDE:
            suspect = not right_to_left and sum(map(str.isalnum, inside)) >= 2 and not is_restored
        else:
            suspect = not is_bilingual and sum(map(str.isalpha, inside)) >= 4
            suspect = suspect and not _WHOLE_MESSAGE.match(text, scope.start())
        if suspect:
            payload = min(inside, inside[::-1], key=lambda order: split_words(order[:200].lower(), {})[0])
            edits = [Edit(*scope.span(1)), Edit(*scope.span(3))]
            yield Carrier.of(edits, "bidi_override", payload, 8 * len(payload.encode(errors="replace")))
