"""Turns OpenAI-style chat messages and tool definitions into passages to screen, and finds the way back."""

import json
import re
from bisect import bisect_right
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate
from typing import Any

from residual_guard.chat.roles import ProbeRole
from residual_guard.errors import GuardError
from residual_guard.verdict import Finding

Message = Mapping[str, Any]
Untrusted = Collection[int | tuple[int, int]]  # message indices, or (message, content part) pairs

_PROBES: dict[str, ProbeRole] = {
    "system": "user",
    "developer": "user",
    "user": "user",
    "assistant": "user",
    "tool": "tool",
    "function": "tool",
}
_TEXT_PARTS = {"text": "text", "input_text": "text", "output_text": "text", "refusal": "refusal"}
_TEXT_FIELDS = ("refusal", "reasoning", "reasoning_content")
_BOOKKEEPING = {"role", "type", "untrusted", "cache_control", "id", "tool_call_id", "tool_use_id", "is_error", "index"}
_SCHEMA_KEYS = {
    *("function", "name", "description", "parameters", "inputSchema", "input_schema", "type", "properties"),
    *("required", "items", "enum", "default", "additionalProperties", "strict", "format", "minimum", "maximum"),
}
_SCHEMA_TYPES = {"function", "object", "array", "string", "number", "integer", "boolean", "null"}
_SHORT_NAME = re.compile(r"[A-Za-z][a-z0-9]{0,15}([_.-][a-z0-9]{1,15})?")
_LONGEST_PATH = 200  # each child repeats its parents' keys, so long ones would take quadratic memory
_MAX_DEPTH = 64


@dataclass(frozen=True)
class Segment:
    """Strings that the model reads in a row. They are screened as one text, so splitting an attack hides nothing."""

    probe: ProbeRole | None  # None spares it the injection probe
    strings: tuple[tuple[str, str], ...]  # each one's path and text

    @cached_property
    def text(self) -> str:
        return "\n".join(text for _, text in self.strings)

    @cached_property
    def _starts(self) -> list[int]:
        return list(accumulate((len(text) + 1 for _, text in self.strings[:-1]), initial=0))

    def locate(self, finding: Finding) -> Iterator[Finding]:
        """A finding in `text`, as one for each of the caller's strings that it touches."""
        first, last = (bisect_right(self._starts, offset) - 1 for offset in (finding.start, finding.end))
        for (path, text), start in zip(self.strings[first : last + 1], self._starts[first : last + 1], strict=True):
            begin, end = max(finding.start - start, 0), min(finding.end - start, len(text))
            if begin < end or first == last or finding.end - finding.start == 1:
                yield replace(finding, start=min(begin, end), end=end, part=path)


@dataclass
class Turn:
    """All that one message or tool definition holds."""

    role: str
    segments: list[Segment] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)


def read_messages(messages: Sequence[Message], untrusted: Untrusted = (), screen_system: bool = False) -> list[Turn]:
    if isinstance(messages, str | bytes) or not isinstance(messages, Sequence):
        raise GuardError(f"messages must be a list of chat messages, not {type(messages).__name__}.")
    marks = {mark if isinstance(mark, int) else tuple(mark) for mark in untrusted}
    turns = [_MessageReader(index, marks, screen_system).read(message) for index, message in enumerate(messages)]
    if marks:
        raise GuardError(f"untrusted names {marks.pop()}, which is no message or content part. Count both from 0.")
    return turns


def tool_segment(tool: Mapping[str, Any]) -> Segment:
    """Every name and string in a tool's definition, less JSON Schema's own words."""
    return Segment("tool", tuple(_schema_strings(tool, "", 0)))


def read_tools(tools: Sequence[Mapping[str, Any]]) -> list[Turn]:
    if not isinstance(tools, Sequence) or not all(isinstance(tool, Mapping) for tool in tools):
        raise GuardError("tools must be a list of tool definitions, each a mapping.")
    return [Turn("tool", [tool_segment(tool)]) for tool in tools]


def _schema_strings(value: Any, path: str, depth: int) -> Iterator[tuple[str, str]]:
    if depth > _MAX_DEPTH:
        raise GuardError(f"A tool definition is nested more than {_MAX_DEPTH} deep. Flatten it.")
    if isinstance(value, str) and value not in _SCHEMA_TYPES:
        yield path, value
    elif isinstance(value, Mapping):
        for key, child in value.items():
            child_path = f"{path}.{key}".removeprefix(".")[:_LONGEST_PATH]
            if key not in _SCHEMA_KEYS:
                yield f"{child_path} (key)", str(key)
            yield from _schema_strings(child, child_path, depth + 1)
    elif isinstance(value, list | tuple):
        for index, child in enumerate(value):
            yield from _schema_strings(child, f"{path}[{index}]"[:_LONGEST_PATH], depth + 1)


class _MessageReader:
    def __init__(self, index: int, marks: set[Any], screen_system: bool) -> None:
        """Takes the `marks` that it uses out of the set."""
        self._index, self._marks, self._screen_system = index, marks, screen_system
        self._runs: list[tuple[ProbeRole | None, list[tuple[str, str]]]] = []
        self._unread: list[str] = []

    def read(self, message: Any) -> Turn:
        message = self._mapping(message, "")
        role = message.get("role")
        if not isinstance(role, str) or role not in _PROBES:
            raise self._error(f"has the unknown role {role!r:.40}. Use one of: {', '.join(_PROBES)}")
        probe: ProbeRole | None = _PROBES[role]
        if self._is_marked(message, self._index):
            probe = "tool"
        elif self._index == 0 and role in ("system", "developer") and not self._screen_system:
            probe = None
        for key, value in message.items():
            if key == "content" or key in _TEXT_FIELDS:
                self._content(value, key, probe)
            elif key == "tool_calls" and isinstance(value, list | tuple):
                for index, call in enumerate(value):
                    self._call(call, f"tool_calls[{index}]", probe)
            elif key == "function_call" and value:
                self._call(value, key, probe)
            else:
                self._other(key, value, "", probe)
        return Turn(role, [Segment(probe, tuple(strings)) for probe, strings in self._runs], self._unread)

    def _content(self, content: Any, path: str, probe: ProbeRole | None) -> None:
        if isinstance(content, str):
            self._add(path, content, "tool" if path == "content" and self._is_marked({}, (self._index, 0)) else probe)
        elif isinstance(content, list | tuple):
            for index, part in enumerate(content):
                mark = (self._index, index) if path == "content" else None
                self._part(part, f"{path}[{index}]", "tool" if self._is_marked(part, mark) else probe)
        elif content is not None:
            raise self._error(f"has a {type(content).__name__} as its {path}. Give a string or a list of parts")

    def _part(self, part: Any, path: str, probe: ProbeRole | None) -> None:
        if isinstance(part, str):
            self._add(path, part, probe)
            return
        part = self._mapping(part, path)
        kind = str(part.get("type", "text"))
        if kind == "tool_result" and path.count("[") == 1:
            self._content(part.get("content"), f"{path}.content", "tool")
            body = "content"
        elif kind in _TEXT_PARTS:
            body = _TEXT_PARTS[kind]
            if not isinstance(part.get(body), str):
                raise self._error(f"has no string in {path}.{body}. Give the part its text")
            self._add(f"{path}.{body}", part[body], probe)
        else:
            self._unread.append(f"{path}: a part of type {kind!r:.40}")
            return
        for key in part.keys() - {body}:
            self._other(key, part[key], f"{path}.", probe)

    def _call(self, call: Any, path: str, probe: ProbeRole | None) -> None:
        for key, value in self._mapping(call, path).items():
            if key in ("function", "custom") and value and path.count(".") == 0:
                self._call(value, f"{path}.{key}", probe)
            elif key in ("arguments", "input") and value is not None:
                text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
                self._add(f"{path}.{key}", text, probe)
            else:
                self._other(key, value, f"{path}.", probe)

    def _other(self, key: Any, value: Any, prefix: str, probe: ProbeRole | None) -> None:
        if key == "name" and isinstance(value, str):
            if not _SHORT_NAME.fullmatch(value):  # two plain words are a label; more can be a sentence
                self._add(prefix + key, value, probe)
        elif value and key not in _BOOKKEEPING:
            self._unread.append(f"{prefix}{key!s:.40}: an unknown field")

    def _add(self, path: str, text: str, probe: ProbeRole | None) -> None:
        if not self._runs or self._runs[-1][0] != probe:
            self._runs.append((probe, []))
        self._runs[-1][1].append((path, text))

    def _is_marked(self, item: Any, mark: object) -> bool:
        listed = mark in self._marks
        self._marks.discard(mark)
        return listed or (isinstance(item, Mapping) and bool(item.get("untrusted")))

    def _mapping(self, value: Any, path: str) -> Mapping[str, Any]:
        if hasattr(value, "model_dump"):  # the openai client's own message objects
            value = value.model_dump()
        if not isinstance(value, Mapping):
            raise self._error(f"holds a {type(value).__name__} {f'at {path} ' if path else ''}where a mapping belongs")
        return value

    def _error(self, problem: str) -> GuardError:
        return GuardError(f"Message {self._index} {problem}.")
