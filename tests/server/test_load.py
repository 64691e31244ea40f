import json
from concurrent.futures import ThreadPoolExecutor

from residual_guard.readers.onnx import sessions


def body(text):
    return json.dumps({"text": text, "role": "tool"}).encode()


def test_a_full_queue_refuses_and_recovers(serve, gate, eventually, harmless):
    server = serve(gate.guard, workers=1, queue=2)
    with server.send_raw(body("hold 1")) as first, server.send_raw(body("hold 2")) as second:
        eventually(lambda: server.metric("queue") == 2)
        refused = server.scan(harmless)
        assert (refused.status_code, refused.headers["retry-after"]) == (503, "1")
        assert "overloaded" in server.litellm(texts=[harmless])["blocked_reason"]
        assert server.get("/healthz").status_code == 200
        assert server.get("/readyz").json()["error"]["code"] == "overloaded"
        gate.open()
        assert first.recv(12) == second.recv(12) == b"HTTP/1.1 200"
    assert server.scan(harmless).status_code == server.get("/readyz").status_code == 200


def test_a_scan_that_cannot_start_in_time_is_refused_and_a_started_one_finishes(serve, gate, eventually, harmless):
    server = serve(gate.guard, workers=1, max_wait_seconds=0.3)
    with server.send_raw(body("hold")) as held:
        eventually(lambda: "hold" in gate.started)
        assert "could not start" in server.scan(harmless).json()["error"]["message"]
        gate.open()
        assert held.recv(12) == b"HTTP/1.1 200"
    assert harmless not in gate.started


def test_a_body_that_never_arrives_is_refused(serve, guard):
    with serve(guard, max_wait_seconds=0.1).send_raw(b"{", length=100) as stalled:
        assert stalled.recv(12) == b"HTTP/1.1 408"


def test_waiting_work_is_dropped_when_its_client_goes(serve, gate, eventually, harmless):
    server = serve(gate.guard, workers=1)
    with server.send_raw(body("hold")):
        eventually(lambda: "hold" in gate.started)
        with server.send_raw(body("abandoned")):
            eventually(lambda: server.metric("queue") == 2)
        eventually(lambda: server.metric("queue") == 1)
    assert server.scan(harmless).status_code == 200
    assert "abandoned" not in gate.started
    assert server.metric("requests_total", outcome="client_gone") == 2


def test_short_requests_pass_a_huge_document_which_stops_when_its_client_goes(serve, gate, article, eventually):
    server = serve(gate.guard, workers=1)
    document = (" ".join(article) * 1000)[:1_900_000]
    with server.send_raw(body(document)):
        eventually(lambda: document in gate.started)
        assert [server.scan(text).status_code for text in article[:4]] == [200] * 4
        assert server.metric("queue") == 1
    eventually(lambda: server.metric("queue") == 0, seconds=15)
    assert server.metric("verdicts_total") == 4


def test_a_long_document_finishes_while_short_requests_never_let_up(serve, gate, article, eventually):
    server = serve(gate.guard, workers=1)
    with server.send_raw(body("hold")):
        eventually(lambda: "hold" in gate.started)
        assert server.scan(" ".join(article), "tool").status_code == 200


def test_concurrent_clients_get_their_own_verdicts(serve, guard, article, attack):
    texts = [*article[:12], attack, " ".join(article)]
    server = serve(guard)
    with ThreadPoolExecutor(8) as clients:
        answers = list(clients.map(lambda text: server.scan(text, "tool").json()["scores"], texts))
    assert answers == [verdict.scores for verdict in guard.scan_many(texts, "tool")]


def test_model_output_that_has_every_thread_is_scanned_one_at_a_time(serve, gate, eventually):
    gate.guard.threads = 3
    server = serve(gate.guard, workers=3)
    with ThreadPoolExecutor(2) as clients:
        replies = [clients.submit(server.scan, f"hold {number}", "assistant") for number in range(2)]
        eventually(lambda: server.metric("queue") == 2 and gate.started[-1].startswith("hold"))
        assert server.scan("a prompt").status_code == 200
        assert sum(text.startswith("hold") for text in gate.started) == 1
        gate.open()
    assert [reply.result().status_code for reply in replies] == [200, 200]


def test_a_busy_server_gives_each_scan_one_thread(serve, gate, eventually, monkeypatch):
    scanned, scan = [], gate.guard.scan

    def noting(text, role):
        scanned.extend([text] if sessions._is_single_threaded.get() else [])
        return scan(text, role)

    gate.guard.threads = 2
    server = serve(gate.guard)
    monkeypatch.setattr(gate.guard, "scan", noting)
    server.scan("alone")
    with server.send_raw(body("hold")):
        eventually(lambda: "hold" in gate.started)
        server.scan("in company")
        server.scan("a reply", "assistant")
    assert scanned == ["in company"]


def test_a_chats_history_is_scanned_once(serve, with_policy, article, monkeypatch):
    guard, judged = with_policy(), []
    judge_turn = guard.scan_turn
    monkeypatch.setattr(guard, "scan_turn", lambda turn: judged.append(turn) or judge_turn(turn))
    server, messages = serve(guard), []
    for text in article[:4]:
        messages.append({"role": "user", "content": text})
        assert len(server.post("/v1/scan", json={"messages": messages}).json()["verdicts"]) == len(messages)
    assert len(judged) == 4
    assert server.metric("cache_hits_total") == 1 + 2 + 3
