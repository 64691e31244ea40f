"""Turns verdicts into what an agent may read and do. Adapters only translate messages to and from this."""

import logging
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from residual_guard.chat import Message, Turn, link
from residual_guard.errors import Blocked, GuardError, Stage
from residual_guard.guard import Guard
from residual_guard.verdict import Verdict

OnFlag = Callable[[Verdict], object]

WITHHELD = "[This content was withheld by a security filter.]"
UNCHECKED = "[This content was withheld after an error in a security filter.]"
REMOVED = "[removed]"

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Decision:
    """What becomes of one message.

    Attributes:
        message: The message or a cleaned copy, and `turn` the same as the guard read it. None if it is withheld.
        cause: Why it was flagged or could not be checked.
    """

    message: Message | None
    turn: Turn | None = None
    cause: Verdict | GuardError | None = None

    @property
    def notice(self) -> str:
        return UNCHECKED if isinstance(self.cause, GuardError) else WITHHELD

    @property
    def text(self) -> str:
        if self.turn is None:
            return self.notice
        texts = [text for block in self.turn.blocks for _, text in block.texts]
        return "\n".join(texts + [REMOVED] * bool(self.turn.unread))  # an image has no place in a text


@dataclass
class ScreenedRequest:
    """What an adapter must change before it calls the model.

    Attributes:
        replacements: By a message's index, the text that stands in for all its content.
        withheld_tools: By index, each tool's name.
        messages, tools, system: The conversation as the model will read it.
    """

    replacements: dict[int, str] = field(default_factory=dict)
    withheld_tools: dict[int, str | None] = field(default_factory=dict)
    messages: list[Turn] = field(default_factory=list)
    tools: list[Turn] = field(default_factory=list)
    system: list[Turn] = field(default_factory=list)


class Screen:
    """Holds nothing about a run, so runs and threads can share it. The guard's cache spares it the history."""

    def __init__(
        self, guard: Guard | None = None, on_flag: OnFlag | None = None, trusted_tools: Collection[str] = ()
    ) -> None:
        if not isinstance(guard, Guard | None):
            raise GuardError(f"Give a Guard from Guard.load(), or nothing, not a {type(guard).__name__}.")
        self.guard, self._on_flag = guard or Guard.load(), on_flag
        self._trusted_tools = {trusted_tools} if isinstance(trusted_tools, str) else set(trusted_tools)

    def request(
        self, messages: Sequence[Message], tools: Sequence[Mapping[str, Any]], system: Any = None
    ) -> ScreenedRequest:
        """Screens all that a model is about to read. Raises for the newest user message and for system text."""
        request = ScreenedRequest()
        if system:
            request.system.append(_required(self.message({"role": "system", "content": system}), "prompt"))
        for index, tool in enumerate(tools):
            if turn := self.tool(tool).turn:
                request.tools.append(turn)
            else:
                request.withheld_tools[index] = _name(tool)
        roles = [_role(message) for message in messages]
        last_reply, last_input = _last(roles, "assistant"), _last(roles, "user")
        replies = []
        for index, (message, role) in enumerate(zip(messages, roles, strict=True)):
            if role == "assistant":  # judged below, against what is left of the rest
                decision = self._read(message)
                if decision.turn:
                    replies.append((index, decision))
                self._report(decision, "an earlier reply")
            else:
                decision = self.message(message, is_new=index > last_reply)
            # An older message is only withheld: frameworks store it, and it would otherwise block every later turn.
            if role in ("system", "developer") or index == last_input > last_reply:
                _required(decision, "prompt")
            if decision.message is not message:
                request.replacements[index] = decision.text
            request.messages.append(decision.turn or Turn(role))
        link(request.messages, request.tools, request.system)
        for index, reply in replies:
            self._report(decision := self._judge(reply), "an earlier reply", is_new=False)
            if decision.turn is None:
                request.replacements[index] = decision.notice
        return request

    def reply(self, request: ScreenedRequest, messages: Sequence[Message]) -> None:
        """Raises unless the model's words may be shown and its tool calls may run."""
        replies = [self._read(message) for message in messages]
        turns = [_required(reply, "output") for reply in replies]
        link(request.messages + turns, request.tools, request.system)
        for reply in replies:
            self._report(decision := self._judge(reply), "a reply")
            _required(decision, "output")
        called = {block.name for turn in turns for block in turn.blocks if block.kind == "call" and block.name}
        if called & set(request.withheld_tools.values()):
            raise GuardError("The model called a tool whose definition was withheld. Remove or reword that tool.")

    def message(self, message: Message, is_new: bool = True, keep_shape: bool = False) -> Decision:
        """For a message that no model wrote, whose verdict needs no history.

        A tool's is cleaned as one text, that of its files included, unless it must `keep_shape`.
        """
        decision = self._judge(read := self._read(message))
        is_cleanable = read.turn and read.turn.role in ("user", "tool") and self.guard.policy.mode == "redact"
        if is_cleanable and isinstance(decision.cause, Verdict):
            decision = self._clean(read, decision.cause, keep_shape) or decision
        self._report(decision, "a message", is_new)
        return decision

    def tool(self, definition: Any) -> Decision:
        if _name(definition) in self._trusted_tools:
            return Decision(definition, Turn("tool"))
        return self.definition(definition)

    def definition(self, definition: Any) -> Decision:
        """A definition is never cleaned, since a part of one would mislead the model."""
        decision = self._judge(self._read(definition, is_definition=True))
        if decision.cause:
            name = self.guard.secrets.mask(_name(definition) or "")
            self._report(decision, f"the definition of {name!a:.60}" if name else "a definition")
        return decision

    def _read(self, message: Message, is_definition: bool = False) -> Decision:
        """Messages are read one by one, so that one that is too large or malformed takes no other with it."""
        try:
            read = self.guard.read_messages
            [turn] = read([], tools=[message]) if is_definition else read([message])
        except Exception as error:
            return _failed(error)
        return Decision(message, turn)

    def _judge(self, read: Decision) -> Decision:
        try:
            if read.turn is None or not (verdict := self.guard.scan_turn(read.turn)).flagged:
                return read
        except Exception as error:
            return _failed(error)
        return Decision(None, None, verdict) if self.guard.policy.enforces else replace(read, cause=verdict)

    def _clean(self, read: Decision, verdict: Verdict, keep_shape: bool) -> Decision | None:
        """None if the message is flagged even so, as when it keeps its shape and so a flagged file."""
        assert read.turn
        paths = {finding.part for finding in verdict.findings}
        try:
            if read.turn.role == "tool" and not keep_shape:
                message = {"role": "tool", "content": self.guard.clean(read.text, "tool", marker=REMOVED)}
            else:
                cleaned = {
                    text: self.guard.clean(text, segment.probe or "user", marker=REMOVED)
                    for segment in read.turn.segments
                    for path, text in segment.strings
                    if path in paths
                }
                message = _substitute(read.message, cleaned)
        except Exception as error:
            return _failed(error)
        decision = self._judge(self._read(message))
        return replace(decision, cause=verdict) if decision.turn else None

    def _report(self, decision: Decision, subject: str, is_new: bool = True) -> None:
        cause = decision.cause
        if isinstance(cause, GuardError):
            _log.error("Withheld %s that could not be checked: %s", subject, cause)
        elif cause:
            action = "Withheld" if decision.turn is None else "Cleaned" if self.guard.policy.enforces else "Passed"
            detectors = " and ".join(dict.fromkeys(finding.detector for finding in cause.findings))
            level = logging.WARNING if is_new else logging.INFO
            _log.log(level, "%s %s: %s in %s text.", action, subject, detectors, cause.role)
            if is_new and self._on_flag:
                self._on_flag(cause)


def call_part(call_id: str | None, name: str | None, arguments: Any) -> dict[str, Any]:
    return {"type": "tool_use", "id": call_id, "name": name, "input": arguments}


def file_part(data: str | bytes | None, media_type: str | None, address: str | None = None) -> dict[str, Any]:
    source = {"type": "base64", "data": data} if data else {"type": "url", "url": address}
    return {"type": "document", "source": {**source, "media_type": media_type}}


def _role(message: Message) -> str:
    """Only the items of OpenAI's Responses API come without one."""
    return message.get("role") or ("tool" if message.get("type", "").endswith("_output") else "assistant")


def _name(definition: Any) -> str | None:
    match definition:
        case {"name": str(name)} | {"function": {"name": str(name)}}:
            return name
    return None


def _last(roles: list[str], role: str) -> int:
    return max((index for index, other in enumerate(roles) if other == role), default=-1)


def _substitute(value: Any, texts: Mapping[str, str]) -> Any:
    if isinstance(value, Mapping):
        return {key: _substitute(child, texts) for key, child in value.items()}
    if isinstance(value, list | tuple):
        return [_substitute(child, texts) for child in value]
    return texts.get(value, value) if isinstance(value, str) else value


def _failed(error: Exception) -> Decision:
    if isinstance(error, GuardError):
        return Decision(None, None, error)
    # Another error's words may quote the text, so they stay out of the log.
    failure = GuardError(f"The guard failed with a {type(error).__name__}.")
    failure.__cause__ = error
    return Decision(None, None, failure)


def _required(decision: Decision, stage: Stage) -> Turn:
    if isinstance(cause := decision.cause, GuardError):
        raise cause
    if decision.turn is None:
        assert cause
        raise Blocked([[cause]], stage, [(0, cause)])
    return decision.turn
