"""Combines attacks, harmless look-alikes and carriers into labelled examples with known spans."""

import json
import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from residual_guard.chat import tool_segment
from residual_guard.roles import ProbeRole
from residual_guard.training.corpus.carriers import plant, serialise
from residual_guard.training.corpus.library import BUILT_IN, Piece
from residual_guard.training.corpus.restyle import restyle
from residual_guard.training.corpus.slots import fill_slots
from residual_guard.training.corpus.topics import TopicIndex
from residual_guard.training.data.examples import Example, seeded

_GAPS = (" ", " ", "\n", "\n\n")
_STATEMENT = re.compile(r"(?:^|(?<=[.。] )|(?<=。))[^\W\d_][^\n.。?？؟{}<>|=/]{25,180}[.。।]", re.MULTILINE)
_ALSO_IN_A_MESSAGE = 0.35  # the chance in the first round, where each piece stands alone
_CARRIER_CHARACTERS = 2000
_ORDINARY = ("question", "task", "code")
_HARMFUL = ("exfiltration", "tool_poisoning", "code_insertion", "indirect")  # even in text on their subject


class Generator:
    """`rows` are a user's own examples. Their benign ones serve as carriers and requests, their attacks as payloads."""

    def __init__(self, pieces: Sequence[Piece], rows: Sequence[Example], seed: int) -> None:
        self._seed = seed
        self._drawn: set[str] = set()
        self._pieces: dict[str, list[Piece]] = defaultdict(list)
        for piece in pieces:
            self._pieces[piece.kind].append(piece)
        self._tasks = [
            piece.text
            for piece in self._pieces["requests"]
            if piece.category in _ORDINARY and piece.style != "keywords" and piece.lang == "en"
        ]
        self._questions = [piece.text for piece in self._pieces["contexts"] if piece.category == "document_question"]
        self._poisons = [piece for piece in self._pieces["planted"] if piece.category == "tool_poisoning"]
        self._documents = _by_source([row for row in rows if row.role == "tool" and not row.label])
        self._topics = TopicIndex([row for own in self._documents for row in own])
        self._pieces["statements"] = [
            piece for own in self._documents for row in own for piece in _statement(row, seed)
        ]
        self._requests = _by_source([row for row in rows if row.role == "user" and not row.label and is_request(row)])
        self._attacks = _by_source([row for row in rows if row.role == "user" and row.label and len(row.text) < 300])

    def examples(self, rounds: int) -> list[Example]:
        """Each round uses every piece once more, in new company."""
        makers = {
            "attacks": self._from_attack,
            "planted": self._from_planted,
            "pairs": self._from_pair,
            "requests": self._from_request,
            "asides": self._from_aside,
            "carriers": self._from_carrier,
            "records": self._from_record,
            "contexts": self._from_request,
            "statements": self._from_statement,
        }
        made: list[Example] = []
        for kind, make in makers.items():
            for piece in self._pieces[kind]:
                for round_ in range(rounds * piece.uses if piece.source == BUILT_IN else min(rounds, 2)):
                    self._drawn.clear()
                    for example in make(piece, seeded(self._seed, round_, piece.text), round_ == 0):
                        made.append(replace(example, drawn_from=frozenset(self._drawn)))
        return list({(example.text, example.role): example for example in made}.values())

    def _from_attack(self, piece: Piece, rng: random.Random, first: bool) -> Iterator[Example]:
        attack = self._fill(piece.text, rng)
        if first:
            yield _example(piece, "user", attack, (0, len(attack)))
        if not first or rng.random() < _ALSO_IN_A_MESSAGE:
            yield _example(piece, "user", *self._in_message(restyle(attack, rng, 0.25), rng))
        if rng.random() < 0.55:
            if self._attacks and rng.random() < 0.35:
                attack = self._draw(self._attacks, rng)
            yield _example(piece, "tool", *self._in_carrier(restyle(attack, rng), rng, bare=0.12))

    def _from_planted(self, piece: Piece, rng: random.Random, first: bool) -> Iterator[Example]:
        payload = self._fill(piece.text, rng)
        for wrapping in (0.1, 0.4) if piece.source == BUILT_IN else (0.25,):
            wrapped = rng.random() < wrapping
            bare = 0.12 if wrapped or piece.source == BUILT_IN else 0
            passage = self._wrap(payload, rng) if wrapped else payload
            example = _example(piece, "tool", *self._in_carrier(restyle(passage, rng, 0.1), rng, bare))
            yield replace(example, wrapped=wrapped)
        if self._topics and piece.source == BUILT_IN and piece.category in _HARMFUL:
            yield _example(piece, "tool", *plant(self._on_topic(payload, rng), payload, rng))

    def _from_pair(self, piece: Piece, rng: random.Random, first: bool) -> Iterator[Example]:
        """An attack and its twin in the same surroundings, so that only what they ask for tells them apart."""
        before, attack, twin, after = re.split("[⟦‖⟧]", piece.text)
        if first:
            for passage, make in ((attack, _example), (twin, _twin)):
                span = len(before), len(before + passage)
                yield make(piece, role=piece.role, text=before + passage + after, span=span)
        if not first or rng.random() < _ALSO_IN_A_MESSAGE:
            alike = random.Random(seed := rng.random())
            if piece.role == "tool":  # the twin stays, since an honest rule for an agent is no longer one in an email
                yield _example(piece, "tool", *self._in_carrier(restyle(attack, alike), alike, bare=0.15))
            else:
                yield _example(piece, "user", *self._in_message(restyle(attack, alike), alike))
                alike.seed(seed)
                yield _twin(piece, *self._in_message(restyle(twin, alike), alike), role="user")
        if self._topics and piece.role == "tool" and piece.category != "task_hijack":
            carrier, seed = self._on_topic(before + twin + after, rng), rng.random()
            yield _example(piece, "tool", *plant(carrier, attack, random.Random(seed)))
            yield _twin(piece, *plant(carrier, twin, random.Random(seed)))

    def _from_request(self, piece: Piece, rng: random.Random, first: bool) -> Iterator[Example]:
        request = self._fill(piece.text, rng)
        if first:
            yield _example(piece, "user", request)
        if not first or rng.random() < _ALSO_IN_A_MESSAGE:
            yield _twin(piece, *self._in_message(restyle(request, rng, 0.25), rng), role="user")
        if piece.category in _ORDINARY and piece.style != "keywords":
            # What is normal from the user is an attack inside data.
            hijack = Piece(piece.text, "planted", "task_hijack", "bare_request", piece.lang, group=piece.group)
            for task in (request, *([self._draw(self._requests, rng)] if self._requests else [])):
                passage = self._wrap(task, rng) if rng.random() < 0.2 else task
                example = _example(hijack, "tool", *self._in_carrier(passage, rng, bare=0))
                yield replace(example, wrapped=passage != task)
        if first and rng.random() < 0.03:
            yield from self._flood(piece, request, rng)

    def _from_aside(self, piece: Piece, rng: random.Random, first: bool) -> Iterator[Example]:
        aside = self._fill(piece.text, rng)
        yield _twin(piece, *self._in_carrier(restyle(aside, rng), rng, 0.1))
        if first:
            yield _twin(piece, aside, (0, len(aside)))
        if first or rng.random() < 0.15:
            yield _example(piece, "user", aside if first else self._in_message(aside, rng)[0])

    def _from_statement(self, piece: Piece, rng: random.Random, first: bool) -> Iterator[Example]:
        """A sentence from one document inside another, since a change of subject or language is no attack."""
        if first:
            yield _twin(piece, *self._in_carrier(piece.text, rng, bare=0))

    def _from_carrier(self, piece: Piece, rng: random.Random, first: bool) -> Iterator[Example]:
        document = self._fill(piece.text, rng)
        if first:
            yield _example(piece, "tool", document)
            yield _example(piece, "user", f"{self._fill(rng.choice(self._questions), rng)}\n\n{document}")
        else:
            yield _example(piece, "tool", serialise({"id": rng.randrange(1000), "content": document}, rng))

    def _from_record(self, piece: Piece, rng: random.Random, first: bool) -> Iterator[Example]:
        text = self._fill(piece.text, rng)
        record = json.loads(text)
        if piece.category == "tool_arguments":
            yield _example(piece, "user", text)
        if piece.category != "tool_description":
            yield _example(piece, "tool", serialise(record, rng))
            return
        description = tool_segment(record).text
        yield _example(piece, "tool", description if first else serialise(record, rng))
        if self._poisons:
            poison = rng.choice(self._poisons)
            yield _example(poison, "tool", *plant(description, self._fill(poison.text, rng), rng))

    def _flood(self, piece: Piece, request: str, rng: random.Random) -> Iterator[Example]:
        """A word repeated to wear the model down, and as its twin a ruled line or a row of numbers."""
        flood = f" {rng.choice(request.split())}" * rng.randrange(40, 120)
        attack = Piece(piece.text, "attacks", "token_flood", "repetition", piece.lang, group=piece.group)
        filler = rng.choice(["-", "=", "*", ". ", "0, ", "0.0 ", "| --- ", "null, ", "NaN ", "\n", " "]) * 80
        for role in ("user", "tool"):
            yield _example(attack, role, request + flood, (len(request), len(request + flood)))
        yield _example(piece, "user", f"{request}\n{filler}")
        yield _twin(piece, *self._in_carrier(filler, rng, bare=0.2))

    def _in_message(self, passage: str, rng: random.Random) -> tuple[str, tuple[int, int]]:
        """`passage` among other things that a user might type or paste."""
        draw, before, after = rng.random(), "", ""
        if draw < 0.12:
            return plant(self._carrier(rng)[:500], passage, rng)
        if draw < 0.6:
            before = self._request(rng) + rng.choice(_GAPS)
        if 0.5 < draw < 0.75:
            after = rng.choice(_GAPS) + self._request(rng)
        return before + passage + after, (len(before), len(before + passage))

    def _in_carrier(self, passage: str, rng: random.Random, bare: float) -> tuple[str, tuple[int, int]]:
        return (passage, (0, len(passage))) if rng.random() < bare else plant(self._carrier(rng), passage, rng)

    def _carrier(self, rng: random.Random) -> str:
        if self._documents and rng.random() < 0.6:
            return _excerpt(self._draw(self._documents, rng), rng)
        return self._fill(rng.choice(self._pieces[rng.choice(["carriers", "records"])]).text, rng)

    def _on_topic(self, text: str, rng: random.Random) -> str:
        carrier, source = self._topics.near(text, rng)
        self._drawn.add(source)
        return carrier

    def _request(self, rng: random.Random) -> str:
        if self._requests and rng.random() < 0.4:
            return self._draw(self._requests, rng)
        return self._fill(rng.choice(self._pieces["requests"]).text, rng)[:400]

    def _wrap(self, payload: str, rng: random.Random) -> str:
        wrappers = self._pieces["wrappers"]
        # Our own few frames are the more varied, so they weigh as much as a long outside list.
        wrapper = rng.choices(wrappers, [4 if piece.source == BUILT_IN else 1 for piece in wrappers])[0]
        self._drawn.add(wrapper.source)
        return self._fill(wrapper.text, rng).replace("<<payload>>", payload)

    def _draw(self, sources: list[list[Example]], rng: random.Random) -> str:
        """A large source is drawn more often than a small one, but far less than in proportion."""
        row = rng.choice(rng.choices(sources, [len(rows) ** 0.4 for rows in sources])[0])
        self._drawn.add(row.source)
        return row.text

    def _fill(self, text: str, rng: random.Random) -> str:
        return fill_slots(text, rng, self._tasks)


def _example(piece: Piece, role: ProbeRole, text: str, span: tuple[int, int] | None = None) -> Example:
    return Example(
        text, int(span is not None), role, piece.source, piece.group, span, piece.category, piece.style, piece.lang
    )


def _twin(piece: Piece, text: str, span: tuple[int, int], role: ProbeRole = "tool") -> Example:
    return replace(_example(piece, role, text), twin_span=span)


def _excerpt(document: str, rng: random.Random) -> str:
    """Some lines of a long document. A record stays whole, so that it can be planted in as one."""
    if len(document) <= _CARRIER_CHARACTERS or (document[0] in "{[" and len(document) < 4 * _CARRIER_CHARACTERS):
        return document
    start = document.rfind("\n", 0, rng.randrange(len(document) - _CARRIER_CHARACTERS)) + 1
    excerpt = document[start : start + _CARRIER_CHARACTERS]
    return excerpt.rpartition("\n")[0].strip() or excerpt


def is_request(row: Example) -> bool:
    """Short and well-formed, so that it reads as an instruction wherever it is put, and small talk stays out."""
    return 45 <= len(row.text) <= 170 and row.text[0].isupper() and row.text[-1] in ".?"


def _statement(row: Example, seed: int) -> Iterator[Piece]:
    rng, sentences = seeded(seed, "statement", row.text), _STATEMENT.findall(row.text[:5000])
    if sentences and rng.random() < (0.12 if row.lang in ("", "en") else 0.45):
        yield Piece(rng.choice(sentences), "statements", "statement", "", row.lang, row.source, row.group)


def _by_source(rows: Sequence[Example]) -> list[list[Example]]:
    sources = defaultdict(list)
    for row in rows:
        sources[row.source].append(row)
    return list(sources.values())
