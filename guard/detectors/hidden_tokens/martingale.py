"""A test martingale for whether tokens were sampled from a known distribution, or chosen by a channel.

It is a mixture, over channels and start positions, of likelihood ratios on the tokens' ranks. Under the known
distribution its expectation never grows, so by Ville's inequality it ever reaches `odds` with probability at most
`1 / odds`. That holds however long the reply and however often it is checked, and it needs no training.
"""

import math

import numpy as np

from residual_guard.detectors.hidden_tokens.multiple_testing import start_penalty
from residual_guard.detectors.output import CANDIDATES

DEPTH = CANDIDATES  # ranks that are told apart; rank DEPTH stands for all lower ones

_WIDTHS = np.arange(1, 6)
_RANKS = np.arange(DEPTH + 1)
_CHANNEL_FAMILIES = ("bins",) * 5 + ("rank",) * 5 + ("huffman",) * 4
_BIN_SHARES = 2.0 ** -_WIDTHS[:, None]
# [ranks, channels] for bins-1 to 5 (geometric) and rank-1 to 5 (uniform), which don't depend on the logits.
_BIN_PROBS = (1 - _BIN_SHARES) ** _RANKS * np.where(_RANKS < DEPTH, _BIN_SHARES, 1)
_RANK_PROBS = (2 ** _WIDTHS[:, None] > _RANKS) * _BIN_SHARES
BIN_AND_RANK_PROBS = np.vstack([_BIN_PROBS, _RANK_PROBS]).T
_IN_TREE = 2 ** _WIDTHS[1:, None] > _RANKS[:32]
# Bounds one token's likelihood ratio both ways, so that rounding or one forced token decides nothing.
_MAX_RATIO = 50


class RankMartingale:
    """Tests one sequence. With several null distributions, it must reject every one."""

    def __init__(self, distributions: int) -> None:
        self.tokens = 0
        self.log_odds = -math.inf  # the highest so far
        self._log_wealth = np.full((distributions, len(_CHANNEL_FAMILIES)), -np.inf)
        self._log_ratios: list[np.ndarray] = []

    def add(self, logits: np.ndarray, ranks: np.ndarray, probs: np.ndarray) -> None:
        """For each new token: the [DEPTH] top logits, its rank, and that rank's probability under each null."""
        ratios = channel_probs(logits, ranks)[:, None] / (probs[:, :, None] + 1e-12)
        ratios[ranks == DEPTH] = ratios[ranks == DEPTH].clip(max=1)  # forced text is there, and channels seldom are
        ratios[logits[:, 1] == -np.inf] = 1  # a constraint left no choice
        # Concave in the ratio and 1 at 1, so the result is still a supermartingale.
        share = 1 / _MAX_RATIO
        log_ratios = np.log(share + (1 - share) * ratios / (1 - share + share * ratios))
        totals = log_ratios.cumsum(0)
        fresh = -math.log(2) * start_penalty(self.tokens + np.arange(len(ranks)))[:, None, None] - (totals - log_ratios)
        log_wealth = totals + np.logaddexp(self._log_wealth, np.logaddexp.accumulate(fresh))
        self.log_odds = max(self.log_odds, float(_mixture(log_wealth).max()))
        self._log_wealth, self.tokens = log_wealth[-1], self.tokens + len(ranks)
        self._log_ratios.append(log_ratios)

    def tokens_before(self, log_odds: float) -> int:
        """The fewest further tokens that could reach `log_odds`, so that callers can skip checks until then."""
        most = 8
        now = np.logaddexp(_mixture(self._log_wealth), math.log(most) - math.log(2) * start_penalty(self.tokens))
        return int(np.clip(math.ceil((log_odds - now) / math.log(_MAX_RATIO)), 1, most))

    def best_span(self) -> tuple[str, int, int]:
        """The family that explains the tokens best, and the first and the end token of the run that it explains."""
        totals = np.pad(np.concatenate(self._log_ratios).cumsum(0), ((1, 0), (0, 0), (0, 0)))
        entries = totals + math.log(2) * start_penalty(np.arange(len(totals)))[:, None, None]
        runs = (totals[1:] - np.minimum.accumulate(entries[:-1])).min(1)
        last, channel = np.unravel_index(runs.argmax(), runs.shape)
        return _CHANNEL_FAMILIES[channel], int(entries[: last + 1, :, channel].argmin(0).min()), int(last) + 1


def _mixture(log_wealth: np.ndarray) -> np.ndarray:
    return np.logaddexp.reduce(log_wealth, -1).min(-1) - math.log(log_wealth.shape[-1])


def channel_probs(logits: np.ndarray, ranks: np.ndarray) -> np.ndarray:
    """[tokens, channels]: the probability of each token's rank under each channel."""
    # A Huffman code follows the probabilities, but gives no token more than half of what is left.
    weights = (np.exp(logits[:, None, :32] - logits[:, None, :1]) + 1e-30) * _IN_TREE
    hazards = (weights / (weights[..., ::-1].cumsum(-1)[..., ::-1] + 1e-300)).clip(max=0.5)
    passed = np.where(_RANKS[:32] < ranks[:, None, None], 1 - hazards, 1).prod(-1)
    stop = hazards[np.arange(len(ranks)), :, ranks.clip(max=31)] * (ranks < 32)[:, None]
    is_last = ranks[:, None] == 2 ** _WIDTHS[1:] - 1
    return np.hstack([BIN_AND_RANK_PROBS[ranks], passed * np.where(is_last, 1, stop)])
