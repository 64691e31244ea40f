"""Every channel, run over one text."""

from functools import lru_cache

from residual_guard.detectors.hidden_characters.carrier import Carrier, Edit, Hidden
from residual_guard.detectors.hidden_characters.channels import whitespace
from residual_guard.detectors.hidden_characters.channels.acrostics import find_acrostics
from residual_guard.detectors.hidden_characters.channels.direction import find_overrides
from residual_guard.detectors.hidden_characters.channels.invisible import find_invisible
from residual_guard.detectors.hidden_characters.channels.letter_case import find_case
from residual_guard.detectors.hidden_characters.channels.lookalikes import find_lookalikes
from residual_guard.detectors.hidden_characters.disguises.unmasking import MAX_ESCAPE_LEVELS, unescape


def _carriers(text: str) -> list[Carrier]:
    found = [*whitespace.find_trailing(text), *whitespace.find_double_spaces(text), *find_case(text)]
    found += find_acrostics(text)
    if not text.isascii():
        invisible = find_invisible(text)
        digits = {place for carrier in invisible for edit in carrier.edits for place in range(edit.start, edit.end)}
        found += [carrier for carrier in find_overrides(text) if carrier.hidden.start not in digits]
        found += [*invisible, *whitespace.find_space_variants(text), *find_lookalikes(text)]
    return found


def find_hidden(text: str) -> list[Hidden]:
    """The bits hidden in `text`, in order of position."""
    return list(_find_hidden(text))


@lru_cache(maxsize=4)  # the detector asks, and then the pipeline does, for the payloads
def _find_hidden(text: str) -> tuple[Hidden, ...]:
    return tuple(sorted((carrier.hidden for carrier in _carriers(text)), key=lambda hidden: hidden.start))


def _restoring_edits(text: str, levels: int = MAX_ESCAPE_LEVELS) -> list[Edit]:
    """Those for carriers behind escapes too."""
    edits = [edit for carrier in _carriers(text) for edit in carrier.edits]
    if levels and (whole := unescape(text)[0]):
        inner = _restoring_edits(whole.text, levels - 1)
        edits += [Edit(*whole.locate(start, end), replacement) for start, end, replacement in inner if start < end]
    return edits


def remove_carriers(text: str) -> str:
    """`text` with each finding's carrier deleted or restored to plain. An acrostic is the text itself, and stays."""
    pieces: list[str] = []
    done = 0
    for start, end, replacement in sorted(_restoring_edits(text)):
        if start >= done:
            pieces += text[done:start], replacement
        done = max(done, end)
    return "".join(pieces) + text[done:]
