"""Streams the rows of a CSV or JSONL table. A bad row is reported, and the rest still come."""

import csv
import json
import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any

from residual_guard.errors import GuardError

JSONL_SUFFIXES = (".jsonl", ".ndjson")
TABLE_SUFFIXES = (*JSONL_SUFFIXES, ".csv", ".tsv")
_SEPARATORS = ",;\t|"
_HEADER_SEARCH_LINES = 50
_UNDECODED_BYTE = re.compile("[\udc80-\udcff]")
_NOT_UTF8 = "it is not UTF-8; save the file as UTF-8"

Lines = Iterator[tuple[int, str]]


@dataclass(frozen=True)
class Row:
    """Either `text` and the row's `fields` under lower-case names, or the `problem` with it."""

    line: int
    text: str = ""
    fields: dict[str, Any] = field(default_factory=dict)
    problem: str | None = None


def read_table(path: Path, column: str = "text") -> Iterator[Row]:
    column = _column_name(column)
    try:
        with path.open(encoding="utf-8-sig", errors="surrogateescape", newline="") as file:
            first = file.readline()
            if _UNDECODED_BYTE.match(first):
                raise GuardError(f"Can't read {path}: {_NOT_UTF8}.")
            is_jsonl = path.suffix.lower() in JSONL_SUFFIXES or first.lstrip().startswith("{")
            lines = _prepend([(1, first)], enumerate(file, 2))
            yield from _jsonl_rows(lines, column) if is_jsonl else _csv_rows(lines, column, path)
    except OSError as error:
        raise GuardError(f"Can't read {path}: {error.strerror}. Check the path.") from error


def _prepend(head: list[tuple[int, str]], rest: Lines) -> Lines:
    yield from head
    yield from rest


def _column_name(name: str) -> str:
    return name.strip().casefold()


def _row(line: int, cells: list[tuple[str, Any]], column: str) -> Row:
    texts = [value for name, value in cells if name == column]
    if len(texts) != 1 or not isinstance(texts[0], str):
        return Row(line, problem=f"it needs exactly one {column!r} field that holds a string")
    return Row(line, texts[0], dict(cells))


def _jsonl_rows(lines: Lines, column: str) -> Iterator[Row]:
    for number, line in lines:
        if not line.strip():
            continue
        if _UNDECODED_BYTE.search(line):
            yield Row(number, problem=_NOT_UTF8)
            continue
        try:
            # Objects come as tuples of pairs, so that a repeated key can't hide a text.
            pairs = json.loads(line, strict=False, object_pairs_hook=tuple)
        except (ValueError, RecursionError) as error:
            yield Row(number, problem=f"it is not valid JSON ({error}); write one object a line")
            continue
        if isinstance(pairs, tuple):
            yield _row(number, [(_column_name(name), value) for name, value in pairs], column)
        else:
            yield Row(number, problem="it is not a JSON object; write one object a line")


def _csv_rows(lines: Lines, column: str, path: Path) -> Iterator[Row]:
    csv.field_size_limit(2**31 - 1)
    header, separator, lines = _find_header(lines, column, path)
    for number, cells in _csv_records(lines, separator):
        if isinstance(cells, csv.Error):
            yield Row(number, problem=f"its quotes don't pair up ({cells})")
        elif any(_UNDECODED_BYTE.search(cell) for cell in cells):
            yield Row(number, problem=_NOT_UTF8)
        elif any(cell.strip() for cell in cells[len(header) :]):
            yield Row(number, problem=f"it has more cells than the header; quote any text that holds {separator!r}")
        elif any(cell.strip() for cell in cells) and [_column_name(cell) for cell in cells] != header:
            yield _row(number, list(zip(header, cells, strict=False)), column)


def _find_header(lines: Lines, column: str, path: Path) -> tuple[list[str], str, Lines]:
    """The first line that names `column`, its separator and the lines below it. Lines above it are a title."""
    top = list(islice(lines, _HEADER_SEARCH_LINES))
    headers = []
    for index, (_, line) in enumerate(top):
        for separator in _SEPARATORS:
            names = [
                _column_name(name) for name in next(csv.reader([line], delimiter=separator, skipinitialspace=True))
            ]
            if column in names:
                headers.append((index, names, separator))
    if not headers:
        raise GuardError(f"{path} has no {column!r} column. Add a header row that names it, in a UTF-8 CSV file.")
    index, names, separator = headers[0]
    return names, separator, _prepend(top[index + 1 :], lines)


def _csv_records(lines: Lines, separator: str) -> Iterator[tuple[int, list[str] | csv.Error]]:
    """A stray quote swallows the lines after it, so a record that fails gives all but its first line back."""
    returned: deque[tuple[int, str]] = deque()
    taken: list[tuple[int, str]] = []

    def feed() -> Iterator[str]:
        while line := returned.popleft() if returned else next(lines, None):
            taken.append(line)
            yield line[1]

    while True:
        taken.clear()
        try:
            cells = next(csv.reader(feed(), delimiter=separator, strict=True, skipinitialspace=True), None)
        except csv.Error as error:
            returned.extendleft(reversed(taken[1:]))
            yield taken[0][0], error
            continue
        if cells is None:
            return
        yield taken[0][0], cells
