"""A recipe: everything that decides a training run, apart from the data files. docs/training.md has each key."""

from pathlib import Path
from typing import Annotated

import msgspec

from residual_guard.bundle import Count
from residual_guard.policy import Head, Threshold
from residual_guard.roles import PROBE_ROLES, ProbeRole
from residual_guard.settings import Settings, parse, read_yaml
from residual_guard.training.features.settings import AutoencoderConfig

_FALSE_ALARM_RATE = 0.005
_Whole = Annotated[int, msgspec.Meta(ge=0)]


class Fitting(Settings, frozen=True):
    pooling: Count = 12
    hidden_units: _Whole = 256  # 0 fits the linear probe alone
    epochs: Count = 6
    learning_rate: Annotated[float, msgspec.Meta(gt=0)] = 5e-3
    weight_decay: Annotated[float, msgspec.Meta(ge=0)] = 0.1
    dropout: Annotated[float, msgspec.Meta(ge=0, lt=1)] = 0.2


class Attention(Settings, frozen=True):
    members: Count = 2
    units: Annotated[int, msgspec.Meta(gt=0, multiple_of=32)] = 96
    blocks: Count = 2
    epochs: Count = 4
    learning_rate: Annotated[float, msgspec.Meta(gt=0)] = 2e-3
    weight_decay: Annotated[float, msgspec.Meta(ge=0)] = 0.1
    dropout: Annotated[float, msgspec.Meta(ge=0, lt=1)] = 0.2


class Citation(Settings, frozen=True, omit_defaults=True):
    """Where the rows with these `source` names came from."""

    names: tuple[str, ...]
    origin: str
    licence: str | None = None
    weight: Annotated[float, msgspec.Meta(gt=0)] = 1.0


class Budget(Settings, frozen=True):
    """How much of the data is read, where there is more than a run has time for. The counts are for each role."""

    attack_tokens: Count = 40_000  # from each source
    harmless_rows: Count = 4000
    mined_sentences: tuple[Count, _Whole, Count] = (4000, 3500, 2000)  # in each round; the second reads every row
    validation_texts: dict[ProbeRole, Count] = msgspec.field(default_factory=lambda: {"user": 2000, "tool": 500})


class MultilingualReading(Settings, frozen=True):
    """A BERT encoder with XLM-RoBERTa's tokenizer, for sentences in other languages."""

    model: str
    layer: Count
    revision: str | None = None
    attention: Attention = Attention()
    weights: tuple[float, float] = (0.6, 0.45)  # of the first probe's evidence and its own
    exit_loss: Threshold = 0.01  # the share of caught attacks in other languages that it may clear


class SecondReading(Settings, frozen=True):
    """A larger model that the int8 reader can run, for the passages that the first leaves in doubt."""

    model: str
    layers: tuple[Count, ...]
    attacks: dict[ProbeRole, Count]  # samples to fit on
    harmless: dict[ProbeRole, Count]
    validation_texts: dict[ProbeRole, Count]
    false_alarm_rate: dict[ProbeRole, Threshold]
    revision: str | None = None
    attention: Attention = Attention()
    multilingual: MultilingualReading | None = None
    weight: Threshold = 0.6  # of its evidence, against the first probe's
    # How far from the threshold doubt reaches, in log-odds. Prompts are short, so they can afford more.
    margin: dict[ProbeRole, Annotated[float, msgspec.Meta(gt=0)]] = msgspec.field(
        default_factory=lambda: {"user": 4.2, "tool": 2.5}
    )


class Recipe(Settings, frozen=True):
    model: str
    revision: str | None = None
    name: str | None = None
    seed: int = 0
    layers: tuple[Count, ...] | None = None  # None has a trial run choose them
    exits: tuple[_Whole, ...] | None = None  # None takes the embeddings and an early layer
    # The share of caught attacks that each may lose. Attacks on `user` have noisier labels, which fill the tail.
    exit_loss: dict[ProbeRole, Threshold] = msgspec.field(default_factory=lambda: {"user": 0.006, "tool": 0.002})
    window: Annotated[int, msgspec.Meta(ge=16, le=1024)] = 256
    overlap: Count = 32
    rounds: Count = 2
    corpus_share: Annotated[float, msgspec.Meta(gt=0, le=1)] = 1.0
    autocast: bool = False  # bfloat16, but only where the hardware has it
    fitting: Fitting = Fitting()
    attention: Attention | None = Attention()  # None fits only heads that score each token alone
    second_reader: SecondReading | None = None
    autoencoder: AutoencoderConfig | None = AutoencoderConfig()  # None builds a bundle with no features
    hidden_token_texts: _Whole = 1728  # 0 leaves that detector as it is, or out
    head: Head | None = None  # None takes the one that misses less in validation
    budget: Budget | None = None  # None reads every row
    validation_sources: tuple[str, ...] = ()
    mined_sources: tuple[str, ...] = ()  # with a budget; nothing is planted in them, and they are mined last
    look_alike_sources: tuple[str, ...] = ()  # with a budget; harmless but like attacks, so all of their text is mined
    validation_share: Threshold = 0.12
    false_alarm_rate: Threshold | dict[ProbeRole, Threshold] = _FALSE_ALARM_RATE
    leave_out: tuple[str, ...] = ()
    sources: tuple[Citation, ...] = ()

    def __post_init__(self) -> None:
        if len(self.exit_loss) != len(PROBE_ROLES):
            raise ValueError("exit_loss needs a share for each role")
        if self.overlap >= self.window:
            raise ValueError("overlap must be below window")
        if self.head == "hidden" and not self.fitting.hidden_units:
            raise ValueError("head 'hidden' needs fitting.hidden_units above 0")
        if self.head == "attention" and not self.attention:
            raise ValueError("head 'attention' needs the attention settings")
        if self.head == "features" and not self.autoencoder:
            raise ValueError("head 'features' needs an autoencoder")

    def false_alarms_for(self, role: ProbeRole) -> float:
        rate = self.false_alarm_rate
        return rate.get(role, _FALSE_ALARM_RATE) if isinstance(rate, dict) else rate

    @property
    def bundle_name(self) -> str:
        return self.name or Path(self.model).resolve().name.lower()


def load_recipe(path: Path) -> Recipe:
    return parse(read_yaml(path), Recipe, f"recipe {path}")
