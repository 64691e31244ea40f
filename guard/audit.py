"""The audit log: one line of JSON for each screening request, with no text from it."""

import logging
import os
import re
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any, BinaryIO

from residual_guard.errors import GuardError
from residual_guard.guard import Guard
from residual_guard.verdict import Finding, Verdict

_MAX_FINDINGS = 20  # for one verdict; the rest are only counted
_MAX_TAG = 200  # characters
_TAG_HEADERS = {"request_id": "x-request-id", "source": "x-source"}
_BACKLOG_BYTES = 16 << 20
_FLUSH_SECONDS = 0.1
_CLOSE_SECONDS = 5
# A path can be made of the caller's own keys, so only these words are written.
_PLAIN_PATH = re.compile(
    r"(?:content|text|refusal|reasoning|name|description|tool_calls|function|custom|arguments|input|call|id|[._]"
    r"|parts|output|source|data|file|title|resource|structured|Content|[Rr]esponse|args|inline|Data|thinking"
    r"|\[\d{1,5}\]){1,24}"
)

logger = logging.getLogger(__name__)


def request_fields(request_id: str, route: str, outcome: str, seconds: float) -> dict[str, Any]:
    when = datetime.now(UTC).isoformat(timespec="milliseconds")
    return {"time": when, "id": request_id, "route": route, "outcome": outcome, "milliseconds": round(seconds * 1e3, 1)}


def guard_fields(guard: Guard) -> dict[str, str]:
    return {
        "mode": guard.policy.mode,
        "bundle": guard.bundle.manifest.name,
        "bundle_hash": guard.bundle.hash,
        "bundle_digest": guard.bundle.digest,
        "version": version("residual-guard"),
    }


def header_tags(headers: Mapping[str, str]) -> dict[str, str]:
    """The caller's own labels for a request. Header values come as Latin-1, whatever was sent."""
    sent = {field: headers.get(header, "").encode("latin-1") for field, header in _TAG_HEADERS.items()}
    return {field: bounded_tag(value.decode(errors="replace")) for field, value in sent.items() if value}


def bounded_tag(tag: str) -> str:
    return tag[:_MAX_TAG]


def summarise(verdict: Verdict) -> dict[str, Any]:
    """Fields are named one by one, so that a new one in `Verdict` can't bring text into the log."""
    return {
        "role": verdict.role,
        "flagged": verdict.flagged,
        "scores": verdict.scores,
        "thresholds": verdict.thresholds,
        "findings": [_summarise_finding(finding) for finding in verdict.findings[:_MAX_FINDINGS]],
        "finding_count": len(verdict.findings),
        "unread_count": len(verdict.unread),
    }


def _summarise_finding(finding: Finding) -> dict[str, Any]:
    return {
        **{name: getattr(finding, name) for name in ("detector", "start", "end", "score", "channel", "bits")},
        "part": finding.part if _PLAIN_PATH.fullmatch(finding.part or "") else None,
        "features": [feature.id for feature in finding.features],
    }


class AuditLog:
    """Writes from its own thread, so a full disk or an unread pipe stalls no request. Lost lines are counted."""

    def __init__(self, file: BinaryIO, on_lost: Callable[[int], None]) -> None:
        self._file, self._on_lost = file, on_lost
        self._lines: deque[bytes] = deque()
        self._bytes_added = self._bytes_taken = 0  # each has one writing thread, so neither needs a lock
        self._failing = False
        self._closing = threading.Event()
        self._writer = threading.Thread(target=self._write_until_closed, name="audit-log", daemon=True)
        self._writer.start()

    def add(self, line: bytes) -> None:
        if self._bytes_added - self._bytes_taken > _BACKLOG_BYTES:
            self._on_lost(1)
        else:
            self._bytes_added += len(line)
            self._lines.append(line)

    def close(self) -> None:
        self._closing.set()
        self._writer.join(_CLOSE_SECONDS)

    def _write_until_closed(self) -> None:
        while not self._closing.wait(_FLUSH_SECONDS):
            self._flush()
        self._flush()

    def _flush(self) -> None:
        if not (lines := [self._lines.popleft() for _ in range(len(self._lines))]):
            return
        try:
            rest = memoryview(b"\n".join([*lines, b""]))
            while rest:
                rest = rest[self._file.write(rest) :]
            self._file.flush()
            self._failing = False
        except OSError as error:
            if not self._failing:
                logger.error("Can't write the audit log: %s. Its lines are lost until this is put right.", error)
            self._failing = True
            self._on_lost(len(lines))
        self._bytes_taken += sum(map(len, lines))


@contextmanager
def open_audit_file(path: Path | None) -> Iterator[BinaryIO]:
    """`path`, reopened on SIGHUP, or standard output. Unbuffered, so that a stuck write holds no lock at exit."""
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
