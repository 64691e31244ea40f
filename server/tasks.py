"""The units of work in a request, and the cache of their results."""

import hashlib
import threading
from collections.abc import Callable, Sequence, Sized
from dataclasses import dataclass, replace

from cachetools import LRUCache

from residual_guard.chat import Turn
from residual_guard.guard import Guard
from residual_guard.roles import Role
from residual_guard.server.errors import ApiError
from residual_guard.server.limits import MAX_TEXTS
from residual_guard.verdict import Explanation, Verdict

Result = Verdict | Explanation

_MIN_COST = 50  # characters; the reader takes about as long over anything shorter
_ASSISTANT_COST = 5  # times that of other text: model output goes through a larger reader
_ENTRY_BYTES = 1_000


@dataclass(frozen=True)
class Task:
    key: bytes  # a digest of all that the result depends on, given one bundle and policy
    characters: int
    role: str
    run: Callable[[Guard], Result]

    @classmethod
    def of(cls, kind: object, texts: Sequence[str], role: str, run: Callable[[Guard], Result]) -> "Task":
        digest = hashlib.sha256(ascii((kind, role, [len(text) for text in texts])).encode())
        for text in texts:
            digest.update(text.encode(errors="surrogatepass"))
        return cls(digest.digest(), sum(map(len, texts)), role, run)

    @property
    def cost(self) -> int:
        return max(self.characters, _MIN_COST) * (_ASSISTANT_COST if self.role == "assistant" else 1)


def check_count(*lists: Sized | None) -> None:
    if (count := sum(len(items) for items in lists if items)) > MAX_TEXTS:
        raise ApiError(
            "too_large", f"The request has {count:,} texts, messages and tools, of at most {MAX_TEXTS:,}. Split it."
        )


def text_task(text: str, role: Role) -> Task:
    return Task.of("scan", [text], role, lambda guard: guard.scan(text, role))


def turn_tasks(guard: Guard, turns: Sequence[Turn]) -> list[Task]:
    """The key of a turn whose verdict depends on the history covers the turns before it too."""
    tasks = {id(turn): _turn_task(turn) for turn in turns}
    following = {id(turn.previous): turn for turn in turns if turn.previous}
    for turn in [turn for turn in turns if not turn.previous]:
        key = tasks[id(turn)].key
        while later := following.get(id(turn)):
            key, turn = hashlib.sha256(key + tasks[id(later)].key).digest(), later
            if guard.pipeline.needs_history(turn.role):
                tasks[id(turn)] = replace(tasks[id(turn)], key=key)
    return list(tasks.values())


def _turn_task(turn: Turn) -> Task:
    outline = [
        (segment.probe, [path for path, _ in segment.strings], segment.files, segment.arguments)
        for segment in turn.segments
    ]
    return Task.of((outline, turn.unread), turn_texts(turn), turn.role, lambda guard: guard.scan_turn(turn))


def turn_texts(turn: Turn) -> list[str]:
    return [text for segment in turn.segments for _, text in segment.strings]


class ResultCache:
    """The most recently used results, up to a size in bytes. Safe across threads."""

    def __init__(self, size: int) -> None:
        self._entries: LRUCache[bytes, tuple[Result, int]] = LRUCache(size, getsizeof=lambda entry: entry[1])
        self._lock = threading.Lock()

    def get(self, task: Task) -> Result | None:
        with self._lock:
            entry = self._entries.get(task.key)
        return entry[0] if entry else None

    def put(self, task: Task, result: Result) -> None:
        size = _ENTRY_BYTES + 4 * len(repr(result))  # a generous estimate, which grows with findings and payloads
        if size <= self._entries.maxsize:
            with self._lock:
                self._entries[task.key] = result, size
