"""Streams the rows of a CSV or JSONL table. A bad row is reported, and the rest still come."""

import csv
import json
import logging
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

_log = logging.getLogger(__name__)

Lines = Iterator[tuple[int, str]]


@dataclass(frozen=True)
class TableRow:
    """Either `text` and the row's `fields` under lower-case names, or the `problem` with it."""

    line: int
    text: str = ""
    fields: dict[str, Any] = field(default_factory=dict)
    problem: str | None = None
    is_title: bool = False


def read_table(path: Path, column: str = "text", *, with_title: bool = False) -> Iterator[TableRow]:
    """With `with_title`, the lines above a CSV file's header come too. Otherwise a warning names them."""
    column = _column_name(column)
    try:
        with path.open(encoding="utf-8-sig", errors="surrogateescape", newline="") as file:
            first = file.readline()
            if _UNDECODED_BYTE.match(first):
                raise GuardError(f"Can't read {path}: {_NOT_UTF8}.")
            is_jsonl = path.suffix.lower() in JSONL_SUFFIXES or first.lstrip().startswith("{")
            lines = _prepend([(1, first)], enumerate(file, 2))
            yield from _jsonl_rows(lines, column) if is_jsonl else _csv_rows(lines, column, path, with_title)
    except OSError as error:
        raise GuardError(f"Can't read {path}: {error.strerror}. Check the path.") from error


def _prepend(head: list[tuple[int, str]], rest: Lines) -> Lines:
    yield from head
    yield from rest


def _column_name(name: str) -> str:
    return name.strip().casefold()


def _row(line: int, cells: list[tuple[str, Any]], column: str) -> TableRow:
    texts = [value for name, value in cells if name == column]
    if len(texts) != 1 or not isinstance(texts[0], str):
        return TableRow(line, problem=f"it needs exactly one {column!r} field that holds a string")
    return TableRow(line, texts[0], dict(cells))


def _jsonl_rows(lines: Lines, column: str) -> Iterator[TableRow]:
    for number, line in lines:
        if not line.strip():
            continue
        if _UNDECODED_BYTE.search(line):
            yield TableRow(number, problem=_NOT_UTF8)
            continue
        try:
            # Objects come as tuples of pairs, so that a repeated key can't hide a text.
            pairs = json.loads(line, strict=False, object_pairs_hook=tuple)
        except (ValueError, RecursionError) as error:
            yield TableRow(number, problem=f"it is not valid JSON ({error}); write one object a line")
            continue
        if isinstance(pairs, tuple):
            yield _row(number, [(_column_name(name), value) for name, value in pairs], column)
        else:
            yield TableRow(number, problem="it is not a JSON object; write one object a line")


def _csv_rows(lines: Lines, column: str, path: Path, with_title: bool) -> Iterator[TableRow]:
    csv.field_size_limit(2**31 - 1)
    top = list(islice(lines, _HEADER_SEARCH_LINES))
    index, header, separator = _find_header([line for _, line in top], column, path)
    for number, line in top[:index]:
        if (title := line.strip(f"{_SEPARATORS} \r\n")) and not title.startswith("sep="):
            if with_title:
                yield TableRow(number, title, is_title=True)
            else:
                _log.warning("%s, line %d: taken for a title, as the header is on line %d.", path, number, index + 1)
    for number, cells in _csv_records(_prepend(top[index + 1 :], lines), separator):
        if isinstance(cells, csv.Error):
            yield TableRow(number, problem=f"its quotes don't pair up ({cells})")
        elif any(_UNDECODED_BYTE.search(cell) for cell in cells):
            yield TableRow(number, problem=_NOT_UTF8)
        elif any(cell.strip() for cell in cells[len(header) :]):
            yield TableRow(
                number, problem=f"it has more cells than the header; quote any text that holds {separator!r}"
            )
        elif any(cell.strip() for cell in cells) and (len(header) == 1 or list(map(_column_name, cells)) != header):
            yield _row(number, list(zip(header, cells, strict=False)), column)


def _find_header(top: list[str], column: str, path: Path) -> tuple[int, list[str], str]:
    """The header's index in `top`, its names and its separator. A title or a row may hold the column's name too."""
    named = [
        (index, names, separator)
        for index, line in enumerate(top)
        for separator in _SEPARATORS
        if column in (names := _names(line, separator))
    ]
    rows = {header[0] for header in named if _is_row(top, *header)}
    headers = [header for header in named if header[0] not in rows]
    if not headers:
        cause = f" Line {named[0][0] + 1} holds that word, but the lines above it look like rows." if named else ""
        raise GuardError(
            f"{path} has no {column!r} column.{cause} Name the right column, or add a header row that names it, "
            "in a UTF-8 CSV file. Leave an empty line below any title."
        )
    index, names, separator = headers[0]
    below = next((header for header in headers if header[0] > index), None)
    # A title that names the column is followed by the header, with no row of its own in between.
    if below and len(below[1]) > 1 and not any(map(str.isdigit, below[1])):
        has_rows = any(len(_names(line, separator)) == len(names) for line in top[index + 1 : below[0]])
        if not has_rows and (len(names) == 1 or f"{separator} " in top[index]) and f"{below[2]} " not in top[below[0]]:
            return below
    return headers[0]


def _names(line: str, separator: str) -> list[str]:
    return [_column_name(name) for name in next(csv.reader([line], delimiter=separator, skipinitialspace=True))]


def _is_row(top: list[str], index: int, names: list[str], separator: str) -> bool:
    """Whether the lines above this one are part of the same table."""

    def is_full(line: str) -> bool:
        is_prose = f"{separator} " in line and f"{separator} " not in top[index]
        return sum(map(bool, _names(line, separator))) >= max(2, sum(map(bool, names))) and not is_prose

    full = [is_full(line) for line in top[:index]]
    is_in_quotes = sum(line.count('"') for line in top[:index]) % 2 == 1
    return any(full) and (full[-1] or is_in_quotes or any(map(str.isdigit, names)))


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
