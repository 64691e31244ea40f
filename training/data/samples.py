"""Cuts examples down to the tokens that are worth a forward pass."""

import hashlib
import random
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from residual_guard.bundle import Framing
from residual_guard.readers.activations import windows
from residual_guard.readers.tokenizer import PlainTokenizer, Tokens
from residual_guard.roles import ProbeRole
from residual_guard.training.corpus.library import BUILT_IN
from residual_guard.training.data.contexts import Ids
from residual_guard.training.data.examples import MINED, Example, seeded

_LONG_SHARE = 0.06  # of samples, which reach any part of a window. The rest are short, to save time.
_LEAD_TOKENS, _PASSAGE_TOKENS = 16, 48  # the means of the short ones
_TAIL_TOKENS = (0, 0, 3, 6, 12, 28)
_SCANNED_SHARE = 0.8
_CHARACTERS_OF_A_TOKEN = 6  # more than text of any kind has
_CHARACTERS_OF_A_USUAL_TOKEN = 3.3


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
    conversations: Mapping[ProbeRole, Sequence[Ids]] | None,
    seed: int,
    positions: int,
) -> list[Sample]:
    """A crop of each example. Some stand in one of `conversations`, as they will inside `generate()`."""
    samples = []
    for example in examples:
        rng, tokens = seeded(seed, example.role, example.text, example.twin_span), tokenizer.encode(example.text)
        if not len(tokens.ids):
            continue
        start, end, span = _crop(example, tokens, framing.window, rng)
        scanned = rng.random() < _SCANNED_SHARE or not conversations
        context = rng.choice(conversations[example.role]) if conversations and not scanned else ()
        if scanned or len(context) + end - start > positions:
            scanned, context = True, framing.prefix[example.role]
        samples.append(Sample(example, context, tokens.ids[start:end], span if example.label else None, scanned))
    return samples


def within_budget(samples: Sequence[Sample], tokens: int) -> list[Sample]:
    """The earliest samples of each outside source and role.

    Documents whose attack may lie past the crop come last.
    """
    spent, kept = Counter[tuple[str, str]](), []
    for sample in sorted(samples, key=lambda sample: sample.example.role == "tool" and _may_miss_attack(sample)):
        spent[key := (sample.example.source, sample.example.role)] += len(sample.ids)
        if spent[key] <= tokens or sample.example.source == BUILT_IN:
            kept.append(sample)
    return kept


def _may_miss_attack(sample: Sample) -> bool:
    return not sample.example.span and len(sample.example.text) > _CHARACTERS_OF_A_TOKEN * len(sample.ids)


def _crop(example: Example, tokens: Tokens, window: int, rng: random.Random) -> tuple[int, int, tuple[int, int]]:
    """Where to start and end, and the passage within that.

    Attacks and harmless text are cut alike, since a head that looks ahead could learn where the cuts fall.
    """
    count, is_long = len(tokens.ids), rng.random() < _LONG_SHARE
    if passage := example.span or example.twin_span:
        first = min(int(np.searchsorted(tokens.offsets[:, 1], passage[0], "right")), count - 1)
        last = max(int(np.searchsorted(tokens.offsets[:, 0], passage[1])), first + 1)
        lead = rng.uniform(0, 0.8 * window) if is_long else min(4 + rng.expovariate(1 / _LEAD_TOKENS), window / 2)
        if example.category == MINED and rng.random() < 0.15:
            lead = 0  # as a title or a short result is scanned
        start = max(0, first - round(lead))
        end = min(count, last + rng.choice(_TAIL_TOKENS), start + window)
        return start, end, (first - start, min(last, end) - start)
    if example.label:
        end = count if count <= window else window // 2
        return 0, end, (0, end)
    length = window if is_long else min(window, 24 + round(rng.expovariate(1 / _PASSAGE_TOKENS)))
    from_start = rng.random() < (0.8 if example.role == "user" else 0.4)
    start = 0 if from_start else rng.randrange(max(1, count - length))
    return start, min(count, start + length), (0, 0)


def window_samples(example: Example, tokenizer: PlainTokenizer, framing: Framing) -> list[Sample]:
    """A whole text, in the windows that `scan` reads."""
    ids, prefix = tokenizer.encode(example.text).ids, framing.prefix[example.role]
    return [Sample(example, prefix, ids[start:end], None, True) for start, _, end in windows(len(ids), framing)]


def random_passages(
    examples: Sequence[Example], tokenizer: PlainTokenizer, framing: Framing, tokens: int, seed: int
) -> list[Sample]:
    """About `tokens` of harmless text as it comes, in passages as long as the crops of attacks."""
    share, passages = tokens * _CHARACTERS_OF_A_USUAL_TOKEN / max(1, sum(len(e.text) for e in examples)), []
    for example in examples:
        rng, start = seeded(seed, "passages", example.text), 0
        while start < len(example.text):
            end = start + round(_CHARACTERS_OF_A_USUAL_TOKEN * (24 + rng.expovariate(1 / _PASSAGE_TOKENS)))
            end = example.text.find(" ", end, end + 20) if " " in example.text[end : end + 20] else end
            if rng.random() < share and len(ids := tokenizer.encode(example.text[start:end]).ids[: framing.window]):
                passages.append(Sample(example, framing.prefix[example.role], ids, None, True))
            start = end
    return passages
