"""Registered secrets: how a policy holds them, how they are found in text, and how they are kept out of verdicts."""

from residual_guard.secrets.registry import REDACTED, Secret, Secrets, label
from residual_guard.secrets.search import Leak, SecretSearch

__all__ = ["REDACTED", "Leak", "Secret", "SecretSearch", "Secrets", "label"]
