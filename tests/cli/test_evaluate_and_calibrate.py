import json
from pathlib import Path

import numpy as np
import pytest

from residual_guard import Guard, GuardError
from residual_guard.training.evaluation.calibration import calibrate, texts_needed
from residual_guard.training.evaluation.metrics import recall_at

TRAFFIC = [f"Where is order {number}?" for number in range(100, 160)]


def test_evaluate_reports_each_source(command, attack):
    rows = [("mixed", 1, attack), ("mixed", 1, "Good morning"), ("mixed", 0, "Good evening"), ("calm", 0, "Thank you")]
    Path("set.csv").write_text("source,label,text\n" + "\n".join(",".join(map(str, row)) for row in rows))
    status, output, _ = command("evaluate", "set.csv", "--role", "user", "--json", "--plot", "roc.png")
    report = json.loads(output)
    mixed, calm = report["groups"]["mixed"], report["groups"]["calm"]
    assert (status, mixed["caught"]["value"], mixed["false_alarms"]["value"], calm["auc"]) == (0, 0.5, 0, None)
    assert mixed["caught"]["low"] == pytest.approx(0.0126, abs=1e-4)
    assert [miss["text"] for miss in report["misses"]] == ["Good morning"]
    assert Path("roc.png").read_bytes().startswith(b"\x89PNG")
    assert "50.0 [1.3, 98.7]" in command("evaluate", "set.csv", "--role", "user")[1]


def test_evaluate_names_a_bad_row(command):
    Path("set.csv").write_text("text,label,role\nhi,0,user\nho,maybe,user\n")
    status, _, errors = command("evaluate", "set.csv")
    assert status == 2
    assert "line 3: its label is 'maybe'" in errors


def test_recall_at_one_percent_does_not_split_ties():
    labels, scores = np.array([0] * 100 + [1] * 4), np.array([0.0] * 97 + [0.5, 0.5, 0.8] + [0.5, 0.6, 0.7, 0.9])
    assert recall_at(labels, scores) == 0.75


def test_calibrate_writes_a_policy_for_this_bundle_alone(command):
    Path("traffic.csv").write_text("\n".join(["text", *TRAFFIC]))
    arguments = "calibrate", "traffic.csv", "--role", "user", "--rate", "20%"
    status, output, _ = command(*arguments)
    assert status == 0
    assert "at 95% confidence" in output
    flagged = [verdict.flagged for verdict in Guard.load(policy="policy.yaml").scan_many(TRAFFIC, role="user")]
    assert sum(flagged) == 6
    with pytest.raises(GuardError, match="calibrated for the bundle"):
        Guard.load("gpt2", policy="policy.yaml")
    assert "exists" in command(*arguments)[2]


def test_calibrate_upgrades_a_policy_of_the_first_default_bundle(command, guard):
    old = "mode: monitor\nthresholds: {injection: {user: 0.8, tool: 0.7}, hidden_tokens: 0.9}\n"
    old += "bundle_hash: 1e06088309b56e28\n"
    Path("old.yaml").write_text(old)
    Path("traffic.csv").write_text("\n".join(["text", *TRAFFIC]))
    with pytest.raises(GuardError, match="--policy OLD_POLICY"):
        Guard.load(policy="old.yaml")
    status, output, _ = command("calibrate", "traffic.csv", "--role", "user", "--rate", "20%", "--policy", "old.yaml")
    assert status == 0 and "for another bundle" in output
    policy = Guard.load(policy="policy.yaml").policy
    assert (policy.mode, policy.thresholds.hidden_tokens, policy.early_exit) == ("monitor", 0.9, True)
    assert (list(policy.thresholds.injection), policy.bundle_hash) == (["user"], guard.bundle.hash)


def test_calibrate_says_when_the_sample_is_too_small(command):
    Path("traffic.csv").write_text("\n".join(["text", *TRAFFIC[:5] * 100]))
    status, _, errors = command("calibrate", "traffic.csv", "--role", "user", "--rate", "0.01")
    assert (status, Path("policy.yaml").exists()) == (2, False)
    assert "too small: 5 distinct texts" in errors
    assert "at least 299" in errors


def test_the_bound_holds_in_about_95_of_100_samples():
    rng = np.random.default_rng(0)
    true_rates = [1 - calibrate(rng.random(400).tolist(), 0.05).threshold for _ in range(300)]
    assert 0.92 < np.mean(np.array(true_rates) <= 0.05) < 1
    assert calibrate(rng.random(texts_needed(0.05)).tolist(), 0.05).alarms == 0
