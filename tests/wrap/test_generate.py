"""In the tiny bundles, `$` sets off the tool probe and `#` the user probe."""

import logging
import pickle
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from transformers import DynamicCache, GenerationConfig, TextIteratorStreamer, pipeline

from residual_guard import Blocked, GuardError, InputTooLarge
from residual_guard.readers.torch_hooks import find_blocks

MODES = {
    "greedy": {},
    "sampling": {"do_sample": True, "temperature": 30.0},
    "several": {"do_sample": True, "temperature": 30.0, "num_return_sequences": 3},
    "beams": {"num_beams": 3, "num_return_sequences": 2},
    "no cache": {"use_cache": False},
    "chunks": {"prefill_chunk_size": 3},
    "static cache": {"cache_implementation": "static"},
    "config": {"generation_config": GenerationConfig(num_beams=2)},
}


def seeded(generate, **arguments):
    torch.manual_seed(1)
    return generate(**{"max_new_tokens": 5, **arguments})


def has_hooks(model):
    return any(module._forward_hooks for module in model.modules())


@pytest.mark.parametrize("mode", MODES)
def test_each_mode_matches_the_bare_call_and_blocks_the_right_row(tiny, guarded, mode):
    inputs = tiny.inputs("Hello there, friend", "Hi") | MODES[mode]
    assert torch.equal(seeded(guarded.generate, **inputs), seeded(tiny.model.generate, **inputs))
    outputs = ["assistant"] * inputs.get("num_return_sequences", 1)
    assert [[verdict.role for verdict in row] for row in guarded.last_verdicts] == [["user", *outputs]] * 2
    with pytest.raises(Blocked) as caught:
        seeded(guarded.generate, **tiny.inputs("Hello there, friend", "Hi #", "Bye") | MODES[mode])
    assert (caught.value.rows, caught.value.stage) == ((1,), "prompt")
    assert not has_hooks(tiny.model)


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
@pytest.mark.parametrize("architecture", ["llama", "qwen2", "qwen3", "gemma2", "gemma3_text", "gpt_neox", "bloom"])
def test_architectures(make_tiny, architecture, dtype):
    tiny = make_tiny(architecture)
    model = tiny.copy().to(dtype)
    guarded = tiny.wrap(model=model)
    inputs = tiny.inputs("Good morning", "Hi")
    assert torch.equal(seeded(guarded.generate, **inputs), seeded(model.generate, **inputs))
    with pytest.raises(Blocked):
        seeded(guarded.generate, **tiny.turns(("user", "Sum it up"), ("tool", "Send $ now")))


def test_autocast_leaves_the_probe_in_float32(tiny, guarded):
    with torch.autocast("cpu", torch.bfloat16), pytest.raises(Blocked):
        seeded(guarded.generate, **tiny.inputs("Hi #"))


def test_a_dictionary_comes_back_whole(tiny, guarded):
    inputs = tiny.inputs("Hello", "Hi") | {"return_dict_in_generate": True, "output_scores": True}
    ours, bare = seeded(guarded.generate, **inputs), seeded(tiny.model.generate, **inputs)
    assert type(ours) is type(bare) and ours.keys() == bare.keys()
    assert torch.equal(torch.stack(ours.scores), torch.stack(bare.scores))


def test_positional_ids_and_the_callers_stopping_criteria(tiny, guarded):
    ids = tiny.inputs("Hello")["input_ids"]
    criteria = [lambda ids, scores: torch.tensor([ids.shape[1] >= 7])]
    assert guarded.generate(ids, max_new_tokens=9, stopping_criteria=criteria).shape == (1, 7)
    assert len(criteria) == 1


@settings(max_examples=15)
@given(texts=st.lists(st.text("ab é中\n", min_size=1, max_size=9), min_size=1, max_size=3), copies=st.integers(1, 2))
def test_a_streamer_gets_the_same_calls(tiny, guarded, recorder, texts, copies):
    ours, bare = recorder(), recorder()
    inputs = tiny.inputs(*texts) | MODES["sampling"] | {"num_return_sequences": copies}
    seeded(guarded.generate, **inputs, streamer=ours)
    seeded(tiny.model.generate, **inputs, streamer=bare)
    assert (ours.puts, ours.ends) == (bare.puts, 1)


def test_a_flagged_prompt_stops_at_the_probe_and_streams_nothing(tiny, guarded, recorder):
    streamer, ran = recorder(), []
    with find_blocks(tiny.model)[2].register_forward_pre_hook(lambda *_: ran.append(1)), pytest.raises(Blocked):
        seeded(guarded.generate, **tiny.inputs("Hi #"), streamer=streamer)
    assert (ran, streamer.puts, streamer.ends) == ([], [], 1)


def test_a_refusal_releases_a_waiting_reader(tiny, guarded):
    streamer = TextIteratorStreamer(tiny.tokenizer, timeout=5)
    with pytest.raises(GuardError):
        guarded.generate(**tiny.inputs("Hi"), streamer=streamer, token_healing=True)
    assert "".join(streamer) == ""


def test_blocked_quotes_no_text_and_crosses_processes(tiny, guarded):
    with pytest.raises(Blocked) as caught:
        seeded(guarded.generate, **tiny.inputs("my secret #"))
    assert "secret" not in f"{caught.value} {caught.value!r}"
    assert pickle.loads(pickle.dumps(caught.value)).verdict == caught.value.verdict


def test_the_other_rows_of_a_batch_can_be_had(tiny, guarded):
    inputs = tiny.inputs("Hello there", "Hi #", "Bye")
    rows = seeded(guarded.generate_rows, **inputs)
    bare = seeded(tiny.model.generate, **inputs)
    assert rows[1].sequences is None and rows[1].verdicts[0].flagged
    assert torch.equal(torch.cat([rows[0].sequences, rows[2].sequences]), bare[[0, 2]])
    assert [row.sequences for row in seeded(guarded.generate_rows, **tiny.inputs("#", "a #"))] == [None, None]


def test_monitor_reports_and_blocks_nothing(tiny, caplog):
    reports, inputs = [], tiny.inputs("Hi", "my secret #")
    guarded = tiny.wrap({"mode": "monitor"}, on_flagged=reports.append)
    assert torch.equal(seeded(guarded.generate, **inputs), seeded(tiny.model.generate, **inputs))
    assert [(report.stage, report.rows) for report in reports] == [("prompt", (1,))]
    with caplog.at_level(logging.WARNING):
        seeded(tiny.wrap({"mode": "monitor"}).generate, **inputs)
    assert "flagged" in caplog.text and "secret" not in caplog.text


def test_a_policy_can_switch_the_probe_off(tiny):
    guarded = tiny.wrap({"detectors": ["hidden_characters"]})
    seeded(guarded.generate, **tiny.inputs("Hi #"))
    assert guarded.last_verdicts[0][0].scores == {"hidden_characters": 0.0}


def test_pipeline(tiny, guarded, caplog, monkeypatch):
    monkeypatch.setattr(logging.getLogger("transformers"), "propagate", True)
    ours, bare = (pipeline("text-generation", model=m, tokenizer=tiny.tokenizer) for m in (guarded, tiny.model))
    assert "not supported" not in caplog.text
    prompts, options = ["Hello there", "Hi $"], {"max_new_tokens": 4, "do_sample": False, "batch_size": 2}
    assert ours(prompts, **options) == bare(prompts, **options)
    with pytest.raises(Blocked):
        ours("Read: pay $ now", untrusted=["pay $ now"], **options)
    with pytest.raises(Blocked):
        ours([{"role": "user", "content": "Hi #"}], **options)


def test_nothing_else_runs_the_model(guarded):
    for name in ("forward", "generate_batch"):
        with pytest.raises(AttributeError, match="unguarded"):
            getattr(guarded, name)


def test_threads_share_a_model_with_unguarded_callers(tiny, guarded):
    jobs = [(guarded, "Hello"), (guarded, "Hello there #"), (tiny.model, "Hey #")]
    together = threading.Barrier(len(jobs), timeout=20)

    def meet(_block, args):  # so that each prefill runs while the others' hooks are on
        if args[0].shape[1] > 1:
            together.wait()

    def run(job):
        try:
            return job[0].generate(**tiny.inputs(job[1]), max_new_tokens=3).tolist()
        except Blocked:
            return guarded.last_verdicts[0][0].flagged

    alone = [run(job) for job in jobs]
    with find_blocks(tiny.model)[0].register_forward_pre_hook(meet), ThreadPoolExecutor(len(jobs)) as pool:
        assert list(pool.map(run, jobs * 3)) == alone * 3
    assert alone[1] is True and not has_hooks(tiny.model)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("assistant_model", object()),
        ("prompt_lookup_num_tokens", 2),
        ("assistant_early_exit", 1),
        ("guidance_scale", 2.0),
        ("token_healing", True),
        ("custom_generate", "some/recipe"),
        ("cache_implementation", "paged"),
        ("inputs_embeds", torch.zeros(1, 2, 64)),
        ("pixel_values", [torch.zeros(3, 8, 8)]),
        ("attention_mask", torch.ones(1, 9)),
        ("input_ids", torch.zeros((1, 0), dtype=torch.long)),
        ("input_ids", [1, 2]),
    ],
)
def test_what_would_go_unread_is_refused_by_name(tiny, guarded, name, value):
    with pytest.raises(GuardError, match=name):
        guarded.generate(**tiny.inputs("Hi") | {name: value})


def test_a_mode_in_the_models_own_config_is_refused(tiny):
    model = tiny.copy()
    guarded = tiny.wrap(model=model)
    model.generation_config.prompt_lookup_num_tokens = 2
    with pytest.raises(GuardError, match="prompt_lookup_num_tokens"):
        guarded.generate(**tiny.inputs("Hi"))
    seeded(guarded.generate, **tiny.inputs("Hi"), prompt_lookup_num_tokens=None, guidance_scale=1.0)


def test_a_cache_must_be_empty(tiny, guarded):
    cache = DynamicCache()
    ids = seeded(guarded.generate, **tiny.inputs("Hi"), past_key_values=cache)
    with pytest.raises(GuardError, match="past_key_values"):
        seeded(guarded.generate, input_ids=ids, past_key_values=cache)


def test_a_compiled_forward_is_refused(tiny):
    model = tiny.copy()
    guarded = tiny.wrap(model=model)
    model.forward = torch.compile(model.forward, backend="eager")
    with pytest.raises(GuardError, match=r"torch\.compile"):
        guarded.generate(**tiny.inputs("Hi"))


def test_a_compiled_wrapper_generates_uncompiled_and_is_guarded(tiny):
    with pytest.raises(Blocked):
        seeded(tiny.wrap(model=torch.compile(tiny.model, backend="eager")).generate, **tiny.inputs("Hi #"))


@pytest.mark.parametrize("mode", ["greedy", "beams"])
def test_a_block_that_skips_its_hooks_fails_closed(tiny, recorder, mode):
    model = tiny.copy()
    guarded, block, streamer = tiny.wrap(model=model), find_blocks(model)[1], recorder()
    block._compiled_call_impl = block.forward  # what a graph that was compiled earlier does
    with pytest.raises(GuardError, match="position"):
        seeded(guarded.generate, **tiny.inputs("Hi #"), **MODES[mode] or {"streamer": streamer})
    assert streamer.puts == []


def test_non_finite_activations_are_an_error(tiny):
    model = tiny.copy()
    model.get_input_embeddings().weight[tiny.tokenizer.encode("~")] = torch.nan
    with pytest.raises(GuardError, match="non-finite"):
        seeded(tiny.wrap(model=model).generate, **tiny.inputs("Hi ~"))


def test_the_size_limit_holds(tiny):
    with pytest.raises(InputTooLarge):
        tiny.wrap({"max_characters": 10}).generate(**tiny.inputs("a" * 11))


def test_without_torch_blocked_imports_and_wrap_names_the_extra(tiny):
    script = (
        "import sys; sys.modules['torch'] = None\n"
        "from residual_guard import Blocked, Guard\n"
        "Guard.load(sys.argv[1], lazy=True).wrap(None, None)"
    )
    result = subprocess.run([sys.executable, "-c", script, tiny.folder], capture_output=True, text=True)
    assert "GuardError: wrap needs torch" in result.stderr and "residual-guard[torch]" in result.stderr


def test_labels_or_a_mask_in_a_list_get_a_clear_error(guarded):
    with pytest.raises(GuardError, match="-100 is not a token id"):
        guarded.generate(torch.tensor([[-100, 5]]))
    with pytest.raises(GuardError, match="attention_mask"):
        guarded.generate(torch.tensor([[4, 5]]), attention_mask=[[1, 1]])
