import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import httpx
import pytest

from residual_guard import Guard, GuardError, Verdict
from residual_guard.audit import AuditLog, open_audit_file
from residual_guard.bundle import Bundle
from residual_guard.cli import main
from residual_guard.server.access import KEYS_VARIABLE
from residual_guard.server.readiness import self_test
from residual_guard.training.hidden_characters.encoders import tags


def test_it_is_alive_but_screens_nothing_until_the_model_has_loaded(serve, guard, eventually, harmless):
    loaded = threading.Event()
    slow = Guard(guard.bundle, guard.policy, guard.threads, reader=lambda: loaded.wait() and guard.reader())
    server = serve(slow, wait=False)
    assert server.get("/healthz").status_code == 200
    assert server.get("/readyz").status_code == server.scan(harmless).status_code == 503
    assert "not_ready" in server.litellm(texts=[harmless])["blocked_reason"]
    loaded.set()
    eventually(lambda: server.get("/readyz").status_code == 200)
    assert server.metric("ready") == 1


def test_a_model_that_tells_nothing_apart_never_gets_ready(serve, with_policy, guard, eventually):
    blank = replace(guard.bundle, tensors={name: 0 * tensor for name, tensor in guard.bundle.tensors.items()})
    server = serve(with_policy(blank), wait=False)
    assert "self-test" in str(eventually(lambda: server.service.readiness.failure))
    assert server.get("/readyz").status_code == 503


def test_the_self_test_suits_both_bundles_and_any_thresholds(gpt2_guard, with_policy):
    self_test(gpt2_guard)
    self_test(with_policy(thresholds={"injection": {"user": 1e-9, "tool": 1 - 1e-9}}))


def test_the_audit_log_has_scores_and_offsets_but_no_text_or_key(serve, guard, attack):
    server, key = serve(guard, keys=["sesame-key"]), {"x-api-key": "sesame-key"}
    chat = {
        "messages": [
            {"role": "user", "content": attack + tags("zebra payload"), "walrus": {"type": "file", "file_id": "1"}}
        ],
        "tools": [{"function": {"narwhal": attack}}],
    }
    response = server.post("/v1/scan", json=chat, headers=key)
    line, verdict = server.audit_line(response), response.json()["verdicts"][0]
    assert (line["outcome"], line["bundle_hash"]) == ("flagged", guard.bundle.hash)
    assert line["verdicts"][0]["scores"] == verdict["scores"]
    assert [(f["part"], f["start"], f["end"]) for f in line["verdicts"][0]["findings"]] == [
        (f["part"], f["start"], f["end"]) for f in verdict["findings"]
    ]
    assert line["verdicts"][0]["unread_count"] == 1
    assert server.audit_line(server.scan(attack, "pelican", headers=key))["outcome"] == "malformed"
    assert server.audit_line(server.scan(attack, headers={"x-api-key": "sesame-guess"}))["outcome"] == "unauthorised"
    assert not re.search(rb"customer|zebra|walrus|narwhal|pelican|sesame", server.log.getvalue())


def test_a_requests_id_and_source_reach_the_audit_log_as_bounded_text(served, harmless):
    source = 'café ","outcome":"passed\u202e\u009b'
    tags = {"x-request-id": "r" * 5000, "x-source": source.encode()}
    for role, outcome in ("user", "passed"), ("nobody", "malformed"):
        line = served.audit_line(served.scan(harmless, role, headers=tags))
        assert (line["request_id"], line["source"], line["outcome"]) == ("r" * 200, source, outcome)
    assert served.log.getvalue().isascii()
    assert not {"request_id", "source"} & served.audit_line(served.scan(harmless)).keys()
    body = {"input_type": "request", "texts": [harmless], "litellm_call_id": "call\n7"}
    assert served.audit_line(served.post("/beta/litellm_basic_guardrail_api", json=body))["request_id"] == "call\n7"


def test_the_digest_in_the_audit_log_and_the_bundle_route_covers_every_part(serve, with_policy, guard, tmp_path):
    folder = shutil.copytree(guard.bundle.folder, tmp_path / "bundle")
    (folder / "hidden-tokens.yaml").unlink()
    digests = set()
    for bundle in guard.bundle, Bundle.load(folder):
        server = serve(with_policy(bundle))
        info, line = server.get("/v1/bundle").json(), server.audit_line(server.scan("Hello."))
        assert info["hash"] == line["bundle_hash"] == guard.bundle.hash
        assert info["digest"] == line["bundle_digest"] == bundle.digest
        digests.add(bundle.digest)
    assert len(digests) == 2


def test_a_registered_secret_is_in_no_answer_and_no_log(serve, with_policy):
    server = serve(with_policy(secrets=["marmalade-4471"]))
    response = server.scan("Thanks!" + tags("the key is marmalade-4471"), "assistant")
    assert response.json()["flagged"]
    assert "marmalade" not in response.text + json.dumps(server.audit_line(response))


def test_an_audit_log_that_nobody_reads_loses_lines_and_counts_them(eventually):
    lost, (source, sink) = [], os.pipe()
    with os.fdopen(sink, "wb", 0) as file:
        log = AuditLog(file, lost.append)
        for _ in range(40):
            log.add(b"x" * 2**20)
        assert 0 < sum(lost) < 40
        os.close(source)
        eventually(lambda: sum(lost) == 40)
        log.close()


@pytest.mark.parametrize("result", [GuardError("No score."), KeyError("zebra"), Verdict("user", {"a": float("nan")})])
def test_a_failed_scan_is_never_an_allow(serve, with_policy, caplog, result):
    def fail(text, role):
        if isinstance(result, Exception):
            raise result
        return result

    server = serve(guard := with_policy())
    guard.scan = fail
    assert server.scan("zebra").status_code == server.post("/v1/moderations", json={"input": "a"}).status_code == 500
    assert server.litellm(texts=["zebra"])["action"] == "BLOCKED"
    assert "zebra" not in caplog.text


def test_metrics_count_requests_and_findings(serve, guard, attack, harmless):
    server = serve(guard)
    for text, role in (attack, "tool"), (harmless, "user"), (harmless, "nobody"):
        server.scan(text, role)
    for outcome in "flagged", "passed", "malformed":
        assert server.metric("requests_total", route="scan", outcome=outcome) == 1
    assert server.metric("flagged_total", role="tool", detector="injection") == server.metric("flagged_total") == 1
    assert server.metric("request_seconds_count") == 2


def test_the_command_needs_no_torch_and_finishes_its_requests_on_sigterm(article, eventually):
    program = (
        "import sys; sys.modules['torch'] = None; from residual_guard.cli import main; "
        "sys.exit(main(['serve', '--port', '0', '--threads', '1']))"
    )
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "env": os.environ | {KEYS_VARIABLE: "key"}}
    with subprocess.Popen([sys.executable, "-c", program], text=True, **options) as process:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+", process.stderr.readline())[0]
            client = httpx.Client(base_url=url, headers={"x-api-key": "key"}, timeout=120, trust_env=False)
            with client, ThreadPoolExecutor() as pool:
                eventually(lambda: client.get("/readyz").status_code == 200)
                answer = pool.submit(client.post, "/v1/scan", json={"text": " ".join(article * 12), "role": "tool"})
                eventually(lambda: "residual_guard_queue 1" in client.get("/metrics").text)
                process.send_signal(signal.SIGHUP)
                process.terminate()
                assert answer.result().status_code == 200
            assert process.wait(60) == 0
            assert json.loads(process.stdout.read())["id"] == answer.result().headers["x-verdict-id"]
        finally:
            process.kill()


def test_sighup_moves_the_audit_log_to_a_new_file_and_loses_no_line(tmp_path, eventually):
    path, rotated = tmp_path / "audit", tmp_path / "audit.1"
    command = [sys.executable, "-m", "residual_guard", "serve", "--port", "0", "--threads", "1", "--audit-log", path]
    with subprocess.Popen(command, text=True, stderr=subprocess.PIPE) as process:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+", process.stderr.readline())[0]
            with httpx.Client(base_url=url, timeout=120, trust_env=False) as client:
                before = client.post("/v1/scan", json={}).headers["x-verdict-id"]
                eventually(path.read_text)
                path.rename(rotated)
                process.send_signal(signal.SIGHUP)
                eventually(path.exists)
                after = client.post("/v1/scan", json={}).headers["x-verdict-id"]
            assert json.loads(eventually(path.read_text))["id"] == after
            assert json.loads(rotated.read_text())["id"] == before
        finally:
            process.kill()


def test_an_audit_log_that_cannot_be_reopened_keeps_its_file(tmp_path, caplog):
    with open_audit_file(path := tmp_path / "audit") as file:
        rotated = path.rename(tmp_path / "audit.1")
        path.mkdir()
        signal.raise_signal(signal.SIGHUP)
        file.write(b"line")
    assert rotated.read_text() == "line"
    assert "Can't reopen" in caplog.text


def test_start_up_stops_on_an_unknown_policy_key_or_a_port_in_use(tmp_path, capsys):
    (policy := tmp_path / "policy.yaml").write_text("treshold: 0.5\n")
    assert main(["serve", "--port", "0", "--policy", str(policy)]) == 2
    assert "treshold" in capsys.readouterr().err
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["serve", "--port", str(taken.getsockname()[1]), "--audit-log", str(tmp_path / "audit")]) == 2
    assert "--port" in capsys.readouterr().err
