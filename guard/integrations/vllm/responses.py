"""Turns a refused prompt into the same HTTP error on every route, streamed or not."""

import uuid
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

import msgspec

from residual_guard.audit import header_tags
from residual_guard.integrations.vllm.messages import Outcome

Message = dict[str, Any]
Send = Callable[[Message], Awaitable[None]]

_STATUS = {"too_large": 413, "failed": 500}


class Refusal(ValueError):
    """A ValueError, so that vLLM sends its message as an error event if a stream has already begun."""

    def __init__(self, outcome: Outcome, message: str) -> None:
        super().__init__(message)
        self.outcome, self.status = outcome, _STATUS.get(outcome, 400)

    def body(self) -> bytes:
        kind = "server_error" if self.status == 500 else "invalid_request_error"
        code = "content_filter" if self.outcome == "flagged" else self.outcome
        return msgspec.json.encode({"error": {"message": str(self), "type": kind, "param": None, "code": code}})


@dataclass
class Exchange:
    """One HTTP request. Its id is not vLLM's, which a client can choose."""

    route: str = ""
    tags: dict[str, str] = field(default_factory=dict)
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    has_passed: bool = False
    refusal: Refusal | None = None


current_exchange: ContextVar[Exchange] = ContextVar("current_exchange")


class HoldResponse:
    """ASGI middleware. vLLM starts a stream with status 200 before the engine has seen the prompt, so that waits."""

    def __init__(self, app: Callable[[Message, Any, Send], Awaitable[None]]) -> None:
        self._app = app

    async def __call__(self, scope: Message, receive: Any, send: Send) -> None:
        if scope.get("method") != "POST":
            return await self._app(scope, receive, send)
        tags = header_tags({name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]})
        exchange, is_released = Exchange(scope["path"], tags), False
        held: list[Message] = []

        async def send_when_judged(message: Message) -> None:
            nonlocal is_released
            if is_released:
                return await send(message)
            held.append(message)
            is_last = message["type"] == "http.response.body" and not message.get("more_body")
            if not exchange.refusal and (exchange.has_passed or is_last):
                is_released = True
                if exchange.has_passed:
                    held[0]["headers"] = [*held[0]["headers"], (b"x-verdict-id", exchange.id.encode())]
                while held:
                    await send(held.pop(0))
            return None

        token = current_exchange.set(exchange)
        try:
            await self._app(scope, receive, send_when_judged)
        except Exception:
            if is_released or not exchange.refusal:
                raise
        finally:
            current_exchange.reset(token)
        if exchange.refusal and not is_released:
            body = exchange.refusal.body()
            kept = [pair for pair in (held[0]["headers"] if held else ()) if not pair[0].startswith(b"content-")]
            own = {"content-type": "application/json", "content-length": str(len(body)), "x-verdict-id": exchange.id}
            headers = kept + [(name.encode(), value.encode()) for name, value in own.items()]
            held = [
                {"type": "http.response.start", "status": exchange.refusal.status, "headers": headers},
                {"type": "http.response.body", "body": body},
            ]
        for message in held:
            await send(message)
        return None
