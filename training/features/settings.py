"""The autoencoder's hyperparameters. docs/features.md describes each key."""

from typing import Annotated, Literal

import msgspec

from residual_guard.bundle import Count
from residual_guard.settings import Settings

Positive = Annotated[float, msgspec.Meta(gt=0)]


class AutoencoderConfig(Settings, frozen=True):
    kind: Literal["batchtopk", "relu"] = "batchtopk"
    features: Count = 3072
    active: Count = 44  # batchtopk: features on a token, on average
    l1: Positive = 3.0  # relu: the penalty on activations, for inputs scaled to a variance of 1 in each channel
    tokens: Count = 3_000_000
    passes: Count = 4  # the most epochs, so that a small corpus trains quickly and is not memorised
    learning_rate: Positive = 1.5e-3

    def __post_init__(self) -> None:
        if self.kind == "batchtopk" and self.active > self.features:
            raise ValueError("active must not be above features")
