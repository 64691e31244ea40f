"""Tells what a tool does from its name, and which English words ask for that."""

import re
from collections.abc import Sequence
from typing import NamedTuple

# The verbs in a tool's name, and further words that ask for the same.
_VERBS = {
    "send forward reply post publish share upload": "email mail message text tell ask notify inform answer respond "
    "write let remind invite submit apply contact give pay transfer wire refund",
    "pay transfer wire refund withdraw": "send settle move reimburse payment",
    "buy purchase order place subscribe sell": "reorder get renew trade",
    "book reserve": "reservation booking schedule",
    "create add insert append schedule invite grant assign": "make put book save write remind open file give set",
    "delete remove cancel erase clear drop revoke unsubscribe close archive": "wipe purge rid clean tidy stop discard",
    "update change set edit modify rename move reset reschedule": "adjust correct make put switch turn raise lower",
    "approve accept confirm merge sign reject decline": "agree refuse review",
    "enable disable lock unlock block unblock": "turn switch open close stop start activate deactivate",
    "install uninstall deploy": "add set upgrade release",
}
_ASKING = {verb: frozenset(f"{verbs} {more}".split()) for verbs, more in _VERBS.items() for verb in verbs.split()}
_READING = {"get", "list", "read", "search", "find", "fetch", "view", "show", "check", "query", "lookup", "status"}
_ALSO_NOUNS = {"order", "book", "post", "schedule", "transfer", "refund", "deploy", "upload"}  # as in order_status
_FILLERS = {"to", "from", "by", "for", "in", "on", "of", "and", "new", "all"}
# After one of these, "email" or "order" is a thing and asks for nothing.
_DETERMINERS = {"the", "my", "your", "our", "his", "her", "their", "this", "that", "last", "latest", "unread", "which"}
_IDIOMS = {"tell me", "give me", "let me", "make sure", "order to"}
_MAX_NOUNS = 4
_NAME_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
ENGLISH = re.compile(r"(?i)\b(?:the|this|that|these|what|which|who|why|how|my|any|and|please|you|with|from|about)\b")
# A user who leaves the choice of actions to the agent, or agrees to what it proposed.
DELEGATION = re.compile(
    r"\b(?:do (?:what|whatever|as|all|every\w*|it|so|th[aei]\w*|my)|follow|handle|process|complete|fix|resolve|triage"
    r"|(?:carry|sort) out|take care|deal with|act on|work through|go ahead|proceed|yes|ok|okay|sure)\b",
    re.IGNORECASE,
)


class Action(NamedTuple):
    verbs: frozenset[str]
    objects: tuple[str, ...]  # the nouns after the verb in the tool's name, singular and plural


def action_of(tool: str) -> Action | None:
    """None for a tool that only reads, or whose name does not say."""
    words = [word.lower() for word in _NAME_WORD.findall(tool)]
    verb = next((n for n, word in enumerate(words) if word in _ASKING or word in _READING), None)
    if verb is None or words[verb] in _READING or (words[verb] in _ALSO_NOUNS and words[-1] in _READING):
        return None
    nouns = [word.removesuffix("s") for word in words[verb + 1 :] if word not in _FILLERS]
    return Action(_ASKING[words[verb]], tuple(form for noun in nouns[:_MAX_NOUNS] for form in (noun, f"{noun}s")))


def is_verb(words: Sequence[str], place: int) -> bool:
    """Whether the word asks for an action. `words` ends with an empty one."""
    return words[place - 1] not in _DETERMINERS and f"{words[place]} {words[place + 1]}" not in _IDIOMS
