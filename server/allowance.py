"""Bounds the memory that all requests in progress hold together."""

import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from residual_guard.server.limits import MEGABYTE
from residual_guard.server.refusals import overloaded

_CONNECTION_BYTES = 16_384  # about what a request holds before its body, so that empty uploads are bounded too
_SHORT_BYTES = 65_536
_RESERVE = 16 * MEGABYTE  # for short requests alone: the default queue's worth
_STALL_SECONDS = 1  # an upload has stalled if it takes longer than this over `_PROGRESS_BYTES`
_PROGRESS_BYTES = 16_384


class Share:
    """What one request holds."""

    def __init__(self) -> None:
        self.held = self.held_at_progress = 0
        self.progressed = time.monotonic()
        self.dropped = False

    def check_kept(self) -> None:
        if self.dropped:
            raise overloaded("this upload was too slow, and others needed its memory")


class Allowance:
    """When room runs out, stalled uploads give up theirs, and any upload does for a short request.

    For use from the event loop only.
    """

    def __init__(self, largest_request: int) -> None:
        self._free = 2 * (largest_request + _CONNECTION_BYTES) + _RESERVE
        self._uploads: OrderedDict[Share, Callable[[], None]] = OrderedDict()  # longest without progress first

    @contextmanager
    def share(self) -> Iterator[Share]:
        share = Share()
        try:
            self.take(share, _CONNECTION_BYTES)
            yield share
        finally:
            self._free += share.held

    @contextmanager
    def uploading(self, share: Share, interrupt: Callable[[], None]) -> Iterator[None]:
        """Meanwhile `share` may be dropped. `interrupt` must then make its request let go of the body."""
        self._uploads[share] = interrupt
        try:
            yield
        finally:
            self._uploads.pop(share, None)

    def take(self, share: Share, size: int) -> None:
        share.check_kept()
        held, now = share.held + size, time.monotonic()
        short = held <= _SHORT_BYTES
        # A large request holds no more than it leaves, so that it can't shut out those of a middling size.
        while self._free < (size if short else size + held + _RESERVE):
            slowest = next((other for other in self._uploads if other is not share), None)
            if not slowest or not (short or now - slowest.progressed > _STALL_SECONDS):
                raise overloaded("it holds too many large requests")
            self._drop(slowest)
        share.held = held
        self._free -= size
        if held - share.held_at_progress >= _PROGRESS_BYTES:
            share.held_at_progress, share.progressed = held, now
            if share in self._uploads:
                self._uploads.move_to_end(share)

    def check_room(self) -> None:
        """Raises if a short request could be refused."""
        if self._free + sum(share.held for share in self._uploads) < _SHORT_BYTES:
            raise overloaded("it holds too many requests")

    def _drop(self, share: Share) -> None:
        self._free += share.held
        share.held, share.dropped = 0, True
        self._uploads.pop(share)()
