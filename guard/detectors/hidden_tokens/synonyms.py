"""The synonym channel: each word from a table of synonym pairs carries one bit. It needs no model."""

import re
from collections.abc import Sequence

import numpy as np

from residual_guard.detectors.hidden_tokens.channels import Bits, Bitstream

# In about half of the pairs the commoner word is the 1, so that ordinary text decodes to balanced bits.
_PAIRS = """
big/large little/small begin/start rapid/quick help/assist demonstrate/show buy/purchase require/need
often/frequently perhaps/maybe also/additionally however/nevertheless numerous/many use/employ entire/whole
hard/difficult simple/easy answer/reply issue/problem choose/select attempt/try keep/retain obtain/get
enough/sufficient crucial/important correct/accurate incorrect/wrong almost/nearly typically/usually
idea/notion objective/goal method/technique outcome/result job/task provide/supply permit/allow
change/alter construct/build find/locate remain/stay fix/repair verify/check end/finish primary/main
several/various extremely/very happy/glad intelligent/smart safe/secure error/mistake part/portion
nation/country people/individuals kids/children home/residence vehicle/car story/tale location/place
good/fine excellent/great new/fresh ancient/old make/create inform/tell think/believe desire/want
although/though thus/therefore always/invariably truly/really quickly/rapidly mostly/mainly
"""
PAIRS = tuple((zero, one) for zero, one in (pair.split("/") for pair in _PAIRS.split()))
_WORD = re.compile(r"[^\W\d_]+")


class Synonyms:
    name = "synonyms"

    def __init__(self, pairs: Sequence[tuple[str, str]] = PAIRS) -> None:
        """Each pair has the lower-case word for 0, then the one for 1."""
        self._pairs = {word: pair for pair in pairs for word in pair}

    def encode(self, cover: str, message: Bitstream) -> str:
        def swap(match: re.Match[str]) -> str:
            word = match[0]
            if message.is_sent or not (pair := self._pairs.get(word.lower())):
                return word
            chosen = pair[int(message.take(1))]
            return chosen.upper() if word.isupper() else chosen.capitalize() if word[0].isupper() else chosen

        return _WORD.sub(swap, cover)

    def decode(self, text: str, token_ends: Sequence[int] | np.ndarray = ()) -> Bits:
        """`token_ends` are offsets in `text`, and say which token carries each bit."""
        found = [(match.start(), word) for match in _WORD.finditer(text) if (word := match[0].lower()) in self._pairs]
        values = np.array([self._pairs[word].index(word) for _, word in found], np.uint8)
        return Bits(self.name, values, np.searchsorted(token_ends, [start for start, _ in found], "right"))
