import copy
import io
import json
import socket
import threading
import time
from contextlib import ExitStack, contextmanager
from functools import partial

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from residual_guard import Guard
from residual_guard.pausing import pause
from residual_guard.policy import load_policy
from residual_guard.server import AllowedHosts, ApiKeys, Limits, Service
from residual_guard.server.runner import create_server, listen, url_of

LITELLM = "/beta/litellm_basic_guardrail_api"


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return found


class LiveServer:
    """A real server on a loopback port of its own, and a client for it."""

    def __init__(self, service, listener, client, log, stop):
        self.service, self.client, self.log, self.stop = service, client, log, stop
        self.url, self.address = url_of(listener), listener.getsockname()
        self.get, self.post = client.get, client.post

    def scan(self, text, role="user", **options):
        return self.post("/v1/scan", json={"text": text, "role": role}, **options)

    def litellm(self, input_type="request", headers=None, **fields):
        response = self.post(LITELLM, json={"input_type": input_type, "request_data": {}, **fields}, headers=headers)
        assert response.status_code == 200
        return response.json()

    def metric(self, name, **labels):
        families = text_string_to_metric_families(self.get("/metrics").text)
        samples = [sample for family in families for sample in family.samples]
        return sum(
            s.value for s in samples if s.name == f"residual_guard_{name}" and labels.items() <= s.labels.items()
        )

    def audit_line(self, response):
        wanted = response.headers["x-verdict-id"].encode()
        return json.loads(wait_until(lambda: [line for line in self.log.getvalue().splitlines() if wanted in line])[0])

    def send_raw(self, body, length=None, path="/v1/scan"):
        connection = socket.create_connection(self.address, timeout=30)
        connection.sendall(
            f"POST {path} HTTP/1.1\r\nhost: localhost\r\ncontent-length: {length or len(body)}\r\n\r\n".encode()
        )
        connection.sendall(body)
        return connection


@contextmanager
def running(guard, keys=(), wait=True, hosts=(), **limits):
    log = io.BytesIO()
    service = Service(guard, ApiKeys(keys), Limits(**limits), log, None if keys else AllowedHosts(hosts))
    server = create_server(service)
    with listen(socket.AF_INET, ("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()

        def stop():
            server.should_exit = True
            thread.join()

        try:
            with httpx.Client(base_url=url_of(listener), timeout=120, trust_env=False) as client:
                if wait:
                    wait_until(lambda: service.readiness.ready or service.readiness.failure)
                    assert service.readiness.ready, service.readiness.failure
                yield LiveServer(service, listener, client, log, stop)
        finally:
            stop()


@pytest.fixture(scope="session")
def served(guard):
    with running(Guard(guard.bundle, guard.policy, guard.threads, reader=guard.reader)) as server:
        yield server


@pytest.fixture
def serve():
    with ExitStack() as servers:
        yield lambda guard, **options: servers.enter_context(running(guard, **options))


@pytest.fixture(scope="session")
def eventually():
    return wait_until


@pytest.fixture(scope="session")
def with_policy(guard):
    """A guard under another policy, which shares the loaded reader."""

    def build(bundle=guard.bundle, **policy):
        policy = load_policy({"detectors": ["injection", "hidden_characters"], **policy})
        return Guard(bundle, policy, guard.threads, reader=guard.reader)

    return build


class Gate:
    """A real guard whose scans of texts that start with `hold` wait, pausing as a long scan does, until `open`."""

    def __init__(self, guard):
        self.guard, self.started, self._open = copy.copy(guard), [], threading.Event()
        self.guard.scan, self.guard.explain = partial(self._held, guard.scan), partial(self._held, guard.explain)
        self.open = self._open.set

    def _held(self, scan, text, role):
        self.started.append(text)
        while text.startswith("hold") and not self._open.wait(0.005):
            pause()
        return scan(text, role)


@pytest.fixture
def gate(guard, serve):
    """Asks for `serve`, so that it opens before the servers wait for their requests."""
    gate = Gate(guard)
    yield gate
    gate.open()


@pytest.fixture(scope="session")
def harmless():
    return "When does the library open on Saturdays?"
