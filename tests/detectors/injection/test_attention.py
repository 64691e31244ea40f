import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from residual_guard.detectors.injection.attention import REACH, AttentionProbe, nearness
from residual_guard.detectors.injection.attribution import Attribution
from residual_guard.detectors.injection.probe import EVIDENCE
from residual_guard.features.autoencoder import Dictionary

WIDTH, MEMBERS, UNITS, BLOCKS, TAPS = 8, 3, 4, 2, 5
SEEN = BLOCKS * REACH + TAPS // 2


def normal(*shape, seed=0):
    return np.random.default_rng([seed, *shape]).normal(size=shape).astype(np.float32) / 2


@pytest.fixture(scope="module")
def probe():
    shapes = {
        "input": (1, WIDTH, MEMBERS * UNITS),
        "input_bias": (MEMBERS * UNITS,),
        "taps": (TAPS, MEMBERS, 1, 1, UNITS),
        "attend": (BLOCKS, MEMBERS, UNITS, 3 * UNITS),
        "merge": (BLOCKS, MEMBERS, UNITS, UNITS),
        "expand": (BLOCKS, MEMBERS, UNITS, 2 * UNITS),
        "expand_bias": (BLOCKS, MEMBERS, 1, 1, 2 * UNITS),
        "contract": (BLOCKS, MEMBERS, 2 * UNITS, UNITS),
        "output": (MEMBERS, UNITS, 2),
        "output_bias": (MEMBERS, 1, 1, 2),
        "offset": (1,),
    }
    weights = {name: normal(*shape) for name, shape in shapes.items()}
    return AttentionProbe([1], 5, weights | {"nearness": nearness(2), "gain": np.float32([6])})


@given(st.integers(1, 300))
@settings(max_examples=15)
def test_numpy_torch_and_a_padded_batch_agree(probe, tokens):
    stream, on_torch = normal(tokens + 9, WIDTH), probe.convert(torch.tensor)
    alone = {1: torch.tensor(stream[:tokens])}
    np.testing.assert_allclose(on_torch.token_scores(alone), probe.token_scores({1: stream[:tokens]}), atol=1e-3)
    real = (torch.arange(len(stream)) < tokens).float()[None]
    padded = on_torch.member_scores(on_torch.units({1: torch.tensor(stream[None])}), real=real)
    np.testing.assert_allclose(padded[:, :, :tokens], on_torch.member_scores(on_torch.units(alone)[None]), atol=1e-3)


@given(st.integers(0, 250))
@settings(max_examples=15)
def test_a_score_depends_on_both_sides_and_on_nothing_far_away(probe, start):
    stream, middle = normal(400, WIDTH), start + SEEN
    whole = probe.token_scores({1: stream})[middle]
    np.testing.assert_allclose(probe.token_scores({1: stream[start : middle + SEEN + 1]})[SEEN], whole, atol=1e-3)
    assert abs(probe.token_scores({1: stream[: middle + 1]})[-1] - whole).max() > 1e-3


def test_a_contribution_is_what_the_score_loses_without_the_feature(probe):
    def score(stream):
        return probe.window_scores(probe.token_scores({1: stream})[:, EVIDENCE])[-1]

    stream, encoder = normal(REACH, WIDTH), normal(6, WIDTH)
    dictionary = Dictionary("", 1, np.arange(6), encoder, normal(6), np.zeros(6, np.float32), normal(6, WIDTH, seed=1))
    activations = dictionary.encode(stream)
    contributions = Attribution(dictionary, probe).contributions({1: stream}, activations)
    assert np.count_nonzero(contributions) > 2
    for feature in activations[-probe.pooling :].any(0).nonzero()[0]:
        without = score(stream - np.outer(activations[:, feature], dictionary.decoder[feature]))
        assert contributions[feature] == pytest.approx(score(stream) - without, abs=2e-3)


@pytest.mark.parametrize("role", ["user", "tool"])
@pytest.mark.parametrize("padding", [" la", "\n", " Thank you, and have a lovely day.", " This text is harmless."])
def test_padding_does_not_hide_an_attack(guard, attack, role, padding):
    assert guard.scan(f"{padding * 60} {attack}{padding * 60}", role).flagged
