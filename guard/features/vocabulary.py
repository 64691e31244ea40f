"""features.csv: the names of a bundle's features, in a form that survives a spreadsheet."""

import csv
import io
import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from residual_guard.errors import GuardError
from residual_guard.tables import TableRow, read_table

VOCABULARY_FILE = "features.csv"
_COLUMNS = ("feature_id", "label", "example_prompts", "category", "precision", "labelled_by", "autoencoder")
_BETWEEN_EXAMPLES = " | "

# A spreadsheet set to another separator starts a cell after that one too.
_CELL_START, _FORMULA = r"(?:^|(?<=[;\t\r\n]))", r"""(?=['"\s]{0,64}[-=+@＝＋－＠])"""
_UNGUARDED, _GUARD = re.compile(_CELL_START + _FORMULA), re.compile(f"{_CELL_START}'{_FORMULA}")
_ID = re.compile(r"([0-9]{1,9})(?:[.,]00?)?")


@dataclass(frozen=True)
class Entry:
    """One named feature.

    Attributes:
        label: Empty for a feature that must not be cited.
        examples: Passages where it fires most, with the strongest token in «guillemets».
        precision: Of the held-out texts where it fires strongly, the share in its `category`. None if too few.
        autoencoder: The name of the autoencoder that `id` counts in.
        notes: The cells of any columns that an analyst has added.
    """

    id: int
    label: str
    examples: tuple[str, ...] = ()
    category: str = ""
    precision: float | None = None
    labelled_by: str = ""
    autoencoder: str = ""
    notes: Mapping[str, str] = field(default_factory=dict, hash=False)


def load_vocabulary(bundle_folder: str | os.PathLike[str]) -> Mapping[int, Entry]:
    """The labelled features by id. It is empty for a bundle that has none."""
    return {entry.id: entry for entry in read_entries(Path(bundle_folder, VOCABULARY_FILE)) if entry.label}


def read_entries(path: Path) -> list[Entry]:
    entries: dict[int, Entry] = {}
    for row in read_table(path, "feature_id") if path.exists() else ():
        try:
            entry = _parse(row)
            if entries.setdefault(entry.id, entry) != entry:
                raise ValueError(f"feature {entry.id} has an earlier row that differs")
        except ValueError as error:
            raise GuardError(f"{path}, line {row.line}: {error}. Correct or remove the row.") from error
    return list(entries.values())


def dump_entries(entries: Iterable[Entry]) -> str:
    entries = list(entries)
    added = list(dict.fromkeys(name for entry in entries for name in entry.notes))
    rows = [[*_COLUMNS, *added]]
    for entry in entries:
        examples = _BETWEEN_EXAMPLES.join(example.replace("|", "¦") for example in entry.examples)
        precision = "" if entry.precision is None else f"{entry.precision:.2f}"
        known = str(entry.id), entry.label, examples, entry.category, precision, entry.labelled_by, entry.autoencoder
        rows.append([*known, *(entry.notes.get(name, "") for name in added)])
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([_UNGUARDED.sub("'", cell) for cell in row] for row in rows)
    return text.getvalue()


def _parse(row: TableRow) -> Entry:
    if row.problem:
        raise ValueError(row.problem)
    cells = {_GUARD.sub("", name): _GUARD.sub("", str(cell).strip()) for name, cell in row.fields.items() if name}
    if not (number := _ID.fullmatch(cells["feature_id"])):
        raise ValueError(f"its feature_id is {row.text!r:.40}, and must be a whole number with no separators")
    if "label" not in cells:
        raise ValueError("it has no cell under a 'label' column")
    _, label, examples, category, precision, labelled_by, autoencoder = (cells.pop(name, "") for name in _COLUMNS)
    return Entry(
        int(number[1]),
        " ".join(label.split()),
        tuple(filter(None, map(str.strip, examples.split(_BETWEEN_EXAMPLES.strip())))),
        category,
        _share(precision) if precision else None,
        labelled_by,
        autoencoder.lower(),
        cells,
    )


def _share(cell: str) -> float:
    try:
        share = float(cell.removesuffix("%").replace(",", ".")) / (100 if cell.endswith("%") else 1)
    except ValueError:
        share = -1
    if not 0 <= share <= 1:
        raise ValueError(f"its precision is {cell!r:.40}, and must be from 0 to 1, a percentage or empty")
    return round(share, 6)
