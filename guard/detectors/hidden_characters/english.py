"""A small model of English, in bits, built from a list of words in order of frequency."""

import math
from collections import Counter
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from string import ascii_lowercase

UNKNOWN_BITS = 8.0


@cache
def word_bits() -> dict[str, float]:
    """Each word's cost by Zipf's law. Rare short entries are abbreviations, which would match anything."""
    words = files(__package__).joinpath("english.txt").read_text("ascii").split()
    limits = {2: 150, 3: 3000}
    return {
        word: math.log2(9 * (rank + 3)) for rank, word in enumerate(words) if rank < limits.get(len(word), rank + 1)
    }


@cache
def initial_bits() -> dict[str, float]:
    """The cost of each letter as the first of a word."""
    weights = dict.fromkeys(ascii_lowercase, 0.005)
    for word, bits in word_bits().items():
        weights[word[0]] += 2**-bits
    total = sum(weights.values())
    return {letter: math.log2(total / weight) for letter, weight in weights.items()}


def letter_pairs() -> Counter[tuple[str, str]]:
    """Relative frequencies of neighbouring letters, with a space around each word."""
    pairs: Counter[tuple[str, str]] = Counter()
    for word, bits in word_bits().items():
        weight = round(2 ** (0.7 * (20 - bits)))  # flattened, since a short secret is mostly content words
        for pair in zip(" " + word, word + " ", strict=True):
            pairs[pair] += weight
    return pairs


@cache
def _prefixes() -> frozenset[str]:
    return frozenset(word[:end] for word in word_bits() for end in range(1, len(word) + 1))


def split_words(letters: str, alone: Mapping[str, float]) -> tuple[float, list[str]]:
    """The cheapest split of lower-case text into words and lone characters, and its cost."""
    words, prefixes, size = word_bits(), _prefixes(), len(letters)
    costs, ends = [0.0] * (size + 1), [0] * size
    for start in range(size - 1, -1, -1):
        end = ends[start] = start + 1
        best = costs[end] + alone.get(letters[start], UNKNOWN_BITS)
        while end <= size and (piece := letters[start:end]) in prefixes:
            if piece in words and words[piece] + costs[end] < best:
                best, ends[start] = words[piece] + costs[end], end
            end += 1
        costs[start] = best
    pieces, start = [], 0
    while start < size:
        pieces.append(letters[start : ends[start]])
        start = ends[start]
    return costs[0], pieces
