"""Bits hidden in characters, and text disguised from a reader model."""

from residual_guard.characters.carrier import Hidden
from residual_guard.characters.channels import find_hidden, remove_carriers
from residual_guard.characters.stream import CharacterStream
from residual_guard.characters.unmasking import Unmasked, unmask

__all__ = ["CharacterStream", "Hidden", "Unmasked", "find_hidden", "remove_carriers", "unmask"]
