"""Cuts text into the sentences that the multilingual reader takes one at a time."""

import re

_SENTENCE = re.compile(r".{16,240}?(?:[.!?](?=\s)|[。！？\n])|.{1,256}(?=\s|\Z)|.{1,256}", re.DOTALL)


def sentences(text: str) -> list[str]:
    """Short ones are joined and long ones cut, and together they are the whole text."""
    return _SENTENCE.findall(text)
