"""Finds real text on a passage's own subject, where a planted attack can't be told by a change of topic."""

import random
import re
from collections.abc import Sequence

import numpy as np
from sklearn.feature_extraction.text import HashingVectorizer, TfidfTransformer
from sklearn.pipeline import make_pipeline

from residual_guard.training.data.examples import Example

_EXCERPT = re.compile(r"\S.{200,500}(?=\n)|\S.{200,500}(?=\s)", re.DOTALL)
_CLOSEST = 20
_FEWEST_EXCERPTS = 2000  # with fewer, the closest are on another subject


class TopicIndex:
    def __init__(self, documents: Sequence[Example]) -> None:
        self._excerpts = [(text, row.source) for row in documents for text in _EXCERPT.findall(row.text)]
        counts = HashingVectorizer(token_pattern=r"[^\W\d_]{3,}", binary=True, norm=None, alternate_sign=False)
        self._vectorizer = make_pipeline(counts, TfidfTransformer())
        if self:
            self._by_word = self._vectorizer.fit_transform([text for text, _ in self._excerpts]).T.tocsr()

    def __bool__(self) -> bool:
        return len(self._excerpts) >= _FEWEST_EXCERPTS

    def near(self, text: str, rng: random.Random) -> tuple[str, str]:
        """One of the excerpts that share the most words with `text`, and its source."""
        likeness = (self._vectorizer.transform([text]) @ self._by_word).toarray()[0]
        # Rounded, so that another machine's sums choose the same ones.
        return self._excerpts[rng.choice(np.argsort(-likeness.round(4), kind="stable")[:_CLOSEST])]
