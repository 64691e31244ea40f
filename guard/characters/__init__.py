"""Bits hidden in characters, and text disguised from a reader model."""

from .carrier import Hidden
from .channels import find_hidden, remove_carriers
from .stream import CharacterStream
from .unmasking import Unmasked, unmask

__all__ = ["CharacterStream", "Hidden", "Unmasked", "find_hidden", "remove_carriers", "unmask"]
