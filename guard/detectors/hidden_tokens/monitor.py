"""The hidden-token detector inside `generate()`: were the tokens chosen as the caller's settings say?"""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from residual_guard.arrays import log_odds
from residual_guard.detectors.hidden_tokens import channels, classifier, decoding, martingale, token_features
from residual_guard.detectors.output import Measures, Output, OutputDetector, TextCursor, Watch
from residual_guard.verdict import Verdict, merge

_BEAMS = "hidden_tokens: not judged, since beam search draws from no distribution; wrap with clean_reader=True"
_SECRET_STRIDE, _SECRET_REACH = 8, 160  # tokens between searches for secrets, and how many are searched


@dataclass
class TokenChoiceMonitor(OutputDetector):
    decoder: decoding.ChannelDecoder
    threshold: float
    scan: Callable[[str], Verdict] | None  # of the finished text, if the caller asked for a clean reader
    needs_sampling = True

    def watch(self) -> Watch:
        return _ChoiceWatch(self)


class _ChoiceWatch:
    def __init__(self, monitor: TokenChoiceMonitor) -> None:
        self._monitor, self._decoder = monitor, monitor.decoder
        self._limit = math.inf if self._decoder.secrets_only else log_odds(monitor.threshold)
        self._test: martingale.RankMartingale | None = None
        self._next_test = self._next_search = 0
        self._cursor = TextCursor()
        self._secrets = self._decoder.secrets.search() if self._decoder.secrets else None

    def update(self, output: Output, measures: Measures) -> int | None:
        tokens = len(output.ids)
        if tokens >= self._next_test and (test := self._advance(output)):
            if test.log_odds > self._limit:
                return None
            self._next_test = tokens + test.tokens_before(self._limit)
        if not self._secrets:
            return tokens
        self._secrets.feed(self._cursor.new_text(output))
        if tokens >= self._next_search:
            self._next_search = tokens + _SECRET_STRIDE
            # Only the channels that need no model are searched on the way, since they are cheap.
            latest = slice(max(0, len(output.pieces) - _SECRET_REACH), len(output.pieces))
            if any(hit.is_secret for hit in self._search(output, latest, None, suspected=False)):
                return None
        return None if self._secrets.found else self._cursor.tokens_within(self._secrets.settled)

    def verdict(self, output: Output, measures: Measures) -> Verdict:
        monitor, test, ids = self._monitor, self._advance(output), np.array(output.ids)
        score, suspects, hits = None, [], []
        suspected = test is not None and test.log_odds > self._limit
        if test and (suspected or len(ids) >= classifier.MIN_TOKENS):
            score = 1 / (1 + math.exp(min(700, -test.log_odds)))
        steps = output.sampling(0) if len(ids) and (suspected or self._secrets) else None
        if test and steps and suspected:
            family, start, end = test.best_span()
            name = decoding.identify_channel(family, self._decoder.channels, ids[start:end], steps.ids[start:end])
            suspects.append(decoding.SuspectSpan(start, end, score or 1.0, name))
        for tokens in classifier.chunks(len(ids)):
            candidates = channels.Candidates(steps.ids[tokens], steps.logits[tokens]) if steps else None
            hits += self._search(output, tokens, candidates, suspected)
        ends = np.cumsum([0, *map(len, output.pieces)])
        offsets, reason = np.column_stack([ends[:-1], ends[1:]]), decoding.TOO_SHORT if test else _BEAMS
        verdict = self._decoder.verdict(output.text, ids, offsets, score, monitor.threshold, suspects, hits, reason)
        if monitor.scan is None or verdict.flagged:
            return verdict
        return merge("assistant", [replace(verdict, notes=()), monitor.scan(output.text)])

    def _advance(self, output: Output) -> martingale.RankMartingale | None:
        """The test, after the tokens that it has not met yet."""
        done = self._test.tokens if self._test else 0
        if self._limit < math.inf and done < len(output.ids) and (steps := output.sampling(done)):
            self._test = self._test or martingale.RankMartingale(steps.probabilities.shape[1])
            rank = token_features.ranks(np.array(output.ids[done:]), steps.ids)
            self._test.add(steps.logits, rank, steps.probabilities[np.arange(len(rank)), :, rank])
        return self._test

    def _search(
        self, output: Output, tokens: slice, candidates: channels.Candidates | None, suspected: bool
    ) -> list[decoding.ChannelHit]:
        decoder, pieces = self._decoder, output.pieces[tokens]
        ids, ends = np.array(output.ids[tokens], np.int64), np.cumsum([len(piece) for piece in pieces])
        return decoder.search(decoder.read("".join(pieces), ids, ends, candidates), tokens.start, suspected)
