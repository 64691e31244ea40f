import pytest
import torch

from residual_guard.training.hidden_tokens.text_generator import TextGenerator
from residual_guard.training.injection.capture import Capturer
from residual_guard.training.models import LoadedModel


@pytest.mark.parametrize(("has_instructions", "expected"), [(False, "float32"), (True, "bfloat16")])
def test_precision_follows_the_hardware(gpt2, gpt2_guard, monkeypatch, has_instructions, expected):
    monkeypatch.setattr(torch.cpu, "_is_avx512_bf16_supported", lambda: has_instructions)
    manifest, seen = gpt2_guard.bundle.manifest, []
    loaded = LoadedModel(*gpt2, manifest.model)
    with gpt2[0].transformer.ln_f.register_forward_hook(lambda _module, _inputs, output: seen.append(output.dtype)):
        TextGenerator(loaded).write([[262]], [lambda logits: 0], 1)
    assert seen == [getattr(torch, expected)]
    assert Capturer(loaded, manifest.framing, autocast=True).cache_name.endswith(expected)
    assert Capturer(loaded, manifest.framing).cache_name.endswith("float32")
