"""Bits in the choice of space between words, and in whitespace at the ends of lines."""

import re
from collections.abc import Iterator

from .carrier import Carrier, Edit, capacity, clusters, is_periodic, search_budget, switches
from .decoder import CONVINCING, Reading, decode, decode_numbers
from .natural import ODD_SPACE
from .slots import busy_stretches, read_slots

_VARIANTS = "\xa0\u1680\u2000-\u200a\u202f\u205f\u2028\u3000"
_VARIANT = re.compile(f"[{_VARIANTS}]")
_SPACE = re.compile(f"[ \t{_VARIANTS}]")
_SPACE_RUN = re.compile(f"[ \t{_VARIANTS}]{{12,}}")
TRAILING = re.compile(f"(?<![ \t{_VARIANTS}])[ \t{_VARIANTS}]++(?=\r?$)", re.MULTILINE)
_DOUBLE = re.compile(r"  (?<=\w  )(?=\w)")
_WORD_GAP = re.compile(r"(?<=\S) {1,2}(?=\S)")


def find_space_variants(text: str) -> Iterator[Carrier]:
    if text.isascii() or len(_VARIANT.findall(text)) < 5:
        return
    places = [space.start() for space in _SPACE.finditer(text)]
    symbols = "".join(text[place] for place in places)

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

    yield from read_slots(text, symbols, " ", "space_variant", edits, is_unnatural)


def find_double_spaces(text: str) -> Iterator[Carrier]:
    if "  " not in text or len(_DOUBLE.findall(text)) < 12:
        return
    gaps = [gap.span() for gap in _WORD_GAP.finditer(text)]
    bits = "".join(str(end - start - 1) for start, end in gaps)
    yield from read_slots(
        text, bits, "0", "space_variant", lambda part: [Edit(a, b, " ") for a, b in gaps[part] if b - a > 1]
    )


def _is_unnatural(runs: list[str]) -> bool:
    """Editors and tables leave tabs and then spaces, or the same run again and again, but not an irregular mix."""
    return sum(run.count(" \t") for run in set(runs) if " " * 16 not in run and not is_periodic(run)) >= 6


def _read_mixed(runs: list[str]) -> Reading:
    """Each character is a digit, or each count of spaces before a tab is one."""
    lines = [runs[0].removeprefix("\t"), *runs[1:]]
    counts = [len(spaces) for line in lines if line for spaces in line.removesuffix("\t").split("\t")]
    as_counts = decode([chr(48 + count) for count in counts]) if counts and max(counts) < 16 else Reading()
    return max(decode(runs), as_counts, key=lambda reading: reading.evidence)


def find_trailing(text: str) -> Iterator[Carrier]:
    ends = text.count(" \n") + text.count(" \r") + text.endswith(" ")
    if ends < 6 and "\t" not in text:
        return
    edits = [Edit(*run.span()) for run in TRAILING.finditer(text)]
    found, budget = False, search_budget(text)
    lines, line, previous = [], 0, 0
    for edit in edits:
        line += text.count("\n", previous, edit.start)
        lines.append(line)
        previous = edit.start
    for part in clusters(lines, 8):
        runs = [text[start:end] for start, end, _ in edits[part]]
        symbols, reading, unnatural = "".join(runs), Reading(), _is_unnatural(runs)
        if budget and (unnatural or ("\t" in symbols and busy_stretches(symbols, " "))):
            reading, budget = _read_mixed(runs), budget - 1
        elif len(lengths := [len(run) for run in runs]) >= 8 and len(set(lengths)) > 4:
            reading = decode_numbers(lengths, (0, 96))
            reading = reading._replace(evidence=reading.evidence - 7.5 * len(runs))
        if unnatural or reading.evidence >= CONVINCING:
            found = True
            yield Carrier.of(edits[part], "trailing_whitespace", reading.text, capacity(symbols))
    if not found and len(edits) >= 12:
        yield from _one_digit_a_line(text, dict(zip(lines, edits, strict=True)))


def _one_digit_a_line(text: str, edits: dict[int, Edit]) -> Iterator[Carrier]:
    lengths = [edits[line].end - edits[line].start if line in edits else 0 for line in range(max(edits) + 1)]
    if max(lengths) <= 3:
        yield from read_slots(
            text,
            "".join(map(str, lengths)),
            "0",
            "trailing_whitespace",
            lambda part: [edits[line] for line in range(part.start, part.stop) if line in edits],
        )
