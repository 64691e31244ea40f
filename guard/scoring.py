"""Scores every token of a text of any length, through a reader."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from residual_guard.bundle import Framing
from residual_guard.probe import Probe, normalise
from residual_guard.reader import Reader
from residual_guard.roles import ProbeRole


@dataclass(frozen=True)
class Reading:
    """What a probe made of a text."""

    offsets: np.ndarray  # [tokens, 2]: start and end in the text
    token_scores: np.ndarray  # [tokens, 2]: see `probe.EVIDENCE` and `probe.INSIDE`


def windows(tokens: int, framing: Framing) -> Iterator[tuple[int, int, int]]:
    """Each window's start, first scored token and end. The tokens before the first scored one are context."""
    done = 0
    while done < tokens:
        start = max(0, done - framing.overlap)
        end = min(tokens, start + framing.window)
        yield start, done, end
        done = end


def read(reader: Reader, framing: Framing, probes: Sequence[Probe], text: str, role: ProbeRole) -> list[Reading]:
    """One reading for each probe, from a single pass of the reader."""
    tokens = reader.tokenizer.encode(text)
    scores = np.empty((len(probes), len(tokens.ids), 2), np.float32)
    for start, first, end in windows(len(tokens.ids), framing):
        streams = {
            layer: normalise(stream[first - start :]) for layer, stream in reader.streams(tokens.ids[start:end], role)
        }
        scores[:, first:end] = [probe.token_scores(streams, reader.matmul) for probe in probes]
    return [Reading(tokens.offsets, token_scores) for token_scores in scores]
