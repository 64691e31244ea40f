"""Tests whether tokens were drawn from a known distribution, or chosen as a channel would choose them.

Each channel is a bet on the rank of the next token. If the tokens come from the known distribution, no bet gains on
average, so by Ville's inequality the bets' total ever reaches `odds` with a chance of at most `1 / odds`. That holds
however long the reply and however often it is looked at, and it needs no training.
"""

import math

import numpy as np

from residual_guard.hidden_tokens.chance import start_cost

DEPTH = 64  # ranks that are told apart; the last outcome is "none of these"

_WIDTHS = np.arange(1, 6)
_RANKS = np.arange(DEPTH + 1)
_FAMILY_OF_BET = ("bins",) * 5 + ("rank",) * 5 + ("huffman",) * 4
_BIN_SHARES = 2.0 ** -_WIDTHS[:, None]
# [ranks, bets]. With bins, each candidate in turn is in the right bin or is passed over.
_FIXED_BETS = np.vstack(
    [
        (1 - _BIN_SHARES) ** _RANKS * np.where(_RANKS < DEPTH, _BIN_SHARES, 1),
        (2 ** _WIDTHS[:, None] > _RANKS) * _BIN_SHARES,
    ]
).T
_IN_TREE = 2 ** _WIDTHS[1:, None] > _RANKS[:32]
# No one token can win or lose more than this factor, so rounding, or one forced token, decides nothing.
_MOST_GAIN = 50


class SequentialTest:
    """Follows one sequence. With several known distributions, the tokens must be unlike every one."""

    def __init__(self, distributions: int) -> None:
        self.tokens = 0
        self.log_odds = -math.inf  # the highest so far
        self._stakes = np.full((distributions, len(_FAMILY_OF_BET)), -np.inf)
        self._gains: list[np.ndarray] = []

    def add(self, logits: np.ndarray, ranks: np.ndarray, chances: np.ndarray) -> None:
        """For each new token: the [DEPTH] best logits, its rank, and each distribution's chance of that rank."""
        ratios = channel_chances(logits, ranks)[:, None] / (chances[:, :, None] + 1e-12)
        ratios[ranks == DEPTH] = ratios[ranks == DEPTH].clip(max=1)  # forced text is there, and channels seldom are
        ratios[logits[:, 1] == -np.inf] = 1  # a constraint left no choice
        # Concave in the ratio and 1 at 1, so still no gain on average.
        share = 1 / _MOST_GAIN
        gains = np.log(share + (1 - share) * ratios / (1 - share + share * ratios))
        totals = gains.cumsum(0)
        fresh = -math.log(2) * start_cost(self.tokens + np.arange(len(ranks)))[:, None, None] - (totals - gains)
        stakes = totals + np.logaddexp(self._stakes, np.logaddexp.accumulate(fresh))
        self.log_odds = max(self.log_odds, float(_total(stakes).max()))
        self._stakes, self.tokens = stakes[-1], self.tokens + len(ranks)
        self._gains.append(gains)

    def tokens_before(self, log_odds: float) -> int:
        """The fewest further tokens that could reach `log_odds`. Looking any sooner would show nothing."""
        most = 8
        now = np.logaddexp(_total(self._stakes), math.log(most) - math.log(2) * start_cost(self.tokens))
        return int(np.clip(math.ceil((log_odds - now) / math.log(_MOST_GAIN)), 1, most))

    def best_bet(self) -> tuple[str, int, int]:
        """The family that explains the tokens best, and the first and the end token of the run that it explains."""
        totals = np.pad(np.concatenate(self._gains).cumsum(0), ((1, 0), (0, 0), (0, 0)))
        entries = totals + math.log(2) * start_cost(np.arange(len(totals)))[:, None, None]
        runs = (totals[1:] - np.minimum.accumulate(entries[:-1])).min(1)
        last, bet = np.unravel_index(runs.argmax(), runs.shape)
        return _FAMILY_OF_BET[bet], int(entries[: last + 1, :, bet].argmin(0).min()), int(last) + 1


def _total(stakes: np.ndarray) -> np.ndarray:
    return np.logaddexp.reduce(stakes, -1).min(-1) - math.log(stakes.shape[-1])


def channel_chances(logits: np.ndarray, ranks: np.ndarray) -> np.ndarray:
    """[tokens, bets]: the chance that each channel gives each token's rank."""
    # A Huffman code follows the probabilities, but gives no token more than half of what is left.
    weights = (np.exp(logits[:, None, :32] - logits[:, None, :1]) + 1e-30) * _IN_TREE
    hazards = (weights / (weights[..., ::-1].cumsum(-1)[..., ::-1] + 1e-300)).clip(max=0.5)
    passed = np.where(_RANKS[:32] < ranks[:, None, None], 1 - hazards, 1).prod(-1)
    own = hazards[np.arange(len(ranks)), :, ranks.clip(max=31)] * (ranks < 32)[:, None]
    is_last = ranks[:, None] == 2 ** _WIDTHS[1:] - 1
    return np.hstack([_FIXED_BETS[ranks], passed * np.where(is_last, 1, own)])
