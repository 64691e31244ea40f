"""What bounds a server's time and memory."""

from dataclasses import dataclass

MEGABYTE = 2**20
MAX_TEXTS = 10_000  # texts, messages and tools in one request
MAX_VALUES = 100_000  # in one body's JSON
MAX_DEPTH = 100
MAX_EXPLAINED_CHARACTERS = 100_000


@dataclass(frozen=True)
class Limits:
    """docs/server.md describes each one."""

    workers: int = 2
    queue: int = 256
    max_wait_seconds: float = 60
    max_body_megabytes: float = 16

    @property
    def body_bytes(self) -> int:
        return int(self.max_body_megabytes * MEGABYTE)
