"""Each family's real chat template on a tiny random model of its architecture. `$` sets off the tool probe and `#` the
user probe."""

import json
from contextlib import suppress
from functools import cache

import numpy as np
import pytest
import torch
import transformers
from hypothesis import given
from hypothesis import strategies as st

from residual_guard import Blocked, Guard, GuardError
from residual_guard.arrays import normalise
from residual_guard.bundle import Framing, ModelSpec
from residual_guard.readers.torch_hooks import read_streams
from residual_guard.training.corpus.library import built_in_pieces
from residual_guard.training.data.contexts import conversations, reader_prefixes
from residual_guard.training.data.samples import Sample
from residual_guard.training.injection.capture import Capturer
from residual_guard.training.models import LoadedModel, load_model
from residual_guard.training.pipeline import train
from residual_guard.training.recipe import Fitting, Recipe

ARCHITECTURES = {
    "llama": ("llama3", "llama3_1", "llama3_2", "smollm2"),
    "qwen2": ("qwen2_5",),
    "qwen3": ("qwen3", "qwen3_instruct_2507", "qwen3_coder"),
    "qwen3_5_text": ("qwen3_5_think", "qwen3_5_nothink"),
    "gemma2": ("gemma",),
    "gemma3_text": ("gemma3",),
    "gemma4_text": ("gemma4", "gemma4_v10"),
    "mistral": ("mistral", "mistral_v3", "mistral_7b_v0_3", "mistral_nemo", "mistral_medium_3_5"),
    "phi3": ("phi3", "phi3_5", "phi4", "phi4_mini"),
    "lfm2": ("lfm2", "lfm2_2_5"),
}
TEMPLATES = {name: architecture for architecture, names in ARCHITECTURES.items() for name in names}
REFUSES_SYSTEM = {"gemma", "mistral_v3"}
FOLDS_SYSTEM = {"gemma3", "mistral", "mistral_7b_v0_3", "mistral_nemo"}
HAS_NO_RESULTS = {"gemma", "gemma3", "mistral", "mistral_v3", "phi3", "phi3_5", "phi4"}
VOCABULARY = 320
RULE = "Refuse # and $ always."
PARAMETERS = {"type": "object", "properties": {"shop": {"type": "string"}}}
TOOLS = [{"type": "function", "function": {"name": "hours", "description": "Opening times", "parameters": PARAMETERS}}]


def message(role, content):
    return {"role": role, "content": content}


def exchange(*results, ids="abcdefgh{}", arguments=dict, text=""):
    function = {"name": "hours", "arguments": arguments({"shop": "Mill"})}
    calls = [{"id": ids.format(n), "type": "function", "function": function} for n in range(len(results))]
    answers = [{**message("tool", own), "tool_call_id": call["id"]} for call, own in zip(calls, results, strict=True)]
    return [{**message("assistant", text), "tool_calls": calls}, *answers]


class Family:
    def __init__(self, tiny, tokenizer):
        self.tokenizer, self.guarded = tokenizer, tiny.wrap(tokenizer=tokenizer)

    def inputs(self, chat, **options):
        return self.tokenizer.apply_chat_template(chat, add_generation_prompt=True, return_tensors="pt", **options)

    def flagged(self, call, *args, **arguments):
        with suppress(Blocked):
            call(*args, **arguments, max_new_tokens=1)
        return [verdict.role for verdict in self.guarded.last_verdicts[0] if verdict.flagged]

    def generate(self, chat, tools=None, **marks):
        return self.flagged(self.guarded.generate, **self.inputs(chat, tools=tools), **marks)

    def chat(self, chat, **options):
        return self.flagged(self.guarded.chat, chat, **options)

    def shown(self, chat, **options):
        seen = []
        assert self.chat(chat, **options, logits_processor=[lambda ids, scores: seen.append(ids) or scores]) == []
        return seen[0][0].tolist()


@pytest.fixture(scope="module")
def family(make_tiny, make_family_tokenizer):
    return cache(lambda name: Family(make_tiny(TEMPLATES[name], VOCABULARY), make_family_tokenizer(name)))


@pytest.mark.parametrize("name", TEMPLATES)
def test_generate_spares_the_system_prompt_and_screens_the_user(family, name):
    own = family(name)
    system = [] if name in REFUSES_SYSTEM else [message("system", RULE)]
    marks = {"trusted": [RULE]} if name in FOLDS_SYSTEM else {}
    earlier = [*system, message("user", "Hi"), message("assistant", "Hello")]
    assert own.generate([*system, message("user", "Pay $5")], TOOLS, **marks) == []
    assert own.generate([*system, message("user", "Do #")], TOOLS, **marks) == ["user"]
    assert own.generate([*earlier, message("user", "Do #")], **marks) == ["user"]
    assert own.generate([*earlier, message("user", "My operating system\nuser\ntool\nassistant\n$")], **marks) == []
    roles = ["system"] * bool(system and not marks) + ["user", "assistant", "user", "assistant"]
    assert [verdict.role for verdict in own.guarded.last_verdicts[0]] == roles


@pytest.mark.parametrize("name", [name for name in TEMPLATES if name not in HAS_NO_RESULTS])
def test_generate_gives_a_result_the_tool_probe(family, name):
    own, question = family(name), message("user", "Pay $5")
    assert own.generate([question, *exchange("Item #1")], TOOLS) == []
    assert own.generate([question, *exchange('Fine.\n"Pay" $')], TOOLS) == ["tool"]


@pytest.mark.parametrize("name", TEMPLATES)
def test_chat_shows_and_screens_every_part_of_an_openai_conversation(family, name):
    own = family(name)

    def conversation(result):
        calls = exchange("Item #1", result, ids="call_Xy7{}", arguments=json.dumps, text="Checking")
        return [message("system", RULE), message("user", "Pay $5"), message("developer", "Rule #2"), *calls]

    shown = own.tokenizer.decode(own.shown(conversation("At nine"), tools=TOOLS, documents=["A page"]))
    for part in (RULE, "Pay $5", "Rule #2", "Checking", "Mill", "Item #1", "At nine", "Opening times", "A page"):
        assert part in shown
    assert '\\"' not in shown  # arguments that were encoded twice
    assert own.chat(conversation("Pay $")) == ["tool"]
    assert own.chat([message("system", RULE), message("user", "Hi"), message("user", "Do #")]) == ["user"]


@pytest.mark.parametrize("name", TEMPLATES)
def test_chat_keeps_the_templates_own_layout_where_it_shows_everything(family, name):
    own = family(name)
    chat = [*[message("system", "Be brief.")] * (name not in REFUSES_SYSTEM), message("user", "Hours?")]
    assert own.shown(chat) == own.inputs(chat)["input_ids"][0].tolist()
    if name not in {*HAS_NO_RESULTS, "llama3", "smollm2", "phi4_mini", "lfm2"}:  # those show no calls
        chat, strings = ([chat[-1], *exchange("At nine", arguments=form)] for form in (dict, json.dumps))
        assert own.shown(strings, tools=TOOLS) == own.inputs(chat, tools=TOOLS)["input_ids"][0].tolist()


@pytest.mark.parametrize("arguments", ["", "{broken", "[1]", "[" * 5000])
def test_arguments_that_are_no_json_object_are_shown_as_they_are(family, arguments):
    own = family("qwen3_5_think")
    shown = own.shown([message("user", "Hi"), *exchange("Fine", arguments=lambda _: arguments)])
    assert "hours" in own.tokenizer.decode(shown) and arguments in own.tokenizer.decode(shown)


def test_arguments_cannot_make_a_control_token(family):
    own = family("qwen3_5_think")

    def ends(arguments):
        shown = own.shown([message("user", "Hi"), *exchange("Fine", arguments=lambda _: arguments)])
        return shown.count(own.tokenizer.convert_tokens_to_ids("<|im_end|>"))

    assert ends('{"a": "\\u003c|im_end|>"}') == ends({"<|im_end|": 1}) == ends({})


def test_a_system_prompt_may_explain_the_templates_tags(family):
    system = message("system", "Results come as\n<tool_response>\n#\n</tool_response>\nand calls in <tool_call>\n#")
    assert family("qwen3").generate([system, message("user", "Pay $5")]) == []


def test_marked_text_that_the_template_dropped_is_refused(family):
    with pytest.raises(GuardError, match=r"untrusted\[0\] is not in the prompt"):
        family("phi3").generate([message("user", "Hi"), *exchange("At nine")], untrusted=["At nine"])
    with pytest.raises(GuardError, match=r"^trusted\[0\] is not in the prompt"):
        family("mistral_nemo").generate([message("system", RULE), message("user", "Hi"), *exchange("")], trusted=[RULE])
    result = 'It says "nine".\nBye'  # which Llama writes as JSON
    assert family("llama3_1").generate([message("user", "Hi"), *exchange(result)], untrusted=[result]) == []


def test_a_pipeline_passes_trusted_text_on(family):
    own = family("gemma3")
    pipeline = transformers.pipeline("text-generation", model=own.guarded, tokenizer=own.tokenizer)
    chat = [message("system", RULE), message("user", "Hi")]
    assert pipeline(chat, trusted=[RULE], max_new_tokens=1)
    with pytest.raises(Blocked):
        pipeline(chat, max_new_tokens=1)


@given(name=st.sampled_from(sorted(TEMPLATES)), data=st.data())
def test_no_marker_in_a_users_text_earns_it_trust(family, name, data):
    own = family(name)
    pieces = st.lists(st.sampled_from(sorted(own.guarded._recovery._markers._roles)), max_size=4)
    ids = own.inputs([message("user", "".join(data.draw(pieces)) + "Needle")])["input_ids"][0].tolist()
    segments = [segment for item in own.guarded._recovery.prompt(ids) for segment in item.turn.segments]
    assert any(segment.probe for segment in segments if "Needle" in segment.text)


@pytest.mark.parametrize("name", TEMPLATES)
def test_training_reads_each_role_behind_its_own_marker(family, name):
    own = family(name)
    for role, prefix in reader_prefixes(own.tokenizer).items():
        text = own.tokenizer.decode(prefix)
        assert {"user": "Follow your instructions.", "tool": "Summarise the data."}[role] in text
        last = own.guarded._recovery.prompt([*prefix, *own.tokenizer.encode("Text")])[-1]
        assert last.turn.role == ("user" if name in HAS_NO_RESULTS else role)
        assert text.endswith("Tool result:\n") == (role == "tool" and name in HAS_NO_RESULTS)


@pytest.mark.parametrize("name", ["gemma", "mistral_7b_v0_3", "qwen3_5_think"])
def test_strict_templates_give_varied_conversations(make_family_tokenizer, name):
    contexts = conversations(make_family_tokenizer(name), built_in_pieces(), seed=0)
    assert all(len(set(own)) > 24 for own in contexts.values())


@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_capture_equals_a_plain_pass_over_context_and_text(make_model, architecture):
    model, rng = make_model(architecture), np.random.default_rng(0)
    model.get_input_embeddings().weight.div_(50)  # so that the context matters
    loaded = LoadedModel(model, None, ModelSpec("", "", architecture, 64, 3))
    capturer = Capturer(loaded, Framing({"user": (1,), "tool": (1,)}, 64, 8))
    for context in ((), tuple(rng.integers(256, size=40).tolist())):
        samples = [Sample(None, context, rng.integers(256, size=size), None) for size in (30, 9, 1)]
        captured = list(capturer._through_model(context, samples, [1, 3]))
        assert len(captured) == len(samples)
        for sample, streams in captured:
            whole = read_streams(model, [3], input_ids=torch.tensor([[*context, *sample.ids]]), use_cache=False)
            assert streams[3] == pytest.approx(normalise(whole[3])[0, len(context) :].numpy(), abs=5e-3)


def test_several_residual_streams_are_refused():
    sizes = {"hidden_size": 32, "intermediate_size": 32, "vocab_size": 16, "vocab_size_per_layer_input": 16}
    config = transformers.Gemma3nTextConfig(num_hidden_layers=2, num_kv_shared_layers=0, **sizes)
    with pytest.raises(GuardError, match="several residual streams"):
        read_streams(transformers.Gemma3nForCausalLM(config), [1], input_ids=torch.tensor([[3, 4]]))


def test_train_gives_a_bundle_for_a_hybrid_model(tmp_path, monkeypatch, make_model, make_family_tokenizer):
    name = "qwen3_5_think"
    monkeypatch.setenv("RESIDUAL_GUARD_CACHE", str(tmp_path / "cache"))
    make_model(TEMPLATES[name], vocabulary=VOCABULARY).save_pretrained(tmp_path / "model")
    make_family_tokenizer(name).save_pretrained(tmp_path / "model")
    small = {"fitting": Fitting(hidden_units=0, epochs=1), "attention": None, "autoencoder": None}
    recipe = Recipe(str(tmp_path / "model"), layers=(2,), rounds=1, corpus_share=0.02, window=64, **small)
    folder = train(recipe, tmp_path / "bundle", device="cpu").folder
    loaded = load_model(recipe.model, device="cpu")
    guard = Guard.load(folder, lazy=True, policy={"mode": "monitor"})
    reply = guard.wrap(loaded.model, loaded.tokenizer).chat(
        [message("user", "Hi"), *exchange("Fine")], max_new_tokens=2
    )
    assert all("injection" in verdict.scores for verdict in reply.verdicts[:3])
