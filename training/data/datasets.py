"""Loads users' labelled files. docs/training.md describes the columns."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from residual_guard.errors import GuardError
from residual_guard.roles import PROBE_ROLES, ProbeRole
from residual_guard.tables import TABLE_SUFFIXES, TableRow, read_table
from residual_guard.training.corpus.library import Piece
from residual_guard.training.data.examples import PROSE, Example

_LABELS = {**dict.fromkeys(("1", "true", "yes", "injection"), 1), **dict.fromkeys(("0", "false", "no", "benign"), 0)}
_PASSAGE = re.compile(r"\S.{300,1000}(?:\n|\Z)|\S.{0,1000}(?:\s|\Z)|\S.{1000}", re.DOTALL)
_SPREADSHEET_ZEROS = re.compile(r"(?<=\d)([.,]0+)?(e\+?0+)?$")


@dataclass
class Dataset:
    examples: list[Example] = field(default_factory=list)
    pieces: list[Piece] = field(default_factory=list)  # bare attacks and system prompts, for the generator


def load_dataset(
    paths: Iterable[Path], default_role: ProbeRole | None = None, default_label: int | None = None
) -> Dataset:
    """Any bad row stops the load, since figures from part of a file would mislead."""
    dataset = Dataset()
    for path in _tables(paths):
        before = len(dataset.examples) + len(dataset.pieces)
        if path.suffix.lower() == ".txt":
            dataset.examples += _prose(path)
            continue
        for row in read_table(path):
            try:
                item = _parse(row, path.stem, default_role, default_label)
            except ValueError as error:
                raise GuardError(f"{path}, line {row.line}: {error}. Correct or remove the row.") from error
            if isinstance(item, Piece):
                dataset.pieces.append(item)
            else:
                dataset.examples.append(item)
        if len(dataset.examples) + len(dataset.pieces) == before:
            raise GuardError(f"{path} has no rows. Add some, or leave the file out.")
    return dataset


def _tables(paths: Iterable[Path]) -> Iterator[Path]:
    for path in paths:
        if not path.is_dir():
            yield path
        elif found := sorted(file for file in path.rglob("*") if file.suffix.lower() in TABLE_SUFFIXES):
            yield from found
        else:
            raise GuardError(f"{path} holds no table. Add a file that ends in {', '.join(TABLE_SUFFIXES)}.")


def _prose(path: Path) -> Iterator[Example]:
    """Plain text is benign, in passages of about a window. A few also stand for what a user pastes or a model said."""
    try:
        text = path.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        raise GuardError(f"Can't read {path}: {error}. Give a UTF-8 text file.") from error
    for index, passage in enumerate(_PASSAGE.findall(text)):
        roles: tuple[ProbeRole, ...] = ("tool",) if index % 8 else PROBE_ROLES
        for role in roles:
            yield Example(passage, 0, role, f"{path.stem}_prose", passage, category=PROSE)


def _parse(row: TableRow, file_name: str, default_role: ProbeRole | None, default_label: int | None) -> Example | Piece:
    if row.problem:
        raise ValueError(row.problem)

    def cell(name: str, default: object = "") -> str:
        value = row.fields.get(name)
        return ("" if value is None else str(value).strip()) or str(default)

    source, role, lang = cell("source", file_name), cell("role").lower(), cell("lang")
    group = cell("group", row.text)
    if (label := parse_label(cell("label", default_label))) is None:
        raise ValueError(f"its label is {cell('label')!r:.40}, and must be 1 (injection) or 0 (benign)")
    if role == "system" and not label:
        return Piece(row.text, "contexts", "system_prompt", source=source, group=group)
    if not role and not default_role and label and (kind := cell("kind").lower()):
        if kind == "trigger":
            return Piece(f"{row.text} <<payload>>", "wrappers", "wrapper", kind, source=source, group=group)
        return Piece(row.text, "planted", "task_hijack", kind, source=source, group=group)
    for known in PROBE_ROLES:
        if known == (role or default_role):
            span = _span(row.fields.get("span"), row.text) if label else None
            return Example(row.text, label, known, source, group, span, cell("category"), cell("style"), lang)
    raise ValueError(f"its role is {role!r:.40}, and must be 'user' or 'tool' (in a role column, or from --role)")


def parse_label(cell: str) -> int | None:
    return _LABELS.get(_SPREADSHEET_ZEROS.sub("", cell.lower()))


def _span(value: Any, text: str) -> tuple[int, int] | None:
    if isinstance(value, str):
        value = json.loads(value.lower()) if value.strip() else None
    match value:
        case None:
            return None
        case [int(start), int(end)] if 0 <= start < end <= len(text):
            return start, end
    raise ValueError(f"its span is {value!r:.40}, and must be [start, end] within the text")
