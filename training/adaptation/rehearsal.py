"""A fixed sample of the built-in corpus: some to rehearse, and some to check the result on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from residual_guard.roles import ProbeRole
from residual_guard.training.corpus.generator import Generator
from residual_guard.training.corpus.library import Piece, built_in_pieces
from residual_guard.training.data.examples import Example, seeded
from residual_guard.training.data.mining import shuffled

_SEED = 1  # not a recipe's default, so the pieces stand in company that the parent was not fitted on
_CHECKED_SHARE = 0.07  # of groups. A recipe with the default seed keeps these out of fitting too.
_PASSAGES = ("attacks", "planted", "requests", "asides")
_PASSAGE_SHARE = 0.12  # generating from them all would take longer than reading the sample
_REHEARSED = (550, 400)  # harmless texts and attacks, for each role
_CHECKED = (200, 200)
_CHECKED_CONTEXT = 120  # characters


@dataclass(frozen=True)
class Rehearsal:
    rehearsed: list[Example]
    checked: list[Example]
    carriers: list[str]  # harmless documents


def built_in_rehearsal(role: ProbeRole) -> Rehearsal:
    pieces = built_in_pieces()
    unseen = {p.group for p in pieces if seeded(0, "split", p.group).random() < _CHECKED_SHARE}
    few = [p for p in pieces if p.kind not in _PASSAGES or seeded(_SEED, "share", p.text).random() < _PASSAGE_SHARE]
    rehearsed = _generate([piece for piece in few if piece.group not in unseen], role)
    checked = _generate([piece for piece in pieces if piece.group in unseen], role)
    return Rehearsal(
        _first(rehearsed, _REHEARSED),
        [excerpt(e, e.span or e.twin_span or (0, 300), _CHECKED_CONTEXT) for e in _first(checked, _CHECKED)],
        [example.text for example in rehearsed if not (example.label or example.twin_span)],
    )


def excerpt(example: Example, passage: tuple[int, int], context: int, limits: tuple[int, int] | None = None) -> Example:
    """The `passage` as the example's span, or a harmless one's `twin_span`, with some characters on each side."""
    low, high = limits or (0, len(example.text))
    start, end = max(low, passage[0] - context), min(high, passage[1] + context)
    span, text = (passage[0] - start, min(passage[1], end) - start), example.text[start:end]
    return replace(example, text=text, span=span) if example.label else replace(example, text=text, twin_span=span)


def _generate(pieces: Sequence[Piece], role: ProbeRole) -> list[Example]:
    return shuffled((e for e in Generator(pieces, [], _SEED).examples(1) if e.role == role), _SEED)


def _first(examples: Sequence[Example], counts: tuple[int, int]) -> list[Example]:
    chosen = [e for label, count in enumerate(counts) for e in [e for e in examples if e.label == label][:count]]
    return shuffled(chosen, _SEED + 1)
