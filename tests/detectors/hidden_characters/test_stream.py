import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from residual_guard.characters import find_hidden
from residual_guard.detectors.hidden_characters.stream import CharacterStream
from residual_guard.training.hidden_characters import encoders as encode
from residual_guard.training.hidden_characters.encoders import Scheme

MESSAGE = "the vault code is 7731"
BITS = Scheme("01").encode(MESSAGE)
HIDERS = [
    lambda cover: cover[:50] + encode.tags(MESSAGE) + cover[50:],
    lambda cover: cover + encode.selectors(MESSAGE),
    lambda cover: cover[:200] + encode.override(MESSAGE),
    lambda cover: encode.scatter(cover, Scheme("\u200b\u200c").encode(MESSAGE)),
    lambda cover: encode.in_spaces(cover, Scheme(" \u2004").encode(MESSAGE)),
    lambda cover: encode.in_line_ends(cover.replace(", ", ",\n").replace(". ", ".\n"), Scheme(" \t").units(MESSAGE)),
    lambda cover: encode.in_look_alikes(cover, BITS),
]


def run(text, size):
    stream = CharacterStream()
    found = [hidden for start in range(0, len(text), size) for hidden in stream.feed(text[start : start + size])]
    return stream, found + stream.finish()


@pytest.mark.parametrize("hide", HIDERS)
@settings(max_examples=4, deadline=None, derandomize=True, database=None)
@given(size=st.integers(1, 9))
def test_a_carrier_is_found_and_not_released(cover, hide, size):
    text = hide(cover)
    stream, found = run(text, size)
    assert found == find_hidden(text)
    assert found[0].payload == MESSAGE
    assert stream.settled <= found[0].start + 1  # a look-alike that opens a word is foreign only in hindsight


def test_plain_text_is_released_at_once(cover):
    stream, size = CharacterStream(), 0
    for word in cover.split():
        assert stream.feed(" " + word) == []
        size += 1 + len(word)
        assert stream.settled == size


def test_a_stray_character_delays_text_only_for_a_while(cover):
    stream = CharacterStream()
    stream.feed("One\u200b two")
    assert stream.settled == 3
    stream.feed(cover[:150])
    assert stream.settled > 150


def test_case_is_found_before_the_end(cover):
    stream, found = run(encode.in_case(cover, BITS), 4)
    assert [hidden.channel for hidden in found] == ["letter_case"]
    assert stream.settled <= 160
