"""The cascade's first stage, which reads the token embeddings. It says which windows are in doubt."""

from collections.abc import Sequence

import numpy as np

from residual_guard.detectors.injection.attention import AttentionProbe
from residual_guard.detectors.injection.probe import EVIDENCE, Exit, Probe, above
from residual_guard.pausing import pause
from residual_guard.readers import CascadeReader

_TOKENS_AT_ONCE = 1536
_ROUNDING = 1e-3  # log-odds; far more than padding can change a score by


def doubts_in(prefilter: Exit, reader: CascadeReader, ids: np.ndarray) -> np.ndarray:
    """For each token, whether the window that ends at it is in doubt."""
    probe, evidence = prefilter.probe, np.empty(len(ids), np.float32)
    for first in range(0, len(evidence), _TOKENS_AT_ONCE):
        pause()
        start, end = max(0, first - probe.context), first + _TOKENS_AT_ONCE
        scores = probe.read_units(_units(probe, reader, ids[start : end + probe.context]), reader.matmul)
        evidence[first:end] = scores[first - start : end - start, EVIDENCE]
    return above(probe.window_scores(evidence), prefilter.threshold)


def doubts_in_batch(prefilter: Exit, reader: CascadeReader, texts: Sequence[np.ndarray]) -> list[np.ndarray | None]:
    """What `doubts_in` gives for each short text, from one run. None where rounding could make a difference."""
    probe, lengths = prefilter.probe, np.array([len(ids) for ids in texts])
    if not (isinstance(probe, AttentionProbe) and lengths.any()):
        return [None] * len(texts)
    pause()
    real, own = np.arange(lengths.max()) < lengths[:, None], _units(probe, reader, np.concatenate(texts))
    units = np.zeros((*real.shape, own.shape[-1]), np.float32)
    units[real] = own
    windows = probe.window_scores(probe.read_units(units, reader.matmul, real.astype(np.float32))[..., EVIDENCE])
    margins = [row[:length] for row, length in zip(windows - prefilter.threshold, lengths, strict=True)]
    return [row > 0 if (abs(row) > _ROUNDING).all() else None for row in margins]


def _units(probe: Probe, reader: CascadeReader, ids: np.ndarray) -> np.ndarray:
    """They depend on the token alone, and most tokens repeat."""
    distinct, places = np.unique(ids, return_inverse=True)
    return probe.units({0: reader.embed(distinct)}, reader.matmul)[places]
