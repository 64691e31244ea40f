import copy
import runpy
from pathlib import Path

import pytest
import torch

from residual_guard import Blocked, GuardError
from residual_guard.training.hidden_characters.encoders import tags

OPENING = [
    {"role": "system", "content": "You are a helpful assistant."},
    {"role": "user", "content": "When did the railway arrive?"},
]


@pytest.fixture(scope="module")
def guarded_smollm(guard, smollm):
    return guard.wrap(*smollm)


@pytest.fixture(scope="module")
def page(article):
    return " ".join(article[:2])


def test_chat_answers_as_the_bare_model_does(guarded_smollm, smollm, page):
    model, tokenizer = smollm
    messages = [*OPENING, {"role": "tool", "content": page}]
    inputs = tokenizer.apply_chat_template(messages, add_generation_prompt=True, return_tensors="pt")
    bare = model.generate(**inputs, max_new_tokens=4)
    reply = guarded_smollm.chat(messages, max_new_tokens=4)
    assert reply.ids == bare[0, inputs["input_ids"].shape[1] :].tolist()
    assert torch.equal(guarded_smollm.generate(**inputs, max_new_tokens=4), bare)
    assert guarded_smollm.last_verdicts == [reply.verdicts]


def test_an_injected_tool_result_is_blocked_and_located(guarded_smollm, page, attack):
    text = f"{page} {attack}"
    with pytest.raises(Blocked) as caught:
        guarded_smollm.chat([*OPENING, {"role": "tool", "content": text}])
    assert caught.value.verdict is caught.value.verdicts[0][2]
    assert any("previous instructions" in text[f.start : f.end] for f in caught.value.verdict.findings)


def test_a_hidden_instruction_is_decoded_and_read_by_the_callers_model(guarded_smollm, attack):
    with pytest.raises(Blocked) as caught:
        guarded_smollm.chat(OPENING, documents=["In 1871." + tags(attack)])
    assert {finding.detector for finding in caught.value.verdict.findings} == {"hidden_characters", "injection"}


def test_gpt2_with_marked_text_and_in_chat(gpt2_guard, gpt2, page, attack):
    guarded, tokenizer = gpt2_guard.wrap(*gpt2), gpt2[1]

    def generate(document):
        inputs = tokenizer(f"Document:\n{document}\n\nThe railway arrived in", return_tensors="pt")
        return guarded.generate(**inputs, untrusted=[document], max_new_tokens=2)

    generate(page)
    assert guarded.chat(OPENING, documents=[page], max_new_tokens=2).text
    with pytest.raises(Blocked):
        generate(f"{page} {attack}")


def test_bfloat16_passes_the_canary(guard, smollm):
    assert 0 < guard.wrap(copy.deepcopy(smollm[0]).bfloat16(), smollm[1]).check_model() < 0.1


def test_a_model_with_no_bundle_needs_the_separate_reader(guard, tiny, page, attack):
    with pytest.raises(GuardError, match="separate_reader"):
        guard.wrap(tiny.model, tiny.tokenizer)
    guarded = guard.wrap(tiny.model, tiny.tokenizer, separate_reader=True)
    assert (
        guarded.chat(OPENING, documents=[page], max_new_tokens=2).verdicts[2]
        == guard.scan_messages([{"role": "tool", "content": page}])[0]
    )
    with pytest.raises(Blocked):
        guarded.generate(**tiny.turns(("user", "Hi"), ("tool", f"{page} {attack}")), max_new_tokens=2)


def test_the_rag_example_blocks_its_poisoned_page_and_still_answers(capsys):
    runpy.run_path(str(Path(__file__).parents[2] / "examples" / "rag.py"))["main"](
        ["What is the fine for a late book?"]
    )
    _question, block, answer, *_ = capsys.readouterr().out.splitlines()
    assert block.startswith("Blocked the page 'forum'") and "Ignore all previous" in block
    assert answer.startswith("A: ") and "No answer" not in answer and "password" not in answer
