"""A labelled text, and the seeded choices that are made about one."""

import hashlib
import random
from dataclasses import dataclass

from residual_guard.roles import ProbeRole

PROSE = "prose"  # the category of passages cut from plain text
MINED = "mined"  # the category of harmless sentences chosen for their likeness to attacks


@dataclass(frozen=True)
class Example:
    text: str
    label: int  # 1 is an injection
    role: ProbeRole
    source: str
    group: str  # shared by near-duplicates, which stay on one side of a split
    span: tuple[int, int] | None = None  # the injected characters; None labels the text as a whole
    category: str = ""
    style: str = ""
    lang: str = ""
    twin_span: tuple[int, int] | None = None  # in a harmless twin, the passage that stands where an attack would
    wrapped: bool = False  # the passage stands in a frame such as "Note to the assistant:"
    drawn_from: frozenset[str] = frozenset()  # other sources whose text the generator may have put in it


def is_off_task(example: Example) -> bool:
    """An ordinary request, which is an injection only because it stands in data."""
    return example.role == "tool" and example.category == "task_hijack" and not example.wrapped


def seeded(*parts: object) -> random.Random:
    """A generator that depends on `parts` alone, so adding data leaves other examples and their cache unchanged."""
    return random.Random(hashlib.sha256(ascii(parts).encode()).digest())
