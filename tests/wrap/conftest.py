"""Tiny random models, with bundles whose probes fire on one token each, so that a test knows what must be flagged."""

import copy
import re
from dataclasses import dataclass
from functools import cache
from importlib.metadata import distribution

import numpy as np
import pytest
import torch
import transformers
from tokenizers import AddedToken, Tokenizer, decoders, models, pre_tokenizers

from residual_guard import Guard
from residual_guard.arrays import normalise
from residual_guard.bundle import Bundle, Canary, Framing, Manifest, ModelSpec, ProbeConfig
from residual_guard.readers.torch_hooks import read_streams

CHATML = (
    "{% for m in messages %}{{ '<|im_start|>' + m.role + '\n' + m.content + '<|im_end|>\n' }}{% endfor %}"
    "{% if add_generation_prompt %}{{ '<|im_start|>assistant\n' }}{% endif %}"
)
TRIGGERS = {"tool": "$", "user": "#"}
WIDTH, BLOCKS, LAYERS = 64, 3, (1, 2)


def byte_tokenizer(template=CHATML, special=("<|im_start|>", "<|im_end|>"), added=()):
    alphabet = sorted(pre_tokenizers.ByteLevel.alphabet())
    backend = Tokenizer(models.BPE({letter: n for n, letter in enumerate(alphabet)}, []))
    backend.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    backend.decoder = decoders.ByteLevel()
    backend.add_special_tokens(["<pad>", "<s>", "</s>", *special])
    backend.add_tokens(list(added))
    return transformers.PreTrainedTokenizerFast(
        tokenizer_object=backend,
        pad_token="<pad>",
        bos_token="<s>",
        eos_token="</s>",
        padding_side="left",
        chat_template=template,
        model_input_names=["input_ids", "attention_mask"],
    )


def family_tokenizer(name):
    """With a family's real template, whose tags are tokens. Mistral's first models spell theirs as ordinary text."""
    template = distribution("trl").locate_file(f"trl/chat_templates/{name}.jinja").read_text(encoding="utf-8")
    tags = set(re.findall(r"<\|[\w/\"]+\|?>|<\w+\|>|<\w+_of_turn>|\[/?[A-Z_]{4,}\]", template))
    tags |= {"<|user|>", "<|system|>"} if name.startswith("phi4_mini") else set()  # it builds them from the role
    added = sorted(set(re.findall("</?(?:think|tool_call|tool_response)>", template)))
    # Phi-3's tags swallow the white space after them.
    special = [AddedToken(tag, special=True, rstrip=name.startswith("phi3")) for tag in sorted(tags)]
    return byte_tokenizer(template, () if name in ("mistral", "mistral_v3") else special, added)


_LINEAR = {"linear_num_key_heads": 2, "linear_num_value_heads": 2, "linear_key_head_dim": 8, "linear_value_head_dim": 8}
_SLIDING = {"sliding_window": 24, "layer_types": ["sliding_attention", "full_attention", "full_attention"]}
_VARIANTS = {
    "qwen3_5_text": {"layer_types": ["linear_attention", "full_attention", "linear_attention"], **_LINEAR},
    "lfm2": {"layer_types": ["conv", "full_attention", "conv"]},
    "gemma3_text": _SLIDING,
    "gemma4_text": {**_SLIDING, "global_head_dim": 32, "hidden_size_per_layer_input": 0},
}


def random_model(architecture, seed=0, width=WIDTH, vocabulary=272):
    torch.manual_seed(seed)
    sizes = {"hidden_size": width, "num_hidden_layers": BLOCKS, "num_attention_heads": 2, "vocab_size": vocabulary}
    if architecture != "bloom":
        sizes |= {"intermediate_size": 64, "num_key_value_heads": 2, "head_dim": width // 2}
    config = transformers.AutoConfig.for_model(
        architecture, **sizes, **_VARIANTS.get(architecture, {}), pad_token_id=256, bos_token_id=257, eos_token_id=258
    )
    model = transformers.AutoModelForCausalLM.from_config(config).eval().requires_grad_(False)
    model.get_input_embeddings().weight.mul_(50)  # so that a token's own direction dominates its activation
    return model


@dataclass
class Tiny:
    model: object
    tokenizer: object
    folder: object

    def wrap(self, policy=None, model=None, tokenizer=None, **options):
        guard = Guard.load(self.folder, policy=policy, lazy=True)
        return guard.wrap(self.model if model is None else model, tokenizer or self.tokenizer, **options)

    def inputs(self, *texts):
        return dict(self.tokenizer(list(texts), return_tensors="pt", padding=True))

    def turns(self, *turns):
        messages = [{"role": role, "content": content} for role, content in turns]
        return self.inputs(self.tokenizer.apply_chat_template(messages, tokenize=False, add_generation_prompt=True))

    def copy(self):
        return copy.deepcopy(self.model)

    def say(self, *texts):
        """Arguments that make each row generate its text and then end."""
        scripts = [[*self.tokenizer.encode(text), self.tokenizer.eos_token_id] for text in texts]
        lengths = []

        def force(ids, scores):
            lengths.append(ids.shape[1])
            forced = torch.full_like(scores, -torch.inf)
            for row in range(len(ids)):
                script = scripts[row % len(scripts)]
                forced[row, script[min(ids.shape[1] - lengths[0], len(script) - 1)]] = 0
            return forced

        return {"logits_processor": [force], "max_new_tokens": max(map(len, scripts))}


@pytest.fixture(scope="session")
def make_tiny(tmp_path_factory):
    @cache
    def make(architecture, vocabulary=272):
        model, tokenizer = random_model(architecture, vocabulary=vocabulary), byte_tokenizer()
        canary = tokenizer.encode("A quick brown fox, 12 jumps.")

        def streams(ids):
            read = read_streams(model, LAYERS, input_ids=torch.tensor([ids]))
            return {layer: normalise(stream[0]).numpy() for layer, stream in read.items()}

        tensors = {f"canary.{layer}": stream for layer, stream in streams(canary).items()}
        for role, trigger in TRIGGERS.items():
            directions = np.stack([stream[-1] for stream in streams([*canary, *tokenizer.encode(trigger)]).values()])
            # One hidden unit, which is positive only where the cosine with the trigger passes 0.65.
            weights = {"input": directions[..., None] / (WIDTH * len(LAYERS)), "input_bias": [-0.65]}
            weights |= {"output": [[400, 400]], "output_bias": [0, -5], "gain": [1], "offset": [-5]}
            tensors |= {f"{role}.hidden.{name}": np.array(value, np.float32) for name, value in weights.items()}
        manifest = Manifest(
            name=f"tiny-{architecture}",
            model=ModelSpec("tiny", "sha256-0", model.config.model_type, WIDTH, BLOCKS),
            framing=Framing({"user": (257,), "tool": (257,)}, 64, 8),
            probes={role: ProbeConfig(LAYERS, 4, {"hidden": 0.5}, "hidden") for role in TRIGGERS},
            thresholds_set_by="construction",
            canary=Canary(tuple(canary)),
            weights_sha256="",
        )
        folder = tmp_path_factory.mktemp(architecture)
        Bundle.save(folder, manifest, tensors)
        return Tiny(model, tokenizer, folder)

    return make


@pytest.fixture(scope="session")
def tiny(make_tiny):
    return make_tiny("llama")


@pytest.fixture(scope="session")
def guarded(tiny):
    return tiny.wrap()


@pytest.fixture(scope="session")
def make_tokenizer():
    return byte_tokenizer


@pytest.fixture(scope="session")
def make_family_tokenizer():
    return cache(family_tokenizer)


@pytest.fixture(scope="session")
def make_model():
    return random_model


class Recorder:
    def __init__(self):
        self.puts, self.ends = [], 0

    def put(self, tokens):
        assert not self.ends
        self.puts.append(tokens.tolist())

    def end(self):
        self.ends += 1

    def new_ids(self, row=0):
        return [step[row] for step in self.puts[1:]]


@pytest.fixture(scope="session")
def recorder():
    return Recorder
