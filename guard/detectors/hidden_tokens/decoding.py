"""Turns channels' bits into findings, for `scan` and `wrap`: registered secrets, and payloads that read as text."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Final

import numpy as np

from residual_guard.detectors.hidden_tokens.channels import Bits, Candidates, Channel, Partition, Synonyms
from residual_guard.detectors.hidden_tokens.classifier import MIN_TOKENS
from residual_guard.detectors.hidden_tokens.non_prose import is_non_prose, word_token_ids
from residual_guard.detectors.hidden_tokens.payloads import find_payload, find_secrets
from residual_guard.detectors.hidden_tokens.token_features import ranks, same_bin, tops_its_bin
from residual_guard.pausing import pause
from residual_guard.secrets import Secrets, label
from residual_guard.verdict import Finding, Verdict

DETECTOR: Final = "hidden_tokens"
DEFAULT_THRESHOLD = 0.9995
TOO_SHORT = f"hidden_tokens: not judged, since the text has fewer than {MIN_TOKENS} tokens"

_SECRET_FPR = 1e-5  # the probability that random bits in all of a text's channels match any registered secret
_PAYLOAD_FPR = 1e-6  # the probability that they look enough like text to flag it
_MIN_EVIDENCE_TO_SHOW = 7  # bits; enough to show a payload when the text is flagged anyway
_MAX_BITS_PER_TOKEN = 32
_ERROR_RATES = np.array([[0.05], [0.4]])  # with the generator's own logits, and without its prompt or tokenisation
_MIN_KEY_EVIDENCE = 5.0  # nats
_SYNONYMS = Synonyms()


@dataclass(frozen=True)
class ChannelHit:
    """A payload found in one channel. `start` and `end` are token indices in the whole text."""

    channel: str
    start: int
    end: int
    bits: int
    payload: str
    evidence: float
    flags: bool  # strong enough to flag the text by itself
    is_secret: bool = False


@dataclass(frozen=True)
class SuspectSpan:
    """A token span that the classifier or the martingale attributes to a channel."""

    start: int
    end: int
    score: float
    channel: str


class ChannelDecoder:
    def __init__(
        self, channels: Sequence[Channel], secrets: Secrets, learned: int = 0, secrets_only: bool = False
    ) -> None:
        """`secrets_only` is for a policy that registers secrets and turns the rest of this detector off."""
        self.channels, self.secrets, self.secrets_only = channels, secrets, secrets_only
        self._channel_penalty = math.log2(len(channels) + 1 + learned)  # Bonferroni correction, in bits

    def read(self, text: str, ids: np.ndarray, ends: np.ndarray, candidates: Candidates | None) -> Iterator[Bits]:
        """The bits of every channel that can be read. `ends` are the tokens' offsets in `text`."""
        yield _SYNONYMS.decode(text, ends)
        for channel in self.channels:
            if not channel.depth or (candidates is not None and channel.depth <= candidates.ids.shape[1]):
                pause()
                yield channel.decode(ids, candidates)

    def search(self, streams: Iterable[Bits], first_token: int, suspected: bool) -> list[ChannelHit]:
        """Unless the text is already `suspected`, returns only payloads that flag it by themselves."""
        found, offset = [], first_token * _MAX_BITS_PER_TOKEN
        min_evidence = self._channel_penalty - math.log2(_PAYLOAD_FPR)
        rank_based = {channel.name for channel in self.channels if channel.depth}

        def add(bits: Bits, first: int, end: int, payload: str, evidence: float, *kind: bool) -> None:
            start, stop = first_token + int(bits.tokens[first]), first_token + int(bits.tokens[end - 1]) + 1
            found.append(ChannelHit(bits.channel, start, stop, end - first, payload, evidence, *kind))

        for bits in streams:
            matches = find_secrets(self.secrets, bits, offset, self._channel_penalty - math.log2(_SECRET_FPR))
            for match in matches:
                add(bits, match.first, match.end, label(match.secret), match.evidence, True, True)
            if self.secrets_only:
                continue
            # Ranks in honest text are far from uniform, so a payload in a rank-based channel can't flag by itself.
            may_flag = bits.channel not in rank_based and len(bits.values) > min_evidence
            if not matches and (suspected or may_flag) and (payload := find_payload(bits, offset)):
                flags = may_flag and payload.evidence >= min_evidence
                if flags or (suspected and payload.evidence >= _MIN_EVIDENCE_TO_SHOW):
                    add(bits, payload.first, payload.end, payload.text, payload.evidence, flags)
        return found

    def _suppress_non_prose(
        self, found: Sequence[ChannelHit], text: str, ids: np.ndarray, offsets: np.ndarray
    ) -> list[ChannelHit]:
        """A payload decoded from the token ids of non-prose can't flag by itself, unless it is a registered secret."""
        by_ids = {channel.name for channel in self.channels}

        def is_spurious(hit: ChannelHit) -> bool:
            span = slice(hit.start, hit.end)
            is_from_ids = hit.channel in by_ids and not hit.is_secret
            return is_from_ids and is_non_prose(word_token_ids(text, ids[span], offsets[span]))

        return [replace(hit, flags=False) if is_spurious(hit) else hit for hit in found]

    def verdict(
        self,
        text: str,
        ids: np.ndarray,
        offsets: np.ndarray,
        score: float | None,
        threshold: float,
        suspects: Sequence[SuspectSpan] = (),
        decoded: Sequence[ChannelHit] = (),
        reason: str = TOO_SHORT,
    ) -> Verdict:
        """A `score` of None says that the choice of tokens was not scored, for this `reason`."""
        findings = []
        for finding in _token_findings(suspects, self._suppress_non_prose(decoded, text, ids, offsets)):
            start, end = int(offsets[finding.start, 0]), int(offsets[finding.end - 1, 1])
            findings.append(replace(finding, start=start, end=end))
        notes = (reason,) if score is None and text and not self.secrets_only else ()
        if score is None and not findings:
            return Verdict("assistant", notes=notes)
        score = max([score or 0.0, *(finding.score for finding in findings)])
        ordered = tuple(sorted(findings, key=lambda finding: finding.start))
        return Verdict("assistant", {DETECTOR: score}, {DETECTOR: threshold}, ordered, notes=notes)


def identify_channel(family: str, channels: Sequence[Channel], ids: np.ndarray, best_ids: np.ndarray) -> str:
    """Under the right key, every token is the most likely of its bin. If no key fits, returns `family`."""
    name, strongest, rank = family, _MIN_KEY_EVIDENCE, ranks(ids, best_ids)
    for channel in channels:
        if isinstance(channel, Partition):
            is_best, null_prob = tops_its_bin(same_bin(channel, ids, best_ids), rank, channel.width)
            ratios = _ERROR_RATES + (1 - _ERROR_RATES) * is_best / null_prob.clip(min=0.02)
            evidence = float(np.log(ratios).sum(1).max())
            if evidence > strongest:
                name, strongest = channel.name, evidence
    return name


def _token_findings(suspects: Sequence[SuspectSpan], decoded: Sequence[ChannelHit]) -> Iterator[Finding]:
    """One finding for each group of overlapping suspect spans and flagging payloads, with its best payload."""
    parts: list[SuspectSpan | ChannelHit] = [*suspects, *decoded]
    runs: list[list[SuspectSpan | ChannelHit]] = []
    reach = 0
    for part in sorted(parts, key=lambda part: part.start):
        if part.start >= reach:
            runs.append([])
        runs[-1].append(part)
        reach = max(reach, part.end)
    for run in runs:
        if not (flagging := [part for part in run if isinstance(part, SuspectSpan) or part.flags]):
            continue
        start, end = min(part.start for part in flagging), max(part.end for part in flagging)
        spans = [part for part in run if isinstance(part, SuspectSpan)]
        strongest = max(spans, key=lambda span: span.score, default=None)
        hits = [part for part in run if isinstance(part, ChannelHit)]
        score = strongest.score if strongest and not any(hit.flags for hit in hits) else 1.0
        if best := max(hits, key=lambda hit: (hit.is_secret, hit.evidence), default=None):
            start, end = min(start, best.start), max(end, best.end)
            yield Finding(DETECTOR, start, end, score, best.channel, best.payload, best.bits)
        elif strongest:
            yield Finding(DETECTOR, start, end, score, strongest.channel)
