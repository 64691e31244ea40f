"""Compares an adapted bundle with its parent, and says whether it is worse."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from residual_guard.roles import PROBE_ROLES, ProbeRole
from residual_guard.training.adaptation.rows import Scanned
from residual_guard.training.data.examples import Example

HELD_OUT, ALL_ROWS, BUILT_IN = "your held-out rows", "all your rows", "held-out built-in text"
PLANTED = "built-in attacks in your harmless rows"
# Any change tips a few texts that lay at the threshold, and the built-in harmless ones are written to lie near it.
_TOLERANCES = {BUILT_IN: 0.02, PLANTED: 0.05}


@dataclass(frozen=True)
class Comparison:
    """How many of some texts with one role and label were judged wrongly."""

    name: str
    role: ProbeRole
    label: int
    texts: int
    before: int
    after: int

    @property
    def mistake(self) -> str:
        return "misses" if self.label else "false alarms"


@dataclass(frozen=True)
class AdaptationReport:
    comparisons: list[Comparison]
    still_wrong: list[Example]

    @property
    def regressions(self) -> list[str]:
        """Each way in which the adapted bundle is worse. With any, it is not written."""
        found = []
        for name in (HELD_OUT, ALL_ROWS):
            own = [comparison for comparison in self.comparisons if comparison.name == name]
            if (after := sum(c.after for c in own)) > (before := sum(c.before for c in own)):
                found.append(f"mistakes on {name} rose from {before} to {after}")
        return found + [
            f"{c.role} {c.mistake} on {c.name} rose from {c.before} to {c.after} of {c.texts}"
            for c in self.comparisons
            if c.name in _TOLERANCES and c.after - c.before > _TOLERANCES[c.name] * c.texts
        ]


def compare(name: str, before: Sequence[Scanned], after: Sequence[Scanned]) -> Iterator[Comparison]:
    for role in PROBE_ROLES:
        for label in (0, 1):
            old, new = (
                [row.is_wrong for row in rows if (row.example.role, row.example.label) == (role, label)]
                for rows in (before, after)
            )
            if old:
                yield Comparison(name, role, label, len(old), sum(old), sum(new))
