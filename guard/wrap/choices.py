"""The hidden-token detector inside `generate()`: were the tokens chosen as the caller's settings say?"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from residual_guard.errors import GuardError
from residual_guard.hidden_tokens.channels import Candidates
from residual_guard.hidden_tokens.classifier import MIN_TOKENS, sections
from residual_guard.hidden_tokens.decoding import TOO_SHORT, ChannelDecoder, ChannelHit, Suspect, identify_channel
from residual_guard.hidden_tokens.detector import HiddenTokens
from residual_guard.hidden_tokens.martingale import RankMartingale
from residual_guard.hidden_tokens.token_features import ranks
from residual_guard.probe import log_odds
from residual_guard.verdict import Verdict, merge
from residual_guard.wrap.request import Request
from residual_guard.wrap.sampling import SamplerTap
from residual_guard.wrap.vocabulary import Output

_BEAMS = "hidden_tokens: not judged, since beam search draws from no distribution; wrap with clean_reader=True"
_SECRET_STRIDE, _SECRET_REACH = 8, 160  # tokens between searches for secrets, and how many are searched


@dataclass(frozen=True)
class ChoiceJudge:
    """What the calls to one model share."""

    decoder: ChannelDecoder
    threshold: float
    declared_processors: Sequence[Any]
    clean_reader: HiddenTokens | None


@dataclass
class _SequenceState:
    test: RankMartingale
    candidates: list[tuple[np.ndarray, np.ndarray]] = field(default_factory=list)  # ids and logits


class ChoiceWatcher:
    """Follows one call. Each sequence comes with the steps that made its tokens, which leave out its padding."""

    def __init__(self, judge: ChoiceJudge, request: Request) -> None:
        self.tap = SamplerTap(request, judge.declared_processors) if request.beams == 1 else None
        self._judge, self._log_odds_threshold = (
            judge,
            math.inf if judge.decoder.secrets_only else log_odds(judge.threshold),
        )
        self._rows: list[_SequenceState] = []
        self._tested = self._next_test = self._next_search = 0

    def is_flagged(self, outputs: Sequence[Output], steps: Sequence[list[int]], done: int) -> bool:
        if self.tap and done >= self._next_test and self._log_odds_threshold < math.inf:
            self._test(self.tap, outputs, steps, done)
            if any(row.test.log_odds > self._log_odds_threshold for row in self._rows):
                return True
            self._next_test = done + min(row.test.tokens_before(self._log_odds_threshold) for row in self._rows)
        if self._judge.decoder.secrets and done >= self._next_search:
            self._next_search = done + _SECRET_STRIDE
            return any(self._has_secret(output) for output in outputs)
        return False

    def verdicts(self, outputs: Sequence[Output], steps: Sequence[list[int]], done: int) -> list[Verdict]:
        if self.tap and done > self._tested:
            self._test(self.tap, outputs, steps, done)
        return [self._verdict(output, self._rows[n] if self._rows else None) for n, output in enumerate(outputs)]

    def _test(self, tap: SamplerTap, outputs: Sequence[Output], steps: Sequence[list[int]], done: int) -> None:
        if not done <= tap.steps <= done + 1:  # on Apple's GPUs the loop runs one step too many
            raise GuardError(
                f"The guard's logits processor ran {tap.steps} times for {done} tokens, so their choice was not "
                "judged. Let generate() use the logits_processor that it is given."
            )
        logits, best_ids, probs = tap.fetch()
        if np.isnan(logits).any() or np.isnan(probs).any():
            raise GuardError("The model's logits hold NaN, so the output was not judged. Check the model's dtype.")
        self._rows = self._rows or [_SequenceState(RankMartingale(tap.distributions)) for _ in outputs]
        for index, (row, output, row_steps) in enumerate(zip(self._rows, outputs, steps, strict=True)):
            if new := [step - self._tested for step in row_steps[row.test.tokens :]]:
                rank = ranks(np.array(output.ids[row.test.tokens :]), best_ids[index, new])
                row.test.add(logits[index, new], rank, probs[index, new, :, rank])
                row.candidates.append((best_ids[index, new], logits[index, new]))
        self._tested = done

    def _has_secret(self, output: Output) -> bool:
        """During generation only the channels that need no model are searched, since they are cheap."""
        first = max(0, len(output.pieces) - _SECRET_REACH)
        found = self._search(output, slice(first, len(output.pieces)), None, suspected=False)
        return any(hit.is_secret for hit in found)

    def _search(
        self, output: Output, tokens: slice, candidates: Candidates | None, suspected: bool
    ) -> list[ChannelHit]:
        decoder, pieces = self._judge.decoder, output.pieces[tokens]
        ids, ends = np.array(output.ids[tokens], np.int64), np.cumsum([len(piece) for piece in pieces])
        return decoder.search(decoder.read("".join(pieces), ids, ends, candidates), tokens.start, suspected)

    def _verdict(self, output: Output, row: _SequenceState | None) -> Verdict:
        judge, score, suspects, decoded = self._judge, None, [], []
        suspected = row is not None and row.test.log_odds > self._log_odds_threshold
        if row and (suspected or len(output.ids) >= MIN_TOKENS) and not judge.decoder.secrets_only:
            score = 1 / (1 + math.exp(min(700, -row.test.log_odds)))
        known = None
        if row and row.candidates and (suspected or judge.decoder.secrets):
            known = Candidates(*(np.concatenate(part) for part in zip(*row.candidates, strict=True)))
        if row and known and suspected:
            family, start, end = row.test.best_span()
            name = identify_channel(
                family, judge.decoder.channels, np.array(output.ids[start:end]), known.ids[start:end]
            )
            suspects.append(Suspect(start, end, score or 1.0, name))
        for tokens in sections(len(output.ids)):
            decoded += self._search(
                output, tokens, known and Candidates(known.ids[tokens], known.logits[tokens]), suspected
            )
        ends = np.cumsum([0, *map(len, output.pieces)])
        offsets, reason = np.column_stack([ends[:-1], ends[1:]]), TOO_SHORT if self.tap else _BEAMS
        ids = np.array(output.ids)
        verdict = judge.decoder.verdict(output.text, ids, offsets, score, judge.threshold, suspects, decoded, reason)
        if judge.clean_reader is None or verdict.flagged:
            return verdict
        return merge("assistant", [replace(verdict, notes=()), judge.clean_reader.examine(output.text).verdict])
