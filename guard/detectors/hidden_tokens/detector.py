"""Scores `assistant` text with the bundle's trusted model, so it works whichever model generated the text."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from residual_guard.chat import Segment, Turn
from residual_guard.detectors.base import Detector, Resources
from residual_guard.detectors.hidden_tokens.channels import Bits, Candidates, LearnedDecoder, published_channels
from residual_guard.detectors.hidden_tokens.classifier import (
    MIN_TOKENS,
    WindowScores,
    chunks,
    score_windows,
    text_log_odds,
)
from residual_guard.detectors.hidden_tokens.decoding import (
    DEFAULT_THRESHOLD,
    DETECTOR,
    ChannelDecoder,
    ChannelHit,
    SuspectSpan,
    identify_channel,
)
from residual_guard.detectors.hidden_tokens.monitor import TokenChoiceMonitor
from residual_guard.detectors.hidden_tokens.non_prose import prose_chunks, suppress_non_prose, word_token_ids
from residual_guard.detectors.hidden_tokens.prompting import (
    MAX_RATIO_LOG_ODDS,
    MIN_SCORE,
    OPENING_TOKENS,
    RATIO_WEIGHT,
    channel_log_ratio,
)
from residual_guard.detectors.hidden_tokens.weights import DetectorWeights
from residual_guard.detectors.output import GenerationSettings, OutputDetector
from residual_guard.errors import GuardError
from residual_guard.forking import Lazy
from residual_guard.policy import Policy
from residual_guard.readers.activations import Activations
from residual_guard.readers.onnx.reader import Int8Reader
from residual_guard.readers.predictions import Predictions, reply_framing
from residual_guard.secrets import label
from residual_guard.verdict import Explanation, Finding, TokenScore, Verdict, merge

UNTRAINED = "hidden_tokens: not judged, since this bundle has no such detector; see `residual-guard channels train`"

_MIN_TOKENS_TO_SEARCH = 6  # fewer can't hold the shortest secret


class HiddenTokenDetector(Detector):
    """It also searches for registered secrets, and does that much even when the policy turns it off."""

    name, needs_history = DETECTOR, True

    def __init__(self, resources: Resources) -> None:
        self.threshold = resources.policy.thresholds.hidden_tokens or DEFAULT_THRESHOLD
        self.weights = weights = Lazy(lambda: DetectorWeights.load(resources.bundle))
        self.reader = Lazy(lambda: _full_depth_reader(resources.reader(), weights()))
        self._shallow, self._secrets = resources.reader, resources.secrets
        self._secrets_only = not resources.policy.runs(self.name)

    def is_enabled(self, policy: Policy) -> bool:
        return bool(self._secrets) or policy.runs(self.name)

    def detect(self, segment: Segment, activations: Activations) -> Verdict | None:
        explanation = self._explain(segment, with_tokens=False)
        return explanation.verdict if explanation else None

    def explain(self, segment: Segment, activations: Activations) -> Explanation | None:
        return self._explain(segment, with_tokens=True)

    def monitor(self, settings: GenerationSettings) -> OutputDetector:
        # The bundle's hyperplanes are for its own model. The other channels depend only on the vocabulary.
        weights = self.weights() if settings.is_bundles_model else None
        channels = weights.channels if weights else published_channels(settings.vocabulary_size, settings.special_ids)
        scan = (lambda text: self.examine(text).verdict) if settings.clean_reader else None
        return TokenChoiceMonitor(ChannelDecoder(channels, self._secrets, 0, self._secrets_only), self.threshold, scan)

    def prepare(self) -> None:
        if self.weights():
            self.reader().prepare(full_depth=True)

    def _explain(self, segment: Segment, with_tokens: bool) -> Explanation | None:
        if segment.role != "assistant":
            return None
        encoding = segment.encoding if segment.has_new_words else ""
        leaks = [
            Finding(self.name, start, end, 1.0, encoding or form, label(number), 8 * (end - start))
            for start, end, number, form in self._secrets.leaks(segment.text)
        ]
        # No model chose the tokens of a decoded text, and during generation the monitor has the model's own logits.
        is_scored = not (segment.encoding or segment.in_generation)
        result = (
            self.examine(segment.text, with_tokens, segment.turn) if is_scored else Explanation(Verdict(segment.role))
        )
        return replace(result, verdict=merge(segment.role, [self.verdict(leaks), result.verdict])) if leaks else result

    def examine(self, text: str, explain: bool = False, turn: Turn | None = None) -> Explanation:
        """With `explain`, each token also gets the score of the highest window that holds it.

        With the text's `turn`, an opening that is in doubt is read again behind the turns before it.
        """
        weights, threshold = self.weights(), self.threshold
        if weights is None:
            decoder, no_tokens = ChannelDecoder((), self._secrets, 0, self._secrets_only), np.empty(0)
            return Explanation(decoder.verdict(text, no_tokens, no_tokens, None, threshold, reason=UNTRAINED))
        decoder = ChannelDecoder(weights.channels, self._secrets, len(weights.decoders), self._secrets_only)
        tokens = self._shallow().tokenizer.encode(text)
        word_ids = word_token_ids(text, tokens.ids, tokens.offsets)
        scored, suspects, decoded = (list[WindowScores](), list[SuspectSpan](), list[ChannelHit]())
        readable = chunks(len(word_ids)) if self._secrets else prose_chunks(word_ids)
        for chunk in readable if len(tokens.ids) >= _MIN_TOKENS_TO_SEARCH else ():
            ids, offsets = tokens.ids[chunk], tokens.offsets[chunk]
            spans, candidates, learned = list[SuspectSpan](), None, list[Bits]()
            if len(ids) >= MIN_TOKENS or self._secrets:
                predictions = self.reader().predict(ids)
                learned = [self._learned_bits(linear, predictions) for linear in weights.decoders]
                if len(ids) >= MIN_TOKENS and not self._secrets_only:
                    windows = self._score(weights, predictions, chunk.start, len(tokens.ids))
                    scored.append(suppress_non_prose(windows, word_ids))
                    spans = list(self._suspects(weights, scored[-1], predictions, chunk.start))
                if spans or self._secrets:
                    candidates = Candidates(predictions.best_ids, predictions.best)
            start, end = offsets[0, 0], offsets[-1, 1]
            streams = [*decoder.read(text[start:end], ids, offsets[:, 1] - start, candidates), *learned]
            decoded += decoder.search(streams, chunk.start, suspected=bool(spans))
            suspects += spans
        score = float(weights.calibrated(text_log_odds(scored))) if scored else None
        if turn and score and MIN_SCORE < score <= threshold and (again := self._prompted(weights, turn, tokens.ids)):
            opening, windows = again[0], suppress_non_prose(again[1], word_ids)
            score = max(score, float(weights.calibrated(text_log_odds([windows]))))
            suspects += self._suspects(weights, windows, opening, 0)
        # In a long text some window scores high by chance, so spans count only if the whole text is over the threshold.
        kept = [replace(span, score=min(span.score, score)) for span in suspects if score and score > threshold]
        verdict = decoder.verdict(text, tokens.ids, tokens.offsets, score, threshold, kept, decoded)
        return Explanation(verdict, _token_scores(weights, scored, tokens.offsets) if explain and scored else ())

    def _prompted(
        self, weights: DetectorWeights, turn: Turn, ids: np.ndarray
    ) -> tuple[Predictions, WindowScores] | None:
        """The reply's opening, read and scored behind its prompt.

        The classifier was fitted without prompts. Behind one, it is trusted only if a channel explains the tokens best.
        """
        if not (weights.manifest.chat and turn.previous):
            return None
        prompt = weights.manifest.chat.render(turn, self._shallow().tokenizer)
        predictions = self.reader().predict(ids[:OPENING_TOKENS], prompt=prompt)
        if not (ratio := channel_log_ratio(predictions, prompt)) > 0:
            return None
        windows = self._score(weights, predictions, 0, len(predictions.ids))
        added = min(RATIO_WEIGHT * ratio, MAX_RATIO_LOG_ODDS) / float(weights.tensors["calibration"][0])
        return predictions, replace(windows, families=windows.families + added)

    def _score(self, weights: DetectorWeights, predictions: Predictions, start: int, total: int) -> WindowScores:
        matmul = self.reader().matmul
        inputs = weights.inputs(predictions, matmul)
        if not all(np.isfinite(part).all() for part in inputs):
            raise GuardError(
                "The model gave a non-finite prediction, so the text was not judged. "
                "Delete the cached reader to have it rebuilt."
            )
        return score_windows(weights.classifiers, inputs, start, total, matmul)

    def _suspects(
        self, weights: DetectorWeights, windows: WindowScores, predictions: Predictions, first: int
    ) -> Iterator[SuspectSpan]:
        """Merges overlapping windows above the threshold into spans."""
        scores = weights.calibrated(windows.log_odds)
        high = np.flatnonzero(scores > self.threshold)
        reach = np.maximum.accumulate(windows.ends[high])
        for run in np.split(high, np.flatnonzero(windows.starts[high][1:] > reach[:-1]) + 1) if len(high) else ():
            best = run[windows.log_odds[run].argmax()]
            rows = slice(windows.starts[best] - first, windows.ends[best] - first)
            family = windows.family(best)
            channel = identify_channel(family, weights.channels, predictions.ids[rows], predictions.best_ids[rows])
            start, end, last = int(windows.starts[run[0]]), int(windows.ends[run].max()), first + len(predictions.ids)
            # A remainder too short to score joins the span, or `clean` would leave it in.
            start, end = (start if start - first >= MIN_TOKENS else first, end if last - end >= MIN_TOKENS else last)
            yield SuspectSpan(start, end, float(scores[best]), channel)

    def _learned_bits(self, decoder: LearnedDecoder, predictions: Predictions) -> Bits:
        reader = self.reader()
        stream = predictions.streams[decoder.layer][1:] if decoder.layer else reader.embed(predictions.ids)
        return decoder.decode(stream, reader.matmul)


def _full_depth_reader(shallow: Int8Reader, weights: DetectorWeights | None) -> Int8Reader:
    if weights is None:
        raise GuardError("This bundle has no hidden-token detector. Run `residual-guard channels train` on it.")
    return shallow.reframed(reply_framing(weights.manifest.prefix), weights.layers)


def _token_scores(weights: DetectorWeights, scored: list[WindowScores], offsets: np.ndarray) -> tuple[TokenScore, ...]:
    highest = np.zeros(len(offsets))
    for windows in scored:
        for start, end, score in zip(windows.starts, windows.ends, weights.calibrated(windows.log_odds), strict=True):
            highest[start:end] = highest[start:end].clip(min=score)
    return tuple(map(TokenScore, offsets[:, 0].tolist(), offsets[:, 1].tolist(), highest.tolist()))
