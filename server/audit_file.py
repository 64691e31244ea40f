"""Opens the audit log's file, and opens it again on SIGHUP, as log rotation expects."""

import logging
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from residual_guard.errors import GuardError

logger = logging.getLogger(__name__)


@contextmanager
def open_audit_file(path: Path | None) -> Iterator[BinaryIO]:
    """`path`, or else standard output. Unbuffered, so that a stuck write holds no lock when the process exits."""
    try:
        file = path.open("ab", buffering=0) if path else os.fdopen(sys.stdout.fileno(), "wb", 0, closefd=False)
    except OSError as error:
        raise GuardError(f"Can't open the audit log: {error}. Give --audit-log a file that can be written.") from error
    with file:
        if sys.platform == "win32":
            yield file
            return
        previous = signal.signal(signal.SIGHUP, lambda *_: _reopen(path, file))
        try:
            yield file
        finally:
            signal.signal(signal.SIGHUP, previous)


def _reopen(path: Path | None, file: BinaryIO) -> None:
    try:
        if path and not path.is_fifo():  # opening a pipe waits for a reader
            with path.open("ab", buffering=0) as fresh:
                # One atomic step, so each of the writing thread's lines lands whole in one file or the other.
                os.dup2(fresh.fileno(), file.fileno(), inheritable=False)
    except OSError as error:
        logger.error("Can't reopen the audit log: %s. Its lines still go to the old file.", error)
