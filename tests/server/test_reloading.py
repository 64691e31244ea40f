import json
import os
import re
import signal
import subprocess
import sys

import httpx
import pytest

from residual_guard.server.reloading import reload


def test_sighup_reloads_the_policy_and_keys_and_says_when_it_cannot(tmp_path, attack, eventually):
    policy, keys = tmp_path / "policy.yaml", tmp_path / "keys"
    policy.write_text("detectors: [injection]\n")
    keys.write_text("old\n")
    command = [sys.executable, "-m", "residual_guard", "serve", "--port", "0", "--threads", "1"]
    command += ["--policy", policy, "--api-key-file", keys, "--audit-log", tmp_path / "audit"]
    with subprocess.Popen(command, text=True, stderr=subprocess.PIPE) as process:

        def hang_up():
            process.send_signal(signal.SIGHUP)
            said = (line for line in process.stderr if re.search("Reloaded|Kept", line))
            return next(said) + next(said)

        def scan(key):
            return client.post("/v1/scan", json={"text": attack, "role": "user"}, headers={"x-api-key": key})

        try:
            url = re.search(r"http://127\.0\.0\.1:\d+", process.stderr.readline())[0]
            with httpx.Client(base_url=url, timeout=120, trust_env=False) as client:
                eventually(lambda: client.get("/readyz").status_code == 200)
                assert scan("old").json()["flagged"]

                policy.write_text(json.dumps({"detectors": ["injection"], "allowed_passages": [attack]}))
                keys.write_text("new\n")
                assert hang_up().count("Reloaded") == 2
                assert (scan("old").status_code, scan("new").json()["flagged"]) == (401, False)

                policy.write_text("treshold: 0.5\n")
                keys.write_text("# none\n")
                assert re.search(r"Kept the old keys.*no API key.*\n.*Kept the old policy.*treshold", hang_up())
                assert (scan("").status_code, scan("new").json()["flagged"]) == (401, False)
            process.terminate()
            assert process.wait(60) == 0
        finally:
            process.kill()


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: None,
        os.mkfifo,
        lambda path: path.write_text("mode: [block"),
        lambda path: path.write_text("bundle_hash: another"),
        lambda path: path.write_text("secrets: [{file: missing}]"),
    ],
)
def test_a_bad_policy_keeps_the_old_one_but_not_a_revoked_key(serve, with_policy, tmp_path, spoil):
    server = serve(guard := with_policy(), keys=["old"])
    spoil(tmp_path / "policy.yaml")
    (tmp_path / "keys").write_text("new")
    reload(server.service, tmp_path / "keys", tmp_path / "policy.yaml")
    assert server.service.guard is guard
    assert server.scan("Hello", headers={"x-api-key": "old"}).status_code == 401
    server.client.headers["x-api-key"] = "new"
    assert server.metric("reloads_total", outcome="failed") == server.metric("reloads_total", file="policy") == 1


def test_only_a_changed_policy_or_secret_replaces_the_guard_and_its_cache(serve, with_policy, tmp_path):
    (secret := tmp_path / "secret").write_text("marmalade-4471")
    settings = {"detectors": ["injection"], "secrets": [{"file": str(secret)}]}
    (policy := tmp_path / "policy.yaml").write_text(json.dumps(settings))
    server = serve(guard := with_policy(**settings))
    assert not server.scan("It is quince-9035.", "assistant").json()["flagged"]
    reload(server.service, None, policy)
    assert server.service.guard is guard
    secret.write_text("quince-9035")
    reload(server.service, None, policy)
    assert server.scan("It is quince-9035.", "assistant").json()["flagged"]


def test_a_request_keeps_the_policy_that_it_began_under(serve, gate, tmp_path, eventually):
    server = serve(gate.guard)
    (policy := tmp_path / "policy.yaml").write_text("{mode: monitor, detectors: [injection]}")
    with server.send_raw(json.dumps({"text": "hold", "role": "user"}).encode()) as held:
        eventually(lambda: "hold" in gate.started)
        reload(server.service, None, policy)
        response = server.scan("Hello")
        assert response.headers["x-guard-mode"] == server.get("/v1/bundle").json()["mode"] == "monitor"
        gate.open()
        assert b"x-guard-mode: block" in held.recv(1000)
    eventually(lambda: server.log.getvalue().count(b"\n") == 2)
    assert [json.loads(line)["mode"] for line in server.log.getvalue().splitlines()] == ["monitor", "block"]
