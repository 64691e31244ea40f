"""Learns from a chat template what opens and closes each role's turn."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from os.path import commonprefix
from typing import Any

_CONTENT, _NAME = "Zq9Xtext", "Zq9Xname0"  # some templates want a call's id to have nine characters
_CALL = {"id": _NAME, "type": "function", "function": {"name": _NAME, "arguments": {}}}
_TRIALS = (
    ("user", "assistant", "user"),
    ("system", "user"),
    ("user", "system"),
    ("user", "developer"),
    ("user", "tool"),
    ("user", "assistant", "tool", "tool", "assistant"),
    ("user", "call", "tool"),
)


@dataclass(frozen=True)
class TurnMarkers:
    roles: dict[str, str]  # by the text that opens their turn
    boundary: re.Pattern[str]  # a turn's closing, the next one's opening (group 1), or both


def learn_markers(tokenizer: Any) -> TurnMarkers | None:
    """None if there is no template, or it marks no turns."""
    roles: dict[str, str] = {}
    closings: set[str] = set()
    for trial in _TRIALS if tokenizer.chat_template else ():
        for count, role in enumerate(trial, 1):
            if role == "call" or not (parts := _around_contents(tokenizer, trial[:count])):
                continue
            closings.add(parts[-1])
            if opening := _opening(tokenizer, trial[:count], parts[-2]):
                # A template that shows a tool's result just like a user's words leaves no way to tell them apart.
                roles.setdefault(opening, role)
    if prompting := _around_contents(tokenizer, ("user",), add_generation_prompt=True):
        opening = prompting[-1].removeprefix(_around_contents(tokenizer, ("user",))[-1])
        if opening.strip():
            roles.setdefault(opening, "assistant")
    if not roles:
        return None
    closing = _any_of([closing for closing in closings if closing.strip() and _NAME not in closing])
    return TurnMarkers(roles, re.compile(f"(?:{closing})?({_any_of(list(roles))})|{closing}"))


def _opening(tokenizer: Any, trial: Sequence[str], before_content: str) -> str | None:
    if len(trial) == 1:
        as_user = _around_contents(tokenizer, ("user",))
        # What precedes a first user turn may hold a default system turn, so only a system's own opening counts.
        is_own = trial[0] == "system" and as_user and as_user[0] != before_content
        opening = before_content.removeprefix(tokenizer.bos_token or "") if is_own else ""
    else:
        earlier = _around_contents(tokenizer, trial[:-1]) or [""]
        closing = commonprefix([earlier[-1], before_content])  # noqa: RUF071  (text, not paths)
        # A closing that the template cut short, as between two tool results, ends with its last whole line.
        opening = before_content.removeprefix(closing if closing == earlier[-1] else closing[: closing.rfind("\n") + 1])
    opening = opening.partition(_NAME)[0].rstrip('"')
    return opening if opening.strip() else None


def _around_contents(tokenizer: Any, trial: Sequence[str], add_generation_prompt: bool = False) -> list[str]:
    """The template's own text before, between and after the contents. Empty if it refuses or drops a turn."""
    messages: list[dict[str, Any]] = []
    for role in trial:
        if role == "call":
            messages.append({"role": "assistant", "content": "", "tool_calls": [_CALL]})
        else:
            reference = {"name": _NAME, "tool_call_id": _NAME} if role == "tool" else {}
            messages.append({"role": role, "content": _CONTENT, **reference})
    try:
        text = tokenizer.apply_chat_template(messages, tokenize=False, add_generation_prompt=add_generation_prompt)
    except Exception:  # a template is a program, and refuses a conversation with any error it likes
        return []
    parts = text.split(_CONTENT)
    return parts if len(parts) == len(trial) - trial.count("call") + 1 else []


def _any_of(texts: Sequence[str]) -> str:
    return "|".join(map(re.escape, sorted(texts, key=len, reverse=True))) or "(?!)"
