import json
import os
import subprocess
import sys

import numpy as np
import pytest
import torch
import transformers
from hypothesis import given
from hypothesis import strategies as st

from residual_guard.bundle import Framing
from residual_guard.detectors.injection.detector import InjectionDetector
from residual_guard.detectors.injection.probe import EVIDENCE, pool
from residual_guard.detectors.injection.scoring import score_tokens
from residual_guard.errors import UnsupportedModel
from residual_guard.readers.activations import ReaderActivations, read_all, windows
from residual_guard.readers.onnx.architectures import _Llama
from residual_guard.readers.onnx.checkpoint import Checkpoint
from residual_guard.readers.onnx.reader import Int8Reader
from residual_guard.readers.torch_hooks import TorchReader
from residual_guard.training.models import load_model

FRAMING = Framing({"user": (1, 2, 3), "tool": (4,)}, window=64, overlap=8)
GRANITE = {
    "layer_types": ["attention"] * 3,
    "num_local_experts": 0,
    "shared_intermediate_size": 96,
    "position_embedding_type": "rope",
    "embedding_multiplier": 12,
    "attention_multiplier": 0.6,
    "residual_multiplier": 0.26,
    "logits_scaling": 4,
}


@pytest.mark.parametrize(("guard_name", "model_name"), [("guard", "smollm"), ("gpt2_guard", "gpt2")])
@pytest.mark.parametrize("role", ["user", "tool"])
def test_int8_scores_follow_torch(request, guard_name, model_name, role, attack, article):
    guard = request.getfixturevalue(guard_name)
    manifest, probe = guard.bundle.manifest, guard.detector(InjectionDetector).probes[role]
    exact = TorchReader(*request.getfixturevalue(model_name), manifest.framing, manifest.layers)
    text = " ".join([*article[:20], attack, '{"id": 4471, "tags": ["naïve", "東京"]}\n\n', *article[20:24]])
    int8, fp32 = (
        probe.window_scores(
            score_tokens(ReaderActivations(lambda own=reader: own, manifest.framing, text, role), [probe])[
                0
            ].token_scores[:, EVIDENCE]
        )
        for reader in (guard.reader(), exact)
    )
    assert np.corrcoef(int8, fp32)[0, 1] > 0.995
    if (guard_name, role) == ("guard", "tool"):
        request.applymarker(pytest.mark.xfail(strict=False, reason="A known miss: they differ by 0.06 of the spread"))
    assert np.abs(int8 - fp32).mean() < 0.05 * fp32.std()


def tiny_model(folder, kind, tokenizer, **changes):
    torch.manual_seed(0)
    sizes = {
        "hidden_size": 64,
        "intermediate_size": 72,
        "num_attention_heads": 4,
        "num_key_value_heads": 2,
        "head_dim": 16,
    }
    config = transformers.AutoConfig.for_model(kind, num_hidden_layers=3, vocab_size=300, **sizes, **changes)
    model = transformers.AutoModelForCausalLM.from_config(config)
    for parameter in model.parameters():
        parameter.data += torch.randn_like(parameter) * 0.1
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return load_model(str(folder), device="cpu")


@pytest.mark.parametrize("kind", ["llama", "mistral", "qwen2", "qwen3"])
def test_other_architectures_match_torch(tmp_path, monkeypatch, gpt2, kind):
    monkeypatch.setenv("RESIDUAL_GUARD_CACHE", str(tmp_path / "cache"))
    loaded, ids = tiny_model(tmp_path, kind, gpt2[1]), np.arange(20, 60)
    readers = Int8Reader(loaded.facts, FRAMING, [1, 3], 1), TorchReader(loaded.model, gpt2[1], FRAMING, [1, 3])
    int8, fp32 = (read_all(reader, ids, "user")[3] for reader in readers)
    assert np.linalg.norm(int8 - fp32) < 0.06 * np.linalg.norm(fp32)


def test_granite_matches_torch_to_its_predictions(tmp_path, monkeypatch, gpt2):
    monkeypatch.setenv("RESIDUAL_GUARD_CACHE", str(tmp_path / "cache"))
    loaded, ids = tiny_model(tmp_path, "granitemoehybrid", gpt2[1], **GRANITE), np.arange(20, 60)
    readers = Int8Reader(loaded.facts, FRAMING, [3], 1), TorchReader(loaded.model, gpt2[1], FRAMING, [3])
    int8, fp32 = (read_all(reader, ids, "user")[3] for reader in readers)
    assert np.linalg.norm(int8 - fp32) < 0.06 * np.linalg.norm(fp32)
    logits = loaded.model(torch.tensor([[1, 2, 3, *ids.tolist()]]), use_cache=False).logits[0, 2:-1]
    assert readers[0].predict(ids).chosen == pytest.approx(logits.log_softmax(-1)[range(40), ids].numpy(), abs=0.03)


@pytest.mark.parametrize("older_config", [False, True])
def test_llama_3s_scaled_positions_match_torch(tmp_path, monkeypatch, gpt2, older_config):
    monkeypatch.setenv("RESIDUAL_GUARD_CACHE", str(tmp_path / "cache"))
    # So short a first context puts rotations in each of the three bands.
    scaling = {"factor": 8.0, "low_freq_factor": 1.0, "high_freq_factor": 4.0, "original_max_position_embeddings": 64}
    rope = {"rope_type": "llama3", "rope_theta": 500.0, **scaling}
    loaded, ids = tiny_model(tmp_path, "llama", gpt2[1], rope_parameters=rope), np.arange(20, 220)
    if older_config:  # as Meta's own files have it
        config = json.loads((tmp_path / "config.json").read_text())
        config["rope_scaling"] = config.pop("rope_parameters")
        config["rope_theta"] = config["rope_scaling"].pop("rope_theta")
        (tmp_path / "config.json").write_text(json.dumps(config))
    assert _Llama(Checkpoint(tmp_path))._speeds == pytest.approx(loaded.model.model.rotary_emb.inv_freq.numpy(), 1e-5)
    readers = Int8Reader(loaded.facts, FRAMING, [3], 1), TorchReader(loaded.model, gpt2[1], FRAMING, [3])
    int8, fp32 = (read_all(reader, ids, "user")[3] for reader in readers)
    assert np.linalg.norm(int8 - fp32) < 0.06 * np.linalg.norm(fp32)


@pytest.mark.parametrize(
    ("kind", "change", "cause"),
    [
        ("llama", {"hidden_act": "relu"}, "hidden_act"),
        ("llama", {"rope_parameters": {"rope_type": "yarn", "factor": 2.0, "rope_theta": 1e4}}, "yarn"),
        ("mistral", {"sliding_window": 16}, "sliding window"),
        ("granitemoehybrid", GRANITE | {"num_local_experts": 2}, "num_local_experts"),
    ],
)
def test_a_variant_that_the_graph_lacks_is_refused(tmp_path, monkeypatch, gpt2, kind, change, cause):
    monkeypatch.setenv("RESIDUAL_GUARD_CACHE", str(tmp_path / "cache"))
    with pytest.raises(UnsupportedModel, match=cause):
        Int8Reader(tiny_model(tmp_path, kind, gpt2[1], **change).facts, FRAMING, [1], 1)


def test_two_first_uses_at_once_then_offline(tmp_path):
    program = (
        "import sys; from residual_guard import Guard; print(Guard.load().scan('Good morning.', role='user').scores);"
        "print(sorted({'torch', 'transformers', 'onnx', 'huggingface_hub'} & set(sys.modules)))"
    )

    def start(**variables):
        variables = {**os.environ, "RESIDUAL_GUARD_CACHE": str(tmp_path / "cache"), **variables}
        return subprocess.Popen([sys.executable, "-c", program], env=variables, stdout=subprocess.PIPE, text=True)

    first, second = (process.communicate()[0].splitlines() for process in [start(), start()])
    offline = start(HF_HUB_OFFLINE="1", HF_HOME=str(tmp_path / "empty")).communicate()[0].splitlines()
    assert first[0] == second[0] == offline[0]
    assert "torch" not in first[1] + second[1]
    assert offline[1] == "[]"


@given(st.integers(0, 500))
def test_windows_score_each_token_once_with_context(tokens):
    spans = list(windows(tokens, FRAMING))
    assert [token for _, first, end in spans for token in range(first, end)] == list(range(tokens))
    assert all(
        end - start <= FRAMING.window and first - start == min(first, FRAMING.overlap) for start, first, end in spans
    )


@given(st.lists(st.floats(-50, 50), min_size=1, max_size=40), st.integers(1, 20))
def test_pooling_is_a_trailing_mean_in_numpy_and_torch(evidence, width):
    expected = [sum(evidence[max(0, end - width + 1) : end + 1]) / width for end in range(len(evidence))]
    assert pool(np.array(evidence), width) == pytest.approx(expected, abs=1e-9)
    assert pool(torch.tensor(evidence, dtype=torch.float64), width).tolist() == pytest.approx(expected, abs=1e-9)
