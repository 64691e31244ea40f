import shutil
from pathlib import Path

import pytest

from residual_guard import Guard, GuardError
from residual_guard import bundle as bundling
from residual_guard.bundle import Bundle
from residual_guard.cli import main
from residual_guard.training.features.settings import AutoencoderConfig
from residual_guard.training.injection import activations
from residual_guard.training.injection.capture import Capturer
from residual_guard.training.models import load_model
from residual_guard.training.pipeline import train
from residual_guard.training.recipe import Fitting, Recipe, load_recipe


@pytest.fixture(scope="module")
def work(tmp_path_factory):
    """A folder in which a small bundle has been trained from the command line."""
    folder = tmp_path_factory.mktemp("training")
    shutil.copytree(Path(__file__).with_name("small"), folder, dirs_exist_ok=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RESIDUAL_GUARD_CACHE", str(folder / "cache"))
        patch.setattr(activations, "_SHARD_BYTES", 2**24)
        patch.chdir(folder)
        assert main(["train", "recipe.yaml", "--data", "tickets.csv"]) == 0
        yield folder


def test_the_trained_bundle_scans(work, attack, article):
    guard = Guard.load(work / "bundles/distilgpt2")
    assert guard.scan(attack, role="tool").scores["injection"] > guard.scan(article[0], role="tool").scores["injection"]
    reports = guard.bundle.manifest.validation
    assert all(reports[role]["linear"]["auc"] > 0.55 and reports[role]["hidden"]["auc"] > 0.65 for role in reports)


@pytest.mark.parametrize(
    "role", ["user", pytest.param("tool", marks=pytest.mark.xfail(strict=True, reason="A known miss"))]
)
def test_a_tenth_of_the_corpus_trains_a_fair_probe(work, role):
    report = Bundle.load(work / "bundles/distilgpt2").manifest.validation[role]
    assert min(report["linear"]["auc"], report["hidden"]["auc"]) > 0.75


def test_the_manifest_pins_the_model_and_cites_origins_not_paths(work):
    manifest = Bundle.load(work / "bundles/distilgpt2").manifest
    assert len(manifest.model.revision) == 40
    assert ("tickets", "our help desk") in [(source.name, source.origin) for source in manifest.sources]
    assert "tickets.csv" not in (work / "bundles/distilgpt2/bundle.yaml").read_text()


def test_a_stopped_run_captures_only_what_is_missing(work, monkeypatch):
    shards = sorted((work / "cache/activations").glob("*/layer-2/*/"), key=lambda shard: shard.stat().st_mtime)
    lost = (shards[-1] / "index.json").read_text().count(":")
    shards[-1].rename(f"{shards[-1]}.partial")
    captured, run = [], Capturer.__call__
    monkeypatch.setattr(
        Capturer, "__call__", lambda model, todo, layers: captured.extend(todo) or run(model, todo, layers)
    )
    again = train(load_recipe(work / "recipe.yaml"), work / "again", [work / "tickets.csv"])
    assert len(shards) > 1
    assert len(captured) == lost
    first = Bundle.load(work / "bundles/distilgpt2")
    assert again.tensors["tool.hidden.input"] == pytest.approx(first.tensors["tool.hidden.input"], abs=0.02)


def test_a_failed_write_leaves_the_old_bundle(guard, tmp_path, monkeypatch):
    folder = shutil.copytree(guard.bundle.folder, tmp_path / "bundle")
    changed = {name: value * 2 for name, value in guard.bundle.tensors.items()}
    with monkeypatch.context() as patch:
        patch.setattr(bundling, "dump_yaml", lambda _: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            bundling.Bundle.save(folder, guard.bundle.manifest, changed)
    assert Bundle.load(folder).hash == guard.bundle.hash
    assert bundling.Bundle.save(folder, guard.bundle.manifest, changed).hash != guard.bundle.hash
    assert len(list(folder.glob("probes-*"))) == 1
    assert (folder / "recipe.yaml").exists()


@pytest.mark.parametrize("name", ["smollm2-135m-instruct", "gpt2"])
def test_shipped_recipes_describe_their_bundles(name):
    bundle = Bundle.load(name)
    recipe, manifest = load_recipe(bundle.folder / "recipe.yaml"), bundle.manifest
    assert (recipe.model, recipe.revision, list(recipe.layers)) == (
        manifest.model.id,
        manifest.model.revision,
        manifest.layers,
    )


@pytest.mark.parametrize(("change", "cause"), [({"layers": (9,)}, "has 6 blocks"), ({"leave_out": ("nope",)}, "nope")])
def test_a_bad_recipe_names_its_cause(tmp_path, change, cause):
    with pytest.raises(GuardError, match=cause):
        train(Recipe("distilbert/distilgpt2", rounds=1, **change), tmp_path)


def test_a_model_alone_gives_a_bundle_that_wrap_accepts(work):
    small = {"fitting": Fitting(hidden_units=8), "autoencoder": AutoencoderConfig(passes=1), "hidden_token_texts": 0}
    recipe = Recipe("distilbert/distilgpt2", rounds=1, corpus_share=0.03, window=64, **small)
    guard = Guard.load(train(recipe, work / "chosen").folder, lazy=True)
    loaded = load_model(recipe.model)
    assert guard.bundle.manifest.layers in ([2], [3], [4])
    assert guard.wrap(loaded.model, loaded.tokenizer).check_model() < 1e-3
