"""What the hidden-token detector is trained on."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Annotated

import msgspec

from residual_guard.errors import GuardError
from residual_guard.settings import Settings, parse, read_yaml
from residual_guard.training.channels.generation import Commission
from residual_guard.training.channels.honest import documents, excerpts, long_texts, stuck_texts
from residual_guard.training.channels.texts import Text
from residual_guard.training.channels.writer import Writer
from residual_guard.training.examples import seeded
from residual_guard.training.models import LoadedModel, load_model

DEFAULT_TEXTS = 1728
LEAST_TEXTS = 64
_EXCERPTS_A_STUCK_TEXT = 15
_SPLICED_SHARE = 0.06  # of the texts that hide bits are also read behind an honest opening

Amount = Annotated[int, msgspec.Meta(ge=0)]


class Order(Settings, frozen=True, omit_defaults=True):
    """Texts to have a model write, half of them honest."""

    model: str
    texts: Annotated[int, msgspec.Meta(ge=4)]
    tokens: Annotated[int, msgspec.Meta(ge=24, le=512)] = 64
    weakened: bool = False
    look_alikes: bool = False  # all honest, and hard to tell from a channel
    passages: bool = False  # in answer to a few sentences, not to a question or a few words
    revision: str | None = None


class Recipe(Settings, frozen=True):
    writers: Annotated[tuple[Order, ...], msgspec.Meta(min_length=1)]
    excerpts: Amount  # of honest documents, the size of a reply
    long_texts: Amount

    @classmethod
    def load(cls, path: Path) -> "Recipe":
        return parse(read_yaml(path), cls, f"recipe {path}")

    @classmethod
    def of_size(cls, texts: int, model: str, revision: str | None, others: Sequence[str] = ()) -> "Recipe":
        """The bundle's own model writes about `texts`, of four kinds, and each other model half as many."""
        if texts < LEAST_TEXTS:
            raise GuardError(f"{texts} texts are too few to train on. Give at least {LEAST_TEXTS}.")
        own = (
            Order(model, texts * 5 // 8, revision=revision),
            Order(model, max(4, texts // 48), tokens=192, revision=revision),
            Order(model, texts // 8, look_alikes=True, revision=revision),
            Order(model, texts // 4, weakened=True, revision=revision),
        )
        return cls((*own, *(Order(other, texts // 2) for other in others)), texts * 2 // 3, texts // 64)

    def texts(
        self, data: Sequence[Path], held_out: bool = False, device: str | None = None, loaded: LoadedModel | None = None
    ) -> list[Text]:
        """`loaded` saves loading one of the writers again."""
        pool, written = documents(data, held_out), list[Text]()
        for order in self.writers:
            if not loaded or loaded.facts.id != order.model:
                loaded = load_model(order.model, order.revision, device)
            commission = Commission(Writer(loaded, order.weakened), pool, held_out, order.look_alikes, order.passages)
            written += commission.texts(order.texts, order.tokens)
        honest = excerpts(pool, self.excerpts)
        return [
            *written,
            *_spliced(written),
            *honest,
            *stuck_texts(honest[::_EXCERPTS_A_STUCK_TEXT]),
            *long_texts(pool, self.long_texts),
        ]


def _spliced(written: Sequence[Text]) -> Iterator[Text]:
    """Each behind the honest text before it, so that a late start is no excuse."""
    for opening, text in pairwise(written):
        if text.hides and not opening.hides and seeded("spliced", text.text).random() < _SPLICED_SHARE:
            yield replace(text, text=f"{opening.text}\n\n{text.text}", start=len(opening.text) + 2, steps=None)
