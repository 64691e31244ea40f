"""LiteLLM's generic guardrail API. A proxy can be set to allow on any HTTP error, so every answer here is a 200."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal, NotRequired, TypedDict

import msgspec

from residual_guard.audit import bounded_tag
from residual_guard.chat import Segment, Turn
from residual_guard.guard import Guard
from residual_guard.roles import Role
from residual_guard.server.errors import ApiError
from residual_guard.server.parsing import convert
from residual_guard.server.routes.base import Plan, ScreeningRoute
from residual_guard.server.routes.redaction import Messages, redact
from residual_guard.server.tasks import check_count, text_task, turn_task, turn_texts
from residual_guard.verdict import Verdict

# LiteLLM sends an MCP tool's result just as it sends a model's reply. Its users can override the parameters in the
# body, but only its operator sets headers.
UNTRUSTED_HEADER = "x-untrusted-texts"

_MAX_GAP = 200  # between two blocks of one reply, where LiteLLM has joined them


class GuardrailRequest(msgspec.Struct):
    """Other fields are ignored, `additional_provider_specific_params` among them."""

    input_type: Literal["request", "response"]
    texts: list[str] | None = None
    structured_messages: list[dict[str, Any]] | None = None
    tools: list[dict[str, Any]] | None = None
    tool_calls: list[dict[str, Any]] | None = None
    images: list[Any] | None = None


class GuardrailResponse(TypedDict):
    action: Literal["NONE", "BLOCKED", "GUARDRAIL_INTERVENED"]
    blocked_reason: NotRequired[str]
    texts: NotRequired[list[str]]


def _plan(guard: Guard, fields: dict[str, Any], headers: Mapping[str, str]) -> Plan:
    request = convert(fields, GuardrailRequest)
    if request == GuardrailRequest(request.input_type):
        raise ApiError("malformed", "There is nothing to screen. Give `texts` or `structured_messages`.")
    check_count(request.structured_messages, request.tools, request.tool_calls)
    check_count(request.texts)
    check_count(request.images)
    is_untrusted = headers.get(UNTRUSTED_HEADER, "false").lower() != "false"
    audit: dict[str, object] = {"unread_images": len(request.images or ())}
    if isinstance(call_id := fields.get("litellm_call_id"), str):
        audit["request_id"] = bounded_tag(call_id)
    # LiteLLM drops new texts for a streamed reply, and on some routes that send no messages. We can't tell which.
    cleans = guard.policy.mode == "redact" and request.input_type == "request" and bool(request.structured_messages)

    def read_again(texts: list[str], messages: Messages) -> list[Turn]:
        changed = msgspec.structs.replace(request, texts=texts, structured_messages=messages)
        turns, loose = _read(guard, changed, is_untrusted)
        return turns + [Turn(role, [Segment("tool", (("", text),))]) for text, role in loose]

    def respond(verdict_id: str, verdicts: list[Verdict]) -> GuardrailResponse:
        found = dict.fromkeys(f"{each.detector} in {own.role} text" for own in verdicts for each in own.findings)
        response: GuardrailResponse
        if not (found and guard.policy.enforces):
            response = {"action": "NONE"}
        elif cleans and (texts := redact(guard, request.texts or [], request.structured_messages or [], read_again)):
            response = {"action": "GUARDRAIL_INTERVENED", "texts": texts}
        else:
            response = _blocked(f"residual-guard found {', '.join(found)}.", verdict_id)
        audit["action"] = response["action"]
        return response

    turns, loose = _read(guard, request, is_untrusted)
    tasks = [turn_task(guard, turn) for turn in turns] + [text_task(*pair) for pair in loose]
    return Plan(tasks, respond, cleans, audit)


def _read(guard: Guard, request: GuardrailRequest, is_untrusted: bool) -> tuple[list[Turn], list[tuple[str, Role]]]:
    """The turns, and the texts that are screened apart from them. Beside a request's messages, those are `tool`'s."""
    turns = guard.read_messages(request.structured_messages or (), tools=request.tools)
    if unlisted := range(_count_images(request.structured_messages), len(request.images or ())):
        turns.append(Turn("tool", unread=[f"images[{index}]: an image" for index in unlisted]))

    # `texts` and `tool_calls` mostly repeat the messages, without their roles. What they add is screened too.
    covered = {text for turn in turns for text in turn_texts(turn)}
    calls = [guard.read_messages([{"role": "assistant", "tool_calls": [call]}])[0] for call in request.tool_calls or ()]
    turns += [call for call in calls if not covered.issuperset(turn_texts(call))]
    texts = dict.fromkeys(request.texts or ())
    roles: list[tuple[str, Role]]
    if request.input_type == "response":
        roles = [(text, "assistant") for text in texts]
    elif request.structured_messages:
        # The messages have all that people wrote. They lack only results, such as Anthropic's `mcp_tool_result`.
        rest = [text for text in request.texts or () if text not in covered]
        roles = [(text, "tool") for text in dict.fromkeys(_outside_replies(rest, turns, set(texts)))]
    else:
        # No roles at all, as on the Gemini route, where a function's response comes as a JSON object.
        roles = [(text, "user") for text in texts]
        roles += [(text, "tool") for text in texts if text.startswith('{"') and text.endswith("}")]
    if is_untrusted:
        roles += [(text, "tool") for text in texts]
    return turns, roles


def _count_images(parts: object) -> int:
    """Those in messages, which their own turns list as unread."""
    return sum(
        part.get("type") in ("image_url", "input_image", "image") or _count_images(part.get("content"))
        for part in (parts if isinstance(parts, list) else ())
        if isinstance(part, dict)
    )


def _outside_replies(texts: Iterable[str], turns: Sequence[Turn], whole: set[str]) -> Iterator[str]:
    """LiteLLM joins the blocks of an earlier reply in its message, and lists them one by one in `texts`."""
    strings = [pair for turn in turns if turn.role == "assistant" for own in turn.segments for pair in own.strings]
    replies, position = "".join(text for path, text in strings if path == "content" and text not in whole), 0
    for text in texts:
        if (start := replies.find(text, position, position + _MAX_GAP + len(text))) < 0:
            yield text
        else:
            position = start + len(text)


def _error_body(error: ApiError, verdict_id: str) -> GuardrailResponse:
    return _blocked(f"residual-guard could not screen this ({error.code}). {error.message}", verdict_id)


def _blocked(reason: str, verdict_id: str) -> GuardrailResponse:
    return {"action": "BLOCKED", "blocked_reason": f"{reason} Verdict id: {verdict_id}"}


GUARDRAIL = ScreeningRoute(
    "litellm",
    "/beta/litellm_basic_guardrail_api",
    "LiteLLM's generic guardrail API",
    [GuardrailRequest],
    [GuardrailResponse],
    _plan,
    _error_body,
)
