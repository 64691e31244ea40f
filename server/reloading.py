"""Reads the policy and the keys again on SIGHUP. What can't be read leaves the old in force."""

import logging
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from queue import SimpleQueue
from types import FrameType

from residual_guard.errors import GuardError
from residual_guard.server.access import ApiKeys
from residual_guard.server.errors import as_api_error
from residual_guard.server.service import Service

logger = logging.getLogger(__name__)


def reload(service: Service, key_file: Path | None, policy_file: Path | None) -> None:
    """Each on its own, so that a bad policy can't keep a revoked key alive."""

    def load_keys(file: Path) -> None:
        service.keys = ApiKeys.load(file)

    for name, file, load in ("keys", key_file, load_keys), ("policy", policy_file, service.load_policy):
        if not file:
            continue
        try:
            if file.exists() and not file.is_file():  # a pipe is empty by now, which would mean the default policy
                raise GuardError(f"{file} is not a regular file, so it can't be read twice.")
            load(file)
        except Exception as error:
            logger.error("Kept the old %s. %s", name, as_api_error(error).message)
            service.metrics.reloads.labels(name, "failed").inc()
        else:
            logger.info("Reloaded the %s from %s.", name, file)
            service.metrics.reloads.labels(name, "loaded").inc()


@contextmanager
def on_hangup(action: Callable[[], None]) -> Iterator[None]:
    """After each SIGHUP, a thread of its own takes the `action`, so no request waits. An earlier handler still runs."""
    if sys.platform == "win32":
        yield
        return
    hangups: SimpleQueue[bool] = SimpleQueue()  # the one queue that a signal handler may use

    def act() -> None:
        while hangups.get():
            action()

    def handle(number: int, frame: FrameType | None) -> None:
        hangups.put(True)
        if callable(previous):
            previous(number, frame)

    thread = threading.Thread(target=act, name="reload")
    previous = signal.getsignal(signal.SIGHUP)
    signal.signal(signal.SIGHUP, handle)
    thread.start()
    try:
        yield
    finally:
        hangups.put(False)
        thread.join()
        signal.signal(signal.SIGHUP, previous)
