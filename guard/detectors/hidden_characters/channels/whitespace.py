"""Bits in the choice of space between words, and in whitespace at the ends of lines."""

import re
from collections.abc import Iterator
from string import ascii_letters

from residual_guard.detectors.hidden_characters.carrier import (
    Carrier,
    Edit,
    capacity,
    is_periodic,
    search_budget,
    switches,
)
from residual_guard.detectors.hidden_characters.channels.slots import busy_stretches, read_slots
from residual_guard.detectors.hidden_characters.char_classes import char_classes, class_table
from residual_guard.detectors.hidden_characters.decoding.decoder import CONVINCING, Decoding, decode, decode_numbers
from residual_guard.detectors.hidden_characters.natural import ODD_SPACE
from residual_guard.spans import clusters

_VARIANTS = "\xa0\u1680\u2000-\u200a\u202f\u205f\u2028\u3000"
_VARIANT = re.compile(f"[{_VARIANTS}]")
_SPACE = re.compile(f"[ \t{_VARIANTS}]")
_SPACE_RUN = re.compile(f"[ \t{_VARIANTS}]{{12,}}")
_BLANKS = " \t\xa0\u1680\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
_WORDS = class_table({ascii_letters: "a", " ": " "}, rest="0")
_WORD_GAP = re.compile(r"(?<=\S) {1,2}(?=\S)")


def find_space_variants(text: str) -> Iterator[Carrier]:
    if text.isascii() or len(_VARIANT.findall(text)) < 5:
        return
    symbols = "".join(_SPACE.findall(text))
    if not busy_stretches(symbols, " "):
        return
    places = [space.start() for space in _SPACE.finditer(text)]

    def edits(part: slice) -> list[Edit]:
        return [Edit(place, place + 1, " ") for place in places[part] if text[place] != " "]

    def is_unnatural(part: slice) -> bool:
        passage = text[max(0, places[part.start] - 4) : places[part.stop - 1] + 2]
        odd = ODD_SPACE.findall(passage)
        rare = [space for space in odd if space not in "\xa0\u202f"]
        return (
            (len(rare) >= 6 and (len(set(rare)) > 2 or len(rare) >= len(symbols[part]) / 8))
            or (len(odd) >= 12 and len(odd) >= len(symbols[part]) / 5 and switches(symbols[part]) >= 24)
            or any(
                len(set(run) - set(" \t\xa0")) >= 2 and switches(run) >= 10 and not is_periodic(run.strip(" "))
                for run in _SPACE_RUN.findall(passage)
            )
        )

    for carrier in read_slots(text, symbols, " ", "space_variant", edits, is_unnatural):
        # A tab can be one digit among others. Mostly tabs are a page's indentation.
        if sum(text[edit.start] == "\t" for edit in carrier.edits) <= 0.6 * len(carrier.edits):
            yield carrier


def find_double_spaces(text: str) -> Iterator[Carrier]:
    if "  " not in text or char_classes(text, _WORDS).count(b"aa  aa") < 10:
        return
    gaps = [gap.span() for gap in _WORD_GAP.finditer(text)]
    bits = "".join(str(end - start - 1) for start, end in gaps)
    yield from read_slots(
        text, bits, "0", "space_variant", lambda part: [Edit(a, b, " ") for a, b in gaps[part] if b - a > 1]
    )


def _is_unnatural(runs: list[str]) -> bool:
    """Editors and tables leave tabs and then spaces, or the same run again and again, but not an irregular mix."""
    symbols = "".join(runs)
    if len(symbols) == len(runs) and "\t" in symbols:
        return switches(symbols) >= max(16, len(symbols) / 3) and not is_periodic(symbols)
    distinct = {run.strip(" ") for run in runs}
    return sum(run.count(" \t") for run in distinct if " " * 16 not in run and not is_periodic(run)) >= 6


def _read_mixed(runs: list[str]) -> Decoding:
    """Each character is a digit, or each count of spaces before a tab is one."""
    lines = [runs[0].removeprefix("\t"), *runs[1:]]
    counts = [len(spaces) for line in lines if line for spaces in line.removesuffix("\t").split("\t")]
    as_counts = decode([chr(48 + count) for count in counts]) if counts and max(counts) < 16 else Decoding()
    return max(decode(runs), as_counts, key=lambda decoding: decoding.evidence)


def _line_ends(text: str) -> dict[int, Edit]:
    """The whitespace that ends each line, by line number."""
    ends, start = {}, 0
    for number, line in enumerate(text.split("\n")):
        body = line.removesuffix("\r")
        if (kept := len(body.rstrip(_BLANKS))) < len(body):
            ends[number] = Edit(start + kept, start + len(body))
        start += len(line) + 1
    return ends


def find_trailing(text: str) -> Iterator[Carrier]:
    if "\t" not in text and text.count(" \r" if "\r" in text else " \n") < 7:
        return
    ends = _line_ends(text)
    lines, edits, found, budget = list(ends), list(ends.values()), False, search_budget(text)
    for part in clusters(lines, 8):
        runs = [text[start:end] for start, end, _ in edits[part]]
        symbols, decoding, unnatural = "".join(runs), Decoding(), _is_unnatural(runs)
        if budget and (unnatural or ("\t" in symbols and busy_stretches(symbols, " "))):
            decoding, budget = _read_mixed(runs), budget - 1
        elif budget and len(set(lengths := [len(run) for run in runs])) > 5:
            decoding, budget = decode_numbers(lengths, (0,), any_shift=False), budget - 1
        if unnatural or decoding.evidence >= CONVINCING:
            found = True
            yield Carrier.of(edits[part], "trailing_whitespace", decoding.text, capacity(symbols))
    if not found and len(edits) >= 12:
        yield from _one_digit_a_line(text, ends)


def _one_digit_a_line(text: str, edits: dict[int, Edit]) -> Iterator[Carrier]:
    lengths = [edits[line].end - edits[line].start if line in edits else 0 for line in range(max(edits) + 1)]

    def edits_in(part: slice) -> list[Edit]:
        return [edits[line] for line in range(part.start, part.stop) if line in edits]

    if max(lengths) <= 3:
        yield from read_slots(text, "".join(map(str, lengths)), "0", "trailing_whitespace", edits_in)
