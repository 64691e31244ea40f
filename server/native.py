"""The guard's own API, which answers with the library's verdicts."""

from collections.abc import Mapping
from typing import Any, TypedDict

import msgspec

from residual_guard.guard import Guard
from residual_guard.roles import Role
from residual_guard.server.bodies import convert
from residual_guard.server.endpoint import Endpoint, Outcome, Plan
from residual_guard.server.limits import MAX_EXPLAINED_CHARACTERS
from residual_guard.server.refusals import Refusal
from residual_guard.server.scans import check_count, explain_text, scan_text, scan_turns
from residual_guard.verdict import Explanation, Verdict


class OneText(msgspec.Struct, forbid_unknown_fields=True):
    """Answered with one verdict."""

    text: str
    role: Role


class Batch(msgspec.Struct, forbid_unknown_fields=True):
    """Answered with a verdict for each text."""

    texts: list[str]
    role: Role


class Chat(msgspec.Struct, forbid_unknown_fields=True):
    """In OpenAI's, Anthropic's, Gemini's or MCP's format. A verdict for each message, then each tool, then `system`."""

    messages: str | list[str | dict[str, Any]]
    system: str | dict[str, Any] | list[str | dict[str, Any]] | None = None
    tools: list[dict[str, Any]] | None = None
    untrusted: list[int | tuple[int, int]] | None = None


class Verdicts(TypedDict):
    flagged: bool
    verdicts: list[Verdict]


def _plan_scan(guard: Guard, fields: dict[str, Any], _: Mapping[str, str]) -> Plan:
    if "text" in fields:
        one = convert(fields, OneText)
        return Plan([scan_text(one.text, one.role)], _only_result)
    if "texts" in fields:
        batch = convert(fields, Batch)
        check_count(batch.texts)
        return Plan([scan_text(text, batch.role) for text in batch.texts], _all_verdicts)
    if "messages" in fields:
        chat = convert(fields, Chat)
        messages = [chat.messages] if isinstance(chat.messages, str) else chat.messages
        check_count(messages, chat.tools)
        turns = guard.read_messages(messages, tools=chat.tools, system=chat.system, untrusted=chat.untrusted)
        return Plan(scan_turns(guard, turns), _all_verdicts)
    raise Refusal("malformed", "There is nothing to scan. Give `text` or `texts` with a `role`, or `messages`.")


def _plan_explain(_guard: Guard, fields: dict[str, Any], _: Mapping[str, str]) -> Plan:
    one = convert(fields, OneText)
    if len(one.text) > MAX_EXPLAINED_CHARACTERS:
        raise Refusal(
            "too_large",
            f"The text has {len(one.text):,} characters, and up to {MAX_EXPLAINED_CHARACTERS:,} are explained. "
            "Scan it whole, then explain the part around a finding.",
        )
    return Plan([explain_text(one.text, one.role)], _only_result)


def _only_result(outcome: Outcome) -> object:
    return outcome.results[0]


def _all_verdicts(outcome: Outcome) -> Verdicts:
    return {"flagged": any(verdict.flagged for verdict in outcome.verdicts), "verdicts": list(outcome.verdicts)}


SCAN = Endpoint(
    "scan", "/v1/scan", "Screen a text, a batch or a chat", [OneText, Batch, Chat], [Verdict, Verdicts], _plan_scan
)
EXPLAIN = Endpoint(
    "explain", "/v1/explain", "Screen a text, and score each of its tokens", [OneText], [Explanation], _plan_explain
)
