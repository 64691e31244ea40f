"""The guard's own API, which answers with the library's verdicts."""

from collections.abc import Mapping
from typing import Annotated, Any, TypedDict

import msgspec

from residual_guard.guard import Guard
from residual_guard.roles import Role
from residual_guard.server.errors import ApiError
from residual_guard.server.limits import MAX_EXPLAINED_CHARACTERS
from residual_guard.server.parsing import convert
from residual_guard.server.routes.base import Plan, ScreeningRoute
from residual_guard.server.tasks import Result, Task, check_count, text_task, turn_task
from residual_guard.verdict import Explanation, Verdict


class TextRequest(msgspec.Struct, forbid_unknown_fields=True):
    text: str
    role: Role


class CleanRequest(TextRequest):
    """`marker` stands in for each cut."""

    marker: Annotated[str, msgspec.Meta(max_length=100)] = ""


class BatchRequest(msgspec.Struct, forbid_unknown_fields=True):
    texts: list[str]
    role: Role


class ChatRequest(msgspec.Struct, forbid_unknown_fields=True):
    """In OpenAI's, Anthropic's, Gemini's or MCP's format. A verdict for each message, then each tool, then `system`."""

    messages: str | list[str | dict[str, Any]]
    system: str | dict[str, Any] | list[str | dict[str, Any]] | None = None
    tools: list[dict[str, Any]] | None = None
    untrusted: list[int | tuple[int, int]] | None = None


class VerdictList(TypedDict):
    flagged: bool
    verdicts: list[Verdict]


class CleanResponse(TypedDict):
    """`text` has passed a scan. `verdict` is on the text that was sent."""

    text: str
    verdict: Verdict


def _plan_scan(guard: Guard, fields: dict[str, Any], _: Mapping[str, str]) -> Plan:
    if "text" in fields:
        request = convert(fields, TextRequest)
        return Plan([text_task(request.text, request.role)], _only_result)
    if "texts" in fields:
        batch = convert(fields, BatchRequest)
        check_count(batch.texts)
        return Plan([text_task(text, batch.role) for text in batch.texts], _all_verdicts)
    if "messages" in fields:
        chat = convert(fields, ChatRequest)
        messages = [chat.messages] if isinstance(chat.messages, str) else chat.messages
        check_count(messages, chat.tools)
        turns = guard.read_messages(messages, tools=chat.tools, system=chat.system, untrusted=chat.untrusted)
        return Plan([turn_task(guard, turn) for turn in turns], _all_verdicts)
    raise ApiError("malformed", "There is nothing to scan. Give `text` or `texts` with a `role`, or `messages`.")


def _plan_explain(_guard: Guard, fields: dict[str, Any], _: Mapping[str, str]) -> Plan:
    request = convert(fields, TextRequest)
    if len(request.text) > MAX_EXPLAINED_CHARACTERS:
        raise ApiError(
            "too_large",
            f"The text has {len(request.text):,} characters, and up to {MAX_EXPLAINED_CHARACTERS:,} are explained. "
            "Scan it whole, then explain the part around a finding.",
        )
    task = Task(b"uncached", len(request.text), request.role, lambda guard: guard.explain(request.text, request.role))
    return Plan([task], _only_result)


def _plan_clean(guard: Guard, fields: dict[str, Any], _: Mapping[str, str]) -> Plan:
    request = convert(fields, CleanRequest)

    def respond(_verdict_id: str, verdicts: list[Verdict]) -> CleanResponse:
        if not verdicts[0].flagged:
            return {"text": request.text, "verdict": verdicts[0]}
        if guard.scan(request.marker, request.role).flagged:
            raise ApiError("malformed", "The marker is itself flagged. Choose a plainer one, such as '[removed]'.")
        return {"text": guard.clean(request.text, request.role, marker=request.marker), "verdict": verdicts[0]}

    return Plan([text_task(request.text, request.role)], respond, cleans=True)


def _only_result(_verdict_id: str, results: list[Result]) -> Result:
    return results[0]


def _all_verdicts(_verdict_id: str, verdicts: list[Verdict]) -> VerdictList:
    return {"flagged": any(verdict.flagged for verdict in verdicts), "verdicts": verdicts}


_REQUESTS, _RESPONSES = [TextRequest, BatchRequest, ChatRequest], [Verdict, VerdictList]
SCAN = ScreeningRoute("scan", "/v1/scan", "Screen a text, a batch or a chat", _REQUESTS, _RESPONSES, _plan_scan)
EXPLAIN = ScreeningRoute(
    "explain", "/v1/explain", "Screen a text, and score each of its tokens", [TextRequest], [Explanation], _plan_explain
)
CLEAN = ScreeningRoute(
    "clean", "/v1/clean", "Cut what is flagged out of a text", [CleanRequest], [CleanResponse], _plan_clean
)
