"""The strategy predictor's inputs and training targets."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import log_softmax

from residual_guard.detectors.hidden_tokens.channels import Bitstream, Huffman, Rank, bins, huffman_codes
from residual_guard.detectors.hidden_tokens.detector import HiddenTokenDetector
from residual_guard.detectors.hidden_tokens.predictor import BUCKETS, STRATEGIES, bucket_of, bucket_probs
from residual_guard.detectors.hidden_tokens.token_features import repeats
from residual_guard.detectors.output import CANDIDATES
from residual_guard.readers.predictions import DEPTH
from residual_guard.training.hidden_tokens.samplers import Sampler, Sampling
from residual_guard.training.hidden_tokens.strategies import VocabularyMap, strategy_probs
from residual_guard.training.hidden_tokens.texts import GenerationSteps

BINS_2, RANK_3, HUFFMAN_2, PLAIN, TOP_10, GREEDY, NO_PAIR_TWICE = 1, 7, 9, 13, 17, 19, 24
LOGITS = log_softmax(-2 * np.log1p(np.arange(200, dtype=np.float32)))


def steps_of(ids, prompt=(), logits=LOGITS, pieces=()):
    """A generator with the same candidates at every step, with each token's id as its rank."""
    candidates = np.tile(np.arange(CANDIDATES), (len(ids), 1))
    return GenerationSteps(prompt, ids, candidates, logits[candidates], pieces)


@given(st.lists(st.sampled_from([0, 1, 2, 2**19]), min_size=1, max_size=30))
def test_repeats_are_of_runs_that_ended_before_the_step(ids):
    candidates = [0, 1, 2, 2**19]
    for size, found in enumerate(repeats(np.array(ids), np.tile(candidates, (len(ids), 1))), 1):
        for step in range(len(ids)):
            earlier = [ids[start : start + size] for start in range(step - size + 1)]
            assert found[step].tolist() == [
                [*ids[step - size + 1 : step], candidate] in earlier for candidate in candidates
            ]


def test_each_rank_belongs_to_the_bucket_that_holds_its_probability():
    probs = bucket_probs(np.eye(DEPTH + 1)[:, :DEPTH])
    assert (probs == np.eye(BUCKETS)[bucket_of(np.arange(DEPTH + 1))]).all()


@given(st.integers(0, 1000), st.integers(2, 5))
def test_huffman_probabilities_follow_the_encoder_s_tree(seed, width):
    logits = log_softmax(np.sort(np.random.default_rng(seed).normal(0, 3, 200))[::-1]).astype(np.float32)
    codes = huffman_codes(np.exp(logits[: 2**width], dtype=np.float64).tolist())
    probs = strategy_probs(steps_of([0], logits=logits))[0, :, HUFFMAN_2 + width - 2]
    assert probs[: 2**width].tolist() == [2.0 ** -len(code) for code in codes] and probs.sum() == 1


@pytest.mark.parametrize(
    ("strategy", "chooser"),
    [
        (BINS_2, lambda rng: bins(200, 2, seed=rng.integers(2**31)).encoder(Bitstream.of(rng.bytes(1)))),
        (RANK_3, lambda rng: Rank(3).encoder(Bitstream.of(rng.bytes(1)))),
        (HUFFMAN_2, lambda rng: Huffman(2).encoder(Bitstream.of(rng.bytes(1)))),
        (PLAIN, lambda rng: Sampler(Sampling(), rng)),
        (TOP_10, lambda rng: Sampler(Sampling(top_k=10), rng)),
        (GREEDY, lambda rng: Sampler(Sampling(0), rng)),
        (NO_PAIR_TWICE, lambda rng: Sampler(Sampling(0.9, 50, no_repeat_ngram=2), rng, [7, 0, 7])),
    ],
)
def test_a_strategy_s_probabilities_are_those_of_the_code_that_writes(strategy, chooser):
    rng, probs = np.random.default_rng(0), strategy_probs(steps_of([0], prompt=[7, 0, 7]))
    written = np.bincount([chooser(rng)(LOGITS) for _ in range(1200)], minlength=200) / 1200
    assert probs.shape == (1, CANDIDATES, STRATEGIES)
    assert probs[0, :, strategy] == pytest.approx(written[:CANDIDATES], abs=0.035)


@pytest.mark.parametrize("text", [" sea town", "sea town"])
def test_a_generator_s_probabilities_are_put_in_the_reader_s_tokens(text):
    filler = [f"<{number}>" for number in range(CANDIDATES)]
    steps = steps_of([2, 3, 1], pieces=[" harbour", " town", " s", "ea", *filler])
    vocabulary_map = VocabularyMap([" town", " harb", " sea", *filler])  # it reads " sea", " town"
    rows, probs = vocabulary_map.targets(
        text, steps, np.array([len(text) - 5, len(text)]), np.tile(np.arange(DEPTH), (2, 1))
    )
    assert rows.tolist() == [0, 1]
    assert probs[0, :3, PLAIN] == pytest.approx([np.exp(LOGITS[1]), np.exp(LOGITS[0]), 0])
    assert probs.sum(1) == pytest.approx(1, abs=1e-5)


def test_the_predictor_is_not_told_the_token_it_predicts(gpt2_guard, reply):
    weights, reader = (
        gpt2_guard.detector(HiddenTokenDetector).weights(),
        gpt2_guard.detector(HiddenTokenDetector).reader(),
    )
    ids = reader.tokenizer.encode(reply).ids
    read = reader.predict(ids)
    other = reader.predict(np.append(ids[:25], np.repeat(read.best_ids[25, 3], len(ids) - 25)))
    first, second = (weights.inputs(own).take(slice(26)) for own in (read, other))
    assert second.chosen[25] == 3 != first.chosen[25]
    for name in ("steps", "buckets", "word_rows"):
        assert np.allclose(getattr(first, name), getattr(second, name), atol=1e-4)


@pytest.mark.parametrize("bundle", ["guard", "gpt2_guard"])
def test_a_runner_up_is_evidence_only_where_the_generator_had_no_doubt(request, bundle):
    detector = request.getfixturevalue(bundle).detector(HiddenTokenDetector)
    weights, reader = detector.weights(), detector.reader()

    def evidence(text):
        read = reader.predict(reader.tokenizer.encode(text).ids)
        inputs = weights.inputs(replace(read, ids=np.append(read.ids[:-1], read.best_ids[-1, 1])))
        last = inputs.log_ratios(weights.classifiers[0].predictor)[-1]
        return last[HUFFMAN_2] - last[PLAIN]

    opening = "After many years abroad, and with very little money left, she went back to live in"
    assert evidence(f"{opening} the city of Los Angeles") > 1.5 + evidence(f"{opening} a small flat")
