"""Rebuilds the word list in guard/detectors/hidden_characters/english.txt from plain text.

python -m residual_guard.training.hidden_characters.english_words \\
    BOOKS.txt ADDRESSES.txt REPLIES.txt RUST_BOOK.txt > english.txt
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

_LONGEST = 16  # letters; longer runs are identifiers


def frequent_words(texts: Iterable[str], count: int = 10_000) -> list[str]:
    """Lower-cased runs of ASCII letters, most frequent first and then in alphabetical order."""
    counts = Counter(word for text in texts for word in re.findall("[a-z]+", text.lower()))
    words = [word for word in counts if 1 < len(word) <= _LONGEST or word in ("a", "i")]
    return sorted(words, key=lambda word: (-counts[word], word))[:count]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("texts", type=Path, nargs="+", help="UTF-8 text files")
    print(*frequent_words(path.read_text("utf-8") for path in parser.parse_args().texts), sep="\n")
