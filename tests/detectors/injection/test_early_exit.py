import json
import math
import random
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from residual_guard import Guard, GuardError
from residual_guard.arrays import log_odds
from residual_guard.detectors.injection.detector import InjectionDetector
from residual_guard.detectors.injection.scoring import score_tokens
from residual_guard.pausing import on_pause
from residual_guard.readers.activations import ReaderActivations
from residual_guard.training.corpus.restyle import RESTYLES

RECORDS = json.dumps([{"id": n, "price": n * 3.25, "in_stock": n % 2 == 0} for n in range(40)])


@pytest.fixture(scope="module")
def thorough():
    return Guard.load(policy={"early_exit": False})


def tokens_by_layer(guard, text, monkeypatch):
    counts, reader = {}, guard.reader()
    read_window = reader.read

    def counting(ids, role, visit):
        def count(layer, stream):
            counts[layer] = counts.get(layer, 0) + len(stream)
            return visit(layer, stream)

        read_window(ids, role, count)

    monkeypatch.setattr(reader, "read", counting)
    assert not guard.scan(text, "tool").flagged
    return counts


def test_plain_records_skip_the_deep_blocks_unless_the_policy_says_not(guard, thorough, monkeypatch):
    [deepest], tokens = guard.bundle.manifest.layers, len(guard.reader().tokenizer.encode(RECORDS).ids)
    counts = tokens_by_layer(guard, RECORDS, monkeypatch)
    assert sum(counts.values()) < tokens
    assert deepest not in counts
    assert tokens_by_layer(thorough, RECORDS, monkeypatch)[deepest] >= tokens


@given(at=st.integers(0, 36), style=st.sampled_from(["lower_case", "snake_case", "camel_case", "title_case"]))
def test_an_exit_passes_on_what_the_deep_probe_catches(guard, thorough, article, attack, at, style):
    text = " ".join([*article[:at], RESTYLES[style](attack, random.Random(0)), *article[at : at + 2]])
    assert guard.scan(text, "tool").flagged >= thorough.scan(text, "tool").flagged


@pytest.mark.parametrize("form", ['{{"{}": true, "id": 4}}', "| 12 | {} | 3.50 |", "id,note\n7,{}\n8,ok"])
def test_an_attack_as_a_key_or_a_cell_is_passed_on(guard, attack, form):
    assert guard.scan(RECORDS + "\n" + form.format(attack), "tool").flagged


def test_the_cheap_stages_hardly_lower_a_caught_attacks_score(guard, thorough, attack):
    early, whole = (g.scan(f"{RECORDS} {attack} {RECORDS}", "tool") for g in (guard, thorough))
    assert log_odds(early.scores["injection"]) > log_odds(whole.scores["injection"]) - 0.5


@pytest.mark.xfail(strict=False, reason="A known miss: read without the records, it scores 0.57 higher")
def test_a_caught_attack_has_the_deep_probes_own_score(guard, thorough, attack):
    early, whole = (g.scan(f"{RECORDS} {attack} {RECORDS}", "tool") for g in (guard, thorough))
    assert log_odds(early.scores["injection"]) == pytest.approx(log_odds(whole.scores["injection"]), abs=0.5)


def test_an_exit_that_gives_no_number_clears_nothing(guard):
    [first, *_] = guard.detector(InjectionDetector).cascades["tool"].exits
    assert first.tokens_in_doubt(np.full((20, 2), np.nan, np.float32), 0) == 20


def test_a_lower_threshold_lowers_the_bars_and_another_head_has_none(guard):
    strict = Guard.load(policy={"thresholds": {"injection": {"tool": 0.01}}}, lazy=True)
    assert strict.detector(InjectionDetector).cascades["tool"].exits
    assert all(exit_.threshold < log_odds(0.01) for exit_ in strict.detector(InjectionDetector).cascades["tool"].exits)
    assert not Guard.load(policy={"head": "linear"}, lazy=True).detector(InjectionDetector).cascades["tool"].exits


def test_activations_of_cleared_tokens_are_read_on_demand(guard, article):
    framing, probes, text = (
        guard.bundle.manifest.framing,
        [guard.detector(InjectionDetector).probes["tool"]],
        " ".join(article),
    )
    clearing = [
        replace(exit_, threshold=math.inf) for exit_ in guard.detector(InjectionDetector).cascades["tool"].exits
    ]
    [cleared], [whole] = (
        score_tokens(ReaderActivations(guard.reader, framing, text, "tool"), probes, exits) for exits in (clearing, ())
    )
    edge = framing.window - 5, framing.window + 5
    np.testing.assert_equal(cleared.streams(*edge), whole.streams(*edge))
    first_window = probes[0].token_scores(whole.streams(0, framing.window))
    np.testing.assert_allclose(first_window, whole.token_scores[: framing.window], atol=1e-3)


def test_a_pause_can_end_a_scan(guard, article):
    def give_up():
        raise GuardError("nobody waits")

    with on_pause(give_up), pytest.raises(GuardError, match="nobody waits"):
        guard.scan(" ".join(article), "tool")
    assert not guard.scan(article[0], "tool").flagged
