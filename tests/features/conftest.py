import shutil

import pytest

from residual_guard.cli import main
from residual_guard.training.features.autoencoder import Autoencoder
from residual_guard.training.features.decomposition import Corpus
from residual_guard.training.features.prompts import at_most, built_in_prompts
from residual_guard.training.features.traces import TraceFolder, save_trace, trace_prompts
from residual_guard.training.models import LoadedModel


@pytest.fixture(scope="session")
def loaded(gpt2, gpt2_guard):
    return LoadedModel(*gpt2, gpt2_guard.bundle.manifest.model)


@pytest.fixture(scope="session")
def traces(loaded, gpt2_guard, tmp_path_factory):
    """A folder of GPT-2 traces: two injection styles, and two kinds of request."""
    kinds = {"override", "extraction", "code", "question"}
    prompts = [p for p in built_in_prompts() if kinds & set(p.labels.values()) and len(p.text) < 120]
    prompts = at_most(prompts, 24, lambda prompt: prompt.labels.get("style", prompt.labels["category"]))
    folder = tmp_path_factory.mktemp("traces")
    for trace in trace_prompts(loaded, prompts, ["blocks.6.hook_resid_pre"], gpt2_guard.bundle.manifest.framing.prefix):
        save_trace(trace, folder)
    return folder


@pytest.fixture(scope="session")
def autoencoder():
    return Autoencoder.load("gpt2")


@pytest.fixture(scope="session")
def corpus(traces, autoencoder):
    return Corpus.of_traces(TraceFolder.open(traces), autoencoder)


@pytest.fixture
def bundle_copy(gpt2_guard, tmp_path):
    return shutil.copytree(gpt2_guard.bundle.folder, tmp_path / "bundle")


@pytest.fixture
def run(capsys):
    """Runs the command, and gives its exit status, output and errors."""
    return lambda *arguments: (main(list(map(str, arguments))), *capsys.readouterr())
