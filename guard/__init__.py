"""Flags prompt injection and hidden-bit encodings from a language model's residual stream."""

from residual_guard.blocked import Blocked
from residual_guard.errors import GuardError, InputTooLarge
from residual_guard.guard import Guard
from residual_guard.policy import Policy
from residual_guard.verdict import Explanation, Feature, Finding, Verdict

__all__ = ["Blocked", "Explanation", "Feature", "Finding", "Guard", "GuardError", "InputTooLarge", "Policy", "Verdict"]
