"""Runs scans on threads, in lanes by length, so that a short one never queues behind a long one."""

import asyncio
import threading
import time
from bisect import bisect_left
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor

from residual_guard.pausing import on_pause
from residual_guard.server.limits import Limits
from residual_guard.server.refusals import client_gone, overloaded

_LANE_COSTS = (2_000, 20_000, 200_000)  # the most that each lane takes; a last one takes the rest
_GIVE_WAY = 3  # a long scan stands aside for up to this many times as long as it has just worked


class _Job:
    def __init__(self, work: Callable[[], None], lane: int) -> None:
        self.work: Callable[[], None] | None = work  # None once nobody waits for it
        self.lane = lane
        self.resumed = 0.0


class Lanes:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._pools = [ThreadPoolExecutor(limits.workers, f"lane-{lane}") for lane in range(len(_LANE_COSTS) + 1)]
        self._jobs = [0] * len(self._pools)  # waiting or running
        self._changed = threading.Condition()

    def __len__(self) -> int:
        return sum(self._jobs)

    def check_room(self) -> None:
        if len(self) >= self._limits.queue:
            raise overloaded("its queue is full")

    async def run(self, work: Callable[[], None], cost: int, disconnect: Callable[[], Awaitable[None]]) -> None:
        """Do `work`, whose `cost` is in characters, unless it can't start in time or `disconnect` returns first."""
        self.check_room()
        job = _Job(work, bisect_left(_LANE_COSTS, cost))
        self._count(job, +1)
        queued = self._pools[job.lane].submit(self._work_on, job)
        queued.add_done_callback(lambda _: self._count(job, -1))
        done, gone = asyncio.wrap_future(queued), asyncio.ensure_future(disconnect())
        gone.add_done_callback(lambda _: done.cancel())
        deadline = asyncio.get_running_loop().call_later(self._limits.max_wait_seconds, queued.cancel)
        try:
            await done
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
            self._jobs[job.lane] += change
            self._changed.notify_all()

    def _work_on(self, job: _Job) -> None:
        job.resumed = time.monotonic()
        if work := job.work:
            with on_pause(lambda: self._pause(job)):
                work()

    def _pause(self, job: _Job) -> None:
        if job.lane:
            patience = _GIVE_WAY * (time.monotonic() - job.resumed)
            with self._changed:
                self._changed.wait_for(lambda: not (job.work and any(self._jobs[: job.lane])), patience)
            job.resumed = time.monotonic()
        if not job.work:
            raise client_gone()
