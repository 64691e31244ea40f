"""Other ways to write a conversation, for chat templates that refuse or drop some of OpenAI's chat format."""

import json
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Any

Conversation = list[dict[str, Any]]
Rewrite = Callable[[Conversation], Conversation]

_RESULT_LEAD = "Tool result:\n"
# The roles for system and developer messages that open a conversation, and for later ones. None keeps their own.
_OPERATOR_ROLES = ((None, None), ("system", "system"), ("system", "user"), ("user", "user"))


def as_json(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def layouts(messages: Conversation) -> Iterator[Conversation]:
    """`messages`, and then ever plainer forms, down to user and assistant turns that alternate. None loses any text."""
    yield messages
    has_tools = any(message["role"] in ("tool", "function") or "tool_calls" in message for message in messages)
    for rewrite in _TOOL_REWRITES if has_tools else [list]:
        rewritten, latest = rewrite(messages), messages
        for opening, later in _OPERATOR_ROLES:
            if (layout := _joined(_with_operator_as(rewritten, opening, later))) != latest:
                yield (latest := layout)


def _with_operator_as(messages: Conversation, opening: str | None, later: str | None) -> Conversation:
    renamed, role = [], opening
    for message in messages:
        is_operator = message["role"] in ("system", "developer")
        role = role if is_operator else later
        renamed.append({**message, "role": role} if is_operator and role else message)
    return renamed


def _joined(messages: Conversation) -> Conversation:
    """Neighbours of one role become one message, unless they are calls or results."""
    joined: Conversation = []
    for (role, has_calls), group in groupby(messages, lambda message: (message["role"], "tool_calls" in message)):
        run = list(group)
        if has_calls or role in ("tool", "function"):
            joined += run
        else:
            fields = {name: value for message in run for name, value in message.items()}
            joined.append({**fields, "content": "\n\n".join(filter(None, (message["content"] for message in run)))})
    return joined


def _with_short_ids(messages: Conversation) -> Conversation:
    """Mistral wants nine letters or digits. A result with no id answers the oldest open call."""
    rewritten: Conversation = []
    unanswered: dict[object, str] = {}
    count = 0
    for message in messages:
        if "tool_calls" in message:
            calls = [{**call, "id": f"call{n:05}"} for n, call in enumerate(message["tool_calls"], count)]
            for old, new in zip(message["tool_calls"], calls, strict=True):
                unanswered[old.get("id", new["id"])] = new["id"]
            message, count = {**message, "tool_calls": calls}, count + len(calls)
        elif message["role"] in ("tool", "function"):
            answered = message.get("tool_call_id") or next(iter(unanswered), None)
            message = {**message, "role": "tool", "tool_call_id": unanswered.pop(answered, "call99999")}
        rewritten.append(message)
    return rewritten


def _with_single_calls(messages: Conversation) -> Conversation:
    """Llama 3.1 shows one call a message, and no text beside it."""
    rewritten: Conversation = []
    for message in _with_short_ids(messages):
        if message["content"] or "tool_calls" not in message:
            rewritten.append(_without_calls(message))
        rewritten += (
            {"role": "assistant", "content": "", "tool_calls": [call]} for call in message.get("tool_calls", ())
        )
    return rewritten


def _with_string_arguments(messages: Conversation) -> Conversation:
    def rewrite(call: dict[str, Any]) -> dict[str, Any]:
        return {**call, "function": {**call["function"], "arguments": as_json(call["function"]["arguments"])}}

    return [m | {"tool_calls": list(map(rewrite, m["tool_calls"]))} if "tool_calls" in m else m for m in messages]


def _with_calls_as_text(messages: Conversation) -> Conversation:
    rewritten = []
    for message in messages:
        lines = [message["content"], *(as_json(call["function"]) for call in message.get("tool_calls", ()))]
        rewritten.append({**_without_calls(message), "content": "\n".join(filter(None, lines))})
    return rewritten


def _with_results_as_user(messages: Conversation) -> Conversation:
    return [
        {"role": "user", "content": _RESULT_LEAD + m["content"]} if m["role"] in ("tool", "function") else m
        for m in _with_calls_as_text(messages)
    ]


def _without_calls(message: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in message.items() if name != "tool_calls"}


_TOOL_REWRITES: tuple[Rewrite, ...] = (
    list,
    _with_short_ids,
    _with_single_calls,
    _with_string_arguments,
    _with_calls_as_text,
    _with_results_as_user,
)
