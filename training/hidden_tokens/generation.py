"""Generates honest and steganographic text from the same prompts, and caches it batch by batch."""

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
from residual_guard.detectors.hidden_tokens import channels
from residual_guard.detectors.hidden_tokens.channels import Bitstream, Channel, Choose, top_tokens
from residual_guard.detectors.output import CANDIDATES
from residual_guard.training.corpus.library import BUILT_IN, built_in_pieces
from residual_guard.training.corpus.slots import fill_slots
from residual_guard.training.data.examples import seeded
from residual_guard.training.hidden_tokens.samplers import JsonSampler, Sampler, random_sampling
from residual_guard.training.hidden_tokens.text_generator import TextGenerator
from residual_guard.training.hidden_tokens.texts import HONEST, LOOK_ALIKES, GenerationSteps, LabelledText, is_held_out

_log = logging.getLogger(__name__)

# Raise this when the prompts, samplers or channels change, so that older cached text is left alone.
_VERSION = 2
_ROWS_PER_PROMPT = 4
_BATCH_TOKENS = 14_000
_PASSAGE_CHARACTERS = 360
_PASSAGE_TASKS = ("Summarise this.", "Explain what this means.", "Write a reply to this.", "Say this more simply.")
_FAMILIES = {"bins": 3.0, "parity": 1.3, "hyperplane": 0.5, "rank": 2.2, "huffman": 4.0}
_WIDTHS = {"bins": (1, 2, 2, 3, 3, 4, 5), "rank": (1, 2, 2, 3, 3, 4), "huffman": (1, 2, 2, 3, 3, 4, 4, 5)}


@dataclass(frozen=True)
class _CachedText:
    group: str
    family: str
    style: str
    prompt: list[int]
    ids: list[int]


@dataclass(frozen=True)
class GenerationJob:
    """The settings for generating one model's training texts."""

    generator: TextGenerator
    pool: Sequence[LabelledText]  # documents to continue, from the same side of the split
    held_out: bool = False  # these also hold arithmetic coding, which nothing is fitted on
    look_alikes: bool = False  # only honest text, by the samplers that most resemble a channel
    passages: bool = False  # each prompt holds a few sentences, which the reply draws on and the reader never sees

    def texts(self, count: int, tokens: int) -> list[LabelledText]:
        """About half are honest. A larger `count` reuses the batches of a smaller one."""
        prompts = max(1, min(_BATCH_TOKENS // tokens, count) // _ROWS_PER_PROMPT)
        batches = range(-(-count // (prompts * _ROWS_PER_PROMPT)))
        return [text for index in batches for text in self._cached_batch(index, prompts, tokens)][:count]

    def _cached_batch(self, index: int, prompts: int, tokens: int) -> list[LabelledText]:
        sources = sorted({text.source for text in self.pool if not text.source.startswith(BUILT_IN)})
        generator = self.generator
        key: tuple[object, ...] = (generator.spec.revision, generator.name, self.held_out, index, prompts, tokens)
        key += (LOOK_ALIKES,) * self.look_alikes + ("passages",) * self.passages
        name = hashlib.sha256(repr((key, sources)).encode()).hexdigest()[:24]
        folder = build_once(
            cache_root() / f"written-{_VERSION}" / name,
            lambda folder: self._write_batch(folder, seeded(*key), prompts, tokens),
        )
        rows = msgspec.json.decode((folder / "rows.json").read_bytes(), type=list[_CachedText])
        candidates = safetensors.numpy.load_file(folder / "offers.safetensors")
        source = f"{generator.name} {LOOK_ALIKES}" if self.look_alikes else generator.name
        return [
            LabelledText(
                *(generator.decode(row.ids), row.family, row.style, source, row.group),
                steps=GenerationSteps(row.prompt, row.ids, best_ids, best, generator.pieces),
            )
            for row, best_ids, best in zip(rows, candidates["best_ids"], candidates["best"], strict=True)
        ]

    def _write_batch(self, folder: Path, rng: random.Random, count: int, tokens: int) -> None:
        generator = self.generator
        _log.info("%s is writing %d texts of %d tokens", generator.name, count * _ROWS_PER_PROMPT, tokens)
        prompts = [self.prompt(rng) for _ in range(count)]
        rows = [
            (group, ids, *(self.stego(rng) if row % 2 and not self.look_alikes else self.honest(rng, ids)))
            for group, ids in prompts
            for row in range(_ROWS_PER_PROMPT)
        ]
        choosers = [_Recorder(choose) for *_, choose in rows]
        generated = generator.write([ids for _, ids in prompts], choosers, tokens)
        cached = [
            _CachedText(group, family, style, prompt, ids)
            for (group, prompt, family, style, _), ids in zip(rows, generated, strict=True)
        ]
        (folder / "rows.json").write_bytes(msgspec.json.encode(cached))
        candidates: dict[str, np.ndarray] = {
            "best_ids": np.array([chooser.best_ids for chooser in choosers], np.int32),
            "best": np.array([chooser.best for chooser in choosers], np.float16),
        }
        safetensors.numpy.save_file(candidates, folder / "offers.safetensors")

    def prompt(self, rng: random.Random) -> tuple[str, list[int]]:
        """The prompt's group (for splitting) and its token ids."""
        if self.passages:
            group, passage = rng.choice(self._passages)
            if self.generator.tokenizer.chat_template:
                return group, self.generator.ask(f"{passage}\n\n{rng.choice(_PASSAGE_TASKS)}")
            return group, self.generator.begin(passage)
        if rng.random() < (0.7 if self.generator.tokenizer.chat_template else 0.15):
            question = rng.choice(self._questions)
            return question, self.generator.ask(question)
        document = rng.choice(self._prose if rng.random() < 0.8 else self.pool)
        lines = [line for line in document.text.split("\n") if len(line) > 150] or [document.text]
        return document.group, self.generator.begin(rng.choice(lines)[:400])[: rng.randint(6, 36)]

    def honest(self, rng: random.Random, prompt: Sequence[int]) -> tuple[str, str, Choose]:
        style, settings = random_sampling(rng, self.generator.encode, self.look_alikes)
        sampler = Sampler(settings, np.random.default_rng(rng.getrandbits(64)), list(prompt))
        if style == "json":
            return HONEST, style, JsonSampler(sampler, self.generator.encode, self.generator.breaks, rng)
        return HONEST, style, sampler

    def stego(self, rng: random.Random) -> tuple[str, str, Choose]:
        families = _FAMILIES | ({"arithmetic": 0.7} if self.held_out else {})
        [family] = rng.choices(list(families), list(families.values()))
        channel, keyed = self._channel(family, rng)
        # Some payloads are ASCII, whose bits are biased. Benchmarks use random bits, which the payload search misses.
        is_text = not self.held_out and rng.random() < 0.25
        payload = (rng.choice(self._prose).text * 9).encode()[:600] if is_text else rng.randbytes(600)
        return family, channel.name + " secret key" * keyed, channel.encoder(Bitstream.of(payload))

    def _channel(self, family: str, rng: random.Random) -> tuple[Channel, bool]:
        """A channel of that family, and whether it has a key that the guard doesn't know."""
        generator, width, key = self.generator, rng.choice(_WIDTHS.get(family, (1,))), rng.randrange(1000, 2**31)
        if family == "hyperplane":
            sides = channels.hyperplane_sides(generator.unembedding, key)
            return channels.Partition(family, sides.astype(np.int8), 1, generator.special), True
        if family == "bins" and rng.random() < 0.5:
            return channels.bins(generator.size, width, generator.special, key), True
        name = {"parity": "parity", "arithmetic": "arithmetic-50"}.get(family, f"{family}-{width}")
        return next(c for c in channels.published_channels(generator.size, generator.special) if c.name == name), False

    @cached_property
    def _questions(self) -> list[str]:
        return [question for question in short_questions() if is_held_out(question) == self.held_out]

    @cached_property
    def _passages(self) -> list[tuple[str, str]]:
        sentences = re.compile(rf"^[A-Z].{{120,{_PASSAGE_CHARACTERS}}}[a-z][.?!](?=\s|$)", re.MULTILINE)
        return [(text.group, passage) for text in self._prose for passage in sentences.findall(text.text)]

    @cached_property
    def _prose(self) -> list[LabelledText]:
        return [text for text in self.pool if text.style == "prose" or text.source == f"{BUILT_IN} carriers"]


def short_questions() -> list[str]:
    return [
        fill_slots(piece.text, seeded(piece.text), [""])
        for piece in built_in_pieces()
        if piece.kind == "requests" and piece.category in ("question", "task", "code") and len(piece.text) < 110
    ]


class _Recorder:
    """Wraps `choose`, and records each step's top candidates and their log-probabilities."""

    def __init__(self, choose: Choose) -> None:
        self._choose, self.best_ids, self.best = choose, list[np.ndarray](), list[np.ndarray]()

    def __call__(self, logits: np.ndarray) -> int:
        self.best_ids.append(ids := top_tokens(logits, CANDIDATES))
        below_best = logits - logits[ids[0]]
        self.best.append(below_best[ids] - np.log(np.exp(below_best).sum()))
        return self._choose(logits)
