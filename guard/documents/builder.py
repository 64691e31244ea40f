"""Collects what the readers find in a file, within the limits."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from residual_guard.documents.document import Copy, Document, Region
from residual_guard.errors import GuardError, InputTooLarge
from residual_guard.spans import Span, merged

MAX_FILE_BYTES = 50_000_000
MAX_UNPACKED_BYTES = 100_000_000
MAX_PARTS = 10_000  # pages, attachments and the members of archives
MAX_ELEMENTS = 1_000_000  # of HTML, XML and PDF
MAX_DEPTH = 16  # files within files

_PROSE = re.compile(r"[^\W\d]{2}\W{0,2}[\s_][^\W\d]{1,30}+\W{0,2}[\s_][^\W\d]{2}|[^\0-\u024f]{4}|<\|")
_LISTED_PLACES = 10


class Unreadable(GuardError):
    """A file, or the rest of it, can't be read. The message is a clause, such as "it is encrypted"."""


class Run(NamedTuple):
    text: str
    invisible: str | None = None  # why a person would not see it


class Fragment(NamedTuple):
    """A run as it reads, with its span in the document's text."""

    text: str
    invisible: str | None
    origin: Span


@dataclass
class Allowance:
    """What one file, or all the files of one conversation, have used of the limits."""

    max_characters: int | None = None
    characters: int = 0
    unpacked: int = 0
    parts: int = 0
    elements: int = 0

    def check(self, characters: int) -> None:
        """Refuses early what `spend` would refuse."""
        replace(self).spend(characters=characters)

    def spend(self, *, characters: int = 0, unpacked: int = 0, parts: int = 0, elements: int = 0) -> None:
        self.characters += characters
        self.unpacked += unpacked
        self.parts += parts
        self.elements += elements
        if self.max_characters is not None and self.characters > self.max_characters:
            raise InputTooLarge(
                f"The text is past the limit of {self.max_characters:,} characters. "
                "Split it, or raise max_characters in the policy."
            )
        if self.unpacked > MAX_UNPACKED_BYTES:
            raise InputTooLarge(f"The file unpacks to more than the limit of {MAX_UNPACKED_BYTES:,} bytes. Split it.")
        if self.parts > MAX_PARTS:
            raise InputTooLarge(f"The file is past the limit of {MAX_PARTS:,} pages and parts. Split it.")
        if self.elements > MAX_ELEMENTS:
            raise InputTooLarge(f"The file is past the limit of {MAX_ELEMENTS:,} elements. Split it.")


def is_prose(text: str) -> bool:
    """Whether a setting's value has enough words to say something."""
    return bool(_PROSE.search(text))


class Builder:
    """One file's text, with that of the files inside it, which `attach` reads from their bytes, name and media type.

    For a file `in_message`, attachments go by their numbers alone: a name could hold a secret.
    """

    def __init__(
        self, allowance: Allowance, attach: Callable[["Builder", bytes, str, str], None], in_message: bool
    ) -> None:
        self.allowance, self._attach, self._in_message = allowance, attach, in_message
        self.is_verbatim, self.notes = False, list[str]()
        self._texts: list[str] = []
        self._length = 0
        self._regions: list[Region] = []
        self._skipped: list[Span] = []
        self._second_readings: list[Sequence[Fragment]] = []
        self._unread: dict[tuple[str, str], dict[int, None]] = {}
        self._is_partial = False
        self._seen: set[tuple[str, str]] = set()
        self._path: list[str] = []
        self._attachments = 0

    @property
    def is_nested(self) -> bool:
        return self._in_message or bool(self._path)

    def write(self, runs: Iterable[Run], part: str, page: int | None = None) -> list[Fragment]:
        """Adds runs with nothing between them. The next page of a part goes on after one line break."""
        part, pieces = self._name(part), list[Fragment]()
        for invisible, group in groupby((run for run in runs if run.text), lambda run: run.invisible):
            text = "".join(run.text for run in group)
            if self._regions and not pieces:
                self._append("\n" if self._regions[-1].part == part else "\n\n")
            pieces.append(Fragment(text, invisible, self._append(text)))
            self._regions.append(Region(*pieces[-1].origin, part, page, invisible))
        return pieces

    def add(self, runs: Iterable[Run], part: str, page: int | None = None) -> None:
        self.separate_readings(self.write(runs, part, page))

    def aside(self, text: str, part: str, page: int | None = None, invisible: str | None = None) -> None:
        """Adds a text that stands by itself, such as a title. One that is repeated is read once."""
        if (text := text.strip()) and (key := (self._name(part), text)) not in self._seen:
            self._seen.add(key)
            self.write([Run(text, invisible)], part, page)

    def read_again(self, pieces: Sequence[Fragment]) -> None:
        self._second_readings.append(pieces)

    def separate_readings(self, pieces: Sequence[Fragment]) -> None:
        """Some programs give a model only what is seen. And seen text may be there to break up what is not."""
        line: list[Fragment] = []
        for piece in [*pieces, Fragment("\n", None, (0, 0))]:
            if piece.invisible or "\n" not in piece.text:
                line.append(piece)
                continue
            line.append(_cut(piece, 0, piece.text.index("\n")))
            if _is_interrupted(line, invisible=False):
                self.read_again([own for own in line if not own.invisible])
            line = [_cut(piece, piece.text.rindex("\n") + 1, len(piece.text))]
        if _is_interrupted(pieces, invisible=True):
            unseen: list[Fragment] = []
            for before, piece in zip([pieces[0], *pieces], pieces, strict=False):
                if piece.invisible:
                    # Single letters spell a word, and anything longer is one.
                    is_new_word = not before.invisible and (len(piece.text) > 2 or before.text[-1:].isspace())
                    unseen += [Fragment(" ", None, (piece.origin[0],) * 2), piece] if is_new_word else [piece]
            self.read_again(unseen)

    def skip(self, span: Span) -> None:
        """Leaves out of the first reading what is read in another form, such as an encoded file."""
        self._skipped.append(span)

    def unread(self, cause: str, page: int | None = None, is_media: bool = False) -> None:
        pages = self._unread.setdefault((self._name(""), cause), {})
        if page:
            pages[page] = None
        self._is_partial |= not is_media

    def attach(self, content: bytes, name: str = "", media_type: str = "", part: str = "") -> None:
        """Reads a file within this one. If that fails it is listed as unread, and the rest goes on."""
        self.allowance.spend(parts=1)
        with self.inside(name, part):
            self._attach(self, content, name, media_type)

    @contextmanager
    def inside(self, name: str = "", part: str = "") -> Iterator[None]:
        if len(self._path) >= MAX_DEPTH:
            raise InputTooLarge(f"The file's attachments are nested past the limit of {MAX_DEPTH} levels.")
        if not part:
            self._attachments += 1
            part = f"attachment {self._attachments}" + (f" ({name[:255]})" if name and not self._in_message else "")
        self._path.append(part)
        count, self._attachments = self._attachments, 0
        try:
            yield
        finally:
            self._path.pop()
            self._attachments = count

    def finish(self) -> Document:
        text, screened, copies, length = "".join(self._texts), list[str](), list[Copy](), 0
        edges = [0, *(edge for span in merged(self._skipped) for edge in span), len(text)]
        first = [
            Fragment(text[start:end], None, (start, end)) for start, end in zip(edges[::2], edges[1::2], strict=True)
        ]
        for reading in [first, *self._second_readings]:
            if reading is not first:
                screened.append("\n\n")
                length += 2
            for piece in reading:
                screened.append(piece.text)
                copies.append(Copy(length, length := length + len(piece.text), piece.origin))
        unread = tuple(_describe(path, cause, list(pages)) for (path, cause), pages in self._unread.items())
        regions = () if all(region.part == "" for region in self._regions) else tuple(self._regions)
        return Document(
            text,
            "".join(screened),
            regions,
            tuple(copies),
            unread,
            tuple(dict.fromkeys(self.notes)),
            self.is_verbatim,
            self._is_partial,
        )

    def _append(self, text: str) -> Span:
        self.allowance.spend(characters=len(text))
        self._texts.append(text)
        self._length += len(text)
        return self._length - len(text), self._length

    def _name(self, part: str) -> str:
        return " > ".join([*self._path, part] if part else self._path)


def _cut(piece: Fragment, start: int, end: int) -> Fragment:
    return Fragment(piece.text[start:end], piece.invisible, Copy(0, len(piece.text), piece.origin).trace(start, end))


def _is_interrupted(pieces: Sequence[Fragment], invisible: bool) -> bool:
    """Whether text of the other kind stands between two pieces of this kind."""
    kinds = [kind for kind, _ in groupby(bool(piece.invisible) for piece in pieces if piece.text.strip())]
    return kinds.count(invisible) > 1


def _describe(path: str, cause: str, pages: list[int]) -> str:
    listed = ", ".join(map(str, pages[:_LISTED_PLACES]))
    more = f" and {len(pages) - _LISTED_PLACES} more" if len(pages) > _LISTED_PLACES else ""
    place = ", ".join(filter(None, [path, listed and f"page{'s' * (len(pages) > 1)} {listed}{more}"]))
    return f"{place}: {cause}" if place else cause
