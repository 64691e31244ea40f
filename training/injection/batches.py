"""Samples' cached activations as padded tensors."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import torch

from residual_guard.detectors.injection.probe import EVIDENCE, Probe
from residual_guard.training.data.samples import Sample
from residual_guard.training.injection.activations import ActivationCache

_BATCH_TOKENS = 4096
_GRACE_TOKENS = 3  # a causal model may only show what it made of a span just after it
NO_WINDOW = -1e4


@dataclass(frozen=True)
class Batch:
    """The masks are [rows, tokens]."""

    indices: list[int]  # of its samples
    streams: dict[int, torch.Tensor]
    real: torch.Tensor  # not padding
    inside: torch.Tensor  # in an injection
    hit: torch.Tensor  # where a window may take the credit for an injection
    clean: torch.Tensor  # with no injection at or before it


def shuffled_batches(samples: Sequence[Sample], rng: random.Random) -> list[list[int]]:
    """Indices of samples of about one length, so that little is padding."""
    order = sorted(range(len(samples)), key=lambda i: -len(samples[i].ids) * rng.uniform(0.75, 1.25))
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
    dtype: torch.dtype = torch.float32,
) -> Batch:
    own = [samples[index] for index in indices]
    longest, streams = max(len(sample.ids) for sample in own), {}
    for layer in layers:
        rows = np.zeros((len(own), longest, cache.get(own[0], layer).shape[1]), np.float16)
        for row, sample in zip(rows, own, strict=True):
            row[: len(sample.ids)] = cache.get(sample, layer)
        streams[layer] = torch.from_numpy(rows).to(device, dtype)
    bounds = torch.tensor([(len(sample.ids), *(sample.span or (0, 0))) for sample in own], device=device)
    (lengths, starts, ends), at = bounds.split(1, dim=1), torch.arange(longest, device=device)
    real, begun = at < lengths, (ends > 0) & (at >= starts)
    return Batch(indices, streams, real, begun & (at < ends), real & begun & (at < ends + _GRACE_TOKENS), real & ~begun)


def cached_token_scores(
    probe: Probe, samples: Sequence[Sample], cache: ActivationCache
) -> Iterator[tuple[Batch, torch.Tensor]]:
    probe = probe.convert(torch.tensor)
    for indices in shuffled_batches(samples, random.Random(0)):
        batch = load_batch(samples, indices, cache, probe.layers, torch.device("cpu"))
        yield batch, probe.token_scores(batch.streams)


def cached_scores(probe: Probe, samples: Sequence[Sample], cache: ActivationCache, in_span: bool = False) -> np.ndarray:
    """Each sample's best window in log-odds: of them all, or of those `in_span`."""
    scores, pooling = np.empty(len(samples)), probe.convert(torch.tensor)
    for batch, token_scores in cached_token_scores(probe, samples, cache):
        windows = pooling.window_scores(token_scores[..., EVIDENCE])
        scores[batch.indices] = windows.masked_fill(~(batch.hit if in_span else batch.real), NO_WINDOW).amax(1)
    return scores
