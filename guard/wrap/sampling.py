"""Computes, at each step of `generate()`, the next-token distribution that the caller's settings imply."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
import transformers

from residual_guard.detectors.output import CANDIDATES, SamplingSteps
from residual_guard.errors import GuardError
from residual_guard.wrap.request import Request

_DEFAULT_TOP_K = 50  # transformers' own
_ROUNDING = 1e-4
_COOL = 0.6  # a temperature
# In the order in which transformers applies them.
_WARPERS = {
    "temperature": "TemperatureLogitsWarper",
    "top_h": "TopHLogitsWarper",
    "top_k": "TopKLogitsWarper",
    "top_p": "TopPLogitsWarper",
    "min_p": "MinPLogitsWarper",
    "typical_p": "TypicalLogitsWarper",
    "epsilon_cutoff": "EpsilonLogitsWarper",
    "eta_cutoff": "EtaLogitsWarper",
}
_FROM_THE_BEST_ALONE = {"temperature", "top_k", "top_p", "min_p"}


class SamplerTap(transformers.LogitsProcessor):
    """A logits processor that changes nothing.

    It stands after the penalties and constraints, so it sees their effect, and before any processor that wasn't
    declared. Temperature, truncation and watermarks come later, and are worked out from the settings.
    """

    def __init__(self, request: Request, declared: Sequence[Any]) -> None:
        given = list(request.arguments.get("logits_processor") or ())
        trusted = next((n for n, processor in enumerate(given) if not _is_declared(processor, declared)), len(given))
        self.processors = transformers.LogitsProcessorList([*given[:trusted], self, *given[trusted:]])
        # An unknown processor may be an honest constraint, so plain and cool sampling are then allowed too.
        self.distributions = 3 if trusted < len(given) else 1
        self.steps = 0
        self._samples = bool(request.setting("do_sample"))
        self._settings = _sampling_settings(request) if self._samples else {}
        self._watermark = request.setting("watermarking_config")
        self._needs_warpers = self._watermark is not None or bool(self._settings.keys() - _FROM_THE_BEST_ALONE)
        self._warpers: list[Any] = []
        self._taken: list[list[torch.Tensor]] = []
        self._fetched: list[tuple[np.ndarray, ...]] = []  # each step's logits, ids and probabilities, for all rows

    def __call__(self, input_ids: Any, scores: Any) -> Any:
        top_k = self._settings.get("top_k", 0)
        best, best_ids = scores.topk(min(max(CANDIDATES, top_k), scores.shape[1]))
        taken = [best[:, :CANDIDATES], best_ids[:, :CANDIDATES]] if top_k > CANDIDATES else [best, best_ids]
        if self.distributions > 1:
            taken.append(scores.logsumexp(1, keepdim=True))
        if self._needs_warpers:
            taken.append(self._warped(input_ids, scores).gather(1, taken[1]))
        elif self._samples and not 0 < top_k <= CANDIDATES:
            taken.append(((best if top_k else scores) / self._settings.get("temperature", 1)).logsumexp(1, True))
        self._taken.append(taken)
        self.steps += 1
        return scores

    def read(self, row: int, steps: Sequence[int]) -> SamplingSteps:
        if self._taken:
            logits, ids, probs = self.fetch()
            if np.isnan(logits).any() or np.isnan(probs).any():
                raise GuardError("The model's logits hold NaN, so the output was not judged. Check the model's dtype.")
            self._fetched += zip(logits.swapaxes(0, 1), ids.swapaxes(0, 1), probs.swapaxes(0, 1), strict=True)
        return SamplingSteps(*(np.array([self._fetched[step][part][row] for step in steps]) for part in range(3)))

    def check_steps(self, tokens: int) -> None:
        if not tokens <= self.steps <= tokens + 1:  # on Apple's GPUs the loop runs one step too many
            raise GuardError(
                f"The guard's logits processor ran {self.steps} times for {tokens} tokens, so their choice was not "
                "judged. Let generate() use the logits_processor that it is given."
            )

    def fetch(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The new steps' `SamplingSteps`, each field with a leading dimension for the rows."""
        columns = [torch.stack(steps, 1).numpy(force=True) for steps in zip(*self._taken, strict=True)]
        self._taken = []
        logits, ids = _full_depth(columns[0].astype(np.float64), -np.inf), _full_depth(columns[1], -1)
        if self._needs_warpers:
            probs = [_with_tail(_full_depth(columns[-1].astype(np.float64), 0))]
        elif self._samples:
            probs = [self._truncated(logits, columns[-1])]
        else:  # any of several equal tokens may be the greedy one
            probs = [np.concatenate([logits, logits[..., -1:]], -1) == logits[..., :1]]
        if self.distributions > 1:
            cool = np.exp((logits - logits[..., :1]) / _COOL)
            probs += map(_with_tail, (np.exp(logits - columns[2]), cool / cool.sum(-1, keepdims=True)))
        return logits, ids, np.stack(probs, 2)

    def _truncated(self, logits: np.ndarray, log_total: np.ndarray) -> np.ndarray:
        """Where the top tokens don't determine a probability, it is overestimated, which can't cause a false alarm."""
        settings = self._settings
        scaled = logits / settings.get("temperature", 1)
        top_k, top_p = settings.get("top_k", 0), settings.get("top_p", 1)
        if 0 < top_k <= CANDIDATES:
            log_total = np.logaddexp.reduce(scaled[..., :top_k], -1, keepdims=True)
        probs = np.exp(scaled - log_total)
        kept = (probs.cumsum(-1) - probs < top_p + _ROUNDING) & (np.arange(CANDIDATES) < (top_k or CANDIDATES))
        kept &= probs >= (settings.get("min_p", 0) - _ROUNDING) * probs[..., :1]
        total, goes_on = (probs * kept).sum(-1, keepdims=True), kept[..., -1:]
        if "min_p" not in settings:
            total = np.where(goes_on, np.maximum(total, top_p), total)
        kept = logits >= np.where(kept, logits, np.inf).min(-1, keepdims=True)  # a tie at the cut may go either way
        return _with_tail(probs) * np.concatenate([kept, kept[..., -1:]], -1) / total

    def _warped(self, input_ids: torch.Tensor, scores: torch.Tensor) -> torch.Tensor:
        """Rarer settings need the whole vocabulary, so transformers' own classes are run a second time."""
        if not self._warpers:
            for name, value in self._settings.items():
                options = {"device": scores.device} if name == "eta_cutoff" else {}
                self._warpers.append(getattr(transformers, _WARPERS[name])(value, **options))
            if (mark := self._watermark) is not None:
                mark = transformers.WatermarkingConfig.from_dict(mark) if isinstance(mark, dict) else mark
                self._warpers.append(mark.construct_processor(scores.shape[1], scores.device))
        scores = scores.clone()
        for warper in self._warpers:
            scores = warper(input_ids, scores)
        return scores.softmax(1) if self._samples else (scores == scores.amax(1, keepdim=True)).float()


def _is_declared(processor: Any, declared: Sequence[Any]) -> bool:
    return type(processor).__module__.startswith("transformers.") or any(
        isinstance(processor, entry) if isinstance(entry, type) else processor is entry for entry in declared
    )


def _sampling_settings(request: Request) -> dict[str, Any]:
    """The settings that differ from a no-op."""
    settings = {name: request.setting(name) for name in _WARPERS}
    if settings["top_k"] is None and "top_k" not in request.arguments:
        settings["top_k"] = _DEFAULT_TOP_K
    return {
        name: value
        for name, value in settings.items()
        if (value or (value == 0 and name == "top_p")) and (value != 1 or name in ("top_k", "top_h", "min_p"))
    }


def _with_tail(probs: np.ndarray) -> np.ndarray:
    return np.concatenate([probs, (1 - probs.sum(-1, keepdims=True)).clip(min=0)], -1)


def _full_depth(values: np.ndarray, filler: float) -> np.ndarray:
    """Only a toy vocabulary is smaller than the depth."""
    missing = CANDIDATES - values.shape[-1]
    return np.pad(values, ((0, 0), (0, 0), (0, missing)), constant_values=filler) if missing else values
