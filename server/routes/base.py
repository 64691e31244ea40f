"""What a screening route supplies. The service does the rest, in the same way for all."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from residual_guard.guard import Guard
from residual_guard.server.errors import ApiError
from residual_guard.server.tasks import Task


@dataclass(frozen=True)
class Plan:
    tasks: Sequence[Task]
    respond: Callable[[str, list[Any]], object]  # the response's body, from the verdict id and each task's result
    cleans: bool = False  # after a flagged result, `respond` scans again
    audit: dict[str, object] = field(default_factory=dict)  # further fields for the audit log. `respond` may add some


@dataclass(frozen=True)
class ScreeningRoute:
    """`error_body` is for a client that may take an HTTP error for an allow: the body of a 200 that blocks."""

    name: str
    path: str
    summary: str
    request_types: Sequence[type]
    response_types: Sequence[type]
    plan: Callable[[Guard, dict[str, Any], Mapping[str, str]], Plan]  # from the body's fields and the headers
    error_body: Callable[[ApiError, str], object] | None = None
