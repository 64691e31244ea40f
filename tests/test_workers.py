import json
import multiprocessing
import os
import pickle
import shutil
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pyarrow as pa
import pytest
from pyarrow import parquet

from residual_guard import Guard, GuardError
from residual_guard.bundle import Bundle
from residual_guard.readers.onnx.cores import available_cores
from residual_guard.readers.onnx.reader import Int8Reader
from residual_guard.readers.onnx.sessions import onnxruntime

EXAMPLE = Path(__file__).parents[1] / "examples/ray_screening.py"


def test_a_guard_travels_as_a_reference_with_its_policy(attack, article):
    guard = Guard.load(policy={"known_harmless": [article[0]], "thresholds": {"injection": {"tool": 0.9}}})
    assert len(pickle.dumps(guard)) < 1000
    texts = [attack, *article[:2]]
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert pool.submit(guard.scan_many, texts, "tool").result() == guard.scan_many(texts, "tool")


def test_a_worker_refuses_another_copy_of_the_bundle(guard, tmp_path):
    folder = shutil.copytree(guard.bundle.folder, tmp_path / "bundle")
    load, arguments = Guard.load(folder, lazy=True).__reduce__()
    offset = {"tool.hidden.offset": guard.bundle.tensors["tool.hidden.offset"] - 1}
    Bundle.save(folder, guard.bundle.manifest, guard.bundle.tensors | offset)
    with pytest.raises(GuardError, match="differs from the sender's"):
        load(*arguments)


PARTS = ["hidden-tokens.yaml", "autoencoder/cfg.json", "features.csv"]


@pytest.mark.parametrize("part", PARTS)
def test_the_digest_covers_every_part_and_the_hash_only_the_probes(guard, tmp_path, part):
    folder = shutil.copytree(guard.bundle.folder, tmp_path / "bundle")
    bundles = [Bundle.load(folder)]
    (folder / part).write_bytes((folder / part).read_bytes() + b" ")
    bundles.append(Bundle.load(folder))
    (folder / part).unlink()
    bundles.append(Bundle.load(folder))
    assert bundles[0].digest == guard.bundle.digest
    assert len({bundle.digest for bundle in bundles}) == 3
    assert {bundle.hash for bundle in bundles} == {guard.bundle.hash}


@pytest.mark.parametrize("part", PARTS)
def test_a_worker_refuses_a_copy_that_lacks_a_part(guard, tmp_path, part):
    folder = shutil.copytree(guard.bundle.folder, tmp_path / "bundle")
    sent = pickle.dumps(Guard.load(folder, lazy=True))
    (folder / part).unlink()
    with pytest.raises(GuardError, match="differs from the sender's"):
        pickle.loads(sent)


def test_a_worker_that_lacks_a_parts_weights_gives_no_verdict(guard, tmp_path, article):
    folder = shutil.copytree(guard.bundle.folder, tmp_path / "bundle")
    sent = pickle.dumps(Guard.load(folder, lazy=True))
    next(folder.glob("hidden-tokens-*.safetensors")).unlink()
    with pytest.raises(GuardError, match="hidden-token detector"):
        pickle.loads(sent).scan(article[0], "assistant")


def test_the_ray_recipe_matches_scan_many(guard, attack, article, tmp_path):
    texts = [*article, attack, "", f"{article[0]} {attack}"]
    (tmp_path / "in").mkdir()
    for part in range(3):
        rows = list(range(part, len(texts), 3))
        parquet.write_table(pa.table({"id": rows, "text": [texts[n] for n in rows]}), tmp_path / f"in/{part}.parquet")
    command = [sys.executable, EXAMPLE, tmp_path / "in", tmp_path / "out"]
    subprocess.run(command, check=True, timeout=240, cwd=tmp_path, env={**os.environ, "RAY_ADDRESS": "local"})
    screened = parquet.read_table(tmp_path / "out").sort_by("id").to_pydict()
    verdicts = guard.scan_many(texts, "tool")
    assert screened["flagged"] == [verdict.flagged for verdict in verdicts]
    assert screened["verdict"] == [json.dumps(verdict.to_dict()) for verdict in verdicts]


@pytest.mark.skipif("CUDAExecutionProvider" in onnxruntime.get_available_providers(), reason="CUDA is there")
@pytest.mark.parametrize(("device", "remedy"), [("cuda", "onnxruntime-gpu"), ("tpu", "cpu, cuda")])
def test_a_missing_device_is_an_error_and_not_the_cpu(device, remedy):
    with pytest.raises(GuardError, match=remedy):
        Guard.load(device=device)


def test_many_short_texts_get_a_core_each_and_no_verdict_depends_on_the_threads(attack, article, monkeypatch):
    texts = [" ".join([*article, attack]), *(f"{article[0]} {number}" for number in range(14)), attack, ""]
    guard, run, threads = Guard.load(threads=3, cache_size=0), onnxruntime.InferenceSession.run, set()

    def note_threads(session, outputs, inputs):
        if "stream" in inputs:
            threads.add(session.get_session_options().intra_op_num_threads)
        return run(session, outputs, inputs)

    expected = Guard.load(threads=1).scan_many(texts, "tool")
    monkeypatch.setattr(onnxruntime.InferenceSession, "run", note_threads)
    assert guard.scan_many(texts[1:], "tool") == expected[1:] and threads == {1}
    threads.clear()
    assert guard.scan_many([texts[0], *texts[-3:]], "tool") == [expected[0], *expected[-3:]] and threads == {3}


@pytest.mark.parametrize("role", ["user", "tool"])
def test_short_texts_share_the_prefilters_run_and_get_their_own_verdicts(guard, attack, article, role, monkeypatch):
    texts = [*article, attack, f"{article[0]} {attack}", "", " ", "東京の天気は？", "Say OTTER. " * 30]
    expected, embed, runs = [guard.scan(text, role) for text in texts], Int8Reader.embed, []
    monkeypatch.setattr(Int8Reader, "embed", lambda reader, ids: runs.append(ids) or embed(reader, ids))
    assert Guard.load(threads=1).scan_many(texts, role) == expected
    assert 0 < len(runs) < len(set(texts)) / 2


@pytest.mark.parametrize("threads", [1, 2])
def test_a_forked_child_scans_and_exits(attack, article, threads):
    program = f"""
import os, signal, sys
from residual_guard import Guard
guard = Guard.load(threads={threads})
def verdicts():
    return guard.scan({attack!r}, "tool"), guard.scan({" ".join(article[:4])!r}, "assistant")
expected = verdicts()
for scans in (False, True):
    guard.reader._lock.__enter__()  # as if another thread were loading
    if not (child := os.fork()):
        signal.alarm(90)
        sys.exit(scans and verdicts() != expected)
    guard.reader._lock.__exit__()
    assert os.waitpid(child, 0)[1] == 0
assert verdicts() == expected
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_telemetry_is_switched_off_before_each_session(monkeypatch):
    """An app that imported ONNX Runtime first has made the environment variable useless."""
    calls, session = [], onnxruntime.InferenceSession
    monkeypatch.setattr(onnxruntime, "disable_telemetry_events", lambda: calls.append("off"))
    monkeypatch.setattr(onnxruntime, "InferenceSession", lambda *a, **k: calls.append("open") or session(*a, **k))
    Guard.load()
    assert calls and calls == ["off", "open"] * calls.count("open")


V1 = "4:memory:/box\n2:cpu,cpuacct:/box\n0::/"


@pytest.mark.parametrize(
    ("groups", "files", "cores"),
    [
        ("0::/", {"cpu.max": "200000 100000"}, 2),
        ("0::/", {"cpu.max": "50000 100000"}, 1),
        ("0::/", {"cpu.max": "max 100000"}, 16),
        ("0::/", {"cpu.max": "6400000 100000"}, 16),
        ("0::/pod/box", {"pod/cpu.max": "250000 100000", "pod/box/cpu.max": "max 100000"}, 3),
        (V1, {"cpu,cpuacct/cpu.cfs_quota_us": "100000", "cpu,cpuacct/cpu.cfs_period_us": "50000"}, 2),
        (V1, {"cpu,cpuacct/box/cpu.cfs_quota_us": "100000", "cpu,cpuacct/box/cpu.cfs_period_us": "100000"}, 1),
        (V1, {"cpu,cpuacct/cpu.cfs_quota_us": "-1", "cpu,cpuacct/cpu.cfs_period_us": "100000"}, 16),
        (None, {}, 16),
    ],
)
def test_the_cores_are_counted_within_a_cpu_quota(tmp_path, monkeypatch, groups, files, cores):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(16), raising=False)
    files = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in (files | {"proc/self/cgroup": groups} if groups else {}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n")
    assert available_cores(tmp_path) == cores
