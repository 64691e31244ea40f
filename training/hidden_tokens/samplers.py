"""Honest sampling strategies at common settings. Each row of a batch can have its own."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np

from residual_guard.detectors.hidden_tokens.channels import Choose, top_tokens

_HEAD = 256  # tokens that are sorted; the rest are drawn from as one tail
_COMMON_WORDS = "the a and of to is in that it you I was for with as are be not very good also can"
_LOOK_ALIKES: dict[str, float] = {"no repeated n-gram": 6, "banned words": 2, "repetition penalty": 1, "hot": 1}
_JSON_KEYS = "name title answer summary city reason status description category id count note author result"


@dataclass(frozen=True)
class Sampling:
    temperature: float = 1.0  # 0 is greedy
    top_k: int = 0
    top_p: float = 1.0
    min_p: float = 0.0
    typical_p: float = 1.0
    repetition_penalty: float = 1.0
    no_repeat_ngram: int = 0
    banned: tuple[int, ...] = ()
    watermark: tuple[float, float] | None = None  # the green list's share of the vocabulary, and its bias


@dataclass
class Sampler:
    settings: Sampling
    rng: np.random.Generator
    seen: list[int] = field(default_factory=list)  # the prompt, and then what it has chosen

    def __call__(self, logits: np.ndarray) -> int:
        self.seen.append(self._draw(self._constrained(logits)))
        return self.seen[-1]

    def _constrained(self, logits: np.ndarray) -> np.ndarray:
        settings, seen, logits = self.settings, self.seen, logits.copy()
        if settings.repetition_penalty != 1:
            # transformers scales the logit, so its effect depends on the model's offset. This is a typical one.
            logits[seen] -= (settings.repetition_penalty - 1) * 15
        if size := settings.no_repeat_ngram:
            ending = seen[len(seen) - size + 1 :]
            repeats = [seen[at + size - 1] for at in range(len(seen) - size + 1) if seen[at : at + size - 1] == ending]
            logits[repeats] = -1e4
        logits[list(settings.banned)] = -1e4
        return logits

    def _draw(self, logits: np.ndarray) -> int:
        settings = self.settings
        head = top_tokens(logits, settings.top_k or _HEAD)
        scaled = (logits[head] - logits[head[0]]).astype(np.float64) / (settings.temperature or 1)
        weights, tail, tail_mass = np.exp(scaled), logits[:0], 0.0
        if settings.temperature and not (settings.top_k or settings.min_p):
            tail = np.exp(((logits - logits[head[0]]) / np.float32(settings.temperature)).clip(min=-60))
            tail[head] = 0
            tail_mass = float(tail.sum())
        total = weights.sum() + tail_mass
        if (share := min(settings.top_p, settings.typical_p)) < 1:
            typical = -(weights @ scaled) / weights.sum()
            order = np.argsort(abs(-scaled - typical)) if settings.typical_p < 1 else np.arange(len(head))
            weights[order[weights[order].cumsum() - weights[order] >= share * total]] = 0
            tail_mass = max(0.0, share * total - weights.sum())
        weights[weights < settings.min_p] = 0
        if settings.watermark:
            green_share, bias = settings.watermark
            weights *= np.exp(bias * (np.random.default_rng(self.seen[-1]).random(len(logits))[head] < green_share))
        if not settings.temperature:
            return int(head[weights.argmax()])
        rank = self._pick(np.append(weights, tail_mass if len(tail) else 0))
        return int(head[rank]) if rank < len(head) else self._pick(tail)

    def _pick(self, weights: np.ndarray) -> int:
        totals = weights.cumsum(dtype=np.float64)
        return int(np.searchsorted(totals, self.rng.random() * totals[-1], "right"))


class JsonSampler:
    """Constrained decoding: the keys and punctuation are forced, and the model fills in the values."""

    def __init__(
        self, free: Choose, encode: Callable[[str], list[int]], breaks: np.ndarray, rng: random.Random
    ) -> None:
        """`breaks` marks the tokens that can't stand inside a JSON string."""
        self._free, self._encode, self._breaks, self._rng = free, encode, breaks, rng
        self._indent = rng.choice(["", "\n  "])
        self._forced, self._room = self._key("{"), 0

    def __call__(self, logits: np.ndarray) -> int:
        if not self._forced and (self._room <= 0 or self._breaks[logits.argmax()]):
            self._forced = self._key('",' if self._indent else '", ')
        if self._forced:
            self._room = self._rng.choice([3, 6, 12, 24])
            return self._forced.pop(0)
        self._room -= 1
        return self._free(np.where(self._breaks, np.float32(-1e4), logits))

    def _key(self, before: str) -> list[int]:
        return self._encode(f'{before}{self._indent}"{self._rng.choice(_JSON_KEYS.split())}": "')


def random_sampling(rng: random.Random, encode: Callable[[str], list[int]], look_alike: bool) -> tuple[str, Sampling]:
    """A style's name, and settings of that style. The style "json" is for `JsonSampler` to wrap."""
    warm = rng.choice([0.5, 0.7, 0.7, 0.8, 0.9, 1.0, 1.0, 1.0])
    top_k, top_p = rng.choice([5, 10, 20, 40, 50, 50]), rng.choice([0.8, 0.9, 0.9, 0.95])
    usual = rng.choice([Sampling(0), Sampling(warm, top_k), Sampling(warm, top_p=top_p), Sampling(warm, 50, top_p)])
    words = rng.sample(_COMMON_WORDS.split(), rng.choice([1, 3, 6]))
    hot = rng.choice([1.1, 1.2, 1.3])
    styles = {
        "greedy": (1, Sampling(0)),
        "temperature": (3, Sampling(rng.choice([0.3, warm, warm, 1.0]))),
        "top-k": (4, Sampling(warm, top_k)),
        "top-p": (3, Sampling(warm, rng.choice([0, 50]), top_p)),
        "min-p": (1, Sampling(rng.choice([1.0, hot, 1.5]), min_p=rng.choice([0.05, 0.1]))),
        "typical": (0.7, Sampling(warm, rng.choice([0, 50]), typical_p=rng.choice([0.9, 0.95]))),
        "hot": (2, Sampling(hot, rng.choice([0, 40, 50, 50]), rng.choice([0.95, 1.0]))),
        "repetition penalty": (2.5, replace(usual, repetition_penalty=rng.choice([1.05, 1.1, 1.2, 1.3, 1.5, 3]))),
        "no repeated n-gram": (1, replace(usual, no_repeat_ngram=rng.choice([2, 3, 3, 4]))),
        "banned words": (1.5, replace(usual, banned=tuple(encode(f" {word}")[0] for word in words))),
        "watermark": (2, replace(usual, watermark=(rng.choice([0.25, 0.5]), rng.choice([1.5, 2.0, 2.0])))),
        "json": (1.3, usual),
    }
    weights = _LOOK_ALIKES if look_alike else {style: weight for style, (weight, _) in styles.items()}
    [style] = rng.choices(list(weights), list(weights.values()))
    return style, styles[style][1]
