"""Shares threads and memory among requests, so that large ones never hold up short ones."""

import asyncio
import threading
import time
from bisect import bisect_left
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, TypeVar

from residual_guard.pausing import on_pause
from residual_guard.server.errors import client_gone, overloaded
from residual_guard.server.limits import MEGABYTE, Limits

T = TypeVar("T")

_POOL_COSTS = (2_000, 20_000, 200_000)  # the most that each thread pool takes; a last one takes the rest
_YIELD_RATIO = 3  # a long scan yields to shorter ones for up to this many times as long as it has just worked
_CONNECTION_BYTES = 16_384  # about what a request holds before its body, so that empty uploads are bounded too
_SHORT_BYTES = 65_536
_SHORT_POOL_BYTES = 16 * MEGABYTE  # for short requests alone: the default queue's worth
_STALL_SECONDS = 1  # an upload has stalled if it takes longer than this over `_PROGRESS_BYTES`
_PROGRESS_BYTES = 16_384


def pool_for(cost: int) -> int:
    return bisect_left(_POOL_COSTS, cost)


@dataclass
class _Job:
    work: Callable[[], Any] | None  # None once nobody waits for it
    pool: int
    resumed: float = 0.0


class Scheduler:
    """Runs scans in one thread pool for each range of sizes."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._pools = [ThreadPoolExecutor(limits.workers, f"scan-{pool}") for pool in range(len(_POOL_COSTS) + 1)]
        self._jobs = [0] * len(self._pools)  # waiting or running
        self._changed = threading.Condition()

    def __len__(self) -> int:
        return sum(self._jobs)

    def check_room(self) -> None:
        if len(self) >= self._limits.queue:
            raise overloaded("its queue is full")

    async def run(self, work: Callable[[], T], cost: int, disconnect: Callable[[], Awaitable[None]]) -> T:
        """Do `work`, whose `cost` is in characters, unless it can't start in time or `disconnect` returns first."""
        self.check_room()
        job = _Job(work, pool_for(cost))
        self._count(job, +1)
        queued = self._pools[job.pool].submit(self._work_on, job)
        queued.add_done_callback(lambda _: self._count(job, -1))
        done, gone = asyncio.wrap_future(queued), asyncio.ensure_future(disconnect())
        gone.add_done_callback(lambda _: done.cancel())
        deadline = asyncio.get_running_loop().call_later(self._limits.max_wait_seconds, queued.cancel)
        try:
            return await done
        except asyncio.CancelledError:
            if (task := asyncio.current_task()) and task.cancelling():
                raise
            if gone.done():
                raise client_gone() from None
            raise overloaded(f"the scan could not start within {self._limits.max_wait_seconds:g} seconds") from None
        finally:
            job.work = None
            deadline.cancel()
            gone.cancel()

    def close(self) -> None:
        for pool in self._pools:
            pool.shutdown(cancel_futures=True)

    def _count(self, job: _Job, change: int) -> None:
        with self._changed:
            self._jobs[job.pool] += change
            self._changed.notify_all()

    def _work_on(self, job: _Job) -> Any:
        job.resumed = time.monotonic()
        with on_pause(lambda: self._pause(job)):
            return work() if (work := job.work) else None

    def _pause(self, job: _Job) -> None:
        if job.pool:
            timeout = _YIELD_RATIO * (time.monotonic() - job.resumed)
            with self._changed:
                self._changed.wait_for(lambda: not (job.work and any(self._jobs[: job.pool])), timeout)
            job.resumed = time.monotonic()
        if not job.work:
            raise client_gone()


@dataclass(eq=False)
class Reservation:
    """The memory that one request holds."""

    held: int = 0
    held_at_progress: int = 0
    progressed: float = field(default_factory=lambda: time.monotonic())
    evicted: bool = False

    def check_evicted(self) -> None:
        if self.evicted:
            raise overloaded("this upload was too slow, and others needed its memory")


class MemoryBudget:
    """When it runs out, stalled uploads are evicted, and any upload is for a short request. Not thread-safe."""

    def __init__(self, largest_request: int) -> None:
        self._free = 2 * (largest_request + _CONNECTION_BYTES) + _SHORT_POOL_BYTES
        self._uploads: OrderedDict[Reservation, Callable[[], None]] = OrderedDict()  # longest without progress first

    @contextmanager
    def reserve(self) -> Iterator[Reservation]:
        reservation = Reservation()
        try:
            self.grow(reservation, _CONNECTION_BYTES)
            yield reservation
        finally:
            self._free += reservation.held

    @contextmanager
    def uploading(self, reservation: Reservation, interrupt: Callable[[], None]) -> Iterator[None]:
        """Meanwhile `reservation` may be evicted. `interrupt` must then make its request let go of the body."""
        self._uploads[reservation] = interrupt
        try:
            yield
        finally:
            self._uploads.pop(reservation, None)

    def grow(self, reservation: Reservation, size: int) -> None:
        reservation.check_evicted()
        held, now = reservation.held + size, time.monotonic()
        short = held <= _SHORT_BYTES
        # A large request holds no more than it leaves, so that it can't shut out those of a middling size.
        while self._free < (size if short else size + held + _SHORT_POOL_BYTES):
            slowest = next((other for other in self._uploads if other is not reservation), None)
            if not slowest or not (short or now - slowest.progressed > _STALL_SECONDS):
                raise overloaded("it holds too many large requests")
            self._evict(slowest)
        reservation.held = held
        self._free -= size
        if held - reservation.held_at_progress >= _PROGRESS_BYTES:
            reservation.held_at_progress, reservation.progressed = held, now
            if reservation in self._uploads:
                self._uploads.move_to_end(reservation)

    def check_room(self) -> None:
        """Raises if a short request could be refused."""
        if self._free + sum(upload.held for upload in self._uploads) < _SHORT_BYTES:
            raise overloaded("it holds too many requests")

    def _evict(self, reservation: Reservation) -> None:
        self._free += reservation.held
        reservation.held, reservation.evicted = 0, True
        self._uploads.pop(reservation)()
