"""Bounds the memory that all requests in progress hold together."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from residual_guard.server.refusals import overloaded


class Allowance:
    """For use from the event loop only."""

    def __init__(self, size: int) -> None:
        self._free = size

    @contextmanager
    def share(self) -> Iterator[Callable[[int], None]]:
        """Gives a function that takes bytes for one request. All go back at the end."""
        held = 0

        def take(size: int) -> None:
            nonlocal held
            # No request holds more than it leaves, so large ones can't shut out small ones.
            if held + size > self._free - size:
                raise overloaded("it holds too many large requests")
            held += size
            self._free -= size

        try:
            yield take
        finally:
            self._free += held
