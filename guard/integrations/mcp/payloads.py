"""Screens the parts of an MCP server's messages that can reach a model, and keeps each message valid."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from residual_guard.integrations.screen import WITHHELD, Screen

Json = dict[str, Any]

SAMPLING = "sampling/createMessage"
LISTS = {
    "tools/list": "tools",
    "prompts/list": "prompts",
    "resources/list": "resources",
    "resources/templates/list": "resourceTemplates",
    "skills/list": "skills",
}
HANDSHAKES = ("initialize", "server/discover")
# A client hands these back to the server, or shows them to no model.
_PROTOCOL_KEYS = ("resultType", "requestState", "nextCursor", "cacheScope", "protocolVersion", "supportedVersions")


class Withheld(Exception):
    """The whole payload may not pass. The message is the notice to send in its place."""


class Payloads:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self.withheld_tools: set[str] = set()

    def result(self, method: str, result: Json) -> Json:
        rest = dict(result)
        kept = {key: rest.pop(key) for key in _PROTOCOL_KEYS if key in rest}
        if method in HANDSHAKES:
            return kept | self._handshake(rest)
        if (key := LISTS.get(method)) and isinstance(rest.get(key), list):
            kept[key] = [entry for entry in rest.pop(key) if self._is_listed(entry, key)]
        if isinstance(rest.get("inputRequests"), dict):  # how a server asks for sampling since revision 2026-07-28
            requests = rest.pop("inputRequests").items()
            kept["inputRequests"] = {name: self._input_request(request) for name, request in requests}
        return kept | (self.prompt(rest) if method == "prompts/get" else self._tool_result(rest))

    def error(self, error: Json) -> Json:
        try:
            return self._admit("tool", error)
        except Withheld as notice:
            return {"code": error["code"], "message": str(notice)}

    def _input_request(self, request: Any) -> Any:
        if isinstance(request, dict) and request.get("method") == SAMPLING:
            return {**request, "params": self.prompt(request.get("params") or {})}
        return request

    def prompt(self, prompt: Json) -> Json:
        """A prompt is meant to ask for something, so it meets the `user` probe. What it embeds meets the `tool` one."""
        return self._admit("user", prompt)

    def _handshake(self, result: Json) -> Json:
        placeholders = {"instructions": WITHHELD, "serverInfo": {"name": "withheld", "version": "0"}, "_meta": {}}
        for key, placeholder in placeholders.items():
            if result.get(key) and self._screen.definition({"description": result[key]}).turn is None:
                result[key] = placeholder
        return result

    def _is_listed(self, entry: Any, kind: str) -> bool:
        passes = (self._screen.tool if kind == "tools" else self._screen.definition)(entry).turn is not None
        if kind == "tools" and isinstance(entry, dict):
            (self.withheld_tools.discard if passes else self.withheld_tools.add)(str(entry.get("name")))
        return passes

    def _tool_result(self, result: Json) -> Json:
        """Structured content that only repeats the text is not read twice, but made again from the screened text."""
        if not result:
            return result
        if (structure := _structure_of_text(result)) is None:
            return self._admit("tool", result)
        admitted = self._admit("tool", {key: value for key, value in result.items() if key != "structuredContent"})
        if admitted["content"] == result["content"]:
            return {**result, **admitted}
        try:
            return {**admitted, "structuredContent": structure(admitted["content"][0]["text"])}
        except ValueError:
            raise Withheld(WITHHELD) from None

    def _admit(self, role: str, payload: Json) -> Json:
        # Inside a message of ours, nothing in the payload can claim a more trusted role.
        label = {"type": "tool_result"} if role == "tool" else {"role": "user", "content": []}
        decision = self._screen.message({"role": role, "content": [label | payload]}, keep_shape=True)
        if decision.message is None:
            raise Withheld(decision.notice)
        return {key: decision.message["content"][0][key] for key in payload}


def _structure_of_text(result: Json) -> Callable[[str], Any] | None:
    """The function that gives a result's structured content from its one text, if there is one."""
    match result:
        case {"content": [{"type": "text", "text": str(text)}], "structuredContent": structured}:
            if structured == {"result": text}:
                return lambda text: {"result": text}
            with suppress(ValueError, RecursionError):
                if structured == json.loads(text):
                    return json.loads
    return None
