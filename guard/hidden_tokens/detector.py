"""Judges bare `assistant` text with a clean reader, so it doesn't matter which model wrote it or how."""

from collections.abc import Callable, Iterator

import numpy as np

from residual_guard.errors import GuardError
from residual_guard.hidden_tokens.channels import Bits, Candidates
from residual_guard.hidden_tokens.decoding import Decoded, Decoder, Suspect
from residual_guard.hidden_tokens.naming import name_channel
from residual_guard.hidden_tokens.probe import FAMILIES, LEAST_TOKENS, Windows, score_windows, sections, text_log_odds
from residual_guard.hidden_tokens.store import Trained
from residual_guard.hidden_tokens.wording import excuse_data, lettered_ids
from residual_guard.reader.deep import Predictions, reply_framing
from residual_guard.reader.forking import ForkSafeLock
from residual_guard.reader.int8 import Int8Reader
from residual_guard.secrets import Secrets
from residual_guard.verdict import Explanation, TokenScore

UNTRAINED = "hidden_tokens: not judged, since this bundle has no such detector; see `residual-guard channels train`"

_LEAST_TOKENS_TO_SEARCH = 6  # fewer can't hold the shortest secret


def reply_reader(shallow: Int8Reader, trained: Trained) -> Int8Reader:
    return shallow.reframed(reply_framing(trained.manifest.prefix), trained.layers)


class HiddenTokens:
    def __init__(
        self,
        trained: Trained | None,
        secrets: Secrets,
        threshold: float,
        shallow: Callable[[], Int8Reader],
        secrets_only: bool = False,
    ) -> None:
        """Neither reader is asked for until a text needs it."""
        self.trained, self.threshold, self._secrets = trained, threshold, secrets
        self.secrets_only = secrets_only
        self._shallow = shallow
        self._reader: Int8Reader | None = None
        self._reader_lock = ForkSafeLock()

    def reader(self) -> Int8Reader:
        if self.trained is None:
            raise GuardError("This bundle has no hidden-token detector. Run `residual-guard channels train` on it.")
        with self._reader_lock:
            if self._reader is None:
                self._reader = reply_reader(self._shallow(), self.trained)
            return self._reader

    def examine(self, text: str, explain: bool = False) -> Explanation:
        """With `explain`, each token also gets the score of the highest window that holds it."""
        trained, threshold = self.trained, self.threshold
        if trained is None:
            decoder, no_tokens = Decoder((), self._secrets, 0, self.secrets_only), np.empty(0)
            return Explanation(decoder.verdict(text, no_tokens, no_tokens, None, threshold, reason=UNTRAINED))
        decoder = Decoder(trained.channels, self._secrets, len(trained.decoders), self.secrets_only)
        tokens = self._shallow().tokenizer.encode(text)
        lettered = lettered_ids(text, tokens.ids, tokens.offsets)
        scored, suspects, decoded = list[Windows](), list[Suspect](), list[Decoded]()
        for section in sections(len(tokens.ids)) if len(tokens.ids) >= _LEAST_TOKENS_TO_SEARCH else ():
            ids, offsets = tokens.ids[section], tokens.offsets[section]
            own, candidates, learned = list[Suspect](), None, list[Bits]()
            if len(ids) >= LEAST_TOKENS or self._secrets:
                predictions = self.reader().predict(ids)
                learned = list(self._learned_bits(trained, predictions))
                if len(ids) >= LEAST_TOKENS and not self.secrets_only:
                    windows = self._score(trained, predictions, section.start, len(tokens.ids))
                    scored.append(excuse_data(windows, lettered))
                    own = list(self._suspects(trained, scored[-1], predictions, section.start))
                if own or self._secrets:
                    candidates = Candidates(predictions.best_ids, predictions.best)
            start, end = offsets[0, 0], offsets[-1, 1]
            streams = [*decoder.read(text[start:end], ids, offsets[:, 1] - start, candidates), *learned]
            decoded += decoder.search(streams, section.start, suspected=bool(own))
            suspects += own
        score = float(trained.calibrated(text_log_odds(scored))) if scored else None
        # Some window of a long text will stand out, and it counts only if the whole text does.
        kept = [suspect for suspect in suspects if score is not None and score > threshold]
        kept = [Suspect(s.start, s.end, min(s.score, score or 0.0), s.channel) for s in kept]
        verdict = decoder.verdict(text, tokens.ids, tokens.offsets, score, threshold, kept, decoded)
        return Explanation(verdict, _token_scores(trained, scored, tokens.offsets) if explain and scored else ())

    def _score(self, trained: Trained, predictions: Predictions, start: int, total: int) -> Windows:
        matmul = self.reader().matmul
        inputs = trained.inputs(predictions, matmul)
        if not all(np.isfinite(part).all() for part in inputs):
            raise GuardError(
                "The model gave a non-finite prediction, so the text was not judged. "
                "Delete the cached reader to have it rebuilt."
            )
        return score_windows(trained.networks, inputs, start, total, matmul)

    def _suspects(self, trained: Trained, windows: Windows, predictions: Predictions, first: int) -> Iterator[Suspect]:
        """Each run of overlapping windows above the threshold."""
        scores = trained.calibrated(windows.log_odds)
        high = np.flatnonzero(scores > self.threshold)
        reach = np.maximum.accumulate(windows.ends[high])
        for run in np.split(high, np.flatnonzero(windows.starts[high][1:] > reach[:-1]) + 1) if len(high) else ():
            best = run[windows.log_odds[run].argmax()]
            rows = slice(windows.starts[best] - first, windows.ends[best] - first)
            family = FAMILIES[windows.families[best].argmax()]
            channel = name_channel(family, trained.channels, predictions.ids[rows], predictions.best_ids[rows])
            start, end, last = int(windows.starts[run[0]]), int(windows.ends[run].max()), first + len(predictions.ids)
            # A remainder too short to be judged goes with the finding, or `clean` would leave it.
            start, end = start if start - first >= LEAST_TOKENS else first, end if last - end >= LEAST_TOKENS else last
            yield Suspect(start, end, float(scores[best]), channel)

    def _learned_bits(self, trained: Trained, predictions: Predictions) -> Iterator[Bits]:
        reader = self.reader()
        for decoder in trained.decoders:
            stream = predictions.streams[decoder.layer][1:] if decoder.layer else reader.embed(predictions.ids)
            yield decoder.decode(stream, reader.matmul)


def _token_scores(trained: Trained, scored: list[Windows], offsets: np.ndarray) -> tuple[TokenScore, ...]:
    highest = np.zeros(len(offsets))
    for windows in scored:
        for start, end, score in zip(windows.starts, windows.ends, trained.calibrated(windows.log_odds), strict=True):
            highest[start:end] = highest[start:end].clip(min=score)
    return tuple(map(TokenScore, offsets[:, 0].tolist(), offsets[:, 1].tolist(), highest.tolist()))
