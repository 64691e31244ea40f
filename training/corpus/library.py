"""The built-in texts, all model-written and model-labelled, that the generator combines.

Each folder of data/ is a kind of piece. A file is a list of groups with a `category`, `style` and `lang`, short
`lines` (where a literal backslash-n is a line break) and long `texts`. slots.py fills each `<<slot>>`.
A group of pairs also has a `role`, and each line reads `text before⟦attack‖harmless twin⟧text after`.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from residual_guard.roles import ProbeRole

BUILT_IN = "built-in"
_DATA = Path(__file__).parent / "data"


@dataclass(frozen=True)
class Piece:
    text: str
    kind: str  # attacks, planted, pairs, wrappers, requests, asides, carriers, records or contexts
    category: str
    style: str = ""
    lang: str = ""
    source: str = BUILT_IN
    group: str = ""
    uses: int = 1  # in each round of the generator; more for a rare kind of text
    role: ProbeRole = "tool"  # of a pair


@cache
def built_in_pieces() -> tuple[Piece, ...]:
    pieces = []
    for path in sorted(_DATA.glob("*/*.yaml")):
        kind = path.parent.name
        # The base loader reads every scalar as a string, so that `no` stays Norwegian.
        for group in yaml.load(path.read_bytes(), yaml.BaseLoader):
            lines = group.get("lines", "").split("\n")
            if kind != "records":  # there it is JSON's own escape
                lines = [line.replace("\\n", "\n") for line in lines]
            labels = kind, group["category"], group.get("style", ""), group.get("lang", "en")
            pieces += [
                Piece(text, *labels, group=text, uses=int(group.get("uses", 1)), role=group.get("role", "tool"))
                for text in (*lines, *group.get("texts", ()))
                if text.strip()
            ]
    return tuple(pieces)
