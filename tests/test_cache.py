"""A prepared cache serves everything offline, and a damaged one gives no verdict."""

import os
import shutil
import subprocess
import sys

import pytest

from residual_guard import Guard
from residual_guard.readers.onnx.checkpoint import fetch_model


@pytest.fixture(scope="module")
def prepared(tmp_path_factory):
    cache = tmp_path_factory.mktemp("prepared") / "new/cache"
    command = [sys.executable, "-m", "residual_guard", "prepare"]
    subprocess.run(command, env={**os.environ, "RESIDUAL_GUARD_CACHE": str(cache)}, umask=0o077, check=True)
    yield cache
    shutil.rmtree(cache)


@pytest.fixture
def part(prepared, tmp_path, monkeypatch):
    """Gives a part's folder in a private cache, where damage leaves `prepared` whole."""
    cache = shutil.copytree(prepared, tmp_path / "cache", copy_function=os.link)
    monkeypatch.setenv("RESIDUAL_GUARD_CACHE", str(cache))
    yield lambda pattern: max(cache.glob(f"readers-*/*135M*/{pattern}"))
    shutil.rmtree(cache)


def rewrite(path, change):
    content = path.read_bytes()
    path.unlink()  # it is a link to a file that others use
    path.write_bytes(change(content))


def zero_the_middle(content):
    third = len(content) // 3
    return content[:third] + bytes(third) + content[2 * third :]


def flip_a_bit(content):
    return content[:-9] + bytes([content[-9] ^ 1]) + content[-8:]


def offline(cache, **more):
    no_hub = {"HF_HUB_OFFLINE": "1", "HF_HOME": f"{cache}-hub", "HF_HUB_CACHE": f"{cache}-hub"}
    return {**os.environ, "RESIDUAL_GUARD_CACHE": str(cache), **no_hub, **more}


def test_every_user_can_read_a_prepared_cache(prepared):
    for path in (prepared.parent, prepared, *prepared.rglob("*")):
        assert path.stat().st_mode & 0o077 == (0o055 if path.is_dir() else 0o044), path


def test_a_prepared_cache_serves_everything_offline_and_is_never_written(prepared, attack, article):
    program = f"""
import sys, numpy
from residual_guard import Guard
from residual_guard.detectors.hidden_tokens.detector import HiddenTokenDetector
guard = Guard.load()
for role in ("user", "tool"):
    assert guard.scan({attack!r}, role).flagged and guard.explain({attack!r}, role).features
assert "hidden_tokens" in guard.explain({" ".join(article[:4])!r}, "assistant").verdict.scores
assert guard.detector(HiddenTokenDetector).reader().embed(numpy.arange(50, 60)).any()
guard.prepare()
assert not {{"onnx", "huggingface_hub", "filelock"}} & set(sys.modules)
"""

    def changes():
        return {path: path.stat().st_ctime_ns for path in (prepared, *prepared.rglob("*"))}

    before = changes()
    subprocess.run([sys.executable, "-c", program], env=offline(prepared), check=True)
    assert changes() == before


@pytest.mark.parametrize(
    ("file", "change"),
    [
        ("blocks-5-*/weights.bin", zero_the_middle),
        ("blocks-5-*/weights.bin", lambda content: content[:1000]),
        ("blocks-5-*/graph.onnx", flip_a_bit),
        ("batched-matmul/graph.onnx", lambda content: b""),
        ("batched-matmul/checksum", flip_a_bit),
        ("tokenizer/tokenizer.json", lambda content: content.replace(b"true", b"false")),
    ],
)
def test_a_damaged_file_is_built_again(guard, part, attack, file, change, caplog):
    sound = part(file).read_bytes()
    rewrite(part(file), change)
    assert Guard.load().scan(attack, "tool") == guard.scan(attack, "tool")
    assert "damaged" in caplog.text
    assert part(file).read_bytes() == sound


def test_the_deepest_parts_are_checked_too(guard, part, article):
    rewrite(part("unembedding/weights.bin"), zero_the_middle)
    reply = " ".join(article[:4])
    assert Guard.load().scan(reply, "assistant") == guard.scan(reply, "assistant")


def test_sound_files_in_the_wrong_place_are_built_again(guard, part, attack):
    shutil.rmtree(folder := part("blocks-5-*/"))
    shutil.copytree(part("blocks-14-*/"), folder, copy_function=os.link)
    assert Guard.load().scan(attack, "tool") == guard.scan(attack, "tool")


def test_damage_that_can_t_be_mended_is_an_error(part, attack):
    rewrite(part("blocks-0-*/weights.bin"), zero_the_middle)
    command, cache = [sys.executable, "-m", "residual_guard", "scan", attack], os.environ["RESIDUAL_GUARD_CACHE"]
    result = subprocess.run(command, env=offline(cache), capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (2, "")
    assert "damaged" in result.stderr


@pytest.fixture
def hub_copy(guard, tmp_path):
    """The model's folder in a private copy of the hub's cache."""
    model = guard.bundle.manifest.model
    snapshot = fetch_model(model.id, model.revision)
    copy = tmp_path / "hub" / snapshot.parents[1].name
    # Blobs are copied even where they are links, so that no damage reaches the real cache.
    shutil.copytree(snapshot.parents[1] / "blobs", copy / "blobs")
    shutil.copytree(snapshot.parents[1], copy, True, shutil.ignore_patterns("blobs"), dirs_exist_ok=True)
    yield copy / "snapshots" / snapshot.name
    shutil.rmtree(copy)


@pytest.mark.parametrize("name", ["model.safetensors", "tokenizer.json"])
def test_no_reader_is_built_from_a_damaged_download(hub_copy, tmp_path, attack, name):
    rewrite((hub_copy / name).resolve(), flip_a_bit)
    variables = offline(tmp_path / "cache", HF_HUB_CACHE=str(tmp_path / "hub"))
    command = [sys.executable, "-m", "residual_guard", "scan", attack]
    result = subprocess.run(command, env=variables, capture_output=True, text=True)
    assert result.returncode == 2
    assert f"{name} is damaged" in result.stderr


def test_a_damaged_download_is_fetched_again(guard, hub_copy, tmp_path):
    model, sound = guard.bundle.manifest.model, (hub_copy / "config.json").read_bytes()
    rewrite((hub_copy / "config.json").resolve(), flip_a_bit)
    program = f"from residual_guard.readers.onnx.checkpoint import fetch_model; fetch_model{model.id, model.revision}"
    subprocess.run([sys.executable, "-c", program], env={**os.environ, "HF_HUB_CACHE": tmp_path / "hub"}, check=True)
    assert (hub_copy / "config.json").read_bytes() == sound
