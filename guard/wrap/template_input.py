"""Writes turns and tools of any format as chat templates take them, which is OpenAI's chat format."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from residual_guard.chat import Block, Turn
from residual_guard.chat.layouts import as_json
from residual_guard.chat.values import as_mapping, snake_case
from residual_guard.wrap.tracing import Tracer

_ARGUMENTS = {"arguments", "input", "args"}
_SCHEMAS = ("input_schema", "parameters_json_schema", "parameters")


def template_messages(turns: Sequence[Turn], tracer: Tracer) -> list[dict[str, Any]]:
    """Each tool result gets a message of its own."""
    messages: list[dict[str, Any]] = []
    joinable = False
    for index, turn in enumerate(turns):
        role = turn.role
        extras = {
            tracer.mark(name): tracer.mark_string(value, index, name, required=False)
            if isinstance(value, str) and name in ("reasoning", "reasoning_content")
            else tracer.mark(value)
            for name, value in (turn.extras or {}).items()
        }
        # The Responses API gives one reply's reasoning, text and calls as separate items.
        is_item = turn.extras is None
        is_open = role == "assistant" and (is_item or joinable) and bool(messages) and messages[-1]["role"] == role
        joinable = is_item
        for block in turn.blocks or [Block("text")]:
            is_result = block.kind == "result"
            if is_result or not is_open:
                messages.append({**extras, "role": "tool" if is_result else role, "content": ""})
            is_open = not is_result
            _write(block, messages[-1], index, tracer)
            if messages[-1]["role"] in ("tool", "function") and not messages[-1]["content"].strip():
                messages[-1]["content"] += tracer.bracket("", index)  # an empty result must not be dropped either
    return messages


def _write(block: Block, message: dict[str, Any], turn: int, tracer: Tracer) -> None:
    is_reasoning = block.kind == "reasoning"  # many templates drop earlier reasoning by design
    lines = [tracer.mark_string(text, turn, path, required=not is_reasoning) for path, text in block.texts]
    if block.kind == "call":
        only = next(iter(block.data)) if len(block.data) == 1 else None
        arguments = _arguments(block.data[only] if only in _ARGUMENTS else block.data, tracer)
        function = {"name": tracer.mark_string(block.name or "tool", turn), "arguments": arguments}
        call = {"id": tracer.mark(block.id)} if block.id else {}
        message.setdefault("tool_calls", []).append({**call, "type": "function", "function": function})
    else:
        lines += [tracer.mark_string(as_json(tracer.mark(value)), turn) for value in block.data.values()]
    if block.kind == "result":
        message |= {
            key: tracer.mark(value) for key, value in (("tool_call_id", block.id), ("name", block.name)) if value
        }
    if lines:
        key = "reasoning_content" if is_reasoning else "content"
        message[key] = "\n".join([as_json(message[key]), *lines] if message.get(key) else lines)


def _arguments(given: Any, tracer: Tracer) -> Any:
    """OpenAI's formats hold them as a string of JSON, and templates take the object."""
    if isinstance(given, str):
        with suppress(ValueError, RecursionError):
            if isinstance(parsed := json.loads(given.strip() or "{}"), dict):
                return tracer.mark(parsed)
    return tracer.mark(given)


def traced_tool(tool: Mapping[str, Any], tracer: Tracer, turn: int) -> dict[str, Any]:
    """Its name shows whether the template wrote it."""
    marked = tracer.mark(tool)
    fields = marked["function"] if isinstance(marked.get("function"), dict) else marked
    if key := next((key for key in ("name", "description", "type") if isinstance(fields.get(key), str)), None):
        fields[key] = tracer.bracket(fields[key], turn)
    return marked


def template_tools(tool: Any) -> Iterator[Mapping[str, Any]]:
    """Gemini's tool holds many functions. A definition that is in no other provider's format stays as it is."""
    mapping = as_mapping(tool) or {}
    fields = {snake_case(name): value for name, value in mapping.items()}
    if isinstance(declarations := fields.get("function_declarations"), list | tuple):
        for declaration in declarations:
            yield from template_tools({**(as_mapping(declaration) or {}), "type": "function"})
    elif "input_schema" in fields or (fields.get("type") == "function" and "function" not in fields):
        function = {name: fields[name] for name in ("name", "description") if name in fields}
        schema = next((fields[name] for name in _SCHEMAS if fields.get(name)), {"type": "object", "properties": {}})
        yield {"type": "function", "function": {**function, "parameters": schema}}
    else:
        yield mapping
