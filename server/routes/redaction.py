"""Cuts what is flagged out of a LiteLLM request, in the only strings that LiteLLM writes back."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from typing import Any

from residual_guard import cleaning
from residual_guard.chat import Segment, Turn
from residual_guard.errors import GuardError
from residual_guard.guard import Guard
from residual_guard.pausing import pause
from residual_guard.verdict import Finding

MARKER = "[removed]"

Messages = list[dict[str, Any]]


def redact(
    guard: Guard, texts: list[str], messages: Messages, read: Callable[[list[str], Messages], Sequence[Turn]]
) -> list[str] | None:
    """New `texts` with which every turn that `read` finds passes a scan, or None if that can't be reached.

    A text that is still flagged after cutting, such as half of an attack that was split in two, is withheld whole.
    """
    places = list(_text_places(messages := deepcopy(messages)))
    flagged = _flagged(guard, read(texts, messages))
    for cut in _cut, lambda *_: MARKER:
        # With more copies in the messages than in `texts`, one of them would reach the model as it is.
        writable = set(texts).difference(Counter(owner[key] for owner, key in places) - Counter(texts))
        changes: dict[str, str] = {}
        for turn, paths in flagged:
            for segment in turn.segments:
                for text in writable.intersection(text for path, text in segment.strings if path in paths):
                    changes[text] = cut(guard, turn.role, segment, changes.get(text, text))
        texts = [changes.get(text, text) for text in texts]
        for owner, key in places:
            owner[key] = changes.get(owner[key], owner[key])
        if not (flagged := _flagged(guard, read(texts, messages))):
            return texts
    return None


def _flagged(guard: Guard, turns: Sequence[Turn]) -> list[tuple[Turn, set[str | None]]]:
    """Each flagged turn, with the paths of its findings."""
    flagged = []
    for turn in turns:
        pause()
        if findings := guard.scan_turn(turn).findings:
            flagged.append((turn, {finding.part for finding in findings}))
    return flagged


def _text_places(messages: Messages) -> Iterator[tuple[dict[str, Any], str]]:
    for message in messages:
        if isinstance(content := message.get("content"), str):
            yield message, "content"
        for part in content if isinstance(content, list) else ():
            if isinstance(part, dict) and isinstance(part.get("text"), str):
                yield part, "text"


def _cut(guard: Guard, role: str, segment: Segment, text: str) -> str:
    def scan(part: str) -> Sequence[Finding]:
        return guard.scan_turn(Turn(role, [Segment(segment.probe, (("", part),))])).findings

    try:
        return cleaning.clean(text, scan, MARKER)
    except GuardError:  # the scan of the whole request that follows raises again if the guard itself has failed
        return MARKER
