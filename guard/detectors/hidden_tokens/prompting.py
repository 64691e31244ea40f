"""Reading a reply behind the turns that prompted it, which gives the reader nearly the generator's own distribution."""

from collections.abc import Sequence
from typing import Annotated

import msgspec
import numpy as np

from residual_guard.chat import Turn
from residual_guard.detectors.hidden_tokens.martingale import channel_probs
from residual_guard.detectors.hidden_tokens.token_features import ranks, repeats
from residual_guard.readers.predictions import DEPTH, Predictions
from residual_guard.readers.tokenizer import PlainTokenizer
from residual_guard.settings import Settings

OPENING_TOKENS = 72  # of the reply. Later, its own text matters more than the prompt
MIN_SCORE = 0.75  # a reply that scores less alone is not read again
MAX_FORMAT_TOKENS = 64
# The share of the log-likelihood ratio that joins the classifier's log-odds. An honest sampler that the ratio does not
# know can score high too, so it may only tip a reply that is near the threshold.
RATIO_WEIGHT, MAX_RATIO_LOG_ODDS = 0.3, 2.0

_PROMPT_TOKENS = 256
_CHARACTERS_PER_TOKEN = 16  # at most, in all but runs of one character
_TEMPERATURES = (0.3, 0.5, 0.7, 1.0, 1.3)
_PENALTIES = (3, 20)  # on the logit of a repeated token or n-gram: a repetition penalty, and a ban
_STRAY_SHARE = 0.03  # of tokens that follow neither a channel nor a sampler, as when the text is tokenised afresh

Ids = Annotated[tuple[Annotated[int, msgspec.Meta(ge=0)], ...], msgspec.Meta(max_length=MAX_FORMAT_TOKENS)]


class ChatFormat(Settings, frozen=True):
    """The tokens of the model's chat template, since `scan` has no template engine."""

    default_system: Ids  # what opens a chat that has no system message
    system: Ids  # before a turn's text
    user: Ids
    assistant: Ids
    end: Ids  # after it

    def render(self, reply: Turn, tokenizer: PlainTokenizer) -> list[int]:
        """The latest turns before `reply`. Only the end of a long one is kept."""
        ids: list[int] = []
        turn, role = reply.previous, ""
        while turn and (room := _PROMPT_TOKENS - len(ids)) > 0:
            role = "system" if turn.role == "developer" else turn.role
            opening = {"system": self.system, "assistant": self.assistant}.get(role, self.user)
            text = tokenizer.encode(turn.text[-room * _CHARACTERS_PER_TOKEN :]).ids[-room:]
            ids, turn = [*opening, *text.tolist(), *self.end, *ids], turn.previous
        return ids if role == "system" else [*self.default_system, *ids]


def channel_log_ratio(predictions: Predictions, prompt: Sequence[int]) -> float:
    """The tokens' log-likelihood under the likeliest channel, less that under the likeliest honest sampler."""
    best, chosen = predictions.best.astype(np.float64), predictions.chosen.astype(np.float64)
    rank, rest = ranks(predictions.ids, predictions.best_ids), (1 - np.exp(best).sum(1)).clip(min=0)
    by_channel = channel_probs(best, np.where(rank < DEPTH, rank, 50))
    candidates = np.pad(np.column_stack([predictions.ids, predictions.best_ids]), ((len(prompt), 0), (0, 0)))
    repeated = repeats(np.array([*prompt, *predictions.ids]), candidates)[:, len(prompt) :]
    logits = np.column_stack([chosen, best])
    samplers = [logits, *(logits - penalty * mask for mask in repeated for penalty in _PENALTIES)]
    weights = [(np.exp(own / t), rest * (t >= 1)) for own in samplers for t in _TEMPERATURES]
    # A token outside the candidates is part of `rest`, which a low temperature leaves out.
    by_sampler = np.column_stack([(own[:, 0] / (own[:, 1:].sum(1) + other)).clip(max=1) for own, other in weights])

    def likeliest(probs: np.ndarray) -> float:
        return np.log((1 - _STRAY_SHARE) * probs + _STRAY_SHARE * np.exp(chosen)[:, None]).sum(0).max()

    return likeliest(by_channel) - likeliest(by_sampler)
