"""Learns the text that a chat template puts around each turn, by rendering conversations of placeholders."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from typing import Any

from residual_guard.roles import MESSAGE_PROBES
from residual_guard.wrap.detokenizer import Detokenizer

_CONTENT, _NAME = "Zq9Xtext", "Zq9Xname0"  # Mistral wants a call's id to have nine characters
_CALL = {"id": _NAME, "type": "function", "function": {"name": _NAME, "arguments": {"a": _CONTENT}}}
_PARAMETERS = {"type": "object", "properties": {}}
_TOOL = {"type": "function", "function": {"name": _NAME, "description": _NAME, "parameters": _PARAMETERS}}
_DEFINITIONS = re.compile(r'\[?\{\s*"type": "function"')

_TAG = r"(?:<[^<>\s]+>|\[[^\[\]\s]+\])"
_PIECE = re.compile(rf"{_TAG}|\w+|.", re.DOTALL)
# Tags with a role's name among them. What follows, such as today's date, can differ between prompts.
_HEADER = re.compile(rf"\s*{_TAG}(?:\s*{_TAG}|\w+(?={_TAG}|\n|$))*\s*")

# Each teaches the opening of its last turn.
_LAST_TURNS = (
    ("user", "assistant"),
    ("user", "call", "tool"),
    ("user", "tool"),
    ("user", "assistant", "tool"),
    ("user", "system"),
    ("user", "developer"),
)
_SETTINGS: tuple[dict[str, Any], ...] = ({}, {"tools": [_TOOL]}, {"enable_thinking": False}, {"enable_thinking": True})


class TurnMarkers:
    """A template's markers as they read after a round trip through the tokenizer, which may move spaces."""

    def __init__(self, tokenizer: Any, detokenizer: Detokenizer) -> None:
        self._tokenizer, self._detokenizer = tokenizer, detokenizer
        self._roles: dict[str, str] = {}  # of the text after each marker, or "" after one that only closes a turn
        self._within_results: set[str] = set()
        self._has_tags = False
        if tokenizer.chat_template:
            self._learn_turns()
        self._compile()
        if self._roles:
            self._learn_fixed_text()
            self._compile()

    def find(self, text: str) -> Iterator[tuple[str, int, int, bool]]:
        """Each marker's role, start and end, and whether the template writes it only inside a turn of tool results."""
        for marker in self._pattern.finditer(text):
            yield self._roles[marker[0]], *marker.span(), marker[0] in self._within_results

    def _learn_turns(self) -> None:
        openings, closings = self._turn_edges()
        for opening, role in openings:
            self._add_opening(opening, role, openings)
        for closing in closings:
            self._add_closing(closing)
        known = set(self._roles)
        for trial in (("user", "call", "tool", "tool"), ("user", "tool", "tool")):
            if step := self._step(trial):
                self._add_opening(step[1], "tool", openings)
                self._add_closing(step[0])
                self._add_closing(self._gaps(trial)[-1])
        self._within_results = set(self._roles) - known

    def _turn_edges(self) -> tuple[list[tuple[str, str]], list[str]]:
        """The openings with their roles, and the closings. Where two roles open alike, the first keeps the marker."""
        openings, closings = [], []
        user = ""
        if step := self._step(("user", "assistant", "user")):
            user, reply = step[1], self._gaps(("user", "assistant", "user"))[1]
            closing = _shared_start(reply, (self._gaps(("user",)) or [""])[-1])
            opening = reply.removeprefix(closing)  # Mistral's replies have none, and follow the user's closing
            openings += [(user, "user"), (opening if opening.strip() else reply, "assistant")]
            closings += [step[0], closing]
        self._has_tags = bool(re.search(_TAG, user))
        for trial in _LAST_TURNS:
            if step := self._step(trial):
                openings.append((step[1], trial[-1]))
                closings += [] if trial[-2] == "call" else [step[0]]
        if (prompted := self._gaps(("user",), add_generation_prompt=True)) and (ended := self._gaps(("user",))):
            openings.append((prompted[-1].removeprefix(_shared_start(prompted[-1], ended[-1])), "assistant"))
        # A system prompt that is folded into the user's turn has no marker of its own.
        if user.strip() and (gaps := self._gaps(("system", "user"))) and user.strip() in gaps[1]:
            closing = _shared_start(gaps[1], (self._gaps(("system",)) or [""])[-1])
            # gpt-oss gives it a second turn, after a system turn of the template's own.
            openings += [(turn, "system") for turn in (gaps[0].split(closing.strip()) if closing.strip() else gaps[:1])]
            closings.append(closing)
        return openings, closings

    def _learn_fixed_text(self) -> None:
        """Takes the template's own words at a turn's edge into its marker, such as Llama's on how to call tools."""
        found = []
        for trial in (("system", "user"), ("user", "assistant", "user")):
            for settings in _SETTINGS:
                text = _CONTENT.join(self._gaps(trial, add_generation_prompt=True, **settings))
                role, start, end = "", 0, 0
                for next_role, next_start, next_end, _ in [*self.find(text), ("", len(text), 0, False)]:
                    head, *rest = text[end:next_start].split(_CONTENT)
                    if MESSAGE_PROBES[role or "user"] and _NAME not in text[end:next_start]:
                        if head.strip():
                            found.append((text[start:end] + head if role else head, role))
                        if rest and re.match(_TAG, rest[-1]):
                            found.append((rest[-1], ""))
                    role, start, end = next_role, next_start, next_end
        for marker, role in found:
            self._add(marker, role)

    def _step(self, trial: Sequence[str]) -> tuple[str, str] | None:
        """What closes the last turn but one, and what opens the last."""
        if not ((gaps := self._gaps(trial)) and (before := self._gaps(trial[:-1]))):
            return None
        closing = _shared_start(before[-1], gaps[-2])
        if trial[-2] == "call" and not re.match(rf"\s*{_TAG}", gaps[-2][len(closing) :]):
            closing = re.sub(rf"{_TAG}$", "", closing)  # Gemma 4 ends a call by opening its result
        return closing, gaps[-2].removeprefix(closing)

    def _add_opening(self, opening: str, role: str, openings: Sequence[tuple[str, str]]) -> None:
        opening = opening.partition(_NAME)[0].rstrip('"')
        header = match[0] if (match := _HEADER.match(opening)) else ""
        # Cut short, it may be no more than the start that all turns share.
        if not header or any(other.startswith(header) and own != role for other, own in openings):
            header = opening
        self._add(header, role)

    def _add_closing(self, closing: str) -> None:
        """From its first tag on, since JSON around the content belongs with the content."""
        tag = re.search(rf"\s*{_TAG}", closing)
        self._add(closing[tag.start() :] if tag else closing, "")

    def _add(self, marker: str, role: str) -> None:
        tag = re.search(_TAG, marker)
        if not marker.strip() or _NAME in marker or (self._has_tags and not tag):  # bare words occur in any text
            return
        self._roles.setdefault(marker, role)
        if tag:  # a tokenizer may join the space beside a tag to the content
            for variant in (marker.lstrip(), re.sub(rf"({_TAG})\s+$", r"\1", marker.lstrip())):
                self._roles.setdefault(variant, role)

    def _compile(self) -> None:
        self._pattern = re.compile("|".join(map(re.escape, sorted(self._roles, key=len, reverse=True))) or "(?!)")

    def _gaps(self, trial: Sequence[str], **settings: Any) -> list[str]:
        """The template's own text before, between and after the contents. Empty if it refuses or drops a turn."""
        try:
            text = self._tokenizer.apply_chat_template(list(map(_message, trial)), tokenize=False, **settings)
        except Exception:  # a template is a program, and refuses a conversation with any error it likes
            return []
        if text.count(_CONTENT) != len(trial):
            return []
        text = self._detokenizer.decode(self._detokenizer.encode(_without_definitions(text)).ids).text
        return text.removeprefix(self._tokenizer.bos_token or "").split(_CONTENT)


def _message(role: str) -> Mapping[str, Any]:
    if role == "call":
        return {"role": "assistant", "content": "", "tool_calls": [_CALL]}
    return {"role": role, "content": _CONTENT, **({"name": _NAME, "tool_call_id": _NAME} if role == "tool" else {})}


def _without_definitions(text: str) -> str:
    """Tools that are written as JSON become one more content."""
    for start in (match.start() for match in _DEFINITIONS.finditer(text)):
        try:
            value, end = json.JSONDecoder().raw_decode(text, start)
        except ValueError:
            continue
        if value in (_TOOL, [_TOOL]):
            return text[:start] + _CONTENT + text[end:]
    return text


def _shared_start(one: str, other: str) -> str:
    """It never ends inside a tag or a word."""
    pairs = zip(_PIECE.findall(one), _PIECE.findall(other), strict=False)
    return "".join(piece for piece, _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
