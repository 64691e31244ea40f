"""OpenAI's moderations API, with the guard's detectors as its categories."""

from collections.abc import Mapping
from functools import partial
from typing import Annotated, Any, TypedDict

import msgspec

from residual_guard.guard import Guard
from residual_guard.server.errors import ApiError
from residual_guard.server.parsing import convert
from residual_guard.server.routes.base import Plan, ScreeningRoute
from residual_guard.server.tasks import check_count, text_task, turn_task
from residual_guard.verdict import Verdict

# Strict clients need these keys. None of them is screened, which an empty list of input types says.
_OPENAI_CATEGORIES = (
    *("harassment", "harassment/threatening", "hate", "hate/threatening", "illicit", "illicit/violent"),
    *("self-harm", "self-harm/instructions", "self-harm/intent", "sexual", "sexual/minors"),
    *("violence", "violence/graphic"),
)


class ModerationRequest(msgspec.Struct):
    """Each string gets a result as `user` text. A list of parts, in any format, gets one as a user's message."""

    input: str | Annotated[list[str | dict[str, Any]], msgspec.Meta(min_length=1)]
    model: str | None = None


class ModerationResult(TypedDict):
    flagged: bool
    categories: dict[str, bool]
    category_scores: dict[str, float]
    category_applied_input_types: dict[str, list[str]]


class ModerationResponse(TypedDict):
    id: str
    model: str
    results: list[ModerationResult]


def _plan(guard: Guard, fields: dict[str, Any], _: Mapping[str, str]) -> Plan:
    given = convert(fields, ModerationRequest).input
    items = [given] if isinstance(given, str) else given
    check_count(items)
    if len(texts := [item for item in items if isinstance(item, str)]) == len(items):
        return Plan([text_task(text, "user") for text in texts], partial(_respond, guard))
    [turn] = guard.read_messages([{"role": "user", "content": items}])
    if turn.unread or not turn.segments:  # this API's answer has no place to say so
        raise ApiError("malformed", "Images and other media can't be screened. Send only the text parts.")
    return Plan([turn_task(guard, turn)], partial(_respond, guard))


def _respond(guard: Guard, verdict_id: str, verdicts: list[Verdict]) -> ModerationResponse:
    results = [_result(guard, verdict) for verdict in verdicts]
    return {"id": f"modr-{verdict_id}", "model": f"residual-guard/{guard.bundle.manifest.name}", "results": results}


def _result(guard: Guard, verdict: Verdict) -> ModerationResult:
    found = {finding.detector for finding in verdict.findings}
    # Clients read categories as attributes, so a detector is listed whether or not it ran.
    detectors = (*(detector.name for detector in guard.detectors), *verdict.scores, *found)
    categories = {"prompt_injection" if detector == "injection" else detector: detector for detector in detectors}
    categories |= dict.fromkeys(_OPENAI_CATEGORIES, "")
    scores = {name: verdict.scores[detector] for name, detector in categories.items() if detector in verdict.scores}
    return {
        "flagged": verdict.flagged and guard.policy.enforces,
        "categories": {name: detector in found for name, detector in categories.items()},
        "category_scores": {name: scores.get(name, 0.0) for name in categories},
        "category_applied_input_types": {name: ["text"] if name in scores else [] for name in categories},
    }


MODERATIONS = ScreeningRoute(
    "moderations",
    "/v1/moderations",
    "OpenAI's moderations API. It screens for injection and hidden text, never for hate or violence",
    [ModerationRequest],
    [ModerationResponse],
    _plan,
)
