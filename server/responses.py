"""Writes responses as JSON."""

import json
from collections.abc import Awaitable, Callable
from dataclasses import fields
from typing import Any

from litestar.response.base import ASGIResponse
from litestar.types import Receive, Send

from residual_guard.verdict import Verdict


def _plain(value: Any) -> object:
    if isinstance(value, Verdict):
        return value.to_dict()
    return {field.name: getattr(value, field.name) for field in fields(value)}


# ASCII output can carry any string, half an emoji included. A score that is not a number raises.
_ENCODER = json.JSONEncoder(separators=(",", ":"), allow_nan=False, default=_plain)


def encode(value: object) -> bytes:
    return _ENCODER.encode(value).encode()


class LingeringResponse(ASGIResponse):
    """Sends the whole response at once, but keeps the connection until `linger` returns."""

    __slots__ = ("_linger",)

    def __init__(self, linger: Callable[[], Awaitable[None]], **response: Any) -> None:
        super().__init__(**response)
        self._linger = linger

    async def send_body(self, send: Send, receive: Receive) -> None:
        await send({"type": "http.response.body", "body": self.body, "more_body": True})
        await self._linger()
        await send({"type": "http.response.body", "body": b"", "more_body": False})
