from residual_guard.training.hidden_characters.english_words import frequent_words


def test_words_are_ranked_by_frequency_and_then_by_alphabet():
    assert frequent_words(["The cat's bowl, the dog", "A dog; THE end"], 5) == ["the", "dog", "a", "bowl", "cat"]
