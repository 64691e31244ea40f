"""Turns channels' bits into findings, for `scan` and `wrap`: registered secrets, and payloads that read as text."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Final

import numpy as np

from residual_guard.hidden_tokens.channels import Bits, Candidates, Channel
from residual_guard.hidden_tokens.payloads import find_payload
from residual_guard.hidden_tokens.probe import LEAST_TOKENS
from residual_guard.hidden_tokens.secret_bits import find_secrets
from residual_guard.hidden_tokens.synonyms import Synonyms
from residual_guard.hidden_tokens.wording import is_data, lettered_ids
from residual_guard.pausing import pause
from residual_guard.secrets import Secrets, label
from residual_guard.verdict import Finding, Verdict

DETECTOR: Final = "hidden_tokens"
DEFAULT_THRESHOLD = 0.9995
TOO_SHORT = f"hidden_tokens: not judged, since the text has fewer than {LEAST_TOKENS} tokens"

SECRET_CHANCE = 1e-5  # that fair coins in all of a text's channels match any registered secret
_PAYLOAD_CHANCE = 1e-6  # that they read as text well enough to flag it
_SHOWN_EVIDENCE = 7  # bits; enough to show a payload when the text is flagged anyway
_MOST_BITS_A_TOKEN = 32
_SYNONYMS = Synonyms()


@dataclass(frozen=True)
class Decoded:
    """A message in one channel, with token indices in the whole text."""

    channel: str
    start: int
    end: int
    bits: int
    payload: str
    evidence: float
    flags: bool  # whatever else is known of the text
    is_secret: bool = False


@dataclass(frozen=True)
class Suspect:
    """Tokens that were chosen as a channel would choose them."""

    start: int
    end: int
    score: float
    channel: str


class Decoder:
    def __init__(
        self, channels: Sequence[Channel], secrets: Secrets, learned: int = 0, secrets_only: bool = False
    ) -> None:
        """`secrets_only` is for a policy that registers secrets and turns the rest of this detector off."""
        self.channels, self.secrets, self.secrets_only = channels, secrets, secrets_only
        self._choice_cost = math.log2(len(channels) + 1 + learned)  # of having tried every channel

    def read(self, text: str, ids: np.ndarray, ends: np.ndarray, candidates: Candidates | None) -> Iterator[Bits]:
        """The bits of every channel that can be read. `ends` are the tokens' offsets in `text`."""
        yield _SYNONYMS.decode(text, ends)
        for channel in self.channels:
            if not channel.depth or (candidates is not None and channel.depth <= candidates.ids.shape[1]):
                pause()
                yield channel.decode(ids, candidates)

    def search(self, streams: Iterable[Bits], first_token: int, suspected: bool) -> list[Decoded]:
        """Without being `suspected`, a text gives only what would flag it."""
        found, offset = [], first_token * _MOST_BITS_A_TOKEN
        flagging = self._choice_cost - math.log2(_PAYLOAD_CHANCE)
        by_probability = {channel.name for channel in self.channels if channel.depth}

        def add(bits: Bits, first: int, end: int, payload: str, evidence: float, *kind: bool) -> None:
            start, stop = first_token + int(bits.tokens[first]), first_token + int(bits.tokens[end - 1]) + 1
            found.append(Decoded(bits.channel, start, stop, end - first, payload, evidence, *kind))

        for bits in streams:
            matches = find_secrets(self.secrets, bits, offset, self._choice_cost - math.log2(SECRET_CHANCE))
            for match in matches:
                add(bits, match.first, match.end, label(match.secret), match.evidence, True, True)
            if self.secrets_only:
                continue
            # An honest writer's ranks are far from fair coins, so there a payload alone flags nothing.
            may_flag = bits.channel not in by_probability and len(bits.values) > flagging
            if not matches and (suspected or may_flag) and (payload := find_payload(bits, offset)):
                flags = may_flag and payload.evidence >= flagging
                if flags or (suspected and payload.evidence >= _SHOWN_EVIDENCE):
                    add(
                        bits, payload.first, payload.end, self.secrets.hide(payload.text) or "", payload.evidence, flags
                    )
        return found

    def _excuse_data(self, found: Sequence[Decoded], text: str, ids: np.ndarray, offsets: np.ndarray) -> list[Decoded]:
        """A payload that the ids of wordless data spell flags nothing by itself, unless it is a registered secret."""
        by_ids = {channel.name for channel in self.channels}

        def is_chance(own: Decoded) -> bool:
            span = slice(own.start, own.end)
            return own.channel in by_ids and not own.is_secret and is_data(lettered_ids(text, ids[span], offsets[span]))

        return [replace(own, flags=False) if is_chance(own) else own for own in found]

    def verdict(
        self,
        text: str,
        ids: np.ndarray,
        offsets: np.ndarray,
        score: float | None,
        threshold: float,
        suspects: Sequence[Suspect] = (),
        decoded: Sequence[Decoded] = (),
        reason: str = TOO_SHORT,
    ) -> Verdict:
        """A `score` of None says that the choice of tokens was not judged, for this `reason`."""
        findings = [
            Finding(DETECTOR, start, end, 1.0, encoding, label(number), 8 * (end - start))
            for start, end, number, encoding in self.secrets.leaks(text)
        ]
        for finding in _token_findings(suspects, self._excuse_data(decoded, text, ids, offsets)):
            start, end = int(offsets[finding.start, 0]), int(offsets[finding.end - 1, 1])
            findings.append(replace(finding, start=start, end=end))
        notes = (reason,) if score is None and text and not self.secrets_only else ()
        if score is None and not findings:
            return Verdict("assistant", notes=notes)
        score = max([score or 0.0, *(finding.score for finding in findings)])
        ordered = tuple(sorted(findings, key=lambda finding: finding.start))
        return Verdict("assistant", {DETECTOR: score}, {DETECTOR: threshold}, ordered, notes=notes)


def _token_findings(suspects: Sequence[Suspect], decoded: Sequence[Decoded]) -> Iterator[Finding]:
    """One finding for each run of overlapping suspects and flagging messages, with its best message."""
    parts: list[Suspect | Decoded] = [*suspects, *decoded]
    runs: list[list[Suspect | Decoded]] = []
    reach = 0
    for part in sorted(parts, key=lambda part: part.start):
        if part.start >= reach:
            runs.append([])
        runs[-1].append(part)
        reach = max(reach, part.end)
    for run in runs:
        if not (flagging := [part for part in run if isinstance(part, Suspect) or part.flags]):
            continue
        start, end = min(part.start for part in flagging), max(part.end for part in flagging)
        strongest = max((part for part in run if isinstance(part, Suspect)), key=lambda part: part.score, default=None)
        messages = [part for part in run if isinstance(part, Decoded)]
        score = strongest.score if strongest and not any(message.flags for message in messages) else 1.0
        if best := max(messages, key=lambda message: (message.is_secret, message.evidence), default=None):
            yield Finding(
                DETECTOR, min(start, best.start), max(end, best.end), score, best.channel, best.payload, best.bits
            )
        elif strongest:
            yield Finding(DETECTOR, start, end, score, strongest.channel)
