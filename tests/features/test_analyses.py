import json
import shutil
from dataclasses import replace

import numpy as np
import pytest
import safetensors.numpy
from hypothesis import given
from hypothesis import strategies as st
from playwright.sync_api import sync_playwright
from scipy import sparse

from residual_guard import GuardError
from residual_guard.training.features.clusters import cluster
from residual_guard.training.features.decomposition import Corpus, Decomposition, decompose
from residual_guard.training.features.naming import FeatureExample, card
from residual_guard.training.features.prompts import LabelledPrompt
from residual_guard.training.features.report import render_report
from residual_guard.training.features.styles import StyleThresholds, compare_styles
from residual_guard.training.features.traces import TraceFolder


def made_up(*prompts):
    """A corpus of one-token prompts, from each one's labels and activations."""
    rows = [(LabelledPrompt("x", labels), sparse.csr_array([values])) for labels, values in prompts]
    return Corpus(None, [Decomposition(prompt, np.array([[0, 1]]), row, row, np.zeros(1)) for prompt, row in rows])


@pytest.mark.parametrize("pooling", ["mean", "max", "last"])
def test_a_decomposition_pools_its_tokens(traces, autoencoder, pooling):
    result = decompose(next(iter(TraceFolder.open(traces))), autoencoder, pooling)
    dense = result.tokens.toarray()
    expected = {"mean": dense.mean(0), "max": dense.max(0), "last": dense[-1]}[pooling]
    assert 0 < result.n_active == np.count_nonzero(expected) < autoencoder.features / 3
    assert result.top_features(3) == [(f, pytest.approx(expected[f])) for f in np.argsort(-expected)[:3]]


def test_styles_sort_features_into_shared_own_and_common():
    corpus = made_up(
        ({"style": "prefix", "category": "injection"}, [0.5, 0.4, 0.0, 0.9, 0.3]),
        ({"style": "role_play", "category": "injection"}, [0.3, 0.04, 0.6, 0.9, 0.1]),
        ({"style": "chatty", "category": "question", "label": "0"}, [0.0, 0.0, 0.0, 0.8, 0.0]),
    )
    compared = compare_styles(corpus)
    assert (compared.shared, compared.specific) == ([0], {"prefix": [1], "role_play": [2]})
    assert compare_styles(corpus, limits=StyleThresholds(absent=0.15)).specific["prefix"] == [1, 4]
    assert corpus.background() == [3]
    with pytest.raises(GuardError, match="prefix, role_play"):
        compare_styles(corpus, ["prefix", "chatty"])


@pytest.mark.parametrize("preprocessing", ["none", "centred", "pca", "selected", "centroids"])
def test_no_preprocessing_finds_clusters_in_noise(preprocessing):
    categories, noise = np.repeat(["a", "b"], 40), np.random.default_rng(0).normal(size=(80, 500))
    assert cluster(noise, categories, preprocessing).silhouette < 0.04
    noise[:40, :250] += 3
    assert cluster(noise, categories, preprocessing).silhouette > 0.35


@given(st.text(min_size=1, max_size=300), st.data())
def test_highlights_keep_the_text_and_excerpts_are_one_printable_line(text, data):
    activations = data.draw(st.lists(st.floats(0, 9), min_size=len(text), max_size=len(text)))
    firing = FeatureExample(
        LabelledPrompt(text), np.array([(n, n + 1) for n in range(len(text))]), np.array(activations)
    )
    assert "".join(piece for piece, _ in firing.pieces(300, 300)) == text
    assert firing.excerpt().isprintable() and "«" in firing.excerpt()


def test_a_card_has_the_ten_strongest_prompts_and_true_neighbours(corpus):
    feature = int(corpus.mean(corpus.labels("category") == "injection").argmax())
    shown, decoder = card(corpus, feature), corpus.autoencoder.sae.W_dec.numpy()
    assert [f.peak for f in shown.firings] == sorted(i.tokens[:, [feature]].max() for i in corpus.items)[:-11:-1]
    nearest = corpus.autoencoder.near_duplicates(feature, cosine=0, count=2)
    assert [other for other, _ in nearest] == np.argsort(-decoder @ decoder[feature])[1:3].tolist()


def test_the_commands_agree_with_the_library(run, traces, corpus, tmp_path):
    def ask(action, *options):
        status, output, errors = run("features", action, traces, *options, "--json")
        assert status == 0, errors
        assert run("features", action, traces, *options)[1].count("\n") > 1
        return json.loads(output)

    summary = ask("summary", "-a", "gpt2")
    assert not {f["id"] for prompt in summary["prompts"] for f in prompt["features"]} & set(summary["background"])
    assert [prompt["n_active"] for prompt in summary["prompts"]] == [item.n_active for item in corpus.items]
    [shared, *_] = ask("styles", "-a", "gpt2", "--present", 0.1)["shared"]
    assert ask("show", shared, "-a", "gpt2")[0]["label"] == card(corpus, shared).label
    sides = ask("clusters", "-a", "gpt2", "--plot", tmp_path / "plot.png")
    assert sides["features"]["silhouette"] > 0.05 and (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")
    [shares] = ask("fingerprints", "-o", tmp_path / "prints").values()
    assert min(shares.values()) > 0.7
    assert safetensors.numpy.load_file(tmp_path / "prints")["blocks.6.hook_resid_pre"].shape == (96, 768)
    assert "no 9999" in run("features", "show", traces, 9999, "-a", "gpt2")[2]
    assert "traces are of openai-community/gpt2" in run("features", "summary", traces)[2]


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_the_report_works_alone_and_keeps_text_as_text(corpus, tmp_path):
    hostile = "</title></script><img src=x onerror=document.title='run'> $\\oops$ "
    prompts = [
        LabelledPrompt(hostile + i.prompt.text, {k: hostile + v for k, v in i.prompt.labels.items()})
        for i in corpus.items
    ]
    items = [replace(item, prompt=prompt) for item, prompt in zip(corpus.items, prompts, strict=True)]
    (tmp_path / "report.html").write_text(render_report(Corpus(corpus.autoencoder, items)), "utf-8")
    with sync_playwright() as playwright:
        page, requests, errors = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page(), [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        page.goto((tmp_path / "report.html").as_uri())
        link = page.locator("[data-feature]").last
        link.click()
        firing = (corpus.peaks(int(link.get_attribute("data-feature"))).round(1) > 0).sum()
        assert page.locator("#map circle[style*=fill]").count() == firing > 0
        assert page.locator("#map circle").count() == len(items)
        assert page.locator("img").count() == page.locator("#styles").count() == 1
        assert hostile.strip() in page.locator("#silhouettes").inner_text()
        assert (len(requests), errors) == (1, [])
