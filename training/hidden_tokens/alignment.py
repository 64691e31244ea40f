"""Aligns a text's tokens with its known symbols, to label the tokens for training a decoder.

Each alignment gives every token a probability for each class: 0 for carrying nothing, or a symbol. Tokens after the
last known symbol may carry anything, so their probabilities are all 0.
"""

from collections.abc import Sequence

import torch
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

_ROUNDS, _STRICT_ROUNDS = 24, 12
_BATCH = 128
_LOG_ZERO = -1e4  # a log-probability; infinity would spoil the gradients
_MORE_CARRIERS = -3.0  # the log-odds that a text has more carriers than known symbols


def one_symbol_a_token(ids: Sequence[torch.Tensor], symbols: Sequence[torch.Tensor], classes: int) -> torch.Tensor:
    """[all tokens, classes], if the first tokens carry the symbols in turn."""
    parts = (
        functional.pad(functional.one_hot(sequence, classes), (0, 0, 0, len(tokens) - len(sequence)))
        for tokens, sequence in zip(ids, symbols, strict=True)
    )
    return torch.cat(list(parts)).float()


def some_words_carry(ids: Sequence[torch.Tensor], symbols: Sequence[torch.Tensor], classes: int) -> torch.Tensor:
    """The same, if only certain tokens are carriers. Expectation-maximisation finds which, as in speech recognition.

    Early rounds force all other tokens to carry nothing. Later ones allow more carriers after the known symbols.
    """
    distinct, kinds = torch.cat(list(ids)).unique(return_inverse=True)
    texts = kinds.split([len(sequence) for sequence in ids])
    carrying = min(0.9, sum(map(len, symbols)) / len(kinds))
    prior = torch.tensor([1 - carrying, *[carrying / (classes - 1)] * (classes - 1)])
    counts = torch.zeros(len(distinct), classes)
    for index in range(_ROUNDS):
        smoothed = counts + 0.3 * prior
        table, strict = (smoothed / smoothed.sum(1, keepdim=True)).log(), index < _STRICT_ROUNDS
        batches = (slice(start, start + _BATCH) for start in range(0, len(texts), _BATCH))
        probs = torch.cat([_posteriors(table, texts[batch], symbols[batch], strict) for batch in batches])
        counts = torch.zeros_like(counts).index_add(0, kinds, probs)
    return probs


def _posteriors(
    table: torch.Tensor, texts: Sequence[torch.Tensor], symbols: Sequence[torch.Tensor], strict: bool
) -> torch.Tensor:
    """Forward-backward by autograd: the posteriors are the gradient of the log-likelihood over all alignments."""
    log_probs = table[pad_sequence(list(texts), batch_first=True)].requires_grad_()
    in_text = torch.arange(log_probs.shape[1]) < torch.tensor([[len(sequence)] for sequence in texts])
    wanted = pad_sequence(list(symbols), batch_first=True)[:, None].expand(-1, in_text.shape[1], -1)
    silence = (log_probs[..., 0] * in_text).cumsum(1)
    # How much likelier each token is to carry each symbol than nothing.
    gains = log_probs.gather(2, wanted) - log_probs[..., :1]
    first, *later = gains.masked_fill(~in_text[..., None], _LOG_ZERO).unbind(2)
    paths = [first]  # paths[n][t]: the first n + 1 symbols, the last of them at token t
    for gain in later:
        paths.append(gain + functional.pad(paths[-1].logcumsumexp(1)[:, :-1], (1, 0), value=_LOG_ZERO))
    ending = torch.stack(paths)[[len(sequence) - 1 for sequence in symbols], range(len(texts))]
    whole, opening = ending.logsumexp(1) + silence[:, -1], (ending + silence).logsumexp(1) + _MORE_CARRIERS
    [probs] = torch.autograd.grad((whole if strict else torch.logaddexp(whole, opening)).sum(), log_probs)
    return probs[in_text].clamp(min=0)
