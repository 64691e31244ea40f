"""Lets whoever runs a scan step in while it works, to give way to a shorter one or to drop it."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")


def _carry_on() -> None:
    pass


_on_pause: ContextVar[Callable[[], None]] = ContextVar("on_pause", default=_carry_on)


def pause() -> None:
    """Long work calls this every few milliseconds."""
    _on_pause.get()()


@contextmanager
def on_pause(callback: Callable[[], None]) -> Iterator[None]:
    """Call `callback` at each pause of this thread's scans. A GuardError that it raises ends the scan."""
    token = _on_pause.set(callback)
    try:
        yield
    finally:
        _on_pause.reset(token)


def map_in_threads(work: Callable[[T], R], items: Sequence[T], threads: int) -> list[R]:
    """Side by side, unless a caller that watches this thread's pauses would lose sight of the work."""
    if min(threads, len(items)) < 2 or _on_pause.get() is not _carry_on:
        return [work(item) for item in items]
    with ThreadPoolExecutor(threads) as pool:
        return list(pool.map(work, items))
