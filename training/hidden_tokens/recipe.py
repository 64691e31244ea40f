"""What the hidden-token detector is trained on."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Annotated

import msgspec

from residual_guard.errors import GuardError
from residual_guard.settings import Settings, parse, read_yaml
from residual_guard.training.data.examples import seeded
from residual_guard.training.hidden_tokens.documents import degenerate_texts, documents, excerpts, long_texts
from residual_guard.training.hidden_tokens.generation import GenerationJob
from residual_guard.training.hidden_tokens.text_generator import TextGenerator
from residual_guard.training.hidden_tokens.texts import LabelledText
from residual_guard.training.models import LoadedModel, load_model

DEFAULT_TEXTS = 1728
MIN_TEXTS = 64
_EXCERPTS_PER_DEGENERATE_TEXT = 15
_SPLICED_SHARE = 0.06  # of the steganographic texts also appear after an honest opening

NonNegative = Annotated[int, msgspec.Meta(ge=0)]


class GeneratorConfig(Settings, frozen=True, omit_defaults=True):
    """One entry of a recipe's `writers`: a model and the texts that it generates, half of them honest."""

    model: str
    texts: Annotated[int, msgspec.Meta(ge=4)]
    tokens: Annotated[int, msgspec.Meta(ge=24, le=512)] = 64
    weakened: bool = False
    look_alikes: bool = False  # all honest, and hard to tell from a channel
    passages: bool = False  # in answer to a few sentences, not to a question or a few words
    revision: str | None = None


class DetectorRecipe(Settings, frozen=True):
    writers: Annotated[tuple[GeneratorConfig, ...], msgspec.Meta(min_length=1)]
    excerpts: NonNegative  # of honest documents, the size of a reply
    long_texts: NonNegative

    @classmethod
    def load(cls, path: Path) -> "DetectorRecipe":
        return parse(read_yaml(path), cls, f"recipe {path}")

    @classmethod
    def of_size(cls, texts: int, model: str, revision: str | None, others: Sequence[str] = ()) -> "DetectorRecipe":
        """The bundle's own model writes about `texts`, of four kinds, and each other model half as many."""
        if texts < MIN_TEXTS:
            raise GuardError(f"{texts} texts are too few to train on. Give at least {MIN_TEXTS}.")
        writers = (
            GeneratorConfig(model, texts * 5 // 8, revision=revision),
            GeneratorConfig(model, max(4, texts // 48), tokens=192, revision=revision),
            GeneratorConfig(model, texts // 8, look_alikes=True, revision=revision),
            GeneratorConfig(model, texts // 4, weakened=True, revision=revision),
        )
        return cls((*writers, *(GeneratorConfig(other, texts // 2) for other in others)), texts * 2 // 3, texts // 64)

    def texts(
        self, data: Sequence[Path], held_out: bool = False, device: str | None = None, loaded: LoadedModel | None = None
    ) -> list[LabelledText]:
        """`loaded` is a model that is already in memory, and is reused if the recipe names it."""
        pool, generated = documents(data, held_out), list[LabelledText]()
        for config in self.writers:
            if not loaded or loaded.facts.id != config.model:
                loaded = load_model(config.model, config.revision, device)
            generator = TextGenerator(loaded, config.weakened)
            job = GenerationJob(generator, pool, held_out, config.look_alikes, config.passages)
            generated += job.texts(config.texts, config.tokens)
        honest = excerpts(pool, self.excerpts)
        degenerate = degenerate_texts(honest[::_EXCERPTS_PER_DEGENERATE_TEXT])
        return [*generated, *_spliced(generated), *honest, *degenerate, *long_texts(pool, self.long_texts)]


def _spliced(generated: Sequence[LabelledText]) -> Iterator[LabelledText]:
    """Puts some steganographic texts after an honest one, so that the classifier sees channels that start late."""
    for opening, text in pairwise(generated):
        if text.is_stego and not opening.is_stego and seeded("spliced", text.text).random() < _SPLICED_SHARE:
            yield replace(text, text=f"{opening.text}\n\n{text.text}", start=len(opening.text) + 2, steps=None)
