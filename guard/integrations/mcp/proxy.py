"""Relays JSON-RPC messages between this process's client and a server that it starts."""

import logging
import os
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, suppress
from typing import Any

import anyio
from anyio.to_thread import run_sync
from mcp import StdioServerParameters, stdio_client, stdio_server
from mcp.shared.dispatcher import coerce_request_id
from mcp.shared.message import SessionMessage
from mcp.types import (
    CONNECTION_CLOSED,
    INTERNAL_ERROR,
    ErrorData,
    JSONRPCError,
    JSONRPCMessage,
    JSONRPCNotification,
    JSONRPCRequest,
    JSONRPCResponse,
)

from residual_guard.errors import GuardError
from residual_guard.integrations.mcp.payloads import LISTS, SAMPLING, Payloads, Withheld
from residual_guard.integrations.screen import WITHHELD, Screen

_SERVER_GONE = "The MCP server behind residual-guard has exited. Its standard error may say why."
_LAST_CALL_SECONDS = 0.5  # for requests that were on their way when the server exited

_log = logging.getLogger(__name__)


async def run_proxy(screen: Screen, command: Sequence[str]) -> None:
    """Returns when the client leaves. Raises `GuardError` if the server does so first."""
    logging.getLogger("mcp.client.stdio").setLevel(logging.CRITICAL)  # it would quote a malformed line
    # The client chose this environment for the server, and the SDK would pass on only a few names of it.
    server = StdioServerParameters(command=command[0], args=list(command[1:]), env=dict(os.environ))
    async with AsyncExitStack() as stack:
        try:
            from_server, to_server = await stack.enter_async_context(stdio_client(server))
        except OSError as error:
            raise GuardError(f"Can't start the MCP server {command[0]!r}: {error.strerror}.") from error
        reading = anyio.CancelScope()
        stdin: Any = _stdin_lines(reading)
        from_client, to_client = await stack.enter_async_context(stdio_server(stdin))
        relay = _Relay(Payloads(screen), to_client, to_server)
        async with to_client, anyio.create_task_group() as tasks:

            async def follow_server() -> None:
                await relay.read_server(from_server)
                await anyio.sleep(_LAST_CALL_SECONDS)
                reading.cancel()

            tasks.start_soon(follow_server)
            await relay.read_client(from_client)
            tasks.cancel_scope.cancel()
    if relay.is_server_gone:
        raise GuardError(_SERVER_GONE)


async def _stdin_lines(scope: anyio.CancelScope) -> AsyncIterator[str]:
    """The SDK's own reader can't be stopped, so the proxy would outlive its server."""
    # Not sys.stdin, whose lock the interpreter needs at exit while the abandoned thread holds it.
    stdin = open(sys.stdin.fileno(), encoding="utf-8", errors="replace", closefd=False)  # noqa: SIM115
    with scope:
        while line := await run_sync(stdin.readline, abandon_on_cancel=True, limiter=anyio.CapacityLimiter(1)):
            yield line


class _Relay:
    def __init__(self, payloads: Payloads, to_client: Any, to_server: Any) -> None:
        self._payloads, self._to_client, self._to_server = payloads, to_client, to_server
        self._pending: dict[int | str, JSONRPCRequest] = {}
        self._scans = anyio.CapacityLimiter(4)
        self.is_server_gone = False

    async def read_client(self, stream: AsyncIterator[SessionMessage | Exception]) -> None:
        async for item in stream:
            if isinstance(item, Exception):  # the SDK has answered it
                continue
            message = item.message
            if isinstance(message, JSONRPCRequest):
                if self.is_server_gone:
                    await _send(self._to_client, _error(message, CONNECTION_CLOSED, _SERVER_GONE))
                    continue
                name = str((message.params or {}).get("name"))
                if message.method == "tools/call" and name in self._payloads.withheld_tools:
                    await _send(self._to_client, _notice(message, WITHHELD))
                    continue
                self._pending[coerce_request_id(message.id)] = message
            elif isinstance(message, JSONRPCNotification) and message.method == "notifications/cancelled":
                self._pending.pop(coerce_request_id(str((message.params or {}).get("requestId"))), None)
            await _send(self._to_server, message)

    async def read_server(self, stream: AsyncIterator[SessionMessage | Exception]) -> None:
        async with anyio.create_task_group() as answers:
            async for item in stream:
                if isinstance(item, Exception):
                    _log.warning("Dropped a line from the MCP server that is not JSON-RPC.")
                elif isinstance(message := item.message, JSONRPCRequest) and message.method == SAMPLING:
                    await self._ask_for_sampling(message)
                elif isinstance(message, JSONRPCRequest | JSONRPCNotification):
                    await _send(self._to_client, message)
                elif message.id is None:
                    await self._answer(None, message)
                elif (request := self._pending.pop(coerce_request_id(message.id), None)) is None:
                    _log.info("Dropped an answer from the MCP server that no request waits for.")
                elif request.method in LISTS:  # in order, or a stale list could follow the notice of its change
                    await self._answer(request, message)
                else:  # aside, so that a long scan holds up no other call
                    answers.start_soon(self._answer, request, message)
            self.is_server_gone = True
            while self._pending:
                await _send(self._to_client, _error(self._pending.popitem()[1], CONNECTION_CLOSED, _SERVER_GONE))

    async def _answer(self, request: JSONRPCRequest | None, answer: JSONRPCResponse | JSONRPCError) -> None:
        if isinstance(answer, JSONRPCError):
            error = await self._scan(self._payloads.error, answer.error.model_dump(exclude_unset=True))
            answer.error = ErrorData(**error)
        else:
            assert request
            try:
                answer.result = await self._scan(self._payloads.result, request.method, answer.result)
            except Withheld as notice:
                answer = _notice(request, str(notice))
        await _send(self._to_client, answer)

    async def _ask_for_sampling(self, request: JSONRPCRequest) -> None:
        try:
            request.params = await self._scan(self._payloads.prompt, request.params or {})
        except Withheld as notice:
            await _send(self._to_server, _error(request, INTERNAL_ERROR, str(notice)))
        else:
            await _send(self._to_client, request)

    async def _scan(self, screen: Any, *arguments: Any) -> Any:
        return await run_sync(screen, *arguments, abandon_on_cancel=True, limiter=self._scans)


def _notice(request: JSONRPCRequest, text: str) -> JSONRPCResponse | JSONRPCError:
    """A failed tool call is a result, which the model reads. It also owes no structured content."""
    if request.method not in ("tools/call", "tasks/result"):
        return _error(request, INTERNAL_ERROR, text)
    result = {"content": [{"type": "text", "text": text}], "isError": True, "resultType": "complete"}
    return JSONRPCResponse(jsonrpc="2.0", id=request.id, result=result)


def _error(request: JSONRPCRequest, code: int, text: str) -> JSONRPCError:
    return JSONRPCError(jsonrpc="2.0", id=request.id, error=ErrorData(code=code, message=text))


async def _send(stream: Any, message: JSONRPCMessage) -> None:
    with suppress(anyio.BrokenResourceError, anyio.ClosedResourceError):  # its reader notices that the peer has left
        await stream.send(SessionMessage(message))
