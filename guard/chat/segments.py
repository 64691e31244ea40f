"""What a message comes to once its format is taken away, and the way back from a finding to the caller's string."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any, Literal

from residual_guard.roles import ProbeRole
from residual_guard.verdict import Finding

BlockKind = Literal["text", "reasoning", "call", "result"]


@dataclass(frozen=True)
class Segment:
    """Strings that meet one probe. They are screened as one text, so splitting an attack hides nothing.

    Attributes:
        role: That of the text or its message.
        encoding: How the text was disguised, if it is a decoded form of the caller's.
        has_new_words: False for a text that has been screened already, now with a level of escapes undone.
        in_generation: Whether it is the prompt or the reply of a wrapped model.
    """

    probe: ProbeRole | None  # None spares it the injection probe
    strings: tuple[tuple[str, str], ...]  # each one's path and text
    files: tuple[tuple[str, int], ...] = ()  # for each string that was decoded, its path and the original's length
    role: str = ""
    encoding: str = ""
    has_new_words: bool = True
    in_generation: bool = False
    previous: "Turn | None" = field(default=None, repr=False, compare=False)

    @cached_property
    def text(self) -> str:
        return "\n".join(text for _, text in self.strings)

    @property
    def history(self) -> list["Turn"]:
        """The turns before it, oldest first. It is empty unless a detector `needs_history`."""
        turns, turn = [], self.previous
        while turn:
            turns.append(turn)
            turn = turn.previous
        return turns[::-1]

    @cached_property
    def _starts(self) -> list[int]:
        return list(accumulate((len(text) + 1 for _, text in self.strings[:-1]), initial=0))

    @cached_property
    def _file_lengths(self) -> dict[str, int]:
        return dict(self.files)

    def locate(self, finding: Finding) -> Iterator[Finding]:
        """A finding in `text`, as one for each of the caller's strings that it touches. In a file it covers all."""
        first, last = (bisect_right(self._starts, offset) - 1 for offset in (finding.start, finding.end))
        for (path, text), start in zip(self.strings[first : last + 1], self._starts[first : last + 1], strict=True):
            begin, end = max(finding.start - start, 0), min(finding.end - start, len(text))
            if not (begin < end or first == last or finding.end - finding.start == 1):
                continue
            if path in self._file_lengths:
                channel, payload = finding.channel or "file", finding.payload if finding.channel else text[begin:end]
                size = self._file_lengths[path]
                yield replace(finding, start=0, end=size, part=path, channel=channel, payload=payload)
            else:
                yield replace(finding, start=min(begin, end), end=end, part=path)


@dataclass
class Block:
    """A part of a message, as a chat template needs it."""

    kind: BlockKind
    texts: list[tuple[str, str]] = field(default_factory=list)  # each one's path and text
    data: dict[str, Any] = field(default_factory=dict)  # free JSON by its key, such as a call's arguments
    id: str | None = None  # what ties a result to its call
    name: str | None = None


@dataclass
class Turn:
    """All that one message or tool definition holds. Screening needs only `segments` and `unread`."""

    role: str
    segments: list[Segment] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    blocks: list[Block] = field(default_factory=list)
    extras: dict[str, Any] | None = None  # the fields beside its content. None for an item that is no whole message
    previous: "Turn | None" = field(default=None, repr=False, compare=False)

    @property
    def text(self) -> str:
        return "\n".join(segment.text for segment in self.segments)


def link(turns: Sequence[Turn]) -> None:
    """Give each turn its `previous`. They come in the order in which a model reads them."""
    for previous, turn in pairwise(turns):
        turn.previous = previous
