"""Turns untrusted text into tokens with exact character offsets."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from residual_guard.pausing import pause

# The tokenizer needs hundreds of bytes a token while it works, so long texts go through in pieces.
_PIECE_CHARACTERS = 16_384
_LAST_WORD_BREAK = re.compile(r".*\S(?= \S)", re.DOTALL)


@dataclass(frozen=True)
class Tokens:
    ids: NDArray[np.int64]
    offsets: NDArray[np.int32]  # [tokens, 2]: start and end in the text


class PlainTokenizer:
    """Encodes special-token strings as ordinary text, and drops no character. Safe across threads."""

    def __init__(self, definition: str) -> None:
        """`definition` is the content of a tokenizer.json."""
        self._tokenizer = Tokenizer.from_str(definition)
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        self._tokenizer.encode_special_tokens = True
        # Some vocabularies lack the bytes of a few control characters and of the unassigned planes.
        dropped = "".join(c for c in map(chr, range(32)) if not self._tokenizer.encode(c, add_special_tokens=False).ids)
        self._unencodable = re.compile(f"[{dropped}\ud800-\udfff\U00040000-\U000dffff]")

    def encode(self, text: str) -> Tokens:
        ids, offsets = [np.empty(0, np.int64)], [np.empty((0, 2), np.int32)]
        for start, piece in _pieces(self._unencodable.sub("\ufffd", text)):
            pause()
            encoding = self._tokenizer.encode(piece, add_special_tokens=False)
            ids.append(np.array(encoding.ids, np.int64))
            offsets.append(np.array(encoding.offsets, np.int32).reshape(-1, 2) + start)
        return Tokens(np.concatenate(ids), np.concatenate(offsets))

    def count(self, words: str) -> int:
        return len(self._tokenizer.encode(words, add_special_tokens=False))

    def decode(self, ids: np.ndarray) -> tuple[str, np.ndarray]:
        """The text, and about where in its UTF-8 each token starts and the last one ends."""
        text = self._tokenizer.decode(ids.tolist(), skip_special_tokens=False)
        # A byte-level vocabulary names each byte by one character. A character that is cut in two changes its size.
        bounds = np.cumsum([0, *(len(self._tokenizer.id_to_token(token) or "") for token in ids.tolist())])
        return text, bounds * len(text.encode()) / bounds[-1]


def _pieces(text: str) -> Iterator[tuple[int, str]]:
    start = 0
    while start < len(text):
        end = start + _PIECE_CHARACTERS
        if end < len(text) and (word_break := _LAST_WORD_BREAK.match(text, end - 256, end)):
            end = word_break.end()
        yield start, text[start:end]
        start = end
