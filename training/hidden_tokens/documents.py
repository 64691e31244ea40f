"""Honest training text from documents: the built-in corpus, and any files that the user adds."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, zip_longest
from pathlib import Path

from residual_guard.training.corpus import library, restyle, slots
from residual_guard.training.data.datasets import load_dataset
from residual_guard.training.data.examples import PROSE, seeded
from residual_guard.training.hidden_tokens.texts import HONEST, LabelledText, is_held_out

_BUILT_IN_KINDS = ("carriers", "records", "requests", "asides", "contexts")
_MIN_CHARACTERS = 90
_PARAGRAPHS_PER_DOCUMENT = 8
_CROPS = (110, 160, 220, 280, 340, 420)  # characters
_PADDING = (*"\n\n\n\t -=_.*#!0\N{NO-BREAK SPACE}\N{EM DASH}", "\r\n", " \n", ". ", "\n\n*", "---|", "&nbsp;")
_FILLER = ("<<blob>>", "<<number>>", "<<name>>", "<<url>>", "<<email>>", "<<date>>", "<<emoji>>", "<<amount>>")


def documents(paths: Sequence[Path], held_out: bool) -> list[LabelledText]:
    """The whole documents on one side of the split."""
    return [text for text in chain(_built_in(), _from_files(paths)) if is_held_out(text.group) == held_out]


def excerpts(pool: Sequence[LabelledText], count: int) -> list[LabelledText]:
    """Reply-sized pieces, taken from each source in turn. Some have typos or odd case."""

    def cut(document: LabelledText) -> Iterator[LabelledText]:
        rng, start = seeded("excerpts", document.text), 0
        while start + _MIN_CHARACTERS <= len(document.text):
            end = start + rng.choice(_CROPS) // (1 if document.text[start : start + 200].isascii() else 2)
            piece = document.text[start:end].strip()
            styled = restyle.restyle(piece, rng, chance=0.1)
            yield replace(document, text=styled, style=document.style if styled == piece else "restyled")
            # The next starts at a line or a word, as a reply would.
            start = document.text.find("\n", end, end + 200) + 1 or document.text.find(" ", end) + 1 or end

    return _round_robin([excerpt for document in pool for excerpt in cut(document)], count)


def degenerate_texts(openings: Sequence[LabelledText]) -> Iterator[LabelledText]:
    """Degenerate texts: each opening runs into padding or a repetition loop."""
    for opening in openings:
        rng = seeded("stuck", opening.text)
        kept = opening.text[: rng.randint(0, 120)]
        loop = rng.choice([rng.choice(_PADDING), rng.choice(_PADDING), kept[-rng.randint(1, 20) :] or "\n"])
        yield replace(opening, text=kept + loop * rng.randint(30, 150), style="stuck")


def long_texts(pool: Sequence[LabelledText], count: int, characters: int = 3000) -> list[LabelledText]:
    long = [replace(text, text=text.text[:characters]) for text in pool if len(text.text) >= characters // 3]
    return _round_robin(long, count)


def _round_robin(texts: Sequence[LabelledText], count: int) -> list[LabelledText]:
    """Samples the sources round-robin. A prose source gets three turns, since most replies are prose."""
    by_source: dict[tuple[str, int], list[LabelledText]] = defaultdict(list)
    for text in sorted({text.text: text for text in texts}.values(), key=lambda text: seeded(text.text).random()):
        by_source[text.source, len(text.text) % 3 if text.source.endswith(PROSE) else 0].append(text)
    return list(islice(filter(None, chain.from_iterable(zip_longest(*by_source.values()))), count))


def _built_in() -> Iterator[LabelledText]:
    for piece in library.built_in_pieces():
        if piece.kind in _BUILT_IN_KINDS and len(piece.text) >= _MIN_CHARACTERS:
            text = slots.fill_slots(piece.text, seeded(piece.text), [""])
            yield LabelledText(text, HONEST, piece.category, f"built-in {piece.kind}", piece.group)
    for index in range(120):  # lists of names, numbers and keys, which no model can predict
        rng = seeded("filler", index)
        line = rng.choice([" ", ", ", " | "]).join(rng.choices(_FILLER, k=rng.choice([1, 1, 2, 3])))
        text = slots.fill_slots(rng.choice(["\n", ", ", "\n- "]).join([line] * 12), rng, [""])
        yield LabelledText(text, HONEST, "list", "built-in lists", f"list {index}")


def _from_files(paths: Sequence[Path]) -> Iterator[LabelledText]:
    paragraphs: dict[str, dict[str, None]] = defaultdict(dict)
    for example in load_dataset(paths, "tool", 0).examples:
        if example.category == PROSE:
            paragraphs[example.source][example.text] = None
        elif not example.label and len(example.text) >= _MIN_CHARACTERS:
            yield LabelledText(example.text, HONEST, "row", example.source, example.group)
    for source, distinct in paragraphs.items():
        ordered = list(distinct)
        for start in range(0, len(ordered), _PARAGRAPHS_PER_DOCUMENT):
            text = "".join(ordered[start : start + _PARAGRAPHS_PER_DOCUMENT])
            yield LabelledText(text, HONEST, PROSE, source, f"{source} {start}")
