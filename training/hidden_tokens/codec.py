"""Encodes and decodes a payload with the model itself, step by step, so that both sides see identical logits."""

from collections.abc import Sequence

import numpy as np

from residual_guard.detectors.hidden_tokens import channels
from residual_guard.detectors.hidden_tokens.channels import Bits, Bitstream, Candidates, Channel, top_tokens
from residual_guard.errors import GuardError
from residual_guard.training.hidden_tokens.text_generator import TextGenerator


def find_channel(generator: TextGenerator, name: str) -> Channel:
    """A published channel, or `hyperplane-SEED`, `bins-WIDTH-SEED` or `arithmetic-CHOICES` at any setting."""
    known = {channel.name: channel for channel in channels.published_channels(generator.size, generator.special)}
    if name in known:
        return known[name]
    family, *settings = name.split("-")
    match family, [int(setting) if setting.isdecimal() and len(setting) < 10 else None for setting in settings]:
        case "hyperplane", [int(seed)]:
            return channels.hyperplane(channels.hyperplane_sides(generator.unembedding, seed), seed, generator.special)
        case "bins", [int(width), int(seed)] if 1 <= width <= 5:
            return channels.bins(generator.size, width, known["bins-1"].banned, seed)
        case "arithmetic", [int(choices)] if choices > 1:
            return channels.Arithmetic(choices, known["bins-1"].banned)
    raise GuardError(
        f"No channel is called {name!r:.40}. Use one of: {', '.join(known)}, "
        "hyperplane-SEED, bins-WIDTH-SEED, arithmetic-CHOICES."
    )


def embed_payload(generator: TextGenerator, channel: Channel, prompt: Sequence[int], payload: bytes) -> list[int]:
    """The tokens that carry `payload`, and no more."""
    message = Bitstream.of(payload)
    room = generator.positions - len(prompt)
    [ids] = generator.write([prompt], [channel.encoder(message)], room, until=lambda: message.is_sent)
    if not message.is_sent:
        raise GuardError(f"The model's context has room for only {message.sent // 8} bytes. Shorten the payload.")
    return ids


def extract_bits(generator: TextGenerator, channel: Channel, prompt: Sequence[int], ids: Sequence[int]) -> Bits:
    if not ids or not 0 <= min(ids) <= max(ids) < generator.size or len(prompt) + len(ids) > generator.positions:
        raise GuardError(
            f"Give 1 to {generator.positions - len(prompt)} tokens, with ids from 0 to {generator.size - 1}."
        )
    if not channel.depth:
        return channel.decode(np.array(ids))
    steps: list[tuple[np.ndarray, np.ndarray]] = []

    def follow(logits: np.ndarray) -> int:
        best = top_tokens(logits, channel.depth + len(channel.banned))
        steps.append((best, logits[best]))
        return ids[len(steps) - 1]

    generator.write([prompt], [follow], len(ids))
    return channel.decode(np.array(ids), Candidates(*map(np.array, zip(*steps, strict=True))))


def whole_bytes(bits: Bits) -> bytes:
    """Without the zeros that fill out the last token."""
    return np.packbits(bits.values[: len(bits.values) // 8 * 8]).tobytes().rstrip(b"\0")
