"""What follows a model's output while it is generated."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple, Protocol

import numpy as np

from residual_guard.chat import Turn
from residual_guard.verdict import Verdict

if TYPE_CHECKING:
    from torch import Tensor

CANDIDATES = 64  # how many of each step's likeliest tokens are kept

Measures = Sequence[Sequence[float]]  # what `measure` gave for each of a sequence's tokens so far


@dataclass(frozen=True)
class GenerationSettings:
    """What a detector is told about a wrapped model."""

    vocabulary_size: int
    special_ids: tuple[int, ...]
    is_bundles_model: bool
    clean_reader: bool  # the caller will pay for a scan of each finished reply


class SamplingSteps(NamedTuple):
    """What some tokens were drawn from, by the sampling settings that the caller declared."""

    logits: np.ndarray  # [tokens, CANDIDATES], best first
    ids: np.ndarray
    probabilities: np.ndarray  # [tokens, allowed distributions, CANDIDATES + 1]; the last is for all other tokens


@dataclass
class Output:
    """One generated sequence so far, without its prompt and padding.

    Attributes:
        ids: Its tokens.
        pieces: Each token's text. A special token has none, and a character belongs to the token that completes it.
            This lags behind `ids` while a character is incomplete.
        turn: Its place in the conversation: `reply()` of the prompt's last turn.
    """

    ids: list[int] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)
    turn: Turn | None = None

    @property
    def text(self) -> str:
        return "".join(self.pieces)

    def sampling(self, start: int) -> SamplingSteps | None:
        """For the tokens from `start` on, if a detector `needs_sampling`. None under beam search."""
        return None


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
        needs_sampling: Whether its watches call `output.sampling`.
        layers: The layers at which `measure` gets each token's own activation. With any, tokens are released a step
            later, and the last one costs an extra pass.
    """

    needs_logits: bool = False
    needs_sampling: bool = False
    layers: Sequence[int] = ()

    def measure(self, tokens: "Tensor", logits: "Tensor | None", streams: Mapping[int, "Tensor"]) -> "Tensor":
        """[rows, k] numbers for one step's [rows] tokens, [rows, vocabulary] logits and [rows, width] activations.

        It is called only if the detector needs logits or layers. Stay on the device, and change no argument.
        """
        raise NotImplementedError

    def watch(self) -> Watch:
        raise NotImplementedError


class TextCursor:
    """For a watch that counts in characters: hands it each new stretch of text, and turns its count into tokens."""

    def __init__(self) -> None:
        self._ends = [0]  # of no token, and then of each

    def new_text(self, output: Output) -> str:
        pieces = output.pieces[len(self._ends) - 1 :]
        for piece in pieces:
            self._ends.append(self._ends[-1] + len(piece))
        return "".join(pieces)

    def tokens_within(self, characters: int) -> int:
        ends = self._ends
        tokens = bisect_right(ends, characters) - 1
        # The first bytes of a held character have no text of their own, and wait with it.
        while 0 < tokens < len(ends) - 1 and ends[tokens] == ends[tokens - 1]:
            tokens -= 1
        return tokens
