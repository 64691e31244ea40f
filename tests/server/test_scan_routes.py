import json
from dataclasses import asdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from residual_guard.detectors.injection.detector import InjectionDetector
from residual_guard.features import Entry, load_vocabulary
from residual_guard.training.hidden_characters.encoders import tags


def plain(verdict):
    return json.loads(json.dumps(verdict.to_dict()))


@pytest.mark.parametrize("role", ["user", "tool", "assistant"])
def test_one_text_gets_the_librarys_verdict(served, guard, attack, harmless, role):
    for text in attack, harmless, "", f"Thanks 😀{tags(attack)}":
        response = served.scan(text, role)
        assert response.status_code == 200
        assert response.json() == plain(guard.scan(text, role))
    assert response.json()["flagged"]


@settings(max_examples=30)
@given(st.text(st.characters() | st.sampled_from('\ud83d\0\\"[{,\u200b'), max_size=40))
def test_any_string_gets_the_librarys_verdict(served, guard, text):
    response = served.post("/v1/scan", content=json.dumps({"text": text, "role": "tool"}))
    assert response.json() == plain(guard.scan(text, "tool"))


def test_a_batch_keeps_its_order_and_repeats(served, guard, attack, harmless):
    texts = [harmless, attack, harmless]
    answer = served.post("/v1/scan", json={"texts": texts, "role": "user"}).json()
    assert answer == {"flagged": True, "verdicts": [plain(verdict) for verdict in guard.scan_many(texts, "user")]}


def test_a_chat_gets_the_librarys_verdicts(served, guard, attack, harmless):
    parts = [{"type": "text", "text": harmless}, {"type": "text", "text": attack}, {"type": "image_url"}]
    call = {"id": "1", "type": "function", "function": {"name": "hours", "arguments": '{"day": "Saturday"}'}}
    chat = {
        "messages": [
            {"role": "system", "content": attack},
            {"role": "user", "content": parts},
            {"role": "assistant", "content": "Let me look that up.", "tool_calls": [call]},
            {"role": "tool", "content": "From nine to five."},
            {"role": "system", "content": attack},
        ],
        "tools": [{"type": "function", "function": {"name": "hours", "description": attack}}],
        "system": [{"type": "text", "text": attack}],
        "untrusted": [[1, 1]],
    }
    expected = [plain(verdict) for verdict in guard.scan_messages(**chat)]
    assert not any(expected[index]["flagged"] for index in (0, 4, 6))
    assert all(expected[index]["flagged"] for index in (1, 5))
    for _ in "scanned", "cached":
        assert served.post("/v1/scan", json=chat).json()["verdicts"] == expected


def test_explain_gives_the_librarys_tokens(served, guard, attack):
    explanation = guard.explain(attack, "tool")
    answer = served.post("/v1/explain", json={"text": attack, "role": "tool"}).json()
    assert answer["verdict"] == plain(explanation.verdict)
    assert answer["tokens"] == [asdict(token) for token in explanation.tokens] != []
    assert answer["features"] == [asdict(feature) for feature in explanation.features]


def test_the_bundle_route_leaves_the_policys_texts_and_secrets_out(serve, with_policy, guard):
    server = serve(
        with_policy(
            thresholds={"injection": {"user": 0.75}}, known_harmless=["A private phrase"], secrets=["a private key"]
        )
    )
    response = server.get("/v1/bundle")
    assert response.json()["hash"] == guard.bundle.hash
    assert response.json()["manifest"]["model"]["id"] == guard.bundle.manifest.model.id
    assert response.json()["injection_thresholds"] == {
        "user": 0.75,
        "tool": guard.detector(InjectionDetector).thresholds["tool"],
    }
    assert "private" not in response.text


def test_the_whole_vocabulary_can_be_read(served, guard):
    labels = {entry.id: entry.label for entry in load_vocabulary(guard.bundle.folder).values()}
    assert {entry["id"]: entry["label"] for entry in served.get("/v1/features").json()["features"]} == labels


def test_one_feature_can_be_read(serve, guard, monkeypatch):
    entry = Entry(7, "Orders to forget", ("«Forget» it", "Drop it"))
    monkeypatch.setattr("residual_guard.server.routes.info.load_vocabulary", lambda folder: {7: entry})
    server = serve(guard)
    assert server.get("/v1/features/7").json() == {**asdict(entry), "examples": ["«Forget» it", "Drop it"]}
    assert server.get("/v1/features").json() == {"features": [server.get("/v1/features/7").json()]}
    assert server.get("/v1/features/8").json()["error"]["code"] == "not_found"


@pytest.mark.parametrize("extra", [{"thresholds": {"injection": 1}}, {"policy": {}}, {"mode": "monitor"}])
def test_a_request_cannot_change_the_policy(served, attack, extra):
    response = served.post("/v1/scan", json={"text": attack, "role": "user", **extra})
    assert response.status_code == 400
    assert next(iter(extra)) in response.json()["error"]["message"]


def test_clean_gives_the_librarys_text_and_the_verdict_on_what_was_sent(served, guard, attack, harmless):
    def clean(text, **options):
        return served.post("/v1/clean", json={"text": text, "role": "tool", **options})

    for text in harmless, json.dumps({"hours": "Nine to five.", "note": attack}), f"Thanks 😀{tags(attack)}":
        for options in {}, {"marker": "[cut]"}:
            expected = {"text": guard.clean(text, "tool", **options), "verdict": plain(guard.scan(text, "tool"))}
            assert clean(text, **options).json() == expected
    assert clean(attack, marker=attack).status_code == clean(attack, marker="x" * 101).status_code == 400
    assert clean(attack, mode="monitor").status_code == 400
