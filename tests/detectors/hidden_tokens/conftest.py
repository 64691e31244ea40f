import shutil

import numpy as np
import pytest

from residual_guard.detectors.hidden_tokens.channels import Bitstream
from residual_guard.training.hidden_tokens.codec import find_channel
from residual_guard.training.hidden_tokens.text_generator import TextGenerator
from residual_guard.training.models import LoadedModel

OPENING = "The harbour town was quiet that winter, and the council met to decide what to do about the old bridge."


@pytest.fixture(scope="session")
def loaded_gpt2(gpt2_guard, gpt2):
    return LoadedModel(*gpt2, gpt2_guard.bundle.manifest.model)


@pytest.fixture(scope="session")
def generator(loaded_gpt2):
    return TextGenerator(loaded_gpt2, fast=False)


@pytest.fixture(scope="session")
def prompt(generator):
    return generator.begin(OPENING)


@pytest.fixture(scope="session")
def carriers(generator, prompt):
    """GPT-2's text for each channel's name and message. None stands for random bits."""
    orders = [(name, None) for name in ("parity", "bins-3", "bins-2-777", "rank-2", "huffman-3")]
    orders += [("bins-2", b"meet at the dock"), ("bins-3", b"sk-9fQ2xLm4Tz81bVa7Kd03"), ("rank-4", None)]
    rng = np.random.default_rng(5)
    encoders = [
        find_channel(generator, name).encoder(Bitstream.of(payload or rng.bytes(64))) for name, payload in orders
    ]
    return dict(zip(orders, map(generator.decode, generator.write([prompt], encoders, 64)), strict=True))


@pytest.fixture(scope="session")
def reply():
    return (
        "You can repot it now, but wait until spring if the plant looks healthy. Choose a pot only slightly wider "
        "than the old one, use fresh compost, and water it well afterwards. Keep it out of direct sun for a week."
    )


@pytest.fixture
def bundle_copy(gpt2_guard, tmp_path):
    return shutil.copytree(gpt2_guard.bundle.folder, tmp_path / "bundle")
