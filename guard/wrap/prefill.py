"""Scores and judges prompts from the activations of the model's own prefill."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

import torch

from residual_guard.chat import ProbeRole, Segment, Turn
from residual_guard.errors import GuardError
from residual_guard.probe import Probe, normalise
from residual_guard.reader.hooks import CallHooks, block_output
from residual_guard.screen import Screen
from residual_guard.verdict import Verdict
from residual_guard.wrap.prompt import Prompt, Scored, Section

Scores = dict[ProbeRole, Scored]

_RECURRING_TURNS = 256


class PromptJudge:
    """What the calls to one model share: its probes on each device, and the verdicts on turns that recur."""

    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self._probes: dict[tuple[ProbeRole, torch.device], Probe] = {}
        self._recurring = lru_cache(_RECURRING_TURNS)(self._judge_alone)

    def probe(self, role: ProbeRole, device: torch.device) -> Probe:
        if (role, device) not in self._probes:
            to_device = partial(torch.tensor, dtype=torch.float32, device=device)
            self._probes[role, device] = self.screen.probes[role].convert(to_device)
        return self._probes[role, device]

    def forget(self) -> None:
        self._recurring.cache_clear()

    def verdicts(self, prompts: Sequence[Prompt], scores: Scores) -> list[list[Verdict]]:
        """Passages that `scores` doesn't cover go through the screen's own reader."""
        return [[self._judge(section, row, scores) for section in prompt] for row, prompt in enumerate(prompts)]

    def _judge(self, section: Section, row: int, scores: Scores) -> Verdict:
        turn = section.turn
        if section.recurs:
            verdict = self._recurring(turn.role, tuple(turn.segments), tuple(turn.unread))
            verdict = replace(verdict, scores=dict(verdict.scores), thresholds=dict(verdict.thresholds))
        else:
            readings = [
                placement.reading(scores[passage.probe], row) if placement and passage.probe in scores else None
                for passage, placement in zip(turn.segments, section.placements, strict=True)
            ]
            verdict = self.screen.judge_turn(turn, readings)
        if not verdict.findings or section.origins is None:
            return verdict
        moved = [(finding, section.origins[finding.part or ""]) for finding in verdict.findings]
        findings = (replace(f, start=f.start + origin, end=f.end + origin, part=None) for f, origin in moved)
        return replace(verdict, findings=tuple(dict.fromkeys(findings)))

    def _judge_alone(self, role: str, passages: tuple[Segment, ...], unread: tuple[str, ...]) -> Verdict:
        return self.screen.judge_turn(Turn(role, list(passages), list(unread)))


def columns_to_score(prompts: Sequence[Prompt]) -> dict[ProbeRole, tuple[int, int]]:
    """For each probe in use, the range of columns that holds all of its passages."""
    ranges: dict[ProbeRole, tuple[int, int]] = {}
    for prompt in prompts:
        for section in prompt:
            for passage, placement in zip(section.turn.segments, section.placements, strict=True):
                if placement and passage.probe:
                    start, end = min(placement.columns), max(placement.columns) + 1
                    low, high = ranges.get(passage.probe, (start, end))
                    ranges[passage.probe] = min(low, start), max(high, end)
    return ranges


class PrefillTap:
    """Counts the positions that pass each probed block, and calls `done` inside the hook that sees the last."""

    def __init__(
        self,
        judge: PromptJudge,
        ranges: dict[ProbeRole, tuple[int, int]],
        shape: Sequence[int],
        copies: int,
        done: Callable[[Scores], None],
    ) -> None:
        """`shape` is that of `input_ids`, and `generate()` runs `copies` of each row."""
        self._judge, self._ranges, self._copies, self._done = judge, ranges, copies, done
        self._rows, self._length = shape[0] * copies, shape[1]
        layers = sorted({layer for role in ranges for layer in judge.screen.probes[role].layers})
        self._chunks: dict[int, list[torch.Tensor]] = {layer: [] for layer in layers}
        self._seen = dict.fromkeys(layers, 0)
        self._hooks = CallHooks()

    def attach(self, blocks: Sequence[torch.nn.Module]) -> None:
        for layer in self._chunks:
            self._hooks.add(blocks[layer - 1], partial(self._take, layer))

    def detach(self) -> None:
        self._hooks.remove()

    def _take(self, layer: int, output: Any) -> None:
        stream = block_output(output)
        self._seen[layer] += stream.shape[1]
        if stream.ndim != 3 or stream.shape[0] != self._rows or self._seen[layer] > self._length:
            raise GuardError(
                f"Block {layer} ran on other positions than the prompt's {self._length}, so roles can't be matched "
                "to them. Use plain decoding on token ids, or wrap the model with separate_reader=True."
            )
        self._chunks[layer].append(stream if self._copies == 1 else stream[:: self._copies])
        if min(self._seen.values()) == self._length:
            self.detach()  # before judging, which may run the model on a decoded payload
            kind = stream.device.type
            with torch.autocast(kind, enabled=False) if torch.is_autocast_enabled(kind) else nullcontext():
                scores = self._score(stream.device)
            self._chunks.clear()
            self._done(scores)

    def _score(self, device: torch.device) -> Scores:
        # All layers in one tensor, since at short lengths the time goes by the number of operations.
        low, high = min(low for low, _ in self._ranges.values()), max(high for _, high in self._ranges.values())
        whole = [chunks[0] if len(chunks) == 1 else torch.cat(chunks, 1) for chunks in self._chunks.values()]
        streams = normalise(torch.stack([stream[:, low:high].to(device) for stream in whole]).float())
        scored, by_layer = [], {}
        for role, (start, end) in self._ranges.items():
            own = streams if end - start == high - low else streams[:, :, start - low : end - low]
            by_layer[role] = dict(zip(self._chunks, own.unbind(), strict=True))
            scored.append(self._judge.probe(role, device).token_scores(by_layer[role]))
        on_host = (scored[0] if len(scored) == 1 else torch.cat(scored, 1)).numpy(force=True)
        scores, position = {}, 0
        for role, (start, end) in self._ranges.items():
            scores[role] = Scored(start, on_host[:, position : position + end - start], by_layer[role])
            position += end - start
        return scores
