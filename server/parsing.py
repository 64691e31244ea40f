"""Reads a request's JSON, refusing early whatever would cost too much to parse."""

import asyncio
import json
from collections.abc import Mapping
from contextlib import suppress
from itertools import accumulate
from typing import Any, NoReturn, TypeVar

import msgspec
from litestar.types import Receive

from residual_guard.server.errors import ApiError, client_gone
from residual_guard.server.limits import MAX_DEPTH, MAX_VALUES, Limits
from residual_guard.server.scheduler import MemoryBudget, Reservation

T = TypeVar("T")

_STEPS = dict(zip(b"[{]}", (1, 1, -1, -1), strict=True))
_NOT_BRACKETS = bytes(set(range(256)) - set(_STEPS))
_DRAIN_SECONDS = 5


class BodyStream:
    """What a client sends after its headers."""

    def __init__(self, receive: Receive, headers: Mapping[str, str]) -> None:
        self._receive, self._headers = receive, headers
        self.complete = False

    async def read(self, limits: Limits, budget: MemoryBudget, reservation: Reservation) -> bytearray:
        """The body. Its bytes join `reservation` as they arrive, so a client that only announces them holds none."""
        _check_length(int(self._headers.get("content-length", 0)), limits)
        body = bytearray()
        try:
            async with asyncio.timeout(limits.max_wait_seconds) as deadline:
                with budget.uploading(reservation, lambda: None if deadline.expired() else deadline.reschedule(0)):
                    while not self.complete:
                        chunk = await self._next_chunk()
                        _check_length(len(body) + len(chunk), limits)
                        budget.grow(reservation, len(chunk))
                        body += chunk
                        del chunk  # or a stalled upload holds its last bytes twice
        except TimeoutError:
            body.clear()  # the error's traceback keeps this frame until the next collection
            reservation.check_evicted()
            raise ApiError(
                "too_slow", f"The body did not arrive within {limits.max_wait_seconds:g} seconds. Send it again."
            ) from None
        return body

    async def drain(self) -> None:
        """Closing on a client that is still sending would reset the connection, and lose the answer."""
        with suppress(TimeoutError, ApiError):
            async with asyncio.timeout(_DRAIN_SECONDS):
                while not self.complete:
                    await self._next_chunk()

    async def disconnect(self) -> None:
        """Returns when the client has gone."""
        while (await self._receive())["type"] != "http.disconnect":
            pass

    async def _next_chunk(self) -> bytes:
        event = await self._receive()
        if event["type"] != "http.request":
            raise client_gone()
        self.complete = not event.get("more_body")
        return event.get("body", b"")


def parse(body: bytearray) -> tuple[dict[str, Any], int]:
    """The body's object, and about how many values are in it."""
    values = _count_values(body)
    try:
        # msgspec refuses half an emoji, which clients that cut strings do send, and the library reads.
        parsed = _DECODER.decode(body.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise ApiError("malformed", f"Byte {error.start} is not UTF-8. Send JSON in UTF-8, uncompressed.") from None
    except ValueError as error:
        raise ApiError("malformed", f"The body is not valid JSON: {error}. Send one JSON object.") from None
    if not isinstance(parsed, dict):
        raise ApiError("malformed", "The body is not a JSON object. /schema/openapi.json describes the right one.")
    return parsed, values


def convert(fields: dict[str, Any], kind: type[T]) -> T:
    try:
        return msgspec.convert(fields, kind)
    except (msgspec.ValidationError, UnicodeEncodeError) as error:
        raise ApiError("malformed", f"{error}. /schema/openapi.json describes the fields.") from None


def _check_length(length: int, limits: Limits) -> None:
    if length > limits.body_bytes:
        raise ApiError(
            "too_large", f"The body is over {limits.body_bytes:,} bytes. Split it, or raise --max-body-megabytes."
        )


def _count_values(body: bytearray) -> int:
    """Checks size and depth on the bytes: parsed, a body of `[],` takes twenty times the memory."""
    plain = body.replace(b"\\\\", b"").replace(b'\\"', b"")
    if (values := plain.count(b'"') // 4) <= MAX_VALUES:
        outside_strings = b"".join(plain.split(b'"')[::2])
        brackets = outside_strings.translate(None, _NOT_BRACKETS)
        if max(accumulate(map(_STEPS.__getitem__, brackets[: 2 * MAX_VALUES])), default=0) > MAX_DEPTH:
            raise ApiError("malformed", f"The JSON is nested more than {MAX_DEPTH} deep. Flatten it.")
        values = outside_strings.count(b",") + (len(brackets) + 1) // 2
    if values > MAX_VALUES:
        raise ApiError("too_large", f"The JSON holds over {MAX_VALUES:,} values. Split it.")
    return values


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(mapping := dict(pairs)) < len(pairs):
        raise ValueError("an object repeats a key, so one of its values would go unread")
    return mapping


def _no_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a JSON value")


_DECODER = json.JSONDecoder(object_pairs_hook=_unique_keys, parse_constant=_no_constant)
