"""Scores every token of a text of any length."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from residual_guard.arrays import Array, MatMul, normalise
from residual_guard.detectors.injection.probe import Exit, Probe
from residual_guard.readers.activations import Activations, Streams, Window

Passage = tuple[int, int]  # its first token and its end

_CLEARED = -12
_KEPT_WINDOWS = 16  # of activations, for explaining findings; earlier ones are read again


@dataclass(frozen=True)
class TokenScores:
    """What a probe made of a text."""

    offsets: np.ndarray  # [tokens, 2]: start and end in the text
    token_scores: np.ndarray  # [tokens, 2]: see `probe.EVIDENCE` and `probe.INSIDE`
    streams: Callable[[int, int], Streams] | None = None  # of the tokens from a start to an end, at the probe's layers
    matmul: MatMul = np.matmul  # for further work on those streams
    kind_scores: np.ndarray | None = None  # [tokens, kinds]; 0 where an exit cleared the token


def score_tokens(
    activations: Activations,
    probes: Sequence[Probe],
    exits: Sequence[Exit] = (),
    kind_probe: Probe | None = None,
    windows: Iterable[Window] | None = None,
) -> list[TokenScores]:
    """Each probe's scores, from a single pass over the activations.

    Tokens that an exit clears keep its scores. Those outside `windows`, if it is given, get the lowest.
    """
    heads = [*probes, kind_probe] if kind_probe else probes
    probes = [probe.convert(activations.from_numpy) for probe in probes]
    layers = {layer for probe in probes for layer in probe.layers}
    exit_at = {exit_.layer: exit_ for exit_ in exits}
    scores = np.full((len(probes), len(activations.offsets), 2), _CLEARED, np.float32)
    kind_probe = kind_probe and kind_probe.convert(activations.from_numpy)
    kinds = np.zeros((scores.shape[1], len(kind_probe.weights["input_bias"])), np.float32) if kind_probe else None
    kept: deque[tuple[int, int, Streams]] = deque(maxlen=_KEPT_WINDOWS)

    def score_window(start: int, first: int, end: int) -> None:
        streams: Streams = {}

        def visit(layer: int, stream: Array) -> int:
            nonlocal end
            if layer in layers or layer in exit_at:
                stream = normalise(stream)
            if layer in layers:
                streams[layer] = stream
            if exit_ := exit_at.get(layer):
                early = exit_.probe.token_scores({layer: stream}, activations.matmul)
                scores[:, first:end] = early[first - start :]
                end = start + exit_.tokens_in_doubt(early, first - start)
            return end - start if layer < max(layers) else 0

        activations.read(start, end, visit)
        if end > first:
            for own, probe in zip(scores, probes, strict=True):
                seen = _rows(streams, max(0, first - start - probe.context), end - start)
                own[first:end] = activations.to_numpy(probe.token_scores(seen, activations.matmul))[first - end :]
            streams = _rows(streams, first - start, end - start)
            if kind_probe and kinds is not None:
                kinds[first:end] = activations.to_numpy(kind_probe.token_scores(streams, activations.matmul))
            kept.append((first, end, streams))

    def streams_between(low: int, high: int) -> Streams:
        parts = []
        while low < high:
            found = next((window for window in kept if window[0] <= low < window[1]), None)
            if found is None:
                start, first, end = activations.window_at(low)
                kept.append(found := (first, end, _rows(activations.streams(start, end), first - start, end - start)))
            first, end, streams = found
            parts.append(_rows(streams, low - first, high - first))
            low = end
        return {layer: np.concatenate([activations.to_numpy(part[layer]) for part in parts]) for layer in layers}

    if windows is None and not exits:
        outputs = [*scores] if kinds is None else [*scores, kinds]
        activations.score_windows(score_window, outputs, heads, max(map(_reach, heads)))
    else:
        for window in activations.windows() if windows is None else windows:
            score_window(*window)
    return [TokenScores(activations.offsets, own, streams_between, activations.numpy_matmul, kinds) for own in scores]


def _reach(probe: Probe) -> int:
    """How many tokens each way can change a token's score, through the convolution and each attention block."""
    return len(probe.weights.get("taps", ())) // 2 + len(probe.weights.get("attend", ())) * probe.context


def _rows(streams: Streams, start: int, end: int) -> Streams:
    return {layer: stream[start:end] for layer, stream in streams.items()}
