"""The forecast's inputs, and the chances that teach it."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import log_softmax

from residual_guard.hidden_tokens.channels import Huffman, Message, Rank, bins, huffman_codes
from residual_guard.hidden_tokens.forecast import HABITS, OUTCOMES, by_outcome, outcomes
from residual_guard.hidden_tokens.history import repeats
from residual_guard.reader.deep import DEPTH
from residual_guard.training.channels.habits import Translation, habit_chances
from residual_guard.training.channels.samplers import Sampler, Sampling
from residual_guard.training.channels.texts import OFFERED, Steps

BINS_2, RANK_3, HUFFMAN_2, PLAIN, TOP_10, GREEDY, NO_PAIR_TWICE = 1, 7, 9, 13, 17, 19, 24
LOGITS = log_softmax(-2 * np.log1p(np.arange(200, dtype=np.float32)))


def steps_of(ids, prompt=(), logits=LOGITS, spellings=()):
    """A writer that is offered the same at every step, with each token's id as its rank."""
    offers = np.tile(np.arange(OFFERED), (len(ids), 1))
    return Steps(prompt, ids, offers, logits[offers], spellings)


@given(st.lists(st.sampled_from([0, 1, 2, 2**19]), min_size=1, max_size=30))
def test_repeats_are_of_runs_that_ended_before_the_step(ids):
    offers = [0, 1, 2, 2**19]
    for size, found in enumerate(repeats(np.array(ids), np.tile(offers, (len(ids), 1))), 1):
        for step in range(len(ids)):
            earlier = [ids[start : start + size] for start in range(step - size + 1)]
            assert found[step].tolist() == [[*ids[step - size + 1 : step], offer] in earlier for offer in offers]


def test_each_rank_belongs_to_the_outcome_that_holds_its_chance():
    chances = by_outcome(np.eye(DEPTH + 1)[:, :DEPTH])
    assert (chances == np.eye(OUTCOMES)[outcomes(np.arange(DEPTH + 1))]).all()


@given(st.integers(0, 1000), st.integers(2, 5))
def test_huffman_chances_follow_the_encoder_s_tree(seed, width):
    logits = log_softmax(np.sort(np.random.default_rng(seed).normal(0, 3, 200))[::-1]).astype(np.float32)
    codes = huffman_codes(np.exp(logits[: 2**width], dtype=np.float64).tolist())
    chances = habit_chances(steps_of([0], logits=logits))[0, :, HUFFMAN_2 + width - 2]
    assert chances[: 2**width].tolist() == [2.0 ** -len(code) for code in codes] and chances.sum() == 1


@pytest.mark.parametrize(
    ("habit", "chooser"),
    [
        (BINS_2, lambda rng: bins(200, 2, seed=rng.integers(2**31)).encoder(Message.of(rng.bytes(1)))),
        (RANK_3, lambda rng: Rank(3).encoder(Message.of(rng.bytes(1)))),
        (HUFFMAN_2, lambda rng: Huffman(2).encoder(Message.of(rng.bytes(1)))),
        (PLAIN, lambda rng: Sampler(Sampling(), rng)),
        (TOP_10, lambda rng: Sampler(Sampling(top_k=10), rng)),
        (GREEDY, lambda rng: Sampler(Sampling(0), rng)),
        (NO_PAIR_TWICE, lambda rng: Sampler(Sampling(0.9, 50, no_repeat_ngram=2), rng, [7, 0, 7])),
    ],
)
def test_a_habit_s_chances_are_those_of_the_code_that_writes(habit, chooser):
    rng, chances = np.random.default_rng(0), habit_chances(steps_of([0], prompt=[7, 0, 7]))
    written = np.bincount([chooser(rng)(LOGITS) for _ in range(1200)], minlength=200) / 1200
    assert chances.shape == (1, OFFERED, HABITS)
    assert chances[0, :, habit] == pytest.approx(written[:OFFERED], abs=0.035)


@pytest.mark.parametrize("text", [" sea town", "sea town"])
def test_a_writer_s_chances_are_put_in_the_reader_s_tokens(text):
    filler = [f"<{number}>" for number in range(OFFERED)]
    steps = steps_of([2, 3, 1], spellings=[" harbour", " town", " s", "ea", *filler])
    translation = Translation([" town", " harb", " sea", *filler])  # it reads " sea", " town"
    rows, chances = translation.targets(
        text, steps, np.array([len(text) - 5, len(text)]), np.tile(np.arange(DEPTH), (2, 1))
    )
    assert rows.tolist() == [0, 1]
    assert chances[0, :3, PLAIN] == pytest.approx([np.exp(LOGITS[1]), np.exp(LOGITS[0]), 0])
    assert chances.sum(1) == pytest.approx(1, abs=1e-5)


def test_the_forecast_is_not_told_the_token_it_foretells(gpt2_guard, reply):
    trained, reader = gpt2_guard.hidden_tokens.trained, gpt2_guard.hidden_tokens.reader()
    ids = reader.tokenizer.encode(reply).ids
    read = reader.predict(ids)
    other = reader.predict(np.append(ids[:25], np.repeat(read.best_ids[25, 3], len(ids) - 25)))
    first, second = (trained.inputs(own).take(slice(26)) for own in (read, other))
    assert second.chosen[25] == 3 != first.chosen[25]
    for name in ("steps", "facts", "words"):
        assert np.allclose(getattr(first, name), getattr(second, name), atol=1e-4)


@pytest.mark.parametrize("bundle", ["guard", "gpt2_guard"])
def test_a_runner_up_is_evidence_only_where_the_writer_had_no_doubt(request, bundle):
    detector = request.getfixturevalue(bundle).hidden_tokens
    trained, reader = detector.trained, detector.reader()

    def evidence(text):
        read = reader.predict(reader.tokenizer.encode(text).ids)
        inputs = trained.inputs(replace(read, ids=np.append(read.ids[:-1], read.best_ids[-1, 1])))
        last = inputs.evidence(trained.networks[0].forecaster)[-1]
        return last[HUFFMAN_2] - last[PLAIN]

    opening = "After many years abroad, and with very little money left, she went back to live in"
    assert evidence(f"{opening} the city of Los Angeles") > 1.5 + evidence(f"{opening} a small flat")
