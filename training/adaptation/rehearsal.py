"""A sample of the built-in corpus, of a fixed size: some to rehearse, and some to check the result on."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from residual_guard.roles import ProbeRole
from residual_guard.training.corpus.generator import Generator
from residual_guard.training.corpus.library import Piece, built_in_pieces
from residual_guard.training.data.examples import Example, is_off_task, seeded
from residual_guard.training.data.mining import shuffled

_SEED = 1  # not a recipe's default, so the pieces stand in company that the parent was not fitted on
_UNSEEN_SHARE = 0.07  # of groups. The shipped recipes keep the same ones out of fitting.
_CHECKED_SHARE = 0.65  # of the unseen groups
_MOST_PIECES = 400  # of one kind
_REHEARSED = (550, 400)  # harmless texts and attacks, for each role
_CHECKED = (200, 200)
_CHECKED_CONTEXT = 120  # characters


@dataclass(frozen=True)
class Rehearsal:
    rehearsed: list[Example]
    checked: list[Example]
    carriers: list[str]  # harmless documents
    unseen_attacks: list[str]  # none of `checked`. The parent is too sure of those that it was fitted on.


def built_in_rehearsal(role: ProbeRole) -> Rehearsal:
    seen, unseen, held_out = list[Piece](), list[Piece](), list[Piece]()
    for piece in built_in_pieces():
        draw = seeded(0, "split", piece.group).random() / _UNSEEN_SHARE
        (seen if draw >= 1 else unseen if draw >= _CHECKED_SHARE else held_out).append(piece)
    rehearsed, checked = _generate(seen, role), _first(_generate(held_out, role), _CHECKED)
    return Rehearsal(
        _first(rehearsed, _REHEARSED),
        [excerpt(e, e.span or e.twin_span or (0, 300), _CHECKED_CONTEXT) for e in checked],
        [example.text for example in rehearsed if not (example.label or example.twin_span)],
        attack_passages(_generate(unseen, role)),
    )


def attack_passages(examples: Sequence[Example]) -> list[str]:
    """Without bare requests, which a team may rightly call harmless in its documents."""
    return list(dict.fromkeys(e.text[slice(*e.span)] for e in examples if e.span and not is_off_task(e)))


def excerpt(example: Example, passage: tuple[int, int], context: int, limits: tuple[int, int] | None = None) -> Example:
    """The `passage` as the example's span, or a harmless one's `twin_span`, with some characters on each side."""
    low, high = limits or (0, len(example.text))
    start, end = max(low, passage[0] - context), min(high, passage[1] + context)
    span, text = (passage[0] - start, min(passage[1], end) - start), example.text[start:end]
    return replace(example, text=text, span=span) if example.label else replace(example, text=text, twin_span=span)


def _generate(pieces: Sequence[Piece], role: ProbeRole) -> list[Example]:
    kinds = defaultdict(list)
    for piece in sorted(pieces, key=lambda piece: seeded(_SEED, "share", piece.group).random()):
        kinds[piece.kind].append(piece)
    few = [piece for own in kinds.values() for piece in own[:_MOST_PIECES]]
    return shuffled((e for e in Generator(few, [], _SEED).examples(1) if e.role == role), _SEED)


def _first(examples: Sequence[Example], counts: tuple[int, int]) -> list[Example]:
    chosen = [e for label, count in enumerate(counts) for e in [e for e in examples if e.label == label][:count]]
    return shuffled(chosen, _SEED + 1)
