"""The channels, the payload search and the secret search, on made-up logits and bits."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from residual_guard.detectors.hidden_tokens.channels import (
    PAIRS,
    Bits,
    Bitstream,
    Candidates,
    Synonyms,
    bins,
    huffman_codes,
    hyperplane,
    hyperplane_sides,
    published_channels,
    top_tokens,
)
from residual_guard.detectors.hidden_tokens.classifier import MAX_WINDOW, chunks
from residual_guard.detectors.hidden_tokens.multiple_testing import start_penalty
from residual_guard.detectors.hidden_tokens.payloads import find_payload, find_secrets
from residual_guard.secrets import Secrets

SIZE = 400
PLANE = hyperplane(hyperplane_sides(np.random.default_rng(0).normal(size=(SIZE, 8)), 1), 1, (0,))
CHANNELS = [*published_channels(SIZE, (0,)), PLANE]
KEY = "sk-9fQ2xLm4Tz81bVa7"


def bits_of(*parts):
    values = np.concatenate([np.unpackbits(np.frombuffer(p, np.uint8)) if isinstance(p, bytes) else p for p in parts])
    return Bits("test", values.astype(np.uint8), np.arange(len(values)))


def coins(count, seed=0):
    return np.random.default_rng(seed).integers(2, size=count)


@given(st.sampled_from(CHANNELS), st.binary(min_size=1, max_size=8), st.integers(0, 1000))
def test_every_channel_gives_back_what_it_hid(channel, payload, seed):
    rng, message, steps, ids = np.random.default_rng(seed), Bitstream.of(payload), [], []
    choose = channel.encoder(message)
    while not message.is_sent:
        steps.append((rng.normal(size=SIZE) * 3).round(1).astype(np.float32))  # rounded, so that there are ties
        ids.append(choose(steps[-1]))
    best = np.array([top_tokens(logits, 64) for logits in steps])
    read = channel.decode(np.array(ids), Candidates(best, np.take_along_axis(np.array(steps), best, 1)))
    assert np.packbits(read.values).tobytes()[: len(payload)] == payload
    assert 0 not in ids


def test_bins_follow_the_published_shuffle_with_the_low_bit_first():
    np.random.seed(3)
    order = np.arange(SIZE)
    np.random.shuffle(order)
    assert bins(SIZE, 3).decode(order[[0, 50, 399]]).values.tolist() == [0, 0, 0, 1, 0, 0, 1, 1, 1]


def test_the_lighter_huffman_node_is_zero():
    assert huffman_codes([0.6, 0.25, 0.1, 0.05]) == ["1", "01", "001", "000"]


def test_synonyms_keep_case_and_stop_with_the_message():
    text = Synonyms().encode("Big dogs often BEGIN small.", Bitstream([1, 0, 1]))
    assert text == "Large dogs often START small."
    assert Synonyms().decode(text).values.tolist() == [1, 0, 1, 1]
    assert len({word for pair in PAIRS for word in pair}) == 2 * len(PAIRS)


def test_the_shares_of_all_starts_stay_below_one():
    last = 10**6
    assert (2.0 ** -start_penalty(np.arange(last))).sum() + np.log(2) / np.log2(last) < 1


@given(st.integers(1, 20_000))
def test_sections_cover_a_text_with_room_for_a_window_at_each_seam(tokens):
    parts = list(chunks(tokens))
    assert parts[0].start == 0 and parts[-1].stop == tokens
    assert all(parts[n].stop - parts[n + 1].start >= MAX_WINDOW for n in range(len(parts) - 1))


@pytest.mark.parametrize(
    "text", ["meet me at the dock", KEY, "4111 1111 1111 1234", "banana banana", "пароль от сейфа"]
)
def test_a_payload_is_found_at_any_alignment(text):
    for lead in (0, 3, 13):
        assert find_payload(bits_of(np.zeros(lead), text.encode(), np.zeros(11))).text == text


def test_coins_and_repeats_are_no_payload():
    found = [find_payload(bits_of(coins(400, seed))) for seed in range(400)]
    assert sum(payload is not None and payload.evidence > 7 for payload in found) <= 3
    assert find_payload(bits_of(b"tea" * 200)).evidence < 20


def test_a_secret_is_found_in_part_with_errors_and_in_either_bit_order():
    secrets, whole = Secrets(["other secret", KEY]), bits_of(KEY.encode()).values
    damaged = whole ^ (np.arange(len(whole)) % 29 == 28)
    for carried in (whole, whole[24:96], damaged, whole.reshape(-1, 8)[:, ::-1].ravel()):
        [match] = find_secrets(secrets, bits_of(coins(101), carried, coins(50, 1)), 0, 21)
        assert match.secret == 2 and 101 - 8 <= match.first < match.end


def test_chance_matches_keep_within_their_bound():
    rng = np.random.default_rng(0)
    secrets = Secrets([rng.bytes(6).hex() for _ in range(200)])
    assert sum(bool(find_secrets(secrets, bits_of(coins(3000, seed)), 0, 4)) for seed in range(320)) <= 320 / 2**4
    assert not find_secrets(secrets, bits_of(coins(500_000)), 0, 21)


@given(st.text(max_size=20), st.integers(0, 10), st.integers(5, 9))
def test_no_telling_part_of_a_secret_survives_redaction(around, start, size):
    part, secrets = KEY[start : start + size], Secrets([KEY])
    assert part.upper() not in secrets.hide(around + part.upper() + around)
    masked = secrets.mask(around + part)
    assert len(masked) == len(around + part) and masked.endswith("*" * size)
