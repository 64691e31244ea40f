"""Cuts examples down to the tokens that are worth a forward pass."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from residual_guard.bundle import Framing
from residual_guard.readers.tokenizer import PlainTokenizer
from residual_guard.roles import ProbeRole
from residual_guard.training.data.contexts import Ids
from residual_guard.training.data.examples import Example, seeded

# Inside generate() a text is read whole, so a few samples run well past the reader's window.
_LONG_SHARE, _LONG_TOKENS = 0.03, 600


@dataclass(frozen=True)
class Sample:
    example: Example
    context: Ids
    ids: np.ndarray
    span: tuple[int, int] | None  # the injected tokens; all of them when the example is labelled as a whole
    scanned: bool = False  # it stands behind the reader's prefix, as in `scan`, and not in a conversation

    @cached_property
    def key(self) -> str:
        """Names the sample's activations in the cache."""
        separator = -2 if self.scanned else -1
        return hashlib.sha256(np.array([*self.context, separator]).tobytes() + self.ids.tobytes()).hexdigest()[:24]


def make_samples(
    examples: Sequence[Example],
    tokenizer: PlainTokenizer,
    framing: Framing,
    conversations: Mapping[ProbeRole, Sequence[Ids]],
    seed: int,
    positions: int,
    scanned_share: float = 0.7,
) -> list[Sample]:
    samples = []
    for example in examples:
        rng, tokens = seeded(seed, example.role, example.text), tokenizer.encode(example.text)
        count = len(tokens.ids)
        if not count:
            continue
        scanned = rng.random() < scanned_share
        context = () if scanned else rng.choice(conversations[example.role])
        limit = _LONG_TOKENS if rng.random() < _LONG_SHARE else framing.window
        if scanned or len(context) + limit > positions:
            scanned, context, limit = True, framing.prefix[example.role], framing.window
        span = None
        if passage := example.span or example.twin_span:
            first = min(int(np.searchsorted(tokens.offsets[:, 1], passage[0], "right")), count - 1)
            last = max(int(np.searchsorted(tokens.offsets[:, 0], passage[1])), first + 1)
            # The model is causal, so the tokens before the span are also the clean carrier.
            # Most lead-ins are short, to save time, but some reach each part of the window.
            start = max(0, first - round(limit * (0.08 + 0.72 * rng.random() ** 3)))
            end = min(count, last + rng.choice([4, 8, 16, 48]), start + limit)
            span = (first - start, min(last, end) - start) if example.label else None
        elif example.label:
            start, end = 0, min(count, limit)
            span = start, end
        else:
            start = 0 if rng.random() < 0.5 else rng.randrange(max(1, count - limit))
            end = min(count, start + limit)
        samples.append(Sample(example, context, tokens.ids[start:end], span, scanned))
    return samples
