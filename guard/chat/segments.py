"""What a message comes to once its format is taken away, and the way back from a finding to the caller's string."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate
from typing import Any, Literal, NamedTuple, TypeVar

from residual_guard.documents import Document
from residual_guard.roles import ProbeRole
from residual_guard.verdict import Finding

BlockKind = Literal["text", "reasoning", "call", "result"]
T = TypeVar("T")


class AttachedFile(NamedTuple):
    length: int  # as the caller gave it
    document: Document

    def locate(self, finding: Finding, path: str) -> Iterator[Finding]:
        """A finding in the file's text covers all of the caller's encoded string, and quotes that text."""
        for found in self.document.locate([finding]):
            if not found.channel:
                found = replace(found, channel="file", payload=self.document.text[found.start : found.end])
            yield replace(found, start=0, end=self.length, part=path, file_part=found.part)


@dataclass(frozen=True)
class Segment:
    """Strings that meet one probe. They are screened as one text, so splitting an attack hides nothing.

    Attributes:
        arguments: The places in `strings` of those that a tool call passes.
        role: That of the text or its message.
        encoding: How the text was disguised, if it is a decoded form of the caller's.
        has_new_words: False for a text that has been screened already, now with a level of escapes undone.
        in_generation: Whether it is the prompt or the reply of a wrapped model.
        turn: Its own turn, if that is an assistant's in a conversation and a detector `needs_history`.
        read: Gives another segment's `Activations`, from the model that reads this one.
    """

    probe: ProbeRole | None  # None spares it the injection probe
    strings: tuple[tuple[str, str], ...]  # each one's path and text
    files: tuple[tuple[str, AttachedFile], ...] = ()  # the strings that were read out of a file, by their paths
    arguments: tuple[int, ...] = ()
    role: str = ""
    encoding: str = ""
    has_new_words: bool = True
    in_generation: bool = False
    turn: "Turn | None" = field(default=None, repr=False, compare=False)
    read: Any = field(default=None, repr=False, compare=False)

    @cached_property
    def text(self) -> str:
        return "\n".join(text for _, text in self.strings)

    @property
    def history(self) -> list["Turn"]:
        """The turns before it, oldest first. It is empty if there is no `turn`."""
        turns, turn = [], self.turn.previous if self.turn else None
        while turn:
            turns.append(turn)
            turn = turn.previous
        return turns[::-1]

    @cached_property
    def starts(self) -> list[int]:
        return list(accumulate((len(text) + 1 for _, text in self.strings[:-1]), initial=0))

    @cached_property
    def _files(self) -> dict[str, AttachedFile]:
        return dict(self.files)

    def locate(self, finding: Finding) -> Iterator[Finding]:
        """A finding in `text`, as one for each of the caller's strings that it touches. In a file it covers all."""
        first, last = (bisect_right(self.starts, offset) - 1 for offset in (finding.start, finding.end))
        for (path, text), start in zip(self.strings[first : last + 1], self.starts[first : last + 1], strict=True):
            begin, end = max(finding.start - start, 0), min(finding.end - start, len(text))
            if not (begin < end or first == last or finding.end - finding.start == 1):
                continue
            if path in self._files:
                yield from self._files[path].locate(replace(finding, start=min(begin, end), end=end), path)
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
    conversation: "Conversation | None" = field(default=None, repr=False, compare=False)
    position: int = field(default=0, repr=False, compare=False)  # in the order in which a model reads the turns
    within: str = field(default="", repr=False, compare=False)  # the caller's list that holds it
    digest: bytes = field(default=b"", init=False, repr=False, compare=False)  # of it and its history, once needed

    def reply(self) -> "Turn":
        """A turn for what a model generates after this one."""
        return Turn("assistant", previous=self, conversation=self.conversation, position=self.position + 1)

    @property
    def text(self) -> str:
        return "\n".join(segment.text for segment in self.segments)


class ConversationEntry(NamedTuple):
    """A segment's place in a conversation. It belongs to item `number` of the caller's list called `within`."""

    segment: Segment
    role: str
    position: int
    within: str
    number: int

    @property
    def is_untrusted(self) -> bool:
        return self.segment.probe == "tool"

    @property
    def is_trusted(self) -> bool:
        """Whether the user or the operator wrote it."""
        return not self.is_untrusted and self.role != "assistant"

    @property
    def known_from(self) -> int:
        """The first turn that can draw on it. A provider's own tools put their results inside the assistant's turn."""
        return self.position + (not self.is_untrusted)


class Conversation:
    """What linked turns share, so that a long chat is indexed once and not again for each reply."""

    def __init__(self) -> None:
        self.entries: list[ConversationEntry] = []
        self._derived: dict[Callable[[Sequence[ConversationEntry]], Any], Any] = {}

    def derive(self, build: Callable[[Sequence[ConversationEntry]], T]) -> T:
        """`build(entries)`, kept for later calls. It covers later turns too, so compare each entry's `known_from`."""
        if build not in self._derived:
            self._derived[build] = build(self.entries)
        return self._derived[build]


def link(
    messages: Sequence[Turn], tools: Sequence[Turn] = (), system: Sequence[Turn] = (), documents: Sequence[Turn] = ()
) -> None:
    """Join turns into a conversation, in the order in which a model reads them."""
    conversation, previous = Conversation(), None
    for within, turns in {"system": system, "tools": tools, "messages": messages, "documents": documents}.items():
        for number, turn in enumerate(turns):
            position = previous.position + 1 if previous else 0
            turn.previous, turn.conversation, turn.position = previous, conversation, position
            turn.within, turn.digest = within, b""
            conversation.entries += [
                ConversationEntry(segment, turn.role, position, within, number) for segment in turn.segments
            ]
            previous = turn
