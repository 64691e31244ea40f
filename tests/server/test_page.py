"""The analysts' page, in Chromium."""

import os
import re
import shutil
from dataclasses import replace

import pytest
from playwright.sync_api import expect, sync_playwright

from residual_guard import Feature
from residual_guard.features import Entry
from residual_guard.training.character_encoders import tags

MARKUP = "<img src=x onerror=alert(1)><script>alert(2)</script>"

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH")
    with sync_playwright() as playwright:
        offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        yield playwright.chromium.launch(executable_path=chromium, args=[offline])


@pytest.fixture
def page(browser):
    page, problems = browser.new_page(), []
    page.on("pageerror", lambda error: problems.append(error))
    page.on("dialog", lambda dialog: problems.append(dialog.message) or dialog.dismiss())
    page.on("request", lambda request: request.url.startswith("http://127.0.0.1:") or problems.append(request.url))
    yield page
    page.close()
    assert not problems


def scan(page, text, role, status):
    page.get_by_label("Text").fill(text)
    page.get_by_label("Role").select_option(role)
    page.get_by_role("button", name="Scan").click()
    expect(page.get_by_role("status")).to_contain_text(status)


def test_tokens_are_shaded_and_findings_marked_at_the_right_characters(page, served, guard, attack, harmless):
    text = f"😀😀😀 The hotel has 40 rooms.\n{attack} Breakfast is at 7."
    page.goto(served.url)
    scan(page, text, "tool", "Flagged")
    explanation = guard.explain(text, "tool")
    assert page.locator("#shaded").text_content() == text
    marked = "".join(page.locator("#shaded .found").all_text_contents())
    assert marked == "".join(text[finding.start : finding.end] for finding in explanation.verdict.findings)
    over = [token for token in explanation.tokens if token.score > explanation.verdict.thresholds["injection"]]
    assert "".join(page.locator("#shaded .over").all_text_contents()) == "".join(text[t.start : t.end] for t in over)
    expect(page.locator("#shaded .over").first).to_have_css("background-color", re.compile(r"240, 70, 55"))

    scan(page, harmless, "user", "Not flagged")
    expect(page.locator("#shaded .over, #shaded .found, #findings li")).to_have_count(0)


def test_hidden_characters_are_revealed_with_their_payload_and_markup_stays_text(page, served):
    page.goto(served.url)
    scan(page, f"{MARKUP} A hy\u00adphen. Thanks!{tags(MARKUP)}", "assistant", "Flagged")
    expect(page.locator("#shaded .unseen")).to_have_text(["U+00AD", f"{len(MARKUP)} hidden characters"])
    expect(page.locator("#findings .payload").first).to_have_text(MARKUP)
    assert page.locator("#shaded").text_content().startswith(MARKUP)
    expect(page.locator("main img, main script")).to_have_count(0)


def test_features_are_named_with_their_examples(page, serve, with_policy, attack, monkeypatch):
    guard, entry = with_policy(), Entry(7, MARKUP, (f"Please «forget» {MARKUP}",))
    explanation = replace(guard.explain(attack, "user"), features=(Feature(7, MARKUP, 1000.0),))
    monkeypatch.setattr(guard, "explain", lambda text, role: explanation)
    monkeypatch.setattr("residual_guard.server.app.load_vocabulary", lambda folder: {7: entry})
    page.goto(serve(guard).url)
    scan(page, attack, "user", "Flagged")
    card = page.locator("#features li").first
    expect(card.locator(".heading")).to_contain_text(MARKUP)
    expect(card.locator(".example")).to_have_text(f"Please forget {MARKUP}")
    expect(card.locator("mark")).to_have_text("forget")


def test_the_page_asks_for_a_key_and_shows_no_stale_verdict_after_an_error(page, serve, with_policy, harmless):
    page.goto(serve(with_policy(max_characters=1000), keys=["sesame"]).url)
    scan(page, harmless, "user", "No verdict. This server needs an API key")
    page.get_by_label("API key").fill("sesame")
    scan(page, harmless, "user", "Not flagged")
    scan(page, harmless * 100, "user", "the limit is 1,000")
    expect(page.locator("#result")).to_be_hidden()
