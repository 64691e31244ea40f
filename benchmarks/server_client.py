"""Starts a server, and calls it with a client light enough to leave the cores to the server."""

import asyncio
import json
import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from residual_guard.server.access import KEYS_VARIABLE

_KEY = "benchmark"


class Reply(NamedTuple):
    status: int
    seconds: float


def get(path: str) -> bytes:
    return f"GET {path} HTTP/1.1\r\nhost: localhost\r\n\r\n".encode()


def scan(text: str, role: str) -> bytes:
    body = json.dumps({"text": text, "role": role})
    head = f"POST /v1/scan HTTP/1.1\r\nhost: localhost\r\nx-api-key: {_KEY}\r\ncontent-length: {len(body)}\r\n\r\n"
    return (head + body).encode()


class Connection(asyncio.Protocol):
    """Keeps alive, and carries one request at a time."""

    def connection_made(self, transport: asyncio.Transport) -> None:
        self.transport, self._reply = transport, None

    def call(self, request: bytes) -> asyncio.Future[Reply]:
        self._reply, self._received = asyncio.get_running_loop().create_future(), b""
        self._started = time.perf_counter()
        self.transport.write(request)
        return self._reply

    def data_received(self, data: bytes) -> None:
        self._received += data
        head, whole, body = self._received.partition(b"\r\n\r\n")
        if whole and len(body) == int(re.search(rb"content-length: (\d+)", head)[1]):
            self._reply.set_result(Reply(int(head[9:12]), time.perf_counter() - self._started))

    def connection_lost(self, _: Exception | None) -> None:
        if self._reply and not self._reply.done():
            self._reply.set_result(Reply(0, time.perf_counter() - self._started))


@dataclass(frozen=True)
class Server:
    pid: int
    port: int

    async def connect(self) -> Connection:
        return (await asyncio.get_running_loop().create_connection(Connection, "127.0.0.1", self.port))[1]

    def megabytes(self, field: str = "VmRSS") -> float:
        return int(re.search(rf"{field}:\s*(\d+)", Path(f"/proc/{self.pid}/status").read_text())[1]) / 1024


@contextmanager
def started(arguments: list[str]) -> Iterator[Server]:
    """The real command, with a key to check and an audit log to write."""
    command = [sys.executable, "-m", "residual_guard", "serve", "--port", "0", *arguments]
    environment = os.environ | {KEYS_VARIABLE: _KEY}
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, env=environment) as process:
        try:
            log = b""
            while b"Ready" not in log:
                if not (line := process.stderr.readline()):
                    sys.exit(log.decode())
                log += line
            yield Server(process.pid, int(re.search(rb"127.0.0.1:(\d+)", log)[1]))
        finally:
            process.terminate()
