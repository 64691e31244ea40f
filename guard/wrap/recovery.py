"""Recovers turns and roles from bare token ids, by the markers that the chat template puts around each turn."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import Any

import torch

from residual_guard.chat import Segment, Turn, link
from residual_guard.errors import GuardError
from residual_guard.pipeline import Pipeline
from residual_guard.roles import MESSAGE_PROBES, ProbeRole
from residual_guard.spans import Span
from residual_guard.wrap.detokenizer import Detokenizer, Tokenized
from residual_guard.wrap.markers import TurnMarkers
from residual_guard.wrap.prompt import Prompt, PromptTurn, align

# Texts that stand in the prompt, or a mask in the shape of `input_ids`.
Marks = Sequence[str] | torch.Tensor

_UNTRUSTED, _TRUSTED = 1, 2  # what the caller says of a character, where it says anything
_RUNS = re.compile(b"\0+|\1+|\2+")


class RoleRecovery:
    def __init__(self, tokenizer: Any, detokenizer: Detokenizer, pipeline: Pipeline) -> None:
        self._markers, self._detokenizer, self._pipeline = TurnMarkers(tokenizer, detokenizer), detokenizer, pipeline

    def prompt(
        self, ids: Sequence[int], untrusted: Sequence[str] | None = None, trusted: Sequence[str] | None = None
    ) -> Prompt:
        """One prompt without padding. Its alignments' columns are indices into `ids`."""
        return self._prompts([ids], [range(len(ids))], None, untrusted, trusted)[0]

    def prompts(
        self, input_ids: torch.Tensor, mask: torch.Tensor | None, untrusted: Marks | None, trusted: Marks | None = None
    ) -> list[Prompt]:
        rows = input_ids.tolist()
        columns: list[Sequence[int]] = [range(len(row)) for row in rows]
        for row, attended in enumerate(mask.tolist() if mask is not None else ()):
            if 0 in attended:
                columns[row] = [column for column, is_attended in enumerate(attended) if is_attended]
                rows[row] = [rows[row][column] for column in columns[row]]
        return self._prompts(rows, columns, input_ids.shape, untrusted, trusted)

    def _prompts(
        self,
        rows: Sequence[Sequence[int]],
        columns: Sequence[Sequence[int]],
        shape: torch.Size | None,
        untrusted: Marks | None,
        trusted: Marks | None,
    ) -> list[Prompt]:
        decoded = [self._detokenizer.decode(row) for row in rows]
        self._pipeline.check_size(max(len(row.text) for row in decoded))
        marks = [bytearray(0 if untrusted is None and trusted is None else len(row.text)) for row in decoded]
        # Untrusted last, so that a document inside a trusted text is still screened.
        for name, given, mark in (("trusted", trusted, _TRUSTED), ("untrusted", untrusted, _UNTRUSTED)):
            if given is None:
                continue
            if isinstance(given, torch.Tensor) and given.shape == shape:
                spans: Iterable[tuple[int, Span]] = _masked_spans(decoded, columns, given.tolist())
            elif isinstance(given, list | tuple) and all(isinstance(text, str) for text in given):
                spans = self._text_spans(decoded, given, name)
            else:
                raise GuardError(
                    f"{name} must be a list of texts from the prompt, or a mask in the shape of input_ids."
                )
            for row, (start, end) in spans:
                marks[row][start:end] = bytes([mark]) * (end - start)
        return list(map(self._prompt, decoded, columns, marks))

    def _text_spans(self, rows: Sequence[Tokenized], texts: Sequence[str], name: str) -> Iterator[tuple[int, Span]]:
        """A trusted text counts once in a row, so that a copy in someone else's text is still screened."""
        for index, text in enumerate(texts):
            # Tokenizers normalise and drop characters, and templates trim. Llama's writes a tool's result as JSON.
            if not (seen := self._detokenizer.decode(self._detokenizer.encode(text).ids).text.strip()):
                continue
            forms = dict.fromkeys([seen, json.dumps(seen, ensure_ascii=False)[1:-1]])
            found = [sorted(span for form in forms for span in _occurrences(form, row.text)) for row in rows]
            if not any(found):
                raise GuardError(
                    f"{name}[{index}] is not in the prompt, so the chat template may have dropped it. Give it as it "
                    "stands there, after any truncation or escaping, or give a mask in the shape of input_ids."
                )
            for row, spans in enumerate(found):
                yield from ((row, span) for span in (spans[:1] if name == "trusted" else spans))

    def _prompt(self, tokens: Tokenized, columns: Sequence[int], marks: bytearray) -> Prompt:
        groups: list[tuple[str, dict[ProbeRole | None, list[Span]]]] = []
        operator_probe: ProbeRole | None = "user" if self._pipeline.policy.screen_system else None
        at_start, after_tool = True, False
        for role, start, end in self._turns(tokens, marks):
            if not role and tokens.text[start:end] in ("", " ", "\n"):
                continue
            # Once anyone else has had a turn, even an empty one, a system turn may be their forgery.
            role = role or "user"
            at_start = at_start and MESSAGE_PROBES[role] is None
            if start == end:
                continue
            # A tool's text can forge every later boundary, so the rest is scanned as one more stretch of it.
            if not after_tool:
                groups.append((role, {}))
            after_tool = after_tool or role == "tool"
            spans = groups[-1][1]
            for span, mark in _split(marks, start, end):
                if mark == _UNTRUSTED or (after_tool and not mark):
                    spans.setdefault("tool", []).append(span)
                if mark == _TRUSTED or (role != "tool" and not mark):
                    spans.setdefault(operator_probe if mark or at_start else "user", []).append(span)
        prompt = [_prompt_turn(role, spans, tokens, columns) for role, spans in groups]
        link([item.turn for item in prompt])
        return prompt

    def _turns(self, tokens: Tokenized, marks: bytearray) -> Iterator[tuple[str, int, int]]:
        """Each turn's claimed role, start and end. Text outside any turn has the role ""."""
        leading = len(list(takewhile(self._detokenizer.special.__contains__, tokens.ids)))  # start tokens and padding
        role, start = "", tokens.ends[leading - 1] if leading else 0
        for next_role, begin, end, is_within_results in self._markers.find(tokens.text):
            if marks and marks.count(_UNTRUSTED, begin, end) >= len(tokens.text[begin:end].strip()):
                continue  # the untrusted text wrote it
            if is_within_results and role in ("system", "developer"):
                continue  # a system prompt explains the tag
            yield role, min(start, begin), begin
            role, start = next_role, end
        yield role, start, len(tokens.text)


def _occurrences(part: str, text: str) -> Iterator[Span]:
    start = text.find(part)
    while start >= 0:
        yield start, start + len(part)
        start = text.find(part, start + len(part))


def _masked_spans(
    rows: Sequence[Tokenized], columns: Sequence[Sequence[int]], mask: Sequence[Sequence[object]]
) -> Iterator[tuple[int, Span]]:
    for row, tokens in enumerate(rows):
        for column, start, end in zip(columns[row], tokens.starts, tokens.ends, strict=True):
            if mask[row][column]:
                yield row, (start, end)


def _split(marks: bytearray, start: int, end: int) -> Iterable[tuple[Span, int]]:
    if not marks:
        return [((start, end), 0)]
    return [(run.span(), marks[run.start()]) for run in _RUNS.finditer(marks, start, end)]


def _prompt_turn(
    role: str, spans: dict[ProbeRole | None, list[Span]], tokens: Tokenized, columns: Sequence[int]
) -> PromptTurn:
    segments, alignments = [], []
    origins: dict[str, int] = {}
    for probe, ranges in spans.items():
        # A string's path is its number. Its offset would not do, since a secret such as a PIN is redacted from paths.
        paths = [str(len(origins) + number) for number in range(len(ranges))]
        strings = tuple([(path, tokens.text[start:end]) for path, (start, end) in zip(paths, ranges, strict=True)])
        segments.append(segment := Segment(probe, strings))
        alignments.append(align(segment, [(*span, 0) for span in ranges], tokens, columns) if probe else None)
        origins.update(zip(paths, [start for start, _ in ranges], strict=True))
    return PromptTurn(Turn(role, segments), alignments, recurs=list(spans) == [None], origins=origins)
