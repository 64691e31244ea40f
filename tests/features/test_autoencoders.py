import json
import shutil

import msgspec
import numpy as np
import pytest
import safetensors.torch
import torch
from sae_lens import SAE, BatchTopKTrainingSAE, BatchTopKTrainingSAEConfig
from sae_lens.loading import pretrained_sae_loaders
from sae_lens.saes.sae import TrainStepInput

from residual_guard import GuardError
from residual_guard.features.autoencoder import Dictionary
from residual_guard.training.features.autoencoder import Autoencoder
from residual_guard.training.features.batchtopk import SparseBatchTopK
from residual_guard.training.features.decomposition import decompose
from residual_guard.training.features.learning import train_and_measure
from residual_guard.training.features.prompts import LabelledPrompt
from residual_guard.training.features.settings import AutoencoderConfig
from residual_guard.training.features.traces import Trace, trace_prompts

HOOK = "blocks.6.hook_resid_pre"


@pytest.fixture(scope="module")
def trace(loaded):
    [only] = trace_prompts(
        loaded, [LabelledPrompt("The harbour froze early, so the boats stayed in until March.")], [HOOK]
    )
    return only


def test_the_sparse_step_has_saelens_s_own_gradients():
    torch.manual_seed(0)
    shape = {"d_in": 8, "d_sae": 32, "k": 3, "apply_b_dec_to_input": False, "rescale_acts_by_decoder_norm": False}
    dense, ours = (kind(BatchTopKTrainingSAEConfig(**shape)) for kind in (BatchTopKTrainingSAE, SparseBatchTopK))
    ours.load_state_dict(dense.state_dict())
    step = TrainStepInput(torch.randn(20, 8), {}, None, 0, False)
    for sae in (dense, ours):
        sae.training_forward_pass(step).loss.backward()
    for expected, actual in zip(dense.parameters(), ours.parameters(), strict=True):
        torch.testing.assert_close(actual.grad, expected.grad)


@pytest.mark.parametrize("kind", ["batchtopk", "relu"])
def test_training_recovers_planted_directions(kind, tmp_path):
    rng = np.random.default_rng(0)
    directions = np.linalg.qr(rng.normal(size=(32, 32)))[0][:24]
    rows = (rng.random((8000, 24)) < 2 / 24) * rng.uniform(1, 2, (8000, 24)) @ directions + 3
    settings = AutoencoderConfig(kind, features=48, active=2, l1=1.5, passes=16, learning_rate=0.03)
    texts, metadata = np.split(rows.astype(np.float16), 400), {"model_name": "toy", "hook_name": HOOK}
    quality = train_and_measure(texts, list(map(str, range(400))), settings, tmp_path, metadata)
    assert quality.explained_variance > 0.85
    assert 1.5 < quality.l0 < (2.5 if kind == "batchtopk" else 8)
    assert np.median((directions @ SAE.load_from_disk(tmp_path).W_dec.detach().numpy().T).max(1)) > 0.95


def test_the_command_trains_on_traces_and_measures(run, traces, tmp_path):
    status, output, _ = run("features", "train", traces, "-o", tmp_path, "--features", 64, "--active", 8, "--json")
    assert (status, json.loads(output)["tokens"] > 0) == (0, True)
    quality = json.loads(run("features", "measure", traces, "-a", tmp_path, "--json")[1])
    assert quality["l0"] == pytest.approx(8, abs=1.5)
    assert quality["explained_variance"] > 0.2
    assert "too few to learn 3,072" in run("features", "train", traces, "-o", tmp_path / "wide")[2]
    assert "already holds" in run("features", "train", traces, "-o", tmp_path)[2]


def test_the_runtime_encodes_as_saelens_does(gpt2_guard, autoencoder, trace):
    bundle, inputs = gpt2_guard.bundle, autoencoder.inputs(trace)
    dictionary = Dictionary.load(bundle.folder, bundle.manifest.model, bundle.manifest.layers)
    np.testing.assert_allclose(dictionary.encode(inputs), autoencoder.encode(inputs).toarray(), atol=1e-3)


@pytest.mark.parametrize(
    ("hook", "change", "cause"),
    [
        ("blocks.7.hook_resid_pre", {}, "and not blocks.5.hook_resid_post"),
        ("blocks.6.hook_resid_post", {}, "and not blocks.5.hook_resid_post"),
        ("blocks.5.hook_mlp_out", {}, "and not blocks.5.hook_resid_post"),
        (HOOK, {"model": "distilbert/distilgpt2", "revision": "other"}, "traces are of distilbert/distilgpt2"),
    ],
)
def test_a_wrong_layer_signal_or_model_is_an_error(autoencoder, trace, hook, change, cause):
    wrong = Trace(msgspec.structs.replace(trace.metadata, **change), {hook: trace.activations[HOOK]})
    with pytest.raises(GuardError, match=cause):
        decompose(wrong, autoencoder)


@pytest.fixture
def release(trace, tmp_path, monkeypatch):
    """Files in the format of gpt2-small-res-jb, served in place of the hub's. They reproduce centred inputs."""
    folder, centred = tmp_path / HOOK, torch.eye(768)
    folder.mkdir()
    config = {"model_name": "gpt2-small", "hook_point": HOOK, "hook_point_layer": 6, "d_in": 768, "d_sae": 1537}
    (folder / "cfg.json").write_text(json.dumps({**config, "dtype": "torch.float32", "context_size": 128}))
    # The last feature goes wild on any mean across channels, as the real ones do.
    decoder = torch.cat([centred, -centred, torch.ones(1, 768)])
    encoder = torch.cat([centred, -centred, torch.full((1, 768), 5.0)]).T.contiguous()
    weights = {"W_enc": encoder, "W_dec": decoder, "b_enc": torch.zeros(1537), "b_dec": torch.zeros(768)}
    safetensors.torch.save_file(weights, folder / "sae_weights.safetensors")
    safetensors.torch.save_file({"sparsity": torch.zeros(1537)}, folder / "sparsity.safetensors")
    monkeypatch.setattr(pretrained_sae_loaders, "hf_hub_download", lambda filename, **_: str(tmp_path / filename))
    return folder


def test_a_release_is_centred_and_skips_its_bos_token(release, trace):
    autoencoder = Autoencoder.load(f"gpt2-small-res-jb:{HOOK}")
    stream, activations = trace.activations[HOOK], decompose(trace, autoencoder).tokens.toarray()
    assert trace.metadata.token_ids[0] == 50256
    expected = stream[1:] - stream[1:].mean(1, keepdims=True)
    np.testing.assert_allclose(activations[:, :768] - activations[:, 768:1536], expected, atol=1e-4)
    assert autoencoder.neuronpedia(7) == "https://www.neuronpedia.org/gpt2-small/6-res-jb/7"
    with pytest.raises(GuardError, match="is for gpt2-small"):
        decompose(trace._replace(metadata=msgspec.structs.replace(trace.metadata, model="gpt2-medium")), autoencoder)


def test_a_copy_that_does_not_say_it_is_centred_is_caught(release, trace):
    with pytest.raises(GuardError, match="--centre"):
        decompose(trace, Autoencoder.load(release))
    assert decompose(trace, Autoencoder.load(release, centre=True)).n_active > 768


def test_what_can_t_be_loaded_names_its_cause(release, tmp_path):
    shutil.copytree(release, tmp_path / "cut").joinpath("sae_weights.safetensors").write_bytes(b"12")
    causes = {"nowhere": "No autoencoder called", "gpt2-small-res-jb:nope": "not found", tmp_path / "cut": "Can't load"}
    for source, cause in {**causes, "gpt2-small-hook-z-kk:blocks.0.hook_z": "pickle"}.items():
        with pytest.raises(GuardError, match=cause):
            Autoencoder.load(source)
