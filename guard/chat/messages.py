"""Reads every string in chat messages and tool definitions, whatever their format."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from enum import Enum
from operator import index as as_index
from typing import Any, NamedTuple

from residual_guard.chat import values
from residual_guard.chat.formats import FORMATS, Fields, Schema
from residual_guard.chat.segments import AttachedFile, Block, BlockKind, Segment, Turn, link
from residual_guard.chat.values import as_mapping, child_path, snake_case
from residual_guard.documents import Allowance, read_attached
from residual_guard.errors import GuardError, InputTooLarge
from residual_guard.roles import MESSAGE_PROBES, ROLE_ALIASES, ProbeRole

Message = Any  # a mapping, a client's object or a user's string
Untrusted = Collection[int | tuple[int, int]] | None  # message indices, or (message, content part) pairs

MAX_DEPTH = 64
MAX_VALUES = 500_000

_PARTS = ("content", "parts")
_BODY = {*_PARTS, "refusal", "tool_calls", "function_call"}
# Under these keys a value that can't hold a sentence is not read.
_ID_KEY = re.compile(
    r"(.*_)?(ids?|signature|fingerprint|index|hash|token|status|state|reason|tier|geo|ttl|mode|format|detail|phase|role"
    r"|type|model|version|object|time|retention|truncation|execution|label|outcome|language|modality|category"
    r"|probability|audience|scope)|encrypted_.*"
)
# In an object that a format knows, these hold the provider's own terms, some of which run to several words.
_LABEL_KEYS = {"type", "model", "model_version", "mime_type", "media_type", "stop_reason", "finish_reason", "object"}
_FILE_NAMES = ("filename", "display_name", "uri")
_CALL_IDS = ("call_id", "tool_use_id", "id")
_SCHEMA_KEYS = {
    *("function", "name", "description", "parameters", "input_schema", "output_schema", "type", "properties"),
    *("required", "items", "enum", "default", "additional_properties", "strict", "format", "minimum", "maximum"),
    *("function_declarations", "parameters_json_schema"),
}
_SCHEMA_TYPES = {"function", "object", "array", "string", "number", "integer", "boolean", "null"}
_SCHEMA_TYPES |= {name.upper() for name in _SCHEMA_TYPES}  # as Gemini spells them


def read_messages(
    messages: Sequence[Message],
    untrusted: Untrusted = (),
    screen_system: bool = False,
    max_characters: int | None = None,
) -> list[Turn]:
    """A turn for each message. A lone string or message counts as a list of one."""
    if isinstance(messages, str) or as_mapping(messages) is not None:
        messages = [messages]
    if isinstance(messages, bytes | bytearray) or not isinstance(messages, Sequence):
        raise GuardError(f"messages must be a list of chat messages, not {type(messages).__name__}.")
    parser = _MessageParser(_marks(untrusted), screen_system, max_characters)
    turns = [parser.message(message, index) for index, message in enumerate(messages)]
    if parser.marks:
        raise GuardError(
            f"untrusted names {parser.marks.pop()}, which is no message or content part. Count both from 0."
        )
    return turns


def read_tools(tools: Sequence[Any] | None) -> list[Turn]:
    if tools is None:
        return []
    if not isinstance(tools, Sequence) or any(as_mapping(tool) is None for tool in tools):
        raise GuardError("tools must be a list of tool definitions, each a mapping or a client's own object.")
    parser = _MessageParser(set(), False)
    return [parser.tool(tool, index) for index, tool in enumerate(tools)]


def read_chat(
    messages: Sequence[Message],
    tools: Sequence[Any] | None,
    system: Any,
    untrusted: Untrusted,
    screen_system: bool,
    max_characters: int | None = None,
) -> list[Turn]:
    """A turn for each message, then each tool, and last for a `system` prompt that is kept apart from the messages."""
    turns, tool_turns = read_messages(messages, untrusted, screen_system, max_characters), read_tools(tools)
    system_turns = [] if system is None else read_messages([{"role": "system", "content": system}], (), screen_system)
    link(turns, tool_turns, system_turns)
    return turns + tool_turns + system_turns


def tool_segment(tool: Mapping[str, Any]) -> Segment:
    """Every name and string in a tool's definition, less JSON Schema's own words."""
    [turn] = read_tools([tool])
    return turn.segments[0] if turn.segments else Segment("tool", ())


def _marks(untrusted: Any) -> set[Any]:
    try:
        return {
            tuple(map(as_index, mark)) if isinstance(mark, list | tuple) else as_index(mark)
            for mark in (() if untrusted is None else untrusted)
        }
    except TypeError:
        raise GuardError("untrusted must be a list of message indices and (message, part) pairs.") from None


class _Context(NamedTuple):
    """Where a value stands, and what it takes over from the objects around it."""

    path: str
    probe: ProbeRole | None
    key: str = ""  # the nearest one, in snake case
    depth: int = 0
    block: Block | None = None  # None among the message's own text
    known: bool = True  # a format knows the nearest object that has a type

    def at(self, step: str | int) -> "_Context":
        key = self.key if isinstance(step, int) else snake_case(step)
        return _Context(child_path(self.path, step), self.probe, key, self.depth + 1, self.block, self.known)


class _MessageParser:
    """Going inward, a probe only ever gives way to `tool`, so no object can claim more trust than its message has."""

    def __init__(self, marks: set[Any], screen_system: bool, max_characters: int | None = None) -> None:
        """Takes the `marks` that it uses out of the set."""
        self.marks, self._screen_system, self._values = marks, screen_system, 0
        self._allowance = Allowance(max_characters)  # for all attached files together

    def message(self, message: Any, index: int) -> Turn:
        self._begin(f"Message {index}")
        mapping = {"role": "user", "content": message} if isinstance(message, str) else as_mapping(message)
        if mapping is None:
            raise self._error(f"is a {type(message).__name__}. Give a mapping, a client's own object or a string")
        turn, self._index = self._turn, index
        turn.role = self._role(mapping)
        if mapping.get("role") is not None:
            turn.extras = {}
        probe = MESSAGE_PROBES[turn.role] or ("user" if self._screen_system else None)
        self._object(mapping, _Context("", "tool" if self._take_mark(index) else probe))
        if turn.blocks and all(block.kind == "result" for block in turn.blocks):
            turn.role = "tool"
        return self._finish()

    def tool(self, tool: Any, index: int) -> Turn:
        self._begin(f"Tool {index}")
        self._data(tool, _Context("", "tool"), is_json_schema=True)
        return self._finish()

    def _begin(self, name: str) -> None:
        self._name, self._turn = name, Turn("tool")
        self._strings: dict[ProbeRole | None, list[tuple[str, str]]] = {}
        self._files: list[tuple[str, AttachedFile]] = []
        self._arguments: dict[ProbeRole | None, list[int]] = {}

    def _finish(self) -> Turn:
        if self._turn.role == "assistant" and any(block.kind == "call" for block in self._turn.blocks):
            self._strings = self._strings or {None: [("", "")]}  # so that detectors see a call with no arguments
        for probe, strings in self._strings.items():
            files, arguments = tuple(self._files if probe == "tool" else ()), tuple(self._arguments.get(probe, ()))
            self._turn.segments.append(Segment(probe, tuple(strings), files, arguments))
        return self._turn

    def _role(self, mapping: Mapping[Any, Any]) -> str:
        if (role := mapping.get("role")) is None:
            kind, _, schema = _recognise(mapping, "")
            role = (schema and schema.role) or ("tool" if kind not in ("", "message") else None)
        if isinstance(role, str) and (role := ROLE_ALIASES.get(role, _plain(role))) in MESSAGE_PROBES:
            return role
        known = ", ".join([*MESSAGE_PROBES, *ROLE_ALIASES])
        shown = f"{role!r:.40}" if role is None or isinstance(role, str) else f"of type {type(role).__name__}"
        raise self._error(f"has the unknown role {shown}. Use one of: {known}")

    def _value(self, value: Any, context: _Context) -> None:
        self._count(context)
        is_content = context.key in _PARTS and context.depth <= 2 and self._turn.extras is not None
        if isinstance(value, str):
            self._string(_plain(value), context)
        elif (mapping := as_mapping(value)) is not None:
            self._object(mapping, context)
        elif isinstance(value, list | tuple):
            for index, child in enumerate(value):
                is_marked = context.depth == 1 and context.key in _PARTS and self._take_mark((self._index, index))
                self._value(child, context.at(index)._replace(probe="tool") if is_marked else context.at(index))
        elif is_content and value is not None and context.probe != "tool":
            raise self._error(f"has a {type(value).__name__} as its {context.path}. Give a string or a list of parts")
        elif isinstance(value, bytes | bytearray):
            if not context.key.endswith("signature"):
                self._file(value, context)
        elif isinstance(value, int | float) and context.key in (*_PARTS, "output"):
            self._add(str(value), context)
        elif value is not None and not isinstance(value, int | float):
            self._string(self._as_text(value, context), context)

    def _object(self, mapping: Mapping[Any, Any], context: _Context) -> None:
        kind, fields, schema = _recognise(mapping, context.key)
        if schema is None and context.key in (*_PARTS, "output", "outputs", ""):
            # Without its keys and numbers it would mean little, so a model is shown all of it.
            self._block(context).data[context.path] = mapping
            context = context._replace(probe="tool", block=Block("text"))
            if not kind:  # records that a tool gave
                self._data(mapping, context)
                return
        context = self._enter(context, kind, fields, schema)
        schema = schema or Schema()
        if schema.text and not isinstance(fields.get(schema.text), str):
            raise self._error(f"has no string in {child_path(context.path, schema.text)}. Give the part its text")
        is_reply = self._turn.role == "assistant" and context.probe != "tool"
        for name, value in mapping.items():
            at = context.at(str(name))
            if value is None or (at.key in schema.metadata and is_reply):
                self._count(at)
                continue
            if context.depth == 0 and at.key not in _BODY and self._turn.extras is not None:
                self._turn.extras[str(name)] = value
                at = at._replace(block=Block("text"))  # a block that is in no message
            elif at.key in schema.results:
                at = at._replace(probe="tool", block=self._start("result", fields))
            elif at.key in ("reasoning", "reasoning_content") and context.block is None:
                at = at._replace(block=self._start("reasoning", {}))
            elif context.depth == 0 and at.key == "content" and isinstance(value, str):
                at = at._replace(probe="tool") if self._take_mark((self._index, 0)) else at
            if not (values.is_label if context.known else values.is_id)(str(name)):
                self._read(str(name), f"{at.path} (key)", at.probe)
            self._field(value, at, schema, fields)

    def _enter(self, context: _Context, kind: str, fields: Fields, schema: Schema | None) -> _Context:
        """The context of an object's fields."""
        probe, block = context.probe, context.block
        if fields.get("untrusted") or (schema.role == "tool" if schema else kind):
            probe = "tool"
        if schema and schema.block and block is None:
            block = self._start(schema.block, fields, kind or context.key)
        elif schema and block and schema.block == block.kind == "call" and isinstance(fields.get("name"), str):
            block.name = fields["name"]  # OpenAI nests the function in its call
        return context._replace(probe=probe, block=block, known=bool(schema) or (context.known and not kind))

    def _field(self, value: Any, context: _Context, schema: Schema, fields: Fields) -> None:
        is_encrypted = context.key in schema.encrypted and context.probe != "tool"
        if is_encrypted and (isinstance(value, bytes) or (isinstance(value, str) and values.is_token(value))):
            self._count(context)
        elif context.key in schema.files and isinstance(value, str | bytes | bytearray):
            self._count(context)
            media_type = fields.get("mime_type") or fields.get("media_type")
            name = next((str(fields[key]) for key in _FILE_NAMES if key in fields), "")
            self._file(value, context, media_type if isinstance(media_type, str) else "", name)
        elif context.key in schema.data:
            self._block(context).data[context.key] = value
            first = len(self._strings.get(context.probe, ()))
            self._data(value, context)
            if schema.block == "call":
                last = len(self._strings.get(context.probe, ()))
                self._arguments.setdefault(context.probe, []).extend(range(first, last))
        elif context.key == "tools":
            self._block(context).data[context.path] = value
            self._data(value, context._replace(probe="tool"), is_json_schema=True)
        else:
            self._value(value, context)

    def _string(self, text: str, context: _Context) -> None:
        if context.key == "name" and context.known:
            if not values.is_short_name(text):
                self._read(text, context.path, context.probe)
        elif not _ID_KEY.fullmatch(context.key):
            self._add(text, context)
        elif context.key in _LABEL_KEYS and context.known and values.is_label(text):
            pass
        elif not values.is_id(text):
            if values.is_token(text) or context.key.endswith("id"):
                self._read(text, context.path, context.probe)
            else:
                self._add(text, context)

    def _file(self, content: str | bytes | bytearray, context: _Context, media_type: str = "", name: str = "") -> None:
        is_address = context.key.endswith(("id", "url", "uri", "path", "encrypted_content"))
        if is_address and isinstance(content, str) and values.is_address(content):
            self._turn.unread.append(f"{context.path}: content that only the provider can open")
            return
        decoded, media_type = values.decode_file(content if isinstance(content, str) else bytes(content), media_type)
        if decoded is None:
            self._turn.unread.append(f"{context.path}: a file that is not valid base64")
            if isinstance(content, str) and values.could_hold_words(content):
                self._add(content, context._replace(probe="tool"))
            return
        document = read_attached(decoded, name, media_type, self._allowance)
        self._turn.unread += [f"{context.path}: {cause}" for cause in document.unread]
        if document.screened:
            self._add(document.screened, context._replace(probe="tool"))
            self._files.append((context.path, AttachedFile(len(content), document)))

    def _data(self, value: Any, context: _Context, is_json_schema: bool = False) -> None:
        """Reads all keys and strings of free JSON."""
        self._count(context)
        if isinstance(value, list | tuple):
            for index, child in enumerate(value):
                self._data(child, context.at(index), is_json_schema)
        elif (mapping := as_mapping(value)) is not None:
            for name, child in mapping.items():
                at = context.at(str(name))
                if not (is_json_schema and at.key in _SCHEMA_KEYS):
                    self._read(str(name), f"{at.path} (key)", context.probe)
                self._data(child, at, is_json_schema)
        elif isinstance(value, int) and context.block and context.block.kind == "call" and 10**5 <= value < 10**34:
            self._read(str(int(value)), context.path, context.probe)  # it may be an account's number
        elif value is not None and not isinstance(value, int | float):
            text = self._as_text(value, context)
            is_icon = context.key == "src" and text.startswith("data:image/") and values.is_address(text[5:])
            if not (is_json_schema and (text in _SCHEMA_TYPES or is_icon)):
                self._read(text, context.path, context.probe)

    def _as_text(self, value: Any, context: _Context) -> str:
        if isinstance(value, Iterator):  # reading it would leave nothing for the model
            raise self._error(f"has an iterator at {context.path}. Make it a list")
        if isinstance(value, bytes | bytearray):
            return value.decode(errors="replace")
        return _plain(value) if isinstance(value, str) else str(value)

    def _add(self, text: str, context: _Context) -> None:
        """Reads a string that is part of what the message says."""
        self._read(text, context.path, context.probe)
        self._block(context).texts.append((context.path, text))

    def _read(self, text: str, path: str, probe: ProbeRole | None) -> None:
        self._strings.setdefault(probe, []).append((path, text))

    def _block(self, context: _Context) -> Block:
        blocks = self._turn.blocks
        is_open = blocks and blocks[-1].kind == "text" and not blocks[-1].data  # data is shown after the texts
        return context.block or (blocks[-1] if is_open else self._start("text", {}))

    def _start(self, kind: BlockKind, fields: Fields, builtin: str | None = None) -> Block:
        """`builtin` stands in for the name of a provider's own tool, which has none."""
        call_id = next((fields[key] for key in _CALL_IDS if isinstance(fields.get(key), str)), None)
        name = fields["name"] if isinstance(fields.get("name"), str) else builtin if kind == "call" else None
        self._turn.blocks.append(Block(kind, id=call_id, name=name))
        return self._turn.blocks[-1]

    def _take_mark(self, mark: object) -> bool:
        is_listed = mark in self.marks
        self.marks.discard(mark)
        return is_listed

    def _count(self, context: _Context) -> None:
        self._values += 1
        if self._values > MAX_VALUES:
            raise InputTooLarge(f"The conversation holds over {MAX_VALUES:,} values. Split it.")
        if context.depth > MAX_DEPTH:
            raise self._error(f"is nested more than {MAX_DEPTH} deep. Flatten it")

    def _error(self, problem: str) -> GuardError:
        return GuardError(f"{self._name} {problem}.")


def _recognise(mapping: Mapping[Any, Any], key: str) -> tuple[str, Fields, Schema | None]:
    """An object's type, its fields by their snake-case keys, and its schema if a format knows it."""
    fields = {snake_case(name): value for name, value in mapping.items() if value is not None}
    kind = fields["type"] if isinstance(fields.get("type"), str) else ""
    if isinstance(role := fields.get("role"), str) and kind in ("", "message") and (not key or fields.keys() & _BODY):
        return kind, fields, Schema("tool" if MESSAGE_PROBES.get(ROLE_ALIASES.get(role, role)) == "tool" else None)
    return kind, fields, next((schema for read in FORMATS if (schema := read(kind, key, fields)) is not None), None)


def _plain(text: str) -> str:
    return text.value if isinstance(text, Enum) else text
