"""Takes a screening request from its first byte to its response and its audit line."""

import asyncio
import random
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

from litestar.response.base import ASGIResponse
from litestar.types import Receive

from residual_guard.audit import AuditLog, guard_fields, header_tags, request_fields, summarise
from residual_guard.errors import GuardError, InputTooLarge
from residual_guard.guard import Guard
from residual_guard.pausing import pause
from residual_guard.readers.onnx.sessions import single_threaded
from residual_guard.server.access import AllowedHosts, ApiKeys
from residual_guard.server.errors import ApiError, as_api_error
from residual_guard.server.limits import MAX_VALUES, Limits
from residual_guard.server.metrics import Metrics
from residual_guard.server.parsing import BodyStream, parse
from residual_guard.server.readiness import Readiness, warm_up
from residual_guard.server.responses import LingeringResponse, encode
from residual_guard.server.routes.base import Plan, ScreeningRoute
from residual_guard.server.scheduler import MemoryBudget, Scheduler, pool_for
from residual_guard.server.tasks import Result, Task
from residual_guard.verdict import Verdict

T = TypeVar("T")
Results = dict[bytes, Result]  # by their tasks' keys

_VALUE_BYTES = 160  # about what a parsed JSON value and its path take, over its text
_INLINE_SIZE = 16_384  # bytes or characters; larger requests are parsed and serialised off the event loop
_IDS = random.Random()  # ids are no secret, and asking the system for each would hand the interpreter to a scan


@dataclass(frozen=True)
class _RequestContext:
    route: ScreeningRoute
    headers: Mapping[str, str]
    guard: Guard  # a request keeps the policy that it began under
    id: str
    started: float


class Service:
    """All that a running server holds. None of it outlives the process or changes a verdict."""

    def __init__(
        self,
        guard: Guard,
        keys: ApiKeys | None = None,
        limits: Limits | None = None,
        audit: BinaryIO | None = None,
        hosts: AllowedHosts | None = None,  # without it, any Host and Origin are answered
    ) -> None:
        self.keys, self.limits = keys or ApiKeys(), limits or Limits()
        self.guard, self._hosts = guard, hosts
        self.readiness = Readiness()
        self._scheduler = Scheduler(self.limits)
        # A scan of model output has all the threads, so more at once would only add their memory.
        at_once = max(1, self.limits.workers // guard.threads)
        self._output_slots = defaultdict[int, threading.Semaphore](partial(threading.Semaphore, at_once))
        self.metrics = Metrics(guard.bundle, lambda: self.readiness.ready, lambda: len(self._scheduler))
        self._budget = MemoryBudget(self.limits.body_bytes + MAX_VALUES * _VALUE_BYTES)
        self._parser_thread = ThreadPoolExecutor(1, "parser")  # one, since parsing takes a few times a body's size
        self._audit = AuditLog(audit, self.metrics.audit_lines_lost.inc) if audit else None
        self._audit_fields = guard_fields(guard)

    def load_policy(self, file: Path) -> None:
        """Nothing changes until the new guard has scanned. An unchanged policy keeps its cache."""
        guard = self.guard.with_policy(file)
        if guard.policy != self.guard.policy:
            warm_up(guard)
            self.guard = guard

    def start(self) -> None:
        threading.Thread(target=self.readiness.load, args=[self.guard], daemon=True).start()

    def close(self) -> None:
        self._scheduler.close()
        self._parser_thread.shutdown()
        if self._audit:
            self._audit.close()

    def check_host(self, headers: Mapping[str, str]) -> None:
        if self._hosts:
            self._hosts.check(headers)

    def check_ready(self) -> None:
        """Raises what a short request would be refused with now."""
        self.readiness.check()
        self._scheduler.check_room()
        self._budget.check_room()

    async def handle(self, route: ScreeningRoute, headers: Mapping[str, str], receive: Receive) -> ASGIResponse:
        request = _RequestContext(route, headers, self.guard, _IDS.randbytes(16).hex(), time.perf_counter())
        stream = BodyStream(receive, headers)
        own_headers = {"x-verdict-id": request.id, "x-guard-mode": request.guard.policy.mode}
        try:
            return ASGIResponse(body=await self._screen(request, stream), headers=own_headers)
        except Exception as error:
            response = self._error_response(request, as_api_error(error), own_headers)
        if stream.complete:
            return ASGIResponse(**response)
        response["headers"] |= {"connection": "close"}  # or a stalled client would keep its socket
        return LingeringResponse(stream.drain, **response)

    async def _screen(self, request: _RequestContext, stream: BodyStream) -> bytes:
        self.check_host(request.headers)
        self.keys.check(request.headers)
        self.readiness.check()
        with self._budget.reserve() as reservation:
            body = await stream.read(self.limits, self._budget, reservation)
            self._scheduler.check_room()  # before parsing, since refusing is most of the work under overload
            # Any nested object may hold a file, and a small file can take seconds to parse.
            size = _INLINE_SIZE + 1 if body.count(b"{") > 1 else len(body)
            plan, results, values = await self._offload_if_large(size, partial(self._plan, request, body))
            body.clear()
            self._budget.grow(reservation, values * _VALUE_BYTES)
            if missing := {task.key: task for task in plan.tasks if task.key not in results}:
                cost = sum(task.cost for task in missing.values())
                work = partial(self._run, request, list(missing.values()), results, self._output_slots[pool_for(cost)])
                await self._scheduler.run(work, cost, stream.disconnect)
            self.metrics.cache_hits.inc(len(plan.tasks) - len(missing))
            serialise = partial(self._serialise, request, plan, results)
            if plan.cleans and (cost := sum(task.cost for task in plan.tasks if _verdict(results[task.key]).flagged)):
                finishing = self._scheduler.run(serialise, cost, stream.disconnect)
            else:
                finishing = self._offload_if_large(sum(task.cost for task in plan.tasks), serialise)
            response, outcome, line = await finishing
        self._record(request, outcome, line, time.perf_counter() - request.started)
        return response

    async def _offload_if_large(self, size: int, work: Callable[[], T]) -> T:
        return work() if size <= _INLINE_SIZE else await asyncio.wrap_future(self._parser_thread.submit(work))

    def _plan(self, request: _RequestContext, body: bytearray) -> tuple[Plan, Results, int]:
        """The plan, the results that are cached already, and the number of values in the body."""
        fields, values = parse(body)
        try:
            plan = request.route.plan(request.guard, fields, request.headers)
            request.guard.pipeline.check_size(sum(task.characters for task in plan.tasks))
        except ApiError:
            raise
        except GuardError as error:
            raise ApiError("too_large" if isinstance(error, InputTooLarge) else "malformed", str(error)) from None
        return plan, {task.key: result for task in plan.tasks if (result := request.guard.cache.get(task.key))}, values

    def _run(
        self, request: _RequestContext, tasks: Sequence[Task], results: Results, slot: threading.Semaphore
    ) -> None:
        for task in tasks:
            # Scans that each want every core spend their time waiting for each other's threads.
            sharing = single_threaded() if len(self._scheduler) >= request.guard.threads else nullcontext()
            # Model output keeps every thread, so that its large reader is loaded once.
            with slot if task.role == "assistant" else sharing:
                pause()
                results[task.key] = task.run(request.guard)

    def _serialise(self, request: _RequestContext, plan: Plan, by_key: Results) -> tuple[bytes, str, bytes]:
        """The response's body, the outcome's name and the audit line."""
        results = [by_key[task.key] for task in plan.tasks]
        verdicts = list(map(_verdict, results))
        body = encode(plan.respond(request.id, results))
        outcome = "flagged" if any(verdict.flagged for verdict in verdicts) else "passed"
        self.metrics.count_verdicts(verdicts)
        details = {"verdicts": list(map(summarise, verdicts)), "unread_images": 0, **plan.audit}
        return body, outcome, self._audit_line(request, outcome, **details)

    def _error_response(self, request: _RequestContext, error: ApiError, headers: dict[str, str]) -> dict[str, Any]:
        self._record(request, error.code, self._audit_line(request, error.code), None)
        if error_body := request.route.error_body:
            return {"body": encode(error_body(error, request.id)), "headers": headers}
        return {"body": encode(error.body()), "status_code": error.status, "headers": headers | error.headers}

    def _audit_line(self, request: _RequestContext, outcome: str, **details: object) -> bytes:
        fields = request_fields(request.id, request.route.name, outcome, time.perf_counter() - request.started)
        mode = request.guard.policy.mode
        return encode({**fields, **self._audit_fields, "mode": mode, **details, **header_tags(request.headers)})

    def _record(self, request: _RequestContext, outcome: str, line: bytes, seconds: float | None) -> None:
        self.metrics.count_request(request.route.name, outcome, seconds)
        if self._audit:
            self._audit.add(line)


def _verdict(result: Result) -> Verdict:
    return result if isinstance(result, Verdict) else result.verdict
