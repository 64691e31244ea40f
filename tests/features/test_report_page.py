"""The feature report's map, in Chromium."""

import os
import re
import shutil
from dataclasses import replace

import pytest
from playwright.sync_api import expect, sync_playwright

from residual_guard.training.features.decomposition import Corpus
from residual_guard.training.features.prompts import LabelledPrompt
from residual_guard.training.features.report import render_report


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--host-resolver-rules=MAP * ~NOTFOUND"])


@pytest.fixture
def report(browser, tmp_path):
    page, errors = browser.new_page(), []
    page.on("pageerror", lambda error: errors.append(error))

    def show(corpus, **options):
        (tmp_path / "report.html").write_text(render_report(corpus, **options), "utf-8")
        page.goto((tmp_path / "report.html").as_uri())
        return page

    yield show
    page.close()
    assert not errors


def features_of(page):
    return page.locator("#chosen option").evaluate_all("options => options.map(option => Number(option.value))")


def expect_shown(page, corpus, feature):
    expect(page.get_by_label("Colour by")).to_have_value(str(feature))
    coloured = page.locator("#map circle[style*=fill]")
    expect(coloured).to_have_count(int((corpus.peaks(feature) > 0).sum()))
    expect(page.get_by_role("status")).to_contain_text(f"Feature {feature} fires")


def test_the_map_has_every_prompt_and_agrees_with_the_cards(report, corpus):
    injections = [item for item in corpus.items if "style" in item.prompt.labels]
    unlabelled = replace(corpus.items[0], prompt=LabelledPrompt(corpus.items[0].prompt.text, {}))
    lopsided = Corpus(corpus.autoencoder, [*corpus.items, *injections * 8, unlabelled])
    page = report(lopsided)
    expect(page.locator("#map circle")).to_have_count(len(lopsided.items))
    expect(page.locator("#coverage")).to_contain_text(f"all {len(lopsided.items)} prompts")
    for feature in features_of(page)[:5]:
        page.locator(f"[data-feature='{feature}']").click()
        expect_shown(page, lopsided, feature)
        expect(page.locator("#map")).to_be_in_viewport()
        share = float(re.search(r"Fires in ([\d.]+)%", page.locator(f"#feature-{feature}").inner_text())[1])
        assert float(re.search(r"([\d.]+)%", page.get_by_role("status").inner_text())[1]) == pytest.approx(
            share, abs=0.11
        )


def test_a_map_that_leaves_prompts_out_says_so(report, corpus, monkeypatch):
    page = report(corpus, only=("code", "question"))
    expect(page.locator("#coverage")).to_contain_text(re.compile("48 of the 96 prompts.*code, question", re.DOTALL))
    monkeypatch.setattr("residual_guard.training.features.report._MAX_MAP_POINTS", 90)
    page = report(corpus)
    expect(page.locator("#coverage")).to_contain_text(re.compile("90 of the 96 prompts.*random sample", re.DOTALL))
    expect(page.locator("#map circle")).to_have_count(90)


def test_the_map_and_the_menu_agree_after_back_forward_and_reload(report, corpus):
    page = report(corpus)
    *_, picked, linked = features_of(page)
    page.get_by_label("Colour by").select_option(str(picked))
    page.goto("about:blank")
    page.go_back()
    expect_shown(page, corpus, picked)
    page.locator(f"[data-feature='{linked}']").click()
    expect_shown(page, corpus, linked)
    page.go_back()
    expect_shown(page, corpus, picked)
    page.go_forward()
    expect_shown(page, corpus, linked)
    page.reload()
    expect_shown(page, corpus, linked)
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 360
