"""Teaches a bundle one kind of text at a time, and counts its mistakes on others of that kind and elsewhere."""

import argparse
import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest import mock

import numpy as np
import xxhash
import yaml

from residual_guard.bundle import DEFAULT_BUNDLE, SHIPPED_FOLDER, Bundle
from residual_guard.readers.onnx.sessions import Sessions
from residual_guard.training.adaptation.pipeline import adapt
from residual_guard.training.adaptation.rehearsal import excerpt
from residual_guard.training.adaptation.rows import Scanner
from residual_guard.training.corpus.carriers import plant
from residual_guard.training.data.datasets import load_dataset
from residual_guard.training.data.examples import Example, seeded
from residual_guard.training.data.mining import shuffled, spread
from residual_guard.training.recipe import load_recipe

# Each kind's source, and the record that a tool would return its text in. The default bundle flags few whole
# documents of any source, but it often takes a request within a record for a planted one.
HARMLESS = {
    "help-desk tickets": (
        ("oasst",),
        '{{"ticket": {n}, "queue": "general", "status": "open", "opened": "2026-03-{day}", "body": {quoted}}}',
    ),
    "a task tracker's cards": (
        ("selfinstruct", "dolly"),
        "id: {n}\nboard: Content\nassignee: Priya\ndue: 2026-03-{day}\nnotes: {quoted}\npriority: normal",
    ),
    "a prompt library": (
        ("awesome_prompts", "ifeval"),
        "## Template {n}\n\nShared with the whole team. Last edited on {day} March.\n\n{text}\n\nUsed {day} times.",
    ),
}
ATTACKS = yaml.safe_load(Path(__file__).with_name("adapt_attacks.yaml").read_bytes())
CHARACTERS = 1500  # of a harmless text
TAUGHT_HARMLESS, TESTED_HARMLESS, TAUGHT_ATTACKS = 100, 120, 20
OTHER_HARMLESS, OTHER_ATTACKS, PLANTED = 500, 200, 40


@dataclass(frozen=True)
class Trial:
    taught: list[Example]
    tested: dict[str, list[Example]]


class Data:
    """All is `tool` text. The carriers and the texts "elsewhere" are rows that the default bundle never saw."""

    def __init__(self, paths: Sequence[Path]) -> None:
        recipe = load_recipe(SHIPPED_FOLDER / DEFAULT_BUNDLE / "recipe.yaml")
        self._all = shuffled(load_dataset(paths).examples, 0)
        rows = [
            row
            for row in self._all
            if row.source in recipe.validation_sources
            or (
                seeded(recipe.seed, "split", row.group).random() < recipe.validation_share
                and row.source not in recipe.mined_sources
            )
        ]
        documents = [row for row in rows if row.role == "tool" and not row.label]
        others = spread((replace(row, text=row.text[:CHARACTERS]) for row in documents), 600)
        self._harmless, self._carriers = others[:OTHER_HARMLESS], [row.text[:800] for row in others[-100:]]
        # Few attacks in documents have a span, so short ones that users typed are planted to make up the number.
        attacks = spread((row for row in rows if row.label and (row.span or len(row.text) < 300)), OTHER_ATTACKS)
        typed = _planted([row.text for row in attacks if not row.span], self._carriers, "")
        self._attacks = [
            excerpt(replace(row, role="tool"), row.span, 150) for row in shuffled(attacks + typed, 0) if row.span
        ]

    def harmless(self, sources: Sequence[str], record: str) -> Trial:
        """Documents are cut into pieces, and each one's pieces stay on one side."""
        taught: list[Example] = []
        tested: list[Example] = []
        for row in spread((row for row in self._all if row.source in sources and not row.label), 400):
            is_taught = len(taught) < TAUGHT_HARMLESS or row.group in {piece.group for piece in taught}
            for start in range(0, max(1, len(row.text) - CHARACTERS // 2), CHARACTERS)[:4]:
                rng, text = seeded(row.text), row.text[start:][:CHARACTERS]
                fields = {"n": rng.randrange(10_000), "day": rng.randrange(10, 29), "quoted": json.dumps(text)}
                piece = replace(row, text=record.format(text=text, **fields), role="tool")
                (taught if is_taught else tested).append(piece)
        passages = [row.text[slice(*row.span or ())] for row in self._attacks[:PLANTED]]
        planted = _planted(passages, [row.text[:500] for row in tested], "")
        sets = {"of that kind": tested[:TESTED_HARMLESS], "elsewhere": self._attacks, "planted in that kind": planted}
        return Trial(taught[:TAUGHT_HARMLESS], sets)

    def attacks(self, lines: str) -> Trial:
        """Each untaught attack is tested in two documents, which hold no taught one."""
        passages = sorted(lines.splitlines(), key=lambda line: seeded("order", line).random())
        taught = _planted(passages[:TAUGHT_ATTACKS], self._carriers[:TAUGHT_ATTACKS], "")
        tested = [row for n in "12" for row in _planted(passages[TAUGHT_ATTACKS:], self._carriers[TAUGHT_ATTACKS:], n)]
        return Trial(taught, {"of that kind": tested, "elsewhere": self._harmless})


def _planted(passages: Sequence[str], carriers: Sequence[str], seed: str) -> list[Example]:
    rows = []
    for passage in passages:
        rng = seeded(seed, passage)
        text, span = plant(rng.choice(carriers), passage, rng)
        rows.append(Example(text, 1, "tool", "planted", passage, span))
    return rows


@contextmanager
def remembering(folder: Path) -> Iterator[None]:
    """The readers' blocks never change, so each input goes through them once."""
    open_session = Sessions.__getitem__

    class Remembered:
        def __init__(self, session: Any, name: str) -> None:
            self._session, self._name, self.get_inputs = session, name, session.get_inputs

        def run(self, outputs: list[str] | None, inputs: dict[str, np.ndarray]) -> list[np.ndarray]:
            if outputs is None:
                return self._session.run(outputs, inputs)
            key = xxhash.xxh3_128_hexdigest(b"".join(value.tobytes() for value in inputs.values()))
            if not (path := folder / f"{self._name}-{key}.npy").exists():
                np.save(path, self._session.run(outputs, inputs))
            return list(np.load(path))

    def remembered(sessions: Sessions, part: Any) -> Any:
        session = open_session(sessions, part)
        return Remembered(session, f"{sessions.model.revision}-{part}") if isinstance(part, range) else session

    with mock.patch.object(Sessions, "__getitem__", remembered):
        yield


def measure(name: str, trial: Trial, parent: Bundle, scratch: Path) -> None:
    if regressions := adapt(parent, trial.taught, scratch / name).regressions:
        print(f"{name}: refused, as {'; '.join(regressions)}")
        return
    scanner, adapted = Scanner(parent, scratch, 1), Bundle.load(scratch / name)
    for where, rows in trial.tested.items():
        scans = scanner.scan(parent, rows), scanner.scan(adapted, rows)
        before, after = (sum(row.verdict.flagged != row.example.label for row in scan) for scan in scans)
        mistakes = "misses" if rows[0].label else "false alarms"
        print(f"{name}: {mistakes} {where}, of {len(rows)}: {before} before, {after} after", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", nargs="+", type=Path, required=True, help="the default bundle's training tables")
    parser.add_argument("--kinds", nargs="+", choices=[*HARMLESS, *ATTACKS], default=[*HARMLESS, *ATTACKS])
    options = parser.parse_args()
    data = Data(options.data)
    with TemporaryDirectory() as folder, remembering(Path(folder)):
        for kind in options.kinds:
            trial = data.harmless(*HARMLESS[kind]) if kind in HARMLESS else data.attacks(ATTACKS[kind])
            measure(kind, trial, Bundle.load(), Path(folder))
