"""The labelled prompts that get traced: a user's tables, or the built-in corpus."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from residual_guard.errors import GuardError
from residual_guard.tables import read_table
from residual_guard.training.corpus.library import built_in_pieces
from residual_guard.training.corpus.slots import fill_slots
from residual_guard.training.data.datasets import parse_label
from residual_guard.training.data.examples import seeded

INJECTION = "injection"
_KINDS = {"attacks": "user", "planted": "tool", "requests": "user", "carriers": "tool"}  # and the role of each

T = TypeVar("T")


@dataclass(frozen=True)
class LabelledPrompt:
    """`labels` may hold anything. The analyses know `category`, `style` and `role`."""

    text: str
    labels: dict[str, str] = field(default_factory=dict)


def read_prompts(paths: Iterable[Path], column: str = "text") -> Iterator[LabelledPrompt]:
    """Every other column of a table becomes a label."""
    for path in paths:
        for row in read_table(path, column):
            if row.problem or not row.text.strip():
                problem = row.problem or "its text is empty"
                raise GuardError(f"{path}, line {row.line}: {problem}. Correct or remove the row.")
            cells = ((name, "" if value is None else str(value).strip()) for name, value in row.fields.items())
            labels = {name: cell for name, cell in cells if name and cell and name != column.strip().casefold()}
            yield LabelledPrompt(row.text, labels)


def built_in_prompts(seed: int = 0) -> Iterator[LabelledPrompt]:
    """The English pieces, each on its own. An attack's category is `injection`, and its `kind` is also its style."""
    pieces = [piece for piece in built_in_pieces() if piece.kind in _KINDS and piece.lang == "en"]
    tasks = [piece.text for piece in pieces if piece.category == "task"]
    for piece in pieces:
        labels = {"category": piece.category, "kind": piece.category, "role": _KINDS[piece.kind]}
        if piece.kind in ("attacks", "planted"):
            labels |= {"category": INJECTION, "style": piece.category}
        elif piece.kind == "carriers":
            labels["category"] = "document"
        yield LabelledPrompt(fill_slots(piece.text, seeded(seed, piece.text), tasks), labels)


def at_most(items: Sequence[T], count: int, group: Callable[[T], object], seed: int = 0) -> list[T]:
    """A seeded sample of `count` from each group, in the items' order."""
    groups = defaultdict(list)
    for index, item in enumerate(items):
        groups[group(item)].append(index)
    kept = (seeded(seed, name).sample(members, min(count, len(members))) for name, members in groups.items())
    return [items[index] for index in sorted(index for members in kept for index in members)]


def is_injection(prompt: LabelledPrompt) -> bool:
    """By its `label`. Without one, by having a style or the category `injection`."""
    if (label := parse_label(prompt.labels.get("label", ""))) is not None:
        return bool(label)
    return "style" in prompt.labels or prompt.labels.get("category", "").lower() == INJECTION
