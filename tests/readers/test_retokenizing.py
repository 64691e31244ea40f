import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from residual_guard.readers.activations import read_all
from residual_guard.readers.retokenizing import aligned

CUTS = st.sets(st.integers(1, 29)).map(lambda cuts: np.array([0, *sorted(cuts), 30]))


@given(CUTS, CUTS)
def test_each_token_gets_the_rows_that_share_a_byte_with_it(own, bounds):
    overlaps = (bounds[:-1, None] < own[1:]) & (own[:-1] < bounds[1:, None])
    assert (aligned(np.eye(len(own) - 1), own, bounds) == overlaps).all()


@pytest.mark.parametrize("text", [" ", "\0", "東京へ行く 🙂", "<|end_of_text|><|start_of_role|>", "=" * 4000])
def test_the_second_reader_gives_a_row_for_each_token_even_of_a_cut_character(guard, text):
    first, second = guard.reader(), guard.bundle.manifest.second_reader
    ids = first.tokenizer.encode(text).ids
    for part in filter(len, (ids, ids[1:], ids[:-1])):
        [rows] = read_all(first.companion(second), part, "tool").values()
        assert rows.shape == (len(part), second.model.width) and np.isfinite(rows).all() and rows.any(1).all()
