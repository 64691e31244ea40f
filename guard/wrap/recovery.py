"""Recovers turns and roles from bare token ids."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import torch

from residual_guard.chat import Segment, Turn, link
from residual_guard.errors import GuardError
from residual_guard.pipeline import Pipeline
from residual_guard.roles import ProbeRole
from residual_guard.wrap.detokenizer import Detokenizer, Tokenized
from residual_guard.wrap.markers import learn_markers
from residual_guard.wrap.prompt import Prompt, Section, Span, place

# Texts that stand in the prompt, or a mask in the shape of `input_ids`.
Marks = Sequence[str] | torch.Tensor

_RUNS = re.compile(b"\1+|\0+")


class RoleRecovery:
    def __init__(self, tokenizer: Any, detokenizer: Detokenizer, pipeline: Pipeline) -> None:
        self._markers, self._detokenizer, self._pipeline = learn_markers(tokenizer), detokenizer, pipeline

    def prompts(self, input_ids: torch.Tensor, mask: torch.Tensor | None, untrusted: Marks | None) -> list[Prompt]:
        rows = input_ids.tolist()
        columns: list[Sequence[int]] = [range(len(row)) for row in rows]
        for row, attended in enumerate(mask.tolist() if mask is not None else ()):
            if 0 in attended:
                columns[row] = [column for column, is_attended in enumerate(attended) if is_attended]
                rows[row] = [rows[row][column] for column in columns[row]]
        decoded = [self._detokenizer.decode(row) for row in rows]
        self._pipeline.check_size(max(len(row.text) for row in decoded))
        if untrusted is None:
            marks = [bytearray()] * len(rows)
        elif isinstance(untrusted, torch.Tensor) and untrusted.shape == input_ids.shape:
            marks = list(map(_mark_tokens, decoded, columns, untrusted.tolist()))
        elif isinstance(untrusted, list | tuple) and all(isinstance(text, str) for text in untrusted):
            marks = self._mark_texts(decoded, untrusted)
        else:
            raise GuardError("untrusted must be a list of texts from the prompt, or a mask in the shape of input_ids.")
        return list(map(self._prompt, decoded, columns, marks))

    def _mark_texts(self, rows: Sequence[Tokenized], texts: Sequence[str]) -> list[bytearray]:
        marks = [bytearray(len(row.text)) for row in rows]
        for index, text in enumerate(texts):
            # Tokenizers normalise and drop characters, and templates trim.
            seen = self._detokenizer.decode(self._detokenizer.encode(text).ids).text.strip()
            if seen and not any(seen in row.text for row in rows):
                raise GuardError(
                    f"untrusted[{index}] is not in the prompt. Give it as it stands there, after any truncation or "
                    "escaping, or give a mask in the shape of input_ids."
                )
            for row, marked in zip(rows, marks, strict=True):
                start = row.text.find(seen) if seen else -1
                while start >= 0:
                    marked[start : start + len(seen)] = b"\1" * len(seen)
                    start = row.text.find(seen, start + len(seen))
        return marks

    def _prompt(self, tokens: Tokenized, columns: Sequence[int], marked: bytearray) -> Prompt:
        groups: list[tuple[str, dict[ProbeRole | None, list[Span]]]] = []
        after_tool = False
        for index, (role, start, end) in enumerate(self._turns(tokens, marked)):
            if start == end:
                continue
            # A tool's text can forge every later boundary, so the rest is judged as one more stretch of it.
            if not after_tool:
                groups.append((role, {}))
            after_tool = after_tool or role == "tool"
            is_trusted = index == 0 and role in ("system", "developer") and not self._pipeline.policy.screen_system
            spans = groups[-1][1]
            for span, is_marked in _split(marked, start, end):
                if after_tool or is_marked:
                    spans.setdefault("tool", []).append(span)
                if role != "tool" and not is_marked:
                    spans.setdefault(None if is_trusted else "user", []).append(span)
        prompt = [_section(role, spans, tokens, columns) for role, spans in groups]
        link([section.turn for section in prompt])
        return prompt

    def _turns(self, tokens: Tokenized, marked: bytearray) -> Iterator[tuple[str, int, int]]:
        """Each turn's claimed role, start and end. Text outside any turn is the user's."""
        role, start = "", 0
        if self._markers:
            for boundary in self._markers.boundary.finditer(tokens.text):
                if marked and 0 not in marked[slice(*boundary.span(1 if boundary[1] else 0))]:
                    continue  # the untrusted text wrote it
                if role or not self._is_preamble(tokens, boundary.start()):
                    yield role or "user", start, boundary.start()
                role, start = self._markers.roles.get(boundary[1], "user"), boundary.end()
        if not role and tokens.ids and tokens.ids[0] in self._detokenizer.special:
            start = tokens.ends[0]
        yield role or "user", start, len(tokens.text)

    def _is_preamble(self, tokens: Tokenized, end: int) -> bool:
        """Whether only a start token or padding comes before `end`."""
        return self._detokenizer.special.issuperset(tokens.ids[: bisect_right(tokens.ends, end)]) and (
            end == 0 or end in tokens.ends
        )


def _mark_tokens(tokens: Tokenized, columns: Sequence[int], is_marked: Sequence[object]) -> bytearray:
    marked = bytearray(len(tokens.text))
    for column, start, end in zip(columns, tokens.starts, tokens.ends, strict=True):
        if is_marked[column]:
            marked[start:end] = b"\1" * (end - start)
    return marked


def _split(marked: bytearray, start: int, end: int) -> Iterable[tuple[Span, bool]]:
    if not marked:
        return [((start, end), False)]
    return [(run.span(), bool(marked[run.start()])) for run in _RUNS.finditer(marked, start, end)]


def _section(
    role: str, spans: dict[ProbeRole | None, list[Span]], tokens: Tokenized, columns: Sequence[int]
) -> Section:
    segments, placements, origins = [], [], {}
    for probe, own in spans.items():
        segment = Segment(probe, tuple([(str(start), tokens.text[start:end]) for start, end in own]))
        segments.append(segment)
        placements.append(place(segment, [(start, end, 0) for start, end in own], tokens, columns) if probe else None)
        origins.update({str(start): start for start, _ in own})
    return Section(Turn(role, segments), placements, recurs=list(spans) == [None], origins=origins)
