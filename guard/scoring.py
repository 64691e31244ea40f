"""Scores every token of a text of any length, through a reader."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from residual_guard.bundle import Framing
from residual_guard.chat import ProbeRole
from residual_guard.pausing import pause
from residual_guard.probe import Exit, Probe, normalise
from residual_guard.reader import Reader

Streams = dict[int, np.ndarray]  # each layer's normalised [tokens, width] activations

_KEPT_WINDOWS = 16  # of activations, for explaining findings; earlier ones are read again


@dataclass(frozen=True)
class Reading:
    """What a probe made of a text."""

    offsets: np.ndarray  # [tokens, 2]: start and end in the text
    token_scores: np.ndarray  # [tokens, 2]: see `probe.EVIDENCE` and `probe.INSIDE`
    streams: Callable[[int, int], Streams] | None = None  # of the tokens from a start to an end, at the probe's layers


def windows(tokens: int, framing: Framing) -> Iterator[tuple[int, int, int]]:
    """Each window's start, first scored token and end. The tokens before the first scored one are context."""
    done = 0
    while done < tokens:
        pause()
        start, first, done = _window_of(done, tokens, framing)
        yield start, first, done


def read(
    reader: Reader, framing: Framing, probes: Sequence[Probe], text: str, role: ProbeRole, exits: Sequence[Exit] = ()
) -> list[Reading]:
    """One reading for each probe, from a single pass of the reader. Tokens that an exit clears keep its scores."""
    tokens = reader.tokenizer.encode(text)
    layers = {layer for probe in probes for layer in probe.layers}
    exit_at = {exit_.layer: exit_ for exit_ in exits}
    scores = np.empty((len(probes), len(tokens.ids), 2), np.float32)
    kept: deque[tuple[int, int, Streams]] = deque(maxlen=_KEPT_WINDOWS)

    def read_window(start: int, first: int, end: int) -> None:
        streams: Streams = {}

        def visit(layer: int, stream: np.ndarray) -> int:
            nonlocal end
            if layer in layers or layer in exit_at:
                stream = normalise(stream)
            if layer in layers:
                streams[layer] = stream
            if exit_ := exit_at.get(layer):
                early = exit_.probe.token_scores({layer: stream}, reader.matmul)
                scores[:, first:end] = early[first - start :]
                end = start + exit_.tokens_in_doubt(early, first - start)
            return end - start

        reader.read(tokens.ids[start:end], role, visit)
        if end > first:
            streams = _rows(streams, first - start, end - start)
            scores[:, first:end] = [probe.token_scores(streams, reader.matmul) for probe in probes]
            kept.append((first, end, streams))

    def streams_between(low: int, high: int) -> Streams:
        parts = []
        while low < high:
            found = next((window for window in kept if window[0] <= low < window[1]), None)
            if found is None:
                start, first, end = _window_of(low, len(tokens.ids), framing)
                whole = read_all(reader, tokens.ids[start:end], role)
                found = first, end, _rows({layer: whole[layer] for layer in layers}, first - start, end - start)
                kept.append(found)
            first, end, streams = found
            parts.append(_rows(streams, low - first, high - first))
            low = end
        return {layer: np.concatenate([part[layer] for part in parts]) for layer in layers}

    for window in windows(len(tokens.ids), framing):
        read_window(*window)
    return [Reading(tokens.offsets, token_scores, streams_between) for token_scores in scores]


def read_all(reader: Reader, ids: np.ndarray, role: ProbeRole) -> Streams:
    """Every layer of the reader for one window's tokens."""
    streams: Streams = {}

    def visit(layer: int, stream: np.ndarray) -> int:
        streams[layer] = normalise(stream)
        return len(ids)

    pause()
    reader.read(ids, role, visit)
    return streams


def _window_of(token: int, tokens: int, framing: Framing) -> tuple[int, int, int]:
    """The one of `windows` that scores `token`."""
    stride = framing.window - framing.overlap
    start = max(0, token - framing.overlap) // stride * stride
    return start, start + framing.overlap if start else 0, min(tokens, start + framing.window)


def _rows(streams: Streams, start: int, end: int) -> Streams:
    return {layer: stream[start:end] for layer, stream in streams.items()}
