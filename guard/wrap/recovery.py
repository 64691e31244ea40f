"""Recovers turns and roles from bare token ids, by the markers that the chat template puts around each turn."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from os.path import commonprefix
from typing import Any

import torch

from residual_guard.chat import Segment, Turn, link
from residual_guard.errors import GuardError
from residual_guard.pipeline import Pipeline
from residual_guard.roles import ProbeRole
from residual_guard.spans import Span
from residual_guard.wrap.detokenizer import Detokenizer, Tokenized
from residual_guard.wrap.prompt import Prompt, PromptTurn, align

# Texts that stand in the prompt, or a mask in the shape of `input_ids`.
Marks = Sequence[str] | torch.Tensor

_RUNS = re.compile(b"\1+|\0+")

_CONTENT, _NAME = "Zq9Xtext", "Zq9Xname0"  # some templates want a call's id to have nine characters
_CALL = {"id": _NAME, "type": "function", "function": {"name": _NAME, "arguments": {}}}
_TEST_CONVERSATIONS = (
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
    for trial in _TEST_CONVERSATIONS if tokenizer.chat_template else ():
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
        is_system = trial[0] == "system" and as_user and as_user[0] != before_content
        opening = before_content.removeprefix(tokenizer.bos_token or "") if is_system else ""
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


class RoleRecovery:
    def __init__(self, tokenizer: Any, detokenizer: Detokenizer, pipeline: Pipeline) -> None:
        self._markers, self._detokenizer, self._pipeline = learn_markers(tokenizer), detokenizer, pipeline

    def prompt(self, ids: Sequence[int], untrusted: Sequence[str] | None = None) -> Prompt:
        """One prompt without padding. Its alignments' columns are indices into `ids`."""
        return self.prompts(torch.tensor([ids], dtype=torch.int64), None, untrusted)[0]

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
            # A tool's text can forge every later boundary, so the rest is scanned as one more stretch of it.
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
        prompt = [_prompt_turn(role, spans, tokens, columns) for role, spans in groups]
        link([item.turn for item in prompt])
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
        before = tokens.ids[: bisect_right(tokens.ends, end)]
        return self._detokenizer.special.issuperset(before) and (end == 0 or end in tokens.ends)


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


def _prompt_turn(
    role: str, spans: dict[ProbeRole | None, list[Span]], tokens: Tokenized, columns: Sequence[int]
) -> PromptTurn:
    segments, alignments, origins = [], [], {}
    for probe, ranges in spans.items():
        segment = Segment(probe, tuple([(str(start), tokens.text[start:end]) for start, end in ranges]))
        segments.append(segment)
        alignments.append(
            align(segment, [(start, end, 0) for start, end in ranges], tokens, columns) if probe else None
        )
        origins.update({str(start): start for start, _ in ranges})
    return PromptTurn(Turn(role, segments), alignments, recurs=list(spans) == [None], origins=origins)
