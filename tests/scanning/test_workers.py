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
from residual_guard.reader.int8 import onnxruntime
from residual_guard.training.bundling import write_bundle

EXAMPLE = Path(__file__).parents[2] / "examples/ray_screening.py"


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
    write_bundle(folder, guard.bundle.manifest, guard.bundle.tensors | offset)
    with pytest.raises(GuardError, match="differs from the sender's"):
        load(*arguments)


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


def test_a_verdict_does_not_depend_on_the_threads(attack, article):
    text = " ".join([*article, attack])
    assert Guard.load(threads=1).scan(text, "tool") == Guard.load(threads=3).scan(text, "tool")
