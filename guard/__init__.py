"""Flags prompt injection and hidden-bit encodings from a language model's residual stream."""

from residual_guard.chat import Segment
from residual_guard.detectors.base import Detector
from residual_guard.errors import Blocked, GuardError, InputTooLarge
from residual_guard.guard import Guard
from residual_guard.policy import Policy
from residual_guard.readers.activations import Activations
from residual_guard.verdict import Explanation, Feature, Finding, Verdict

__all__ = [
    "Activations",
    "Blocked",
    "Detector",
    "Explanation",
    "Feature",
    "Finding",
    "Guard",
    "GuardError",
    "InputTooLarge",
    "Policy",
    "Segment",
    "Verdict",
]
