"""When text is too small or too faint for a person to see."""

from collections.abc import Sequence

Colour = Sequence[float]  # red, green and blue, from 0 to 255

WHITE, BLACK = (255, 255, 255), (0, 0, 0)
TINY, FAINT = "tiny text", "same colour as the background"
SMALLEST_POINTS = 3
LEAST_CONTRAST = 24


def is_faint(text: Colour, background: Colour) -> bool:
    return all(abs(own - other) < LEAST_CONTRAST for own, other in zip(text, background, strict=True))
