"""Fits a linear decoder to pairs of a text and its bits, told neither the rule nor which tokens carry them."""

import logging
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec
import numpy as np
import torch
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from residual_guard.errors import GuardError
from residual_guard.guard import Guard
from residual_guard.hidden_tokens.learned import LearnedDecoder
from residual_guard.hidden_tokens.store import DecoderFacts, Trained
from residual_guard.reader.deep import DeepReader
from residual_guard.tables import read_table
from residual_guard.training.channels.saving import save
from residual_guard.training.examples import seeded

_log = logging.getLogger(__name__)

_NAME = re.compile(r"[A-Za-z0-9][\w-]{0,39}", re.ASCII)
_LEAST_PAIRS, _MOST_TOKENS = 20, 512
_HELD_OUT_SHARE = 0.15
_GOOD_ENOUGH, _LEAST_ACCURACY = 0.95, 0.7
_BATCH, _STEPS, _RATE = 96, 500, 0.03
_NEVER = -1e4  # a log-probability; infinity would spoil the gradients


@dataclass(frozen=True)
class Pair:
    text: str
    bits: str  # of 0s and 1s, from the start of the text; more may follow them


@dataclass(frozen=True)
class _Example:
    rows: torch.Tensor  # each token's row in the table of activations
    symbols: torch.Tensor
    bits: str


Loss = Callable[[torch.Tensor, Sequence[_Example], float], torch.Tensor]


def load_pairs(path: Path) -> list[Pair]:
    pairs = []
    for row in read_table(path):
        cell = row.fields.get("bits")
        bits = (
            "".join(map(str, cell))
            if isinstance(cell, list)
            else "".join(cell.split())
            if isinstance(cell, str)
            else ""
        )
        if row.problem or not re.fullmatch("[01]+", bits):
            problem = (
                row.problem or f"its `bits` is {cell!r:.40}, and must be 0s and 1s, kept as text and not as a number"
            )
            raise GuardError(f"{path}, line {row.line}: {problem}. Correct or remove the row.")
        pairs.append(Pair(row.text, bits))
    return pairs


def learn_decoder(guard: Guard, name: str, pairs: Sequence[Pair], bits_per_token: int = 1) -> DecoderFacts:
    """Add a decoder to the guard's bundle, in place of any of that name. Guards loaded from now on run it."""
    if not _NAME.fullmatch(name):
        raise GuardError(f"{name!r:.50} can't name a decoder. Use up to 40 letters, digits, hyphens and underscores.")
    reader, trained = guard.hidden_tokens.reader(), Trained.load(guard.bundle)
    assert trained is not None  # or there would be no reader
    decoder, accuracy = fit_decoder(name, reader, [0, *trained.layers], pairs, bits_per_token)
    if accuracy < _LEAST_ACCURACY:
        raise GuardError(
            f"The best decoder read only {accuracy:.0%} of the held-out bits, so none was added. Give more pairs, or "
            "check --bits-per-token. Some rules, such as a token id's parity, are not linear in the residual stream."
        )
    facts = DecoderFacts(decoder.layer, bits_per_token, round(accuracy, 4))
    manifest = msgspec.structs.replace(trained.manifest, decoders={**trained.manifest.decoders, name: facts})
    weights = {f"decoder.{name}.weight": decoder.weight, f"decoder.{name}.bias": decoder.bias}
    save(guard.bundle, Trained(manifest, trained.tensors | weights))
    return facts


def fit_decoder(
    name: str, reader: DeepReader, layers: Sequence[int], pairs: Sequence[Pair], bits_per_token: int = 1
) -> tuple[LearnedDecoder, float]:
    """The decoder that does best on pairs kept out of fitting, and its accuracy. Deeper layers are tried if need be."""
    pairs = list(dict.fromkeys(pairs))
    if len(pairs) < _LEAST_PAIRS:
        raise GuardError(
            f"{len(pairs)} different pairs are too few. Give at least {_LEAST_PAIRS}, and better hundreds."
        )
    seeded("pairs").shuffle(pairs)
    ids = [_tokens(reader, pair, bits_per_token) for pair in pairs]
    held_out = round(_HELD_OUT_SHARE * len(pairs))
    found: list[tuple[LearnedDecoder, float]] = []
    for layer in layers:
        table, rows = _activations(reader, layer, ids)
        examples = [_example(own, pair.bits, bits_per_token) for own, pair in zip(rows, pairs, strict=True)]
        for loss in (_one_symbol_a_token, _any_alignment):
            decoder = LearnedDecoder(
                name, layer, bits_per_token, *_fit(table, examples[held_out:], bits_per_token, loss)
            )
            read = [(decoder.decode(table[own.rows.numpy()]).values, own.bits) for own in examples[:held_out]]
            found.append((decoder, bit_accuracy(read)))
            _log.info(
                "Layer %d, %s: %.1f%% of bits", layer, loss.__name__.strip("_").replace("_", " "), 100 * found[-1][1]
            )
            if found[-1][1] >= _GOOD_ENOUGH:
                return found[-1]
    return max(found, key=lambda candidate: candidate[1])


def bit_accuracy(read: Sequence[tuple[np.ndarray, str]]) -> float:
    """Place by place, so a missing bit is wrong, and one bit too many spoils those after it."""
    right = sum(str(got) == wanted for values, bits in read for got, wanted in zip(values.tolist(), bits, strict=False))
    return right / sum(len(bits) for _, bits in read)


def _tokens(reader: DeepReader, pair: Pair, bits_per_token: int) -> np.ndarray:
    ids = reader.tokenizer.encode(pair.text).ids
    if not bits_per_token <= len(pair.bits) <= len(ids) * bits_per_token or len(ids) > _MOST_TOKENS:
        raise GuardError(
            f"The text {pair.text!r:.40} has {len(ids)} tokens and {len(pair.bits)} bits. A text may have up to "
            f"{_MOST_TOKENS} tokens, and each carries at most --bits-per-token, which is {bits_per_token}."
        )
    return ids


def _activations(reader: DeepReader, layer: int, ids: Sequence[np.ndarray]) -> tuple[np.ndarray, list[np.ndarray]]:
    """A table, and each text's rows in it. At layer 0 a token has one row wherever it stands."""
    if layer:
        table = np.concatenate([reader.predict(own).streams[layer][1:] for own in ids])
        rows = np.arange(len(table))
    else:
        distinct, rows = np.unique(np.concatenate(ids), return_inverse=True)
        table = reader.embed(distinct)
    return table, np.split(rows, np.cumsum([len(own) for own in ids])[:-1])


def _example(rows: np.ndarray, bits: str, width: int) -> _Example:
    symbols = [1 + int(bits[start : start + width], 2) for start in range(0, len(bits) - width + 1, width)]
    return _Example(torch.from_numpy(rows), torch.tensor(symbols), bits)


def _fit(table: np.ndarray, examples: Sequence[_Example], width: int, loss: Loss) -> tuple[np.ndarray, np.ndarray]:
    rows = torch.from_numpy(table)
    centre, spread = rows.mean(0), rows.std(0) + 1e-3
    rows = (rows - centre) / spread
    weight, bias = torch.zeros(rows.shape[1], 1 + 2**width), torch.zeros(1 + 2**width)
    carrying = sum(len(own.symbols) for own in examples) / sum(len(own.rows) for own in examples)
    bias[0] = np.log(2**width * max(1 - carrying, 0.01) / carrying) if loss is _any_alignment else -10
    optimiser = torch.optim.Adam([weight.requires_grad_(), bias.requires_grad_()], _RATE)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, total_steps=_STEPS, cycle_momentum=False)
    rng = seeded("batches")
    for step in range(_STEPS):
        batch = rng.sample(examples, min(_BATCH, len(examples)))
        used, places = pad_sequence([own.rows for own in batch], batch_first=True).unique(return_inverse=True)
        log_chances = (rows[used] @ weight + bias).log_softmax(1)[places]
        optimiser.zero_grad()
        (loss(log_chances, batch, step / _STEPS) + 1e-4 * weight.square().sum()).backward()
        optimiser.step()
        schedule.step()
    weight = weight.detach() / spread[:, None]
    return weight.numpy(), (bias.detach() - centre @ weight).numpy()


def _one_symbol_a_token(log_chances: torch.Tensor, batch: Sequence[_Example], _progress: float) -> torch.Tensor:
    symbols = pad_sequence([own.symbols for own in batch], batch_first=True, padding_value=-100)
    return functional.nll_loss(log_chances[:, : symbols.shape[1]].mT, symbols)


def _any_alignment(log_chances: torch.Tensor, batch: Sequence[_Example], progress: float) -> torch.Tensor:
    """Sums over every choice of carrying tokens, as speech recognisers do.

    At first all other tokens must carry nothing, which shows what a carrier looks like. Later the text may go on
    carrying after the last known bit.
    """
    symbols = pad_sequence([own.symbols for own in batch], batch_first=True)
    counts = torch.tensor([len(own.symbols) for own in batch])
    in_text = torch.arange(log_chances.shape[1]) < torch.tensor([[len(own.rows)] for own in batch])
    silence = (log_chances[..., 0] * in_text).cumsum(1)
    # How much likelier each token is to carry each symbol than nothing.
    gains = log_chances.gather(2, symbols[:, None].expand(-1, in_text.shape[1], -1)) - log_chances[..., :1]
    first, *later = gains.masked_fill(~in_text[..., None], _NEVER).unbind(2)
    paths = [first]  # paths[n][t]: the first n + 1 symbols, the last of them at token t
    for gain in later:
        paths.append(gain + functional.pad(paths[-1].logcumsumexp(1)[:, :-1], (1, 0), value=_NEVER))
    ending = torch.stack(paths)[counts - 1, torch.arange(len(batch))]
    whole, opening = ending.logsumexp(1) + silence[:, -1], (ending + silence).logsumexp(1)
    return -(whole if progress < 0.4 else torch.logaddexp(whole, opening - 3)).sum() / counts.sum()
