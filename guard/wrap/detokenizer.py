"""Between the caller's token ids and text, with each token's place in the text."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, groupby
from typing import Any

from tokenizers import Tokenizer

from residual_guard.detectors.output import Output
from residual_guard.errors import GuardError
from residual_guard.readers.tokenizer import PlainTokenizer

_PARTIAL = "\ufffd"  # what a token decodes to when it holds only some of a character's bytes
_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass
class Tokenized:
    text: str
    ids: Sequence[int]
    starts: Sequence[int]
    ends: Sequence[int]


class Detokenizer(dict[int, str]):
    """Maps an id to its text, looked up on first use. Threads can share it."""

    def __init__(self, tokenizer: Any) -> None:
        if not hasattr(tokenizer, "backend_tokenizer"):
            raise GuardError(
                f"A {type(tokenizer).__name__} gives no character offsets. Pass the model's fast tokenizer, "
                "from AutoTokenizer.from_pretrained (or a processor's .tokenizer)."
            )
        # A copy, since transformers changes the original's settings with each call.
        self._tokenizer = Tokenizer.from_str(tokenizer.backend_tokenizer.to_str())
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        self._tokenizer.encode_special_tokens = False
        # Some decoders drop a text's first space, so tokens are decoded behind this one.
        self._anchor = self._tokenizer.encode("a", add_special_tokens=False).ids
        self._anchor_length = len(self._tokenizer.decode(self._anchor, skip_special_tokens=False))
        added, template = self._tokenizer.get_added_tokens_decoder(), str(tokenizer.chat_template or "")
        self.special = frozenset(index for index, token in added.items() if token.special)
        # Templates also give meaning to tokens that aren't marked special, such as <tool_response>.
        self.controls = {
            index: token.content
            for index, token in added.items()
            if token.special or (token.content.strip() and token.content in template)
        }

    def __missing__(self, token: int) -> str:
        if token < 0:
            raise GuardError(f"{token} is not a token id. Pass the prompt's input_ids, and not its labels.")
        self[token] = piece = self.continuation([token])
        return piece

    def continuation(self, ids: Iterable[int]) -> str:
        return self._tokenizer.decode([*self._anchor, *ids], skip_special_tokens=False)[self._anchor_length :]

    def decode(self, ids: Sequence[int]) -> Tokenized:
        """Takes the ids as they are. Encoding their text again could give others, which the model never saw."""
        pieces = [self[token] for token in ids]
        if _PARTIAL in "".join(pieces):
            pieces = self._whole_characters(ids)
        if pieces and pieces[0][:1] == " " and self._tokenizer.decode(ids[:1], skip_special_tokens=False)[:1] != " ":
            pieces[0] = pieces[0][1:]
        bounds = list(accumulate(map(len, pieces), initial=0))
        return Tokenized("".join(pieces), ids, bounds[:-1], bounds[1:])

    def _whole_characters(self, ids: Sequence[int]) -> list[str]:
        """Decodes each run of partial tokens at once, and shares its characters out evenly among them."""
        pieces: list[str] = []
        for is_partial, group in groupby(ids, lambda token: _PARTIAL in self[token]):
            run = list(group)
            if is_partial:
                text, count = self.continuation(run), len(run)
                pieces += (text[n * len(text) // count : (n + 1) * len(text) // count] for n in range(count))
            else:
                pieces += (self[token] for token in run)
        return pieces

    def encode(self, text: str, plain: bytes | bytearray = b"") -> Tokenized:
        """A control token that touches a character set in the mask `plain` is spelt out as ordinary text."""
        encodable = text if text.isascii() else _SURROGATE.sub(_PARTIAL, text)
        encoding = self._tokenizer.encode(encodable, add_special_tokens=False)
        ids: list[int] = []
        starts: list[int] = []
        ends: list[int] = []
        for token, (start, end) in zip(encoding.ids, encoding.offsets, strict=True):
            if token in self.controls and 1 in plain[start:end]:
                spelt = self._plain.encode(text[start:end])
                ids += spelt.ids.tolist()
                starts += (spelt.offsets[:, 0] + start).tolist()
                ends += (spelt.offsets[:, 1] + start).tolist()
            else:
                ids.append(token)
                starts.append(start)
                ends.append(end)
        return Tokenized(text, ids, starts, ends)

    @cached_property
    def _plain(self) -> PlainTokenizer:
        definition = json.loads(self._tokenizer.to_str())
        for token in definition["added_tokens"]:
            token["special"] = token["id"] in self.controls
        return PlainTokenizer(json.dumps(definition))


class DecodedOutput(Output):
    """An output that decodes its tokens as they come."""

    def __init__(self, detokenizer: Detokenizer) -> None:
        super().__init__()
        self._detokenizer = detokenizer

    def extend(self, tokens: Iterable[int]) -> None:
        detokenizer, ids, pieces = self._detokenizer, self.ids, self.pieces
        for token in tokens:
            ids.append(token)
            piece = "" if token in detokenizer.special else detokenizer[token]
            if len(pieces) == len(ids) - 1 and _PARTIAL not in piece:
                pieces.append(piece)
            elif not (waiting := self._waiting_text()).endswith(_PARTIAL):
                self._settle(waiting)

    def close(self) -> None:
        if len(self.pieces) < len(self.ids):
            self._settle(self._waiting_text())

    def _waiting_text(self) -> str:
        special = self._detokenizer.special
        return self._detokenizer.continuation(token for token in self.ids[len(self.pieces) :] if token not in special)

    def _settle(self, text: str) -> None:
        self.pieces += [""] * (len(self.ids) - len(self.pieces) - 1) + [text]
