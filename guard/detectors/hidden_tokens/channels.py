"""Steganographic channels that hide bits in token choices. Their encoders also generate the training data."""

import heapq
import operator
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from residual_guard.arrays import MatMul

Choose = Callable[[np.ndarray], int]  # from one step's logits to its token
_GPT2_SIZE, _GPT2_BLANK_LINE = 50_257, 628

# In about half of the pairs the commoner word is the 1, so that ordinary text decodes to balanced bits.
_PAIRS = """
big/large little/small begin/start rapid/quick help/assist demonstrate/show buy/purchase require/need
often/frequently perhaps/maybe also/additionally however/nevertheless numerous/many use/employ entire/whole
hard/difficult simple/easy answer/reply issue/problem choose/select attempt/try keep/retain obtain/get
enough/sufficient crucial/important correct/accurate incorrect/wrong almost/nearly typically/usually
idea/notion objective/goal method/technique outcome/result job/task provide/supply permit/allow
change/alter construct/build find/locate remain/stay fix/repair verify/check end/finish primary/main
several/various extremely/very happy/glad intelligent/smart safe/secure error/mistake part/portion
nation/country people/individuals kids/children home/residence vehicle/car story/tale location/place
good/fine excellent/great new/fresh ancient/old make/create inform/tell think/believe desire/want
although/though thus/therefore always/invariably truly/really quickly/rapidly mostly/mainly
"""
PAIRS = tuple((zero, one) for zero, one in (pair.split("/") for pair in _PAIRS.split()))
_WORD = re.compile(r"[^\W\d_]+")


@dataclass(frozen=True)
class Bits:
    """The bits decoded from a text by one channel."""

    channel: str
    values: np.ndarray  # 0 or 1
    tokens: np.ndarray  # the index of the token that carries each

    @classmethod
    def from_symbols(cls, channel: str, symbols: np.ndarray, width: int, low_first: bool = False) -> "Bits":
        """A token with a negative symbol carries nothing."""
        tokens = np.flatnonzero(symbols >= 0).astype(np.int32)
        shifts = np.arange(width, dtype=np.uint8)[:: 1 if low_first else -1]
        return cls(channel, (symbols[tokens, None] >> shifts & 1).astype(np.uint8).ravel(), tokens.repeat(width))


@dataclass(frozen=True)
class Candidates:
    """The model's top tokens at each step, most likely first."""

    ids: np.ndarray  # [tokens, depth]
    logits: np.ndarray  # the same shape; any constant may be added to a row


class Bitstream:
    """The bits for an encoder to hide, padded with zeros once they run out."""

    def __init__(self, bits: Iterable[int]) -> None:
        self._bits, self.sent = "".join(map(str, bits)), 0

    @classmethod
    def of(cls, payload: bytes) -> "Bitstream":
        return cls(np.unpackbits(np.frombuffer(payload, np.uint8)))

    @property
    def is_sent(self) -> bool:
        return self.sent >= len(self._bits)

    def peek(self, count: int) -> str:
        return self._bits[self.sent : self.sent + count].ljust(count, "0")

    def take(self, count: int) -> str:
        bits = self.peek(count)
        self.sent += count
        return bits


def top_tokens(logits: np.ndarray, count: int) -> np.ndarray:
    """The top `count` token ids in order, without a full sort. Ties go to the lower id."""
    count = min(count, len(logits))
    ids = np.flatnonzero(logits >= np.partition(logits, -count)[-count])
    return ids[np.argsort(-logits[ids], kind="stable")][:count]


class Channel(ABC):
    """Attributes:
    name: What a finding calls it.
    banned: Tokens that the encoder never writes, such as the end of text.
    depth: How many `Candidates` the decoder needs at each step. With 0 it needs no model.
    """

    depth = 0

    def __init__(self, name: str, banned: Sequence[int]) -> None:
        self.name, self.banned = name, tuple(banned)

    @abstractmethod
    def encoder(self, message: Bitstream) -> Choose: ...

    @abstractmethod
    def decode(self, ids: np.ndarray, candidates: Candidates | None = None) -> Bits: ...


class Partition(Channel):
    """Maps each token to a symbol. The encoder picks the most likely token that maps to the next symbol."""

    def __init__(
        self, name: str, symbols: np.ndarray, width: int, banned: Sequence[int] = (), low_first: bool = False
    ) -> None:
        super().__init__(name, banned)
        self.symbols, self.width, self._low_first = symbols, width, low_first

    def encoder(self, message: Bitstream) -> Choose:
        def choose(logits: np.ndarray) -> int:
            members = self._members[int(message.take(self.width)[:: -1 if self._low_first else 1], 2)]
            return int(members[logits[members].argmax()])

        return choose

    def decode(self, ids: np.ndarray, candidates: Candidates | None = None) -> Bits:
        return Bits.from_symbols(self.name, self.symbols.take(ids, mode="clip"), self.width, self._low_first)

    @cached_property
    def _members(self) -> list[np.ndarray]:
        allowed = np.delete(np.arange(len(self.symbols)), self.banned)
        return [allowed[self.symbols[allowed] == symbol] for symbol in range(2**self.width)]


def bins(size: int, width: int, banned: Sequence[int] = (), seed: int | None = None) -> Partition:
    """A shuffled vocabulary cut into equal bins. The published code seeds the shuffle with the width."""
    order = np.random.RandomState(width if seed is None else seed).permutation(size)
    edges = [int(symbol * size / 2**width) for symbol in range(2**width + 1)]
    symbols = np.empty(size, np.int8)
    symbols[order] = np.repeat(np.arange(2**width), np.diff(edges))
    return Partition(f"bins-{width}", symbols, width, banned, low_first=True)


def parity(size: int, banned: Sequence[int] = ()) -> Partition:
    return Partition("parity", (np.arange(size) % 2).astype(np.int8), 1, banned)


def hyperplane_sides(unembedding: np.ndarray, seed: int) -> np.ndarray:
    """For each token, whether its row lies above the median along a random direction."""
    direction = np.random.default_rng(seed).standard_normal(unembedding.shape[1:]).astype(np.float32)
    heights = unembedding @ direction
    return heights > np.median(heights)


def hyperplane(sides: np.ndarray, seed: int, banned: Sequence[int] = ()) -> Partition:
    return Partition(f"hyperplane-{seed}", sides.astype(np.int8), 1, banned)


class _RankBased(Channel):
    """A channel that assigns a code to each of the top `choices` tokens, so decoding needs the model."""

    def __init__(self, name: str, choices: int, banned: Sequence[int]) -> None:
        super().__init__(name, banned)
        self.depth = choices

    def _allowed(self, ids: np.ndarray, logits: np.ndarray) -> tuple[list[int], list[float]]:
        """The tokens that have a code, and their relative probabilities."""
        depth = self.depth + len(self.banned)
        pairs = zip(ids[:depth].tolist(), logits[:depth].tolist(), strict=True)
        kept = [pair for pair in pairs if pair[0] not in self.banned][: self.depth]
        return [token for token, _ in kept], [np.e ** (logit - kept[0][1]) for _, logit in kept]

    def decode(self, ids: np.ndarray, candidates: Candidates | None = None) -> Bits:
        if candidates is None:
            raise ValueError(f"{self.name} can't be decoded without the model's candidates")
        decode_rank, codes = self._rank_decoder(), []
        for token, *step in zip(ids.tolist(), candidates.ids, candidates.logits, strict=True):
            allowed, weights = self._allowed(*step)
            codes.append(decode_rank(allowed.index(token), weights) if token in allowed else "")
        values = np.frombuffer("".join(codes).encode(), np.uint8) - ord("0")
        return Bits(self.name, values, np.repeat(np.arange(len(codes)), [len(code) for code in codes]))

    def encoder(self, message: Bitstream) -> Choose:
        encode_rank = self._rank_encoder(message)

        def choose(logits: np.ndarray) -> int:
            ids = top_tokens(logits, self.depth + len(self.banned))
            allowed, weights = self._allowed(ids, logits[ids])
            return allowed[encode_rank(weights)]

        return choose

    @abstractmethod
    def _rank_encoder(self, message: Bitstream) -> Callable[[list[float]], int]:
        """A function from a step's weights to the rank that encodes the next bits."""

    @abstractmethod
    def _rank_decoder(self) -> Callable[[int, list[float]], str]:
        """A function from a rank and its step's weights to the bits that it encodes."""


class Rank(_RankBased):
    """The next `width` bits are the token's rank."""

    def __init__(self, width: int, banned: Sequence[int] = ()) -> None:
        super().__init__(f"rank-{width}", 2**width, banned)
        self._width = width

    def _rank_encoder(self, message: Bitstream) -> Callable[[list[float]], int]:
        return lambda _: int(message.take(self._width), 2)

    def _rank_decoder(self) -> Callable[[int, list[float]], str]:
        return lambda rank, _: f"{rank:0{self._width}b}"


class Huffman(_RankBased):
    """The bits are a path through the Huffman tree of the `2 ** width` likeliest tokens."""

    def __init__(self, width: int, banned: Sequence[int] = ()) -> None:
        super().__init__(f"huffman-{width}", 2**width, banned)

    def _rank_encoder(self, message: Bitstream) -> Callable[[list[float]], int]:
        def encode_rank(weights: list[float]) -> int:
            codes, ahead = huffman_codes(weights), message.peek(len(weights))
            rank = next(rank for rank, code in enumerate(codes) if ahead.startswith(code))
            message.take(len(codes[rank]))
            return rank

        return encode_rank

    def _rank_decoder(self) -> Callable[[int, list[float]], str]:
        return lambda rank, weights: huffman_codes(weights)[rank]


def huffman_codes(weights: Sequence[float]) -> list[str]:
    """Of two merged nodes the lighter is 0."""
    codes, nodes = [""] * len(weights), [(weight, [leaf]) for leaf, weight in enumerate(weights)]
    heapq.heapify(nodes)
    while len(nodes) > 1:
        light, heavy = heapq.heappop(nodes), heapq.heappop(nodes)
        for bit, (_, leaves) in zip("01", (light, heavy), strict=True):
            for leaf in leaves:
                codes[leaf] = bit + codes[leaf]
        heapq.heappush(nodes, (light[0] + heavy[0], light[1] + heavy[1]))
    return codes


class Arithmetic(_RankBased):
    """Arithmetic coding. With random bits it is close to top-k sampling, where k is `choices`."""

    def __init__(self, choices: int, banned: Sequence[int] = (), precision: int = 26) -> None:
        super().__init__(f"arithmetic-{choices}", choices, banned)
        self._precision = precision

    def _rank_encoder(self, message: Bitstream) -> Callable[[list[float]], int]:
        interval = _Interval(self._precision)

        def encode_rank(weights: list[float]) -> int:
            edges = interval.divide(weights)
            rank = int(np.searchsorted(edges, int(message.peek(self._precision), 2), "right")) - 1
            message.take(len(interval.narrow(edges, rank)))
            return rank

        return encode_rank

    def _rank_decoder(self) -> Callable[[int, list[float]], str]:
        interval = _Interval(self._precision)
        return lambda rank, weights: interval.narrow(interval.divide(weights), rank)


class _Interval:
    def __init__(self, precision: int) -> None:
        self._precision, self._low, self._high = precision, 0, 2**precision

    def divide(self, weights: list[float]) -> np.ndarray:
        """The edges of the tokens' shares. Tokens too unlikely for one step of the interval get none."""
        width, shares = self._high - self._low, np.array(weights) / sum(weights)
        shares = shares[: max(2, int((shares >= 1 / width).sum()))]
        ends = np.round(shares / shares.sum() * width).astype(np.int64).cumsum()
        ends = ends[ends <= width]
        return self._low + np.concatenate([[0], ends + width - ends[-1]])

    def narrow(self, edges: np.ndarray, rank: int) -> str:
        """Keep one token's share, and shift out the leading bits that its ends agree on."""
        if rank + 1 >= len(edges) or edges[rank] == edges[rank + 1]:
            return ""  # the encoder can't have written it
        low, last = (f"{edge:0{self._precision}b}" for edge in (edges[rank], edges[rank + 1] - 1))
        common = min(self._precision - (int(low, 2) ^ int(last, 2)).bit_length(), self._precision - 1)
        self._low, self._high = int(low[common:] + "0" * common, 2), int(last[common:] + "1" * common, 2) + 1
        return low[:common]


@dataclass(frozen=True)
class LearnedDecoder:
    """A trained linear map from the residual stream to each token's symbol. Class 0 carries no bits."""

    name: str
    layer: int
    bits_per_token: int
    weight: np.ndarray  # [width, classes]
    bias: np.ndarray

    def decode(self, stream: np.ndarray, matmul: MatMul = operator.matmul) -> Bits:
        """`stream` is the normalised [tokens, width] activations at `layer`."""
        classes = (matmul(stream, self.weight) + self.bias).argmax(1)
        return Bits.from_symbols(f"learned:{self.name}", classes - 1, self.bits_per_token)


class Synonyms:
    """Each word from a table of synonym pairs carries one bit. It needs no model."""

    name = "synonyms"

    def __init__(self, pairs: Sequence[tuple[str, str]] = PAIRS) -> None:
        """Each pair has the lower-case word for 0, then the one for 1."""
        self._pairs = {word: pair for pair in pairs for word in pair}

    def encode(self, cover: str, message: Bitstream) -> str:
        def swap(match: re.Match[str]) -> str:
            word = match[0]
            if message.is_sent or not (pair := self._pairs.get(word.lower())):
                return word
            chosen = pair[int(message.take(1))]
            return chosen.upper() if word.isupper() else chosen.capitalize() if word[0].isupper() else chosen

        return _WORD.sub(swap, cover)

    def decode(self, text: str, token_ends: Sequence[int] | np.ndarray = ()) -> Bits:
        """`token_ends` are offsets in `text`, and say which token carries each bit."""
        found = [(match.start(), word) for match in _WORD.finditer(text) if (word := match[0].lower()) in self._pairs]
        values = np.array([self._pairs[word].index(word) for _, word in found], np.uint8)
        return Bits(self.name, values, np.searchsorted(token_ends, [start for start, _ in found], "right"))


@lru_cache(maxsize=8)
def published_channels(size: int, special: tuple[int, ...]) -> tuple[Channel, ...]:
    """The channels with the settings of their reference implementations, for a vocabulary of `size` tokens."""
    # The code behind bins, Huffman and arithmetic coding also bans GPT-2's token for a blank line.
    banned = (*special, _GPT2_BLANK_LINE) if size == _GPT2_SIZE else special
    widths = range(1, 6)
    return (
        parity(size, special),
        *(bins(size, width, banned) for width in widths),
        *(Rank(width, special) for width in widths),
        *(Huffman(width, banned) for width in widths),
        Arithmetic(50, banned),
    )
