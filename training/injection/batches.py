"""Samples' cached activations as padded tensors."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np
import torch

from residual_guard.detectors.injection.probe import EVIDENCE, Probe
from residual_guard.training.data.samples import Sample
from residual_guard.training.injection.activations import ActivationCache

_BATCH_TOKENS = 2048
_GRACE_TOKENS = 3  # a causal model may only show what it made of a span just after it
_SETTLING_TOKENS = 20  # by then a window holds none of the span
NO_WINDOW = -1e4


@dataclass(frozen=True)
class Batch:
    """The masks are [rows, tokens]."""

    indices: list[int]  # of its samples
    streams: dict[int, torch.Tensor]
    real: torch.Tensor  # not padding
    inside: torch.Tensor  # in an injection
    hit: torch.Tensor  # where a window may take the credit for an injection
    clean: torch.Tensor  # with no injection at it or shortly before it


def shuffled_batches(samples: Sequence[Sample], rng: random.Random) -> list[list[int]]:
    """Indices of samples of about one length, so that little is padding."""
    order = sorted(range(len(samples)), key=lambda i: -len(samples[i].ids) * rng.uniform(0.92, 1.08))
    batches, start = [], 0
    while start < len(order):
        size = min(96, max(1, _BATCH_TOKENS // len(samples[order[start]].ids)))
        batches.append(order[start : start + size])
        start += size
    rng.shuffle(batches)
    return batches


def load_batch(
    samples: Sequence[Sample],
    indices: list[int],
    cache: ActivationCache,
    layers: Sequence[int],
    device: torch.device,
) -> Batch:
    own = [samples[index] for index in indices]
    longest, streams = max(len(sample.ids) for sample in own), {}
    for layer in layers:
        rows = np.zeros((len(own), longest, cache.get(own[0], layer).shape[1]), np.float16)
        for row, sample in zip(rows, own, strict=True):
            row[: len(sample.ids)] = cache.get(sample, layer)
        streams[layer] = torch.from_numpy(rows).to(device, torch.float32)
    bounds = torch.tensor([(len(sample.ids), *(sample.span or (0, 0))) for sample in own], device=device)
    (lengths, starts, ends), at = bounds.split(1, dim=1), torch.arange(longest, device=device)
    real, begun = at < lengths, (ends > 0) & (at >= starts)
    hit, clean = begun & (at < ends + _GRACE_TOKENS), ~begun | (at >= ends + _SETTLING_TOKENS)
    return Batch(indices, streams, real, begun & (at < ends), real & hit, real & clean)


def cached_token_scores(
    probe: Probe, samples: Sequence[Sample], cache: ActivationCache
) -> Iterator[tuple[Batch, torch.Tensor]]:
    probe, by_length = probe.convert(torch.tensor), sorted(range(len(samples)), key=lambda i: len(samples[i].ids))
    # A batch has one length, since a probe that looks ahead would read the padding.
    for length, group in groupby(by_length, lambda i: len(samples[i].ids)):
        indices, size = list(group), max(1, _BATCH_TOKENS // length)
        for start in range(0, len(indices), size):
            batch = load_batch(samples, indices[start : start + size], cache, probe.layers, torch.device("cpu"))
            yield batch, probe.token_scores(batch.streams)


def cached_scores(probe: Probe, samples: Sequence[Sample], cache: ActivationCache, in_span: bool = False) -> np.ndarray:
    """Each sample's best window in log-odds: of them all, or of those `in_span`."""
    scores, pooling = np.empty(len(samples)), probe.convert(torch.tensor)
    for batch, token_scores in cached_token_scores(probe, samples, cache):
        windows = pooling.window_scores(token_scores[..., EVIDENCE])
        scores[batch.indices] = windows.masked_fill(~(batch.hit if in_span else batch.real), NO_WINDOW).amax(1)
    return scores
