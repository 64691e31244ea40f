"""Takes a screening request from its first byte to its answer and its audit line."""

import asyncio
import random
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from functools import partial
from importlib.metadata import version
from typing import Any, BinaryIO, TypeVar

from litestar.response.base import ASGIResponse
from litestar.types import Receive

from residual_guard.errors import GuardError, InputTooLarge
from residual_guard.guard import Guard
from residual_guard.pausing import pause
from residual_guard.server.access import ApiKeys
from residual_guard.server.allowance import Allowance
from residual_guard.server.audit import AuditLog, summarise
from residual_guard.server.bodies import Incoming, parse
from residual_guard.server.endpoint import Endpoint, Outcome, Plan
from residual_guard.server.hosts import AllowedHosts
from residual_guard.server.lanes import Lanes
from residual_guard.server.limits import MAX_VALUES, MEGABYTE, Limits
from residual_guard.server.metrics import Metrics
from residual_guard.server.readiness import Readiness
from residual_guard.server.refusals import Refusal, unexpected
from residual_guard.server.responses import LingeringResponse, encode
from residual_guard.server.scans import Result, ResultCache, Scan, verdict_of

T = TypeVar("T")

_VALUE_BYTES = 160  # about what a parsed JSON value and its path take, over its text
_SMALL = 16_384  # bytes or characters; larger requests are parsed and written up off the event loop
_IDS = random.Random()  # ids are no secret, and asking the system for each would hand the interpreter to a scan


class _Exchange:
    """One request: its route, its verdict id and its clock."""

    def __init__(self, endpoint: Endpoint) -> None:
        self.endpoint, self.id, self._started = endpoint, _IDS.randbytes(16).hex(), time.perf_counter()

    @property
    def seconds(self) -> float:
        return time.perf_counter() - self._started


class Service:
    """All that a running server holds. None of it outlives the process or changes a verdict."""

    def __init__(
        self,
        guard: Guard,
        keys: ApiKeys | None = None,
        limits: Limits | None = None,
        audit: BinaryIO | None = None,
        narrow: Guard | None = None,
        hosts: AllowedHosts | None = None,
    ) -> None:
        """`narrow` is `guard` again with one thread, for when there are enough scans to give each core its own.

        Without `hosts`, any Host and Origin are answered.
        """
        self.guard, self.keys, self.limits = guard, keys or ApiKeys(), limits or Limits()
        self._narrow, self._hosts = narrow, hosts
        self.readiness = Readiness()
        self._lanes = Lanes(self.limits)
        self.metrics = Metrics(guard.bundle, lambda: self.readiness.ready, lambda: len(self._lanes))
        self._allowance = Allowance(self.limits.body_bytes + MAX_VALUES * _VALUE_BYTES)
        self._cache = ResultCache(int(self.limits.cache_megabytes * MEGABYTE))
        self._clerk = ThreadPoolExecutor(1, "clerk")  # one, since parsing takes a few times a body's size
        self._audit = AuditLog(audit, self.metrics.audit_lines_lost.inc) if audit else None
        self._audit_facts = {
            "mode": guard.policy.mode,
            "bundle": guard.bundle.manifest.name,
            "bundle_hash": guard.bundle.hash,
            "bundle_digest": guard.bundle.digest,
            "version": version("residual-guard"),
        }

    def start(self) -> None:
        self.readiness.start(self.guard, self._narrow)

    def close(self) -> None:
        self._lanes.close()
        self._clerk.shutdown()
        if self._audit:
            self._audit.close()

    def check_host(self, headers: Mapping[str, str]) -> None:
        if self._hosts:
            self._hosts.check(headers)

    def check_ready(self) -> None:
        """Raises what a short request would be refused with now."""
        self.readiness.check()
        self._lanes.check_room()
        self._allowance.check_room()

    async def answer(self, endpoint: Endpoint, headers: Mapping[str, str], receive: Receive) -> ASGIResponse:
        exchange, incoming = _Exchange(endpoint), Incoming(receive, headers)
        own_headers = {"x-verdict-id": exchange.id, "x-guard-mode": self.guard.policy.mode}
        try:
            return ASGIResponse(body=await self._screen(exchange, headers, incoming), headers=own_headers)
        except Refusal as refusal:
            response = self._refuse(exchange, refusal, own_headers)
        except Exception as error:
            response = self._refuse(exchange, unexpected(error), own_headers)
        if incoming.complete:
            return ASGIResponse(**response)
        response["headers"] |= {"connection": "close"}  # or a stalled client would keep its socket
        return LingeringResponse(incoming.discard, **response)

    async def _screen(self, exchange: _Exchange, headers: Mapping[str, str], incoming: Incoming) -> bytes:
        self.check_host(headers)
        self.keys.check(headers)
        self.readiness.check()
        with self._allowance.share() as share:
            body = await incoming.read(self.limits, self._allowance, share)
            self._lanes.check_room()  # before parsing, since refusing is most of the work under overload
            plan, results, values = await self._sized(len(body), partial(self._plan, exchange.endpoint, body, headers))
            body.clear()
            self._allowance.take(share, values * _VALUE_BYTES)
            if missing := {scan.key: scan for scan in plan.scans if scan.key not in results}:
                work = partial(self._scan, list(missing.values()), results)
                await self._lanes.run(work, sum(scan.cost for scan in missing.values()), incoming.disconnect)
            if hits := len(plan.scans) - len(missing):
                self.metrics.cache_hits.inc(hits)
            size = sum(scan.cost for scan in plan.scans)
            answer, outcome, line = await self._sized(size, partial(self._write_up, exchange, plan, results))
        self._record(exchange, outcome, line, exchange.seconds)
        return answer

    async def _sized(self, size: int, work: Callable[[], T]) -> T:
        return work() if size <= _SMALL else await asyncio.wrap_future(self._clerk.submit(work))

    def _plan(
        self, endpoint: Endpoint, body: bytearray, headers: Mapping[str, str]
    ) -> tuple[Plan, dict[bytes, Result], int]:
        """The plan, the results that are cached already, and the number of values in the body."""
        fields, values = parse(body)
        try:
            plan = endpoint.plan(self.guard, fields, headers)
            self.guard.pipeline.check_size(sum(scan.characters for scan in plan.scans))
        except Refusal:
            raise
        except GuardError as error:
            raise Refusal("too_large" if isinstance(error, InputTooLarge) else "malformed", str(error)) from None
        return plan, {scan.key: result for scan in plan.scans if (result := self._cache.get(scan))}, values

    def _scan(self, scans: Sequence[Scan], results: dict[bytes, Result]) -> None:
        for scan in scans:
            pause()
            try:
                results[scan.key] = result = self._cache.get(scan) or scan.run(self._guard_for(scan))
            except Refusal:
                raise
            except GuardError as error:
                raise Refusal("failed", str(error)) from None
            self._cache.put(scan, result)

    def _guard_for(self, scan: Scan) -> Guard:
        # Scans that each want every core spend their time waiting for each other's threads.
        # Model output keeps to one guard, so that its large reader is loaded once.
        busy = len(self._lanes) >= self.guard.threads
        return self._narrow if self._narrow and busy and not scan.by_assistant else self.guard

    def _write_up(self, exchange: _Exchange, plan: Plan, found: Mapping[bytes, Result]) -> tuple[bytes, str, bytes]:
        """The answer, the outcome's name and the audit line."""
        results = [found[scan.key] for scan in plan.scans]
        verdicts = [verdict_of(result) for result in results]
        answer = encode(plan.answer(Outcome(exchange.id, results, verdicts, self.guard.policy.enforces)))
        outcome = "flagged" if any(verdict.flagged for verdict in verdicts) else "passed"
        self.metrics.count_verdicts(verdicts)
        summaries = [summarise(verdict) for verdict in verdicts]
        return answer, outcome, self._line(exchange, outcome, verdicts=summaries, unread_images=plan.unread_images)

    def _refuse(self, exchange: _Exchange, refusal: Refusal, headers: dict[str, str]) -> dict[str, Any]:
        self._record(exchange, refusal.code, self._line(exchange, refusal.code), None)
        if as_answer := exchange.endpoint.refusal_as_answer:
            return {"body": encode(as_answer(refusal, exchange.id)), "headers": headers}
        return {"body": encode(refusal.answer()), "status_code": refusal.status, "headers": headers | refusal.headers}

    def _line(self, exchange: _Exchange, outcome: str, **details: object) -> bytes:
        when = datetime.now(UTC).isoformat(timespec="milliseconds")
        request = {"time": when, "id": exchange.id, "route": exchange.endpoint.name, "outcome": outcome}
        return encode({**request, "milliseconds": round(exchange.seconds * 1e3, 1), **self._audit_facts, **details})

    def _record(self, exchange: _Exchange, outcome: str, line: bytes, seconds: float | None) -> None:
        self.metrics.count_request(exchange.endpoint.name, outcome, seconds)
        if self._audit:
            self._audit.add(line)
