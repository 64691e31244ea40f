"""Remembers verdicts, so that a chat's history is scanned once."""

import hashlib
import threading
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import replace
from typing import Generic, TypeVar

from residual_guard.chat import Turn
from residual_guard.chat.values import as_mapping
from residual_guard.errors import GuardError
from residual_guard.forking import reset_after_fork
from residual_guard.verdict import Verdict

DEFAULT_CACHE_SIZE = 16_384
ENTRY_BYTES = 2048  # a verdict without findings takes less, with its key

T = TypeVar("T")


class BoundedCache(Generic[T]):
    """The last `size` values used, within `size * ENTRY_BYTES` bytes. Threads can share it."""

    def __init__(self, size: int) -> None:
        if not isinstance(size, int) or size < 0:
            raise GuardError(f"cache_size is {size!r:.40}. Give a number of verdicts, or 0 to remember none.")
        self.size = size
        self._reset()
        reset_after_fork(self, BoundedCache._reset)  # another thread may have been halfway through a change

    def __len__(self) -> int:
        return len(self._entries)

    def get(self, key: bytes) -> T | None:
        with self._lock:
            if key not in self._entries:
                return None
            self._entries.move_to_end(key)
            return self._entries[key][0]

    def store(self, key: bytes, value: T, extra_bytes: int) -> None:
        """A value counts once, and once more for each `ENTRY_BYTES` of `extra_bytes`."""
        if (weight := 1 + extra_bytes // ENTRY_BYTES) > self.size:
            return
        with self._lock:
            self._weight += weight - self._entries.pop(key, (None, 0))[1]
            self._entries[key] = value, weight
            while self._weight > self.size:
                self._weight -= self._entries.popitem(last=False)[1][1]

    def clear(self) -> None:
        with self._lock:
            self._entries.clear()
            self._weight = 0

    def _reset(self) -> None:
        self._entries: OrderedDict[bytes, tuple[T, int]] = OrderedDict()
        self._weight = 0
        self._lock: threading.Lock = threading.Lock()


class VerdictCache(BoundedCache[Verdict]):
    """It serves one bundle, policy and detector list. Two threads that miss at once both scan, and neither waits."""

    def get(self, key: bytes) -> Verdict | None:
        verdict = super().get(key)
        return verdict and _copy(verdict)

    def get_or_scan(self, key: bytes, scan: Callable[[], Verdict]) -> Verdict:
        if not (verdict := self.get(key)):
            self.put(key, verdict := scan())
        return verdict

    def put(self, key: bytes, verdict: Verdict) -> None:
        if self.size:
            # A character takes at most four bytes, and the objects around the characters as much again.
            self.store(key, _copy(verdict), 8 * len(repr((verdict.findings, verdict.unread, verdict.notes))))


def text_key(text: str, role: str) -> bytes:
    # Joined, since a subclass of str may format itself as something else, such as a mask.
    return hashlib.sha256(" ".join(("text", role, text)).encode(errors="surrogatepass")).digest()


def turn_key(turn: Turn, with_history: bool) -> bytes:
    """With history, each turn's digest goes into the next one's, so a whole chat is hashed once."""
    if not with_history:
        return _digest(turn.role, turn.segments, turn.unread)
    pending: list[Turn] = []
    earlier: Turn | None = turn
    while earlier and not earlier.digest:
        pending.append(earlier)
        earlier = earlier.previous
    for each in reversed(pending):
        # Blocks hold what segments leave out, such as a call's id and the numbers in its arguments.
        before, rest = each.previous and each.previous.digest, _plain([each.blocks, each.extras])
        each.digest = _digest(before, each.within, each.role, each.segments, each.unread, rest)
    return turn.digest


def _digest(*values: object) -> bytes:
    # A collision would pass an attack off as a harmless text, so this is no job for a fast hash.
    return hashlib.sha256(repr(values).encode(errors="surrogatepass")).digest()


def _plain(value: object) -> object:
    """A client's own repr may leave out fields."""
    if value is None or isinstance(value, str | bytes | int | float):
        return value
    if isinstance(value, list | tuple):
        return [_plain(child) for child in value]
    if (mapping := as_mapping(value)) is not None:
        return {name: _plain(child) for name, child in mapping.items()}
    return str(value)


def _copy(verdict: Verdict) -> Verdict:
    """Callers can change a verdict's dictionaries."""
    return replace(verdict, scores=dict(verdict.scores), thresholds=dict(verdict.thresholds))
