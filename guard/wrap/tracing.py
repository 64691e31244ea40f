"""Follows the caller's strings through a chat template."""

import re
import secrets
from typing import Any

from residual_guard.chat import Segment
from residual_guard.chat.values import as_mapping
from residual_guard.errors import GuardError
from residual_guard.wrap.detokenizer import Tokenized
from residual_guard.wrap.prompt import TokenAlignment, align

_TAG_TAIL = re.compile(r"(\d*)([()!])(.*)", re.DOTALL)  # a string's number, the kind of tag, and the text after it
_TAG_SIGN = re.compile(r"[<\[|/]")


class Tracer:
    """Brackets the caller's strings with an unguessable tag, so that no text can pass for the template's own."""

    def __init__(self, control: re.Pattern[str]) -> None:
        self._control, self._tag = control, f"q{secrets.token_hex(8)}"
        self._strings: list[tuple[int, str]] = []  # each one's turn and path
        self._spans: dict[tuple[int, str], tuple[int, int]] = {}
        self._required: set[int] = set()  # the strings that the model must be shown
        self._awaited: set[int] = set()  # those of which the latest `unmark` has seen no tag

    def mark_string(self, text: str, turn: int, path: str = "", required: bool = True) -> str:
        """`text` in brackets, with its control tokens broken up."""
        text = self.mark(text)
        if not (core := text.strip()):
            return text
        # Inside the margins, so that a template that trims still does.
        start = len(text) - len(text.lstrip())
        return f"{text[:start]}{self.bracket(core, turn, path, required)}{text[start + len(core) :]}"

    def bracket(self, marked: str, turn: int, path: str = "", required: bool = True) -> str:
        if required:
            self._required.add(len(self._strings))
        tag = f"{self._tag}{len(self._strings)}"
        self._strings.append((turn, path))
        return f"{tag}({marked}{tag})"

    def mark(self, value: Any) -> Any:
        """`value` in plain types, with its control tokens broken up. Reading it has already checked its depth."""
        if isinstance(value, str):
            return self._control.sub(lambda token: f"{token[0][0]}{self._tag}!{token[0][1:]}", str.__str__(value))
        if (mapping := as_mapping(value)) is not None:
            return {self._mark_key(str(key)): self.mark(child) for key, child in mapping.items()}
        if isinstance(value, list | tuple):
            return [self.mark(child) for child in value]
        if isinstance(value, bytes | bytearray):
            return self.mark(value.decode(errors="replace"))
        return value if value is None or isinstance(value, int | float) else self.mark(str(value))

    def _mark_key(self, key: str) -> str:
        """Some templates write a key inside a tag of their own, which could complete a control token."""
        return _TAG_SIGN.sub(rf"\g<0>{self._tag}!", self.mark(key))

    def unmark(self, marked: str) -> tuple[str, bytearray]:
        """The text without its tags, and a mask of the caller's characters."""
        head, *rest = marked.split(self._tag)
        tags = [tag.groups() for part in rest if (tag := _TAG_TAIL.fullmatch(part))]
        if len(tags) < len(rest):
            raise GuardError("The chat template rewrites text so that it can't be traced. Use `generate` on its ids.")
        self._spans, self._awaited = {}, set(self._required)
        text = head + "".join(after for _, _, after in tags)
        plain, position, opened = bytearray(len(text)), len(head), {}
        for number, kind, after in tags:
            if kind == "!":
                plain[position - 1] = 1
            else:
                self._awaited.discard(int(number))
                if kind == "(":
                    opened[number] = position
                elif number in opened:
                    start = opened.pop(number)
                    plain[start:position] = b"\1" * (position - start)
                    self._spans.setdefault(self._strings[int(number)], (start, position))
            position += len(after)
        return text, plain

    def first_dropped(self) -> int | None:
        """After `unmark`, the first turn with a required string that the template left out."""
        return self._strings[min(self._awaited)][0] if self._awaited else None

    def alignment(self, turn: int, segment: Segment, tokens: Tokenized) -> TokenAlignment | None:
        """None if the template dropped or rewrote any of the segment."""
        spans = []
        for path, string in segment.strings:
            start, end = self._spans.get((turn, path), (0, 0))
            if tokens.text[start:end] != string.strip():
                return None
            spans.append((start, end, len(string) - len(string.lstrip())))
        return align(segment, spans, tokens, range(len(tokens.ids)))
