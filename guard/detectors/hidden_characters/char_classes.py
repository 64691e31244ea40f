"""Maps each character to one byte for its class, so that a prefilter is one quick substring search."""


def class_table(classes: dict[str, str], rest: str = " ") -> bytes:
    """A table for `shape` that turns each group of characters into its marker."""
    markers = {char: marker for chars, marker in classes.items() for char in chars}
    return "".join(markers.get(chr(code), rest) for code in range(256)).encode()


def char_classes(text: str, table: bytes) -> bytes:
    return text.encode("ascii", "replace").translate(table)
