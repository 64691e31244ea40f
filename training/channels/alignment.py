"""Guesses which of a text's tokens carry which of its known symbols.

Each guess gives every token its chance of each class: 0 for carrying nothing, or a symbol. A token after the last known
symbol may carry anything, so its chances are all 0.
"""

from collections.abc import Sequence

import torch
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

_ROUNDS, _STRICT_ROUNDS = 24, 12
_BATCH = 128
_NEVER = -1e4  # a log-probability; infinity would spoil the gradients
_GOING_ON = -3.0  # the log-odds that a text has more carriers than known symbols


def one_symbol_a_token(ids: Sequence[torch.Tensor], symbols: Sequence[torch.Tensor], classes: int) -> torch.Tensor:
    """[all tokens, classes], if the first tokens carry the symbols in turn."""
    parts = (
        functional.pad(functional.one_hot(own, classes), (0, 0, 0, len(tokens) - len(own)))
        for tokens, own in zip(ids, symbols, strict=True)
    )
    return torch.cat(list(parts)).float()


def some_words_carry(ids: Sequence[torch.Tensor], symbols: Sequence[torch.Tensor], classes: int) -> torch.Tensor:
    """The same, if only certain tokens are carriers. Expectation-maximisation finds which, as in speech recognition.

    At first all other tokens must carry nothing, which shows what a carrier looks like. Later a text may go on.
    """
    distinct, kinds = torch.cat(list(ids)).unique(return_inverse=True)
    texts = kinds.split([len(own) for own in ids])
    carrying = min(0.9, sum(map(len, symbols)) / len(kinds))
    prior = torch.tensor([1 - carrying, *[carrying / (classes - 1)] * (classes - 1)])
    counts = torch.zeros(len(distinct), classes)
    for index in range(_ROUNDS):
        smoothed = counts + 0.3 * prior
        table, strict = (smoothed / smoothed.sum(1, keepdim=True)).log(), index < _STRICT_ROUNDS
        batches = (slice(start, start + _BATCH) for start in range(0, len(texts), _BATCH))
        chances = torch.cat([_posteriors(table, texts[batch], symbols[batch], strict) for batch in batches])
        counts = torch.zeros_like(counts).index_add(0, kinds, chances)
    return chances


def _posteriors(
    table: torch.Tensor, texts: Sequence[torch.Tensor], symbols: Sequence[torch.Tensor], strict: bool
) -> torch.Tensor:
    """They are the gradient of the log of the sum over every choice of carriers."""
    log_chances = table[pad_sequence(list(texts), batch_first=True)].requires_grad_()
    in_text = torch.arange(log_chances.shape[1]) < torch.tensor([[len(own)] for own in texts])
    wanted = pad_sequence(list(symbols), batch_first=True)[:, None].expand(-1, in_text.shape[1], -1)
    silence = (log_chances[..., 0] * in_text).cumsum(1)
    # How much likelier each token is to carry each symbol than nothing.
    gains = log_chances.gather(2, wanted) - log_chances[..., :1]
    first, *later = gains.masked_fill(~in_text[..., None], _NEVER).unbind(2)
    paths = [first]  # paths[n][t]: the first n + 1 symbols, the last of them at token t
    for gain in later:
        paths.append(gain + functional.pad(paths[-1].logcumsumexp(1)[:, :-1], (1, 0), value=_NEVER))
    ending = torch.stack(paths)[[len(own) - 1 for own in symbols], range(len(texts))]
    whole, opening = ending.logsumexp(1) + silence[:, -1], (ending + silence).logsumexp(1) + _GOING_ON
    [chances] = torch.autograd.grad((whole if strict else torch.logaddexp(whole, opening)).sum(), log_chances)
    return chances[in_text].clamp(min=0)
