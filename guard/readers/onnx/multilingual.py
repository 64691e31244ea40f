"""A small multilingual encoder, for sentences that the first reader can only spell out in fragments."""

from pathlib import Path
from typing import Any

import numpy as np
import regex

from residual_guard.cache import build_checked
from residual_guard.forking import Lazy
from residual_guard.pausing import pause
from residual_guard.readers import Reader, Visit
from residual_guard.readers.onnx.sessions import GRAPH_FILE, Part, Sessions
from residual_guard.readers.retokenizing import aligned
from residual_guard.readers.sentences import sentences
from residual_guard.roles import ProbeRole

_WORD = regex.compile(r"[\p{L}\p{M}]+")
_FEWEST_CHARACTERS = 8
_CHARACTERS_OF_AN_ENGLISH_TOKEN = 4.1  # three quarters of English sentences have more, and need no second count
_FEWER_TOKENS = 0.85  # the encoder's count of a sentence's tokens, as a share of the first reader's
_START, _END, _UNKNOWN = 0, 2, 3  # XLM-RoBERTa's other ids are SentencePiece's plus one
_POSITIONS = 500  # only a run of ligatures has more pieces than that in a sentence
_TABLE_FILE = "table.bin"


class EncoderSessions(Sessions):
    """The encoder's one stage, with its token table and tokenizer."""

    tokenizer_file = "sentencepiece.bpe.model"

    def build_table(self) -> Path:
        def write(folder: Path) -> None:
            from residual_guard.readers.onnx.bert import write_table

            write_table(self._fetch(), folder / _TABLE_FILE)

        return build_checked(self._folder / "table", write) / _TABLE_FILE

    def _write(self, part: Part, folder: Path) -> None:
        from residual_guard.readers.onnx.bert import write_blocks

        write_blocks(self._fetch(), len(part), folder / GRAPH_FILE)


class EncoderReader:
    """Takes and gives the `first` reader's tokens, so that both readers' scores line up.

    It reads each sentence alone, as the model was trained to, which is what makes translations look alike.
    """

    def __init__(self, first: Reader, sessions: EncoderSessions, layer: int) -> None:
        self.tokenizer, self.matmul = first.tokenizer, first.matmul
        self._sessions, self._blocks = sessions, range(layer)
        self._table = Lazy(lambda: np.memmap(sessions.build_table(), np.float16, "r").reshape(-1, sessions.model.width))
        self._pieces = Lazy(self._load_sentencepiece)

    def prefers(self, sentence: str) -> bool:
        """Whether its words take fewer tokens here, as those of languages other than English do."""
        words = " ".join(_WORD.findall(sentence)).lower()
        tokens = self.tokenizer.count(words) if len(words) >= _FEWEST_CHARACTERS else 0
        if len(words) >= _CHARACTERS_OF_AN_ENGLISH_TOKEN * tokens:
            return False
        return len(self._pieces().encode(words)) < _FEWER_TOKENS * tokens

    def read(self, ids: np.ndarray, role: ProbeRole, visit: Visit) -> None:
        text, bounds = self.tokenizer.decode(ids)
        rows, ends = [], [0]
        for sentence in sentences(text):
            pause()
            own_rows, own_ends = self._read_sentence(sentence.encode())
            rows.append(own_rows)
            ends += [ends[-1] + end for end in own_ends]
        visit(self._blocks.stop, aligned(np.concatenate(rows), ends, bounds))

    def build(self) -> None:
        self._sessions.build(self._blocks)
        self._sessions.build_table()
        self._sessions.build_tokenizer()

    def load(self) -> None:
        self._pieces()
        self._read_sentence(b"")

    def _read_sentence(self, sentence: bytes) -> tuple[np.ndarray, list[int]]:
        """Each piece's row, and the byte at which it ends. Blanks have no piece, and get the start token's row."""
        pieces = self._pieces().encode_as_offset_mapping(sentence)
        ids = [number + 1 if number else _UNKNOWN for number in pieces["ids"][:_POSITIONS]]
        stream = self._table()[[_START, *ids, _END]].astype(np.float32)
        [[stream]] = self._sessions[self._blocks].run(None, {"stream": stream[None]})
        ends = [end for _, end in pieces["offsets"][: len(ids) - 1]]
        return stream[1:-1] if ids else stream[:1], [*ends, len(sentence)]

    def _load_sentencepiece(self) -> Any:
        from sentencepiece import SentencePieceProcessor  # `tokenizers` takes five times the memory for this vocabulary

        return SentencePieceProcessor(str(self._sessions.build_tokenizer()))
