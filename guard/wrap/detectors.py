"""What a detector of model output looks like, and the one for what is hidden in its text."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Protocol

import torch

from residual_guard.characters import CharacterStream
from residual_guard.characters.disguise_stream import DisguiseStream
from residual_guard.screen import Screen
from residual_guard.secrets import Secrets
from residual_guard.verdict import Verdict, merge
from residual_guard.wrap.vocabulary import Output

Measures = Sequence[Sequence[float]]  # what `measure` gave for each of a sequence's tokens so far


class Watch(Protocol):
    """Follows one generated sequence."""

    def update(self, output: Output, measures: Measures) -> int | None:
        """How many tokens from the start may be released, or None if the sequence is flagged.

        It is called after one new token or many, and not at all when nothing depends on the answer.
        """

    def verdict(self, output: Output, measures: Measures) -> Verdict:
        """The verdict on all of it. Offsets slice `output.text`."""


class OutputDetector:
    """Subclass this. Calls and threads share a detector, so what it learns of one sequence belongs in its `Watch`.

    Attributes:
        needs_logits: Whether `measure` gets the raw logits that each token was drawn from.
        layers: The layers at which `measure` gets each token's own activation. With any, tokens are released a step
            later, and the last one costs an extra pass.
    """

    needs_logits: bool = False
    layers: Sequence[int] = ()

    def measure(
        self, tokens: torch.Tensor, logits: torch.Tensor | None, streams: Mapping[int, torch.Tensor]
    ) -> torch.Tensor:
        """[rows, k] numbers for one step's [rows] tokens, [rows, vocabulary] logits and [rows, width] activations.

        It is called only if the detector needs logits or layers. Stay on the device, and change no argument.
        """
        raise NotImplementedError

    def watch(self) -> Watch:
        raise NotImplementedError


class TextDetector(OutputDetector):
    """Gives the verdict of `scan` for the `assistant` role, and holds back what may be a payload or a secret."""

    def __init__(self, screen: Screen, secrets: Secrets) -> None:
        self._screen, self._secrets = screen, secrets

    def watch(self) -> Watch:
        return _TextWatch(self._screen, self._secrets)


class _TextWatch:
    def __init__(self, screen: Screen, secrets: Secrets) -> None:
        self._screen = screen
        self._characters = CharacterStream() if "hidden_characters" in screen.policy.detectors else None
        self._disguises = DisguiseStream() if "injection" in screen.policy.detectors else None
        self._secrets = secrets.search() if secrets else None
        self._ends: list[int] = []  # of each token that has been fed
        self._found: list[Verdict] = []

    def update(self, output: Output, measures: Measures) -> int | None:
        ends, pieces = self._ends, output.pieces[len(self._ends) :]
        for piece in pieces:
            ends.append((ends[-1] if ends else 0) + len(piece))
        if text := "".join(pieces):
            self._feed(text)
        if self._found or (self._secrets and self._secrets.found):
            return None
        if not (streams := [stream for stream in (self._characters, self._disguises, self._secrets) if stream]):
            return len(output.ids)
        released = bisect_right(ends, min(stream.settled for stream in streams))
        # The first bytes of a held character have no text of their own, and wait with it.
        while 0 < released < len(ends) and not output.pieces[released - 1]:
            released -= 1
        return released

    def verdict(self, output: Output, measures: Measures) -> Verdict:
        verdict = self._screen.judge(output.text, "assistant", None)
        return verdict if verdict.flagged else merge("assistant", [verdict, *self._found])

    def _feed(self, text: str) -> None:
        if self._secrets:
            self._secrets.feed(text)
        if self._characters and (hidden := self._characters.feed(text)):
            self._found.append(self._screen.hidden_verdict(hidden))
        if self._disguises and (held := self._disguises.feed(text)):
            start, passage = held
            verdict = self._screen.judge(passage, "assistant", None)
            # Hidden characters are left to their own stream, which sees their context.
            own = [f for f in verdict.findings if f.detector != "hidden_characters"]
            if findings := tuple(replace(f, start=start + f.start, end=start + f.end) for f in own):
                self._found.append(replace(verdict, findings=findings))
