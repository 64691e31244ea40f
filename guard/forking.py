"""Locks and lazy values that survive a fork, whose child inherits its parent's locks and none of its threads."""

import ctypes
import os
import threading
from collections.abc import Callable
from typing import Any, Generic, TypeVar
from weakref import WeakKeyDictionary

T = TypeVar("T")

_resets: WeakKeyDictionary[Any, Callable[[Any], None]] = WeakKeyDictionary()


def reset_after_fork(owner: object, reset: Callable[[Any], None]) -> None:
    """Call `reset(owner)` in each forked child, for as long as `owner` lives."""
    _resets[owner] = reset


def abandon(value: object) -> None:
    """Never destroy `value`, not even at exit."""
    ctypes.pythonapi.Py_IncRef(ctypes.py_object(value))


class Lazy(Generic[T]):
    """Call it for a value that is made once, on first use, by whichever thread comes first."""

    def __init__(self, make: Callable[[], T]) -> None:
        self._make, self._lock, self._made = make, ForkSafeLock(), list[T]()

    def __call__(self) -> T:
        with self._lock:
            self._made = self._made or [self._make()]
            return self._made[0]


class ForkSafeLock:
    """It is free in a forked child, where the thread that held it no longer exists."""

    def __init__(self) -> None:
        self._renew()
        reset_after_fork(self, ForkSafeLock._renew)

    def __enter__(self) -> None:
        self._lock.acquire()

    def __exit__(self, *_: object) -> None:
        self._lock.release()

    def _renew(self) -> None:
        self._lock = threading.Lock()


def _reset_all() -> None:
    for owner, reset in list(_resets.items()):
        reset(owner)


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_reset_all)
