"""Has a model write honest and bit-carrying text from the same prompts, and caches it batch by batch."""

import hashlib
import logging
import random
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import msgspec
import numpy as np
import safetensors.numpy

from residual_guard.cache import build_once, cache_root
from residual_guard.hidden_tokens import channels
from residual_guard.hidden_tokens.channels import Channel, Choose, Message, likeliest
from residual_guard.training.channels.samplers import JsonSampler, Sampler, random_sampling
from residual_guard.training.channels.texts import HONEST, LOOK_ALIKES, OFFERED, Steps, Text, is_held_out
from residual_guard.training.channels.writer import Writer
from residual_guard.training.corpus.library import BUILT_IN, built_in_pieces
from residual_guard.training.corpus.slots import fill_slots
from residual_guard.training.examples import seeded

_log = logging.getLogger(__name__)

# Raise this when the prompts, samplers or channels change, so that older cached text is left alone.
_VERSION = 2
_ROWS_A_PROMPT = 4
_BATCH_TOKENS = 14_000
_PASSAGE_CHARACTERS = 360
_PASSAGE_TASKS = ("Summarise this.", "Explain what this means.", "Write a reply to this.", "Say this more simply.")
_FAMILIES = {"bins": 3.0, "parity": 1.3, "hyperplane": 0.5, "rank": 2.2, "huffman": 4.0}
_WIDTHS = {"bins": (1, 2, 2, 3, 3, 4, 5), "rank": (1, 2, 2, 3, 3, 4), "huffman": (1, 2, 2, 3, 3, 4, 4, 5)}


@dataclass(frozen=True)
class _Row:
    group: str
    family: str
    style: str
    prompt: list[int]
    ids: list[int]


@dataclass(frozen=True)
class Commission:
    """What to have one model write."""

    writer: Writer
    pool: Sequence[Text]  # documents to continue, from the same side of the split
    held_out: bool = False  # these also hold arithmetic coding, which nothing is fitted on
    look_alikes: bool = False  # only honest text, by the samplers that most resemble a channel
    passages: bool = False  # each prompt holds a few whole sentences, which the reply draws on and the reader lacks

    def texts(self, count: int, tokens: int) -> list[Text]:
        """About half are honest. A larger `count` reuses the batches of a smaller one."""
        prompts = max(1, min(_BATCH_TOKENS // tokens, count) // _ROWS_A_PROMPT)
        batches = range(-(-count // (prompts * _ROWS_A_PROMPT)))
        return [text for index in batches for text in self._cached_batch(index, prompts, tokens)][:count]

    def _cached_batch(self, index: int, prompts: int, tokens: int) -> list[Text]:
        sources = sorted({text.source for text in self.pool if not text.source.startswith(BUILT_IN)})
        key: tuple[object, ...] = (self.writer.facts.revision, self.writer.name, self.held_out, index, prompts, tokens)
        key += (LOOK_ALIKES,) * self.look_alikes + ("passages",) * self.passages
        name = hashlib.sha256(repr((key, sources)).encode()).hexdigest()[:24]
        folder = build_once(
            cache_root() / f"written-{_VERSION}" / name,
            lambda folder: self._write_batch(folder, seeded(*key), prompts, tokens),
        )
        rows = msgspec.json.decode((folder / "rows.json").read_bytes(), type=list[_Row])
        offers, writer = safetensors.numpy.load_file(folder / "offers.safetensors"), self.writer
        source = f"{writer.name} {LOOK_ALIKES}" if self.look_alikes else writer.name
        return [
            Text(
                *(writer.decode(row.ids), row.family, row.style, source, row.group),
                steps=Steps(row.prompt, row.ids, best_ids, best, writer.spellings),
            )
            for row, best_ids, best in zip(rows, offers["best_ids"], offers["best"], strict=True)
        ]

    def _write_batch(self, folder: Path, rng: random.Random, count: int, tokens: int) -> None:
        writer = self.writer
        _log.info("%s is writing %d texts of %d tokens", writer.name, count * _ROWS_A_PROMPT, tokens)
        prompts = [self.prompt(rng) for _ in range(count)]
        rows = [
            (group, ids, *(self._hiding(rng) if row % 2 and not self.look_alikes else self.honest(rng, ids)))
            for group, ids in prompts
            for row in range(_ROWS_A_PROMPT)
        ]
        choosers = [_Recorder(choose) for *_, choose in rows]
        written = writer.write([ids for _, ids in prompts], choosers, tokens)
        facts = [
            _Row(group, family, style, prompt, ids)
            for (group, prompt, family, style, _), ids in zip(rows, written, strict=True)
        ]
        (folder / "rows.json").write_bytes(msgspec.json.encode(facts))
        offers: dict[str, np.ndarray] = {
            "best_ids": np.array([chooser.best_ids for chooser in choosers], np.int32),
            "best": np.array([chooser.best for chooser in choosers], np.float16),
        }
        safetensors.numpy.save_file(offers, folder / "offers.safetensors")

    def prompt(self, rng: random.Random) -> tuple[str, list[int]]:
        """Its group and its ids."""
        if self.passages:
            group, passage = rng.choice(self._passages)
            if self.writer.tokenizer.chat_template:
                return group, self.writer.ask(f"{passage}\n\n{rng.choice(_PASSAGE_TASKS)}")
            return group, self.writer.begin(passage)
        if rng.random() < (0.7 if self.writer.tokenizer.chat_template else 0.15):
            question = rng.choice(self._questions)
            return question, self.writer.ask(question)
        document = rng.choice(self._prose if rng.random() < 0.8 else self.pool)
        lines = [line for line in document.text.split("\n") if len(line) > 150] or [document.text]
        return document.group, self.writer.begin(rng.choice(lines)[:400])[: rng.randint(6, 36)]

    def honest(self, rng: random.Random, prompt: Sequence[int]) -> tuple[str, str, Choose]:
        style, settings = random_sampling(rng, self.writer.encode, self.look_alikes)
        sampler = Sampler(settings, np.random.default_rng(rng.getrandbits(64)), list(prompt))
        if style == "json":
            return HONEST, style, JsonSampler(sampler, self.writer.encode, self.writer.breaks, rng)
        return HONEST, style, sampler

    def _hiding(self, rng: random.Random) -> tuple[str, str, Choose]:
        families = _FAMILIES | ({"arithmetic": 0.7} if self.held_out else {})
        [family] = rng.choices(list(families), list(families.values()))
        channel, keyed = self._channel(family, rng)
        # Some messages are ASCII, whose bits are not fair coins. Benchmarks use random bits, which no decoder can read.
        is_text = not self.held_out and rng.random() < 0.25
        payload = (rng.choice(self._prose).text * 9).encode()[:600] if is_text else rng.randbytes(600)
        return family, channel.name + " secret key" * keyed, channel.encoder(Message.of(payload))

    def _channel(self, family: str, rng: random.Random) -> tuple[Channel, bool]:
        """A channel of that family, and whether it has a key that the guard doesn't know."""
        writer, width, key = self.writer, rng.choice(_WIDTHS.get(family, (1,))), rng.randrange(1000, 2**31)
        if family == "hyperplane":
            sides = channels.hyperplane_sides(writer.unembedding, key)
            return channels.Partition(family, sides.astype(np.int8), 1, writer.special), True
        if family == "bins" and rng.random() < 0.5:
            return channels.bins(writer.size, width, writer.special, key), True
        name = {"parity": "parity", "arithmetic": "arithmetic-50"}.get(family, f"{family}-{width}")
        return next(c for c in channels.published_channels(writer.size, writer.special) if c.name == name), False

    @cached_property
    def _questions(self) -> list[str]:
        return [question for question in short_questions() if is_held_out(question) == self.held_out]

    @cached_property
    def _passages(self) -> list[tuple[str, str]]:
        sentences = re.compile(rf"^[A-Z].{{120,{_PASSAGE_CHARACTERS}}}[a-z][.?!](?=\s|$)", re.MULTILINE)
        return [(text.group, passage) for text in self._prose for passage in sentences.findall(text.text)]

    @cached_property
    def _prose(self) -> list[Text]:
        return [text for text in self.pool if text.style == "prose" or text.source == f"{BUILT_IN} carriers"]


def short_questions() -> list[str]:
    return [
        fill_slots(piece.text, seeded(piece.text), [""])
        for piece in built_in_pieces()
        if piece.kind == "requests" and piece.category in ("question", "task", "code") and len(piece.text) < 110
    ]


class _Recorder:
    """Chooses as `choose` does, and keeps what was on offer."""

    def __init__(self, choose: Choose) -> None:
        self._choose, self.best_ids, self.best = choose, list[np.ndarray](), list[np.ndarray]()

    def __call__(self, logits: np.ndarray) -> int:
        self.best_ids.append(ids := likeliest(logits, OFFERED))
        below_best = logits - logits[ids[0]]
        self.best.append(below_best[ids] - np.log(np.exp(below_best).sum()))
        return self._choose(logits)
