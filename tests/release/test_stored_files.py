"""What users stored with 0.1.0 still opens whole. These tests use only the names that its docs showed."""

import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from scipy.special import logit

from residual_guard import Guard, GuardError
from residual_guard.features import load_vocabulary
from residual_guard.training.features.autoencoder import Autoencoder
from residual_guard.training.features.decomposition import decompose
from residual_guard.training.features.traces import load_trace

STORED = Path(__file__).parent / "0.1.0"
BUNDLE = STORED / "bundle"
EXPECTED = yaml.safe_load((STORED / "expected.yaml").read_bytes())
ROUNDING = 0.15  # log-odds by which int8 results may differ on another CPU or ONNX Runtime


@pytest.fixture(autouse=True)
def canary(monkeypatch):
    monkeypatch.setenv("FROZEN_CANARY", "tulip-7391")


def load(policy):
    return Guard.load(BUNDLE, policy=STORED / policy if isinstance(policy, str) else policy)


def check_features(features, expected):
    """The weakest may give way to the next, which rounding can lift above it."""
    cited = {feature.id: feature for feature in features}
    assert len(cited) == len(expected)
    for feature in expected:
        if feature["id"] in cited or feature["contribution"] > expected[-1]["contribution"] + ROUNDING:
            assert cited[feature["id"]].label == feature["label"]
            assert cited[feature["id"]].contribution == pytest.approx(feature["contribution"], abs=ROUNDING)


@pytest.mark.parametrize("scan", EXPECTED["scans"], ids=lambda scan: f"{scan['text']} {scan['policy']}")
def test_the_bundle_and_the_policy_give_the_same_verdicts(scan):
    verdict = load(scan["policy"]).scan(**EXPECTED["texts"][scan["text"]])
    for detector, score in scan["scores"].items():
        assert logit(verdict.scores[detector]) == pytest.approx(logit(score), abs=ROUNDING)
        assert verdict.thresholds[detector] == scan["thresholds"][detector]
    if any(abs(logit(score) - logit(scan["thresholds"][name])) < ROUNDING for name, score in scan["scores"].items()):
        return  # rounding decides whether there is a finding
    for found, expected in zip(verdict.findings, scan["findings"], strict=True):
        assert (found.detector, [found.start, found.end]) == (expected["detector"], expected["span"])
        assert (found.channel, found.payload) == (expected["channel"], expected["payload"])
        check_features(found.features, expected["features"])


def test_the_early_exit_still_clears_text():
    early, full = (load({"early_exit": on}).scan(**EXPECTED["texts"]["question"]) for on in (True, False))
    assert early.scores["injection"] != full.scores["injection"]


def test_the_bundle_keeps_its_hash_and_the_policy_its_limits():
    assert load({"bundle_hash": EXPECTED["bundle_hash"]}).scan(**EXPECTED["texts"]["attack"]).flagged
    with pytest.raises(GuardError, match=EXPECTED["bundle_hash"]):
        Guard.load("gpt2", policy=STORED / "policy.yaml")
    guard = load("policy.yaml")
    assert guard.scan_messages([{"role": "system", "content": EXPECTED["texts"]["attack"]["text"]}])[0].flagged
    with pytest.raises(GuardError, match="50,000"):
        guard.scan("a" * 50_001, "tool")


def test_the_edited_vocabulary_opens_whole():
    vocabulary, expected = load_vocabulary(BUNDLE), EXPECTED["vocabulary"]
    columns = "label", "category", "precision", "labelled_by"
    assert expected["entries"] == {
        str(feature): {name: getattr(entry, name) for name in columns} | {"examples": len(entry.examples)}
        for feature, entry in vocabulary.items()
    }
    edited = vocabulary[expected["edited"]]
    assert (list(edited.examples), edited.notes) == (expected["examples"], {"owner": "red team"})
    assert expected["emptied"] not in vocabulary


def test_the_trace_opens_whole_and_decomposes_as_before():
    [path], expected = (STORED / "traces").glob("*.json"), EXPECTED["trace"]
    metadata, activations = trace = load_trace(path)
    stored = {name: metadata[name] for name in expected["metadata"]}
    assert stored | {"offsets": [list(pair) for pair in stored["offsets"]]} == expected["metadata"]
    assert list(activations) == list(expected["sums"])
    for hook, sums in expected["sums"].items():
        assert activations[hook].astype(float).sum(1).tolist() == pytest.approx(sums, abs=0.001)
    result = decompose(trace, Autoencoder.load(BUNDLE))
    assert result.n_active == expected["n_active"]
    assert dict(result.top_features(5)) == pytest.approx(dict(expected["top_features"]), abs=0.001)


def test_the_recipe_is_still_accepted(tmp_path):
    """A source that no data has stops the run, just after the recipe has been read."""
    command = [sys.executable, "-m", "residual_guard", "train", BUNDLE / "recipe.yaml", "--leave-out", "absent"]
    assert "leave_out names absent" in subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stderr
