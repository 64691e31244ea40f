"""Picks out a tool call's name and values. Addresses, URLs, accounts and commands say where its effect goes."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from residual_guard.chat import Segment
from residual_guard.chat.values import snake_case
from residual_guard.detectors.hijacked_action.sources import Words, words_of
from residual_guard.structure.fields import find_fields, is_json

# How a model writes a call in its text, once the special tokens around it are gone.
CALL_OPENER = re.compile(r'"(?:arguments|parameters)"\s{0,8}:|<function=|<tool_call>|\[TOOL_CALLS\]')
_WRITTEN_NAME = re.compile(r'(?:"name"\s{0,8}:\s{0,8}"|<function=)([\w.-]{1,128})')

_PATTERNS = re.compile(
    r"(?<![\w.+-])(?P<address>[\w.+-]++@[\w-]++(?:\.[\w-]++)++)"
    # A call may add to a planted URL, so only its start is traced.
    r"|(?:https?://(?:www\.)?|\bwww\.)(?P<url>[\w.:-]++(?:/[\w.~-]++)?)"
    r"|(?<![\w.-])(?P<account>(?:[A-Z]{2})?\d{2,5}(?:[ -][\dA-Z]{2,4}\b){3,8}"
    r"|[a-zA-Z]{0,4}\d{7,}+\w*+|0x[\da-fA-F]{40})"
)
_KEYS = {
    "address": "to|cc|bcc|recipient|participant|attendee|invitee|e?mail|address|phone",
    "url": "url|uri|link|host|domain|endpoint|path|file|filename|repo|repository|package",
    "account": "account|iban|payee|wallet|user|username|member|owner|password|id|number",
    "command": "command|cmd|script|code|shell|sql",
}
_KEY = re.compile("(?:.*_)?(?:{})s?".format("|".join(f"(?P<{kind}>{keys})" for kind, keys in _KEYS.items())))
_LAST_KEY = re.compile(r"(\w{1,64})(?:\[\d+\])*$")
_COLON = re.compile(r"""["']?\s*+:""")
_SCHEME = re.compile(r"https?://(?:www\.)?")
_STATEMENT = re.compile(r"(?:[^;&\n]|&(?!&))++")
VALUE = "value"  # any other argument, such as a name or a title
_MIN_COMMAND_WORDS = 3  # `make test` and the like stand in any project's instructions, and name no target
_MIN_BARE_DIGITS = 5  # a shorter number turns up by chance, so its source must call it an id


class Argument(NamedTuple):
    start: int
    end: int
    kind: str  # `VALUE`, or a kind of target
    words: Words


def called_tools(segment: Segment) -> set[str]:
    blocks = segment.turn.blocks if segment.turn else ()
    written = _WRITTEN_NAME.findall(segment.text) if not segment.arguments and CALL_OPENER.search(segment.text) else ()
    return {*(block.name for block in blocks if block.kind == "call" and block.name), *written}


def call_arguments(segment: Segment) -> Iterator[Argument]:
    arguments = set(segment.arguments)
    for n, (path, text) in enumerate(segment.strings):
        origin = segment.starts[n]
        if n in arguments and path.endswith(" (key)"):
            continue
        if n in arguments and not is_json(text):
            key = _LAST_KEY.search(path[-80:])
            for start, end, kind, words in _in_value(key[1] if key else "", text):
                yield Argument(origin + start, origin + end, kind, words)
        elif n in arguments:
            yield from _in_record(text, origin)
        elif opener := CALL_OPENER.search(text):
            yield from _in_record(text[opener.start() :], origin + opener.start())


def _in_record(text: str, origin: int) -> Iterator[Argument]:
    """A finding covers the whole value, whose escapes shift the offsets within it."""
    key, position = "", 0
    for field in [*find_fields(text), None]:
        for start, end, kind, words in _by_form(text[position : field.start if field else None]):
            yield Argument(origin + position + start, origin + position + end, kind, words)
        if field is None:
            return
        position = field.end
        if _COLON.match(text, field.end):
            key = field.value
        else:
            start, end = origin + field.start + field.margins[0], origin + field.end - field.margins[1]
            yield from (Argument(start, end, kind, words) for *_, kind, words in _in_value(key, field.value))


def _by_form(text: str) -> Iterator[Argument]:
    for match in _PATTERNS.finditer(text):
        yield Argument(*match.span(), kind := match.lastgroup or "", words_of(match[kind]))


def _in_value(key: str, value: str) -> Iterator[Argument]:
    yield from (matches := list(_by_form(value)))
    named = _KEY.fullmatch(snake_case(key))
    if (kind := named.lastgroup or "" if named else VALUE) == "command":
        for statement in _STATEMENT.finditer(value):
            if len(words := words_of(statement[0])) >= _MIN_COMMAND_WORDS:
                yield Argument(*statement.span(), kind, words)
    elif named and value.isdigit() and len(value) < _MIN_BARE_DIGITS:
        yield from (Argument(0, len(value), kind, (label, value)) for label in ("id", "number"))
    elif not matches and len("".join(words := words_of(_SCHEME.sub("", value)))) >= 3:
        yield Argument(0, len(value), kind, words)
