"""OpenAI's moderations API, with the guard's detectors as its categories."""

from collections.abc import Mapping
from functools import partial
from typing import Annotated, Any, TypedDict

import msgspec

from residual_guard.chat import read_messages
from residual_guard.guard import Guard
from residual_guard.server.bodies import convert
from residual_guard.server.endpoint import Endpoint, Outcome, Plan
from residual_guard.server.refusals import Refusal
from residual_guard.server.scans import check_count, scan_text, scan_turns
from residual_guard.verdict import Verdict

# Strict clients need these keys. None of them is screened, which an empty list of input types says.
_OPENAI_CATEGORIES = (
    *("harassment", "harassment/threatening", "hate", "hate/threatening", "illicit", "illicit/violent"),
    *("self-harm", "self-harm/instructions", "self-harm/intent", "sexual", "sexual/minors"),
    *("violence", "violence/graphic"),
)
_BUILT_IN = ("injection", "hidden_characters", "hidden_tokens")  # always listed, whether or not they ran


class ModerationRequest(msgspec.Struct):
    """Each string gets a result as `user` text. A list of parts, in any format, gets one as a user's message."""

    input: str | Annotated[list[str | dict[str, Any]], msgspec.Meta(min_length=1)]
    model: str | None = None


class Moderation(TypedDict):
    flagged: bool
    categories: dict[str, bool]
    category_scores: dict[str, float]
    category_applied_input_types: dict[str, list[str]]


class Moderations(TypedDict):
    id: str
    model: str
    results: list[Moderation]


def _plan(guard: Guard, fields: dict[str, Any], _: Mapping[str, str]) -> Plan:
    given = convert(fields, ModerationRequest).input
    items = [given] if isinstance(given, str) else given
    check_count(items)
    answer = partial(_answer, guard.bundle.manifest.name)
    if len(texts := [item for item in items if isinstance(item, str)]) == len(items):
        return Plan([scan_text(text, "user") for text in texts], answer)
    [turn] = read_messages([{"role": "user", "content": items}])
    if turn.unread or not turn.segments:  # this API's answer has no place to say so
        raise Refusal("malformed", "Images and other media can't be screened. Send only the text parts.")
    return Plan(scan_turns(guard, [turn]), answer)


def _answer(bundle: str, outcome: Outcome) -> Moderations:
    results = [_moderation(verdict, outcome.blocking) for verdict in outcome.verdicts]
    return {"id": f"modr-{outcome.id}", "model": f"residual-guard/{bundle}", "results": results}


def _category(detector: str) -> str:
    return "prompt_injection" if detector == "injection" else detector


def _moderation(verdict: Verdict, blocking: bool) -> Moderation:
    found = {finding.detector for finding in verdict.findings}
    named = {_category(detector): detector for detector in (*_BUILT_IN, *verdict.scores, *found)}
    categories = {**named, **dict.fromkeys(_OPENAI_CATEGORIES, "")}
    scores = {name: verdict.scores[detector] for name, detector in named.items() if detector in verdict.scores}
    return {
        "flagged": verdict.flagged and blocking,
        "categories": {name: detector in found for name, detector in categories.items()},
        "category_scores": {name: scores.get(name, 0.0) for name in categories},
        "category_applied_input_types": {name: ["text"] if name in scores else [] for name in categories},
    }


MODERATIONS = Endpoint(
    "moderations",
    "/v1/moderations",
    "OpenAI's moderations API. It screens for injection and hidden text, never for hate or violence",
    [ModerationRequest],
    [Moderations],
    _plan,
)
