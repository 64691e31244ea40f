"""The units of work in a request."""

from collections.abc import Callable, Sized
from dataclasses import dataclass

from residual_guard.chat import Turn
from residual_guard.guard import Guard
from residual_guard.roles import Role
from residual_guard.server.errors import ApiError
from residual_guard.server.limits import MAX_TEXTS
from residual_guard.verdict import Explanation, Verdict
from residual_guard.verdict_cache import text_key

Result = Verdict | Explanation

_MIN_COST = 50  # characters; the reader takes about as long over anything shorter
_ASSISTANT_COST = 5  # times that of other text: model output goes through a larger reader


@dataclass(frozen=True)
class Task:
    key: bytes  # in the guard's cache. A request's tasks with the same key run once
    characters: int
    role: str
    run: Callable[[Guard], Result]

    @property
    def cost(self) -> int:
        return max(self.characters, _MIN_COST) * (_ASSISTANT_COST if self.role == "assistant" else 1)


def check_count(*lists: Sized | None) -> None:
    if (count := sum(len(items) for items in lists if items)) > MAX_TEXTS:
        raise ApiError(
            "too_large", f"The request has {count:,} texts, messages and tools, of at most {MAX_TEXTS:,}. Split it."
        )


def text_task(text: str, role: Role) -> Task:
    return Task(text_key(text, role), len(text), role, lambda guard: guard.scan(text, role))


def turn_task(guard: Guard, turn: Turn) -> Task:
    return Task(guard.turn_key(turn), sum(map(len, turn_texts(turn))), turn.role, lambda own: own.scan_turn(turn))


def turn_texts(turn: Turn) -> list[str]:
    return [text for segment in turn.segments for _, text in segment.strings]
