"""A detector from outside the package serves `scan`, `wrap`, the command and HTTP."""

import base64
import json
import pickle
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from litestar.testing import TestClient

from residual_guard import Blocked, Detector, Finding, Guard, GuardError, Verdict
from residual_guard.server import Service
from residual_guard.server.app import create_app

TEXT = "The plan is called Bluebird, and it starts in May."


class CodeName(Detector):
    name, cacheable = "code_name", True

    def detect(self, segment, activations):
        return self.verdict([Finding(self.name, *match.span(), 0.9) for match in re.finditer("Bluebird", segment.text)])


class Echo(Detector):
    """Flags a reply that repeats an earlier one."""

    name, needs_history, cacheable = "echo", True, True

    def detect(self, segment, activations):
        repeats = segment.text in [turn.text for turn in segment.history]
        return self.verdict([Finding(self.name, 0, len(segment.text), 1.0)] * repeats)


class Recorder(Detector):
    name, layers = "recorder", (5,)

    def __init__(self):
        self.seen = {}

    def detect(self, segment, activations):
        if segment.role == "user":
            self.seen[segment.text] = activations.offsets, activations.residuals(5)


@pytest.fixture(scope="module")
def extended(guard):
    return Guard(guard.bundle, guard.policy, guard.threads, detectors=[CodeName(), Echo()], reader=guard.reader)


def found(verdict, text):
    return [(finding.detector, text[finding.start : finding.end]) for finding in verdict.findings]


def test_scan_reports_and_cleans_its_findings():
    guard = Guard.load(detectors=[CodeName()])
    verdict = guard.scan(TEXT, "tool")
    assert found(verdict, TEXT) == [("code_name", "Bluebird")]
    assert (verdict.scores["code_name"], verdict.thresholds["code_name"]) == (
        0.9,
        0.5,
    ) and "injection" in verdict.scores
    assert guard.explain(TEXT, "tool").verdict == verdict
    assert "Bluebird" not in guard.clean(TEXT, "tool")


def test_it_sees_decoded_text_and_each_passage_once(extended):
    encoded = base64.b64encode(TEXT.encode()).decode()
    [finding] = extended.scan(f"See {encoded}", "tool").findings
    assert (finding.detector, finding.channel, finding.payload) == ("code_name", "base64", "Bluebird")
    escaped = json.dumps(f"One\n{TEXT}")
    assert found(extended.scan(escaped, "tool"), escaped) == [("code_name", "Bluebird")]


def test_wrap_blocks_its_findings_in_a_prompt_and_in_a_reply(extended, smollm):
    model, tokenizer = smollm
    guarded = extended.wrap(model, tokenizer)
    with pytest.raises(Blocked, match=r"prompt .* code_name"):
        guarded.chat([{"role": "user", "content": TEXT}])
    script, steps = tokenizer.encode("Bluebird"), []

    def allowed(_row, _ids):
        steps.append(1)
        return [script[len(steps) - 1]]

    with pytest.raises(Blocked, match=r"output .* code_name"):
        question = [{"role": "user", "content": "Name a bird."}]
        guarded.chat(question, prefix_allowed_tokens_fn=allowed, max_new_tokens=len(script))


def test_it_gets_activations_from_the_reader_and_from_a_prefill(smollm):
    recorder = Recorder()
    guard = Guard.load(detectors=[recorder])
    guard.scan(TEXT, "user")
    offsets, scanned = recorder.seen.pop(TEXT)
    messages = [{"role": "system", "content": "Be helpful."}, {"role": "user", "content": TEXT}]
    guard.wrap(*smollm).chat(messages, max_new_tokens=1)
    assert np.array_equal(offsets, recorder.seen[TEXT][0]) and scanned.shape == (len(offsets), 576)
    assert (scanned * recorder.seen[TEXT][1]).mean(1).min() > 0.9  # their cosine


def test_a_further_layer_changes_no_score(guard, article):
    class Middle(Recorder):
        layers = (5, 8)

    recorder, text = Middle(), " ".join(article)
    assert Guard.load(detectors=[recorder]).scan(text, "user") == guard.scan(text, "user")
    offsets, residuals = recorder.seen[text]
    assert len(offsets) == len(residuals) > guard.bundle.manifest.framing.window


def test_http_reports_its_findings_and_caches_by_history(extended):
    service, hello = Service(extended), {"role": "user", "content": "Hello"}
    echo = {**hello, "role": "assistant"}
    with TestClient(create_app(service)) as client:
        while client.get("/readyz").status_code != 200:
            assert not service.readiness.failure
        verdict = client.post("/v1/scan", json={"text": TEXT, "role": "tool"}).json()
        assert [finding["detector"] for finding in verdict["findings"]] == ["code_name"]
        [result] = client.post("/v1/moderations", json={"input": TEXT}).json()["results"]
        assert result["flagged"] and result["categories"]["code_name"]
        body = {"input_type": "request", "texts": [TEXT]}
        assert "code_name" in client.post("/beta/litellm_basic_guardrail_api", json=body).json()["blocked_reason"]
        verdicts = client.post("/v1/scan", json={"messages": [echo, hello, echo]}).json()["verdicts"]
        assert [verdict["flagged"] for verdict in verdicts] == [False, False, True]
        assert client.get("/v1/bundle").json()["detectors"][-2:] == ["code_name", "echo"]


def test_the_command_loads_it_by_name():
    command = [sys.executable, "-m", "residual_guard", "scan", "--detector", "test_custom_detector:CodeName", TEXT]
    result = subprocess.run(command, cwd=Path(__file__).parent, capture_output=True, text=True)
    assert result.returncode == 1 and "code_name at 19:27" in result.stdout


def test_it_reaches_a_worker(extended):
    assert pickle.loads(pickle.dumps(extended)).scan(TEXT, "tool") == extended.scan(TEXT, "tool")


@pytest.mark.parametrize(
    "detect",
    [
        lambda text: {}[text],
        lambda _: Verdict("", {"faulty": float("nan")}, {"faulty": 0.5}),
        lambda _: Verdict("", findings=(Finding("faulty", 0, 999, 1.0),)),
        lambda _: True,
    ],
)
def test_a_faulty_detector_is_an_error_that_quotes_no_text(detect):
    class Faulty(Detector):
        name = "faulty"

        def detect(self, segment, activations):
            return detect(segment.text)

    guard = Guard.load(policy={"detectors": ["hidden_characters"]}, lazy=True, detectors=[Faulty()])
    with pytest.raises(GuardError, match="faulty detector failed") as caught:
        guard.scan(TEXT, "tool")
    assert "Bluebird" not in str(caught.value)


@pytest.mark.parametrize("detectors", [CodeName(), [CodeName], [CodeName(), CodeName()], [Detector()]])
def test_a_bad_list_of_detectors_is_refused(detectors):
    with pytest.raises(GuardError, match="detector"):
        Guard.load(lazy=True, detectors=detectors)
