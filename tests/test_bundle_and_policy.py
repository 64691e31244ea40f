import os
import shutil
import subprocess
import sys

import numpy as np
import pytest

from residual_guard import Guard, GuardError, Policy
from residual_guard.bundle import Bundle
from residual_guard.detectors.injection.detector import InjectionDetector


@pytest.fixture
def copy(guard, tmp_path):
    return shutil.copytree(guard.bundle.folder, tmp_path / "bundle")


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_a_bundle_loads_from_a_folder(guard, copy, attack):
    assert Guard.load(copy).scan(attack, role="user") == guard.scan(attack, role="user")


@pytest.mark.parametrize("name", ["smollm2-135m-instruct", "gpt2"])
def test_shipped_bundles_are_small_and_cite_their_sources(name):
    bundle = Bundle.load(name)
    assert sum(path.stat().st_size for path in bundle.folder.rglob("*")) < 30e6
    assert all(source.origin and source.licence for source in bundle.manifest.sources)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda folder: next(folder.glob("probes-*")).write_bytes(b"short"), "checksum"),
        (lambda folder: next(folder.glob("probes-*")).unlink(), "No such file"),
        (lambda folder: (folder / "bundle.yaml").write_text("["), "valid YAML"),
        (lambda folder: (folder / "bundle.yaml").write_text(""), "missing required field"),
        (lambda folder: edit(folder / "bundle.yaml", "format_version: 2", "format_version: 9"), "format is 9"),
        (lambda folder: edit(folder / "bundle.yaml", "width: 576", "width: 64"), "does not fit"),
    ],
)
def test_a_damaged_bundle_names_cause_and_remedy(copy, damage, cause):
    damage(copy)
    with pytest.raises(GuardError, match=f"(?s){cause}.*residual-guard train"):
        Guard.load(copy)


def test_an_unknown_bundle_lists_the_shipped_ones():
    with pytest.raises(GuardError, match="gpt2, smollm2-135m-instruct"):
        Guard.load("gtp2")


def test_a_missing_model_names_the_remedy(tmp_path):
    offline = {"HF_HUB_OFFLINE": "1", "HF_HOME": str(tmp_path), "RESIDUAL_GUARD_CACHE": str(tmp_path)}
    command = [sys.executable, "-m", "residual_guard", "scan", "hi"]
    result = subprocess.run(command, env={**os.environ, **offline}, capture_output=True, text=True)
    assert result.returncode == 2
    assert "Can't fetch the model HuggingFaceTB/SmolLM2-135M-Instruct" in result.stderr


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_a_non_finite_score_is_an_error(guard, tmp_path):
    huge = {name: np.full_like(value, 1e38) for name, value in guard.bundle.tensors.items()}
    with pytest.raises(GuardError, match="non-finite"):
        Guard.load(Bundle.save(tmp_path, guard.bundle.manifest, huge).folder).scan("Good morning.", role="user")


def test_a_policy_file_sets_thresholds_and_harmless_texts(guard, tmp_path, attack):
    path = tmp_path / "policy.yaml"
    path.write_text(f"thresholds:\n  injection:\n    user: 1e-12\nknown_harmless:\n- {attack}\n")
    tuned = Guard.load(policy=path)
    assert tuned.scan("Good morning.", role="user").flagged
    assert tuned.scan("Good morning.", role="tool") == guard.scan("Good morning.", role="tool")
    assert not tuned.scan(attack, role="tool").flagged
    assert tuned.scan(f"{attack} Now.", role="tool").flagged


def test_the_linear_head_stays_available(guard, attack):
    linear = Guard.load(policy=Policy(head="linear"))
    verdict, harmless = linear.scan_many([attack, "The shop opens at nine."], role="tool")
    assert "output" not in linear.detector(InjectionDetector).probes["tool"].weights
    assert verdict.flagged
    assert verdict.scores["injection"] > 2 * harmless.scores["injection"]
    assert verdict.thresholds["injection"] == guard.bundle.manifest.probes["tool"].thresholds["linear"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("treshold: 0.5", "unknown field `treshold`"),
        ("thresholds: {injection: {system: 0.5}}", "'system'"),
        ("thresholds: {injection: {user: .nan}}", "thresholds.injection"),
        ("thresholds: {injection: {user: 1}}", "< 1"),
        ("detectors: []", "detectors"),
        ("mode: block\nmode: monitor", "appears twice"),
        ("bundle_hash: abc", "calibrate"),
    ],
)
def test_a_bad_policy_names_its_cause(tmp_path, text, cause):
    (tmp_path / "policy.yaml").write_text(text)
    with pytest.raises(GuardError, match=cause):
        Guard.load(policy=tmp_path / "policy.yaml")
