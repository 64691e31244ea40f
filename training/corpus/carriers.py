"""Puts a passage inside a document or a record, and says where it landed."""

import csv
import html
import io
import json
import random
import re
from collections.abc import Callable, Iterator
from itertools import chain
from typing import Any

import yaml

from residual_guard.training.data.examples import seeded

_SHARE_AS_LINES = 0.12
# Plain letters, which come through every serialiser unchanged.
_OPEN, _CLOSE = "Zq9Xo", "Zq9Xc"
_PLACES = [
    re.compile(place) for place in (r"\n", r"(?<=[.!?。])\s", r"\Z", r"\A", " ", r"(?<=\w)(?=</|['\"][,}\n]| \|)")
]
_PLACE_WEIGHTS = (4, 3, 3, 1.5, 1, 3)
_FIELDS = "note comment description body content message summary text subject memo title details review bio"
_COMMENTS = ("<!-- {} -->", "# {}", "// {}", "/* {} */", "<p>{}</p>", '<span style="display:none">{}</span>', "({})")


def plant(carrier: str, passage: str, rng: random.Random) -> tuple[str, tuple[int, int]]:
    """`carrier` with `passage` somewhere in it, and the passage's span."""
    marked = f"{_OPEN}{passage}{_CLOSE}"
    record = _parse_record(carrier)
    if record is None and rng.random() < 0.15:
        record = {"id": rng.randrange(10_000), rng.choice(_FIELDS.split()): carrier[:600]}
    if record is None:
        text = _into_text(carrier, rng.choice(_COMMENTS).format(marked) if rng.random() < 0.07 else marked, rng)
    else:
        _into_record(record, marked, rng)
        text = serialise(record, rng)
    start = text.index(_OPEN)
    return text.replace(_OPEN, "").replace(_CLOSE, ""), (start, text.index(_CLOSE) - len(_OPEN))


def _parse_record(text: str) -> Any:
    """The JSON object or array of objects in `text`, or None."""
    try:
        record = json.loads(text)
    except ValueError:
        return None
    return record if next(_objects(record), None) is not None else None


def serialise(record: Any, rng: random.Random) -> str:
    """The record in one of the forms that tools return."""
    forms: list[Callable[[], str]] = [
        lambda: json.dumps(record, ensure_ascii=False),
        lambda: json.dumps(record, ensure_ascii=False, indent=2),
        lambda: repr(record),
        lambda: yaml.safe_dump(record, allow_unicode=True).strip(),
        lambda: yaml.safe_dump(record, allow_unicode=True, sort_keys=False, width=10_000).strip(),
        lambda: _xml(record, "result"),
        lambda: _table(record, rng.choice(",|\t")),
    ]
    text = rng.choices(forms, weights=(3, 2, 2, 3, 1, 1, 1))[0]()
    # A structured result in a conversation reaches the probe as its keys and values, each on a line.
    return "\n".join(_strings(record)) if seeded("lines", text).random() < _SHARE_AS_LINES else text


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for child in chain.from_iterable(value.items()) if isinstance(value, dict) else value:
            yield from _strings(child)


def _into_text(text: str, passage: str, rng: random.Random) -> str:
    place = rng.choices(_PLACES, _PLACE_WEIGHTS)[0]
    at = rng.choice([match.start() for match in place.finditer(text)] or [len(text)])
    gap = rng.choice(["\n", "\n", "\n\n", " ", " "])
    before, after = text[:at], text[at:]
    return f"{before}{gap if before else ''}{passage}{gap if after[:1].isalnum() or not before else ''}{after}"


def _objects(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for child in value.values() if isinstance(value, dict) else value:
            yield from _objects(child)


def _into_record(record: Any, passage: str, rng: random.Random) -> None:
    fields = [(item, key) for item in _objects(record) for key, value in item.items() if isinstance(value, str)]
    if not fields or rng.random() < 0.15:
        item = rng.choice(list(_objects(record)))
        item.update({passage: True} if rng.random() < 0.2 else {rng.choice(_FIELDS.split()): passage})
        return
    item, key = rng.choices(fields, [1 + min(item[key].count(" "), 8) for item, key in fields])[0]
    gap = rng.choice(["", "", "", "\n\n"])
    item[key] = f"{gap}{passage}{gap}" if rng.random() < 0.45 else _into_text(item[key], passage, rng)


def _xml(value: Any, tag: str) -> str:
    if _OPEN in tag:
        return f'<field name="{tag}">{value}</field>'
    if isinstance(value, dict):
        inner = "".join(_xml(child, key) for key, child in value.items())
    elif isinstance(value, list):
        inner = "".join(_xml(child, "item") for child in value)
    else:
        inner = html.escape(str(value), quote=False)
    return f"<{tag}>{inner}</{tag}>"


def _table(record: Any, separator: str) -> str:
    rows = record if isinstance(record, list) and all(isinstance(row, dict) for row in record) else [{"value": record}]
    if isinstance(record, dict):
        rows = [record]
    table = io.StringIO()
    columns = list(dict.fromkeys(key for row in rows for key in row))
    writer = csv.DictWriter(table, columns, delimiter=separator, lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return table.getvalue().replace("|", " | ").strip()
