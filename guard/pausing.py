"""Lets whoever runs a scan step in while it works, to give way to a shorter one or to drop it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_on_pause: ContextVar[Callable[[], None]] = ContextVar("on_pause", default=lambda: None)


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
