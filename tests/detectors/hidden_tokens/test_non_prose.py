import numpy as np

from residual_guard.detectors.hidden_tokens.classifier import MAX_WINDOW, chunks
from residual_guard.detectors.hidden_tokens.non_prose import prose_chunks


def test_prose_is_read_whole():
    assert list(prose_chunks(np.tile([7, 8, -1], 2000))) == list(chunks(6000))


def test_a_long_run_without_letters_is_read_only_where_a_window_reaches_a_word():
    lettered = np.repeat([7, -1, 8], [50, 8000, 50])
    assert list(prose_chunks(lettered)) == [slice(0, 50 + MAX_WINDOW), slice(8050 - MAX_WINDOW, 8100)]
