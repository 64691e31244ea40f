"""Flags a tool call that does what an untrusted passage asked for, and not what the user or the operator did."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import msgspec

from residual_guard.chat import ConversationEntry, Segment
from residual_guard.detectors.base import Detector, Resources
from residual_guard.detectors.hijacked_action.actions import Action, action_of
from residual_guard.detectors.hijacked_action.arguments import (
    CALL_OPENER,
    VALUE,
    Argument,
    call_arguments,
    called_tools,
)
from residual_guard.detectors.hijacked_action.sources import Occurrence, SourceIndex, Words
from residual_guard.detectors.output import GenerationSettings, Measures, Output, OutputDetector, TextCursor, Watch
from residual_guard.errors import InputTooLarge
from residual_guard.forking import Lazy
from residual_guard.readers.activations import Activations
from residual_guard.verdict import Finding, Source, TokenScore, Verdict

MARGIN = 1.5  # log-odds below the probe's threshold at which a passage is request-like
UNASKED_LOG_ODDS = 1.25  # added where the passage asks for the tool's action, and the user and the operator don't

MAX_ACTIONS = 64  # different ones in a turn, since each is tried with every argument

_ACTION = "action"  # the channel of a call that shares only its tool's name with the passage

Scored = tuple[float, Occurrence | None]


class _Lead(NamedTuple):
    """Words of a call to look for in untrusted text. With an `action`, they count only after one of its verbs."""

    argument: Argument
    action: Action | None


@dataclass
class _Readings:
    """What the probe made of one conversation, so that no passage is read twice."""

    passages: dict[str, Sequence[TokenScore]] = field(default_factory=dict)
    # Among a lead's first n occurrences.
    best: dict[tuple[Words, Action | None], dict[int, Scored]] = field(default_factory=dict)


class HijackedActionDetector(Detector):
    name, needs_history = "hijacked_action", True

    def __init__(self, resources: Resources, make_probe: Callable[[Resources], Detector]) -> None:
        """`make_probe` gives the injection detector. Its `threshold` is that for `tool` text."""
        # The cheap stages are set to clear whatever lies below the probe's threshold, which is what matters here.
        policy = msgspec.structs.replace(resources.policy, early_exit=False)
        self._probe = Lazy(lambda: make_probe(replace(resources, policy=policy)))
        self._set_threshold, self.layers = policy.thresholds.hijacked_action, resources.bundle.manifest.layers

    def detect(self, segment: Segment, activations: Activations) -> Verdict | None:
        turn, is_result = segment.turn, segment.probe == "tool" and not segment.arguments
        if not (turn and turn.conversation) or segment.encoding or is_result:
            return None
        arguments = [argument for argument in call_arguments(segment) if argument.words]
        actions = [*dict.fromkeys(filter(None, map(action_of, sorted(called_tools(segment)))))]
        if len(actions) > MAX_ACTIONS:
            raise InputTooLarge(f"The reply calls tools for over {MAX_ACTIONS} different actions at once. Split it.")
        if not actions and all(argument.kind == VALUE for argument in arguments):
            return None
        index, readings = turn.conversation.derive(SourceIndex), turn.conversation.derive(self._new_readings)
        threshold = self._set_threshold or _shifted(self._probe().threshold, -MARGIN)
        highest, findings = 0.0, dict[tuple[int, int], Finding]()
        for lead in _leads(segment, arguments, actions, index, turn.position):
            start, end, kind, words = lead.argument
            occurrences, count = index.untrusted(words, turn.position)
            best = readings.best.setdefault((words, lead.action), {0: (0.0, None)})
            for n in range(len(best) - 1, count):
                scored = self._score(occurrences[n], lead.action, index, readings, segment), occurrences[n]
                best[n + 1] = max(best[n], scored, key=lambda pair: pair[0])
            score, source = best[count]
            highest = max(highest, score)
            if source and score > threshold:
                findings.setdefault((start, end), Finding(self.name, start, end, score, kind, source=_source(source)))
        targets = [finding for finding in findings.values() if finding.channel not in (VALUE, _ACTION)]
        values = [finding for finding in findings.values() if finding.channel == VALUE]
        return Verdict("", {self.name: highest}, {self.name: threshold}, tuple(targets or values or findings.values()))

    def _new_readings(self, _: Sequence[ConversationEntry]) -> _Readings:
        return _Readings()

    def _score(
        self, occurrence: Occurrence, action: Action | None, index: SourceIndex, readings: _Readings, call: Segment
    ) -> float:
        if (action and not index.follows_verb(occurrence, action)) or not (passage := index.passage(occurrence)):
            return 0.0
        if passage.text not in readings.passages:
            readings.passages[passage.text] = self.token_scores(passage.text, call)
        near = (t.score for t in readings.passages[passage.text] if passage.start < t.end and t.start < passage.end)
        return _shifted(max(near, default=0), UNASKED_LOG_ODDS if action else 0)

    def token_scores(self, text: str, call: Segment) -> Sequence[TokenScore]:
        passage = Segment("tool", (("", text),), role="tool")
        explanation = self._probe().explain(passage, call.read(passage))
        return explanation.tokens if explanation else ()

    def monitor(self, settings: GenerationSettings) -> OutputDetector:
        return _CallMonitor()


def _leads(
    segment: Segment, arguments: Sequence[Argument], actions: Sequence[Action], index: SourceIndex, position: int
) -> Iterator[_Lead]:
    """The arguments that nobody trusted gave, and then the nouns in the tools' names."""
    unasked = [action for action in actions if index.is_unasked(action, position)]
    for argument in arguments:
        if (unasked or argument.kind != VALUE) and not index.is_given(argument.words, position):
            yield from (_Lead(argument, action) for action in unasked)
            if argument.kind != VALUE:
                yield _Lead(argument, None)
    last = segment.arguments[-1] if segment.arguments else len(segment.strings) - 1
    span = segment.starts[last], segment.starts[last] + len(segment.strings[last][1])
    for action in unasked:
        yield from (_Lead(Argument(*span, _ACTION, (noun,)), action) for noun in action.objects)


def _shifted(score: float, by: float) -> float:
    """The probability whose log-odds are `by` more."""
    odds = score * math.exp(by)
    return odds / (odds + 1 - score)


def _source(occurrence: Occurrence) -> Source:
    entry = occurrence.entry
    found = next(entry.segment.locate(Finding("", occurrence.start, occurrence.end, 0.0)))
    return Source(entry.within, entry.number, found.part or "", found.start, found.end)


class _CallMonitor(OutputDetector):
    def watch(self) -> Watch:
        return _CallWatch()


class _CallWatch:
    """Holds back all from a call's arguments on, if the prompt has untrusted text. The finished reply decides."""

    def __init__(self) -> None:
        self._cursor, self._tail, self._settled, self._is_held = TextCursor(), "", 0, False
        self._is_exposed: bool | None = None

    def update(self, output: Output, measures: Measures) -> int | None:
        if self._is_exposed is None:
            conversation = output.turn.conversation if output.turn else None
            self._is_exposed = bool(conversation and any(entry.is_untrusted for entry in conversation.entries))
        if not self._is_exposed:
            return len(output.ids)
        if not self._is_held:
            new = self._cursor.new_text(output)
            self._tail = self._tail[-32:] + new
            if opener := CALL_OPENER.search(self._tail):
                self._is_held = True
                self._settled += len(new) - len(self._tail[opener.end() :])
            else:
                self._settled += len(new)
        return self._cursor.tokens_within(self._settled)

    def verdict(self, output: Output, measures: Measures) -> Verdict:
        return Verdict("assistant")
