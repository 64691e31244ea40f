"""What a screening route supplies. The service does the rest, in the same way for all."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from residual_guard.guard import Guard
from residual_guard.server.refusals import Refusal
from residual_guard.server.scans import Result, Scan
from residual_guard.verdict import Verdict


@dataclass(frozen=True)
class Outcome:
    id: str
    results: Sequence[Result]  # one for each scan
    verdicts: Sequence[Verdict]
    blocking: bool  # the policy's mode is `block`


@dataclass(frozen=True)
class Plan:
    scans: Sequence[Scan]
    answer: Callable[[Outcome], object]
    unread_images: int = 0


@dataclass(frozen=True)
class Endpoint:
    """A POST route that screens text.

    Attributes:
        requests, answers: The types of its bodies, for the OpenAPI schema.
        plan: From the guard, the body's fields and the headers.
        refusal_as_answer: For a client that may take an HTTP error for an allow: the body of a 200 that blocks.
    """

    name: str
    path: str
    summary: str
    requests: Sequence[Any]
    answers: Sequence[Any]
    plan: Callable[[Guard, dict[str, Any], Mapping[str, str]], Plan]
    refusal_as_answer: Callable[[Refusal, str], object] | None = None
