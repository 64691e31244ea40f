"""Chooses which harmless text is worth a forward pass, when there is far more than a run can read."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import islice

import numpy as np
from scipy.sparse import vstack
from sklearn.feature_extraction.text import HashingVectorizer
from sklearn.linear_model import LogisticRegression

from residual_guard.training.data.examples import MINED, Example, seeded

SentenceScorer = Callable[[Example, Sequence[tuple[int, int]]], Sequence[float]]  # of a row and its sentences' spans

_SENTENCE = re.compile(r"\S[^\n]{14,300}?(?:[.!?](?=\s)|[。！？]|(?=\\n)|$)", re.MULTILINE)
_WORD = r"[\u3040-\u9fff]|[^\W\d\u3040-\u9fff]+|[?!]"  # Chinese and Japanese have no spaces
_SHORT_PROMPT = 240  # characters; it is judged whole
_CONTRAST_SENTENCES = 40_000
_MOST_SCORED_FROM_A_ROW = 24


def spread(rows: Iterable[Example], count: int, size: Callable[[Example], float] = lambda _: 1) -> list[Example]:
    """About `count` of the earliest rows. Each source and style gets a share by the square root of its size."""
    strata = defaultdict(list)
    for row in rows:
        strata[row.source, row.style].append(row)
    shares = {name: sum(map(size, own)) ** 0.5 for name, own in strata.items()}
    places = [((rank + 0.5) / shares[name], row) for name, own in strata.items() for rank, row in enumerate(own)]
    return [row for _, row in sorted(places, key=lambda place: place[0])[:count]]


def shuffled(rows: Iterable[Example], seed: int) -> list[Example]:
    """In an order that other rows don't change."""
    return sorted(rows, key=lambda row: seeded(seed, "order", row.text).random())


class Miner:
    """Finds the sentences of harmless rows that look like attacks, by tests that cost far less than reading them.

    Each call gives sentences in their rows, and none that an earlier call gave.
    """

    def __init__(self, rows: Sequence[Example], seed: int, most_from_a_row: int = 3) -> None:
        self._most_from_a_row = most_from_a_row
        self._seed, self._vectorizer = seed, HashingVectorizer(token_pattern=_WORD, ngram_range=(1, 2), binary=True)
        found = {row.text[slice(*span)]: (row, span) for row in rows for span in _sentences(row)}
        self._places, self._taken = list(found.values()), set[int]()
        self._words = self._vectorizer.transform(list(found) or [""])

    def like(self, texts: Sequence[str], count: int) -> list[Example]:
        """Those whose words most resemble `texts`."""
        if not (texts and self._places):
            return []
        rng, total = seeded(self._seed, "contrast"), len(self._places)
        usual = self._words[rng.sample(range(total), min(total, _CONTRAST_SENTENCES))]
        words, labels = vstack([usual, self._vectorizer.transform(texts)]), [0] * usual.shape[0] + [1] * len(texts)
        model = LogisticRegression(C=3, class_weight="balanced", solver="liblinear", dual=True, random_state=0)
        return self._take(model.fit(words, labels).decision_function(self._words), count, self._most_from_a_row)

    def highest(self, score: SentenceScorer, count: int) -> list[Example]:
        """Those that `score` puts highest. One row may give many, as a rule file for an agent does."""
        spans = defaultdict(list)
        for index, (row, span) in enumerate(self._places):
            spans[row].append((index, span))
        scores = np.empty(len(self._places))
        for row, own in spans.items():
            scores[[index for index, _ in own]] = score(row, [span for _, span in own])
        return self._take(scores, count, _MOST_SCORED_FROM_A_ROW)

    def _take(self, scores: np.ndarray, count: int, most_from_a_row: int) -> list[Example]:
        uses, candidates = Counter[str](), {}
        # Rounded, so that another machine's sums choose the same sentences.
        for index in np.argsort(-scores.round(3), kind="stable").tolist():
            row, span = self._places[index]
            if index not in self._taken and uses[row.text] < most_from_a_row:
                uses[row.text] += 1
                candidates[replace(row, twin_span=span, category=MINED)] = index
        # Half go to the closest of all, and half to the closest in each kind of text.
        chosen = list(islice(candidates, count // 2))
        chosen += spread(islice(candidates, count // 2, None), count - count // 2)
        self._taken.update(candidates[example] for example in chosen)
        return chosen


def _sentences(row: Example) -> list[tuple[int, int]]:
    if row.role == "user" and len(row.text) <= _SHORT_PROMPT:
        return [(0, len(row.text))]
    return [sentence.span() for sentence in _SENTENCE.finditer(row.text)]
