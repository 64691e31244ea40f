"""Cuts findings out of a text, each within its own string, cell or comment, until the text passes a scan."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from residual_guard.detectors.hidden_characters.search import remove_carriers
from residual_guard.errors import GuardError
from residual_guard.spans import Span, merged, splice
from residual_guard.structure.blocks import Blocks
from residual_guard.structure.fields import Field, find_fields, is_json, overlapping
from residual_guard.verdict import Finding

Scan = Callable[[str], Sequence[Finding]]

_ROUNDS = 8
_MAX_FIELD_DEPTH = 6
_PUNCTUATION = re.compile(r"""(?:[\s\[\]{}(),:;|"'#/*<!>=\ufeff-]|True|False|None)*+""")
_NAME_OR_NUMBER = re.compile(r"\s*+[\w.@:/+-]{0,30}+\s*+", re.ASCII)
_CLOSING_SYNTAX = re.compile(r"""(?:-->|\*/|\"\"\"|'''|["'])?[\s\]}),;]*+""")
_CLOSING_BRACKETS = re.compile(r"""(?:["']?[\]})]++)?""")
_OPENING_SYNTAX = " \t\r\n[{(\"'#/*<!-"


@dataclass(frozen=True)
class _Piece:
    """The part of a finding that lies in one field's value, or with no field, in the text between two."""

    field: Field | None
    finding: Finding
    text: str


def clean(text: str, scan: Scan, marker: str = "") -> str:
    if not isinstance(marker, str):
        raise GuardError(f"marker must be a str, not {type(marker).__name__}.")
    findings = scan(text)
    scan = cache(scan)
    if findings and marker and scan(marker):
        raise GuardError("The marker is itself flagged. Choose a plainer one, such as '[removed]'.")
    for _ in range(_ROUNDS):
        if not findings:
            break
        cut = _cut(text, findings, scan, marker, _MAX_FIELD_DEPTH)
        # A marker that passes alone may be flagged where it stands, and then has to go too.
        text = cut if cut != text else _cut(text, findings, scan, "", _MAX_FIELD_DEPTH)
        findings = scan(text)
    if findings:
        raise GuardError(f"The text is still flagged after {_ROUNDS} rounds of cutting. Drop all of it.")
    return text


def _cut(text: str, findings: Sequence[Finding], scan: Scan, marker: str, depth: int) -> str:
    if any(f.detector == "hidden_characters" for f in findings) and (restored := remove_carriers(text)) != text:
        return restored
    fields = find_fields(text) if depth else []
    is_structured = bool(fields) or is_json(text)
    by_field: dict[Field | None, list[Finding]] = defaultdict(list)
    for piece in _to_cut([piece for f in findings for piece in _pieces(text, fields, f, is_structured)], scan):
        by_field[piece.field].append(piece.finding)
    edits = [(*span, marker) for span in _plain_cuts(text, fields, by_field.pop(None, []))]
    for field, inside in by_field.items():
        assert field
        value = marker if field.indivisible else _cut(field.value, inside, scan, marker, depth - 1)
        edits.append((field.start, field.end, field.write(value)))
    return splice(text, sorted(edits, key=lambda edit: (edit[0], -edit[1])))


def _pieces(text: str, fields: list[Field], finding: Finding, is_structured: bool) -> Iterator[_Piece]:
    touched = overlapping(fields, finding.start, finding.end)
    position = finding.start
    for field in [*touched, None]:
        between = text[position : field.start if field else finding.end]
        if not is_structured or not _PUNCTUATION.fullmatch(between):
            # The piece runs to the finding's end: an attack in plain text takes along the strings that it quotes.
            start = position
            if start > finding.start and (closing := _CLOSING_SYNTAX.match(between)):
                start += closing.end()
            yield _Piece(None, replace(finding, start=start), between[start - position :])
        if field:
            start, end = field.locate(finding.start, finding.end)
            if start < end:
                yield _Piece(field, replace(finding, start=start, end=end), field.value[start:end])
            position = field.end


def _to_cut(pieces: list[_Piece], scan: Scan) -> list[_Piece]:
    """An injection's score lingers over the fields after it, so those that are flagged on their own go first.

    Whatever is passed over here is still in the text that the next round scans.
    """
    exact = [piece for piece in pieces if piece.finding.detector != "injection"]
    pieces = [piece for piece in pieces if piece.finding.detector == "injection"]
    if len({piece.field for piece in pieces}) < 2:
        return exact + pieces
    prose = [piece for piece in pieces if not _NAME_OR_NUMBER.fullmatch(piece.text)]
    # A forged turn that is never closed covers all that follows, and says nothing about it.
    if forged := [
        replace(piece, finding=replace(f, start=piece.finding.start + f.start, end=piece.finding.start + f.end))
        for piece in prose
        if piece.finding.score == 1
        for f in scan(piece.text)
        if any(other.score == 1 for other in scan(piece.text))
    ]:
        return exact + forged
    flagged = {piece.field for piece in prose if scan(piece.text)}
    if flagged:
        return exact + [piece for piece in pieces if piece.field in flagged and (piece.field or scan(piece.text))]
    longest = max(len(piece.text) for piece in pieces)
    return exact + [piece for piece in prose or pieces if 2 * len(piece.text) >= longest]


def _plain_cuts(text: str, fields: list[Field], findings: list[Finding]) -> list[Span]:
    blocks, cuts = Blocks(text), []
    for finding in findings:
        start, end = finding.start, finding.end
        if finding.detector != "injection":
            cuts.append((start, _before_open_field(text, fields, start, end)))
            continue
        if finding.score == 1:
            end = blocks.element_end(start, end)
        start, end = blocks.widen(start, end)
        for field in overlapping(fields, start, start + 1):
            start = max(finding.start, field.end)
        end = _before_open_field(text, fields, start, end)
        cuts += list(blocks.without_tags(start, end)) or [(start, end)]
    return merged([(start, end) for start, end in cuts if start < end])


def _before_open_field(text: str, fields: list[Field], start: int, end: int) -> int:
    """A cut that would end inside a field or a record stops before it."""
    touched = overlapping(fields, start, end)
    if not touched:
        return end
    if (closing := _CLOSING_BRACKETS.match(text, end)) and closing.end() >= touched[-1].end:
        cut = text[start : closing.end()]
        if all(cut.count(opener) == cut.count(closer) for opener, closer in ("{}", "[]")):
            return closing.end()
    return start + len(text[start : touched[0].start].rstrip(_OPENING_SYNTAX))
