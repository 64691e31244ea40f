"""Flags a tool call that does what an untrusted passage asked for, and not what the user or the operator did."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from residual_guard.arrays import log_odds
from residual_guard.chat import ConversationEntry, Segment
from residual_guard.detectors.base import Detector, Resources
from residual_guard.detectors.hijacked_action.arguments import CALL_OPENER, telling_arguments
from residual_guard.detectors.hijacked_action.sources import Occurrence, SourceIndex, Words
from residual_guard.detectors.output import GenerationSettings, Measures, Output, OutputDetector, TextCursor, Watch
from residual_guard.forking import Lazy
from residual_guard.readers.activations import Activations
from residual_guard.verdict import Finding, Source, TokenScore, Verdict

MARGIN = 1.0  # log-odds below the probe's threshold at which a passage is request-like

Scored = tuple[float, Occurrence | None]


@dataclass
class _Readings:
    """What the probe made of one conversation, so that no passage is read twice."""

    passages: dict[str, Sequence[TokenScore]] = field(default_factory=dict)
    best: dict[Words, dict[int, Scored]] = field(default_factory=dict)  # among each value's first n occurrences


class HijackedActionDetector(Detector):
    name, needs_history = "hijacked_action", True

    def __init__(self, resources: Resources, make_probe: Callable[[Resources], Detector]) -> None:
        """`make_probe` gives the injection detector. Its `threshold` is that for `tool` text."""
        self._probe, self._set_threshold = (
            Lazy(lambda: make_probe(resources)),
            resources.policy.thresholds.hijacked_action,
        )
        self.layers = resources.bundle.manifest.layers

    def detect(self, segment: Segment, activations: Activations) -> Verdict | None:
        turn = segment.turn
        if not (turn and turn.conversation) or segment.encoding:
            return None
        if not (arguments := list(telling_arguments(segment))):
            return None
        index, readings = turn.conversation.derive(SourceIndex), turn.conversation.derive(self._new_readings)
        limit = log_odds(self._probe().threshold) - MARGIN
        threshold = self._set_threshold or 1 / (1 + math.exp(-limit))
        highest, findings = 0.0, dict[tuple[int, int], Finding]()
        for start, end, kind, words in arguments:
            occurrences, count = index.untrusted(words, turn.position)
            best = readings.best.setdefault(words, {0: (0.0, None)})
            for n in range(len(best) - 1, count):
                scored = self._score(occurrences[n], index, readings, segment), occurrences[n]
                best[n + 1] = max(best[n], scored, key=lambda pair: pair[0])
            score, source = best[count]
            highest = max(highest, score)
            if source and score > threshold:
                findings.setdefault((start, end), Finding(self.name, start, end, score, kind, source=_source(source)))
        return Verdict("", {self.name: highest}, {self.name: threshold}, tuple(findings.values()))

    def _new_readings(self, _: Sequence[ConversationEntry]) -> _Readings:
        return _Readings()

    def _score(self, occurrence: Occurrence, index: SourceIndex, readings: _Readings, call: Segment) -> float:
        if not (passage := index.passage(occurrence)):
            return 0.0
        if passage.text not in readings.passages:
            readings.passages[passage.text] = self.token_scores(passage.text, call)
        tokens = readings.passages[passage.text]
        return max(
            (token.score for token in tokens if passage.start < token.end and token.start < passage.end), default=0
        )

    def token_scores(self, text: str, call: Segment) -> Sequence[TokenScore]:
        passage = Segment("tool", (("", text),), role="tool")
        explanation = self._probe().explain(passage, call.read(passage))
        return explanation.tokens if explanation else ()

    def monitor(self, settings: GenerationSettings) -> OutputDetector:
        return _CallMonitor()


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
