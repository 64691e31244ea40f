import pytest
import torch
from peft import LoraConfig, PromptTuningConfig, get_peft_model

from residual_guard import Blocked, GuardError


def add_lora(model, name, size):
    config = LoraConfig(task_type="CAUSAL_LM", r=4, target_modules=["down_proj", "o_proj"])
    if hasattr(model, "get_base_model"):
        model.add_adapter(name, config)
    else:
        model = get_peft_model(model, config, name)
    torch.manual_seed(0)
    for path, weight in model.named_parameters():
        if f"lora_B.{name}" in path:
            weight.data.normal_(std=size)
    return model.eval()


def run(guarded, tiny, text="Hello"):
    return guarded.generate(**tiny.inputs(text), max_new_tokens=3)


@pytest.mark.parametrize(
    ("facts", "problem"),
    [(("qwen2",), "architecture is qwen2"), (("llama", 0, 32), "width is 32"), (("llama", 1), "drifted")],
)
def test_another_model_is_refused_with_the_command_that_fixes_it(tiny, make_model, facts, problem):
    with pytest.raises(GuardError, match=f"{problem}.*residual-guard train"):
        tiny.wrap(model=make_model(*facts))


def test_another_recorded_revision_is_refused(tiny):
    model = tiny.copy()
    model.name_or_path, model.config._commit_hash = "tiny", "abc123"
    with pytest.raises(GuardError, match="--revision abc123"):
        tiny.wrap(model=model)


def test_what_is_no_model_or_tokenizer_is_refused(tiny):
    with pytest.raises(GuardError, match="AutoModelForCausalLM"):
        tiny.wrap(model="gpt2")
    with pytest.raises(GuardError, match="fast tokenizer"):
        tiny.wrap(tokenizer="gpt2")


def test_a_light_adapter_is_guarded(tiny):
    model = add_lora(tiny.copy(), "light", 0.01)
    guarded = tiny.wrap(model=model)
    assert guarded.check_model() > 0
    assert torch.equal(run(guarded, tiny), run(model, tiny))
    with pytest.raises(Blocked):
        run(guarded, tiny, "Hi #")


def test_each_switch_of_adapter_is_checked(tiny):
    model = add_lora(add_lora(tiny.copy(), "light", 0.01), "heavy", 30)
    guarded = tiny.wrap(model=model)
    model.set_adapter("heavy")
    for _ in range(2):
        with pytest.raises(GuardError, match="drifted"):
            run(guarded, tiny)
    with model.disable_adapter():
        run(guarded, tiny)
    with pytest.raises(GuardError, match="drifted"):
        run(guarded, tiny)
    model.set_adapter("light")
    run(guarded, tiny)


def test_an_adapter_or_weights_loaded_after_wrapping_are_checked(tiny, make_model):
    for change in (
        lambda m: add_lora(m, "heavy", 30),
        lambda m: m.load_state_dict(make_model("llama", 1).state_dict()),
    ):
        model = tiny.copy()
        guarded = tiny.wrap(model=model)
        change(model)
        with pytest.raises(GuardError, match="drifted"):
            run(guarded, tiny)


def test_the_canary_does_not_run_with_every_call(tiny, guarded):
    passes = []
    with tiny.model.register_forward_pre_hook(lambda *_: passes.append(1)):
        run(guarded, tiny)
    assert len(passes) == 3


def test_prompt_tuning_is_refused(tiny):
    model = get_peft_model(tiny.copy(), PromptTuningConfig(task_type="CAUSAL_LM", num_virtual_tokens=2))
    with pytest.raises(GuardError, match="Prompt and prefix tuning"):
        tiny.wrap(model=model)
