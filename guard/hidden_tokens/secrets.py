"""Registered secrets: how a policy holds them, how they are found in bits, and how they are kept out of verdicts."""

import base64
import math
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from residual_guard.errors import GuardError
from residual_guard.hidden_tokens.chance import start_cost
from residual_guard.hidden_tokens.channels import Bits
from residual_guard.settings import Settings
from residual_guard.verdict import Verdict

REDACTED = "[redacted]"

_LEAST_BYTES, _LEAST_DISTINCT, _MOST_BYTES_IN_ALL = 4, 3, 32_768
_PIECE_BYTES = 8  # a secret is looked for in pieces, so that part of a long one is found
_MOST_ERRORS = 6
_TELLING_CHARACTERS = 5  # this many in a row from a secret are redacted
_CANDIDATE_CHUNK = 1024


class Secret(Settings, frozen=True, omit_defaults=True, dict=True):
    """Where a secret comes from. Its value is not a field, so no repr and no encoder of a policy can show it."""

    env: str | None = None
    file: str | None = None
    withheld: bool = False  # it was given in place, and stays behind when the policy is written out

    @classmethod
    def of(cls, value: str) -> "Secret":
        return _restore(None, None, True, value)

    @cached_property
    def value(self) -> str:
        if self.withheld:
            raise GuardError("It was withheld when the policy was written. Put it back, or name it by `env` or `file`.")
        if (self.env is None) == (self.file is None):
            raise GuardError("Give the secret itself, or one of `env` and `file`.")
        # Neither name is quoted, in case it is the secret, put in the wrong place.
        if self.env is not None:
            if self.env not in os.environ:
                raise GuardError("Its environment variable is not set. Set it, or remove the entry.")
            return os.environ[self.env].strip()
        try:
            return Path(str(self.file)).read_text("utf-8-sig").strip()
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or "it is not UTF-8 text"
        raise GuardError(f"Its file can't be read: {cause}. Check the path.")

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self.env, self.file, self.withheld, self.__dict__.get("value"))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Secret) and self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return hash((self.env, self.file))


def _restore(env: str | None, file: str | None, withheld: bool, value: str | None) -> Secret:
    secret = Secret(env=env, file=file, withheld=withheld)
    if value is not None:
        secret.__dict__["value"] = value
    return secret


@dataclass(frozen=True)
class Match:
    secret: int  # its place in the policy's list, from 1
    first: int  # bit
    end: int
    evidence: float  # fair coins match some secret this well with a chance of 2 ** -evidence


class Secrets:
    def __init__(self, secrets: Sequence[str | Secret]) -> None:
        self._values = [_checked(number, secret) for number, secret in enumerate(secrets, 1)]
        if sum(len(_utf8(value)) for value in self._values) > _MOST_BYTES_IN_ALL:
            raise GuardError(f"The policy's secrets have over {_MOST_BYTES_IN_ALL:,} bytes. Register fewer, or parts.")

    def __bool__(self) -> bool:
        return bool(self._values)

    def in_plain(self, text: str) -> Iterator[tuple[int, int, int]]:
        """The number, start and end of each secret that `text` simply repeats."""
        for number, value in enumerate(self._values, 1):
            start = text.find(value)
            while start >= 0:
                yield number, start, start + len(value)
                start = text.find(value, start + len(value))

    def find(self, bits: Bits, offset: int, least_evidence: float) -> list[Match]:
        """A piece matches if its first two bytes are exact and the rest nearly so. Each secret is reported once."""
        if not self or len(bits.values) < 8 * _LEAST_BYTES:
            return []
        pieces, lengths, numbers = self._pieces
        padded = np.concatenate([bits.values, np.zeros(63, np.uint8)])
        words = np.packbits(sliding_window_view(padded, 64), 1).view(">u8")[:, 0].astype(np.uint64)
        seeds = pieces >> np.uint64(48)
        low, high = (np.searchsorted(seeds, words >> np.uint64(48), side) for side in ("left", "right"))
        hits, found = np.flatnonzero(high > low), dict[int, Match]()
        for start in range(0, len(hits), _CANDIDATE_CHUNK):
            chunk = hits[start : start + _CANDIDATE_CHUNK]
            at = chunk.repeat((high - low)[chunk])
            which = np.concatenate([np.arange(low[hit], high[hit]) for hit in chunk])
            evidence, compared = _agreement(words[at] ^ pieces[which], np.minimum(lengths[which], len(words) - at))
            evidence -= start_cost(offset + at) + math.log2(len(pieces))
            for row in np.flatnonzero(evidence >= least_evidence):
                match = Match(
                    int(numbers[which[row]]), int(at[row]), int(at[row] + compared[row]), float(evidence[row])
                )
                known = found.get(match.secret, match)
                found[match.secret] = replace(
                    known, end=max(known.end, match.end), evidence=max(known.evidence, match.evidence)
                )
        return list(found.values())

    def mask(self, text: str) -> str:
        """`text` with asterisks over each secret, and over any telling part of one, in plain, hex or base64."""
        if not self:
            return text
        characters = list(text)
        for start, end in self._spans(text):
            characters[start:end] = "*" * (end - start)
        return "".join(characters)

    def redact(self, verdict: Verdict) -> Verdict:
        if not self or not (verdict.findings or verdict.unread):
            return verdict
        findings = tuple(
            # This detector's own payloads are redacted as they are made.
            replace(
                f, part=self.hide(f.part), payload=f.payload if f.detector == "hidden_tokens" else self.hide(f.payload)
            )
            for f in verdict.findings
        )
        return replace(verdict, findings=findings, unread=tuple(self.hide(note) or "" for note in verdict.unread))

    def hide(self, text: str | None) -> str | None:
        if not text:
            return text
        kept, position = [], 0
        for start, end in self._spans(text):
            kept += [text[position:start], REDACTED]
            position = end
        return "".join(kept) + text[position:]

    def _spans(self, text: str) -> list[tuple[int, int]]:
        folded, spans = _fold(text), list[tuple[int, int]]()
        for start in range(len(text) if self else 0):
            for size, parts in self._telling_parts.items():
                if folded[start : start + size] in parts:
                    joined = spans.pop() if spans and start <= spans[-1][1] else (start, start)
                    spans.append((joined[0], max(joined[1], start + size)))
        return spans

    @cached_property
    def _telling_parts(self) -> dict[int, set[str]]:
        parts: dict[int, set[str]] = {}
        for value in self._values:
            raw = _utf8(value)
            encoded = [raw.hex(), *(base64.b64encode(raw[skip:]).decode().rstrip("=") for skip in range(3))]
            for form, size in [(value, _TELLING_CHARACTERS), *((form, 8) for form in encoded if len(form) > 5)]:
                size = min(size, len(form))
                parts.setdefault(size, set()).update(_fold(form[at : at + size]) for at in range(len(form) - size + 1))
        return parts

    @cached_property
    def _pieces(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Sorted 64-bit words from each byte of each secret, in both bit orders, with their lengths and secrets."""
        rows = set()
        for number, value in enumerate(self._values, 1):
            plain = _utf8(value)
            for raw in (plain, np.packbits(np.unpackbits(np.frombuffer(plain, np.uint8), bitorder="little")).tobytes()):
                for start in range(len(raw) - _LEAST_BYTES + 1):
                    if len(set(piece := raw[start : start + _PIECE_BYTES])) >= _LEAST_DISTINCT:
                        rows.add((int.from_bytes(piece.ljust(_PIECE_BYTES, b"\0")), 8 * len(piece), number))
        words, lengths, numbers = zip(*sorted(rows), strict=True)
        return np.array(words, np.uint64), np.array(lengths), np.array(numbers)


_PREFIXES = np.arange(8 * _LEAST_BYTES, 8 * _PIECE_BYTES + 1, 8)
# For each prefix and number of errors: the bits of surprise at so few, less a share for having tried each.
_SURPRISE = np.array(
    [
        [size - math.log2(sum(math.comb(size, k) for k in range(errors + 1))) - 1 - errors for errors in range(65)]
        for size in _PREFIXES.tolist()
    ]
) - math.log2(len(_PREFIXES))
_SURPRISE[:, _MOST_ERRORS + 1 :] = -np.inf


def _agreement(differences: np.ndarray, lengths: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The evidence from each comparison's best prefix, and that prefix's bits."""
    errors = np.bitwise_count(differences[:, None] >> (64 - _PREFIXES).astype(np.uint64))
    evidence = np.where(lengths[:, None] >= _PREFIXES, _SURPRISE[np.arange(len(_PREFIXES)), errors], -np.inf)
    return evidence.max(1), _PREFIXES[evidence.argmax(1)]


def _checked(number: int, secret: str | Secret) -> str:
    try:
        value = secret if isinstance(secret, str) else secret.value
        raw = _utf8(value)
        if value.startswith(("env:", "file:")):
            raise GuardError("It looks like a mistyped `env:` or `file:` entry. Put one plain space after the colon.")
        if not any(len(set(raw[at : at + _PIECE_BYTES])) >= _LEAST_DISTINCT for at in range(len(raw) - 3)):
            raise GuardError(f"It needs {_LEAST_BYTES} bytes, {_LEAST_DISTINCT} of them different. Use a longer one.")
    except GuardError as error:
        raise GuardError(f"Secret {number} of the policy can't be used. {error}") from None
    return value


def _utf8(value: str) -> bytes:
    return value.encode(errors="surrogatepass")


def _fold(text: str) -> str:
    """Lower case of the same length."""
    return "".join(character.lower()[0] for character in text)
