"""Every request here goes to loopback. Only its headers name other hosts."""

import socket

import pytest

from residual_guard import GuardError
from residual_guard.cli import main
from residual_guard.server import AllowedHosts
from residual_guard.server.access import KEYS_VARIABLE
from residual_guard.server.errors import ApiError

GET_PATHS = "/", "/page.js", "/healthz", "/readyz", "/metrics", "/v1/bundle", "/v1/features/1", "/schema/openapi.json"
FOREIGN_HOSTS = (
    "evil.example",
    "localhost.evil.example",
    "127.0.0.1.evil.example:80",
    "a@localhost",
    "[::1",
    "192.0.2.1",
)
FOREIGN_ORIGINS = "https://evil.example", "null", "", "http://127.0.0.1:1", "http://localhost.evil.example"


@pytest.mark.parametrize(
    "headers", [*({"host": host} for host in FOREIGN_HOSTS), *({"origin": origin} for origin in FOREIGN_ORIGINS)]
)
def test_with_no_key_every_route_refuses_a_foreign_host_or_origin(served, harmless, headers):
    answers = [served.get(path, headers=headers) for path in GET_PATHS]
    answers += [served.post(path, json={}, headers=headers) for path in ("/v1/scan", "/v1/explain", "/v1/moderations")]
    assert {(answer.status_code, answer.json()["error"]["code"]) for answer in answers} == {(403, "forbidden")}
    assert served.audit_line(answers[-1])["outcome"] == "forbidden"
    blocked = served.litellm(texts=[harmless], headers=headers)
    assert blocked["action"] == "BLOCKED"
    assert "--allow-host" in blocked["blocked_reason"]


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "LOCALHOST.:9000"},
        {"host": "[::1]:8000", "origin": "http://[::1]:8000"},
        {"host": "guard.localhost"},
        {"host": "host.docker.internal:8000"},
        {"origin": "https://proxy.example", "sec-fetch-site": "same-origin"},
    ],
)
def test_local_names_containers_and_a_proxy_that_rewrites_the_host_are_answered(served, harmless, headers):
    assert served.scan(harmless, headers=headers).status_code == 200


def test_a_health_check_with_no_host_is_answered(served):
    with socket.create_connection(served.address, timeout=30) as connection:
        connection.sendall(b"GET /readyz HTTP/1.0\r\n\r\n")
        assert connection.recv(12) == b"HTTP/1.1 200"


def test_a_rebound_name_is_refused_although_its_page_is_same_origin(served):
    headers = {"host": "evil.example", "origin": "http://evil.example", "sec-fetch-site": "same-origin"}
    assert served.get("/v1/bundle", headers=headers).status_code == 403


def test_an_allowed_name_is_answered_as_host_and_as_origin(serve, guard, harmless):
    server = serve(guard, hosts=["Guard.example:8443"])
    for headers in {"host": "guard.example"}, {"origin": "http://guard.example:81"}:
        assert server.scan(harmless, headers=headers).status_code == 200
    assert server.scan(harmless, headers={"host": "other.example"}).status_code == 403
    with pytest.raises(GuardError, match="no scheme"):
        AllowedHosts(["https://guard.example"])


@pytest.mark.parametrize(
    ("options", "key", "answered"),
    [
        ([], None, []),
        ([], "key", ["a.example", "b.example"]),
        (["--allow-unauthenticated"], None, ["a.example", "b.example"]),
        (["--allow-host", "a.example"], None, ["a.example"]),
        (["--allow-unauthenticated", "--allow-host", "a.example"], None, ["a.example"]),
    ],
)
def test_the_command_checks_hosts_unless_something_else_controls_access(monkeypatch, tmp_path, options, key, answered):
    services = []
    monkeypatch.setenv(KEYS_VARIABLE, key) if key else monkeypatch.delenv(KEYS_VARIABLE, raising=False)
    monkeypatch.setattr("residual_guard.server.runner.serve", lambda service, _: services.append(service))
    assert main(["serve", "--port", "0", "--audit-log", str(tmp_path / "audit"), *options]) == 0
    [service] = services
    service.close()
    for host in "a.example", "b.example":
        if host in answered:
            service.check_host({"host": host})
        else:
            with pytest.raises(ApiError):
                service.check_host({"host": host})
