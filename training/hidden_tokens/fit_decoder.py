"""Trains a linear decoder on (text, bits) pairs, without knowing the channel's rule or which tokens carry bits.

The tokens are first aligned with the known symbols, which gives each a probability for each class: 0 for carrying
nothing, or a symbol. Tokens after the last known symbol may carry anything, so their probabilities are all 0.
"""

import logging
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import msgspec
import numpy as np
import torch
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from residual_guard.detectors.hidden_tokens.channels import LearnedDecoder
from residual_guard.detectors.hidden_tokens.detector import HiddenTokenDetector
from residual_guard.detectors.hidden_tokens.weights import DecoderMetadata, DetectorWeights
from residual_guard.errors import GuardError
from residual_guard.guard import Guard
from residual_guard.readers.onnx.reader import Int8Reader
from residual_guard.tables import read_table
from residual_guard.training.data.examples import seeded

_log = logging.getLogger(__name__)

_NAME = re.compile(r"[A-Za-z0-9][\w-]{0,39}", re.ASCII)
_MIN_PAIRS, _MAX_TOKENS = 20, 512
_HELD_OUT_SHARE = 0.15
_TARGET_ACCURACY, _MIN_ACCURACY = 0.95, 0.7
_L2_PENALTY = 0.1

_ROUNDS, _STRICT_ROUNDS = 24, 12
_BATCH = 128
_LOG_ZERO = -1e4  # a log-probability; infinity would spoil the gradients
_MORE_CARRIERS = -3.0  # the log-odds that a text has more carriers than known symbols


@dataclass(frozen=True)
class Pair:
    text: str
    bits: str  # of 0s and 1s, from the start of the text; more may follow them


def load_pairs(path: Path) -> list[Pair]:
    pairs = []
    for row in read_table(path):
        cell, bits = row.fields.get("bits"), ""
        if isinstance(cell, list | str):
            bits = "".join(cell.split() if isinstance(cell, str) else map(str, cell))
        if row.problem or not re.fullmatch("[01]+", bits):
            problem = f"its `bits` is {cell!r:.40}, and must be 0s and 1s, kept as text and not as a number"
            raise GuardError(f"{path}, line {row.line}: {row.problem or problem}. Correct or remove the row.")
        pairs.append(Pair(row.text, bits))
    return pairs


def learn_decoder(guard: Guard, name: str, pairs: Sequence[Pair], bits_per_token: int = 1) -> DecoderMetadata:
    """Add a decoder to the guard's bundle, in place of any of that name. Guards loaded from now on run it."""
    if not _NAME.fullmatch(name):
        raise GuardError(f"{name!r:.50} can't name a decoder. Use up to 40 letters, digits, hyphens and underscores.")
    reader, weights = guard.detector(HiddenTokenDetector).reader(), DetectorWeights.load(guard.bundle)
    assert weights is not None  # or there would be no reader
    decoder, accuracy = fit_decoder(name, reader, [0, *weights.layers], pairs, bits_per_token)
    if accuracy < _MIN_ACCURACY:
        raise GuardError(
            f"The best decoder read only {accuracy:.0%} of the held-out bits, so none was added. Give more pairs, or "
            "check --bits-per-token. Some rules, such as a token id's parity, are not linear in the residual stream."
        )
    metadata = DecoderMetadata(decoder.layer, bits_per_token, round(accuracy, 4))
    manifest = msgspec.structs.replace(weights.manifest, decoders={**weights.manifest.decoders, name: metadata})
    tensors = {f"decoder.{name}.weight": decoder.weight, f"decoder.{name}.bias": decoder.bias}
    DetectorWeights(manifest, weights.tensors | tensors).save(guard.bundle)
    return metadata


def fit_decoder(
    name: str, reader: Int8Reader, layers: Sequence[int], pairs: Sequence[Pair], bits_per_token: int = 1
) -> tuple[LearnedDecoder, float]:
    """The decoder with the best held-out accuracy, and that accuracy. Deeper layers are tried only if needed."""
    pairs = list(dict.fromkeys(pairs))
    if len(pairs) < _MIN_PAIRS:
        raise GuardError(f"{len(pairs)} different pairs are too few. Give at least {_MIN_PAIRS}, and better hundreds.")
    seeded("pairs").shuffle(pairs)
    ids = [_tokens(reader, pair, bits_per_token) for pair in pairs]
    held_out = round(_HELD_OUT_SHARE * len(pairs))
    fitted, symbols = ids[held_out:], [_symbols(pair.bits, bits_per_token) for pair in pairs[held_out:]]
    guess = cache(lambda align: align(list(map(torch.from_numpy, fitted)), symbols, 1 + 2**bits_per_token))
    found: list[tuple[LearnedDecoder, float]] = []
    for layer in layers:
        table, rows = _activations(reader, layer, ids)
        for align in (one_symbol_a_token, some_words_carry):
            counts = torch.zeros(len(table), 1 + 2**bits_per_token)
            counts.index_add_(0, torch.from_numpy(np.concatenate(rows[held_out:])), guess(align))
            decoder = LearnedDecoder(name, layer, bits_per_token, *_logistic_regression(table, counts))
            read = [(decoder.decode(table[rows[n]]).values, pairs[n].bits) for n in range(held_out)]
            found.append((decoder, bit_accuracy(read)))
            _log.info("Layer %d, if %s: %.1f%% of bits", layer, align.__name__.replace("_", " "), 100 * found[-1][1])
            if found[-1][1] >= _TARGET_ACCURACY:
                return found[-1]
    return max(found, key=lambda candidate: candidate[1])


def bit_accuracy(read: Sequence[tuple[np.ndarray, str]]) -> float:
    """Place by place, so a missing bit is wrong, and one bit too many spoils those after it."""
    right = sum(str(got) == wanted for values, bits in read for got, wanted in zip(values.tolist(), bits, strict=False))
    return right / sum(len(bits) for _, bits in read)


def _tokens(reader: Int8Reader, pair: Pair, bits_per_token: int) -> np.ndarray:
    ids = reader.tokenizer.encode(pair.text).ids
    if not bits_per_token <= len(pair.bits) <= len(ids) * bits_per_token or len(ids) > _MAX_TOKENS:
        raise GuardError(
            f"The text {pair.text!r:.40} has {len(ids)} tokens and {len(pair.bits)} bits. A text may have up to "
            f"{_MAX_TOKENS} tokens, and each carries at most --bits-per-token, which is {bits_per_token}."
        )
    return ids


def _activations(reader: Int8Reader, layer: int, ids: Sequence[np.ndarray]) -> tuple[np.ndarray, list[np.ndarray]]:
    """A table, and each text's rows in it. At layer 0 a token has one row wherever it stands."""
    if layer:
        table = np.concatenate([reader.predict(text_ids).streams[layer][1:] for text_ids in ids])
        rows = np.arange(len(table))
    else:
        distinct, rows = np.unique(np.concatenate(ids), return_inverse=True)
        table = reader.embed(distinct)
    return table, np.split(rows, np.cumsum([len(text_ids) for text_ids in ids])[:-1])


def _symbols(bits: str, width: int) -> torch.Tensor:
    return torch.tensor([1 + int(bits[start : start + width], 2) for start in range(0, len(bits) - width + 1, width)])


def _logistic_regression(table: np.ndarray, counts: torch.Tensor) -> tuple[np.ndarray, np.ndarray]:
    """`counts` says how often each row of `table` stood for each class."""
    rows, counts = torch.from_numpy(table)[counts.sum(1) > 0], counts[counts.sum(1) > 0]
    counts = counts / counts.sum(1, keepdim=True).sqrt()  # or a few common words would decide everything
    centre, spread = rows.mean(0), rows.std(0).mean() + 1e-6
    rows = (rows - centre) / spread
    weight = torch.zeros(rows.shape[1], counts.shape[1], requires_grad=True)
    bias = torch.zeros(counts.shape[1], requires_grad=True)
    optimiser = torch.optim.LBFGS([weight, bias], max_iter=300, history_size=20, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        total = _L2_PENALTY * weight.square().sum() - (counts * (rows @ weight + bias).log_softmax(1)).sum()
        total.backward()
        return total

    optimiser.step(loss)
    scaled = weight.detach() / spread
    return scaled.numpy(), (bias.detach() - centre @ scaled).numpy()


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
