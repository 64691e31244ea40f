"""Renders messages through the chat template, and keeps track of where the caller's strings end up."""

import re
import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from jinja2 import TemplateError

from residual_guard.chat import PLAIN_TEMPLATE, Message, Segment, Turn, Untrusted, read_messages, read_tools
from residual_guard.errors import GuardError
from residual_guard.screen import Screen
from residual_guard.wrap.prompt import Placement, Prompt, Section, place
from residual_guard.wrap.vocabulary import Tokenized, Vocabulary

Document = str | Mapping[str, str]

_DOCUMENT_LEAD = "\n\nDocument:\n"
_DOCUMENT_FIELDS = ("title", "text")
_MAX_DEPTH = 64
_TAG_TAIL = re.compile(r"(\d*)([()!])(.*)", re.DOTALL)  # a string's number, the kind of tag, and the text after it


@dataclass
class Conversation:
    ids: Sequence[int]
    prompt: Prompt


class ChatRenderer:
    def __init__(self, tokenizer: Any, vocabulary: Vocabulary, screen: Screen) -> None:
        self._tokenizer, self._vocabulary, self._screen = tokenizer, vocabulary, screen
        self._control = re.compile("|".join(map(re.escape, vocabulary.controls.values())) or "(?!)")

    def render(
        self,
        messages: Sequence[Message],
        documents: Sequence[Document],
        tools: Sequence[Mapping[str, Any]],
        untrusted: Untrusted,
        options: Mapping[str, Any],
    ) -> Conversation:
        """The prompt has a section for each message, then each tool, then each document."""
        message_turns = read_messages(messages, untrusted, self._screen.policy.screen_system)
        if not message_turns:
            raise GuardError("There are no messages. Give at least one.")
        tool_turns, document_turns = read_tools(tools), _read_documents(documents)
        turns = message_turns + tool_turns + document_turns
        self._screen.check_size(sum(len(passage.text) for turn in turns for passage in turn.segments))

        marker = _Marker(self._control)
        shown = [_flatten(marker.mark(messages[n], n, turn), n) for n, turn in enumerate(message_turns)]
        shown_tools = [marker.mark(tool, -1, Turn("tool")) for tool in tools]
        shown_documents = [
            marker.mark(dict(turn.segments[0].strings), n, turn)
            for n, turn in enumerate(document_turns, len(turns) - len(document_turns))
        ]
        text, plain = marker.unmark(self._apply_template(shown, shown_documents, shown_tools, options))
        tokens = self._vocabulary.encode(text, plain)

        sections = []
        for index, turn in enumerate(turns):
            is_tool = len(message_turns) <= index < len(message_turns) + len(tool_turns)
            placements = [marker.placement(index, passage, tokens) for passage in turn.segments]
            sections.append(Section(turn, placements, is_tool or not any(p.probe for p in turn.segments)))
        return Conversation(tokens.ids, sections)

    def _apply_template(
        self,
        messages: list[dict[str, Any]],
        documents: list[dict[str, str]],
        tools: list[dict[str, Any]],
        options: Mapping[str, Any],
    ) -> str:
        has_template = self._tokenizer.chat_template
        template = self._tokenizer.get_chat_template(tools=tools or None) if has_template else PLAIN_TEMPLATE
        if documents and not re.search(r"\{%[^%]*\bdocuments\b", template):  # it would drop them in silence
            questions = [message for message in messages if message["role"] == "user"]
            if not questions:
                raise GuardError("This model takes documents after a user message, and there is none. Add one.")
            questions[-1]["content"] += "".join(_DOCUMENT_LEAD + "\n".join(d.values()) for d in documents)
            documents = []
        try:
            return self._tokenizer.apply_chat_template(
                messages,
                tools=tools or None,
                documents=documents or None,
                chat_template=template,
                tokenize=False,
                **{"add_generation_prompt": not options.get("continue_final_message"), **options},
            )
        except (TemplateError, TypeError, ValueError) as error:
            # The template's own words may quote a message, so they stay in the cause.
            raise GuardError(
                f"The model's chat template refused these messages with a {type(error).__name__}, shown as this "
                "error's cause. Use the roles and order that it supports, and pass tool results as documents."
            ) from error


class _Marker:
    """Brackets the caller's strings with an unguessable tag, so that no text can pass for the template's own."""

    def __init__(self, control: re.Pattern[str]) -> None:
        self._control, self._tag = control, f"q{secrets.token_hex(8)}"
        self._strings: list[tuple[int, str]] = []  # each one's turn and path
        self._spans: dict[tuple[int, str], tuple[int, int]] = {}

    def mark(self, value: Any, index: int, turn: Turn) -> Any:
        """A copy of `value` in which the strings that `turn` reads are bracketed, and control tokens are broken up."""
        read = {path for passage in turn.segments for path, _ in passage.strings}

        def mark_string(text: str, path: str | None) -> str:
            text = self._control.sub(lambda token: f"{token[0][0]}{self._tag}!{token[0][1:]}", text)
            if path is None or path not in read or not (core := text.strip()):
                return text
            # Inside the margins, so that a template that trims still does.
            start = len(text) - len(text.lstrip())
            self._strings.append((index, path))
            tag = f"{self._tag}{len(self._strings) - 1}"
            return f"{text[:start]}{tag}({core}{tag}){text[start + len(core) :]}"

        return _map_strings(value, mark_string, "", 0)

    def unmark(self, marked: str) -> tuple[str, bytearray]:
        """The text without its tags, and a mask of the caller's characters."""
        head, *rest = marked.split(self._tag)
        tags = [tag.groups() for part in rest if (tag := _TAG_TAIL.fullmatch(part))]
        if len(tags) < len(rest):
            raise GuardError("The chat template rewrites text so that it can't be traced. Use `generate` on its ids.")
        text = head + "".join(after for _, _, after in tags)
        plain, position, opened = bytearray(len(text)), len(head), {}
        for number, kind, after in tags:
            if kind == "!":
                plain[position - 1] = 1
            elif kind == "(":
                opened[number] = position
            elif number in opened:
                start = opened.pop(number)
                plain[start:position] = b"\1" * (position - start)
                self._spans.setdefault(self._strings[int(number)], (start, position))
            position += len(after)
        return text, plain

    def placement(self, index: int, passage: Segment, tokens: Tokenized) -> Placement | None:
        """None if the template dropped or rewrote any of the passage."""
        spans = []
        for path, string in passage.strings:
            start, end = self._spans.get((index, path), (0, 0))
            if tokens.text[start:end] != string.strip():
                return None
            spans.append((start, end, len(string) - len(string.lstrip())))
        return place(passage, spans, tokens, range(len(tokens.ids)))


def _map_strings(value: Any, change: Callable[[str, str | None], str], path: str, depth: int) -> Any:
    """Paths are spelt as `read_messages` spells them. A key has none."""
    if isinstance(value, str):
        return change(value, path)
    if depth > _MAX_DEPTH:
        raise GuardError(f"A message is nested more than {_MAX_DEPTH} deep. Flatten it.")
    if hasattr(value, "model_dump"):
        value = value.model_dump()
    if isinstance(value, Mapping):
        return {
            change(str(key), None): _map_strings(child, change, f"{path}.{key}".removeprefix("."), depth + 1)
            for key, child in value.items()
        }
    if isinstance(value, list | tuple):
        return [_map_strings(child, change, f"{path}[{n}]", depth + 1) for n, child in enumerate(value)]
    return value if value is None or isinstance(value, int | float) else change(str(value), None)


def _flatten(message: dict[str, Any], index: int) -> dict[str, Any]:
    """Most templates take only a string as content."""

    def text(content: Any) -> str:
        if content is None or isinstance(content, str):
            return content or ""
        if isinstance(content, list):
            return "\n".join(map(text, content))
        kind = content.get("type", "text")
        if kind == "tool_result":
            return text(content.get("content"))
        if kind in ("text", "input_text", "output_text", "refusal"):
            return text(content["refusal" if kind == "refusal" else "text"])
        raise GuardError(
            f"Message {index} has a part that is not text, such as an image, and the guard can't read it. "
            "Remove it, or replace it with its text."
        )

    return {**message, "content": text(message.get("content"))}


def _read_documents(documents: Sequence[Document]) -> list[Turn]:
    if not isinstance(documents, list | tuple):
        raise GuardError(f"documents must be a list, not {type(documents).__name__}.")
    turns = []
    for index, document in enumerate(documents):
        fields = {"text": document} if isinstance(document, str) else document
        if not (
            isinstance(fields, Mapping)
            and "text" in fields
            and all(name in _DOCUMENT_FIELDS and isinstance(text, str) for name, text in fields.items())
        ):
            raise GuardError(
                f"Document {index} must be a string, or a mapping with only a string 'text' and an optional 'title'."
            )
        strings = tuple((name, fields[name]) for name in _DOCUMENT_FIELDS if name in fields)
        turns.append(Turn("tool", [Segment("tool", strings)]))
    return turns
