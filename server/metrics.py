"""The server's Prometheus metrics. Every label comes from a fixed set, never from a request."""

from collections import Counter as Tally
from collections.abc import Callable, Sequence

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, Info, ProcessCollector, generate_latest

from residual_guard.bundle import Bundle
from residual_guard.verdict import Verdict

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120)


class Metrics:
    def __init__(self, bundle: Bundle, ready: Callable[[], float], queued: Callable[[], float]) -> None:
        self._registry = registry = CollectorRegistry()

        def counter(name: str, description: str, *labels: str) -> Counter:
            return Counter(f"residual_guard_{name}", description, labels, registry=registry)

        self._requests = counter("requests", "Screening requests: passed, flagged, or why refused", "route", "outcome")
        self._verdicts = counter("verdicts", "Texts and messages judged", "role")
        self._flagged = counter("flagged", "Verdicts with a finding from a detector", "role", "detector")
        self._unread = counter("unread", "Images and other parts that were not screened")
        self.cache_hits = counter("cache_hits", "Verdicts that came from the cache")
        self.reloads = counter("reloads", "Readings of the keys or the policy after SIGHUP", "file", "outcome")
        self.audit_lines_lost = counter("audit_lines_lost", "Lines that the audit log could not take")
        self._seconds = Histogram(
            "residual_guard_request_seconds", "Time to a verdict", ["route"], registry=registry, buckets=_SECONDS
        )
        Gauge("residual_guard_ready", "1 once the self-test has passed", registry=registry).set_function(ready)
        Gauge("residual_guard_queue", "Requests waiting or being scanned", registry=registry).set_function(queued)
        labels = {"name": bundle.manifest.name, "hash": bundle.hash}
        Info("residual_guard_bundle", "The bundle in use", registry=registry).info(labels)
        ProcessCollector(registry=registry)

    def count_request(self, route: str, outcome: str, seconds: float | None) -> None:
        self._requests.labels(route, outcome).inc()
        if seconds is not None:
            self._seconds.labels(route).observe(seconds)

    def count_verdicts(self, verdicts: Sequence[Verdict]) -> None:
        for role, count in Tally(verdict.role for verdict in verdicts).items():
            self._verdicts.labels(role).inc(count)
        for verdict in verdicts:
            for detector in {finding.detector for finding in verdict.findings}:
                self._flagged.labels(verdict.role, detector).inc()
        self._unread.inc(sum(len(verdict.unread) for verdict in verdicts))

    def render(self) -> bytes:
        return generate_latest(self._registry)
