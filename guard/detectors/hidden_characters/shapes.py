"""Byte-for-character views of a text, on which a gate is one quick substring search."""

from string import ascii_lowercase, ascii_uppercase, digits


def view(classes: dict[str, str], rest: str = " ") -> bytes:
    """A table for `shape` that turns each group of characters into its marker."""
    markers = {char: marker for chars, marker in classes.items() for char in chars}
    return "".join(markers.get(chr(code), rest) for code in range(256)).encode()


def shape(text: str, table: bytes) -> bytes:
    return text.encode("ascii", "replace").translate(table)


CASE = view({ascii_lowercase: "a", ascii_uppercase: "A", digits + '_/+=(){}[]<>"\\|': "0"})
