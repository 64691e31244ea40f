"""Finds bits hidden in characters and unmasks disguised text, with no model."""

from residual_guard.detectors.hidden_characters.carrier import Hidden
from residual_guard.detectors.hidden_characters.disguises.unmasking import Unmasked, unmask
from residual_guard.detectors.hidden_characters.search import find_hidden, remove_carriers

__all__ = ["Hidden", "Unmasked", "find_hidden", "remove_carriers", "unmask"]
